//! What a chart's data says, in words.

use crate::army::aftermath::Again;
use crate::input::names;
use crate::rules::{Rolls, Row};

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
pub fn note(row: &Row) -> String {
    let conditions = &row.again_if;
    let reasons: Vec<String> = (conditions.not_tagged.iter().cloned().map(Again::NotTagged))
        .chain(conditions.tagged.iter().cloned().map(Again::Tagged))
        .chain(conditions.injured.iter().copied().map(Again::Injured))
        .chain(conditions.no_traits.then_some(Again::NoTraits))
        .chain(conditions.best_armour_at_most.map(Again::ArmourTooLow))
        .chain(conditions.all_armour_at_least.map(Again::ArmourTooHigh))
        .map(|why| again(&why))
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
        (!reasons.is_empty()).then(|| format!("Roll again if {}.", names::list(&reasons, "or"))),
        skipped
            .filter(|skipped| !skipped.is_empty())
            .map(|skipped| format!("There, roll again for {}.", names::list(&skipped, "or"))),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
