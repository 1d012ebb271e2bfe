//! What a new campaign starts from: its players, a map for them, and a rule for each home.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;

use super::draw;
use super::layout::{Layout, Size};
use crate::dice::Dice;
use crate::input::names;
use crate::limits;
use crate::rules::{Rules, Shape, StartId};

/// From two to ten names, no two of which match.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>")]
pub struct Players(Vec<String>);

impl Players {
    pub fn names(&self) -> &[String] {
        &self.0
    }
}

impl FromStr for Players {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim().trim_end_matches(',');
        Self::try_from(typed.split(',').map(str::to_owned).collect::<Vec<_>>())
    }
}

impl TryFrom<Vec<String>> for Players {
    type Error = String;

    fn try_from(typed: Vec<String>) -> Result<Self, String> {
        let players: Vec<String> = typed.iter().map(|name| name.trim().to_owned()).collect();
        for (index, name) in players.iter().enumerate() {
            names::check(name)
                .map_err(|problem| format!("player {}: {}", index + 1, problem.message))?;
            if let Some(twin) = players[..index]
                .iter()
                .find(|other| names::same(other, name))
            {
                return Err(format!(
                    "\"{twin}\" and \"{name}\" count as one name; add an initial to tell them apart"
                ));
            }
        }
        match players.len() {
            count if limits::PLAYERS.contains(&count) => Ok(Self(players)),
            1 => Err(
                "a campaign has from two to ten players; put commas between them, as in Ann,Bo,Cy"
                    .to_owned(),
            ),
            count => Err(format!(
                "a campaign has from two to ten players, and this list has {count}"
            )),
        }
    }
}

pub struct Opening {
    pub players: Players,
    pub layout: Layout,
    /// A different one for each home, in the order of the players. Empty under rules that have none.
    pub starts: Vec<StartId>,
}

impl Opening {
    pub fn deal(rules: &Rules, players: Players, size: Size, dice: &mut Dice) -> Self {
        let count = players.names().len();
        let score = |kind: &str| {
            rules
                .find_kind(kind)
                .map_or(0, |kind| rules.kind(kind).score)
        };
        let layout = match rules.shape {
            Shape::Conquest => draw::conquest(count, size, score, dice),
            Shape::Stellar => draw::stellar(count, size, score, dice),
        };
        let mut starts: Vec<StartId> = StartId::all(rules.starts().len()).collect();
        dice.shuffle(&mut starts);
        starts.truncate(count);
        Self {
            players,
            layout,
            starts,
        }
    }
}
