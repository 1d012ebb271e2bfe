//! Tidying a pool, and the other steps that cost no turn.

use super::choices;
use super::entry::{Entry, Slot, StepKeys};
use super::night::Night;
use super::query::Query;
use super::question::{Choice, Need};
use crate::campaign::edit::{self, Key, Table};
use crate::campaign::{Action, PlayerId};
use crate::play::State;
use crate::rules::UnitKind;

/// Something that can be done to a unit between games.
#[derive(Clone)]
pub struct Tidying {
    /// As in "upgrade".
    pub deed: &'static str,
    /// Its step's `do`.
    pub verb: &'static str,
    pub is_legal: bool,
    /// Asks for the step's keys. It is given the unit's name.
    pub ask: fn(&mut Night<'_>, &str) -> Option<StepKeys>,
}

type Offer = (PlayerId, String, Tidying);

fn offers(state: &State<'_>) -> Vec<Offer> {
    let mut all = Vec::new();
    for player in state.playing() {
        for unit in state.units(player) {
            let usual = || {
                vec![
                    Tidying {
                        deed: "replace",
                        verb: "replace",
                        is_legal: state.can_replace(unit).is_ok(),
                        ask: replacement,
                    },
                    Tidying {
                        deed: "upgrade",
                        verb: "upgrade",
                        is_legal: state.can_upgrade(unit).is_ok(),
                        ask: upgrade,
                    },
                ]
            };
            let special = state.rules.rule_set.special_tidying(state, player, unit);
            let tidyings = special.map_or_else(usual, |special| vec![special]);
            all.extend(
                tidyings
                    .into_iter()
                    .map(|tidying| (player, unit.name().to_owned(), tidying)),
            );
        }
    }
    all
}

impl Night<'_> {
    /// Those that are entered, and a box for one more until play begins.
    pub(super) fn pools_before_play(&mut self) {
        self.entered_tidyings(
            |action| !matches!(action, Action::Adjust(_)),
            |night, slot| night.tidying(slot, Need::Required),
        );
        if !self.draft.has_play() {
            let slot = Slot::New(self.draft.free_position());
            self.entry(|night| night.tidying(slot, Need::Optional));
        }
    }

    pub(super) fn pools_after_play(&mut self) {
        if self.draft.has_play() {
            let slot = Slot::New(self.draft.free_position());
            self.entry(|night| night.tidying(slot, Need::OnRequest));
        }
    }

    /// A box for each such step, to enter it again or to remove it.
    pub(super) fn entered_tidyings(
        &mut self,
        is_wanted: impl Fn(&Action) -> bool,
        enter: impl Fn(&mut Self, Slot) -> Option<Entry>,
    ) {
        for (position, step) in self.draft.steps().iter().enumerate() {
            if !(step.action.is_tidying() && is_wanted(&step.action)) {
                continue;
            }
            let answers = choices::named([
                ("keep it", None),
                ("enter it again", Some(true)),
                ("remove it", Some(false)),
            ]);
            let query =
                Query::one_of(self.draft.step_sentence(position), answers).holding(Some(None));
            self.entry(|night| match night.ask(query)?? {
                true => enter(night, Slot::Again(position)),
                false => Some(Entry::removal(night.draft, position)),
            });
        }
    }

    fn tidying(&mut self, slot: Slot, need: Need) -> Option<Entry> {
        let offers = offers(&self.draft.before(slot.position()));
        if offers.is_empty() {
            return None;
        }
        let (legal, others): (Vec<Offer>, Vec<Offer>) = offers
            .into_iter()
            .partition(|(.., tidying)| tidying.is_legal);
        let need = if legal.is_empty() && need == Need::Optional {
            Need::OnRequest
        } else {
            need
        };
        let named = |offer: Offer| {
            let (player, name, tidying) = &offer;
            let who = self.who(*player);
            let choice = Choice::named(format!("{name} ({who}): {}", tidying.deed));
            (choice.with_trail(&[who, name, tidying.deed]), offer)
        };
        let [legal, others] = [legal, others].map(|offers| offers.into_iter().map(named).collect());
        let query = Query::legal_or("Replace or upgrade", legal, others).insisting();
        let (player, name, tidying) = self.ask(query.or_skip("nothing").need(need))??;
        let keys = (tidying.ask)(self, &name)?;
        Some(Entry::step(
            self.draft,
            slot,
            (player, tidying.verb),
            keys,
            &[],
        ))
    }
}

fn replacement(night: &mut Night<'_>, old: &str) -> Option<StepKeys> {
    let mut units = Vec::new();
    let mut next = Some(night.ask(Query::name("New unit's name").help("it may be the old one's"))?);
    while let Some(name) = next {
        units.push(new_unit(night, &name)?);
        next = night.ask(Query::name("Another new unit's name").or_skip("no more"))?;
    }
    Some(vec![
        (Key::Unit, old.into()),
        (Key::With, edit::rows(units)),
    ])
}

fn new_unit(night: &mut Night<'_>, name: &str) -> Option<Table> {
    let kind = night.ask(Query::word(
        format!("Kind of {name}"),
        UnitKind::ALL.map(UnitKind::key),
    ));
    let points = night.ask(Query::count(format!("Points of {name}")));
    let models = night.ask(Query::number(format!("Models in {name}"), 1).or_skip("one"));
    // The paper has no box for it.
    let wargear = night.ask(
        Query::text(format!("Wargear of {name}"))
            .or_skip("none")
            .need(Need::OnRequest),
    );
    let keys = [
        Some((Key::Name, name.into())),
        Some((Key::Kind, kind?.into())),
        Some((Key::Points, points?.into())),
        models?
            .filter(|&models| models > 1)
            .map(|models| (Key::Models, models.into())),
        wargear
            .flatten()
            .map(|wargear| (Key::Wargear, wargear.into())),
    ];
    Some(edit::table(keys.into_iter().flatten()))
}

fn upgrade(night: &mut Night<'_>, name: &str) -> Option<StepKeys> {
    let wargear = night.ask(Query::text(format!("Wargear added to {name}")));
    let points = night.ask(Query::count(format!("Points added to {name}")));
    Some(vec![
        (Key::Unit, name.into()),
        (Key::Wargear, wargear?.into()),
        (Key::Points, points?.into()),
    ])
}
