//! Files and systems: what a stranger's folder, a shared one or a failing one must not do.

use crate::support::{Desk, FILE};
use crate::war::conquest;

const MAP: [&str; 4] = ["print", FILE, "--only", "map"];

fn with_map_template(template: &str) -> Desk {
    let desk = conquest()
        .swap("format = 1", "format = 1\nprint.templates = \".\"")
        .desk();
    desk.write("map.typ", template);
    desk
}

#[test]
fn a_new_campaign_does_not_inherit_an_old_history() {
    let desk = conquest().orders("Ann Bo Cy").desk();
    desk.ok(&["resolve", FILE]);
    std::fs::rename(desk.path(FILE), desk.path("last-year.toml")).unwrap();
    let said = desk
        .ok(&["new", FILE, "--rules", "conquest", "--players", "Di,Ed"])
        .err;
    assert!(
        said.contains("set aside as campaign.toml.old-1.history"),
        "{said}"
    );
    assert!(
        desk.path("campaign.toml.old-1.history/0001-before-resolve-phase-1.toml")
            .exists()
    );
    assert!(desk.refused(&["undo", FILE]).contains("nothing to undo"));
}

#[test]
fn a_picture_that_a_template_reads_is_not_written_over() {
    let desk = with_map_template("#image(\"crest.svg\")");
    let crest = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;
    desk.write("crest.svg", crest);
    let said = desk.refused(&[&MAP[..], &["-o", "crest.svg"]].concat());
    assert!(said.contains("would write over"), "{said}");
    assert_eq!(desk.read("crest.svg"), crest);
    assert_eq!(desk.ok(&MAP).err, "");
}

#[test]
fn any_other_file_that_a_template_reads_is_named() {
    let desk = with_map_template("#read(\"diary.txt\")");
    desk.write("diary.txt", "Dear diary");
    assert!(desk.ok(&MAP).err.contains("a template read diary.txt"));
}

#[test]
fn text_can_go_to_a_file_but_not_over_the_campaign() {
    let desk = conquest().desk();
    for command in [
        &["log", FILE][..],
        &["schema"],
        &["completions", "powershell"],
    ] {
        desk.ok(&[command, &["-o", "out.txt"]].concat());
        assert_eq!(desk.read("out.txt"), desk.ok(command).out);
    }
    assert!(
        desk.refused(&["log", FILE, "-o", FILE])
            .contains("would write over")
    );
}

#[test]
fn a_name_that_is_too_long_is_given_as_the_cause() {
    let said = Desk::new().refused(&["schema", "-o", &"n".repeat(300)]);
    assert!(said.contains("its name is too long"), "{said}");
}

#[test]
fn a_write_clears_stale_temporary_files_and_no_others() {
    let desk = Desk::new();
    let names = [
        ".warledger-1-aB3dE9",
        ".warledger-2-aB3dE9",
        ".warledger-backup",
    ];
    names.iter().for_each(|name| desk.write(name, "half"));
    let in_use = std::fs::File::open(desk.path(names[1])).unwrap();
    in_use.lock().unwrap();
    desk.ok(&["schema", "-o", "schema.json"]);
    assert_eq!(
        names.map(|name| desk.path(name).exists()),
        [false, true, true]
    );
}

#[test]
fn a_campaign_of_endless_values_is_refused_by_its_limit() {
    for (count, limit) in [
        (2_000_000, "limit of 2,000,000"),
        (100_001, "limit of 100,000"),
    ] {
        let zeros = "0,".repeat(count);
        let desk = Desk::with(format!(
            "format = 1\nname = \"War\"\nrules = \"stellar\"\nplayer = [{zeros}]"
        ));
        assert!(desk.refused(&["check", FILE]).contains(limit));
    }
}

#[test]
fn one_byte_that_is_not_utf8_is_refused_at_its_line() {
    let text = conquest().0.replace("Ann", "Zoë");
    let bytes = [text.as_bytes(), b"\n# caf\xe9\n"].concat();
    let desk = Desk::with(&bytes);
    let said = desk.refused(&["set", FILE, "name", "War"]);
    let line = text.matches('\n').count() + 2;
    assert!(
        said.contains(&format!("{FILE}:{line}:6")) && said.contains("Save As"),
        "{said}"
    );
    assert_eq!(desk.bytes(FILE), bytes);
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn only_an_output_that_the_user_named_follows_a_link() {
        let desk = conquest().desk();
        desk.write("thesis.txt", "mine");
        symlink("thesis.txt", desk.path("campaign-phase-1-map.pdf")).unwrap();
        desk.ok(&MAP);
        assert_eq!(desk.read("thesis.txt"), "mine");
        assert!(desk.bytes("campaign-phase-1-map.pdf").starts_with(b"%PDF"));
        symlink("thesis.txt", desk.path("named.pdf")).unwrap();
        desk.ok(&[&MAP[..], &["-o", "named.pdf"]].concat());
        assert!(desk.bytes("thesis.txt").starts_with(b"%PDF"));
    }

    #[test]
    fn the_history_takes_the_permissions_of_a_shared_folder() {
        let desk = conquest().orders("Ann Bo Cy").desk();
        fs::set_permissions(desk.path(""), fs::Permissions::from_mode(0o770)).unwrap();
        desk.ok(&["resolve", FILE]);
        let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!(mode("campaign.toml.history"), 0o770);
        assert_eq!(mode("campaign.toml.history/.lock"), 0o660);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn output_that_is_lost_is_a_failure_unless_the_reader_has_left() {
        let desk = conquest().desk();
        let log = || desk.command(&["log", FILE]);
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(log().stdout(full).output().unwrap().status.code(), Some(1));
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(
            log().stdout(closed).output().unwrap().status.code(),
            Some(0)
        );
    }
}
