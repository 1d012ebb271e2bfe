//! The book, the news and the chronicle.

use super::faults::{Faults, Wanted};
use super::{EXAMPLES, HOME_PAPERS, KIT, example, example_text, ten_players};
use crate::pdf::squeezed;
use crate::support::{Desk, FILE};
use crate::war::conquest;

fn audit(faults: &mut Faults, desk: &Desk, sheets: &str) {
    let campaign = desk.status()["name"].as_str().unwrap().to_owned();
    for paper in HOME_PAPERS {
        let pdf = desk.print(&format!("--only {sheets} --paper {paper}"));
        faults.audit(
            &format!("{campaign} on {paper}"),
            &pdf,
            &Wanted {
                paper,
                campaign: &campaign,
                turn: "",
            },
        );
    }
}

#[test]
fn the_book_has_the_story_the_notes_and_true_contents_but_no_turn() {
    let war = conquest()
        .swap("[map]", "story = 'The storms are lifting.'\n[map]")
        .with("Rook", "note = 'A roost of #thieves.'");
    let pdf = war.desk().print("--only book");
    let cover = &pdf.pages[0];
    assert!(
        ["The storms are lifting.", "Ann", "Bo", "Cy"]
            .iter()
            .all(|words| cover.has(words))
    );
    assert!(pdf.has("A roost of #thieves.") && !pdf.text().to_lowercase().contains("phase 1"));
    let listed: String = cover
        .text()
        .split_whitespace()
        .collect::<String>()
        .replace('.', "");
    let page = pdf
        .pages
        .iter()
        .position(|page| page.has("A roost of"))
        .unwrap()
        + 1;
    assert!(listed.contains(&format!("Theworlds{page}")), "{listed}");
    let last = pdf.pages.len();
    assert!(
        listed.contains(&format!("damageandinjury{last}")),
        "{listed}"
    );
}

#[test]
fn a_long_story_has_pages_of_its_own() {
    let story = "The storms are lifting, and three fleets have come.\n\n".repeat(90);
    let desk = conquest()
        .swap("[map]", &format!("story = '''{story}Fin.'''\n[map]"))
        .desk();
    let pdf = desk.print("--only book");
    assert_eq!(pdf.text().matches("three fleets").count(), 90);
    let mut faults = Faults::default();
    audit(&mut faults, &desk, "book");
    faults.assert_none();
}

#[test]
fn the_cover_follows_the_campaigns_name() {
    let art = |name: &str| {
        let pdf = conquest().swap("'Case'", name).desk().print("--only book");
        pdf.pages[0]
            .paths
            .iter()
            .map(|path| path.corners.len())
            .collect::<Vec<_>>()
    };
    assert_eq!(art("'Ash'"), art("'Ash'"));
    assert_ne!(art("'Ash'"), art("'Elm'"));
}

#[test]
fn the_book_has_the_map_stands_alone_and_names_its_edition_once() {
    for (name, world) in [("conquest", "Holy Terra"), ("stellar", "Thornfall")] {
        let house = "\n[house]\nedition = '11th'\nfog_of_war = true\n";
        let text = example_text(name);
        let set_up = text.split("\n[[turn]]").next().unwrap();
        let kept = |line: &&str| {
            !["edition", "fog_of_war"]
                .iter()
                .any(|key| line.starts_with(key))
        };
        let set_up = set_up.lines().filter(kept).collect::<Vec<_>>().join("\n");
        let text = match set_up.split_once("\n[house]\n") {
            Some((before, after)) => [before, house, after].concat(),
            None => set_up + house,
        };
        let pdf = Desk::with(text).print("--only book");
        assert!(pdf.pages[1].has(world), "{name}");
        let text = squeezed(&pdf.text());
        for (words, times) in [
            ("not play-tested", 1),
            ("own conversion", 1),
            ("original rules", 0),
        ] {
            assert_eq!(
                text.matches(&squeezed(words)).count(),
                times,
                "{name}: {words}"
            );
        }
    }
    assert!(conquest().desk().print("--only book").pages[1].has("Rook"));
}

