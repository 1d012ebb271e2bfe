//! Who plays in a new campaign, and on which side.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;

use super::offer::Offer;
use crate::input::names;
use crate::limits;
use crate::problem::Problem;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct NewSide {
    pub name: String,
    #[serde(default)]
    pub players: Vec<String>,
}

/// As in "Imperium: Ann, Bo".
impl FromStr for NewSide {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (name, players) = typed.split_once(':').unwrap_or((typed, ""));
        if name.contains(',') && !typed.contains(':') {
            return Err(
                "put the side's name and a colon first, as in \"Imperium: Ann, Bo\"".into(),
            );
        }
        Ok(Self {
            name: name.to_owned(),
            players: between_commas(players),
        })
    }
}

/// A gap between two commas is kept, to be refused: a name may be missing there.
pub fn between_commas(typed: &str) -> Vec<String> {
    let names = typed.trim().split_terminator(',');
    names.map(str::to_owned).collect()
}

/// Names as people list them, with commas, new lines and "and". Read them back, since a name may hold an "and".
pub fn names_in(typed: &str) -> Vec<String> {
    let spaced = format!(" {} ", typed.replace([',', ';', '\n'], " , "));
    let names = spaced.replace(" and ", ",").replace(" & ", ",");
    let names = names.split(',').map(str::trim);
    names
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

#[derive(Clone, Debug)]
pub struct Roster {
    pub sides: Vec<String>,
    /// Each with the index of their side.
    pub players: Vec<(String, Option<usize>)>,
}

impl Roster {
    /// Where there are sides, each of the `loose` players joins the smallest.
    pub fn new(offer: &Offer, loose: &[String], sides: &[NewSide]) -> Result<Self, Problem> {
        let mut roster = Self {
            sides: sides.iter().map(|side| side.name.trim().into()).collect(),
            players: Vec::new(),
        };
        for (index, side) in sides.iter().enumerate() {
            let members = side.players.iter();
            let members = members.map(|name| (name.trim().to_owned(), Some(index)));
            roster.players.extend(members);
        }
        for name in loose {
            let smallest = (0..sides.len()).min_by_key(|&side| roster.members(side).count());
            roster.players.push((name.trim().to_owned(), smallest));
        }
        roster.check_names()?;
        roster.check_sides(offer)?;
        roster.check_count(offer)?;
        Ok(roster)
    }

    /// The sides, or else the players.
    pub fn contenders(&self) -> Vec<&str> {
        if self.sides.is_empty() {
            self.players.iter().map(|(name, _)| name.as_str()).collect()
        } else {
            self.sides.iter().map(String::as_str).collect()
        }
    }

    pub fn members(&self, side: usize) -> impl Iterator<Item = &str> {
        let members = self.players.iter().filter(move |(_, of)| *of == Some(side));
        members.map(|(name, _)| name.as_str())
    }

    fn check_names(&self) -> Result<(), Problem> {
        let sides = self.sides.iter().zip(1..).map(|side| ("side", side));
        let players = self.players.iter().map(|(name, _)| name).zip(1..);
        let mut earlier: Vec<&str> = Vec::new();
        for (what, (name, number)) in sides.chain(players.map(|player| ("player", player))) {
            names::check(name).map_err(|problem| {
                Problem::error(format!("{what} {number}: {}", problem.message))
            })?;
            if let Some(twin) = earlier.iter().find(|other| names::same(other, name)) {
                let problem = format!("\"{twin}\" and \"{name}\" count as one name");
                return Err(Problem::error(problem)
                    .hint("list each once, and add an initial to tell two apart"));
            }
            earlier.push(name);
        }
        Ok(())
    }

    fn check_sides(&self, offer: &Offer) -> Result<(), Problem> {
        let count = self.sides.len();
        if count == 0 {
            return Ok(());
        }
        if !offer.has_sides {
            let problem = Problem::error(format!("{} has no sides", offer.title));
            return Err(problem.hint("list the players alone, or choose rules that have sides"));
        }
        if !limits::SIDES.contains(&count) {
            let (least, most) = limits::SIDES.into_inner();
            let problem = format!("a campaign has from {least} to {most} sides, not {count}");
            return Err(Problem::error(problem).hint("give that many, or none"));
        }
        match (0..count).find(|&side| self.members(side).next().is_none()) {
            Some(side) => {
                let problem = Problem::error(format!("{} has no players", self.sides[side]));
                Err(problem.hint("name at least one for each side"))
            }
            None => Ok(()),
        }
    }

    fn check_count(&self, offer: &Offer) -> Result<(), Problem> {
        let count = self.players.len();
        let (title, most) = (&offer.title, offer.most_players);
        if count < *limits::PLAYERS.start() {
            let problem = Problem::error("a campaign needs two players or more");
            return Err(problem.hint("put commas between them, as in Ann,Bo,Cy"));
        }
        if count > most {
            let problem = format!("{title} takes up to {most} players, and this list has {count}");
            return Err(Problem::error(problem).hint(if offer.has_sides {
                "run two campaigns"
            } else {
                "choose rules that take more"
            }));
        }
        if self.sides.is_empty() && count > offer.most_without_sides {
            let most = offer.most_without_sides;
            let problem = format!("a map shows up to {most} players, and this list has {count}");
            return Err(Problem::error(problem).hint("put them in sides, or play with no map"));
        }
        Ok(())
    }
}
