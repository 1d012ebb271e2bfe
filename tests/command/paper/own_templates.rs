//! `eject`, and templates that users write or are sent.

use super::{KIT, split};
use crate::support::{Desk, FILE};
use crate::war::conquest;

const SECRET: &str = "the combination is 4711";

/// A campaign in `club`, whose templates are in `folder`. Beside `club` lies a private folder.
fn club(folder: &str) -> Desk {
    let desk = Desk::new();
    desk.write(
        "club/war.toml",
        conquest()
            .and(&format!("[print]; templates = '{folder}'"))
            .0,
    );
    desk.write("private/ledger.typ", SECRET);
    desk
}

#[track_caller]
fn refusal(desk: &Desk) -> String {
    let said = desk
        .refused(&split(&format!(
            "print club/war.toml --only ledger -o {KIT}"
        )))
        .replace('\\', "/");
    assert!(!said.contains(SECRET) && !desk.path(KIT).exists(), "{said}");
    said
}

#[test]
fn ejected_files_print_the_same_kit() {
    let desk = conquest().desk();
    desk.print("");
    let built_in = desk.bytes(KIT);
    desk.ok(&["eject"]);
    desk.write(
        FILE,
        conquest()
            .swap("'conquest'", "'rules/conquest.toml'")
            .and("[print]; templates = 'templates'")
            .0,
    );
    desk.print("");
    assert!(desk.bytes(KIT) == built_in);
}

#[test]
fn eject_never_overwrites() {
    let desk = club("templates");
    desk.write("club/templates/map.typ", "mine");
    desk.write("club/rules/stellar.toml", "ours");
    let said = desk.ok(&["eject", "club/war.toml"]).out;
    assert!(
        said.contains("map.typ") && said.contains("stellar.toml"),
        "{said}"
    );
    assert_eq!(
        [
            desk.read("club/templates/map.typ"),
            desk.read("club/rules/stellar.toml")
        ],
        ["mine", "ours"]
    );
    assert!(
        desk.path("club/templates/theme.typ").is_file()
            && desk.path("club/rules/conquest.toml").is_file()
    );
}

#[test]
fn an_own_template_replaces_only_its_namesake() {
    let desk = club("own");
    desk.write(
        "club/own/ledger.typ",
        "#import \"parts.typ\": *\n#show: sheet\n#read(\"motto.txt\") in #kit.campaign",
    );
    desk.write("club/own/motto.txt", "No retreat");
    let pdf = desk.kit("print club/war.toml --only map,ledger");
    assert!(
        pdf.pages[0].has("Orison")
            && pdf.pages[1].has("No retreat in Case")
            && !pdf.pages[1].has("Ann")
    );
}

#[test]
fn a_template_that_no_sheet_uses_gets_a_notice() {
    let desk = club("own");
    desk.write("club/own/ledger.typ", "#include \"motto.typ\"");
    desk.write("club/own/motto.typ", "No retreat");
    desk.write("club/own/battle.typ", "An old slip");
    let line = format!("print club/war.toml --only map -o {KIT}");
    let said = desk.ok(&split(&line)).err.replace('\\', "/");
    assert!(said.contains("no sheet uses club/own/battle.typ"), "{said}");
    assert_eq!(said.matches("no sheet uses").count(), 1, "{said}");
}

#[test]
fn a_mistake_is_reported_at_the_users_own_line() {
    let desk = club("own");
    for call in ["#nonsense", "#named(99)"] {
        desk.write(
            "club/own/ledger.typ",
            format!("#import \"parts.typ\": *\n\n{call}"),
        );
        let said = refusal(&desk);
        assert!(
            said.contains("club/own/ledger.typ:3:") && said.contains(call),
            "{said}"
        );
    }
}

#[test]
fn a_template_reads_nothing_outside_its_folder() {
    let desk = club("own");
    let absolute = desk.path("private/ledger.typ").display().to_string();
    for path in [
        "../../private/ledger.typ",
        "/../../private/ledger.typ",
        r"..\..\private\ledger.typ",
        &absolute,
    ] {
        for way in ["read", "include "] {
            desk.write("club/own/ledger.typ", format!("#{way}({path:?})"));
            assert!(refusal(&desk).contains("ledger.typ:1:"), "{way} {path}");
        }
    }
    desk.write(
        "club/own/ledger.typ",
        "#import \"@preview/example:0.1.0\": *",
    );
    assert!(refusal(&desk).contains("cannot use packages"));
}

#[test]
fn the_templates_folder_lies_in_the_campaigns() {
    let desk = club("../private");
    assert!(refusal(&desk).contains("outside the campaign's folder"));
    let absolute = desk.path("private").display().to_string();
    desk.write(
        "club/war.toml",
        desk.read("club/war.toml").replace("../private", &absolute),
    );
    assert!(refusal(&desk).contains("outside the campaign's folder"));
}

#[cfg(unix)]
#[test]
fn links_lead_nowhere_outside_either() {
    let link = |desk: &Desk, from: &str, to: &str| {
        std::os::unix::fs::symlink(desk.path(to), desk.path(from)).unwrap()
    };
    let folder = club("own");
    link(&folder, "club/own", "private");
    assert!(refusal(&folder).contains("own is outside the campaign's folder"));

    let template = club("own");
    template.write("club/own/notes.txt", "");
    link(&template, "club/own/ledger.typ", "private/ledger.typ");
    assert!(refusal(&template).contains("ledger.typ leads outside the templates folder"));

    let data = club("own");
    data.write("club/own/ledger.typ", "#read(\"art/ledger.typ\")");
    link(&data, "club/own/art", "private");
    assert!(refusal(&data).contains("art/ledger.typ leads outside the templates folder"));

    let pack = club("own");
    pack.write(
        "club/war.toml",
        conquest().swap("'conquest'", "'pack.toml'").0,
    );
    link(&pack, "club/pack.toml", "private/ledger.typ");
    assert!(refusal(&pack).contains("pack.toml is outside the campaign's folder"));
}

#[cfg(unix)]
#[test]
fn eject_does_not_write_through_a_dangling_link() {
    let desk = club("templates");
    desk.write("club/templates/notes.txt", "");
    std::os::unix::fs::symlink(
        desk.path("private/new.typ"),
        desk.path("club/templates/map.typ"),
    )
    .unwrap();
    desk.ok(&["eject", "club"]);
    assert!(!desk.path("private/new.typ").exists());
}

#[test]
fn a_template_that_eats_memory_is_stopped() {
    let desk = club("own");
    let doubling = "#let text = \"war\"\n#for _ in range(60) { text += text }";
    desk.write("club/own/ledger.typ", doubling);
    assert!(refusal(&desk).contains("stopped at the limit of 850 MB"));
}

#[test]
fn a_template_that_never_ends_is_stopped() {
    let desk = club("own");
    let spinning = "#let all = range(99999)\n#for _ in all { for _ in all { for _ in all {} } }";
    desk.write("club/own/ledger.typ", spinning);
    assert!(refusal(&desk).contains("stopped at the limit of 30 seconds"));
}

#[test]
fn options_reach_own_templates() {
    let desk = club("own");
    desk.write("club/own/notes.txt", "");
    let line = "blips club/war.toml --small 1.25in --count 2,1 --paper letter --ink grey";
    desk.kit(line);
    let with_own_folder = desk.bytes(KIT);
    desk.write("club/war.toml", conquest().0);
    desk.kit(line);
    assert!(desk.bytes(KIT) == with_own_folder);
}
