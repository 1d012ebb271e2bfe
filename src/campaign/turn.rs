//! A turn and its steps, with ids in place of names. Units stay names, since they come and go in play.

use std::any::Any;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::changes::{Choices, UnitChanges};
use super::result::TurnResult;
use super::setup::{Level, PlayerId};
use crate::army::aftermath::Fate;
use crate::army::{ArmyId, Unit};
use crate::dice::D66;
use crate::input::date::Date;
use crate::input::field::At;
use crate::input::names;
use crate::map::{Map, SpaceId};
use crate::problem::Span;
use crate::rules::{KindId, Rules, StartId};
use crate::traits::{SpecialStep, SpecialTurn};

#[derive(Debug)]
pub struct Turn {
    pub span: Span,
    /// The rules in force, this turn's `house` included.
    pub rules: Arc<Rules>,
    /// The map in force, this turn's `map` included.
    pub map: Arc<Map>,
    pub map_changes: Vec<At<MapChange>>,
    /// Those that its new spaces give.
    pub levels: Vec<Level>,
    /// It has a `house` or a `map`.
    pub changes_set_up: bool,
    pub date: Option<Date>,
    pub note: Option<String>,
    pub open: Option<At<bool>>,
    pub last: bool,
    pub allow: Option<String>,
    pub order: Option<At<Vec<PlayerId>>>,
    pub special: Option<Box<dyn SpecialTurn>>,
    pub steps: Vec<Step>,
    pub rolled: Vec<String>,
    pub result: Option<At<TurnResult>>,
    /// One of the turn's own keys could not be read.
    pub broken: bool,
    /// A step or a house rule could not be read, so later turns may not follow from this one.
    pub has_gaps: bool,
}

impl Turn {
    /// Whether anything but tidying is entered.
    pub fn has_play(&self) -> bool {
        self.has_special_play() || self.steps.iter().any(|step| !step.action.is_tidying())
    }

    /// Whether a change from its start would reach something that was played.
    pub fn is_under_way(&self) -> bool {
        self.has_special_play() || self.steps.iter().any(|step| !step.action.is_before_play())
    }

    fn has_special_play(&self) -> bool {
        self.special
            .as_ref()
            .is_some_and(|special| special.has_play())
    }

    pub fn special<T: SpecialTurn>(&self) -> Option<&T> {
        (self.special.as_deref()? as &dyn Any).downcast_ref()
    }

    /// Whether anything that is entered is the player's, or has them in it.
    pub fn involves(&self, player: PlayerId) -> bool {
        let has_part = |step: &Step| {
            step.player == player
                || matches!(&step.action, Action::Special(special) if special.involves(player))
        };
        self.steps.iter().any(has_part)
            || self
                .special
                .as_ref()
                .is_some_and(|special| special.involves(player))
    }

    pub fn is_blank(&self) -> bool {
        !self.has_play() && self.steps.is_empty() && self.result.is_none() && self.open.is_none()
    }

