//! Fog-of-war counters and lists.

use super::faults::{Faults, Wanted, is_on};
use super::{KIT, PAPERS, example, split};
use crate::pdf::{Area, Page, Path, Pdf, distance};
use crate::support::{Desk, FILE};
use crate::war::stellar;

const SEVEN: [&str; 7] = [
    "Adders", "Badgers", "Crows", "Drakes", "Eels", "Foxes", "Geese",
];

/// `ann.csv` is seven small units.
fn with_list() -> Desk {
    let desk = Desk::new();
    let rows: String = SEVEN
        .iter()
        .map(|name| format!("{name},infantry,100,5\n"))
        .collect();
    desk.write("ann.csv", format!("name,kind,points,models\n{rows}"));
    desk
}

fn number_in(page: &Page, area: Area) -> Option<usize> {
    page.text_in(area)
        .split(' ')
        .find_map(|word| word.parse().ok())
}

/// The numbers on the counters of this width.
fn numbers(pdf: &Pdf, width: f64) -> Vec<usize> {
    let on_page = |page: &Page| {
        page.outlines(width)
            .iter()
            .filter_map(|cut| number_in(page, cut.area))
            .collect()
    };
    pdf.pages
        .iter()
        .flat_map(|page| -> Vec<usize> { on_page(page) })
        .collect()
}

/// The row of a blip list that starts with `unit`.
#[track_caller]
fn row(pdf: &Pdf, unit: &str) -> Vec<String> {
    let page = pdf
        .pages
        .iter()
        .find(|page| page.runs_of(unit).count() > 0)
        .expect(unit);
    page.row_of(page.run(unit))
}

fn listed_number(pdf: &Pdf, unit: &str) -> Option<usize> {
    row(pdf, unit)
        .iter()
        .take_while(|word| !word.contains("d6"))
        .find_map(|word| word.parse().ok())
}

fn has_ruler(page: &Page) -> bool {
    page.paths
        .iter()
        .any(|path| (path.area.width() - 100.0).abs() < 0.1 && path.area.height() < 5.0)
}

#[test]
fn with_no_argument_it_gives_a_set_for_two_sides() {
    let desk = Desk::new();
    desk.ok(&["blips"]);
    let pdf = desk.pdf("blips.pdf");
    assert_eq!(
        (numbers(&pdf, 32.0).len(), numbers(&pdf, 50.0).len()),
        (2 * 15, 2 * 6)
    );
    let text = pdf.text().to_lowercase();
    assert!(
        ["alpha", "bravo", "overwatch", "sweep", "secret damage"]
            .iter()
            .all(|word| text.contains(word))
    );
    let mut faults = Faults::default();
    faults.audit(
        "pick-up blips",
        &pdf,
        &Wanted {
            paper: "a4",
            campaign: "Fog of war",
            turn: "",
        },
    );
    faults.assert_none();
}

#[test]
fn sides_are_named_after_their_lists_or_by_hand() {
    let desk = with_list();
    desk.write("bo.csv", "name,kind,points,models\nHerons,infantry,90,5\n");
    let lists = desk.kit("blips ann.csv bo.csv --only lists");
    assert!(lists.pages.len() == 2 && lists.pages[0].has("Geese") && lists.pages[1].has("Herons"));
    assert!(lists.pages[0].has("ann") && !lists.pages[0].has("Herons"));
    let counters = desk.kit("blips --sides Xan,Yul,Zed --only counters");
    assert!(counters.pages.len() == 3 && counters.pages[2].has("Zed"));
}

#[test]
fn a_campaign_gives_its_pools() {
    let desk = stellar().desk();
    desk.ok(&["blips", FILE]);
    let pdf = desk.pdf("campaign-turn-1-blips.pdf");
    assert!(
        ["Lance", "Scouts", "Horde", "Runts"]
            .iter()
            .all(|name| pdf.has(name))
    );
    assert_eq!(numbers(&pdf, 50.0).len(), 2 * 6);
}

#[test]
fn a_kit_has_counters_once_and_lists_every_turn() {
    let war = stellar().house("fog_of_war = true");
    let has = |pdf: Pdf| (!numbers(&pdf, 32.0).is_empty(), pdf.has("blip columns"));
    assert_eq!(has(war.desk().print("--player Ann")), (true, true));
    assert_eq!(
        has(war
            .turn("open = false")
            .gives("turn = 2")
            .desk()
            .print("--player Ann")),
        (false, true)
    );
    assert_eq!(has(stellar().desk().print("--player Ann")), (false, false));
}

