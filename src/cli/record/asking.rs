//! Putting one of the library's questions to a terminal.

use warledger::{Answer, Choice, Input, Question, UnitLine, UnitReport};

use crate::cli::prompt::{self, Unanswered};

const ROLL: &str = "roll it for me";
const ELSE: &str = "something else happened";
/// Typed in place of text, it stands for `ELSE`.
const ELSE_KEY: &str = "?";
const STOP: &str = "stop";
const TICKS: [&str; 3] = ["earned", "halved", "destroyed"];

pub fn ask(question: &Question) -> Result<Answer, Unanswered> {
    match &question.input {
        Input::SeveralOf {
            choices,
            ordered: true,
            ..
        } => order(question, choices),
        Input::SeveralOf { choices, .. } => {
            let Some(ticked) = tick(question, choices.iter().map(label).collect())? else {
                return Ok(Answer::SomethingElse);
            };
            Ok(Answer::Several(
                ticked
                    .into_iter()
                    .map(|index| choices[index].name.clone())
                    .collect(),
            ))
        }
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

/// Enter alone rolls, or leaves the box empty, so it never passes for a result.
fn one<'c>(
    question: &Question,
    title: &str,
    choices: impl Iterator<Item = &'c Choice>,
) -> Result<Answer, Unanswered> {
    let mut rows = Vec::new();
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
    let picked = prompt::choose(
        title,
        &labels,
        &help(question, "type to narrow, Enter picks"),
    )?;
    answers.into_iter().nth(picked).ok_or(Unanswered::Stop)
}

/// A place at a time. The last needs no asking.
fn order(question: &Question, choices: &[Choice]) -> Result<Answer, Unanswered> {
    let mut later = question.clone();
    later.can_roll = false;
    later.skip = None;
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

/// `None` if something else happened.
fn tick(question: &Question, mut labels: Vec<String>) -> Result<Option<Vec<usize>>, Unanswered> {
    let other = labels.len();
    labels.extend(question.can_be_something_else.then(|| ELSE.to_owned()));
    let help = help(question, "type to narrow, Space ticks, Enter goes on");
    let ticked = prompt::tick(&title(question), &labels, &help)?;
    Ok((!ticked.contains(&other)).then_some(ticked))
}

fn table(question: &Question, units: &[UnitLine]) -> Result<Answer, Unanswered> {
    let rows = |unit: &UnitLine| {
        TICKS.map(|tick| format!("{} ({} {}): {tick}", unit.name, unit.player, unit.number))
    };
    let Some(ticked) = tick(question, units.iter().flat_map(rows).collect())? else {
        return Ok(Answer::SomethingElse);
    };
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
    let mut keys = question
        .skip
        .as_ref()
        .map_or("Enter goes on".to_owned(), |skip| {
            format!("Enter alone for {skip}")
        });
    if question.can_be_something_else {
        keys += &format!(", {ELSE_KEY} if {ELSE}");
    }
    let typed = prompt::line(&title(question), &help(question, &keys))?;
    Ok(if typed == ELSE_KEY && question.can_be_something_else {
        Answer::SomethingElse
    } else {
        Answer::Text(typed)
    })
}
