//! Whether a chart's row suits a unit.

use super::reason::Again;
use crate::army::Unit;
use crate::army::characteristics::Characteristics;
use crate::input::names;
use crate::rules::{Rolls, Row, Rules};

/// The first of the row's reasons to roll again that holds.
pub(super) fn unmet(row: &Row, unit: &Unit, rules: &Rules) -> Option<Again> {
    let conditions = &row.again_if;
    let has_tag = |tag: &&String| unit.profile.has_tag(tag);
    let is_injured = |number: &&u32| {
        unit.injuries
            .iter()
            .any(|held| held.roll.number() == **number)
    };
    let lacking = conditions.not_tagged.iter().find(|tag| !has_tag(tag));
    let tagged = conditions.tagged.iter().find(has_tag);
    let injury = conditions.injured.iter().find(is_injured);
    let is_untried = conditions.no_traits && unit.traits.is_empty();
    (lacking.cloned().map(Again::NotTagged))
        .or_else(|| tagged.cloned().map(Again::Tagged))
        .or(injury.copied().map(Again::Injured))
        .or(is_untried.then_some(Again::NoTraits))
        .or_else(|| unfit_armour(row, unit, rules))
}

/// The rolls that the unit's armour rules out, in an edition that prints no armour to judge them by.
pub fn unprinted_rerolls(unit: &Unit, rules: &Rules) -> Vec<Rolls> {
    let chart = unit
        .trait_chart(rules)
        .filter(|_| !rules.edition.terms().has_armour);
    let rows = chart
        .into_iter()
        .flat_map(|chart| &rules.charts[chart].rows);
    let unfit = rows.filter(|(_, row)| unfit_armour(row, unit, rules).is_some());
    unfit.map(|(&rolls, _)| rolls).collect()
}

fn unfit_armour(row: &Row, unit: &Unit, rules: &Rules) -> Option<Again> {
    let facings = || Characteristics::armour_of(unit, rules);
    let is_too_low =
        |most: &u32| facings().is_some_and(|all| all.iter().all(|armour| armour <= most));
    let is_too_high =
        |least: &u32| facings().is_some_and(|all| all.iter().all(|armour| armour >= least));
    let low = row.again_if.best_armour_at_most.filter(is_too_low);
    let high = row.again_if.all_armour_at_least.filter(is_too_high);
    low.map(Again::ArmourTooLow)
        .or(high.map(Again::ArmourTooHigh))
}

/// It goes by the unit's own stats, since what a trait does to them depends on the edition.
pub(super) fn is_excused(row: &Row, unit: &Unit) -> bool {
    let exceptions = &row.stands_if;
    let has_trait = |&number: &u32| unit.traits.iter().any(|held| held.roll.number() == number);
    let reaches = |(key, &least): (&String, &i32)| {
        let mut stats = unit.profile.stats.iter();
        stats.any(|(name, stat)| names::same_keyword(name, key) && stat.number >= least)
    };
    exceptions.traits.iter().any(has_trait) || exceptions.at_least.iter().any(reaches)
}

/// No die that is rolled for the table gives such a row.
pub fn is_useless(row: &Row, unit: &Unit) -> bool {
    row.useless_for.iter().any(|tag| unit.profile.has_tag(tag))
}
