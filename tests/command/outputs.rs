//! What an output may replace, what it is called, and what it leaves behind.

use crate::support::{Desk, FILE, project};
use crate::war::conquest;

const TEXT_OUTPUTS: [&[&str]; 3] = [&["schema"], &["completions", "bash"], &["log", FILE]];

fn in_project(path: &str) -> Vec<u8> {
    std::fs::read(project(path)).unwrap()
}

#[test]
fn no_output_replaces_a_campaign_a_pack_a_template_or_a_list() {
    let desk = conquest().desk();
    let campaign = desk.read(FILE);
    let utf16 = format!("\u{feff}{campaign}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        ("other.toml", campaign.clone().into_bytes()),
        ("damaged.TOML", b"rul\xe9s: none".to_vec()),
        ("war.bak", campaign.clone().into_bytes()),
        ("notepad.txt", utf16),
        ("pack.txt", in_project("campaigns/rules/stellar.toml")),
        ("map.typ", b"#circle()".to_vec()),
        ("app.txt", in_project("tests/lists/app.txt")),
        ("typed.txt", b"Adders - 100 pts\nOx - 80 pts\n".to_vec()),
        (
            "stops.txt",
            b"Adders - 100 points.\nOx - 80 points.\n".to_vec(),
        ),
        ("roster.json", in_project("tests/lists/new-recruit.json")),
        (
            "roster.ros",
            in_project("tests/lists/battlescribe-2.03.ros"),
        ),
        ("sheet.csv", in_project("tests/lists/plain.csv")),
    ];
    for (name, content) in files {
        desk.write(name, &content);
        for command in TEXT_OUTPUTS {
            let said = desk.refused(&[command, &["-o", name]].concat());
            assert!(said.contains("would write over"), "{said}");
            assert!(desk.bytes(name) == content, "{command:?} replaced {name}");
        }
    }
    desk.write("blips.pdf", &campaign);
    desk.refused(&["blips", "--only", "reference", "-o", "blips.pdf"]);
    assert_eq!(desk.read("blips.pdf"), campaign);
}

#[test]
fn an_output_replaces_an_earlier_one() {
    let desk = Desk::with(in_project("campaigns/stellar.toml"));
    let logs: [&[&str]; 6] = [
        &["log", FILE, "Ann"],
        &["log", FILE, "Bo"],
        &["log", FILE, "--turn", "2"],
        &["log", FILE, "--brief"],
        &["log", FILE, "--format", "markdown"],
        &["log", FILE, "--brief", "--format", "markdown"],
    ];
    for command in TEXT_OUTPUTS.iter().chain(&logs).chain(&TEXT_OUTPUTS) {
        desk.ok(&[command, &["-o", "out.txt"][..]].concat());
        assert_eq!(desk.read("out.txt"), desk.ok(command).out);
    }
}

#[test]
fn a_part_never_takes_the_place_of_the_kit() {
    let desk = conquest().desk();
    desk.write("campaign-phase-1.pdf", "the kit");
    desk.write("campaign-phase-1-blips.pdf", "the blips");
    desk.write("blips.pdf", "the pick-up blips");
    for (line, name) in [
        ("print FILE --only map", "campaign-phase-1-map"),
        ("print FILE --only night,map", "campaign-phase-1-map-night"),
        ("print FILE --player ann", "campaign-phase-1-ann"),
        (
            "print FILE --only map --poster 2x1",
            "campaign-phase-1-map-poster",
        ),
        (
            "blips FILE --only markers",
            "campaign-phase-1-blips-markers",
        ),
        ("blips --only reference", "blips-reference"),
    ] {
        desk.ok(&line.replace("FILE", FILE).split(' ').collect::<Vec<_>>());
        assert!(desk.bytes(&format!("{name}.pdf")).starts_with(b"%PDF"));
    }
    assert_eq!(desk.read("campaign-phase-1.pdf"), "the kit");
    assert_eq!(desk.read("campaign-phase-1-blips.pdf"), "the blips");
    assert_eq!(desk.read("blips.pdf"), "the pick-up blips");
}

