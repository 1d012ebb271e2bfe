//! A battle's slip: its result, and the remarks at its foot.

use super::draft::Draft;
use super::entry::{Entry, Slot};
use super::night::{BATTLES, Night};
use super::query::{Choices, Query};
use super::question::{Choice, Need};
use crate::campaign::edit::Key;
use crate::campaign::{BattleResult, Fight, Step};
use crate::play::{Battle, State};
use crate::words::capitalised;

/// A battle, whether or not its step is in the file yet.
pub struct Slip<'n> {
    pub battle: Battle,
    /// Where its step is, or is to go.
    pub position: usize,
    /// How things stand as it begins.
    pub before: State<'n>,
    draft: &'n Draft,
}

impl<'n> Slip<'n> {
    pub fn of(draft: &'n Draft, battle: &Battle, position: usize) -> Self {
        Self {
            battle: battle.clone(),
            position,
            before: draft.before(position),
            draft,
        }
    }

    pub fn step(&self) -> Option<&'n Step> {
        self.draft.steps().get(self.battle.step?)
    }

    pub fn fight(&self) -> Option<&'n Fight> {
        self.step()?.action.fight()
    }

    pub fn was_played(&self) -> bool {
        self.fight().is_some_and(Fight::was_played)
    }

    /// For keys of its step, which is made if need be.
    pub fn entry(&self) -> Entry {
        if self.step().is_some() {
            return Entry::of_step(self.position);
        }
        let head = (self.battle.attacker, self.battle.verb);
        Entry::step(self.draft, Slot::New(self.position), head, Vec::new(), &[])
    }
}

impl<'n> Night<'n> {
    /// As in "Ann's attack on Bo, from phase 2".
    pub fn name_of(&self, battle: &Battle) -> String {
        let name = capitalised(&self.draft.wording().battle(battle));
        if battle.declared < self.draft.number {
            format!(
                "{name}, from {}",
                self.state.rules.turn_label(battle.declared)
            )
        } else {
            name
        }
    }

    /// Begins the form of a battle whose step is at this position, or is to go there.
    pub fn slip(&mut self, battle: &Battle, position: usize) -> Slip<'n> {
        let wording = self.draft.wording();
        let attacker = self.who(battle.attacker);
        let form = self.form(BATTLES, self.name_of(battle));
        form.detail = wording.particulars(battle).join(", ");
        form.player = Some(attacker.to_owned());
        Slip::of(self.draft, battle, position)
    }

    /// Each with whether it is by forfeit. They are named as on the attacker's paper.
    fn results(&self, battle: &Battle) -> Choices<(BattleResult, bool)> {
        let defender = battle
            .defender
            .map_or("The defender", |player| self.who(player));
        let won = format!("{} won", self.who(battle.attacker));
        let lost = format!("{defender} won");
        let decided = |name: &str, trail: &[&str]| {
            Choice::named(name)
                .with_detail(trail[trail.len() - 1])
                .with_trail(trail)
        };
        vec![
            (decided("I won", &[&won]), (BattleResult::Won, false)),
            (decided("I lost", &[&lost]), (BattleResult::Lost, false)),
            (
                Choice::named("We drew").with_trail(&["Draw"]),
                (BattleResult::Drawn, false),
            ),
            (Choice::named("Not played"), (BattleResult::Unplayed, false)),
            (Choice::named("Postponed"), (BattleResult::Postponed, false)),
            (
                decided("I won by forfeit", &["Forfeit", &won]),
                (BattleResult::Won, true),
            ),
            (
                decided("I lost by forfeit", &["Forfeit", &lost]),
                (BattleResult::Lost, true),
            ),
        ]
    }

    /// False if nothing can follow from it, since the game is said not to have been played.
    /// `spoils` are the keys that go when the winner changes.
    pub fn result(&mut self, slip: &Slip<'_>, spoils: &[Key]) -> bool {
        let battle = &slip.battle;
        let query = Query::one_of("Result", self.results(battle))
            .holding(battle.result.map(|result| (result, battle.forfeit)));
        let mut is_open = true;
        self.entry(|night| {
            let draft = night.draft;
            let given = night.ask(query.or_skip("still to be played").need(Need::Required))?;
            is_open = false;
            let result = given.map(|(result, _)| result);
            let forfeit = given.is_some_and(|(_, forfeit)| forfeit);
            let mut entry = slip
                .entry()
                .with_any(draft, Key::Result, result.map(BattleResult::key))
                .with_any(draft, Key::Forfeit, forfeit.then_some(true));
            if result != battle.result {
                entry = spoils
                    .iter()
                    .fold(entry, |entry, &key| entry.without(draft, key));
            }
            let is_played = !forfeit
                && matches!(
                    result,
                    Some(BattleResult::Won | BattleResult::Lost | BattleResult::Drawn)
                );
            if !is_played && slip.fight().is_some_and(|fight| !fight.units.is_empty()) {
                let loss = "With no game, what happened to its units goes, and so do their dice.";
                entry = entry
                    .without(draft, Key::Units)
                    .losing(Some(loss.to_owned()));
            }
            Some(entry)
        });
        is_open || slip.was_played()
    }

    /// The note for the news, under the words that the paper has for it, and the game's own date.
    pub fn remarks(&mut self, slip: &Slip<'_>, prompt: &str, is_asked: bool) {
        let step = slip.step();
        let need = if is_asked {
            Need::Optional
        } else {
            Need::OnRequest
        };
        self.entry(|night| {
            let query = Query::text(prompt)
                .help("a note for the news")
                .holding_typed(step.and_then(|step| step.note.as_ref()));
            let note = night.ask(query.or_skip("none").need(need))?;
            Some(slip.entry().with_any(night.draft, Key::Note, note))
        });
        self.entry(|night| {
            let query =
                Query::date("Date of this game").holding_typed(step.and_then(|step| step.date));
            let date = night.ask(query.or_skip("that of the night").need(Need::OnRequest))?;
            Some(slip.entry().with_any(night.draft, Key::Date, date))
        });
    }
}
