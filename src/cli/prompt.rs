//! One question at a terminal: a list that narrows as you type, or a line of text.

use std::io::IsTerminal;

use inquire::ui::{RenderConfig, Styled};
use inquire::{InquireError, Select, Text};

use crate::input::names;
use crate::problem::printable;

const CHOICES_SHOWN: usize = 12;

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

/// The position of the label that was picked.
pub fn choose(question: &str, labels: &[String], help: &str) -> Result<usize, Unanswered> {
    let (question, labels) = (
        printable(question),
        labels.iter().map(|label| printable(label)).collect(),
    );
    let score = |typed: &str, _: &String, label: &str, position: usize| {
        closeness(typed, label).map(|closeness| (closeness << 32) - position as i64)
    };
    let select = Select::new(&question, labels)
        .with_scorer(&score)
        .with_page_size(CHOICES_SHOWN);
    Ok(select
        .with_help_message(help)
        .with_render_config(look())
        .raw_prompt()?
        .index)
}

/// Without the spaces round it.
pub fn line(question: &str, help: &str) -> Result<String, Unanswered> {
    Ok(Text::new(&printable(question))
        .with_help_message(help)
        .with_render_config(look())
        .prompt()?
        .trim()
        .to_owned())
}

fn look() -> RenderConfig<'static> {
    RenderConfig::default().with_canceled_prompt_indicator(Styled::new("(back)"))
}

/// How well `typed` picks `label`: its whole first word, its start, the start of a later word, or any part.
fn closeness(typed: &str, label: &str) -> Option<i64> {
    let (typed, whole) = (names::fold(typed), names::fold(label));
    let mut words = label.split(|c: char| !c.is_alphanumeric()).map(names::fold);
    // So that D1 comes before D10.
    let is_first_word = words.next().is_some_and(|first| first == typed)
        && typed.contains(|c: char| c.is_numeric());
    let later: Vec<String> = words
        .filter(|word| !word.is_empty() && word.starts_with(&typed))
        .collect();
    let tests = [
        whole.contains(&typed) && typed.len() > 1,
        !later.is_empty(),
        later.contains(&typed) && typed.len() > 1,
        whole.starts_with(&typed),
        whole == typed || is_first_word,
    ];
    if typed.is_empty() {
        Some(0)
    } else {
        tests
            .iter()
            .rposition(|&holds| holds)
            .map(|rank| rank as i64)
    }
}
