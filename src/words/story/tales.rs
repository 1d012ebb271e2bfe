//! What makes a campaign a story: upsets, comebacks, feuds, winning runs and worlds that keep changing hands.
//!
//! They are found in the games, the captures and the scores, which every rule set has.

use std::collections::HashMap;

use serde::Serialize;

use super::line::{NewsLine, Topic};
use crate::campaign::{BattleResult, PlayerId};
use crate::input::numbers::{ordinal, spelled};
use crate::map::SpaceId;
use crate::play::{Battle, EventKind, Outcome};
use crate::words::Wording;

/// The least that is worth telling.
const FEUD_GAMES: usize = 3;
const RUN_WINS: usize = 3;
const CONTESTED_CHANGES: usize = 2;
const UPSET_PLACES: usize = 2;

/// From the most remarkable down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    Comeback,
    Upset,
    Contested,
    Feud,
    Run,
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub turn: usize,
    pub theme: Theme,
    /// How far it outdoes others of its theme.
    size: usize,
    /// As in "Di topples Ann".
    pub headline: String,
    text: String,
    player: PlayerId,
    world: Option<SpaceId>,
}

/// A paragraph of the chronicle.
#[derive(Clone, Debug, Serialize)]
pub struct Tale {
    pub title: String,
    pub players: Vec<PlayerId>,
    pub text: String,
}

impl Theme {
    fn title(self) -> &'static str {
        match self {
            Self::Comeback => "The comeback",
            Self::Upset => "The upset",
            Self::Contested => "The prize",
            Self::Feud => "The feud",
            Self::Run => "The run",
        }
    }
}

impl Moment {
    pub fn line(&self) -> NewsLine {
        let lead = format!("{}:", self.theme.title());
        let line = NewsLine::new(Topic::Story, lead, format!(" {}", self.text));
        line.of([self.player]).at(self.world)
    }

    pub fn tale(&self, wording: Wording<'_>) -> Tale {
        let turn = wording.rules.turn_label(self.turn);
        Tale {
            title: self.theme.title().to_owned(),
            players: vec![self.player],
            text: format!("In {turn}, {}", self.text),
        }
    }
}

/// The greatest of each theme, and of equals the latest.
pub fn greatest<'m>(moments: impl Iterator<Item = &'m Moment>) -> Vec<&'m Moment> {
    let mut moments: Vec<&Moment> = moments.collect();
    moments.sort_by_key(|moment| (moment.theme, std::cmp::Reverse((moment.size, moment.turn))));
    moments.dedup_by_key(|moment| moment.theme);
    moments
}

/// Every one up to the end of this turn, in order.
pub fn moments(outcome: &Outcome<'_>, last_turn: usize) -> Vec<Moment> {
    let mut teller = Teller {
        wording: Wording::of(&outcome.state),
        turn: 0,
        moments: Vec::new(),
        wins: HashMap::new(),
        meetings: HashMap::new(),
        runs: HashMap::new(),
        changes: HashMap::new(),
    };
    let campaign = outcome.state.campaign;
    let mut players = Table::default();
    let mut race: Vec<Table> = Vec::new();
    for turn in 1..=last_turn {
        teller.turn = turn;
        for event in outcome.events_of(turn) {
            match (&event.what, event.player) {
                (EventKind::Fought(battle), _) => teller.game(battle, &players),
                (
                    &EventKind::Captured {
                        world,
                        from: Some(from),
                    },
                    Some(taker),
                ) if from != taker => {
                    teller.capture(world, taker);
                }
                _ => {}
            }
        }
        if let Some(closed) = outcome.closed.get(turn - 1) {
            let is_playing = |id: PlayerId| !campaign.players[id].is_away_in(turn);
            players = Table::of(&closed.scores, |id| is_playing(id) && !campaign.is_side(id));
            race.push(Table::of(&closed.scores, |id| {
                is_playing(id) && campaign.is_contender(id)
            }));
            teller.comeback(&race);
        }
    }
    teller.moments
}

/// Scores as a turn closed.
#[derive(Default)]
struct Table(Vec<(PlayerId, i64)>);

impl Table {
    fn of(scores: &[(PlayerId, i64)], counts: impl Fn(PlayerId) -> bool) -> Self {
        Self(
            scores
                .iter()
                .copied()
                .filter(|&(id, _)| counts(id))
                .collect(),
        )
    }

    fn score(&self, player: PlayerId) -> Option<i64> {
        let row = self.0.iter().find(|row| row.0 == player);
        row.map(|row| row.1)
    }

    /// From 1. Those who are level share the higher place.
    fn place(&self, player: PlayerId) -> Option<usize> {
        let score = self.score(player)?;
        Some(1 + self.0.iter().filter(|row| row.1 > score).count())
    }

    /// Whoever is alone in front.
    fn leader(&self) -> Option<PlayerId> {
        let &(leader, best) = self.0.iter().max_by_key(|row| row.1)?;
        let level = self.0.iter().filter(|row| row.1 == best);
        (level.count() == 1).then_some(leader)
    }

    fn deficit(&self, player: PlayerId) -> Option<i64> {
        Some(self.0.iter().map(|row| row.1).max()? - self.score(player)?)
    }

    /// "last", or "fourth".
    fn place_in_words(&self, place: usize) -> String {
        if place == self.0.len() {
            "last".to_owned()
        } else {
            ordinal(place)
        }
    }
}

