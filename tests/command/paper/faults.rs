//! The rules that every page keeps, and the ways in which a kit breaks them.

use crate::pdf::{Area, POINT, Page, Pdf, Run, squeezed, text_of};

/// Boxes that only brush each other hold letters that do not touch.
const BRUSH: f64 = 0.25;
/// The sheets of the book and the chronicle, which name no turn.
const KEPT: [&str; 7] = [
    "Campaign book",
    "The setting",
    "Rules",
    "Tables",
    "Mission",
    "reference",
    "Chronicle",
];
const FEWEST_LINES: usize = 3;
const MOST_SHOWN: usize = 40;

/// Gathers faults, so that one run shows them all.
#[derive(Default)]
pub struct Faults(Vec<String>);

/// What each page of a kit must be, and say.
pub struct Wanted<'a> {
    pub paper: &'a str,
    pub campaign: &'a str,
    /// Empty for a kit that is not dated.
    pub turn: &'a str,
}

pub fn size_of(paper: &str) -> (f64, f64) {
    match paper {
        "a4" => (210.0, 297.0),
        "letter" => (215.9, 279.4),
        "a3" => (297.0, 420.0),
        "tabloid" => (279.4, 431.8),
        other => panic!("{other} is not a paper"),
    }
}

pub fn is_on(page: &Page, paper: &str) -> bool {
    crate::pdf::distance(page.size, size_of(paper)) < 0.1
}

fn short(text: &str) -> String {
    text.chars().take(50).collect()
}

fn told(run: &Run) -> String {
    format!(
        "{:?} at {:.0}, {:.0} mm",
        short(&run.text),
        run.area.left,
        run.area.top
    )
}

impl Faults {
    pub fn add(&mut self, fault: String) {
        self.0.push(fault);
    }

    pub fn audit(&mut self, case: &str, pdf: &Pdf, wanted: &Wanted<'_>) {
        for (page, number) in pdf.pages.iter().zip(1..) {
            let (body, footer) = page.runs.split_at(footer_start(page, wanted.campaign));
            let sheet = text_of(footer).replace(wanted.campaign, "");
            let sheet: String = sheet
                .chars()
                .skip(sheet.chars().count().saturating_sub(45))
                .collect();
            let faults = [
                overlaps(page),
                over_art(page),
                small_print(page),
                margins(page),
                stray_line(body),
            ];
            let paper =
                (!is_on(page, wanted.paper)).then(|| format!("it measures {:.1?} mm", page.size));
            for fault in faults
                .into_iter()
                .flatten()
                .chain(paper)
                .chain(unnamed(footer, wanted, number))
            {
                self.add(format!("{case}, page {number} ({}): {fault}", sheet.trim()));
            }
        }
    }

    #[track_caller]
    pub fn assert_none(self) {
        let shown = &self.0[..self.0.len().min(MOST_SHOWN)];
        assert!(
            self.0.is_empty(),
            "{} faults:\n{}",
            self.0.len(),
            shown.join("\n")
        );
    }
}

/// The footer is drawn last, and starts with the campaign's name.
fn footer_start(page: &Page, campaign: &str) -> usize {
    let (campaign, mut tail) = (squeezed(campaign), String::new());
    let found = page.runs.iter().rposition(|run| {
        tail.insert_str(0, &squeezed(&run.text));
        tail.contains(&campaign)
    });
    found.unwrap_or(page.runs.len())
}

fn unnamed(footer: &[Run], wanted: &Wanted<'_>, number: usize) -> Option<String> {
    let mut rest = squeezed(&text_of(footer)).to_lowercase();
    let is_kept = KEPT.iter().any(|sheet| text_of(footer).contains(sheet));
    let turn = if is_kept { "" } else { wanted.turn };
    for part in [wanted.campaign, turn, &format!("page {number}")] {
        let sought = squeezed(part).to_lowercase();
        if !rest.contains(&sought) {
            return Some(format!("its footer lacks {:?}", short(part)));
        }
        rest = rest.replacen(&sought, "", 1);
    }
    let names_sheet = rest
        .replace("after", "")
        .chars()
        .filter(|letter| letter.is_alphabetic())
        .count()
        > "of".len();
    (!names_sheet).then(|| "its footer names no sheet".to_owned())
}

