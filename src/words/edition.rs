//! What the paper and the importer say about editions.

use crate::problem::{Problem, Remedy};
use crate::rules::{Edition, Rules};

/// The line above a page of effects. `has_unit_charts` is whether the page is about those of army pools.
pub fn notice(rules: &Rules, has_unit_charts: bool) -> Option<&'static str> {
    match rules.edition {
        Edition::Tenth => Some("For 10th edition: our own conversion, not play-tested."),
        Edition::Eleventh => Some("For 11th edition: our own conversion, not play-tested."),
        Edition::Original => rules
            .rule_set
            .original_charts_notice()
            .filter(|_| has_unit_charts),
    }
}

/// The line above the fog of war's reference, which a pick-up game has with no other page.
pub fn fog_notice(rules: &Rules) -> &'static str {
    notice(rules, false).unwrap_or("For 7th and 8th edition.")
}

/// A warning for an army list that suits only other editions than the campaign's. `fitting` has the newest last.
pub fn other_edition(fitting: &[Edition], rules: &Rules) -> Option<Problem> {
    let newest = fitting
        .last()
        .filter(|_| !fitting.contains(&rules.edition))?;
    let of_list = match fitting {
        [Edition::Original] => "an edition before 10th".to_owned(),
        [only] => format!("{} edition", only.key()),
        _ => format!("{} edition or later", fitting[0].key()),
    };
    let of_campaign = match rules.edition {
        Edition::Original => "7th",
        converted => converted.key(),
    };
    let message = format!(
        "this list is for {of_list}, but the campaign prints its unit charts for {of_campaign}"
    );
    Some(Problem::warning(message).remedy(Remedy::SetEdition {
        edition: newest.key().to_owned(),
    }))
}
