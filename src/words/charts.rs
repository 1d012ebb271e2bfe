//! What a chart's data says, in words.

use crate::army::aftermath::Again;
use crate::input::names;
use crate::rules::{Rolls, Row, Rules, find};

/// Why a result is rolled again, to follow "because".
pub fn again(why: &Again) -> String {
    match why {
        Again::AlreadyHas => "it has that already".to_owned(),
        Again::Skipped => "it cannot come up in this further roll".to_owned(),
        Again::Repeat => "it repeats the roll before".to_owned(),
        Again::Tagged(tag) => format!("it is tagged {tag}"),
        Again::NotTagged(tag) => format!("it is not tagged {tag}"),
        Again::Injured(number) => format!("it has injury {number}"),
        Again::NoTraits => "it has no trait yet".to_owned(),
        Again::ArmourTooLow(most) => format!("its best armour is {most} or less"),
        Again::ArmourTooHigh(least) => format!("all its armour is {least} or more"),
    }
}

/// What to know about a row when rolling it, such as "Stacks." or "Roll again if it has injury 52."
///
/// `has_armour` is whether any unit has armour values, which an edition without them can only point to.
pub fn note(row: &Row, rules: &Rules, has_armour: bool) -> String {
    let conditions = &row.again_if;
    let mut armour: Vec<String> = (conditions
        .best_armour_at_most
        .map(Again::ArmourTooLow)
        .into_iter())
    .chain(conditions.all_armour_at_least.map(Again::ArmourTooHigh))
    .map(|why| again(&why))
    .collect();
    if !rules.edition.terms().has_armour && !armour.is_empty() {
        armour = Vec::from_iter(has_armour.then(|| "its pool sheet says so".to_owned()));
    }
    let tags = conditions.tagged.iter().chain(&row.useless_for);
    let reasons: Vec<String> = (conditions.not_tagged.iter().cloned().map(Again::NotTagged))
        .chain(tags.cloned().map(Again::Tagged))
        .chain(conditions.injured.iter().copied().map(Again::Injured))
        .chain(conditions.no_traits.then_some(Again::NoTraits))
        .map(|why| again(&why))
        .chain(armour)
        .collect();
    let skipped = row.more.as_ref().map(|more| {
        let repeat = (more.rolls > 1).then(|| "a repeat".to_owned());
        more.skip
            .iter()
            .map(Rolls::to_string)
            .chain(repeat)
            .collect::<Vec<_>>()
    });
    let notes = [
        row.stacks.then(|| "Stacks.".to_owned()),
        row.protected.then(|| "Protected.".to_owned()),
        (!reasons.is_empty()).then(|| {
            format!(
                "Roll again if {}{}.",
                names::list(&reasons, "or"),
                exceptions(row, rules)
            )
        }),
        skipped
            .filter(|skipped| !skipped.is_empty())
            .map(|skipped| format!("There, roll again for {}.", names::list(&skipped, "or"))),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// As in ", unless it has trait 44".
fn exceptions(row: &Row, rules: &Rules) -> String {
    let stat = |(key, least): (&String, &i32)| {
        let name = find(&rules.stats, key).map_or(key, |index| &rules.stats[index].name);
        format!("{least}+ {name}")
    };
    let traits = row
        .stands_if
        .traits
        .iter()
        .map(|roll| format!("trait {roll}"));
    let all: Vec<String> = row
        .stands_if
        .at_least
        .iter()
        .map(stat)
        .chain(traits)
        .collect();
    if all.is_empty() {
        return String::new();
    }
    format!(", unless it has {}", names::list(&all, "or"))
}
