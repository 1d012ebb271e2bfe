//! Steps: which keys each kind takes, and what they become.

use super::Binder;
use crate::army::ArmyId;
use crate::campaign::file::{StepKeys, Verb};
use crate::campaign::{Action, AssaultKind, ChartDice, PlayerId, Step};
use crate::input::field::{At, Field};
use crate::input::names;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::{self, Rules, Shape};

const EVERY_STEP: &[&str] = &["player", "do", "date", "note", "allow", "rolled"];
const EVERY_ASSAULT: &[&str] = &[
    "army", "world", "points", "result", "forfeit", "resumed", "units", "fielded", "guests",
];
const UNIT: &[&str] = &[
    "rename",
    "dead",
    "kind",
    "points",
    "models",
    "wargear",
    "stats",
    "armour",
    "tags",
    "traits",
    "protected",
    "injuries",
    "choices",
    "out",
    "warlord_trait",
    "relic",
];

/// Keys, in groups that several verbs can share.
type Keys = &'static [&'static [&'static str]];

/// Each verb, its word, the rules that it is limited to, and its keys.
const VERBS: [(Verb, &str, Option<Shape>, Keys); 12] = [
    (Verb::Claim, "claim", None, &[&["world", "army"]]),
    (
        Verb::Attack,
        "attack",
        Some(Shape::Conquest),
        &[&["result", "forfeit", "capture", "units"]],
    ),
    (
        Verb::Move,
        "move",
        Some(Shape::Stellar),
        &[&["army", "path"]],
    ),
    (
        Verb::Jump,
        "jump",
        Some(Shape::Stellar),
        &[&["army", "to", "roll", "exit"]],
    ),
    (
        Verb::Invade,
        "invade",
        Some(Shape::Stellar),
        &[EVERY_ASSAULT, &["seize", "mission"]],
    ),
    (Verb::Raid, "raid", Some(Shape::Stellar), &[EVERY_ASSAULT]),
    (
        Verb::Assassinate,
        "assassinate",
        Some(Shape::Stellar),
        &[EVERY_ASSAULT, &["target"]],
    ),
    (
        Verb::Explore,
        "explore",
        Some(Shape::Stellar),
        &[&["unit", "roll", "rolls", "choices"]],
    ),
    (
        Verb::Use,
        "use",
        Some(Shape::Stellar),
        &[&["rule", "unit", "rolls", "choices", "facing"]],
    ),
    (
        Verb::Replace,
        "replace",
        None,
        &[&["unit", "with", "war_master"]],
    ),
    (
        Verb::Upgrade,
        "upgrade",
        None,
        &[&["unit", "wargear", "points"]],
    ),
    (
        Verb::Adjust,
        "adjust",
        None,
        &[
            &[
                "reason", "world", "owner", "garrison", "score", "army", "at", "add", "remove",
                "unit",
            ],
            UNIT,
        ],
    ),
];

fn words(groups: Keys) -> impl Iterator<Item = &'static str> + Clone {
    groups.iter().flat_map(|group| group.iter().copied())
}

/// A step being bound.
#[derive(Clone, Copy)]
pub(super) struct Given<'f> {
    pub keys: &'f StepKeys,
    pub table: At<&'static str>,
    pub player: PlayerId,
    pub rules: &'f Rules,
}

impl Binder {
    /// `None` if it is not even known whose step it is.
    pub(super) fn step(
        &mut self,
        table: &At<Box<StepKeys>>,
        node: &Node,
        rules: &Rules,
    ) -> Option<Step> {
        let keys = &*table.value;
        let (date, note) = (self.value(&keys.date), self.value(&keys.note));
        let typos = self.typos;
        let player = self
            .need(
                &keys.player,
                table.with("step"),
                "player = \"whose step it is\"",
            )
            .and_then(|name| self.player(name));
        let verb = self.need(
            &keys.r#do,
            table.with("step"),
            "do = \"claim\", or whatever was done",
        );
        let verb = verb.filter(|verb| self.check_keys(**verb, node, rules));
        let given = Given {
            keys,
            table: table.with("step"),
            player: player?,
            rules,
        };
        let action = verb.and_then(|verb| self.action(verb.value, given));
        Some(Step {
            span: table.span,
            player: given.player,
            date,
            note,
            allow: self.reason(&keys.allow),
            rolled: self.texts(&keys.rolled),
            action: action
                .filter(|_| self.typos == typos)
                .unwrap_or(Action::Broken),
        })
    }

    /// False if the verb is not one of these rules.
    fn check_keys(&mut self, verb: At<Verb>, node: &Node, rules: &Rules) -> bool {
        let usable = VERBS
            .iter()
            .filter(|(_, _, shape, _)| shape.is_none_or(|shape| shape == rules.shape));
        let Some((_, word, _, own)) = usable.clone().find(|(known, ..)| *known == verb.value)
        else {
            let choices: Vec<&str> = usable.map(|(_, word, ..)| *word).collect();
            let problem = Problem::error(format!("the {} rules have no such step", rules.name));
            self.report(
                verb.span,
                problem.hint(format!("choose from {}", names::list(&choices, "or"))),
            );
            return false;
        };
        for entry in node.entries() {
            let is_foreign =
                names::find_keyword(&entry.key, words(&[EVERY_STEP]).chain(words(own))).is_none();
            if is_foreign
                && names::find_keyword(&entry.key, VERBS.iter().flat_map(|(.., keys)| words(keys)))
                    .is_some()
            {
                let problem =
                    Problem::error(format!("{} has no meaning in this {word} step", entry.key));
                let keys: Vec<&str> = words(own).collect();
                self.report(
                    entry.place.span,
                    problem.hint(format!("{word} takes {}", names::list(&keys, "and"))),
                );
            }
        }
        true
    }

