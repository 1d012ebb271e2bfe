//! What a new campaign starts from: its players, a map for them, and a rule for each home.

use std::path::Path;
use std::str::FromStr;

use super::{Layout, Size};
use crate::dice::Dice;
use crate::input::names;
use crate::limits;
use crate::rules::{self, Rules, StartId};

/// From two to ten names, no two of which match.
#[derive(Clone, Debug)]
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
        let players: Vec<String> = typed
            .split(',')
            .map(|name| name.trim().to_owned())
            .collect();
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
        let score =
            |kind: &str| rules::find(&rules.kinds, kind).map_or(0, |kind| rules.kind(kind).score);
        let draw = if rules.is_conquest() {
            super::conquest
        } else {
            super::stellar
        };
        let layout = draw(count, size, score, dice);
        let mut starts: Vec<StartId> = (0..rules.starts.len()).collect();
        dice.shuffle(&mut starts);
        starts.truncate(count);
        Self {
            players,
            layout,
            starts,
        }
    }
}

/// "Cinder Marches" for `cinder-marches.toml`.
pub fn name_from(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let capitalised = |word: &str| -> String {
        let mut letters = word.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect()
    };
    let words = stem
        .split(['-', '_', '.', ' '])
        .filter(|word| !word.is_empty());
    let name = words.map(capitalised).collect::<Vec<_>>().join(" ");
    if names::check(&name).is_ok() {
        name
    } else {
        "Campaign".to_owned()
    }
}
