//! The blank turn.

use crate::support::{Desk, FILE, files_in, project};
use crate::war::conquest;

/// Adds a blank turn, and gives the file with every example in it uncommented.
fn with_examples(desk: &Desk) -> String {
    let before = desk.read(FILE);
    desk.ok(&["next", FILE]);
    let after = desk.read(FILE);
    let added = after.strip_prefix(&before).expect("next only appends");
    before.clone() + &added.replace("\n# ", "\n")
}

#[test]
fn a_blank_turn_is_harmless_and_is_added_once() {
    let desk = Desk::with(std::fs::read(project("tests/cases/c11-scores-add-up.toml")).unwrap());
    desk.ok(&["resolve", FILE]);
    let before = desk.status();
    desk.ok(&["next", FILE]);
    let once = desk.read(FILE);
    assert!(desk.ok(&["next", FILE]).out.contains("nothing was added"));
    desk.ok(&["resolve", FILE]);
    assert_eq!(desk.read(FILE), once);
    assert_eq!(
        (&desk.status()["turn"], &desk.status()["players"]),
        (&before["turn"], &before["players"])
    );
}

#[test]
fn the_examples_are_a_legal_turn_after_every_case() {
    for path in files_in("tests/cases", "toml") {
        let desk = Desk::with(std::fs::read(&path).unwrap());
        if desk.run(&["resolve", FILE]).code != Some(0) || desk.status()["open"] == true {
            continue;
        }
        if desk.status()["over"] == true {
            assert!(
                desk.refused(&["next", FILE])
                    .contains("The campaign is over")
            );
            continue;
        }
        desk.write(FILE, with_examples(&desk));
        let ran = desk.run(&["check", FILE]);
        assert_eq!(ran.code, Some(0), "{}:\n{}", path.display(), ran.err);
    }
}

#[test]
fn no_name_breaks_out_of_its_comment_or_its_quotes() {
    let desk = Desk::with(
        r#"
format = 1
name = "Awkward"
rules = "conquest"
house.kinds.throne.name = "Throne\nlast = true"
map.spaces = [{ at = "A1" }, { at = "A2", name = "x\u2028last = true" }, { at = "A3" }, { at = "A4" }, { at = "A5", name = '{{ 1 }} \"' }, { at = "A6" }]
player = [{ name = 'A"n\n', home = "A1" }, { name = "B'o # ]", home = "A6" }]
"#,
    );
    let uncommented = with_examples(&desk);
    let blank: toml::Table = desk.read(FILE).parse().unwrap();
    assert_eq!(blank["turn"][0], toml::Table::new().into());
    desk.write(FILE, uncommented);
    desk.ok(&["resolve", FILE]);
    assert_eq!(
        desk.status()["B'o # ]"]["worlds"],
        serde_json::json!(["A5", "A6"])
    );
}

#[test]
fn a_won_phase_that_waits_for_a_die_is_still_open() {
    let rest = "Terra Umber Xanthe Fenwick Anvil Sable Kiln Ixion Tarn Flint Vesper Rook Nadir Harrow Brume";
    let war = conquest()
        .with("Ann", "war_master = { name = 'Oru' }")
        .owned("Ann", rest)
        .owned("Bo", "Kestrel");
    let desk = war
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'won'; capture = 'Kestrel'")
        .desk();
    assert!(desk.ok(&["next", FILE]).out.contains("nothing was added"));
}
