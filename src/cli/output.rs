//! Results to standard output, problems to standard error. A closed pipe is no error.

use std::io::Write;
use std::path::Path;

use crate::input::numbers::counted;
use crate::problem::{Problem, printable};

/// A file that is damaged all through would otherwise bury its first problem, which is the one to mend.
const MOST_PROBLEMS: usize = 100;

/// Prints `text` with one line end after it.
pub fn say(text: impl AsRef<str>) {
    let _ = writeln!(
        std::io::stdout(),
        "{}",
        printable(text.as_ref().trim_end_matches('\n'))
    );
}

/// An aside that is no part of the result.
pub fn notice(text: impl AsRef<str>) {
    let _ = writeln!(std::io::stderr(), "note: {}", printable(text.as_ref()));
}

pub fn complain(problems: &[Problem]) {
    let mut stderr = std::io::stderr().lock();
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let _ = write!(stderr, "{}", problem.render());
    }
    if problems.len() > MOST_PROBLEMS {
        let _ = writeln!(
            stderr,
            "and {}",
            counted(problems.len() - MOST_PROBLEMS, "more problem")
        );
    }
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
