//! Steps: which keys each kind takes, and what they become.

use super::binder::Binder;
use super::given::Given;
use crate::campaign::file::{StepKeys, Verb};
use crate::campaign::{Action, AssaultKind, Step};
use crate::input::field::At;
use crate::input::names;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::{RuleSet, Rules, Shape};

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

impl Binder {
    /// `None` if it is not even known whose step it is.
    pub(super) fn step(
        &mut self,
        table: &At<Box<StepKeys>>,
        node: &Node,
        rules: &Rules,
    ) -> Option<Step> {
        let keys = &*table.value;
        let date = self.value(&keys.date);
        let note = self.value(&keys.note);
        let errors = self.errors;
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
                .filter(|_| self.errors == errors)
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
            Verb::Claim => match rules.set {
                RuleSet::Conquest(_) => self.claim(given),
                RuleSet::Stellar(_) => self.claim_with_army(given),
            },
            Verb::Attack => Some(self.attack(given)),
            Verb::Move => self.march(given),
            Verb::Jump => self.jump(given),
            Verb::Invade => self.assault(AssaultKind::Invade, given),
            Verb::Raid => self.assault(AssaultKind::Raid, given),
            Verb::Assassinate => self.assault(AssaultKind::Assassinate, given),
            Verb::Explore => self.explore(given),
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
}
