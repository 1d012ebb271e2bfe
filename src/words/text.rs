//! Filling a text template. Every value is escaped for its target, so no template can forget to.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A terminal, or a TOML comment: a value stays on its line.
    Line,
    Markdown,
}

/// The filter `quoted` makes a TOML string.
pub fn render(template: &str, target: Target, data: &impl Serialize) -> Result<String, Problem> {
    render_over("", template, target, data)
}

/// `template` may fill the blocks of `base`, which it extends by that name.
pub fn render_over(
    base: &str,
    template: &str,
    target: Target,
    data: &impl Serialize,
) -> Result<String, Problem> {
    let fill = || {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_syntax(
            SyntaxConfig::builder()
                .trim_blocks(true)
                .keep_trailing_newline(true)
                .build()?,
        );
        environment.add_filter("quoted", |text: &str| {
            serde_json::Value::from(text).to_string()
        });
        environment.set_formatter(move |output, _, value| {
            let line = one_line(&value.to_string());
            Ok(output.write_str(&if target == Target::Markdown {
                markdown(&line)
            } else {
                line
            })?)
        });
        environment.add_template("base", base)?;
        environment.render_str(template, Serde(data))
    };
    fill().map_err(|error| {
        Problem::error(format!("a built-in template failed: {error}")).hint("please report this")
    })
}

fn one_line(text: &str) -> String {
    text.replace("\r\n", " ").replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    )
}

/// `@` is escaped too, since a chat would take it for a mention.
fn markdown(line: &str) -> String {
    let line = line.trim_start();
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut escaped = String::new();
    for (at, c) in line.char_indices() {
        let starts_list =
            at == line.len() - after_number.len() && if at == 0 { "-+" } else { ".)" }.contains(c);
        if starts_list || "\\`*_[]<>#|~&@$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
