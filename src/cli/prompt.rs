//! One question at a terminal: a list that narrows as you type, or a line of text.

use std::io::IsTerminal;

use inquire::ui::{RenderConfig, Styled};
use inquire::{InquireError, Select, Text};
use warledger::text;

use super::output::printable;

const CHOICES_SHOWN: usize = 12;
/// Shown in place of an empty list.
const NO_MATCH: &str = "nothing matches: delete some letters";
const TICKED: &str = "  [ticked]";
pub const LIST_HELP: &str = "type to narrow, Enter picks, Esc goes back";

/// Why a question has no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unanswered {
    /// Esc.
    Back,
    /// Ctrl-C, or the terminal is gone.
    Stop,
}

impl From<InquireError> for Unanswered {
    fn from(error: InquireError) -> Self {
        if matches!(error, InquireError::OperationCanceled) {
            Self::Back
        } else {
            Self::Stop
        }
    }
}

/// Whether somebody is there to see a question and answer it.
pub fn is_possible() -> bool {
    std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
}

/// The value of the label that was picked.
pub fn pick<T>(
    question: &str,
    choices: impl IntoIterator<Item = (impl Into<String>, T)>,
) -> Result<T, Unanswered> {
    let (labels, mut values): (Vec<String>, Vec<T>) = choices
        .into_iter()
        .map(|(label, value)| (label.into(), value))
        .unzip();
    Ok(values.swap_remove(choose(question, &labels, LIST_HELP)?))
}

/// The position of the label that was picked.
pub fn choose(question: &str, labels: &[String], help: &str) -> Result<usize, Unanswered> {
    choose_or_find(question, labels, labels.len(), help)
}

/// As `choose`, but the labels after the first `listed_count` are shown only to a search that none of those fits.
pub fn choose_or_find(
    question: &str,
    labels: &[String],
    listed_count: usize,
    help: &str,
) -> Result<usize, Unanswered> {
    let question = printable(question);
    let help = printable(help);
    let score = |typed: &str, _: &String, _: &str, position: usize| {
        let is_listed = |label: &String| closeness(typed, label).is_some();
        let is_hidden = position >= listed_count && labels[..listed_count].iter().any(is_listed);
        score(typed, labels, position).filter(|_| !is_hidden)
    };
    loop {
        let picked = Select::new(&question, rows(labels))
            .with_scorer(&score)
            .with_page_size(CHOICES_SHOWN)
            .with_help_message(&help)
            .with_render_config(look())
            .raw_prompt()?;
        if picked.index < labels.len() {
            return Ok(picked.index);
        }
    }
}

/// The positions of the labels that are ticked in the end.
///
/// Only Enter ticks a line. In the usual list of ticks Space does, which also comes in the middle of a name.
pub fn tick(
    question: &str,
    labels: &[String],
    mut ticked: Vec<usize>,
    help: &str,
) -> Result<Vec<usize>, Unanswered> {
    loop {
        let last_line = if ticked.is_empty() {
            "none"
        } else {
            "that is all"
        };
        let marked = labels.iter().enumerate().map(|(index, label)| {
            let mark = if ticked.contains(&index) { TICKED } else { "" };
            format!("{label}{mark}")
        });
        let rows: Vec<String> = std::iter::once(last_line.to_owned())
            .chain(marked)
            .collect();
        let Some(picked) = choose(question, &rows, help)?.checked_sub(1) else {
            return Ok(ticked);
        };
        match ticked.iter().position(|&index| index == picked) {
            Some(position) => drop(ticked.remove(position)),
            None => ticked.push(picked),
        }
    }
}

/// Without the spaces round it.
pub fn line(question: &str, help: &str) -> Result<String, Unanswered> {
    retype(question, "", help)
}

/// As `line`, with `old` typed in already.
pub fn retype(question: &str, old: &str, help: &str) -> Result<String, Unanswered> {
    let typed = Text::new(&printable(question))
        .with_initial_value(&printable(old))
        .with_help_message(&printable(help))
        .with_render_config(look())
        .prompt()?;
    Ok(typed.trim().to_owned())
}

fn look() -> RenderConfig<'static> {
    RenderConfig::default().with_canceled_prompt_indicator(Styled::new("(back)"))
}

fn rows(labels: &[String]) -> Vec<String> {
    labels
        .iter()
        .map(|label| printable(label))
        .chain([NO_MATCH.to_owned()])
        .collect()
}

fn score(typed: &str, labels: &[String], position: usize) -> Option<i64> {
    match labels.get(position) {
        Some(label) => closeness(typed, label).map(|closeness| (closeness << 32) - position as i64),
        None => labels
            .iter()
            .all(|label| closeness(typed, label).is_none())
            .then_some(0),
    }
}

/// How well `typed` picks `label`: all of it, its start, whole words, the starts of words, or any part.
fn closeness(typed: &str, label: &str) -> Option<i64> {
    let words = |text: &str| -> Vec<String> {
        let words = text
            .split(|c: char| !c.is_alphanumeric())
            .map(text::fold_accents);
        words.filter(|word| !word.is_empty()).collect()
    };
    let wanted = words(typed);
    let label_words = words(label);
    let typed = text::fold_accents(typed);
    let whole = text::fold_accents(label);
    if typed.is_empty() {
        return Some(0);
    }
    let has_each = |fits: fn(&str, &str) -> bool| {
        !wanted.is_empty()
            && wanted
                .iter()
                .all(|part| label_words.iter().any(|word| fits(word, part)))
    };
    // So that D1 comes before D10.
    let is_first_word = label_words.first() == Some(&typed) && typed.contains(char::is_numeric);
    let tests = [
        whole.contains(&typed) && typed.len() > 1,
        has_each(|word, part| word.starts_with(part)),
        has_each(|word, part| word == part) && typed.len() > 1,
        whole.starts_with(&typed),
        whole == typed || is_first_word,
    ];
    tests
        .iter()
        .rposition(|&holds| holds)
        .map(|rank| rank as i64)
}
