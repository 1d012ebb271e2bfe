//! The one thing that a turn will be remembered for.

use super::line::{NewsLine, Topic};
use super::snapshot::{Placing, WorldChange};
use super::tales::{Moment, Theme};
use crate::campaign::PlayerId;
use crate::play::{Event, EventKind, Outcome};
use crate::words::Wording;

pub struct Facts<'a> {
    pub outcome: &'a Outcome<'a>,
    pub wording: Wording<'a>,
    pub events: &'a [Event],
    pub moments: &'a [&'a Moment],
    pub lines: &'a [NewsLine],
    pub changed: &'a [WorldChange],
    pub standings: &'a [Placing],
}

impl Facts<'_> {
    pub fn headline(&self) -> String {
        let weightiest_first = [
            Self::ending,
            Self::comeback,
            Self::centre,
            Self::new_lead,
            Self::upset_or_prize,
            Self::capture,
            Self::death,
            Self::feud_or_run,
            Self::result,
            Self::arrival,
            Self::claim,
        ];
        weightiest_first
            .iter()
            .find_map(|headline| headline(self))
            .unwrap_or_else(|| "All quiet on every front".to_owned())
    }

    fn ending(&self) -> Option<String> {
        let winners = self.events.iter().find_map(|event| match &event.what {
            EventKind::Ended(ending) => Some(&ending.winners),
            _ => None,
        })?;
        Some(match winners[..] {
            [only] => self.wording.does(only, "wins", "won") + " the campaign",
            _ => self.wording.players(winners, "and") + " share the victory",
        })
    }

    fn moment(&self, themes: &[Theme]) -> Option<String> {
        let moment = self
            .moments
            .iter()
            .find(|moment| themes.contains(&moment.theme))?;
        Some(moment.headline.clone())
    }

    fn comeback(&self) -> Option<String> {
        self.moment(&[Theme::Comeback])
    }

    fn upset_or_prize(&self) -> Option<String> {
        self.moment(&[Theme::Upset, Theme::Contested])
    }

    fn feud_or_run(&self) -> Option<String> {
        self.moment(&[Theme::Feud, Theme::Run])
    }

    /// Whoever is now alone in front, and was not before.
    fn new_leader(&self) -> Option<PlayerId> {
        let (first, others) = self.standings.split_first()?;
        let rivals = || others.iter().filter(|other| !other.conceded);
        let leads = rivals().all(|other| other.score < first.score);
        let led = rivals().all(|other| other.score - other.gain < first.score - first.gain);
        (leads && !led).then_some(first.player)
    }

    /// The most valuable of the worlds that `counts` picks among those with a new owner.
    fn prize(&self, counts: impl Fn(&WorldChange) -> bool) -> Option<&WorldChange> {
        let worth = |change: &&WorldChange| self.outcome.state.kind(change.space).score;
        let taken = self.changed.iter().filter(|change| change.to.is_some());
        taken
            .filter(|change| counts(change))
            .rev()
            .max_by_key(worth)
    }

    fn takes(&self, change: &WorldChange) -> Option<String> {
        let takes = self.wording.does(change.to?, "takes", "took");
        let rest = match change.from {
            _ if change.to == self.new_leader() => ", and the lead".to_owned(),
            Some(loser) => format!(" from {}", self.wording.who(loser)),
            None => String::new(),
        };
        Some(format!("{takes} {}{rest}", change.name))
    }

    fn centre(&self) -> Option<String> {
        self.takes(self.prize(|change| self.outcome.state.kind(change.space).centre)?)
    }

    fn new_lead(&self) -> Option<String> {
        let leader = self.new_leader()?;
        match self.prize(|change| change.to == Some(leader) && change.from.is_some()) {
            Some(change) => self.takes(change),
            None => Some(self.wording.does(leader, "takes", "took") + " the lead"),
        }
    }

    fn capture(&self) -> Option<String> {
        self.takes(self.prize(|change| change.from.is_some())?)
    }

    fn death(&self) -> Option<String> {
        let line = self.lines.iter().find(|line| line.topic == Topic::Death)?;
        Some(format!("{} is dead", line.lead.strip_suffix(" died")?))
    }

    fn result(&self) -> Option<String> {
        self.events.iter().find_map(|event| {
            let EventKind::Fought(battle) = &event.what else {
                return None;
            };
            let (winner, loser) = battle.decision().filter(|_| !battle.friendly)?;
            let verb = if winner == battle.attacker {
                "beats"
            } else {
                "holds off"
            };
            let [winner, loser] = [winner, loser].map(|player| self.wording.who(player));
            Some(format!("{winner} {verb} {loser}"))
        })
    }

    fn arrival(&self) -> Option<String> {
        let told = self.events.iter().find_map(|event| {
            let (present, past) = match event.what {
                EventKind::Joined { .. } => ("joins", "joined"),
                EventKind::Left { .. } => ("leaves", "left"),
                EventKind::Returned { .. } => ("is back in", "came back to"),
                _ => return None,
            };
            Some(self.wording.does(event.player?, present, past) + " the war")
        });
        let other = self.lines.iter().find(|line| line.topic == Topic::Player);
        told.or_else(|| Some(other?.lead.clone()))
    }

    fn claim(&self) -> Option<String> {
        let change = self.prize(|_| true)?;
        let claims = self.wording.does(change.to?, "claims", "claimed");
        Some(format!("{claims} {}", change.name))
    }
}
