//! Results to standard output, problems to standard error. A closed pipe is no error.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::OnceLock;

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term;
use warledger::Problem;
use warledger::text::{capitalised, counted};

use super::remedies;

/// A file that is damaged all through would otherwise bury its first problem, which is the one to mend.
const MOST_PROBLEMS: usize = 100;
/// Longer lines are not quoted: a list saved on one line would fill the screen.
const LONGEST_EXCERPT: usize = 400;

/// The first failure to print. The command goes on, since it may have work to save.
static FAILURE: OnceLock<io::Error> = OnceLock::new();

/// Prints `text` with one line end after it.
pub fn say(text: impl AsRef<str>) {
    let text = printable(text.as_ref().trim_end_matches('\n'));
    if let Err(error) = writeln!(io::stdout(), "{text}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        FAILURE.get_or_init(|| error);
    }
}

/// Why something that was said did not arrive, if it did not.
pub fn failure() -> Option<String> {
    let error = FAILURE.get()?;
    Some(format!("cannot write to standard output: {error}"))
}

/// An aside that is no part of the result.
pub fn notice(text: impl AsRef<str>) {
    let _ = writeln!(std::io::stderr(), "note: {}", printable(text.as_ref()));
}

pub fn complain(problems: &[Problem]) {
    let mut stderr = std::io::stderr().lock();
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let _ = write!(stderr, "{}", render(problem));
    }
    if problems.len() > MOST_PROBLEMS {
        let _ = writeln!(
            stderr,
            "and {}",
            counted(problems.len() - MOST_PROBLEMS, "more problem")
        );
    }
}

/// Why an answer was not taken, on one line, before the question is asked again.
pub fn object(problem: &Problem) {
    let hint = problem.hints.first().map(|hint| format!(": {hint}"));
    say(format!(
        "! {}{}.",
        capitalised(&problem.message),
        hint.unwrap_or_default()
    ));
}

/// A command to suggest, as in `warledger print "my war.toml"`.
pub fn command(name: &str, file: &Path) -> String {
    let file = file.display().to_string();
    if file.contains(' ') {
        format!("`warledger {name} \"{file}\"`")
    } else {
        format!("`warledger {name} {file}`")
    }
}

/// The problem with the line that it is about, ending in an empty line.
fn render(problem: &Problem) -> String {
    let diagnostic = if problem.is_error() {
        Diagnostic::error()
    } else {
        Diagnostic::warning()
    };
    let remedies = problem.remedies.iter().map(remedies::hint);
    let mut diagnostic = diagnostic
        .with_message(&problem.message)
        .with_notes(problem.hints.iter().cloned().chain(remedies).collect());
    let mut file = SimpleFile::new("", "");
    if let Some(place) = &problem.place {
        let source = place.source();
        let line = place.line();
        if line.len() > LONGEST_EXCERPT {
            let at = format!(
                "at {}:{}:{}",
                source.name,
                place.line_number(),
                place.column()
            );
            diagnostic.notes.insert(0, at);
        } else {
            let range = place.range();
            let on_line = range.start..range.end.min(line.end).max(range.start);
            file = SimpleFile::new(source.name.as_str(), source.text.as_str());
            diagnostic.labels.push(Label::primary((), on_line));
        }
    }
    let text = term::emit_into_string(&term::Config::default(), &file, &diagnostic)
        .unwrap_or_else(|_| format!("error: {}", problem.message));
    format!("{}\n\n", printable(text.trim_end()))
}

/// A control character from a user's file must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace('\r', "").replace(
        |c: char| c.is_control() && !matches!(c, '\n' | '\t'),
        "\u{fffd}",
    )
}
