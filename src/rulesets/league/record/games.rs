//! A game's line: who met, how it went and where, and then whatever else there is to tell of it.

use super::{GAMES, TAKE_OUT, claims, need_of_next_line};
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::play::Battle;
use crate::record::{Choice, Choices, Entry, Need, Night, Query, Slip, Slot, choices};
use crate::rulesets::league::results::Played;
use crate::rulesets::league::steps::Verdict;
use crate::rulesets::league::{Contest, League};

#[derive(Clone, Copy, PartialEq)]
enum Who {
    One(PlayerId),
    Team,
}

#[derive(Clone, Copy, PartialEq)]
struct Outcome {
    verdict: Verdict,
    forfeit: bool,
    friendly: bool,
}

/// One end of a game.
struct End<'a> {
    /// Those who may play there, and those who may not but are not at the other end.
    legal: Vec<PlayerId>,
    others: Vec<PlayerId>,
    held: Option<&'a [PlayerId]>,
}

/// Gives the contenders that were asked for their claims.
pub fn forms(night: &mut Night<'_>) -> Vec<PlayerId> {
    let (draft, state) = (night.draft, night.state);
    let earlier = draft.original.campaign().turn(draft.number);
    let first_new = earlier.map_or(0, |turn| turn.steps.len());
    let mut asked = Vec::new();
    for (number, battle) in (1..).zip(&state.battles) {
        let played = |position| Some((position, Played::of(draft.steps().get(position)?)?));
        let Some((position, game)) = battle.step.and_then(played) else {
            continue;
        };
        let result = draft.wording().verdict(battle);
        night.form(GAMES, format!("Game {number}, {result}"));
        night.entry(|night| line(night, Slot::Again(position), Some(&game)));
        let is_new = position >= first_new;
        if is_new && number == state.battles.len() {
            for lead in game.leads() {
                claims::next(night, lead, night.who(lead), Need::Expected);
                asked.push(state.contender_of(lead));
            }
        }
        units(night, battle, position);
        remarks(night, position, &game, is_new);
    }
    let heading = if draft.is_correction() {
        "A late game"
    } else {
        "Next game"
    };
    night.form(GAMES, heading);
    night.entry(|night| line(night, Slot::New(draft.steps().len()), None));
    asked
}

fn line(night: &mut Night<'_>, slot: Slot, old: Option<&Played>) -> Option<Entry> {
    let league = League::of(night.state);
    let end = End::new(league, &[], old.map(|old| &old.teams[0][..]), |_| true);
    let query = end.query(league, "Player");
    let query = match old {
        Some(_) => query.or_skip(TAKE_OUT).need(Need::Required),
        None => query
            .or_skip("no more games")
            .need(need_of_next_line(night)),
    };
    let Some(who) = night.ask(query)? else {
        return old.map(|_| removal(night, slot.position()));
    };
    let ours = end.team(night, who, ["Lead", "Allies"])?;

    let outcome = night.ask(result(old))?;
    let can_meet =
        |other: PlayerId| outcome.friendly || ours.iter().all(|&ally| league.can_meet(ally, other));
    let end = End::new(league, &ours, old.map(|old| &old.teams[1][..]), can_meet);
    let who = night.ask(end.query(league, "Opponent"))?;
    let theirs = end.team(night, who, ["Their lead", "Their allies"])?;

    let [world, their_world] = if league.has_levels() && !outcome.friendly {
        worlds(night, old)?
    } else {
        old.map_or([None, None], |old| [old.world, old.their_world])
    };
    let game = Played {
        teams: [ours, theirs],
        verdict: outcome.verdict,
        world,
        their_world,
        size: old.and_then(|old| old.size),
        forfeit: outcome.forfeit,
        friendly: outcome.friendly,
        date: None,
        note: None,
    };
    Some(game.entry(night.draft, slot, old))
}

fn removal(night: &Night<'_>, position: usize) -> Entry {
    let loss = "The game goes, with its note and all that it earned.";
    Entry::removal(night.draft, position).losing(Some(loss.to_owned()))
}

impl<'a> End<'a> {
    fn new(
        league: League<'_>,
        other_end: &[PlayerId],
        held: Option<&'a [PlayerId]>,
        can_play: impl Fn(PlayerId) -> bool,
    ) -> Self {
        let (legal, others) = (league.campaign.player_ids())
            .filter(|player| !other_end.contains(player))
            .partition(|&player| league.is_playing(player) && can_play(player));
        Self {
            legal,
            others,
            held,
        }
    }