#[test]
fn f1_f3_the_list_gives_each_unit_its_size_and_sweep() {
    let war = (stellar().unit(
        "Squad",
        "Ten",
        "kind = 'infantry'; points = 1; models = 10; stats = { Ld = 8 }",
    ))
    .unit(
        "Squad",
        "Eleven",
        "kind = 'infantry'; points = 1; models = 11; tags = ['keen-senses']",
    )
    .unit("Squad", "Titan", "kind = 'titanic'; points = 1");
    let pdf = war.desk().kit(&format!("blips {FILE} --only lists"));
    for (size, units) in [
        ("small", ["Captain", "Ten", "Beast"]),
        ("large", ["Eleven", "Tank", "Titan"]),
    ] {
        units
            .iter()
            .for_each(|unit| assert_eq!(row(&pdf, unit)[1], size, "{unit}"));
    }
    assert!(
        row(&pdf, "Ten").concat().contains("2d6+8") && row(&pdf, "Eleven").concat().contains("3d6")
    );
}

#[test]
fn once_folded_each_name_lies_under_its_own_number() {
    for shape in ["round", "square"] {
        let desk = with_list();
        desk.ok(&split(&format!(
            "blips ann.csv --fold --only lists --shape {shape} --seed 1 -o {KIT}"
        )));
        let pdf = desk.pdf("kit-ann.pdf");
        let page = pdf.pages.last().unwrap();
        let (cuts, mut found) = (page.outlines(32.0), Vec::new());
        for (front, number) in cuts
            .iter()
            .filter_map(|cut| Some((cut.area, number_in(page, cut.area)?)))
        {
            let (x, y) = front.centre();
            let folds = page
                .paths
                .iter()
                .filter(|path| path.is_dashed && path.area.holds((x, path.area.top)));
            let fold = folds
                .map(|path| path.area.top)
                .filter(|&fold| fold > y)
                .min_by(f64::total_cmp)
                .unwrap();
            let back = cuts
                .iter()
                .find(|cut| distance(cut.area.centre(), (x, 2.0 * fold - y)) < 0.1)
                .unwrap();
            let name = page.text_in(back.area);
            assert_eq!(
                listed_number(&pdf, &name),
                Some(number),
                "{name} on a {shape} blip"
            );
            found.push(name);
        }
        found.sort();
        assert_eq!(found, SEVEN);
    }
}

/// Every side of a square lies in line with a short mark, and no mark touches the bleed.
fn check_crop_marks(page: &Page, cuts: &[&Path], bleed: f64) {
    let is_mark =
        |path: &&Path| path.corners.len() == 2 && distance(path.corners[0], path.corners[1]) < 6.0;
    let marks: Vec<Area> = page
        .paths
        .iter()
        .filter(is_mark)
        .map(|path| path.area)
        .collect();
    for cut in cuts.iter().map(|cut| cut.area) {
        let upright = |x: f64| {
            marks
                .iter()
                .filter(|mark| mark.width() < 0.01 && (mark.left - x).abs() < 0.1)
                .count()
        };
        let level = |y: f64| {
            marks
                .iter()
                .filter(|mark| mark.height() < 0.01 && (mark.top - y).abs() < 0.1)
                .count()
        };
        assert_eq!(
            [
                upright(cut.left),
                upright(cut.right),
                level(cut.top),
                level(cut.bottom)
            ],
            [2; 4],
            "{cut:?}"
        );
        assert!(
            marks
                .iter()
                .all(|mark| mark.shared_with(cut.grown(bleed)).is_none()),
            "a mark on the bleed of {cut:?}"
        );
    }
}

#[test]
fn a_25_mm_blip_is_25_mm_on_every_paper() {
    let desk = Desk::new();
    for (paper, bleed) in PAPERS.into_iter().zip([1.5, 3.0, 1.5, 0.5]) {
        for shape in ["round", "square"] {
            let options = format!(
                "--small 25mm --count 13,0 --paper {paper} --shape {shape} --bleed {bleed}mm"
            );
            let page = &desk
                .kit(&format!("blips --sides Ann --only counters {options}"))
                .pages[0];
            let cuts = page.outlines(25.0);
            assert!(
                cuts.len() == 13 && is_on(page, paper) && has_ruler(page),
                "{options}"
            );
            for cut in &cuts {
                assert_eq!(cut.is_curved, shape == "round");
                let bled = cut.area.grown(bleed - 0.05);
                assert!(
                    page.paths
                        .iter()
                        .any(|path| path.fill.is_some() && path.area.encloses(bled)),
                    "{options}"
                );
                let touched = cuts
                    .iter()
                    .filter(|other| other.area.grown(bleed).shared_with(bled).is_some());
                assert!(
                    shape == "square" || touched.count() == 1,
                    "bleeds run together with {options}"
                );
            }
            if shape == "square" {
                check_crop_marks(page, &cuts, bleed);
            }
        }
    }
}

#[test]
fn sizes_may_be_in_inches() {
    let pdf =
        Desk::new().kit("blips --sides Ann --only counters --small 1in --large 1.5in --count 3,2");
    assert_eq!(
        (numbers(&pdf, 25.4), numbers(&pdf, 38.1)),
        (vec![1, 2, 3], vec![4, 5])
    );
}