#[test]
fn a_shorter_reprint_removes_its_stale_pages_and_no_other_picture() {
    let desk = conquest().desk();
    for format in ["png", "svg"] {
        let name = |suffix: &str| format!("kit{suffix}.{format}");
        let print = |only: &str, name: &str| desk.ok(&["print", FILE, "--only", only, "-o", name]);
        print("ledger", &name("-9"));
        print("map,night,ledger", &name(""));
        assert!(desk.path(&name("-3")).exists());
        print("ledger", &name(""));
        let left = ["", "-2", "-3", "-9"].map(|suffix| desk.path(&name(suffix)).exists());
        assert_eq!(left, [true, false, false, true]);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::process::CommandExt;

    use super::*;

    #[test]
    fn open_never_opens_a_private_file() {
        let desk = Desk::new();
        desk.write("ann.txt", in_project("tests/lists/app.txt"));
        let mut blips =
            desk.command(&["blips", "ann.txt", "--shuffle", "--only", "lists", "--open"]);
        // With no viewer to be found, any attempt is reported.
        let ran = blips.env("PATH", desk.path("none")).output().unwrap();
        let said = String::from_utf8(ran.stderr).unwrap();
        assert!(desk.path("blips-lists-ann.pdf").exists(), "{said}");
        assert!(
            said.contains("nothing was opened") && !said.contains("no program"),
            "{said}"
        );
    }

    #[test]
    fn an_edit_whose_report_is_lost_still_counts_as_done() {
        let desk = conquest().desk();
        let full = std::fs::File::options().write(true).open("/dev/full");
        let mut set = desk.command(&["set", FILE, "name", "Renamed"]);
        let ran = set.stdout(full.unwrap()).output().unwrap();
        assert!(ran.status.success() && desk.read(FILE).contains("Renamed"));
        assert!(String::from_utf8_lossy(&ran.stderr).contains("only its report is lost"));
    }

    /// Makes this process's calls to flush, link, set permissions or rename without replacing fail as on a Mac's network share.
    fn act_as_a_share() -> std::io::Result<()> {
        let step = |code: u32, k: u32, jf: u8| libc::sock_filter {
            code: code as u16,
            jt: 0,
            jf,
            k,
        };
        let calls = [
            libc::SYS_fsync,
            libc::SYS_renameat2,
            libc::SYS_linkat,
            libc::SYS_fchmod,
        ];
        let mut steps = [step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0); 10];
        steps[0] = step(libc::BPF_LD | libc::BPF_ABS, 0, 0);
        for (pair, call) in steps[1..].chunks_mut(2).zip(calls) {
            pair[0] = step(libc::BPF_JMP | libc::BPF_JEQ, call as u32, 1);
            pair[1] = step(
                libc::BPF_RET,
                libc::SECCOMP_RET_ERRNO | libc::ENOTSUP as u32,
                0,
            );
        }
        let filter = libc::sock_fprog {
            len: steps.len() as u16,
            filter: steps.as_mut_ptr(),
        };
        let has_failed = unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
                || libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &filter) != 0
        };
        if has_failed {
            Err(std::io::Error::last_os_error())
        } else {
            Ok(())
        }
    }

    #[test]
    fn a_share_that_can_only_write_and_rename_takes_a_campaign_and_its_history() {
        let desk = Desk::new();
        let on_the_share = |args: &[&str]| {
            let mut command = desk.command(args);
            let ran = unsafe { command.pre_exec(act_as_a_share) }
                .output()
                .unwrap();
            assert!(
                ran.status.success(),
                "{}",
                String::from_utf8_lossy(&ran.stderr)
            );
            desk.read(FILE)
        };
        let created = on_the_share(&["new", FILE, "--rules", "conquest", "--players", "Ann,Bo"]);
        assert!(on_the_share(&["set", FILE, "name", "Renamed"]).contains("Renamed"));
        assert_eq!(on_the_share(&["undo", FILE]), created);
    }
}
