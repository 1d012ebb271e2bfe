//! Drives the real command. One binary, because each would link Typst again.

mod cases;
mod club;
mod dealing;
mod editing;
mod examples;
mod files;
mod flags;
mod import;
mod layout;
mod league;
mod limits;
mod log;
mod manual;
#[cfg(unix)]
mod menu;
mod messages;
mod modules;
mod new;
mod next;
mod outputs;
mod paper;
mod pdf;
mod record;
mod rules;
mod safety;
mod saved;
mod schema;
mod secrets;
mod settled;
mod support;
#[cfg(unix)]
mod terminal;
mod war;