    fn query(&self, league: League<'_>, prompt: &str) -> Query<'static, Who> {
        let listed = |ids: &[PlayerId]| -> Choices<Who> {
            let all = players(league, ids).into_iter();
            all.map(|(choice, id)| (choice, Who::One(id))).collect()
        };
        let held = self.held.map(|held| match held {
            [only] => Who::One(*only),
            _ => Who::Team,
        });
        let mut legal = listed(&self.legal);
        let has_enough = self.legal.len() > 1 && league.playing().count() > 2;
        if has_enough || held == Some(Who::Team) {
            legal.push((Choice::named("a team"), Who::Team));
        }
        Query::legal_or(prompt, legal, listed(&self.others)).holding(held)
    }

    fn team(
        &self,
        night: &mut Night<'_>,
        who: Who,
        [lead, allies]: [&str; 2],
    ) -> Option<Vec<PlayerId>> {
        if let Who::One(player) = who {
            return Some(vec![player]);
        }
        let league = League::of(night.state);
        let held = self.held.unwrap_or_default();
        let mut ids = self.legal.clone();
        ids.extend(held.iter().filter(|id| self.others.contains(id)));
        let query = Query::one_of(lead, players(league, &ids));
        let lead = night.ask(query.holding(held.first().copied()))?;
        ids.retain(|&id| id != lead);
        let names = held.iter().skip(1).map(|&ally| night.who(ally));
        let query = Query::several_of(allies, players(league, &ids)).holding_names(names);
        Some([vec![lead], night.ask(query)?].concat())
    }
}

/// In the order of their names, each with their side.
pub fn players(league: League<'_>, ids: &[PlayerId]) -> Choices<PlayerId> {
    let with_side = |(choice, id): (Choice, PlayerId)| {
        let side = league.players[id].side;
        let side = side.map_or("", |side| league.campaign.player(side));
        (choice.with_detail(side), id)
    };
    let all = choices::players(league.state, ids.iter().copied());
    let mut all: Choices<PlayerId> = all.into_iter().map(with_side).collect();
    all.sort_by_cached_key(|(choice, _)| choice.name.to_lowercase());
    all
}

fn result(old: Option<&Played>) -> Query<'static, Outcome> {
    let held = old.map(|old| Outcome {
        verdict: old.verdict,
        forfeit: old.forfeit,
        friendly: old.friendly,
    });
    let mut all = Vec::new();
    for (manner, forfeit, friendly) in [
        ("", false, false),
        (" by forfeit", true, false),
        (" a friendly", false, true),
        (" a friendly by forfeit", true, true),
    ] {
        for verdict in [Verdict::Won, Verdict::Drawn, Verdict::Lost] {
            let outcome = Outcome {
                verdict,
                forfeit,
                friendly,
            };
            let is_odd = forfeit && (friendly || verdict == Verdict::Drawn);
            let name = format!("{}{manner}", verdict.pick("won", "drew", "lost"));
            all.push((!is_odd || held == Some(outcome), name, outcome));
        }
    }
    Query::one_of("Result", choices::offered(all)).holding(held)
}

/// Each team's.
fn worlds(night: &mut Night<'_>, old: Option<&Played>) -> Option<[Option<SpaceId>; 2]> {
    let league = League::of(night.state);
    let among = |prompt| choices::space_among(prompt, league.state, &league.battlefields());
    let world = night.ask(among("World").holding(old.and_then(|old| old.world)))?;
    if league.settings.contest != Contest::Tally {
        return Some([Some(world), None]);
    }
    let query = among("Their world")
        .holding(old.and_then(|old| old.their_world))
        .holding_blank(old.is_some_and(|old| old.their_world.is_none()));
    let theirs = night.ask(query.or_skip("the same").need(Need::Required))?;
    Some([Some(world), theirs.filter(|&theirs| theirs != world)])
}

fn units(night: &mut Night<'_>, battle: &Battle, position: usize) {
    if night.draft.campaign.has_armies() && !battle.friendly && !battle.forfeit {
        let slip = Slip::of(night.draft, battle, position);
        night.units(&slip, &slip.combatants(), |_, _| {});
    }
}

/// Those of a game that was entered earlier are not asked for again.
fn remarks(night: &mut Night<'_>, position: usize, game: &Played, is_new: bool) {
    let league = League::of(night.state);
    let need = |is_asked: bool| {
        if is_asked {
            Need::Optional
        } else {
            Need::OnRequest
        }
    };
    let entry = || Entry::of_step(position);
    night.entry(|night| {
        let usual = league.round().size;
        let usual = usual.map_or("not recorded".to_owned(), |size| counted(size, "point"));
        let size_matters = !league.settings.earn.by_size.is_empty();
        let query = Query::count("Size").holding_typed(game.size);
        let size = night.ask(query.or_skip(&usual).need(need(is_new && size_matters)))?;
        Some(entry().with_any(night.draft, Key::Points, size))
    });
    night.entry(|night| {
        let query = Query::text("Note")
            .help("a line for the news")
            .holding_typed(game.note.as_ref());
        let note = night.ask(query.or_skip("none").need(need(is_new)))?;
        Some(entry().with_any(night.draft, Key::Note, note))
    });
    night.entry(|night| {
        let query = Query::date("Date of this game").holding_typed(game.date);
        let date = night.ask(query.or_skip("not recorded").need(Need::OnRequest))?;
        Some(entry().with_any(night.draft, Key::Date, date))
    });
}
