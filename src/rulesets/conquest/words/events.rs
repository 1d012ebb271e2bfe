//! What happened in a phase, and what it lacks.

use crate::campaign::PlayerId;
use crate::rulesets::conquest::{ConquestEvent, ConquestMissing};
use crate::traits::{SpecialEvent, SpecialMissing};
use crate::words::{Account, Wording};

impl SpecialEvent for ConquestEvent {
    fn account(&self, wording: Wording<'_>, player: PlayerId) -> Account {
        let who = wording.who(player);
        let theirs = |sentence| Account::new(sentence).about([player]);
        match self {
            Self::Storm(worlds) => {
                let sentence = format!("The warp storm covered {}.", wording.worlds(worlds, "and"));
                Account::new(sentence)
                    .at(worlds.clone())
                    .entered()
                    .in_news()
            }
            Self::Passed => theirs(format!("{who} passed.")).entered(),
            Self::Absent => theirs(format!("{who} was absent.")).entered().in_news(),
            Self::Bye => theirs(format!(
                "{who} was left with no game, and could claim twice."
            )),
            Self::Declined => Account::new(format!("{who} captured nothing.")).entered(),
        }
    }
}

impl SpecialMissing for ConquestMissing {
    fn phrase(&self, wording: Wording<'_>) -> String {
        match self {
            Self::Orders(player) => format!("{}'s orders", wording.who(*player)),
            Self::Order => "the turn order".to_owned(),
            Self::Storm => "the warp storm".to_owned(),
            Self::Capture { winner, .. } => {
                format!("the world that {} captures", wording.who(*winner))
            }
        }
    }

    fn remedy(&self, wording: Wording<'_>) -> String {
        match self {
            Self::Orders(player) => format!(
                "add them to orders, or add {{ player = \"{}\", pass = true }}",
                wording.who(*player)
            ),
            Self::Order => "add order = [the players, first to last]".to_owned(),
            Self::Storm => "add storm = [first world, eye, third world]".to_owned(),
            Self::Capture { legal, .. } => format!(
                "add capture = {}, or capture = false",
                wording.quoted_worlds(legal)
            ),
        }
    }

    fn step(&self) -> Option<usize> {
        match self {
            Self::Capture { step, .. } => Some(*step),
            _ => None,
        }
    }

    fn is_die(&self) -> bool {
        matches!(self, Self::Order | Self::Storm)
    }

    fn may_be_skipped(&self, turn_has_play: bool) -> bool {
        self.is_die() || (matches!(self, Self::Orders(_)) && !turn_has_play)
    }
}
