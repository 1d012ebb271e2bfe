//! The command in a real pseudo-terminal, read from the screen as a user would.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::support::{BINARY, Desk};

pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
/// Tall enough that nothing scrolls away, so each question is on a lower row than the last.
const SIZE: PtySize = PtySize {
    rows: 1000,
    cols: 160,
    pixel_width: 0,
    pixel_height: 0,
};
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The first row that is below every question already answered.
    fresh: u16,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn start(desk: &Desk, args: &[&str]) -> Self {
        let pty = portable_pty::native_pty_system().openpty(SIZE).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(args);
        command.cwd(desk.path(""));
        // With no program to find, a finished kit cannot open a viewer on the tester's screen.
        command.env("PATH", "");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (keyboard, parser) = (
            pty.master.take_writer().unwrap(),
            vt100::Parser::new(
                SIZE.rows.try_into().unwrap(),
                SIZE.cols.try_into().unwrap(),
                0,
            ),
        );
        Self {
            child,
            keyboard,
            output,
            parser,
            fresh: 0,
            _master: pty.master,
        }
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// False once the command has ended.
    #[track_caller]
    fn read_more(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => self.parser.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("the command neither asked nor ended:\n{}", self.screen())
            }
        }
        true
    }

    /// Waits for the next question, and gives it with its choices. `None` if the command ends instead.
    #[track_caller]
    pub fn next_question(&mut self) -> Option<String> {
        loop {
            // A question is drawn whole once the cursor is back on its line.
            let screen = self.parser.screen();
            let row = screen.cursor_position().0;
            if !screen.hide_cursor() && row >= self.fresh {
                let below = screen.contents_between(row, 0, (row + 20).min(SIZE.rows - 1), 0);
                if below.starts_with("? ") {
                    self.fresh = row;
                    return Some(below.trim_end().to_owned());
                }
            }
            if !self.read_more() {
                return None;
            }
        }
    }

    /// As `next_question`, and its first line must mention `words`.
    #[track_caller]
    pub fn question(&mut self, words: &str) -> String {
        let question = self.next_question().unwrap_or_default();
        let is_expected = question
            .lines()
            .next()
            .is_some_and(|line| line.contains(words));
        assert!(
            is_expected,
            "expected a question about {words:?}:\n{}",
            self.screen()
        );
        question
    }

    #[track_caller]
    pub fn press(&mut self, question: &str, keys: &str) {
        self.question(question);
        self.fresh += 1;

        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Each line is `words of the question | what is typed before Enter`. A `+` is the space that ticks a row.
    #[track_caller]
    pub fn answer(&mut self, script: &str) {
        for (question, typed) in script.lines().filter_map(|line| line.split_once('|')) {
            self.press(
                question.trim(),
                &format!("{}\r", typed.trim().replace('+', " ")),
            );
        }
    }

    /// Presses Enter alone until a question mentions `words`.
    #[track_caller]
    pub fn skip_to(&mut self, words: &str) {
        while !self
            .question("")
            .lines()
            .next()
            .is_some_and(|line| line.contains(words))
        {
            self.press("", "\r");
        }
    }

    /// Waits for the command to end with this code, and gives the screen.
    #[track_caller]
    pub fn ends_with(&mut self, code: u32) -> String {
        while self.read_more() {}
        assert_eq!(
            self.child.wait().unwrap().exit_code(),
            code,
            "{}",
            self.screen()
        );
        self.screen()
    }
}

/// Sends the hang-up that closing a window does.
impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
