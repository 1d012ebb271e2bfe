//! Steps: which keys each kind takes, and what they become.

use super::binder::Binder;
use super::given::Given;
use crate::campaign::file::{StepKeys, Verb};
use crate::campaign::{Action, Step};
use crate::input::field::At;
use crate::input::names;
use crate::input::reader::keys_of;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::Rules;
use crate::traits::Keys;

/// One kind of step.
pub struct StepForm {
    pub verb: Verb,
    /// Its keys, in groups that several kinds can share.
    pub keys: &'static [Keys],
    pub bind: fn(&mut Binder, Given<'_>) -> Option<Action>,
}

const EVERY_STEP: Keys = &["player", "do", "date", "note", "allow", "rolled"];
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

/// A rule set's own form of one of these comes before it.
const TIDYING: &[StepForm] = &[
    StepForm {
        verb: Verb::Replace,
        keys: &[&["unit", "with"]],
        bind: Binder::replace,
    },
    StepForm {
        verb: Verb::Upgrade,
        keys: &[&["unit", "wargear", "points"]],
        bind: Binder::upgrade,
    },
    StepForm {
        verb: Verb::Adjust,
        keys: &[
            &[
                "reason", "world", "owner", "levels", "garrison", "score", "army", "at", "add",
                "remove", "unit",
            ],
            UNIT,
        ],
        bind: Binder::adjust,
    },
];

impl Binder {
    /// `None` if it is not even known whose step it is.
    pub fn step(&mut self, table: &At<Box<StepKeys>>, node: &Node, rules: &Rules) -> Option<Step> {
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
        let form = verb.and_then(|verb| self.form_of(*verb, rules));
        form.inspect(|form| self.check_keys(form, node));
        let given = Given {
            keys,
            table: table.with("step"),
            player: player?,
            rules,
        };
        let action = form.and_then(|form| (form.bind)(self, given));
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

    fn form_of(&mut self, verb: At<Verb>, rules: &Rules) -> Option<&'static StepForm> {
        let forms = rules.rule_set.step_forms().iter().chain(TIDYING);
        let form = forms.clone().find(|form| form.verb == verb.value);
        if form.is_none() {
            let mut choices: Vec<String> = forms.map(|form| form.verb.to_string()).collect();
            choices.dedup();
            let problem = Problem::error(format!("the {} rules have no such step", rules.name));
            self.report(
                verb.span,
                problem.hint(format!("choose from {}", names::list(&choices, "or"))),
            );
        }
        form
    }

    /// Refuses the keys of other kinds of step. The reader has refused those of none.
    fn check_keys(&mut self, form: &StepForm, node: &Node) {
        for entry in node.entries() {
            let is_among =
                |keys: &Keys| names::find_keyword(&entry.key, keys.iter().copied()).is_some();
            let belongs = is_among(&EVERY_STEP) || form.keys.iter().any(is_among);
            if !belongs && is_among(&keys_of::<StepKeys>()) {
                let verb = form.verb;
                let problem =
                    Problem::error(format!("{} has no meaning in this {verb} step", entry.key));
                let keys = names::list(&form.keys.concat(), "and");
                self.report(
                    entry.place.span,
                    problem.hint(format!("{verb} takes {keys}")),
                );
            }
        }
    }
}
