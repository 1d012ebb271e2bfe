//! An organiser who answers at random.

use warledger::{
    Answer, CreateOptions, Dice, Input, Journal, Question, Recording, Size, UnitReport,
};

use super::night::open;
use crate::support::files_in;

const ANSWERS: usize = 70;

pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("WARLEDGER_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

/// One that the question lists.
pub fn any_answer(question: &Question, dice: &mut Dice) -> Answer {
    let mut names: Vec<String> = question
        .input
        .choices()
        .iter()
        .map(|choice| choice.name.clone())
        .collect();
    dice.shuffle(&mut names);
    match &question.input {
        _ if question.can_roll && dice.below(2) == 0 => Answer::Roll,
        Input::OneOf { .. } | Input::Space { .. }
            if question.skip.is_some() && (names.is_empty() || dice.below(5) == 0) =>
        {
            Answer::Skip
        }
        Input::SeveralOf { ordered, .. } => Answer::Several(
            names
                .into_iter()
                .filter(|_| *ordered || dice.below(5) == 0)
                .collect(),
        ),
        Input::Units { units, .. } => {
            let report = |line: &warledger::UnitLine| {
                let mut report = UnitReport::new(&line.player, &line.name);
                [report.earned, report.halved, report.destroyed] =
                    [(); 3].map(|()| dice.below(15) == 0);
                report
            };
            Answer::Units(units.iter().map(report).collect())
        }
        Input::Number { .. } => Answer::Number([1, 1000, 1500][dice.below(3)]),
        Input::Date => Answer::Text("2026-03-06".to_owned()),
        Input::Text { .. } => Answer::Text(format!("Words \"{}\"", dice.below(1000))),
        _ => names.pop().map_or(Answer::Skip, Answer::One),
    }
}

/// Also goes back, changes earlier answers, and says that something else happened.
fn blunder_on(recording: &mut Recording, dice: &mut Dice) {
    for _ in 0..ANSWERS {
        let Some(question) = recording.question().cloned() else {
            return;
        };
        let before = recording.draft();
        match dice.below(30) {
            0 => drop(recording.back()),
            4..10 => {
                let forms = recording.forms().iter();
                let boxes: Vec<Question> = forms.flat_map(|form| form.questions.clone()).collect();
                let any_box = dice.pick(&boxes[..boxes.len() - 1]).unwrap();
                drop(recording.fill(&any_box.key, any_answer(any_box, dice)));
            }
            2 | 3 if question.can_be_something_else => {
                drop(recording.answer(Answer::SomethingElse).unwrap())
            }
            _ if recording.answer(any_answer(&question, dice)).is_err() => {
                assert_eq!(recording.draft().text(), before.text())
            }
            _ => {}
        }
        let draft = recording.draft();
        if draft.text() != before.text()
            && let Err(problems) = open(draft.text()).check()
        {
            panic!("{problems}after {:#?}", question);
        }
    }
}

#[test]
fn whatever_is_answered_the_file_passes_check_after_every_answer() {
    for path in files_in("campaigns", "toml") {
        let mut journal = open(&std::fs::read_to_string(&path).unwrap());
        for seed in seeds(3) {
            let Ok(mut recording) = journal.record(Dice::seeded(seed)) else {
                break;
            };
            blunder_on(&mut recording, &mut Dice::seeded(seed));
            journal = open(recording.finish().unwrap().text());
            journal.check().unwrap();
        }
    }
}

#[test]
fn whatever_is_corrected_the_file_passes_check() {
    for path in files_in("campaigns", "toml") {
        let journal = open(&std::fs::read_to_string(&path).unwrap());
        for seed in seeds(3) {
            let mut recording = journal.correct(1, Dice::seeded(seed)).unwrap();
            blunder_on(&mut recording, &mut Dice::seeded(seed));
            open(recording.finish().unwrap().text()).check().unwrap();
        }
    }
}

/// Every claim and capture on offer is taken with no call for a reason.
fn try_each_choice(recording: &mut Recording, question: &Question) {
    for choice in question
        .input
        .choices()
        .iter()
        .filter(|_| question.prompt.contains("claim") || question.prompt.contains("capture"))
    {
        recording.answer(Answer::One(choice.name.clone())).unwrap();
        assert!(
            recording
                .question()
                .is_none_or(|next| next.warnings.is_empty()),
            "{choice:?} was refused"
        );
        assert!(recording.back());
    }
}

/// Gives how many were absent.
fn check_pairs(journal: &Journal, turn: usize) -> usize {
    let status: serde_json::Value =
        serde_json::from_str(&journal.position(None).unwrap().status_json()).unwrap();
    let file: serde_json::Value = toml::from_str(journal.text()).unwrap();
    let games = status["games"].as_array().unwrap().iter();
    let busy: Vec<&serde_json::Value> = games
        .flat_map(|game| [&game["attacker"], &game["defender"]])
        .collect();
    let orders = file["turn"][turn]["orders"].as_array().unwrap();
    let games_of = |orders: &serde_json::Value| {
        busy.iter()
            .filter(|&&name| *name == orders["player"])
            .count()
    };
    let (absent, present): (Vec<_>, Vec<_>) =
        orders.iter().partition(|orders| orders["absent"] == true);
    assert!(
        present.iter().all(|orders| games_of(orders) <= 1),
        "{status:#}"
    );
    assert!(
        absent.iter().all(|orders| games_of(orders) == 0),
        "{status:#}"
    );
    let idle: Vec<_> = present
        .iter()
        .filter(|orders| games_of(orders) == 0)
        .collect();
    assert!(
        idle.len() <= 1 || idle.iter().all(|orders| orders["pass"] == true),
        "{status:#}"
    );
    absent.len()
}

#[test]
fn c15_with_one_game_each_nobody_has_two_and_every_listed_choice_is_accepted() {
    const NIGHTS: usize = 3;
    let mut absences = 0;
    for seed in seeds(4) {
        let mut dice = Dice::seeded(seed);
        let names: Vec<String> = (0..3 + seed % 5)
            .map(|number| format!("Player {number}"))
            .collect();
        let options = CreateOptions {
            name: "Club".into(),
            rules: "conquest".into(),
            players: names,
            choices: [("games".into(), "one-each".into())].into(),
            nights: Some(NIGHTS as u32),
            size: Some(Size::Small),
            ..CreateOptions::default()
        };
        let mut journal = Journal::create("club.toml", &options, &mut dice)
            .unwrap()
            .journal()
            .clone();
        for turn in 0..NIGHTS {
            let mut recording = journal.record(Dice::seeded(seed)).unwrap();
            while let Some(question) = recording.question().cloned() {
                if question.prompt == "Storm: first world" {
                    absences += check_pairs(recording.draft().journal(), turn);
                }
                if turn > 0 {
                    try_each_choice(&mut recording, &question);
                }
                let answer = match any_answer(&question, &mut dice) {
                    _ if question.prompt == "End the campaign?" => {
                        Answer::One("yes: end it".to_owned())
                    }
                    _ if question.prompt.ends_with('?') => {
                        Answer::One(question.input.choices()[0].name.clone())
                    }
                    Answer::Skip if question.prompt == "Result" => Answer::One("I won".to_owned()),
                    _ if question.prompt == "Replace or upgrade" => Answer::Skip,
                    answer => answer,
                };
                recording.answer(answer).unwrap();
            }
            journal = recording.finish().unwrap().journal().clone();
        }
        assert_eq!(
            journal.check().unwrap().turn_label(),
            None,
            "{}",
            journal.text()
        );
        assert!(!journal.text().contains("allow ="), "{}", journal.text());
    }
    assert!(absences > 0);
}
