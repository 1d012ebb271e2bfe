//! Big maps, unusual names and thrifty printers.

use std::collections::BTreeSet;

use super::faults::{Faults, Wanted};
use super::{KIT, TEN_PLAYERS, board, example, split, ten_players};
use crate::pdf::{Page, Paint, Path, Pdf, Run};
use crate::support::{FILE, project};
use crate::war::conquest;

/// Set aside for private use, so no installed font has it.
const PRIVATE: char = '\u{10fabc}';

fn assert_sound_on_a4(case: &str, pdf: &Pdf, campaign: &str) {
    let mut faults = Faults::default();
    faults.audit(
        case,
        pdf,
        &Wanted {
            paper: "a4",
            campaign,
            turn: "phase",
        },
    );
    faults.assert_none();
}

#[test]
fn a_map_of_20_by_12_shows_every_hex_on_a4() {
    let hexes: Vec<String> = ('A'..='T')
        .flat_map(|column| (1..=12).map(move |row| format!("{column}{row}")))
        .collect();
    let pdf = board(&hexes).desk().print("--only map");
    for hex in &hexes {
        let shows = |page: &Page| {
            page.runs_of(hex).count() > 0 && page.runs_of(&format!("Orb{hex}")).count() > 0
        };
        assert!(
            pdf.pages.iter().any(shows),
            "{hex} is on no page with its name"
        );
    }
    assert_sound_on_a4("20 by 12", &pdf, "Case");
}

#[test]
fn a_poster_is_an_overview_and_overlapping_tiles() {
    let desk = example("conquest");
    let (pdf, map) = (
        desk.print("--only map --poster 2x2"),
        desk.print("--only map"),
    );
    assert_eq!(pdf.pages.len(), 1 + 4);
    let is_hex = |run: &&Run| {
        run.text.len() == 2
            && run.text.ends_with(|last: char| last.is_ascii_digit())
            && run.text.starts_with(char::is_uppercase)
    };
    let tiles_with = |hex: &Run| {
        pdf.pages[1..]
            .iter()
            .filter(|page| page.runs_of(&hex.text).count() > 0)
            .count()
    };
    let copies: Vec<usize> = map.pages[0]
        .runs
        .iter()
        .filter(is_hex)
        .map(tiles_with)
        .collect();
    assert!(
        copies.len() == 34 && !copies.contains(&0) && copies.contains(&2),
        "{copies:?}"
    );
    assert_sound_on_a4("poster", &pdf, "The Cinder Marches");
}

#[test]
fn names_print_exactly_as_typed() {
    for name in [
        "Łódź",
        "Терра",
        r"#1 [*x*] $5 // a\b",
        "<b> @c _d_ -- \"e\"...",
    ] {
        let war = conquest()
            .swap("'Case'", &format!("'{name}'"))
            .swap("'Rook'", &format!("'{name}'"));
        let desk = war.swap("'Cy'", &format!("'{name}'")).desk();
        assert_eq!(
            desk.ok(&["print", FILE, "--only", "night", "-o", KIT]).err,
            ""
        );
        let pdf = desk.pdf(KIT);
        let text = pdf.text();
        assert!(pdf.title.starts_with(name));
        assert!(
            text.contains(&format!("{name} C4")) && text.matches(name).count() >= 4,
            "{name}: {text}"
        );
    }
}

#[test]
fn chinese_prints_from_a_system_font_or_is_named_in_a_warning() {
    let desk = conquest().swap("'Rook'", "'泰拉'").desk();
    let warned = desk.ok(&["print", FILE, "--only", "map", "-o", KIT]).err;
    assert!(
        if warned.is_empty() {
            desk.pdf(KIT).has("泰拉")
        } else {
            warned.contains("\"泰拉\"")
        },
        "{warned}"
    );
}

/// One of our fonts, with a character map that holds only `character`.
fn font_with(character: char) -> Vec<u8> {
    let mut font = std::fs::read(project("fonts/FiraSans-Regular.ttf")).unwrap();
    let entry = font.windows(4).position(|tag| tag == b"cmap").unwrap();
    let start = u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap()) as usize;
    // One Unicode subtable of format 12, whose one group leads to glyph 40.
    let words = [
        1,
        0x0003_000a,
        12,
        0x000c_0000,
        28,
        0,
        1,
        character.into(),
        character.into(),
        40,
    ];
    font[start..start + 40].copy_from_slice(&words.map(u32::to_be_bytes).concat());
    font
}

