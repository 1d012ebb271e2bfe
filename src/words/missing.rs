//! What an open turn lacks, and how to supply it.

use super::wording::Wording;
use crate::input::names;
use crate::map::SpaceId;
use crate::play::{Battle, Die, Missing, Wanted};

impl Wording<'_> {
    /// A phrase, as in "Ann's orders".
    pub fn missing(self, missing: &Missing) -> String {
        match missing {
            Missing::Special(missing) => missing.phrase(self),
            Missing::Result(battle) => format!("the result of {}", self.battle(battle)),
            Missing::Points(battle) => format!("the points of {}", self.battle(battle)),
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
            Wanted::Roll { dice: 1, what } => format!("the d6 of the {what} by {name}"),
            Wanted::Roll { dice, what } => format!("the {dice}d6 of the {what} by {name}"),
            Wanted::Exit { kind, .. } => format!("the {kind} where {name} came out"),
        }
    }

    /// What to type.
    pub fn remedy(self, missing: &Missing) -> String {
        match missing {
            Missing::Special(missing) => missing.remedy(self),
            Missing::Result(battle) => self.result_remedy(battle),
            Missing::Points(_) => "add points = the size that was played".to_owned(),
            Missing::Die(die) => self.die_remedy(&die.name, &die.wanted),
            Missing::KeptOpen => "remove open = true".to_owned(),
            Missing::Play => format!(
                "add its steps, or write open = false to close an empty {}",
                self.rules.turn_name
            ),
        }
    }

    pub fn quoted_worlds(self, worlds: &[SpaceId]) -> String {
        names::some_of(
            &worlds
                .iter()
                .map(|&world| format!("\"{}\"", self.world(world)))
                .collect::<Vec<_>>(),
            "or",
        )
    }

    fn result_remedy(self, battle: &Battle) -> String {
        let results = "\"won\", \"lost\", \"drawn\", \"unplayed\" or \"postponed\"";
        match battle.step {
            Some(_) => format!("add result = {results}"),
            None => format!(
                "add a step in {}'s place in the order, with do = \"{}\" and result = {results}",
                self.who(battle.attacker),
                battle.verb
            ),
        }
    }

    pub fn die_remedy(self, name: &str, wanted: &Wanted) -> String {
        match wanted {
            Wanted::Chart(_) => format!("add that d66 to rolls for {name}"),
            Wanted::Lost(among) => format!("add it to lost: {}", self.all_held(among, "or")),
            Wanted::Save => "write save = the d6".to_owned(),
            Wanted::Roll { .. } => "add roll = what was rolled".to_owned(),
            Wanted::Exit { among, .. } => format!("add exit = {}", self.quoted_worlds(among)),
        }
    }
}
