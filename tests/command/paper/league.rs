//! A league's sheets. Each figure is set under `[house]`, so that the packs can be tuned.

use super::faults::{Faults, Wanted};
use crate::pdf::{Area, Page};
use crate::support::{Desk, FILE};

const PACKS: [&str; 4] = ["league", "fronts", "sieges", "empires"];
const KINDS: [&str; 6] = ["plain", "key", "foundry", "city", "port", "relay"];
const ROUNDS: &str = "rounds = [{ size = 500 }, { size = 1000, stakes = 2, placings = [5, 3], \
    name = 'The Storm Breaks', story = 'The fleet is three weeks out.', rule = 'It is night.' }]";

/// Ann and Cy are Red, and Bo and Dee are Blue. Red has won on Karsk.
const SMALL: &str = "format = 1
name = 'Case'
rules = 'fronts'
side = [{ name = 'Red' }, { name = 'Blue', letter = 'Z' }]
player = [
  { name = 'Ann', side = 'Red' }, { name = 'Bo', side = 'Blue' },
  { name = 'Cy', side = 'Red' }, { name = 'Dee', side = 'Blue' },
]
map.spaces = [
  { at = 'A1', name = 'Karsk', kind = 'foundry' },
  { at = 'A2', name = 'Sable', levels = { Blue = 1 } },
  { at = 'B1', name = 'Vesper', levels = { Red = 4, Blue = 3 } },
]
[[turn]]
step = [{ player = 'Ann', do = 'game', opponent = 'Bo', result = 'won', world = 'Karsk', note = 'A rout.' }]
[house]
turns = 4
earn = { win = 3, draw = 2, loss = 1 }
levels = { most = 9, win = 2, loss = 1 }
underdog = { points = 50, most = 200 }
kinds.foundry.bonus = { name = 'Spare Shells', effect = 'Shoot twice.' }
";

fn small(change: impl Fn(String) -> String) -> Desk {
    Desk::with(change(format!("{SMALL}{ROUNDS}\n")))
}

#[test]
fn g10_a_bonus_is_in_the_words_of_the_edition() {
    let words = [
        ("original", "place two barricades"),
        ("10th", "have the Benefit of Cover"),
        ("11th", "units has cover"),
    ];
    for (edition, _) in words {
        let fortified = |text: String| text.replace("kind = 'foundry'", "kind = 'fortress'");
        let desk = small(|text| fortified(text) + &format!("edition = '{edition}'\n"));
        let map = desk.print("--only map");
        for (other, effect) in words {
            assert_eq!(map.has(effect), other == edition, "{edition}: {effect}");
        }
    }
}

/// After one round, in which everyone has played. The names are as long as real full names get.
fn club(pack: &str, players: usize, sides: usize, worlds: usize) -> Desk {
    let player = |index: usize| format!("Alexandra Montrose {index}");
    let side = |index: usize| format!("The Iron Compact {}", index % sides);
    let world = |index: usize| format!("Gallows Reach {}", index % worlds);
    let mut text = format!("format = 1\nname = 'Case'\nrules = '{pack}'\n[house]\n{ROUNDS}\n");
    for index in 0..sides {
        text += &format!("[[side]]\nname = '{}'\n", side(index));
    }
    for index in 0..players {
        text += &format!("[[player]]\nname = '{}'\n", player(index));
        if sides > 0 {
            text += &format!("side = '{}'\n", side(index));
        }
    }
    for index in (0..worlds).filter(|_| pack != "league") {
        let hex = format!("{}{}", ["A", "B", "C", "D"][index % 4], index / 4 + 1);
        let (name, kind) = (world(index), KINDS[index % KINDS.len()]);
        text += &format!("[[map.spaces]]\nat = '{hex}'\nname = '{name}'\nkind = '{kind}'\n");
    }
    text += "[[turn]]\n";
    for index in (1..players).step_by(2) {
        let (one, other) = (player(index - 1), player(index));
        text += &format!(
            "[[turn.step]]\nplayer = '{one}'\ndo = 'game'\nopponent = '{other}'\nresult = 'won'\n"
        );
        if matches!(pack, "fronts" | "sieges") {
            text += &format!("world = '{}'\n", world(index / 2));
        }
    }
    Desk::with(text)
}