struct Teller<'c> {
    wording: Wording<'c>,
    turn: usize,
    moments: Vec<Moment>,
    /// By the winner, and then the loser.
    wins: HashMap<(PlayerId, PlayerId), usize>,
    meetings: HashMap<(PlayerId, PlayerId), usize>,
    runs: HashMap<PlayerId, usize>,
    changes: HashMap<SpaceId, usize>,
}

impl Teller<'_> {
    fn tell(
        &mut self,
        theme: Theme,
        size: usize,
        player: PlayerId,
        headline: String,
        text: String,
    ) -> &mut Moment {
        self.moments.push_mut(Moment {
            turn: self.turn,
            theme,
            size,
            headline,
            text,
            player,
            world: None,
        })
    }

    /// `before` is the players' table as the turn began.
    fn game(&mut self, battle: &Battle, before: &Table) {
        let is_decided = battle.decision().is_some() || battle.result == Some(BattleResult::Drawn);
        let Some(defender) = battle
            .defender
            .filter(|_| is_decided && !battle.forfeit && !battle.friendly)
        else {
            return;
        };
        match battle.decision() {
            Some((winner, loser)) => {
                *self.wins.entry((winner, loser)).or_default() += 1;
                self.upset(winner, loser, before);
                self.run(winner);
            }
            None => _ = self.runs.remove(&battle.attacker),
        }
        let beaten = battle.decision().map_or(defender, |(_, loser)| loser);
        self.runs.remove(&beaten);
        self.feud(battle.attacker.min(defender), battle.attacker.max(defender));
    }

    fn upset(&mut self, winner: PlayerId, loser: PlayerId, before: &Table) {
        let Some((low, high)) = before.place(winner).zip(before.place(loser)) else {
            return;
        };
        let gap = low.saturating_sub(high);
        if gap < UPSET_PLACES.max(before.0.len() / 2) {
            return;
        }
        let who = self.wording.who(winner);
        let whom = self.wording.who(loser);
        let standing = match before.leader() {
            Some(leader) if leader == loser => "the leader".to_owned(),
            _ => format!("who was {}", ordinal(high)),
        };
        let text = format!(
            "{who}, who was {}, beat {whom}, {standing}.",
            before.place_in_words(low)
        );
        self.tell(
            Theme::Upset,
            gap,
            winner,
            format!("{who} topples {whom}"),
            text,
        );
    }

    fn run(&mut self, winner: PlayerId) {
        let run = self.runs.entry(winner).or_default();
        *run += 1;
        let wins = *run;
        if wins >= RUN_WINS {
            let who = self.wording.who(winner);
            let headline = format!("{who} wins {} in a row", spelled(wins));
            let text = format!("{who} won for the {} time in a row.", ordinal(wins));
            self.tell(Theme::Run, wins, winner, headline, text);
        }
    }

    fn feud(&mut self, one: PlayerId, other: PlayerId) {
        let meetings = self.meetings.entry((one, other)).or_default();
        *meetings += 1;
        let games = *meetings;
        if games < FEUD_GAMES {
            return;
        }
        let wins = |winner, loser| self.wins.get(&(winner, loser)).copied().unwrap_or(0);
        let (ahead, behind) = if wins(other, one) > wins(one, other) {
            (other, one)
        } else {
            (one, other)
        };
        let score = format!("{}–{}", wins(ahead, behind), wins(behind, ahead));
        let standing = if wins(ahead, behind) == wins(behind, ahead) {
            format!("they were level at {score}")
        } else {
            format!("{} led {score}", self.wording.who(ahead))
        };
        let both = self.wording.players(&[ahead, behind], "and");
        let text = format!(
            "{both} met for the {} time, and {standing}.",
            ordinal(games)
        );
        self.tell(
            Theme::Feud,
            games,
            ahead,
            format!("{both} meet again"),
            text,
        );
    }

    fn capture(&mut self, world: SpaceId, taker: PlayerId) {
        let changes = self.changes.entry(world).or_default();
        *changes += 1;
        let times = *changes;
        if times >= CONTESTED_CHANGES {
            let name = self.wording.world(world);
            let who = self.wording.who(taker);
            let text = format!(
                "{name} changed hands for the {} time, and went to {who}.",
                ordinal(times)
            );
            self.tell(
                Theme::Contested,
                times,
                taker,
                format!("{name} changes hands again"),
                text,
            )
            .world = Some(world);
        }
    }

    /// A new leader who was once in the lower half.
    fn comeback(&mut self, race: &[Table]) {
        let [earlier @ .., now] = race else { return };
        let led = earlier.last().and_then(Table::leader);
        let Some(leader) = now.leader().filter(|&leader| Some(leader) != led) else {
            return;
        };
        let since = earlier
            .iter()
            .rposition(|table| table.leader() == Some(leader))
            .unwrap_or(0);
        let lows = (1..).zip(earlier).skip(since).filter_map(|(turn, table)| {
            let place = table
                .place(leader)
                .filter(|&place| place > table.0.len().div_ceil(2))?;
            Some((place, table.deficit(leader)?, turn))
        });
        let Some((place, deficit, turn)) = lows.max() else {
            return;
        };
        let who = self.wording.who(leader);
        let goes = self.wording.does(leader, "goes", "went");
        let place_then = earlier[turn - 1].place_in_words(place);
        let text = format!(
            "{who} took the lead, from {place_then} place and {} behind after {}.",
            self.wording.score(deficit),
            self.wording.rules.turn_label(turn),
        );
        self.tell(
            Theme::Comeback,
            place,
            leader,
            format!("{goes} from {place_then} to first"),
            text,
        );
    }
}