    fn action(&mut self, verb: Verb, given: Given<'_>) -> Option<Action> {
        let Given {
            keys, table, rules, ..
        } = given;
        match verb {
            Verb::Claim => {
                self.only_in(Shape::Stellar, "army", &keys.army);
                let world = self
                    .need(&keys.world, table, "world = \"its name or hex\"")
                    .and_then(|world| self.space(world));
                let army = if rules.is_conquest() {
                    0
                } else {
                    self.acting_army(given)?
                };
                Some(Action::Claim {
                    world: world?,
                    army,
                })
            }
            Verb::Attack => {
                let capture = self
                    .get(&keys.capture)
                    .and_then(|capture| self.space_or_none(capture));
                Some(Action::Attack {
                    fight: self.fight(given),
                    capture,
                })
            }
            Verb::Move => {
                let listed = self.need(&keys.path, table, "path = [\"each space entered\"]");
                if let Some(path) = listed.filter(|path| path.value.is_empty()) {
                    self.report(
                        path.span,
                        Problem::error("this path is empty")
                            .hint("list each space entered, or delete the step"),
                    );
                }
                let (path, army) = (self.each(&keys.path, Self::space), self.acting_army(given));
                Some(Action::Move {
                    army: army?,
                    path: path?.value,
                })
            }
            Verb::Jump => {
                let to = self
                    .need(&keys.to, table, "to = \"the rift that was chosen\"")
                    .and_then(|to| self.space(to));
                let (roll, exit) = (self.roll_in(&keys.roll, 2), self.space_in(&keys.exit));
                Some(Action::Jump {
                    army: self.acting_army(given)?,
                    to: to?,
                    roll,
                    exit,
                })
            }
            Verb::Invade => self.assault(AssaultKind::Invade, given),
            Verb::Raid => self.assault(AssaultKind::Raid, given),
            Verb::Assassinate => self.assault(AssaultKind::Assassinate, given),
            Verb::Explore => {
                let (roll, dice) = (self.roll_in(&keys.roll, 1), self.step_dice(keys));
                Some(Action::Explore {
                    unit: self.unit_of(given)?,
                    roll,
                    dice,
                })
            }
            Verb::Use => self.use_rule(given),
            Verb::Replace => self.replace(given),
            Verb::Upgrade => {
                self.need(&keys.wargear, table, "wargear = \"what was bought\"");
                let points = self.need(&keys.points, table, "points = 10, or whatever it added");
                let wargear = self.texts(&keys.wargear).join(", ");
                Some(Action::Upgrade {
                    unit: self.unit_of(given)?,
                    wargear,
                    points: points?.value,
                })
            }
            Verb::Adjust => self.adjust(given),
        }
    }

    pub(super) fn unit_of(&mut self, given: Given<'_>) -> Option<At<String>> {
        self.need(&given.keys.unit, given.table, "unit = \"its name\"")
            .cloned()
    }

    pub(super) fn acting_army(&mut self, given: Given<'_>) -> Option<ArmyId> {
        let player = &self.campaign.players[given.player];
        let armies: Vec<String> = player
            .armies
            .iter()
            .map(|army| format!("\"{}\"", army.name))
            .collect();
        match (&given.keys.army, armies.len()) {
            (Field::Absent, 1) => Some(0),
            (Field::Absent, 0) => {
                let problem = Problem::error(format!("{} has no army", player.name));
                self.report(
                    given.table.span,
                    problem.hint("add a [[player.army]] with a name under the player"),
                );
                None
            }
            (army, _) => {
                let typed = self.need(
                    army,
                    given.table,
                    &format!("army = {}", names::list(&armies, "or")),
                )?;
                self.army(given.player, typed)
            }
        }
    }

    fn step_dice(&mut self, keys: &StepKeys) -> ChartDice {
        ChartDice {
            rolls: self.each(&keys.rolls, Self::d66),
            lost: None,
            choices: self.choices(&keys.choices),
        }
    }

    fn use_rule(&mut self, given: Given<'_>) -> Option<Action> {
        let Given {
            keys, table, rules, ..
        } = given;
        let typed = self.need(&keys.rule, table, "rule = \"S3\", or whichever was used")?;
        let rule = self.check(
            typed.span,
            rules::lookup(&rules.starts, "starting-world rule", &typed.value),
        )?;
        let start = &rules.starts[rule];
        let unit = if start.takes_unit() {
            self.unit_of(given)
        } else {
            None
        };
        if start.takes_facing() {
            self.need(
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
            self.report(
                typed.span,
                Problem::error(format!("{} takes no {key}", typed.value))
                    .hint(format!("remove {key}")),
            );
        }
        Some(Action::Use {
            rule: typed.with(rule),
            unit,
            facing: self.value(&keys.facing),
            dice: self.step_dice(keys),
        })
    }
}