fn audit(faults: &mut Faults, case: &str, desk: &Desk, paper: &str, options: &str) -> usize {
    let pdf = desk.print(&format!("--paper {paper} {options}"));
    let turn = if options.contains("--blank") {
        ""
    } else {
        "round 2"
    };
    let wanted = Wanted {
        paper,
        campaign: "Case",
        turn,
    };
    faults.audit(&format!("{case} on {paper} {options}"), &pdf, &wanted);
    pdf.pages.len()
}

#[test]
fn a_rounds_kit_is_three_pages_for_24_players_and_four_for_40() {
    let mut faults = Faults::default();
    for pack in PACKS {
        for (players, sides, worlds, paper, most) in [
            (5, 0, 6, "a4", 3),
            (24, 3, 9, "letter", 3),
            (40, 6, 12, "letter", 4),
        ] {
            let case = format!("{pack} for {players}");
            let pages = audit(
                &mut faults,
                &case,
                &club(pack, players, sides, worlds),
                paper,
                "",
            );
            assert!(pages <= most, "{case}: {pages} pages");
        }
    }
    faults.assert_none();
}

#[test]
fn every_other_sheet_keeps_the_rules_of_a_page() {
    let mut faults = Faults::default();
    let others = "--only orders,battle,ledger,chronicle,book,tokens --spare 1";
    for (pack, players, sides, paper, options) in [
        ("league", 40, 0, "letter", others),
        ("league", 40, 0, "a4", "--blank"),
        ("fronts", 10, 0, "letter", "--ink grey"),
        ("fronts", 14, 3, "a4", others),
        ("sieges", 14, 2, "a3", "--ink low"),
        ("empires", 5, 0, "letter", others),
    ] {
        audit(
            &mut faults,
            pack,
            &club(pack, players, sides, 12),
            paper,
            options,
        );
    }
    faults.assert_none();
}

/// The large figures that are nearer to this world's name than to any other's, in reading order.
fn levels_of(page: &Page, world: &str) -> Vec<String> {
    let top = page.run("Red").area.bottom;
    let away =
        |name: &str, area: Area| crate::pdf::distance(page.run(name).area.centre(), area.centre());
    let figures = page
        .runs
        .iter()
        .filter(|run| run.points >= 20.0 && run.area.top > top);
    let own = figures.filter(|run| {
        ["Karsk", "Sable", "Vesper"]
            .iter()
            .all(|other| away(world, run.area) <= away(other, run.area))
    });
    let texts = own.map(|run| run.text.trim().to_owned());
    texts.filter(|text| text.parse::<u32>().is_ok()).collect()
}

#[test]
fn the_front_has_each_level_in_large_figures_and_each_bonus() {
    let pdf = small(|text| text).print("--only map --ink grey");
    let page = &pdf.pages[0];
    assert_eq!(levels_of(page, "Karsk"), ["2", "0"]);
    assert_eq!(levels_of(page, "Sable"), ["0", "1"]);
    assert_eq!(levels_of(page, "Vesper"), ["4", "3"]);
    // Each holder's letter is larger than any in the scores.
    let holders = page.runs.iter().filter(|run| run.points > 30.0);
    assert_eq!(
        holders.map(|run| run.text.trim()).collect::<String>(),
        "RZR"
    );
    assert!(page.has("Foundry world: Spare Shells") && page.has("Spare Shells. Shoot twice."));
    assert_eq!(
        small(|text| text)
            .print("--only map --poster 3x1")
            .pages
            .len(),
        3
    );
}

#[test]
fn l11_the_rounds_sheet_has_its_terms_both_armies_sizes_and_the_news() {
    let pdf = small(|text| text).print("--only night");
    for words in [
        "ROUND 2 OF 4",
        "The Storm Breaks",
        "The fleet is three weeks out.",
        "It is night.",
        "6 · 4 · 2",
        "+2 · −1",
        "Ann beat Bo at Karsk",
        "Red took Karsk",
        "A rout.",
        // Ann and Bo have met, and Blue has one world fewer.
        "1,000 Ann R v Z Dee 1,050",
        "1,050 Bo Z v R Cy 1,000",
    ] {
        assert!(pdf.has(words), "{words}: {}", pdf.text());
    }
}

