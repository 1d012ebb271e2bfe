//! What an open turn lacks, and how to supply it.

use super::wording::Wording;
use crate::input::names;
use crate::map::SpaceId;
use crate::play::{Battle, Die, Missing, Wanted};

impl Wording<'_> {
    /// A phrase, as in "Ann's orders".
    pub fn missing(self, missing: &Missing) -> String {
        match missing {
            Missing::Orders(player) => format!("{}'s orders", self.who(*player)),
            Missing::Order => "the turn order".to_owned(),
            Missing::Storm => "the warp storm".to_owned(),
            Missing::Result(battle) => format!("the result of {}", self.battle(battle)),
            Missing::Points(battle) => format!("the points of {}", self.battle(battle)),
            Missing::Capture { winner, .. } => {
                format!("the world that {} captures", self.who(*winner))
            }
            Missing::Die(die) => self.die(die),
            Missing::KeptOpen => "the organiser's word that it is all typed in".to_owned(),
            Missing::Play => "something played".to_owned(),
        }
    }

    pub fn die(self, die: &Die) -> String {
        let name = &die.name;
        match &die.wanted {
            Wanted::Chart(chart) => {
                format!("a d66 for {name} on {}", self.rules.charts[*chart].name)
            }
            Wanted::Lost(_) => format!("the trait that {name} lost"),
            Wanted::Save => format!("the d6 of the save for {name}"),
            Wanted::Jump => format!("the 2d6 of the jump by {name}"),
            Wanted::Exit(_) => format!("the rift where {name} came out"),
            Wanted::Explore => format!("the d6 of the exploration by {name}"),
        }
    }

    /// What to type.
    pub fn remedy(self, missing: &Missing) -> String {
        match missing {
            Missing::Orders(player) => {
                format!(
                    "add them to orders, or add {{ player = \"{}\", pass = true }}",
                    self.who(*player)
                )
            }
            Missing::Order => "add order = [the players, first to last]".to_owned(),
            Missing::Storm => "add storm = [first world, eye, third world]".to_owned(),
            Missing::Result(battle) => self.result_remedy(battle),
            Missing::Points(_) => "add points = the size that was played".to_owned(),
            Missing::Capture { legal, .. } => {
                format!(
                    "add capture = {}, or capture = false",
                    self.quoted_worlds(legal)
                )
            }
            Missing::Die(die) => self.die_remedy(&die.name, &die.wanted),
            Missing::KeptOpen => "remove open = true".to_owned(),
            Missing::Play => format!(
                "add its steps, or write open = false to close an empty {}",
                self.rules.turn_name
            ),
        }
    }

    fn quoted_worlds(self, worlds: &[SpaceId]) -> String {
        names::some_of(
            &worlds
                .iter()
                .map(|&world| format!("\"{}\"", self.world(world)))
                .collect::<Vec<_>>(),
            "or",
        )
    }

    fn result_remedy(self, battle: &Battle) -> String {
        let results = if battle.assault().is_none() {
            "\"won\", \"lost\", \"drawn\" or \"unplayed\""
        } else {
            "\"won\", \"lost\", \"drawn\", \"unplayed\" or \"postponed\""
        };
        match battle.step {
            Some(_) => format!("add result = {results}"),
            None => format!(
                "add a step in {}'s place in the order, with do = \"attack\" and result = {results}",
                self.who(battle.attacker)
            ),
        }
    }

    pub(super) fn die_remedy(self, name: &str, wanted: &Wanted) -> String {
        match wanted {
            Wanted::Chart(_) => format!("add that d66 to rolls for {name}"),
            Wanted::Lost(among) => format!("add it to lost: {}", self.all_held(among, "or")),
            Wanted::Save => "write save = the d6".to_owned(),
            Wanted::Jump | Wanted::Explore => "add roll = what was rolled".to_owned(),
            Wanted::Exit(rifts) => format!("add exit = {}", self.quoted_worlds(rifts)),
        }
    }
}
