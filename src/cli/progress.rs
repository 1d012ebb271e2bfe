//! A spinner for work that takes over a second, in a terminal only.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

pub fn during<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let is_busy_after =
                |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if is_busy_after(PATIENCE) {
                let style = ProgressStyle::with_template("{spinner} {msg}... {elapsed}")
                    .unwrap_or_else(|_| ProgressStyle::default_spinner());
                let spinner = ProgressBar::new_spinner()
                    .with_style(style)
                    .with_message(doing)
                    .with_elapsed(PATIENCE);
                spinner.tick();
                while is_busy_after(FRAME) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        let _working = working;
        work()
    })
}