#[test]
fn a_bonus_is_for_whoever_held_its_world_when_the_round_began() {
    let mid_round = small(|text| text.replace("[[turn]]", "[[turn]]\nopen = true"));
    assert!(!mid_round.print("--player Cy").has("Spare Shells"));
    let next_round = small(|text| text);
    assert!(
        next_round
            .print("--player Cy")
            .has("Spare Shells. Shoot twice.")
    );
    assert!(!next_round.print("--player Dee").has("Spare Shells"));
    let pack = next_round.print("--game Bo,Ann");
    assert!(
        pack.has("Bo Army size: 1,050") && pack.has("Ann Army size: 1,000 points. Spare Shells")
    );
}

#[test]
fn the_results_sheet_has_the_boxes_of_its_contest() {
    for (pack, wanted) in PACKS
        .into_iter()
        .zip(["", "WORLD", "WORLD THEIR WORLD", "CLAIMS"])
    {
        let pdf = club(pack, 5, 0, 6).print("--only results");
        assert!(
            pdf.has(&format!("OPPONENT {wanted} SIZE")),
            "{}",
            pdf.text()
        );
        assert!(pdf.has("painted unit") && pdf.has("Alexandra Montrose 4"));
    }
}

#[test]
fn the_book_is_written_from_the_settings_in_force() {
    let usual = small(|text| text).print("--only book");
    let changed = small(|text| {
        let text = text
            .replace("'fronts'", "'sieges'")
            .replace("win = 3", "win = 7");
        text + "extras.report.most = 0\nextras.terrain = { name = 'built ruin', points = 4 }\n"
    });
    let changed = changed.print("--only book");
    for (words, is_usual) in [
        ("A win earns 3", true),
        ("A win earns 7", false),
        ("the winner’s rises by 2", true),
        ("Lay siege", false),
        ("× 2 5 · 3", false),
        ("Battle report", true),
        ("Built ruin 4 points no limit", false),
    ] {
        assert_eq!(usual.has(words), is_usual, "{words}");
        assert_eq!(changed.has(words), !is_usual, "{words}");
    }
    assert!(usual.has("2 and later The Storm Breaks 1,000 points") && usual.pages[1].has("Vesper"));
    assert!(usual.pages[0].has("Ann, Cy") && !usual.text().contains('{'));
}

#[test]
fn l13_with_no_armies_and_no_fog_nothing_assumes_one_wargame() {
    let desk = club("league", 5, 0, 1);
    desk.write(
        FILE,
        desk.read(FILE)
            .replace("[house]", "[house]\nedition = '11th'"),
    );
    let pdf = desk.print("--only map,orders,night,results,battle,ledger,news,chronicle,book");
    let text = pdf.text().to_lowercase();
    for word in [
        "edition",
        "warhammer",
        "war master",
        "world",
        "d66",
        "blip",
        "trait",
        "attacker",
    ] {
        assert!(!text.contains(word), "{word}");
    }
    assert!(
        desk.refused(&["print", FILE, "--poster", "2x2"])
            .contains("has no map")
    );
}

#[test]
fn l14_the_last_kit_has_the_victor_and_the_awards() {
    let extra = "note = 'A rout.' }, { player = 'Dee', do = 'extra', for = 'painted' }";
    let desk = small(|text| {
        text.replace("turns = 4", "turns = 1")
            .replace("note = 'A rout.' }", extra)
    });
    let pdf = desk.print("");
    for words in [
        "Red, winner",
        "THE VICTOR Red",
        "It was won by Ann and Cy.",
        "Best general Ann, with 3 points",
        "painted unit Dee",
    ] {
        assert!(pdf.has(words), "{words}: {}", pdf.text());
    }
}

#[test]
fn an_army_pool_brings_slips_for_its_units() {
    let army = "side = 'Red', army = [{ name = 'Lance', units = [{ name = 'Squad', kind = 'infantry', points = 200 }] }] }";
    let desk = small(|text| text.replacen("side = 'Red' }", army, 1));
    assert!(desk.print("").has("Destroyed") && !small(|text| text).print("").has("Destroyed"));
    assert!(desk.print("--game Ann,Bo").has("Squad"));
    assert!(
        desk.print("--only rules")
            .has("A destroyed character sits out")
    );
}
