//! TOML syntax errors, in terms of the typo that caused them.

use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::date::Date;
use super::numbers;
use crate::problem::{Problem, Problems, Source};

/// One typo can upset the parser for many lines. So after the first error, only typos that we recognise are told.
pub fn explain(source: &Arc<Source>, errors: &[toml::de::Error]) -> Problems {
    const MOST: usize = 20;
    if let Some(at) = source
        .text
        .find('\r')
        .filter(|_| !source.text.contains('\n'))
    {
        let problem =
            Problem::error("this file has the line ends of an old Mac, which TOML does not allow");
        return problem
            .hint("save it with Unix (LF) or Windows (CRLF) line ends")
            .at(source.place(0..at))
            .into();
    }
    let mut errors: Vec<_> = errors
        .iter()
        .map(|error| (error.span().unwrap_or(0..0), error.message()))
        .collect();
    errors.sort_by_key(|(span, _)| span.start);
    let (mut problems, mut told_up_to) = (Vec::new(), 0);
    let unpaired = unpaired(&source.text).map(|(at, problem)| (source.place(at..at + 1), problem));
    for (span, message) in errors {
        if problems.len() == MOST || (!problems.is_empty() && span.start <= told_up_to) {
            continue;
        }
        let place = source.place(span);
        told_up_to = place.line().end;
        let typo = typo(&source.text[place.line()], message);
        // Whatever follows an unpaired mark is misread.
        let cause = unpaired.as_ref().filter(|(at, _)| {
            at.line().end < told_up_to || (typo.is_none() && problems.is_empty())
        });
        if let Some((at, problem)) = cause {
            if problems.is_empty() {
                problems.push(problem.clone().at(at.clone()));
            }
            break;
        }
        if let Some(problem) = typo.or_else(|| problems.is_empty().then(|| general(message))) {
            problems.push(problem.at(place));
        }
    }
    Problems(problems)
}

/// Texts and comments whole, and otherwise each quote and bracket.
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    let marks = r#""""(?s:\\.|.)*?"{3,5}|'''(?s:.)*?'{3,5}|"""|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|["\[\]{}]"#;
    Regex::new(marks).expect("the pattern is fixed")
});

/// The first quote or bracket that lacks its partner. The parser finds that out only lines later.
fn unpaired(text: &str) -> Option<(usize, Problem)> {
    let unclosed = |(at, opener, closer): (usize, &str, &str)| {
        let problem = Problem::error(format!("this {opener} is never closed"));
        (at, problem.hint(format!("add the {closer} that ends it")))
    };
    let mut open = Vec::new();
    for mark in MARKS.find_iter(text) {
        let at = mark.start();
        match mark.as_str() {
            "\"" | "\"\"\"" => {
                let problem = Problem::error("a quote is missing from this line");
                return Some((at, problem.hint("a text needs quotes at both ends")));
            }
            "[" => open.push((at, "[", "]")),
            "{" => open.push((at, "{", "}")),
            closer @ ("]" | "}") if open.iter().any(|opened| opened.2 == closer) => {
                if let Some(inner) = open.pop().filter(|opened| opened.2 != closer) {
                    return Some(unclosed(inner));
                }
            }
            closer @ ("]" | "}") => {
                let opener = if closer == "]" { "[" } else { "{" };
                let problem = Problem::error(format!("this {closer} closes nothing"));
                return Some((at, problem.hint(format!("add its {opener}, or remove it"))));
            }
            _ => {}
        }
    }
    open.pop().map(unclosed)
}

fn general(message: &str) -> Problem {
    let hint = if message.contains("duplicate") {
        "give it once; a new step needs its own [[turn.step]] line, and a new turn its own [[turn]] line"
    } else {
        "look here and on the line above for a missing comma, quote, = or bracket"
    };
    Problem::error(format!("this is not valid TOML: {message}")).hint(hint)
}

fn typo(line: &str, message: &str) -> Option<Problem> {
    if line.trim_start().starts_with("```") {
        return Some(
            Problem::error("these backticks come from a chat or a web page, and are not TOML")
                .hint("delete this line"),
        );
    }
    let heading = line.split('#').next().unwrap_or(line).trim();
    if message.contains("duplicate") && heading.starts_with('[') && !heading.starts_with("[[") {
        let problem = Problem::error(format!("{heading} has been started already, further up"));
        return Some(problem.hint(match heading {
            "[turn]" | "[turn.step]" | "[player]" | "[player.army]" => {
                format!("write [{heading}], in double brackets")
            }
            _ => {
                "move the lines under this heading up to the first, and delete this one".to_owned()
            }
        }));
    }
    let (key, value) = line
        .split_once('=')
        .map(|(key, value)| (key.trim(), value.trim()))?;
    let value = value.split(" #").next().unwrap_or(value).trim_end();
    let bare: String = line.split('"').step_by(2).collect();
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    if bare.contains(['“', '”', '„', '‘', '’']) {
        Some(
            Problem::error("these quotes are curly, and TOML needs straight quotes").hint(
                "retype them as \", and turn off \"smart quotes\" or use a plain text editor",
            ),
        )
    } else if bare.contains(['\u{a0}', '\u{202f}']) {
        Some(Problem::error("this line has a no-break space").hint("retype its spaces"))
    } else if message.contains("escape") {
        Some(
            Problem::error("a backslash has a special meaning between double quotes")
                .hint("put this text in single quotes, as in 'a\\b'"),
        )
    } else if key.eq_ignore_ascii_case("date") && is_number(value) {
        Some(match Date::try_from(value.to_owned()) {
            Ok(date) => Problem::error("TOML cannot read a date in this form")
                .hint(format!("write {key} = {date}")),
            Err(words) => problem_from(&words),
        })
    } else if message.contains("duplicate")
        || value.contains(['"', '[', '{', '='])
        || value.starts_with('\'')
    {
        None
    } else if is_number(value) && value.contains([',', ' ']) {
        let hint = match numbers::parse(value) {
            Ok(number) => format!("write {key} = {number}"),
            Err(_) => format!(
                "write it in digits alone; a list goes in square brackets: {key} = [{value}]"
            ),
        };
        Some(Problem::error("a number cannot have a comma or a space in it").hint(hint))
    } else if ["true", "false"]
        .iter()
        .any(|word| value.eq_ignore_ascii_case(word))
    {
        Some(
            Problem::error("true and false are written in small letters")
                .hint(format!("write {key} = {}", value.to_lowercase())),
        )
    } else if value.starts_with(char::is_alphabetic) {
        Some(
            Problem::error("text needs quotes around it")
                .hint(format!("write {key} = \"{value}\"")),
        )
    } else {
        value.is_empty().then(|| {
            Problem::error(format!("{key} has no value")).hint("give it one, or delete the line")
        })
    }
}

/// serde's errors are one string, so ours hold the message and then a hint on each further line.
pub fn problem_from(words: &str) -> Problem {
    let mut lines = words.lines();
    let problem = Problem::error(lines.next().unwrap_or_default());
    lines.fold(problem, Problem::hint)
}
