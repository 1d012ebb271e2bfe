//! A recording that is answered from a script.

use std::sync::Arc;

use warledger::{Answer, Dice, Input, Journal, NoFolder, Question, Recording, Source, UnitReport};

use crate::war::War;

pub struct Night {
    pub recording: Recording,
    /// The warnings that came with the questions, and what followed from the answers.
    pub said: String,
}

#[track_caller]
pub fn open(text: &str) -> Journal {
    Journal::open(Source::new("war.toml", text), Arc::new(NoFolder)).unwrap()
}

impl Night {
    pub fn of(war: &War) -> Self {
        Self {
            recording: open(&war.0).record(Dice::seeded(1)).unwrap(),
            said: String::new(),
        }
    }

    pub fn correcting(war: &War, turn: usize) -> Self {
        Self {
            recording: open(&war.0).correct(turn, Dice::seeded(1)).unwrap(),
            said: String::new(),
        }
    }

    pub fn question(&self) -> &Question {
        self.recording.question().unwrap()
    }

    pub fn choices(&self) -> Vec<&str> {
        self.question()
            .input
            .choices()
            .iter()
            .map(|choice| choice.name.as_str())
            .collect()
    }

    /// Each line is `words of the question | answer`. An empty answer leaves the box empty, or takes the first choice.
    /// Every draft on the way must pass `check`.
    #[track_caller]
    pub fn answer(mut self, script: &str) -> Self {
        for (words, typed) in script.lines().filter_map(|line| line.split_once('|')) {
            let question = self.question().clone();
            let asked = format!("{}: {}", question.heading, question.prompt);
            assert!(
                asked.contains(words.trim()),
                "expected {words:?}, but got {asked:?} after:\n{}",
                self.said
            );
            self.said += &question.warnings.join("\n");
            let sentences = self
                .recording
                .answer(answer_to(&question, typed.trim()))
                .unwrap();
            self.said += &format!("\n{asked} {typed}\n{}", sentences.join("\n"));
            open(self.recording.draft().text()).check().unwrap();
        }
        self
    }

    /// The box whose heading and prompt have these words, on any form.
    #[track_caller]
    pub fn find(&self, words: &str) -> &Question {
        let mut questions = self
            .recording
            .forms()
            .iter()
            .flat_map(|form| &form.questions);
        questions
            .find(|question| format!("{}: {}", question.heading, question.prompt).contains(words))
            .unwrap_or_else(|| panic!("no box {words:?} in {:#?}", self.boxes()))
    }

    /// Every box, with its answer in words.
    pub fn boxes(&self) -> Vec<String> {
        let questions = self
            .recording
            .forms()
            .iter()
            .flat_map(|form| &form.questions);
        let told = |question: &Question| {
            let words = question
                .answered
                .as_ref()
                .map_or("", |answered| &answered.words);
            format!("{}: {} | {words}", question.heading, question.prompt)
        };
        questions.map(told).collect()
    }

    /// As `answer`, but each line goes straight to its box, as on the page.
    #[track_caller]
    pub fn fill(mut self, script: &str) -> Self {
        for (words, typed) in script.lines().filter_map(|line| line.split_once('|')) {
            let question = self.find(words.trim()).clone();
            self.said += &question.warnings.join("\n");
            let answer = answer_to(&question, typed.trim());
            self.recording.fill(&question.key, answer).unwrap();
            open(self.recording.draft().text()).check().unwrap();
        }
        self
    }

    /// As the page takes it up after a reload: from the saved text and the stored progress.
    pub fn reloaded(self) -> Self {
        let stored = serde_json::to_string(&self.recording.progress()).unwrap();
        Self::resumed(&self.saved(), &stored)
    }

    pub fn resumed(war: &War, progress: &str) -> Self {
        let progress = serde_json::from_str(progress).unwrap();
        Self {
            recording: open(&war.0).resume(&progress, Dice::seeded(2)).unwrap(),
            said: String::new(),
        }
    }

    /// The campaign as it is saved after each answer.
    pub fn saved(&self) -> War {
        War(self.recording.draft().text().to_owned())
    }

    /// The campaign as it is saved in the end.
    #[track_caller]
    pub fn finish(self) -> War {
        War(self.recording.finish().unwrap().text().to_owned())
    }

    /// Closes the turn, and checks the standing.
    #[track_caller]
    pub fn gives(self, wanted: &str) -> War {
        let war = self.answer("Is that all? | yes").finish();
        crate::war::shows(&war.desk(), &format!("resolve_due = false; {wanted}"));
        war
    }
}

#[track_caller]
fn answer_to(question: &Question, typed: &str) -> Answer {
    let items = || {
        typed
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
    };
    match &question.input {
        _ if typed == "else" => Answer::SomethingElse,
        _ if typed == "roll" => Answer::Roll,
        _ if typed.is_empty() && question.skip.is_some() => Answer::Skip,
        Input::SeveralOf { .. } => Answer::Several(items().map(str::to_owned).collect()),
        Input::Units { units, .. } => {
            let report = |item: &str| {
                let line = units
                    .iter()
                    .find(|line| item.starts_with(&line.name))
                    .unwrap();
                let mut report = UnitReport::new(&line.player, &line.name);
                [report.earned, report.halved, report.destroyed] =
                    ["earned", "halved", "destroyed"].map(|tick| item.contains(tick));
                report
            };
            Answer::Units(items().map(report).collect())
        }
        Input::Number { .. } | Input::Date | Input::Text { .. } => Answer::Text(typed.to_owned()),
        input => {
            let choices = input.choices().iter().chain(&question.others);
            let mut names = choices.map(|choice| &choice.name);
            let name = names.find(|name| typed.split_whitespace().all(|word| name.contains(word)));
            Answer::One(
                name.unwrap_or_else(|| panic!("no {typed} in {question:#?}"))
                    .clone(),
            )
        }
    }
}
