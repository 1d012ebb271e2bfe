//! What the map page shows, on paper and on a screen.

use std::sync::Arc;

use warledger::{Journal, NoFolder, Source};

use super::example;
use super::faults::{Faults, Wanted};
use crate::pdf::{Area, Page, distance};
use crate::support::FILE;
use crate::war::{conquest, stellar};

fn boxes(page: &Page) -> usize {
    let is_box = |corners: &&[(f64, f64)]| {
        let area = Area::around(corners);
        (4.0..7.0).contains(&area.width()) && (area.width() - area.height()).abs() < 0.05
    };
    let outlines = page
        .paths
        .iter()
        .filter(|path| path.is_stroked && !path.is_curved);
    outlines
        .flat_map(|path| path.corners.chunks(4))
        .filter(is_box)
        .count()
}

#[test]
fn it_has_the_end_in_sight_and_last_turns_news() {
    // Cy has 31 VP and Ann 32, and each gains 11 a phase: Ann needs seven more, from phase 4.
    let pdf = example("conquest").print("--only map");
    for words in [
        "at this pace, phase 10",
        "Cy beat Bo in Seize and Destroy, and took Threshold.",
    ] {
        assert!(pdf.has(words), "{words}: {}", pdf.text());
    }
    assert!(boxes(&pdf.pages[0]) >= 34);
}

#[test]
fn a_postponed_battle_is_marked() {
    let war = stellar().turn("").step(
        "Ann invade Lance",
        "world = 'Brine'; points = 1000; result = 'postponed'",
    );
    let desk = war.desk();
    desk.ok(&["resolve", FILE]);
    let pdf = desk.print("--only map");
    assert!(
        pdf.has("battle to play") && pdf.has("Ann against Bo at Brine"),
        "{}",
        pdf.text()
    );
}

#[test]
fn a_link_is_a_route_and_an_unlinked_border_a_wall() {
    let war = conquest().swap(
        "[map]",
        "[map]\nlink = [['A2', 'E4']]\nunlink = [['C3', 'C4']]",
    );
    let pdf = war.desk().print("--only map");
    let page = &pdf.pages[0];
    let place = |hex: &str| page.run(hex).area.centre();
    let pitch = distance(place("C3"), place("C4"));
    let lines = || page.paths.iter().filter(|path| path.fill.is_none());
    let reaches = |end: (f64, f64), hex| distance(end, place(hex)) < 0.75 * pitch;
    assert!(
        lines()
            .any(|path| reaches(path.corners[0], "E4")
                && reaches(*path.corners.last().unwrap(), "A2"))
    );
    let between = place("C3").1..place("C4").1;
    let mut walls = lines().filter(|path| path.is_dashed && path.corners.len() == 2);
    assert!(walls.any(|wall| between.contains(&wall.area.top) && wall.area.height() < 0.1));
    assert!(page.has("Gaunt E4 to Brume A2") && page.has("wall"));
    let mut faults = Faults::default();
    faults.audit(
        "links",
        &pdf,
        &Wanted {
            paper: "a4",
            campaign: "Case",
            turn: "phase 1",
        },
    );
    faults.assert_none();
}

#[test]
fn a_picture_of_it_has_no_boxes_dice_or_page_number() {
    let desk = conquest().and("[print]; templates = 'own'").desk();
    let check = "#let data = json(\"sheet.json\")
        #assert(not data.has_compass)
        #assert(data.legend.signs.all(own => own.sign not in (\"box\", \"die\")))";
    desk.write("own/map.typ", check);
    desk.write(
        "own/footers.typ",
        "#assert(not json(\"sheet.json\").pages.first().numbered)",
    );
    desk.ok(&["print", FILE, "-o", "map.png"]);
    desk.refused(&["print", FILE, "--only", "map"]);
}

#[test]
fn right_to_left_names_keep_their_order_in_a_sentence() {
    let war = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'drawn'");
    let desk = crate::support::Desk::with(
        war.and("[print]; templates = 'own'")
            .0
            .replace("Ann", "אן")
            .replace("Bo", "بو"),
    );
    desk.ok(&["resolve", FILE, "--seed", "1"]);
    let check = "#let lead = json(\"sheet.json\").news.lines.first().lead
        #assert.eq(lead, \"\\u{2068}אן\\u{2069} and \\u{2068}بو\\u{2069} drew\")";
    desk.write("own/map.typ", check);
    desk.ok(&["print", FILE, "--only", "map"]);
}

#[test]
fn the_bare_map_says_where_each_space_is_and_keeps_names_as_text() {
    let text = conquest()
        .swap("'Rook'", "'<b>&{pen}'")
        .with("Bo", "emblem = 'wolf'")
        .0;
    let journal = Journal::open(Source::new(FILE, &text), Arc::new(NoFolder)).unwrap();
    let picture = journal.position(None).unwrap().map_picture(false);
    let svg = roxmltree::Document::parse(&picture.svg).unwrap();
    assert_eq!(picture.spaces.len(), 19);
    for space in &picture.spaces {
        let name = svg
            .descendants()
            .find(|node| node.has_tag_name("text") && node.text() == space.name.as_deref());
        let [x, y] = ["x", "y"].map(|key| {
            name.unwrap()
                .attribute(key)
                .unwrap()
                .parse::<f64>()
                .unwrap()
        });
        let label = (x + picture.width / 2.0, y + picture.height / 2.0);
        assert!(
            distance(label, (space.x, space.y)) < space.radius * 0.7,
            "{}",
            space.hex
        );
    }
}

#[test]
fn a_world_taken_by_invasion_is_told_once() {
    let pdf = example("stellar").print("--only map,news");
    assert!(pdf.has("Bo beat Dee at Thornfall, and took it."));
    assert!(!pdf.has("took Thornfall"), "{}", pdf.text());
}
