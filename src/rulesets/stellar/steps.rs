//! Stellar's steps.

use super::settings::known_missions;
use super::{Rulebook, play};
use crate::army::{ArmyId, Facing};
use crate::campaign::file::{FieldedKeys, GuestKeys, StepKeys, Verb};
use crate::campaign::{
    Action, Binder, ChartDice, DEFAULT_ARMIES, Fight, Given, PlayerId, Step, StepForm, UnitName,
};
use crate::input::field::At;
use crate::input::names;
use crate::map::SpaceId;
use crate::play::Replay;
use crate::problem::{Problem, Span};
use crate::rules::{self, Edition, StartId};
use crate::traits::{Keys, SpecialStep, Steps};

#[derive(Debug)]
pub enum StellarStep {
    Move {
        army: ArmyId,
        path: Vec<At<SpaceId>>,
    },
    Claim {
        army: ArmyId,
        world: At<SpaceId>,
    },
    Jump {
        army: ArmyId,
        to: At<SpaceId>,
        roll: Option<u32>,
        exit: Option<At<SpaceId>>,
    },
    Assault(Box<Assault>),
    Explore {
        unit: At<String>,
        roll: Option<u32>,
        dice: ChartDice,
    },
    Use {
        rule: At<StartId>,
        unit: Option<At<String>>,
        facing: Option<Facing>,
        dice: ChartDice,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssaultKind {
    Invade,
    Raid,
    Assassinate,
}

impl AssaultKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Invade => "invade",
            Self::Raid => "raid",
            Self::Assassinate => "assassinate",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Invade => "invasion",
            Self::Raid => "raid",
            Self::Assassinate => "assassination",
        }
    }
}

/// One of the three stellar attacks.
#[derive(Debug)]
pub struct Assault {
    pub kind: AssaultKind,
    /// A resumed battle may leave it out.
    pub army: Option<ArmyId>,
    pub world: At<SpaceId>,
    pub points: Option<At<u32>>,
    pub fight: Fight,
    pub resumed: bool,
    pub fielded: Vec<UnitName>,
    pub guests: Vec<Guest>,
    pub seize: Option<u32>,
    pub mission: Option<String>,
    pub target: Option<At<String>>,
}

#[derive(Clone, Debug)]
pub struct Guest {
    pub span: Span,
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
}

const EVERY_ASSAULT: Keys = &[
    "army", "world", "points", "result", "forfeit", "resumed", "units", "fielded", "guests",
];

impl Steps for Rulebook {
    fn step_forms(&self) -> &'static [StepForm] {
        &[
            StepForm {
                verb: Verb::Claim,
                keys: &[&["world", "army"]],
                bind: claim_with_army,
            },
            StepForm {
                verb: Verb::Move,
                keys: &[&["army", "path"]],
                bind: march,
            },
            StepForm {
                verb: Verb::Jump,
                keys: &[&["army", "to", "roll", "exit"]],
                bind: jump,
            },
            StepForm {
                verb: Verb::Invade,
                keys: &[EVERY_ASSAULT, &["seize", "mission"]],
                bind: |binder, given| assault(binder, AssaultKind::Invade, given),
            },
            StepForm {
                verb: Verb::Raid,
                keys: &[EVERY_ASSAULT],
                bind: |binder, given| assault(binder, AssaultKind::Raid, given),
            },
            StepForm {
                verb: Verb::Assassinate,
                keys: &[EVERY_ASSAULT, &["target"]],
                bind: |binder, given| assault(binder, AssaultKind::Assassinate, given),
            },
            StepForm {
                verb: Verb::Explore,
                keys: &[&["unit", "roll", "rolls", "choices"]],
                bind: explore,
            },
            StepForm {
                verb: Verb::Use,
                keys: &[&["rule", "unit", "rolls", "choices", "facing"]],
                bind: use_rule,
            },
        ]
    }

    fn file_keys(&self) -> Keys {
        &[
            "space.garrison",
            "space.rule",
            "army.at",
            "step.garrison",
            "step.at",
        ]
    }

    fn homes_can_fall(&self) -> bool {
        true
    }

    fn default_armies(&self) -> Keys {
        &DEFAULT_ARMIES
    }
}

impl SpecialStep for StellarStep {
    fn take(&self, replay: &mut Replay<'_, '_>, step: &Step) {
        match self {
            Self::Move { army, path } => play::march(replay, step, *army, path),
            Self::Claim { army, world } => play::claim_with_army(replay, step, *army, *world),
            Self::Jump {
                army,
                to,
                roll,
                exit,
            } => play::jump(replay, step, *army, *to, *roll, *exit),
            Self::Assault(assault) => play::assault(replay, step, assault),
            Self::Explore { unit, roll, dice } => play::explore(replay, step, unit, *roll, dice),
            Self::Use {
                rule,
                unit,
                facing,
                dice,
            } => play::use_rule(replay, step, *rule, unit.as_ref(), *facing, dice),
        }
    }

    fn fight(&self) -> Option<&Fight> {
        match self {
            Self::Assault(assault) => Some(&assault.fight),
            _ => None,
        }
    }

    fn fielded(&self) -> &[UnitName] {
        match self {
            Self::Assault(assault) => &assault.fielded,
            _ => &[],
        }
    }

    fn target(&self) -> Option<&At<String>> {
        match self {
            Self::Assault(assault) => assault.target.as_ref(),
            _ => None,
        }
    }
}

fn claim_with_army(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let world = binder.world_of(given);
    Some(
        StellarStep::Claim {
            army: binder.acting_army(given)?,
            world: world?,
        }
        .into(),
    )
}

