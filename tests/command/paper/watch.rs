//! `--watch` and `--open`, which outlast a single print.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{KIT, split};
use crate::support::FILE;
use crate::war::conquest;

/// Only so that a hang ends as a failure.
const PATIENCE: Duration = Duration::from_secs(120);

struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let ((reader, writer), (sender, lines)) = (std::io::pipe().unwrap(), mpsc::channel());
        let child = command
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    #[track_caller]
    fn wait_for(&self, words: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        lines.find(|line| line.contains(words)).expect(words)
    }

    #[track_caller]
    fn prints(&self, words: &str) {
        self.wait_for(words);
        assert_eq!(
            self.wait_for("Watching"),
            "Watching for changes. Ctrl-C stops."
        );
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn watch_prints_after_each_save_and_survives_a_mistake() {
    let war = conquest().and("[print]; templates = 'own'");
    let desk = war.desk();
    desk.write("own/ledger.typ", "First draft");
    let watch = Running::start(desk.command(&split(&format!(
        "print {FILE} --only map,ledger --watch -o {KIT}"
    ))));
    watch.prints("Wrote");

    desk.write(FILE, war.swap("Rook", "Raven").0);
    watch.prints("Wrote");
    assert!(desk.pdf(KIT).has("Raven"));

    desk.write(FILE, war.swap("home = 'Gaunt'", "home = 'Nowhere'").0);
    watch.prints("Nowhere");
    assert!(desk.pdf(KIT).has("Raven"));

    // Many editors save by renaming a new file over the old.
    desk.write("saved.tmp", war.swap("Rook", "Jackdaw").0);
    std::fs::rename(desk.path("saved.tmp"), desk.path(FILE)).unwrap();
    watch.prints("Wrote");
    assert!(desk.pdf(KIT).has("Jackdaw"));

    desk.write("own/ledger.typ", "Second draft");
    watch.prints("Wrote");
    assert!(desk.pdf(KIT).has("Second draft"));
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_kit_to_the_desktop() {
    use std::os::unix::fs::PermissionsExt;

    let desk = conquest().desk();
    let open = |line: &str| {
        let mut command = desk.command(&split(&format!("{line} --open -o {KIT}")));
        let output = command.env("PATH", desk.path("bin")).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let print = format!("print {FILE} --only map");
    assert!(open(&print).starts_with("warning: found no program to open kit.pdf"));

    // The opener is detached, so it reports through a named pipe.
    desk.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened\n");
    std::fs::set_permissions(
        desk.path("bin/xdg-open"),
        std::fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(desk.path("opened"))
            .status()
            .unwrap()
            .success()
    );
    for line in [&print, "blips --only reference"] {
        let mut listen = Command::new("cat");
        listen.arg(desk.path("opened"));
        let listener = Running::start(listen);
        assert_eq!(open(line), "");
        assert_eq!(listener.wait_for(".pdf"), KIT);
    }
}
