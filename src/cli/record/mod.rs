//! `warledger record`: the library asks, and this shows each question and saves each answer.

mod asking;
mod autosave;

use std::path::{Path, PathBuf};

use warledger::{Form, Problem, Problems, Question, Recording};

use self::autosave::Autosave;
use super::opened::Opened;
use super::prompt::{self, Unanswered};
use super::{Done, chance, output, print};

/// Enter a game night by answering questions, in the order of the paper
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger record war.toml\n  warledger record war.toml --turn 2"
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// Correct this settled turn instead. You see what follows before it is stored
    #[arg(long, value_name = "N")]
    pub turn: Option<usize>,
    /// Say what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub fn run(args: &Args) -> Done {
    let opened = Opened::open(&args.file)?;
    if !prompt::is_possible() {
        return Err(no_terminal(&args.file).into());
    }
    let journal = &opened.journal;
    let dice = chance::dice(args.seed);
    let mut recording = match args.turn.filter(|&turn| !journal.is_in_hand(turn)) {
        Some(turn) => journal.correct(turn, dice)?,
        None if args.dry_run => journal.record(dice)?,
        None => return enter_night(&opened, journal.record(dice)?),
    };
    output::say(format!("{}.", recording.title()));
    interview(&mut recording, |_| Ok(()))?;
    opened.conclude(&recording.finish()?, args.dry_run)
}

fn no_terminal(file: &Path) -> Problem {
    let next = output::command("next", file);
    let resolve = output::command("resolve", file);
    Problem::error("record asks questions, and there is no terminal to ask them in").hint(format!(
        "run it in a terminal; or run {next}, fill the turn in with an editor, and run {resolve}"
    ))
}

fn enter_night(opened: &Opened, mut recording: Recording) -> Done {
    let file = &opened.file.path;
    output::say(format!(
        "{}. Each answer is saved as you go.",
        recording.title()
    ));
    let mut autosave = Autosave::new(opened);
    interview(&mut recording, |recording| {
        autosave.keep(&recording.draft())
    })?;
    let is_closed = recording.is_closed();
    let change = recording
        .finish()
        .map_err(|problems| unresolved(problems, autosave.path()))?;
    autosave.keep(&change)?;
    output::complain(change.warnings());
    output::say(format!("\n{}", change.summary()));
    if !autosave.finish()? {
        output::say(format!(
            "\nNothing was entered, so {} is unchanged.",
            file.display()
        ));
    } else if is_closed {
        output::say(format!("\nSaved {}.", file.display()));
        offer_kit(file)?;
    } else {
        output::say(format!(
            "\nSaved {}. {} goes on from here.",
            file.display(),
            output::command("record", file)
        ));
    }
    Ok(())
}

/// Asks until no question is left, or the organiser stops. `keep` is called whenever the answers may have changed.
fn interview(recording: &mut Recording, mut keep: impl FnMut(&Recording) -> Done) -> Done {
    let mut shown_titles = Vec::new();
    while let Some(question) = recording.question() {
        let titles = titles(recording.form(), question);
        let is_new = |&title: &&String| {
            !shown_titles.contains(title)
                || (titles.last() == Some(title) && shown_titles.last() != Some(title))
        };
        for title in titles.iter().filter(is_new) {
            output::say(format!("\n{title}"));
        }
        shown_titles = titles;
        for warning in &question.warnings {
            output::say(format!("! {warning}"));
        }
        match asking::ask(question).map(|answer| recording.answer(answer)) {
            Ok(Ok(sentences)) => sentences
                .iter()
                .for_each(|sentence| output::say(format!("  {sentence}"))),
            Ok(Err(Problems(problems))) => problems.iter().for_each(output::object),
            Err(Unanswered::Back) if recording.back() => {}
            Err(_) => break,
        }
        keep(recording)?;
    }
    Ok(())
}

/// Those of the question's form, and of its section there.
fn titles(form: Option<&Form>, question: &Question) -> Vec<String> {
    let Some(form) = form else {
        return vec![question.heading.clone()];
    };
    let comma = if form.detail.is_empty() { "" } else { ", " };
    let mut titles = vec![format!("{}{comma}{}", form.heading, form.detail)];
    titles.extend((question.heading != form.heading).then(|| question.heading.clone()));
    titles
}

fn unresolved(mut problems: Problems, saved: &Path) -> Problems {
    let problem = Problem::error(format!(
        "the night is saved in {}, but has no result yet",
        saved.display()
    ));
    let resolve = output::command("resolve", saved);
    problems
        .0
        .push(problem.hint(format!("mend what is shown above, and run {resolve}")));
    problems
}

fn offer_kit(file: &Path) -> Done {
    let answers = [
        ("yes, and open it", Some(true)),
        ("just write the PDF", Some(false)),
        ("no", None),
    ];
    match prompt::pick("Print the next kit?", answers) {
        Ok(Some(open)) => print::run(&print::Args {
            file: file.into(),
            open,
            ..Default::default()
        }),
        _ => Ok(()),
    }
}