    /// Whether it holds nothing but changes to the map or the settings.
    pub fn only_waits(&self) -> bool {
        self.changes_set_up
            && self.is_blank()
            && !self.last
            && self.order.is_none()
            && self.special.is_none()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum MapChange {
    Add {
        space: SpaceId,
        kind: KindId,
        rule: Option<StartId>,
    },
    Kind(SpaceId, KindId),
    Rule(SpaceId, StartId),
    Unlink(SpaceId, SpaceId),
    Link(SpaceId, SpaceId),
}

impl MapChange {
    pub fn spaces(self) -> Vec<SpaceId> {
        match self {
            Self::Add { space, .. } | Self::Kind(space, _) | Self::Rule(space, _) => vec![space],
            Self::Unlink(one, other) | Self::Link(one, other) => vec![one, other],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Duty {
    Attack,
    Defend,
}

#[derive(Debug)]
pub struct Step {
    pub span: Span,
    pub player: PlayerId,
    pub date: Option<Date>,
    pub note: Option<String>,
    pub allow: Option<String>,
    pub rolled: Vec<String>,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    Special(Box<dyn SpecialStep>),
    Replace {
        unit: At<String>,
        with: Vec<At<Unit>>,
    },

    Upgrade {
        unit: At<String>,
        wargear: String,
        points: u32,
    },
    Adjust(Box<Adjustment>),
    /// A step that could not be read. It has been reported.
    Broken,
}

impl<T: SpecialStep> From<T> for Action {
    fn from(step: T) -> Self {
        Self::Special(Box::new(step))
    }
}

impl Action {
    pub fn special<T: SpecialStep>(&self) -> Option<&T> {
        match self {
            Self::Special(step) => (&**step as &dyn Any).downcast_ref(),
            _ => None,
        }
    }

    pub fn fight(&self) -> Option<&Fight> {
        match self {
            Self::Special(step) => step.fight(),
            _ => None,
        }
    }

    pub fn is_before_play(&self) -> bool {
        self.is_tidying() || matches!(self, Self::Special(step) if step.is_preparation())
    }

    pub fn is_tidying(&self) -> bool {
        match self {
            Self::Special(step) => step.is_tidying(),
            Self::Replace { .. } | Self::Upgrade { .. } | Self::Adjust(_) => true,
            Self::Broken => false,
        }
    }
}

/// What every battle has.
#[derive(Debug)]
pub struct Fight {
    pub result: Option<At<BattleResult>>,
    pub forfeit: bool,
    pub units: Vec<UnitEntry>,
}

/// The attacker's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BattleResult {
    Won,
    Lost,
    Drawn,
    Unplayed,
    /// To be resumed in a later turn.
    Postponed,
}

impl BattleResult {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Fight {
    pub fn outcome(&self) -> Option<BattleResult> {
        self.result.map(|result| result.value)
    }

    /// Whether models were put on a table.
    pub fn was_played(&self) -> bool {
        !self.forfeit
            && matches!(
                self.outcome(),
                Some(BattleResult::Won | BattleResult::Lost | BattleResult::Drawn)
            )
    }
}

#[derive(Clone, Debug)]
pub struct UnitName {
    pub name: At<String>,
    pub player: Option<PlayerId>,
}

impl UnitName {
    pub fn means(&self, player: PlayerId, unit: &Unit) -> bool {
        self.player.is_none_or(|owner| owner == player)
            && names::same(&self.name.value, unit.name())
    }
}

#[derive(Debug)]
pub struct UnitEntry {
    pub unit: UnitName,
    pub fate: Fate,
    pub earned: bool,
    /// The d6, or `None` for "roll".
    pub save: Option<At<Option<u32>>>,
    pub dice: ChartDice,
    pub note: Option<String>,
    pub rolled: Vec<String>,
}

impl UnitEntry {
    pub fn reports_anything(&self) -> bool {
        let dice = &self.dice;
        self.fate != Fate::Survived
            || self.earned
            || self.save.is_some()
            || dice.rolls.is_some()
            || dice.lost.is_some()
    }
}

/// What was rolled on the charts for one unit. An empty list counts as absent.
#[derive(Debug, Default)]
pub struct ChartDice {
    pub rolls: Option<At<Vec<D66>>>,
    pub lost: Option<At<Vec<D66>>>,
    pub choices: Choices,
}

#[derive(Debug)]
pub struct Adjustment {
    pub reason: String,
    pub world: Option<At<SpaceId>>,
    pub owner: Option<Option<PlayerId>>,
    pub levels: Vec<Level>,
    pub garrison: Option<At<String>>,
    pub score: Option<i32>,
    pub army: ArmyId,
    pub at: Option<SpaceId>,
    pub add: Vec<At<Unit>>,
    pub remove: Vec<At<String>>,
    pub unit: Option<(At<String>, UnitChanges)>,
}
