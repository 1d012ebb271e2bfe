//! Army pool sheets.

use std::collections::BTreeSet;

use super::faults::{Faults, Wanted};
use super::{HOME_PAPERS, pack};
use crate::pdf::{Page, Pdf};
use crate::war::{War, stellar};

const TICK_BOX: f64 = 4.0;

fn print(war: &War) -> Pdf {
    war.desk().print("--only pools --player Ann")
}

/// Ann's second army is "Unit 1" to "Unit `count`", each with wargear and a chosen weapon of the same number.
fn pool_of(count: usize) -> War {
    let unit = |number| {
        let record = format!(
            "wargear = 'Gear {number}.', traits = [35], choices = {{ 35 = 'Pick {number}.' }}"
        );
        format!("{{ name = 'Unit {number}', kind = 'infantry', points = 50, {record} }},\n")
    };
    stellar().swap(
        "{ name = 'Scouts', kind = 'infantry', points = 100 },",
        &(1..=count).map(unit).collect::<String>(),
    )
}

#[test]
fn a13_a_change_shows_both_values_when_the_unit_has_stats() {
    assert!(print(&stellar().with("Captain", "traits = [31]; stats = { T = 4 }")).has("4 → 5"));
    let bare = print(&stellar().with("Captain", "traits = [31]"));
    assert!(bare.has("+1") && !bare.has("→"), "{}", bare.text());
    assert!(!print(&stellar().with("Captain", "traits = [31]; stats = { T = 10 }")).has("11"));
}

#[test]
fn a13_an_unmade_choice_is_a_line_to_write_on() {
    let has_line = |page: &Page| {
        let mut labels = page
            .runs
            .iter()
            .filter(|run| run.text.trim().eq_ignore_ascii_case("weapon type"));
        labels.any(|label| {
            let beside = (label.area.right + 10.0, label.area.bottom);
            page.paths
                .iter()
                .any(|path| path.area.height() < 0.1 && path.area.grown(2.0).holds(beside))
        })
    };
    assert!(has_line(
        &print(&stellar().with("Squad", "traits = [35]")).pages[0]
    ));
    let chosen = print(&stellar().with("Squad", "traits = [35]; choices = { 35 = 'harpoons' }"));
    assert!(chosen.has("harpoons") && !has_line(&chosen.pages[0]));
}

#[test]
fn a3_the_sheet_says_why_a_unit_is_out() {
    let losses = "{ name = 'Tank', fate = 'destroyed' }, { name = 'Captain', fate = 'destroyed', rolls = [11] }";
    let pdf = print(&stellar().battle(losses).gives("Ann.Tank.out = 1"));
    let page = &pdf.pages[0];
    let remark = |unit: &str| page.row_of(page.run(unit)).join(" ").to_lowercase();
    assert!(
        remark("Tank").contains("destroyed in turn 1") && remark("Tank").contains("sits out"),
        "{}",
        page.text()
    );
    assert!(remark("Captain").contains("dead"), "{}", page.text());
    assert!(!remark("Squad").contains("out"), "{}", page.text());
}

#[test]
fn units_that_sit_out_come_last_and_what_they_share_is_said_once() {
    let losses = "{ name = 'Tank', fate = 'destroyed' }, { name = 'Squad', fate = 'destroyed' }";
    let war = stellar().house("fog_of_war = true").battle(losses);
    let pdf = print(&war.gives("Ann.Tank.out = 1"));
    let page = &pdf.pages[0];
    let top = |words: &str| page.run(words).area.top;
    let line = top("NOT TO BE FIELDED");
    assert!(top("Captain") < line && line < top("Squad") && line < top("Tank"));
    for words in ["Destroyed in turn 1", "2d6 + Ld", "small blip"] {
        assert_eq!(page.text().matches(words).count(), 1, "{words}");
    }
}

#[test]
fn forty_units_print_whole_under_repeated_headers() {
    let (name, traits) = (
        "Lord Marshal Ottoline Verrazane, Warden of the Nineteen Gate",
        [11, 13, 15, 21, 22, 25, 31, 35, 42, 55, 61, 64],
    );
    assert_eq!(name.len(), 60);
    let hero = format!("kind = 'character'; points = 200; traits = {traits:?}");
    let (desk, pack) = (
        pool_of(39).unit("Unit 1", name, &hero).desk(),
        pack("armies"),
    );
    let chart = &pack["charts"][pack["units"]["character"]["traits"].as_str().unwrap()]["rows"];
    let mut faults = Faults::default();
    for paper in HOME_PAPERS {
        let pdf = desk.print(&format!("--only pools --player Ann --paper {paper}"));
        faults.audit(
            paper,
            &pdf,
            &Wanted {
                paper,
                campaign: "Case",
                turn: "turn 1",
            },
        );
        assert!(pdf.pages.len() > 2);
        let page = pdf.pages.iter().find(|page| page.has(name)).unwrap();
        for text in traits
            .iter()
            .flat_map(|roll| ["name", "effect"].map(|key| &chart[roll.to_string()][key]))
        {
            assert!(
                page.has(text.as_str().unwrap()),
                "{text} is not beside its unit on {paper}"
            );
        }
        for number in 1..=39 {
            let unit = format!("Unit {number}");
            let page = pdf
                .pages
                .iter()
                .find(|page| page.runs_of(&unit).count() == 1)
                .expect(&unit);
            assert!(
                page.has(&format!("Gear {number}.")) && page.has(&format!("Pick {number}.")),
                "{unit} on {paper}"
            );
        }
        for text in pdf.pages.iter().map(|page| page.text().to_lowercase()) {
            assert!(
                text.contains("points") && text.contains("models"),
                "no header on {paper}: {text}"
            );
        }
    }
    faults.assert_none();
}

#[test]
fn empty_and_full_pools_have_spare_rows() {
    // The middle sizes bring the last unit to the foot of the first page, and then over it.
    for count in [0, 9, 10, 11, 12, 13, 14, 40] {
        let pdf = print(&pool_of(count));
        let page = pdf.pages.last().unwrap();
        let last = if count == 0 {
            "Shield".to_owned()
        } else {
            format!("Unit {count}")
        };
        let foot = page.run(&last).area.bottom;
        let tops = page
            .outlines(TICK_BOX)
            .into_iter()
            .map(|tick| tick.area.top)
            .filter(|&top| top > foot);
        assert!(
            tops.map(|top| top as u32).collect::<BTreeSet<_>>().len() >= 2,
            "a pool of {count}"
        );
    }
}
