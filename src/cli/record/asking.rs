//! Putting one of the library's questions to a terminal.

use warledger::{Answer, Answered, Choice, Input, Question, UnitLine, UnitReport};

use crate::cli::prompt::{self, Unanswered};

const ROLL: &str = "roll it for me";
const ELSE: &str = "something else happened";
/// Typed in place of text, it stands for `ELSE`.
const ELSE_KEY: &str = "?";
/// After a choice that is only found by searching for it.
const REFUSED: &str = "not allowed; Enter says why";
const STOP: &str = "stop";
const TICKS: [&str; 3] = ["earned", "halved", "destroyed"];

pub fn ask(question: &Question) -> Result<Answer, Unanswered> {
    match &question.input {
        Input::SeveralOf {
            choices,
            ordered: true,
            ..
        } => order(question, choices),
        Input::SeveralOf { choices, .. } => several(question, choices),
        Input::Units { units, .. } => table(question, units),
        Input::OneOf { .. } | Input::Space { .. } | Input::Die { .. } => {
            one(question, &title(question), question.input.choices().iter())
        }
        _ => text(question),
    }
}

fn title(question: &Question) -> String {
    let mark = if question.prompt.ends_with('?') {
        ""
    } else {
        ":"
    };
    format!("{}{mark}", question.prompt)
}

fn help(question: &Question, keys: &str) -> String {
    let gap = if question.help.is_empty() { "" } else { "; " };
    format!("{}{gap}{keys}, Esc goes back, Ctrl-C stops", question.help)
}

fn label(choice: &Choice) -> String {
    let comma = if choice.detail.is_empty() { "" } else { ", " };
    format!("{}{comma}{}", choice.name, choice.detail)
}

/// What the box has in it, if it is being changed.
fn present(question: &Question) -> Option<&Answer> {
    question.answered.as_ref().map(|answered| &answered.answer)
}

/// Enter alone keeps what is there, rolls, or leaves the box empty, so it never passes for a result.
fn one<'c>(
    question: &Question,
    title: &str,
    choices: impl Iterator<Item = &'c Choice>,
) -> Result<Answer, Unanswered> {
    let mut rows = Vec::new();
    let keep = |answered: &Answered| {
        (
            format!("as it is: {}", answered.words),
            answered.answer.clone(),
        )
    };
    rows.extend(question.answered.as_ref().map(keep));
    rows.extend(question.can_roll.then(|| (ROLL.to_owned(), Answer::Roll)));
    rows.extend(question.skip.clone().map(|skip| (skip, Answer::Skip)));
    rows.extend(choices.map(|choice| (label(choice), Answer::One(choice.name.clone()))));
    rows.extend(
        question
            .can_be_something_else
            .then(|| (ELSE.to_owned(), Answer::SomethingElse)),
    );
    let (mut labels, answers): (Vec<String>, Vec<Answer>) = rows.into_iter().unzip();
    labels.push(STOP.to_owned());
    let listed_count = labels.len();
    labels.extend(
        question
            .others
            .iter()
            .map(|other| format!("{}: {REFUSED}", other.name)),
    );
    let help = help(question, "type to narrow, Enter picks");
    let picked = prompt::choose_or_find(title, &labels, listed_count, &help)?;
    match picked.checked_sub(listed_count) {
        Some(other) => Ok(Answer::One(question.others[other].name.clone())),
        None => answers.into_iter().nth(picked).ok_or(Unanswered::Stop),
    }
}

/// A place at a time. The last needs no asking.
fn order(question: &Question, choices: &[Choice]) -> Result<Answer, Unanswered> {
    let mut later = question.clone();
    later.can_roll = false;
    later.skip = None;
    later.answered = None;
    let mut placed: Vec<String> = Vec::new();
    loop {
        let left = choices
            .iter()
            .filter(|choice| !placed.contains(&choice.name));
        if placed.len() + 1 >= choices.len() {
            let last: Vec<String> = left.map(|choice| choice.name.clone()).collect();
            return Ok(Answer::Several([placed, last].concat()));
        }
        let title = format!("{}, place {}:", question.prompt, placed.len() + 1);
        match one(
            if placed.is_empty() { question } else { &later },
            &title,
            left,
        ) {
            Ok(Answer::One(name)) => placed.push(name),
            Err(Unanswered::Back) if placed.pop().is_some() => {}
            other => return other,
        }
    }
}

fn tick(
    question: &Question,
    labels: &[String],
    ticked: Vec<usize>,
) -> Result<Vec<usize>, Unanswered> {
    let help = help(question, "type to narrow, Enter ticks, Enter alone goes on");
    prompt::tick(&title(question), labels, ticked, &help)
}

fn several(question: &Question, choices: &[Choice]) -> Result<Answer, Unanswered> {
    let is_ticked = |&index: &usize| matches!(present(question), Some(Answer::Several(names)) if names.contains(&choices[index].name));
    let labels: Vec<String> = choices.iter().map(label).collect();
    let ticked = tick(
        question,
        &labels,
        (0..choices.len()).filter(is_ticked).collect(),
    )?;
    let names = ticked.into_iter().map(|index| choices[index].name.clone());
    Ok(Answer::Several(names.collect()))
}

/// A line for each tick of each unit.
fn table(question: &Question, units: &[UnitLine]) -> Result<Answer, Unanswered> {
    let rows = |unit: &UnitLine| {
        TICKS.map(|tick| format!("{} ({} {}): {tick}", unit.name, unit.player, unit.number))
    };
    let reports = match present(question) {
        Some(Answer::Units(reports)) => &reports[..],
        _ => &[],
    };
    let ticks = |unit: &UnitLine| {
        let report = reports
            .iter()
            .find(|report| (&report.player, &report.name) == (&unit.player, &unit.name));
        report.map_or([false; 3], |report| {
            [report.earned, report.halved, report.destroyed]
        })
    };
    let ticked = units
        .iter()
        .flat_map(ticks)
        .enumerate()
        .filter_map(|(row, is_ticked)| is_ticked.then_some(row));
    let labels: Vec<String> = units.iter().flat_map(rows).collect();
    let ticked = tick(question, &labels, ticked.collect())?;
    let report = |(index, unit): (usize, &UnitLine)| {
        let mut report = UnitReport::new(&unit.player, &unit.name);
        [report.earned, report.halved, report.destroyed] =
            [0, 1, 2].map(|tick| ticked.contains(&(index * TICKS.len() + tick)));
        report
    };
    Ok(Answer::Units(
        units.iter().enumerate().map(report).collect(),
    ))
}

fn text(question: &Question) -> Result<Answer, Unanswered> {
    let old = match present(question) {
        Some(Answer::Text(old)) => old,
        _ => "",
    };
    let mut keys = match &question.skip {
        Some(skip) if old.is_empty() => format!("Enter alone for {skip}"),
        _ => "Enter goes on".to_owned(),
    };
    if question.can_be_something_else {
        keys += &format!(", {ELSE_KEY} if {ELSE}");
    }
    let typed = prompt::retype(&title(question), old, &help(question, &keys))?;
    Ok(if typed == ELSE_KEY && question.can_be_something_else {
        Answer::SomethingElse
    } else {
        Answer::Text(typed)
    })
}
