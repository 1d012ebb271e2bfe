//! The command in a real pseudo-terminal, read from the screen as a user would.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::support::{BINARY, Desk};

pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
/// Tall enough that nothing scrolls away, so each question is on a lower row than the last.
const SIZE: PtySize = PtySize { rows: 600, cols: 160, pixel_width: 0, pixel_height: 0 };
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    /// Every key pressed, Enter included.
    pub keystrokes: usize,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The first row that is below every question already answered.
    fresh: usize,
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
            vt100::Parser::new(SIZE.rows.try_into().unwrap(), SIZE.cols.try_into().unwrap(), 0),
        );
        Self { keystrokes: 0, child, keyboard, output, parser, fresh: 0, _master: pty.master }
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits for the next question, which must mention `words`, and gives it with its choices.
    #[track_caller]
    pub fn question(&mut self, words: &str) -> String {
        loop {
            let rows: Vec<String> = self.parser.screen().rows(0, SIZE.cols).skip(self.fresh).collect();
            let start = rows.iter().position(|row| row.starts_with("? "));
            let help = rows.iter().rposition(|row| row.starts_with('[') && row.trim_end().ends_with(']'));
            if let Some((start, help)) = start.zip(help).filter(|(start, help)| start < help) {
                assert!(rows[start].contains(words), "expected a question about {words:?}:\n{}", self.screen());
                self.fresh += start;
                return rows[start..help].join("\n");
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no question about {words:?} came:\n{}", self.screen()),
            }
        }
    }

    #[track_caller]
    pub fn press(&mut self, question: &str, keys: &str) {
        self.question(question);
        self.fresh += 1;
        self.keystrokes += keys.chars().count();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Each line is `words of the question | what is typed before Enter`.
    #[track_caller]
    pub fn answer(&mut self, script: &str) {
        for (question, typed) in script.lines().filter_map(|line| line.split_once('|')) {
            self.press(question.trim(), &format!("{}\r", typed.trim()));
        }
    }

    /// Waits for the command to end with this code, and gives the screen.
    #[track_caller]
    pub fn ends_with(&mut self, code: u32) -> String {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("the command did not end:\n{}", self.screen()),
            }
        }
        assert_eq!(self.child.wait().unwrap().exit_code(), code, "{}", self.screen());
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
