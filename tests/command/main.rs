//! Drives the real command. One binary, because each would link Typst again.

mod cases;
mod log;
mod next;
mod support;