#[test]
fn font_path_supplies_a_character_that_is_otherwise_warned_of() {
    let name = format!("Rook{PRIVATE}");
    let desk = conquest().swap("Rook", &name).desk();
    desk.write("fonts/own.ttf", font_with(PRIVATE));
    let warning = |option: &str| {
        desk.ok(&split(&format!(
            "print {FILE} --only map -o {KIT} {option}"
        )))
        .err
    };
    assert!(warning("").contains(&name));
    for path in ["fonts", "fonts/own.ttf"] {
        assert_eq!(warning(&format!("--font-path {path}")), "");
        assert!(desk.pdf(KIT).has(&name));
    }
}

fn is_grey(colour: &[f64]) -> bool {
    colour
        .iter()
        .all(|channel| (channel - colour[0]).abs() < 0.005)
}

/// The letter before a player's name, and the outline of the shape behind it.
fn mark(page: &Page, player: &str) -> (String, String) {
    let letter = &page.runs[page.runs.iter().rposition(|run| run.is(player)).unwrap() - 1];
    let shape = page
        .paths
        .iter()
        .rfind(|path| path.fill.is_some() && path.area.holds(letter.area.centre()))
        .unwrap();
    let corners = shape
        .corners
        .iter()
        .map(|(x, y)| format!("{:.1},{:.1} ", x - shape.area.left, y - shape.area.top));
    (letter.text.clone(), corners.collect())
}

#[test]
fn ten_players_can_be_told_apart_in_grey() {
    let desk = ten_players("conquest");
    let mut campaign: toml::Value = toml::from_str(&desk.read(FILE)).unwrap();
    for (index, colour) in ["#cc0000", "#cc0101"].into_iter().enumerate() {
        campaign["player"][index]
            .as_table_mut()
            .unwrap()
            .insert("colour".into(), colour.into());
    }
    desk.write(FILE, toml::to_string(&campaign).unwrap());
    let pdf = desk.print("--only map --ink grey");
    let standings = pdf
        .pages
        .iter()
        .find(|page| page.runs_of("Abe").count() > 0)
        .unwrap();
    let (letters, shapes): (BTreeSet<_>, BTreeSet<_>) = TEN_PLAYERS
        .split(',')
        .map(|name| mark(standings, name))
        .unzip();
    // Each home is one hex, so the stroke that fills its rim is that player's pattern and no other's.
    let map = &pdf.pages[0];
    let pattern = |letter: &String| {
        let mark = map.run(letter).area.centre();
        let is_fringe =
            |path: &&Path| path.fill.is_none() && path.area.holds(mark) && path.area.width() < 30.0;
        let fringe = map.paths.iter().find(is_fringe).unwrap();
        let first = fringe.corners[0];
        let motif = fringe.corners[..4]
            .iter()
            .map(|(x, y)| format!("{:.1},{:.1} ", x - first.0, y - first.1));
        motif.collect::<String>()
    };
    let patterns: BTreeSet<String> = letters.iter().map(pattern).collect();
    assert_eq!([letters.len(), shapes.len(), patterns.len()], [10; 3]);
}

#[test]
fn grey_ink_leaves_no_colour_in_the_file() {
    let has_colour = |page: &Page| !page.colours.iter().all(|colour| is_grey(colour));
    assert!(has_colour(
        &example("conquest").print("--only map").pages[0]
    ));
    for name in ["conquest", "stellar"] {
        let pdf = example(name).print("--all --ink grey");
        assert_eq!(pdf.pages.iter().position(has_colour), None, "{name}");
    }
}

#[test]
fn low_ink_leaves_no_fill_bigger_than_an_icon() {
    let is_heavy = |path: &Path| {
        let is_white = matches!(&path.fill, Some(Paint::Colour(colour)) if colour.iter().all(|&channel| channel > 0.99));
        path.fill.is_some() && !is_white && path.area.width() * path.area.height() > 150.0
    };
    let is_filled = |page: &Page| page.paths.iter().any(is_heavy);
    assert!(is_filled(&example("conquest").print("--only map").pages[0]));
    for name in ["conquest", "stellar"] {
        let pdf = example(name).print("--all --ink low");
        assert_eq!(pdf.pages.iter().position(is_filled), None, "{name}");
    }
}
