//! What the paper and the importer say about editions.

use crate::problem::{Problem, Remedy};
use crate::rules::{Edition, Rules};

/// The line above a page of effects. `has_unit_charts` is whether the page is about those of army pools.
pub fn notice(rules: &Rules, has_unit_charts: bool) -> Option<&'static str> {
    match rules.edition {
        Edition::Tenth => Some("For 10th edition: our own conversion, not play-tested."),
        Edition::Original => rules
            .rule_set
            .original_charts_notice()
            .filter(|_| has_unit_charts),
    }
}

/// A warning for an army list that `fitting` would suit better than the campaign's edition.
pub fn other_edition(fitting: Edition, rules: &Rules) -> Option<Problem> {
    let message = match fitting {
        Edition::Tenth => {
            "this list is for 10th edition or later, but the campaign prints its unit charts for 7th"
        }
        Edition::Original => {
            "this list is for an edition before 10th, but the campaign prints its charts for 10th"
        }
    };
    let remedy = Remedy::SetEdition {
        edition: fitting.key().to_owned(),
    };
    (fitting != rules.edition).then(|| Problem::warning(message).remedy(remedy))
}
