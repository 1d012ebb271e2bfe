//! Which sheets a kit has, and the files that it goes to.

use super::faults::is_on;
use super::{KIT, example, split};
use crate::pdf::{Page, Pdf};
use crate::support::FILE;
use crate::war::{conquest, stellar};

fn has_bookmark(pdf: &Pdf, word: &str) -> bool {
    pdf.bookmarks
        .iter()
        .any(|mark| mark.to_lowercase().contains(word))
}

/// Those of the conquest sheets that the kit has a bookmark for.
fn sheets(pdf: &Pdf) -> String {
    let all = [
        "map",
        "orders",
        "night",
        "battle",
        "war master",
        "ledger",
        "rules",
        "tokens",
    ];
    all.into_iter()
        .filter(|word| has_bookmark(pdf, word))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn reference_sheets_come_before_the_first_turn_or_with_all() {
    let desk = example("conquest");
    let pdf = desk.print("");
    assert_eq!(pdf.title, "The Cinder Marches: Phase 4");
    assert_eq!(pdf.bookmarks[1..], ["Orders and battle", "Game night"]);
    for options in ["--all", "--turn 1"] {
        let pdf = desk.print(options);
        let has = |word| has_bookmark(&pdf, word);
        assert_eq!(
            ["orders", "rulings", "tokens", "ledger"].map(has),
            [true, true, true, false],
            "{options}"
        );
    }
}

#[test]
fn only_picks_sheets() {
    let pdf = example("conquest").print("--only ledger,MAP");
    assert_eq!((&*sheets(&pdf), pdf.pages.len()), ("map, ledger", 2));
}

#[test]
fn player_picks_one_players_sheets() {
    let pdf = stellar().desk().print("--player bo");
    assert_eq!(sheets(&pdf), "orders, battle");
    assert!(pdf.has("Runts") && !pdf.has("Scouts"));
}

#[test]
fn turn_gives_the_kit_as_it_was() {
    let desk = example("conquest");
    let pdf = desk.print("--only ledger --turn 2");
    let page = &pdf.pages[0];
    assert!(
        pdf.title.ends_with("Phase 2") && page.row_of(page.run("Ann")).contains(&"12".to_owned())
    );
    assert!(!pdf.has("Phase 3"));
}

#[test]
fn spare_adds_order_forms_two_to_a_page() {
    let desk = conquest().desk();
    let pages = |spare: u32| {
        desk.print(&format!("--only orders --spare {spare}"))
            .pages
            .len()
    };
    assert_eq!([0, 1, 2, 5].map(pages), [2, 2, 3, 4]);
}

#[test]
fn a_blank_pad_is_undated_and_lasts_several_nights() {
    let desk = example("conquest");
    desk.ok(&["print", FILE, "--blank"]);
    let pdf = desk.pdf("campaign-pad.pdf");
    assert!(
        !pdf.text().to_lowercase().contains("phase 4 "),
        "{}",
        pdf.text()
    );
    assert!(
        pdf.pages
            .iter()
            .filter(|page| page.has("Game night"))
            .count()
            > 1
            && has_bookmark(&pdf, "score")
    );
}

#[test]
fn flags_override_the_print_table() {
    let defaults = "[print]; paper = 'letter'; ink = 'grey'; spare = 2; small = '1in'; large = '40mm'; shape = 'square'";
    let desk = stellar().and(defaults).desk();
    let is_coloured = |page: &Page| {
        page.colours
            .iter()
            .flat_map(|colour| colour.windows(2))
            .any(|two| two[0] != two[1])
    };
    let look = |options: &str, paper: &str, widths: [f64; 2]| {
        let pdf = desk.print(&format!("--only orders,blips {options}"));
        assert!(pdf.pages.iter().all(|page| is_on(page, paper)));
        let cut = |width| {
            pdf.pages
                .iter()
                .find_map(|page| page.outlines(width).pop())
                .unwrap()
                .is_curved
        };
        (
            pdf.pages.iter().filter(|page| page.has("Orders")).count(),
            is_coloured(&pdf.pages[0]),
            widths.map(cut),
        )
    };
    assert_eq!(look("", "letter", [25.4, 40.0]), (2, false, [false; 2]));
    let flags = "--paper a4 --ink full --spare 0 --small 30mm --large 45mm --shape round";
    assert_eq!(look(flags, "a4", [30.0, 45.0]), (1, true, [true; 2]));
}

#[test]
fn the_same_file_gives_the_same_small_kit() {
    let kits = [example("stellar"), example("stellar")].map(|desk| {
        desk.ok(&["print", FILE, "--all"]);
        desk.bytes("campaign-turn-4.pdf")
    });
    assert!(kits[0] == kits[1]);
    assert!(kits[0].len() < 1_000_000, "{} bytes", kits[0].len());
}

#[test]
fn a_picture_named_after_a_sheet_is_that_sheet() {
    let desk = conquest().desk();
    desk.ok(&["print", FILE, "-o", "map.png"]);
    assert_eq!(desk.files(), [FILE, "map.png"]);
    let mut reader = png::Decoder::new(std::io::Cursor::new(desk.bytes("map.png")))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert!(
        frame.width > 1000
            && (f64::from(frame.height) / f64::from(frame.width) - 297.0 / 210.0).abs() < 0.01
    );
    assert_eq!(
        pixels[..4],
        [255; 4],
        "a chat would show a clear page on black"
    );
    assert!(pixels.chunks(4).filter(|pixel| pixel[0] < 60).count() > 10_000);
}

#[test]
fn each_page_gets_a_picture() {
    let desk = conquest().desk();
    desk.ok(&["print", FILE, "--only", "map,ledger", "-o", "kit.SVG"]);
    assert_eq!(desk.files(), [FILE, "kit-2.SVG", "kit.SVG"]);
    for name in ["kit.SVG", "kit-2.SVG"] {
        let text = desk.read(name);
        let picture = roxmltree::Document::parse(&text).unwrap();
        assert!(picture.root_element().has_tag_name("svg") && picture.descendants().count() > 100);
    }
}

#[test]
fn a_failed_print_leaves_the_old_kit_whole() {
    let desk = conquest().and("[print]; templates = 'own'").desk();
    desk.write("own/ledger.typ", "Fine");
    desk.print("--only map,ledger");
    let old = desk.bytes(KIT);
    desk.write("own/ledger.typ", "#broken");
    desk.refused(&split(&format!("print {FILE} --only map,ledger -o {KIT}")));
    assert!(desk.bytes(KIT) == old);
    assert_eq!(desk.files(), [FILE, KIT, "own"]);
}

#[test]
fn the_kit_never_replaces_the_campaign() {
    let desk = conquest().desk();
    std::fs::hard_link(desk.path(FILE), desk.path("twin.pdf")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(FILE, desk.path("link.pdf")).unwrap();
    for name in desk.files().into_iter().chain([format!("./{FILE}")]) {
        assert!(
            desk.refused(&["print", FILE, "--only", "map", "-o", &name])
                .contains("itself"),
            "{name}"
        );
    }
}
