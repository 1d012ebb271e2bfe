//! Drives the real command. One binary, because each would link Typst again.

mod cases;
mod examples;
mod import;
mod log;
#[cfg(unix)]
mod menu;
mod new;
mod next;
#[cfg(unix)]
mod record;
mod rules;
mod schema;
mod support;
#[cfg(unix)]
mod terminal;
mod war;