pub fn overlaps(page: &Page) -> Vec<String> {
    let mut runs: Vec<&Run> = page.runs.iter().collect();
    runs.sort_by(|one, other| one.area.top.total_cmp(&other.area.top));
    let mut found = Vec::new();
    for (index, one) in runs.iter().enumerate() {
        for other in runs[index + 1..]
            .iter()
            .take_while(|other| other.area.top < one.area.bottom)
        {
            if let Some(both) = one
                .area
                .shared_with(other.area)
                .filter(|both| both.width().min(both.height()) > BRUSH)
            {
                found.push(format!(
                    "{} overlaps {} by {:.1} × {:.1} mm",
                    told(one),
                    told(other),
                    both.width(),
                    both.height()
                ));
            }
        }
    }
    found
}

fn over_art(page: &Page) -> Vec<String> {
    let crossed = page
        .runs
        .iter()
        .filter(|run| super::art::is_crossed(page, run));
    crossed
        .map(|run| format!("{} lies over art", told(run)))
        .collect()
}

fn small_print(page: &Page) -> Vec<String> {
    let small = page.runs.iter().filter(|run| run.points < 6.995);
    small
        .map(|run| format!("{} is {:.2} pt", told(run), run.points))
        .collect()
}

fn margins(page: &Page) -> Vec<String> {
    let safe = Area::around(&[(8.0, 10.0), (page.size.0 - 8.0, page.size.1 - 10.0)]);
    let text = page.runs.iter().filter(|run| !safe.encloses(run.area));
    let ink = page
        .paths
        .iter()
        .filter_map(|path| path.inked)
        .filter(|&inked| !safe.encloses(inked));
    let text = text.map(|run| format!("{} runs into the margin", told(run)));
    text.chain(ink.map(|area| format!("ink in the margin: {area:.1?}")))
        .collect()
}

fn stray_line(body: &[Run]) -> Vec<String> {
    let mut baselines: Vec<f64> = body.iter().map(|run| run.start.1).collect();
    baselines.sort_by(f64::total_cmp);
    baselines.dedup_by(|below, above| *below - *above < 7.0 * POINT);
    let is_stray = baselines.len() < FEWEST_LINES;
    is_stray
        .then(|| format!("it holds only {:?}", short(&text_of(body))))
        .into_iter()
        .collect()
}

#[test]
fn the_audit_sees_each_kind_of_fault() {
    let desk = crate::war::conquest()
        .and("[print]; templates = 'own'")
        .desk();
    let template = "#set page(paper: \"a5\", margin: 0mm)
        #set text(font: \"Fira Sans\")
        #place(dx: 50mm, dy: 50mm)[Under]
        #place(dx: 53mm, dy: 51mm)[Over]
        #place(dx: 80mm, dy: 51mm, scale(50%)[Tiny])
        #place(dx: 20mm, dy: 9mm, rotate(-90deg, origin: bottom + left)[Sideways])
        #place(dx: 9mm, dy: 90mm, rect(stroke: 3mm))
        #place(dx: 50mm, dy: 110mm)[Struck]
        #place(dx: 48mm, dy: 109mm, line(length: 20mm, angle: 15deg))
        #place(dx: 50mm, dy: 120mm, rect(fill: tiling(size: (2mm, 2mm), line(length: 2mm)))[Hatched])
        #place(dx: 50mm, dy: 140mm, circle(radius: 5mm, fill: black))
        #place(dx: 56mm, dy: 144mm)[Eclipsed]
        #place(dx: 48mm, dy: 162mm, line(length: 30mm))
        #place(dx: 50mm, dy: 159mm, rect(fill: white)[Backed])
        #pagebreak()
        #place(dx: 50mm, dy: 50mm)[Alone]";
    desk.write("own/ledger.typ", template);
    let mut faults = Faults::default();
    faults.audit(
        "bad",
        &desk.print("--only ledger"),
        &Wanted {
            paper: "a4",
            campaign: "Case",
            turn: "phase 2",
        },
    );
    let wanted = [
        ("Under", "overlaps \"Over"),
        ("Struck", "over art"),
        ("Hatched", "over art"),
        ("Eclipsed", "over art"),
        ("Tiny", "5.50 pt"),
        ("Sideways", "into the margin"),
        ("page 1", "ink in the margin"),
        ("page 2", "only \"Alone"),
        ("page 1", "148.0, 210.0"),
        ("page 1", "lacks \"phase 2"),
    ];
    assert!(faults.0.iter().all(|fault| !fault.contains("Backed")));
    for (subject, words) in wanted {
        assert!(
            faults
                .0
                .iter()
                .any(|fault| fault.contains(subject) && fault.contains(words)),
            "{words}: {:#?}",
            faults.0
        );
    }
}
