//! Runs users' templates in a child process, since Typst cannot be interrupted, and its loops have no limit.
//!
//! The child watches itself, so it stops even if its parent is gone.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::process::{Command, ExitStatus, Stdio};
use std::ptr::null_mut;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use warledger::{Problem, Problems, TEMPLATE_MEGABYTES, TEMPLATE_SECONDS};

use super::Done;

const CHILD_FLAG: &str = "--print-job";
const LOOK_EVERY: Duration = Duration::from_millis(10);
const OUT_OF_TIME: i32 = 75;
const OUT_OF_MEMORY: i32 = 76;

/// Hands `job` to a second copy of this program, which tells its own results and problems.
pub fn run_in_child(job: &impl Serialize) -> Done {
    let status = spawn_and_wait(job).map_err(|error| {
        Problem::error(format!(
            "cannot start the process that runs your templates: {error}"
        ))
        .hint("start warledger again")
    })?;
    let ending = match status.code() {
        Some(0) => return Ok(()),
        Some(1) => return Err(Problems::default()),
        Some(OUT_OF_TIME) => format!("were stopped at the limit of {TEMPLATE_SECONDS} seconds"),
        Some(OUT_OF_MEMORY) => {
            format!("were stopped at the limit of {TEMPLATE_MEGABYTES} MB of memory")
        }
        _ => format!("stopped the printing, most likely by taking too much memory ({status})"),
    };
    Err(Problem::error(format!("your templates {ending}"))
        .hint("look for a loop that runs away; --only prints one sheet at a time, to find which has it")
        .hint("mend the template, or delete your copy to get the built-in one back")
        .into())
}

fn spawn_and_wait(job: &impl Serialize) -> io::Result<ExitStatus> {
    let mut child = Command::new(std::env::current_exe()?)
        .arg(CHILD_FLAG)
        .stdin(Stdio::piped())
        .spawn()?;
    if let Some(input) = child.stdin.take() {
        serde_json::to_writer(input, job)?;
    }
    child.wait()
}

pub fn is_child() -> bool {
    std::env::args_os().nth(1).as_deref() == Some(OsStr::new(CHILD_FLAG))
}

/// The child's side of `run_in_child`.
pub fn job_from_parent<T: DeserializeOwned>() -> Result<T, Problem> {
    serde_json::from_reader(io::stdin()).map_err(|error| {
        Problem::error(format!("the job to print could not be read: {error}"))
            .hint("start warledger again")
    })
}

/// Ends this process if `work` passes a limit, so `work` must write no file.
pub fn within_limits<T>(work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if let Some(code) = limit_passed() {
                    if io::stderr().is_terminal() {
                        // Leaves the spinner's line.
                        eprintln!();
                    }
                    std::process::exit(code);
                }
            }
        });
        let _working = working;
        work()
    })
}

/// The time is the processor's, so a busy or sleeping computer stops no sound template.
fn limit_passed() -> Option<i32> {
    let (mut user_ms, mut system_ms, mut peak_bytes) = (0, 0, 0);
    // SAFETY: each pointer is to a live `usize`, or is null, which mimalloc skips.
    unsafe {
        mimalloc::sys::mi_process_info(
            null_mut(),
            &mut user_ms,
            &mut system_ms,
            null_mut(),
            &mut peak_bytes,
            null_mut(),
            null_mut(),
            null_mut(),
        );
    }
    if peak_bytes > TEMPLATE_MEGABYTES << 20 {
        Some(OUT_OF_MEMORY)
    } else if user_ms + system_ms > TEMPLATE_SECONDS * 1000 {
        Some(OUT_OF_TIME)
    } else {
        None
    }
}
