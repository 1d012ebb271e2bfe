//! Nothing is ever lost: history, undo, and writes that go wrong.

use std::fs;
use std::process::Stdio;

use crate::support::{Desk, FILE};
use crate::war::{War, conquest, shows};

const HISTORY: &str = "campaign.toml.history";

fn unresolved() -> War {
    conquest().orders("Ann Bo Cy")
}

fn kept(desk: &Desk) -> Vec<String> {
    let paths = fs::read_dir(desk.path(HISTORY))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|own| own == "toml"))
        .collect();
    paths.sort();
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn undo_goes_back_one_write_at_a_time_and_keeps_hand_edits() {
    let first = unresolved();
    let desk = first.desk();
    assert!(desk.refused(&["undo", FILE]).contains("nothing to undo"));
    desk.ok(&["resolve", FILE]);
    let second = War(desk.read(FILE)).orders("Ann Bo Cy");
    desk.write(FILE, &second.0);
    desk.ok(&["resolve", FILE]);
    desk.ok(&["resolve", FILE]);
    assert_eq!(kept(&desk), [first.0.as_str(), second.0.as_str()]);

    let edited = desk.read(FILE) + "not even TOML";
    desk.write(FILE, &edited);
    assert!(
        desk.ok(&["undo", FILE])
            .out
            .contains("Undid resolve phase 2")
    );
    assert_eq!(desk.read(FILE), second.0);
    assert!(
        desk.ok(&["undo", FILE])
            .out
            .contains("Undid resolve phase 1")
    );
    assert_eq!(desk.read(FILE), first.0);
    assert_eq!(kept(&desk), [edited, second.0]);
    assert!(desk.refused(&["undo", FILE]).contains("nothing to undo"));
}

#[test]
fn undo_brings_back_a_deleted_campaign() {
    let desk = unresolved().desk();
    desk.ok(&["resolve", FILE]);
    fs::remove_file(desk.path(FILE)).unwrap();
    assert!(!desk.ok(&["undo", FILE]).out.contains("is kept"));
    assert_eq!(desk.read(FILE), unresolved().0);
}

#[test]
fn nothing_is_written_if_the_previous_version_cannot_be_kept() {
    let desk = unresolved().desk();
    desk.write(HISTORY, "in the way");
    assert!(
        desk.refused(&["resolve", FILE])
            .contains("earlier versions cannot be kept")
    );
}

#[test]
fn a_read_only_campaign_is_left_alone() {
    let desk = unresolved().desk();
    let mut permissions = fs::metadata(desk.path(FILE)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(FILE), permissions).unwrap();
    assert!(desk.refused(&["resolve", FILE]).contains("read-only"));
}

#[test]
fn a_file_that_changed_after_it_was_read_is_not_overwritten() {
    let desk = unresolved().desk();
    // Holding the lock stops the command between its read and its write.
    desk.write(&format!("{HISTORY}/.lock"), "");
    let lock = fs::File::open(desk.path(HISTORY).join(".lock")).unwrap();
    lock.lock().unwrap();
    let mut child = desk
        .command(&["resolve", FILE])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while fs::read_dir(desk.path("")).unwrap().count() < 3 {
        assert!(
            child.try_wait().unwrap().is_none(),
            "it ended without staging its write"
        );
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let edited = unresolved().and("# typed meanwhile").0;
    desk.write(FILE, &edited);
    lock.unlock().unwrap();
    let ran = child.wait_with_output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("changed after it was read"));
    assert_eq!((desk.read(FILE), kept(&desk)), (edited, vec![]));
}

#[test]
fn of_several_commands_at_once_only_one_writes() {
    let desk = unresolved().desk();
    let start = |_| {
        desk.command(&["resolve", FILE])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let children: Vec<_> = (0..6).map(start).collect();
    let ran: Vec<_> = children
        .into_iter()
        .map(|child| child.wait_with_output().unwrap())
        .collect();
    assert_eq!(
        ran.iter()
            .filter(|ran| String::from_utf8_lossy(&ran.stdout).contains("Saved"))
            .count(),
        1
    );
    assert_eq!(kept(&desk), [unresolved().0]);
    shows(&desk, "turn = 2; resolve_due = false");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Output};

    use super::*;
    use crate::support::BINARY;

    /// Runs a command that can write no file beyond one block. Unless `prelude` ignores the signal, that kills it.
    fn on_a_full_disk(desk: &Desk, prelude: &str, command: &str) -> Output {
        let script = format!("{prelude} ulimit -c 0; ulimit -f 1; exec \"$0\" {command} {FILE}");
        Command::new("sh")
            .args(["-c", &script, BINARY])
            .current_dir(desk.path(""))
            .output()
            .unwrap()
    }

    fn long() -> War {
        unresolved().and(&"# a line of the chronicle\n".repeat(100))
    }

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_no_litter() {
        let desk = long().desk();
        let ran = on_a_full_disk(&desk, "trap '' XFSZ;", "resolve");
        assert_eq!(ran.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&ran.stderr).contains("nothing was changed"));
        assert_eq!(desk.read(FILE), long().0);
        assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
    }

    #[test]
    fn a_command_killed_as_it_writes_leaves_the_old_file_and_stops_no_later_one() {
        let desk = long().desk();
        for command in ["resolve", "undo"] {
            let before = desk.read(FILE);
            assert_eq!(on_a_full_disk(&desk, "", command).status.code(), None);
            assert_eq!(desk.read(FILE), before);
            desk.ok(&[command, FILE]);
        }
        assert_eq!(desk.read(FILE), long().0);
    }

    #[test]
    fn permissions_and_links_survive() {
        let desk = Desk::new();
        desk.write("real/war.toml", unresolved().0);
        fs::set_permissions(
            desk.path("real/war.toml"),
            fs::Permissions::from_mode(0o640),
        )
        .unwrap();
        symlink("real/war.toml", desk.path(FILE)).unwrap();
        let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
        desk.ok(&["resolve", FILE]);
        assert!(desk.read("real/war.toml").contains("[turn.result]"));
        assert_eq!(
            mode("real/war.toml.history/0001-before-resolve-phase-1.toml"),
            0o640
        );
        desk.ok(&["undo", FILE]);
        assert!(desk.path(FILE).is_symlink());
        assert_eq!(
            (mode("real/war.toml"), desk.read("real/war.toml")),
            (0o640, unresolved().0)
        );
    }
}
