//! Who holds what, on a printer with no colour and on a small map.

use std::collections::BTreeSet;
use std::sync::Arc;

use warledger::{Journal, NoFolder, Source};

use super::faults::overlaps;
use super::{board, example};
use crate::pdf::{Page, Paint, Path};
use crate::support::FILE;
use crate::war::{War, conquest, stellar};

fn block(last_column: char, rows: u8) -> War {
    let column = |column| (1..=rows).map(move |row| format!("{column}{row}"));
    board(&Vec::from_iter(('A'..=last_column).flat_map(column)))
}

/// Whether a ray from the point crosses the outline an odd number of times.
fn encloses(path: &Path, (x, y): (f64, f64)) -> bool {
    let crosses = |[from, to]: &&[(f64, f64); 2]| {
        (from.1 > y) != (to.1 > y) && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0)
    };
    path.trace.iter().filter(crosses).count() % 2 == 1
}

/// The territory under a world's name, which is larger than any label's ground.
fn ground<'a>(page: &'a Page, name: &str) -> Option<&'a Path> {
    let at = page.run(name).area.centre();
    let is_under = |path: &&Path| path.fill.is_some() && path.area.height() > 15.0;
    let mut grounds = page.paths.iter().filter(is_under);
    grounds.rfind(|path| encloses(path, at))
}

/// As a black-and-white printer sees that ground, from 0 for black to 255.
fn shade_at(page: &Page, name: &str) -> i32 {
    let brightness = match ground(page, name).and_then(|path| path.fill.as_ref()) {
        Some(Paint::Colour(channels)) => match channels[..] {
            [red, green, blue] => 0.3 * red + 0.59 * green + 0.11 * blue,
            _ => channels[0],
        },
        _ => 1.0,
    };
    (brightness * 255.0) as i32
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
    let desk = war.desk();
    for ink in ["full", "grey"] {
        let pdf = desk.print(&format!("--only map --ink {ink}"));
        let shade = |hex| shade_at(&pdf.pages[0], &format!("Orb{hex}"));
        for (one, other) in [
            ("A1", "A2"),
            ("A2", "A3"),
            ("A2", "B2"),
            ("A3", "B2"),
            ("A3", "B3"),
            ("B2", "B3"),
            ("B2", "C2"),
        ] {
            let step = (shade(one) - shade(other)).abs();
            assert!(step >= 20, "{ink}: {one} and {other} differ by {step}");
        }
    }
}

#[test]
fn a_shade_is_equally_bright_in_any_colour() {
    let shades = |colour: &str| {
        let colour = format!("colour = '{colour}'");
        let names = ["Ann", "Bo", "Cy"].iter();
        let war = names.fold(conquest(), |war, name| war.with(name, &colour));
        let pdf = war.desk().print("--only map");
        ["Orison", "Gaunt", "Calyx"].map(|home| shade_at(&pdf.pages[0], home))
    };
    let navy = shades("navy");
    for colour in ["yellow", "pink", "white"] {
        for (shade, navy) in shades(colour).into_iter().zip(navy) {
            assert!((shade - navy).abs() <= 8, "{colour}: {shade}, not {navy}");
            assert!((180..=242).contains(&shade), "{colour}: {shade}");
        }
    }
}

#[test]
fn a_realm_is_one_shape_unlike_any_that_it_touches() {
    // Dee would have Ann's shade. Anvil touches Kirosan, though no lane joins them.
    let dee =
        "[[player]]\nname = 'Cy'\nhome = 'Derelict'\n[[player]]\nname = 'Dee'\nhome = 'Kirosan'\n";
    let war = stellar()
        .swap("['B3', 'C3'],", "")
        .with("Warren", "owner = 'Ann'")
        .with("Anvil", "owner = 'Ann'");
    let pdf = War(war.0 + dee).desk().print("--only map");
    let page = &pdf.pages[0];
    let realm = ground(page, "Anvil").unwrap();
    assert!(encloses(realm, page.run("Warren").area.centre()));
    assert!(ground(page, "Tilth").is_none());
    for (one, other) in [("Anvil", "Kirosan"), ("Aster", "Brine")] {
        let step = (shade_at(page, one) - shade_at(page, other)).abs();
        assert!(step >= 20, "{one} and {other} differ by {step}");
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
fn the_news_draws_a_latecomers_home_as_a_home() {
    // The corners of each filled part of the world that stands over the name.
    let figure = |war: War| {
        let desk = war.desk();
        desk.ok(&["resolve", FILE, "--seed", "1"]);
        let pdf = desk.print("--only news");
        let page = &pdf.pages[0];
        let labels = page.runs_of("Calyx").map(|run| run.area);
        let name = labels.min_by(|a, b| a.top.total_cmp(&b.top)).unwrap();
        let over = crate::pdf::Area::around(&[(name.centre().0, name.top - 7.0)]).grown(8.0);
        let is_part = |path: &&Path| path.fill.is_some() && over.holds(path.area.centre());
        let parts = page.paths.iter().filter(is_part);
        Vec::from_iter(parts.map(|path| path.corners.len()))
    };
    let late = conquest().swap("home = 'Calyx'", "home = 'Calyx'\njoins = 2");
    let founder = figure(conquest().phase("Ann Bo Cy"));
    assert_ne!(figure(late.phase("Ann Bo")), founder);
    assert_eq!(figure(late.phase("Ann Bo").phase("Ann Bo Cy")), founder);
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

#[test]
fn a_black_players_letter_shows_on_a_dark_screen() {
    let war = conquest().with("Ann", "colour = 'black'");
    let journal = Journal::open(Source::new(FILE, &war.0), Arc::new(NoFolder)).unwrap();
    // There the mark is nearly white.
    for (is_dark, fill) in [(false, "#ffffff"), (true, "#161616")] {
        let svg = journal.position(None).unwrap().map_picture(is_dark).svg;
        let (before, _) = svg.split_once(">A</text>").unwrap();
        let (_, letter) = before.rsplit_once("<text").unwrap();
        assert!(letter.contains(fill), "{letter}");
    }
}
