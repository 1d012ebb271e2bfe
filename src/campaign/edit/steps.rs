//! Adding steps at the end of a turn, as text where the layout allows, so that a long turn is not parsed again.

use super::sections::{end_of_keys, has_header, section, with_table_at};
use super::{Address, Edit, Key, Table, append_turn, apply, has_inline_turns, list, table, toml};
use crate::campaign::{Campaign, Turn};
use crate::problem::Problem;

/// The campaign's text with these steps added to the turn of this number, which may be the one after the last.
pub fn append_steps(
    campaign: &Campaign,
    number: usize,
    steps: Vec<Table>,
    keeps_open: bool,
) -> Result<String, Problem> {
    let Some(turn) = campaign.turn(number) else {
        return new_turn(campaign, steps);
    };
    let must_open = keeps_open && !turn.open.is_some_and(|open| open.value);
    if let Some(end) = end_of_steps(campaign, number, turn).filter(|_| !must_open) {
        return Ok(with_table_at(campaign, end, &with_headers(&steps)));
    }
    let address = Address::turn(number - 1);
    let open = must_open.then(|| Edit::Set(address.clone(), Key::Open, true.into()));
    let insert = |step| Edit::Insert(address.clone(), Key::Step, None, step);
    let edits: Vec<Edit> = open
        .into_iter()
        .chain(steps.into_iter().map(insert))
        .collect();
    apply(campaign, &edits)
}

fn new_turn(campaign: &Campaign, steps: Vec<Table>) -> Result<String, Problem> {
    if !has_inline_turns(campaign) {
        return append_turn(
            campaign,
            &format!("open = true\n\n{}", with_headers(&steps)),
        );
    }
    let turn = table([(Key::Open, true.into()), (Key::Step, list(steps))]);
    apply(
        campaign,
        &[Edit::Insert(Address::default(), Key::Turn, None, turn)],
    )
}

/// `None` unless the turn has steps, with headers.
fn end_of_steps(campaign: &Campaign, number: usize, turn: &Turn) -> Option<usize> {
    let last = turn
        .steps
        .last()
        .filter(|step| has_header(campaign, step.span))?;
    let section = section(campaign, (Key::Turn, number - 1))?;
    let result = turn
        .result
        .as_ref()
        .filter(|result| result.span > last.span);
    let end = result.map_or(section.end, |result| {
        campaign.place(result.span).line().start
    });
    Some(end_of_keys(campaign, last.span.start as usize..end))
}

fn with_headers(steps: &[Table]) -> String {
    let text = |step: &Table| {
        let line = |(key, value): &(String, _)| format!("{key} = {}\n", toml::value(value));
        format!(
            "[[turn.step]]\n{}",
            step.0.iter().map(line).collect::<String>()
        )
    };
    steps.iter().map(text).collect::<Vec<_>>().join("\n")
}