fn march(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let listed = binder.need(
        &given.keys.path,
        given.table,
        "path = [\"each space entered\"]",
    );
    if let Some(path) = listed.filter(|path| path.value.is_empty()) {
        binder.report(
            path.span,
            Problem::error("this path is empty")
                .hint("list each space entered, or delete the step"),
        );
    }
    let path = binder.each(&given.keys.path, Binder::space);
    Some(
        StellarStep::Move {
            army: binder.acting_army(given)?,
            path: path?.value,
        }
        .into(),
    )
}

fn jump(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let Given { keys, table, .. } = given;
    let to = binder
        .need(&keys.to, table, "to = \"the rift that was chosen\"")
        .and_then(|to| binder.space(to));
    let roll = binder.roll_in(&keys.roll, 2);
    let exit = binder.space_in(&keys.exit);
    Some(
        StellarStep::Jump {
            army: binder.acting_army(given)?,
            to: to?,
            roll,
            exit,
        }
        .into(),
    )
}

fn explore(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let roll = binder.roll_in(&given.keys.roll, 1);
    let dice = step_dice(binder, given.keys);
    Some(
        StellarStep::Explore {
            unit: binder.unit_of(given)?,
            roll,
            dice,
        }
        .into(),
    )
}

fn assault(binder: &mut Binder, kind: AssaultKind, given: Given<'_>) -> Option<Action> {
    let keys = given.keys;
    let resumed = binder.flag(&keys.resumed);
    if kind == AssaultKind::Assassinate && !resumed {
        binder.need(
            &keys.target,
            given.table,
            "target = \"the unit that must be fielded\"",
        );
    }
    let fielded = |binder: &mut Binder, table: &At<FieldedKeys>| {
        binder.unit_name(table.with("entry"), &table.value.name, &table.value.player)
    };
    Some(
        StellarStep::Assault(Box::new(Assault {
            kind,
            army: if resumed && keys.army.is_absent() {
                None
            } else {
                binder.acting_army(given)
            },
            points: binder.get(&keys.points).copied(),
            fight: binder.fight(given),
            resumed,
            fielded: binder
                .each(&keys.fielded, fielded)
                .map(|names| names.value)
                .unwrap_or_default(),
            guests: binder
                .each(&keys.guests, guest)
                .map(|guests| guests.value)
                .unwrap_or_default(),
            seize: binder.roll_in(&keys.seize, 1),
            mission: mission(binder, given),
            target: binder.get(&keys.target).cloned(),
            world: binder.world_of(given)?,
        }))
        .into(),
    )
}

/// 10th edition takes any core mission by its name. So does a settled turn, which may have been played in it.
fn mission(binder: &mut Binder, given: Given<'_>) -> Option<String> {
    let typed = binder.get(&given.keys.mission)?;
    let rules = given.rules;
    if let Some(known) = known_missions(rules).find(|name| names::same_keyword(name, &typed.value))
    {
        return Some(known.to_owned());
    }
    let is_typo = known_missions(rules).any(|known| names::is_typo_for(&typed.value, known));
    if binder.is_turn_settled || (rules.edition != Edition::Original && !is_typo) {
        return binder.new_name(typed).map(|name| name.value);
    }
    binder.report(
        typed.span,
        names::unknown("mission", &typed.value, known_missions(rules)),
    );
    None
}

fn guest(binder: &mut Binder, table: &At<GuestKeys>) -> Option<Guest> {
    let (keys, guest) = (&table.value, table.with("guest"));
    let player = binder
        .need(&keys.player, guest, "player = \"who fielded it\"")
        .and_then(|name| binder.player(name));
    let name = binder
        .need(&keys.name, guest, "name = \"the unit's name\"")
        .and_then(|name| binder.new_name(name));
    let points = binder
        .need(&keys.points, guest, "points = 100, or whatever it costs")?
        .value;
    Some(Guest {
        span: table.span,
        player: player?,
        name: name?.value,
        points,
    })
}

fn step_dice(binder: &mut Binder, keys: &StepKeys) -> ChartDice {
    ChartDice {
        rolls: binder.each(&keys.rolls, Binder::d66),
        lost: None,
        choices: binder.choices(&keys.choices),
    }
}

fn use_rule(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let Given {
        keys, table, rules, ..
    } = given;
    let typed = binder.need(&keys.rule, table, "rule = \"S3\", or whichever was used")?;
    let rule = binder
        .check(
            typed.span,
            rules::lookup(rules.starts(), "starting-world rule", &typed.value),
        )
        .map(StartId::new)?;
    let start = &rules.starts()[rule];
    let unit = if start.takes_unit() {
        binder.unit_of(given)
    } else {
        None
    };
    // A settled turn may have been played in an edition with no facings.
    if start.takes_facing() && rules.edition.terms().has_armour && !binder.is_turn_settled {
        binder.need(
            &keys.facing,
            table,
            "facing = \"front\", \"side\" or \"rear\"",
        );
    }
    let given_keys = [
        ("unit", !start.takes_unit() && !keys.unit.is_absent()),
        ("facing", !start.takes_facing() && !keys.facing.is_absent()),
        ("rolls", !start.trait_roll && !keys.rolls.is_absent()),
        ("choices", !start.trait_roll && !keys.choices.is_absent()),
    ];
    for (key, _) in given_keys.into_iter().filter(|&(_, is_spare)| is_spare) {
        binder.report(
            typed.span,
            Problem::error(format!("{} takes no {key}", typed.value)).hint(format!("remove {key}")),
        );
    }
    Some(
        StellarStep::Use {
            rule: typed.with(rule),
            unit,
            facing: binder.value(&keys.facing),
            dice: step_dice(binder, keys),
        }
        .into(),
    )
}