#[test]
fn f2_a_long_run_keeps_its_paper_and_numbers_each_blip_once() {
    let pdf = Desk::new().kit("blips --sides Ann --only counters --count 150,40 --paper letter");
    assert!(pdf.pages.len() > 5 && pdf.pages.iter().all(has_ruler));
    assert_eq!(
        [numbers(&pdf, 32.0), numbers(&pdf, 50.0)].concat(),
        (1..=190).collect::<Vec<_>>()
    );
    let mut faults = Faults::default();
    faults.audit(
        "a long run",
        &pdf,
        &Wanted {
            paper: "letter",
            campaign: "Fog of war",
            turn: "",
        },
    );
    faults.assert_none();
}

#[test]
fn the_limit_is_2000_counters() {
    let desk = Desk::new();
    assert!(
        desk.refused(&split("blips --sides Ann --count 2000,1"))
            .contains("2,000")
    );
    assert!(desk.files().is_empty());
    let pdf = desk.kit(
        "blips --only counters --count 1000,0 --small 12mm --shape square --ink low --paper a3",
    );
    assert_eq!(
        pdf.pages
            .iter()
            .map(|page| page.outlines(12.0).len())
            .sum::<usize>(),
        2000
    );
}

#[test]
fn a_number_that_reads_as_another_upside_down_is_underlined() {
    let pdf =
        Desk::new().kit("blips --sides Ann --only counters --count 100,0 --small 20mm --paper a3");
    let page = &pdf.pages[0];
    let is_underlined = |cut: &&Path| {
        page.paths
            .iter()
            .any(|bar| cut.area.encloses(bar.area) && bar.area.width() > 3.0 * bar.area.height())
    };
    let underlined: Vec<_> = page
        .outlines(20.0)
        .into_iter()
        .filter(is_underlined)
        .filter_map(|cut| number_in(page, cut.area))
        .collect();
    assert_eq!(
        underlined,
        [6, 9, 16, 18, 19, 61, 66, 68, 81, 86, 89, 91, 98, 99]
    );
}

#[test]
fn f2_a_shuffle_repeats_with_its_seed_and_is_never_in_list_order() {
    let desk = with_list();
    let shuffled = |seed: u32| {
        desk.ok(&split(&format!(
            "blips ann.csv --shuffle --only lists --count 7,0 --seed {seed} -o {KIT}"
        )));
        let pdf = desk.pdf("kit-ann.pdf");
        SEVEN.map(|unit| listed_number(&pdf, unit).unwrap())
    };
    let deals = [1, 2, 3].map(shuffled);
    assert!(deals[0] == shuffled(1) && deals[0] != deals[1]);
    for mut deal in deals {
        assert!(!deal.is_sorted());
        deal.sort_unstable();
        assert_eq!(deal, [1, 2, 3, 4, 5, 6, 7]);
    }
}

#[test]
fn no_shared_file_links_a_number_to_a_unit() {
    let plain = with_list().kit("blips ann.csv --only lists");
    assert_eq!(SEVEN.map(|unit| listed_number(&plain, unit)), [None; 7]);

    let desk = example("stellar");
    let [first, second] = [1, 2].map(|seed| {
        desk.print(&format!("--only blips --fold --player Ann --seed {seed}"));
        (desk.bytes(KIT), desk.bytes("kit-Ann.pdf"))
    });
    assert!(
        first.0 == second.0,
        "the shared file depends on the shuffle"
    );
    assert!(first.1 != second.1 && !desk.pdf(KIT).has("Captain Oru"));

    let desk = stellar().desk();
    assert!(!desk.kit(&format!("blips {FILE} --shuffle")).has("Scouts"));
    let (ann, bo) = (desk.pdf("kit-Ann.pdf"), desk.pdf("kit-Bo.pdf"));
    assert!(ann.has("Scouts") && !ann.has("Runts") && bo.has("Runts") && !bo.has("Scouts"));
}

#[test]
fn private_files_have_names_that_windows_allows() {
    let desk = with_list();
    let sides = r#"A/B "C",CON,A:B?C,a b c,***,2"#;
    desk.ok(&[
        &["blips", "--sides", sides, "--shuffle", "--only", "lists"][..],
        &["ann.csv"; 6],
    ]
    .concat());
    let mut names: Vec<String> = desk
        .files()
        .into_iter()
        .filter(|name| name.ends_with(".pdf"))
        .collect();
    for name in &mut names {
        *name = name.to_lowercase();
        assert!(
            name.starts_with("blips-") && !name.contains(|own| r#"<>:"/\|?*"#.contains(own)),
            "{name}"
        );
    }
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 6, "{names:?}");
}
