//! The story so far.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::problem::{Problem, Remedy};
use crate::words::text::Target;
use crate::words::{log, story};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LogFormat {
    /// For a terminal
    #[default]
    Text,
    /// For a club's chat or forum
    #[cfg_attr(feature = "cli", value(alias = "md"))]
    Markdown,
}

impl LogFormat {
    fn target(self) -> Target {
        match self {
            Self::Text => Target::Line,
            Self::Markdown => Target::Markdown,
        }
    }
}

impl Position<'_> {
    /// What happened in one turn, or else in the latest, as a player would tell it.
    /// A brief telling fits one chat message: it has fewer than 2,000 characters.
    pub fn news(
        &self,
        turn: Option<usize>,
        is_brief: bool,
        format: LogFormat,
    ) -> Result<String, Problem> {
        let outcome = &self.outcome;
        let current = story::current(outcome);
        let news = match turn {
            None => current,
            Some(turn) if (1..=current.turn).contains(&turn) => story::news(outcome, turn),
            Some(turn) => {
                let label = outcome.state.rules.turn_label(turn);
                let problem = Problem::error(format!("nothing has happened in {label}"));
                return Err(match current.turn {
                    0 => problem.hint("play a night first"),
                    latest => problem.remedy(Remedy::ChooseTurn { latest }),
                });
            }
        };
        if is_brief {
            return log::turn::brief(outcome, &news, format.target());
        }
        log::render(&[log::turn::whole(outcome, &news)], format.target())
    }

    /// The whole story, or that of each player, world or unit that has gone by `name`.
    pub fn stories(&self, name: Option<&str>) -> Result<Vec<log::Story>, Problem> {
        match name {
            Some(name) => log::about(&self.outcome, name),
            None => Ok(vec![log::whole(&self.outcome)]),
        }
    }

    /// The same as text, and how many stories that is.
    pub fn log(&self, name: Option<&str>, format: LogFormat) -> Result<(String, usize), Problem> {
        let stories = self.stories(name)?;

        Ok((log::render(&stories, format.target())?, stories.len()))
    }
}
