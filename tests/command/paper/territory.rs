//! Who holds what, on a printer with no colour and on a small map.

use std::collections::BTreeSet;

use super::faults::overlaps;
use super::{board, example};
use crate::pdf::{Page, Paint, Path};
use crate::support::FILE;
use crate::war::{War, conquest, stellar};

fn block(last_column: char, rows: u8) -> War {
    let column = |column| (1..=rows).map(move |row| format!("{column}{row}"));
    board(&Vec::from_iter(('A'..=last_column).flat_map(column)))
}

/// Of the ground under a hex's code, from 0 for black to 255.
fn shade_at(page: &Page, hex: &str) -> i32 {
    let at = page.run(hex).area.centre();
    let is_under = |path: &&Path| {
        let mut hexes = path.corners.chunks(6).map(crate::pdf::Area::around);
        let is_shaded = matches!(&path.fill, Some(Paint::Colour(channels)) if channels[0] < 1.0);
        is_shaded && path.area.width() > 20.0 && hexes.any(|hex| hex.holds(at))
    };
    match page.paths.iter().rfind(is_under).map(|path| &path.fill) {
        Some(Some(Paint::Colour(channels))) => (channels[0] * 255.0) as i32,
        _ => 255,
    }
}

#[test]
fn territories_that_touch_differ_in_grey() {
    // B2 touches the other three, of which A2 and A3, and A3 and B3, touch.
    let homes = [("Cy", "A2"), ("Dee", "A3"), ("Eli", "B3"), ("Fay", "B2")];
    let join = |war: War, (name, home): &(&str, &str)| {
        War(format!(
            "{}[[player]]\nname = '{name}'\nhome = '{home}'\n",
            war.0
        ))
    };
    let war = homes.iter().fold(block('E', 4), join);
    let pdf = war.desk().print("--only map --ink grey");
    let shade = |hex| shade_at(&pdf.pages[0], hex);
    for (one, other) in [
        ("A1", "A2"),
        ("A2", "A3"),
        ("A2", "B2"),
        ("A3", "B2"),
        ("A3", "B3"),
        ("B2", "B3"),
        ("B2", "C2"),
    ] {
        assert!((shade(one) - shade(other)).abs() >= 20, "{one} and {other}");
    }
}

#[test]
fn a_large_map_gives_the_storm_a_fair_column_and_row() {
    let text = block('I', 7).desk().print("--only map").text();
    // Nine columns take four throws of the 36 each. Seven rows take five, and leave one.
    for table in [
        "A 11–14 B 15–22 C 23–26 D 31–34 E 35–42 F 43–46 G 51–54 H 55–62 I 63–66",
        "1 11–15 2 16–24 3 25–33 4 34–42 5 43–51 6 52–56 7 61–65 again 66",
    ] {
        assert!(text.contains(table), "{text}");
    }
    assert!(!text.contains("111"), "{text}");
}

#[test]
fn a_small_map_names_every_world_that_the_news_does() {
    let war = block('P', 14)
        .orders("Ann Bo")
        .and("order = ['Ann', 'Bo']; storm = ['H1', 'H2', 'H3']")
        .step("Ann claim", "world = 'OrbA2'")
        .step("Bo claim", "world = 'OrbP13'");
    let desk = war.desk();
    desk.ok(&["resolve", FILE, "--seed", "3"]);
    for sheet in ["news", "chronicle"] {
        let pdf = desk.print(&format!("--only {sheet}"));
        for name in ["OrbA2", "OrbP13"] {
            let is_label = |page: &Page| page.runs_of(name).any(|run| run.points < 7.5);
            assert!(pdf.pages.iter().any(is_label), "{sheet}: {name}");
        }
        assert!(pdf.pages.iter().all(|page| overlaps(page).is_empty()));
    }
}

#[test]
fn a_latecomers_first_kit_has_their_tokens_alone() {
    let war = conquest().swap("home = 'Calyx'", "home = 'Calyx'\njoins = 2");
    let desk = war.phase("Ann Bo").desk();
    desk.ok(&["resolve", FILE, "--seed", "1"]);
    let pdf = desk.print("");
    let mut tokens = pdf.pages.iter().filter(|page| page.has("Glue the page"));
    let page = tokens.next().unwrap();
    let named = ["Ann", "Bo", "Cy", "storm"].into_iter();
    let named: BTreeSet<&str> = named.filter(|name| page.has(name)).collect();
    assert_eq!(named, ["Cy"].into());
}

#[test]
fn new_names_for_a_world_and_a_kind_are_used_everywhere() {
    let desk = example("conquest");
    desk.ok(&["rename", FILE, "Holy Terra", "Cadmus"]);
    desk.ok(&["set", FILE, "house.kinds.hive.name", "City"]);
    let text = desk.print("--only map,orders,night,rules").text();
    assert!(text.contains("Cadmus, 4 VP") && text.contains("City, 2 VP"));
    // The list of house rules says what each name replaces.
    let text = text
        .replace("of Holy Terra.", "")
        .replace("of Hive world.", "");
    for old in ["Terra", "Hive", "citys", "Citys"] {
        assert!(!text.contains(old), "{old}: {text}");
    }
}

#[test]
fn a_non_breaking_hyphen_prints_as_a_hyphen() {
    let desk = stellar().swap("'Tilth'", "'Ur\u{2011}Tilth'").desk();
    let said = desk.ok(&["print", FILE, "--only", "map", "-o", "map.pdf"]);
    assert!(desk.pdf("map.pdf").has("Ur-Tilth"), "{}", said.err);
}