#[test]
fn c17_c18_c19_the_rules_follow_the_settings() {
    let usual = conquest().desk().print("--only rules");
    let house = "games = 'one-each'; byes = 'rotate'; war_master_duty = false; scoring = 'held'; edition = '11th'";
    let fair = conquest().house(house).desk().print("--only rules");
    for (words, is_usual) in [
        ("in the fewest phases", false),
        ("a duty for their War Master", true),
        ("on defend duty", true),
        ("their War Master defends", true),
        (
            "fights in every game of their player’s, and brings 1 CP",
            false,
        ),
        ("adds the victory points", true),
        ("score nothing until", true),
        ("the worlds that you hold now", false),
    ] {
        assert_eq!(usual.has(words), is_usual, "{words}");
        assert_eq!(fair.has(words), !is_usual, "{words}");
    }
    assert!(usual.has("A game may be postponed") && usual.has("may come back"));
}

#[test]
fn a_nights_kit_is_under_1_mb_and_the_book_under_2() {
    for desk in EXAMPLES
        .map(example)
        .into_iter()
        .chain([ten_players("stellar")])
    {
        let turn = if desk.status()["name"] == "Crowded Stars" {
            "--only map,orders,night,battle,pools"
        } else {
            ""
        };
        for (options, most) in [(turn, 1_000_000), ("--only book", 2_000_000)] {
            desk.ok(&super::split(&format!("print {FILE} -o {KIT} {options}")));
            let size = desk.bytes(KIT).len();
            assert!(size < most, "{options}: {size} bytes");
        }
    }
}

#[test]
fn the_news_is_one_dark_picture_of_1080_by_1350() {
    for desk in [
        example("conquest"),
        example("stellar"),
        ten_players("conquest"),
    ] {
        desk.ok(&["print", FILE, "-o", "news.png"]);
        let picture = image::load_from_memory(&desk.bytes("news.png"))
            .unwrap()
            .into_luma8();
        assert_eq!(picture.dimensions(), (1080, 1350));
        assert!(picture.get_pixel(2, 2)[0] < 40 && !desk.path("news-2.png").exists());
    }
    let pdf = example("stellar").print("--only news");
    for words in [
        "Cy takes The Lantern",
        "Bo beat Dee at Thornfall",
        "Still to play: Bo against Ann at Anvil Deep",
    ] {
        assert!(pdf.has(words), "{words}: {}", pdf.text());
    }
    assert!(
        example("stellar")
            .print("--only news --turn 2")
            .has("AFTER TURN 2")
    );
}

#[test]
fn a_finished_campaign_gets_its_chronicle() {
    let mut faults = Faults::default();
    for (name, victor, turn) in [("conquest", "Ann", "PHASE"), ("stellar", "Cy", "TURN")] {
        let text = example_text(name);
        let (before, last) = text.rsplit_once("\n[[turn]]").unwrap();
        let desk = Desk::with(format!("{before}\n[[turn]]\nlast = true{last}"));
        let pdf = desk.print("");
        let plate = pdf
            .pages
            .iter()
            .find(|page| page.has("THE VICTOR"))
            .unwrap();
        assert!(plate.runs_of(victor).any(|run| run.points >= 40.0));
        for words in [
            format!("{turn} 1"),
            format!("{turn} 3"),
            "RIVALS".into(),
            "The honoured veterans".into(),
            "The fallen".into(),
        ] {
            assert!(pdf.has(&words), "{name}: {words}");
        }
        audit(&mut faults, &desk, "chronicle");
    }
    audit(&mut faults, &ten_players("stellar"), "chronicle");
    faults.assert_none();
}

#[test]
fn one_players_blips_have_counters_and_lists() {
    let pdf = example("house-rules").print("--only blips --player Ann");
    assert!(pdf.pages.iter().any(|page| page.outlines(32.0).len() >= 15));
    assert!(pdf.text().to_lowercase().contains("blip list"));
}
