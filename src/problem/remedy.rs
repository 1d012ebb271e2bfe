//! What the user can do about a problem, as data: a terminal names a flag for it, and a page shows a button.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

/// Something that a front end can do, or offer. It displays as plain words that name no command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remedy {
    /// Let the settled turns stand as they now are. `turn` is the one at fault, as in "phase 2".
    Accept { turn: String },
    /// See all that no longer holds in settled turns, and then accept it.
    CheckAndAccept,
    /// Roll the absent dice, and store the result.
    Resolve,
    /// Read the history of the unit that the problem names.
    ReadUnitLog,
    /// Start a new campaign, which comes with a map.
    Create,
    /// Choose a turn from 1 to `latest`.
    ChooseTurn { latest: usize },
    /// Import again, making the pool match the list.
    ReplacePool,
    /// Import again, beside the units that the pool has.
    AddToPool,
    /// Import again, as a new army.
    MakeArmy,
    /// Look over a list that is in doubt, and accept it or drop rows.
    ReviewList,
    /// Say which of these armies is meant.
    ChooseArmy { armies: Vec<String> },
    /// Give the army another name.
    NameArmy,
    /// Name no army.
    LeaveArmyOut,
    /// Give each side of a pick-up game a name of its own.
    NameSides,
    /// Ask for fewer counters.
    FewerCounters,
    /// Ask for more counters.
    MoreCounters,
    /// Ask for other sheets.
    ChooseSheets,
    /// Ask for some of the sheets at a time.
    FewerSheets,
    /// Ask for the blips too.
    AddBlips,
    /// Put this rule pack, or folder of templates, beside the campaign.
    SupplyFile { path: String },
    /// Make the change again, and let it rewrite the past.
    FromStart,
    /// Say which of these kinds of thing is meant, as in "player" or "world".
    ChooseWhat { kinds: Vec<String> },
    /// Say which of these players' is meant.
    ChoosePlayer { players: Vec<String> },
    /// Set `house.victory_points` to false.
    DropTarget,
    /// Set `house.edition` to this.
    SetEdition { edition: String },
    /// Close the turn, though something is lost by that.
    CloseAnyway,
    /// Say whether a spreadsheet's dates have the day or the month first.
    ChooseDateOrder,
    /// Supply a font.
    AddFont,
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accept { turn } => {
                return write!(
                    f,
                    "{turn} is settled: if it is right as it stands, accept it"
                );
            }
            Self::ChooseTurn { latest } => return write!(f, "choose one from 1 to {latest}"),
            Self::ChooseArmy { armies } => return write!(f, "choose {}", armies.join(" or ")),
            Self::SupplyFile { path } => return write!(f, "add {path}"),
            Self::SetEdition { edition } => {
                return write!(
                    f,
                    "to switch, set house.edition to \"{edition}\": no standing changes"
                );
            }
            Self::CheckAndAccept => "it is taken as played; accept it to let it stand",
            Self::Resolve => "roll the absent dice, and store the result",
            Self::ReadUnitLog => "the unit's history says why",
            Self::Create => "start a new campaign, which comes with a map",
            Self::ReplacePool => "make the pool match this list",
            Self::AddToPool => "put this list's units beside those that the pool has",
            Self::ReviewList => "mend the list, leave rows out, or take it as it is shown",
            Self::MakeArmy => "import it as a new army",
            Self::NameArmy => "give the army another name",
            Self::LeaveArmyOut => "name no army: new units join that of the one that they replace",
            Self::NameSides => "give each side a name of its own",
            Self::FewerCounters => "ask for fewer counters, or print fewer sides at a time",
            Self::MoreCounters => "ask for more counters, or leave the number to the lists",
            Self::ChooseSheets => "choose other sheets, or all players",
            Self::FewerSheets => "print some of the sheets, or one player's, at a time",
            Self::AddBlips => "print the blips, or turn on fog of war",
            Self::ChooseWhat { kinds } => {
                return write!(f, "choose the {}", kinds.join(" or the "));
            }
            Self::ChoosePlayer { players } => {
                return write!(f, "say whose: {}", players.join(" or "));
            }
            Self::FromStart => "change it from the start, which rewrites the past",
            Self::DropTarget => "drop the points target, or raise it",
            Self::CloseAnyway => "enter those claims first, or close it all the same",
            Self::ChooseDateOrder => "say whether the day or the month comes first",
            Self::AddFont => "add a font that has it",
        })
    }
}
