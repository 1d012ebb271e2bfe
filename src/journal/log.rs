//! The story so far.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::problem::Problem;
use crate::words::log;
use crate::words::text::Target;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LogFormat {
    /// For a terminal
    #[default]
    Text,
    /// For a club's chat or forum
    Markdown,
}

impl Position<'_> {
    /// The whole story, or that of each player, world or unit that has gone by `name`; and how many stories that is.
    pub fn log(&self, name: Option<&str>, format: LogFormat) -> Result<(String, usize), Problem> {
        let stories = match name {
            Some(name) => log::about(&self.outcome, name)?,
            None => vec![log::whole(&self.outcome)],
        };
        let target = match format {
            LogFormat::Text => Target::Line,
            LogFormat::Markdown => Target::Markdown,
        };
        Ok((log::render(&stories, target)?, stories.len()))
    }
}
