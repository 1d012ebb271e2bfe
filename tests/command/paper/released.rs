//! The templates that the first release ejected still print, beside today's.

use std::path::{Path, PathBuf};

use super::example_text;
use crate::support::{Desk, FILE, files_in};

const OPEN_PHASE: &str = "
[[turn]]
order = ['Cy', 'Ann', 'Bo']
storm = ['Holy Terra', 'Almonry', 'Anvil Deep']
orders = [
  { player = 'Ann', attack = 'Bo', war_master = 'attack', attacking = 'Spearhead', defending = 'Fortify' },
  { player = 'Bo', pass = true },
  { player = 'Cy', pass = true },
]
";

const EVERY_SHEET: &str = "--only map,orders,night,battle,pools,ledger,tables,rules,tokens,blips";
const POSTER: &str = "--only map --poster 2x1";

/// An example campaign, and the options to print it with.
type Job = (&'static str, &'static str);

/// Between them, these use every template.
const EVERYTHING: [Job; 7] = [
    ("conquest", "--all"),
    ("conquest", EVERY_SHEET),
    ("open conquest", ""),
    ("conquest", "--blank"),
    ("conquest", POSTER),
    ("stellar", "--turn 1 --player Ann"),
    (
        "stellar",
        "--only map,orders,night,battle,pools,ledger,rules,tokens,blips --player Ann --all",
    ),
];

/// What makes use of a template. A part that several sheets import is not listed.
fn users(template: &str) -> Option<&'static [Job]> {
    Some(match template {
        "battle" => &[("open conquest", ""), ("stellar", "--only battle")],
        "blip-list" | "blips" | "fog-reference" | "overwatch" => {
            &[("stellar", "--only blips --player Ann --all")]
        }
        "chart" | "missions" => &[("conquest", "--only tables")],
        "footers" | "map" => &[("conquest", "--only map"), ("stellar", "--only map")],
        "ledger" => &[("conquest", "--only ledger")],
        "map-tile" => &[("conquest", POSTER)],
        "night-conquest" => &[("conquest", "--only night"), ("open conquest", "")],
        "night-stellar" => &[("stellar", "--only night")],
        "orders-conquest" => &[("conquest", "")],
        "orders-stellar" => &[("stellar", "--only orders --spare 1")],
        "pool" => &[("stellar", "--only pools --player Ann")],
        "rules" => &[("conquest", "--only rules"), ("stellar", "--only rules")],
        "score-track" => &[("conquest", "--blank --only ledger")],
        "tokens" => &[("conquest", "--only tokens"), ("stellar", "--only tokens")],
        "war-masters" => &[("conquest", "--only pools")],
        _ => return None,
    })
}

fn released() -> Vec<PathBuf> {
    files_in("tests/frozen/templates", "typ")
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// Prints with these templates, and gives the text. A sheet's own template signs its last page.
fn print(templates: &[PathBuf], (example, options): Job) -> String {
    let campaign = match example {
        "open conquest" => example_text("conquest") + OPEN_PHASE,
        _ => example_text(example),
    };
    let desk = Desk::with(campaign + "\n[print]\ntemplates = 'own'\n");
    for path in templates {
        let name = stem(path);
        let mut text = std::fs::read_to_string(path).unwrap();
        if users(name).is_some() && name != "footers" {
            text += &format!("\n#place(std.top)[kept {name} here]\n");
        }
        desk.write(&format!("own/{name}.typ"), text);
    }
    let mut line = vec!["print", FILE, "-o", "kit.pdf"];
    line.extend(options.split_whitespace());
    let ran = desk.run(&line);
    let names: Vec<&str> = templates.iter().map(|path| stem(path)).collect();
    assert!(
        ran.code == Some(0) && !ran.err.contains("warning"),
        "{example} {options}, with {names:?}:\n{}",
        ran.err
    );
    desk.pdf("kit.pdf").text()
}

#[track_caller]
fn assert_used(template: &Path, text: &str) {
    let name = stem(template);
    assert!(
        users(name).is_none() || name == "footers" || text.contains(&format!("kept {name} here")),
        "the group's own {name}.typ was passed over"
    );
}

#[test]
fn each_released_sheet_prints_alone() {
    for template in released() {
        let jobs = users(stem(&template)).unwrap_or_default();
        for &job in jobs {
            assert_used(&template, &print(std::slice::from_ref(&template), job));
        }
    }
}

#[test]
fn each_released_part_serves_todays_sheets() {
    for template in released() {
        if users(stem(&template)).is_none() {
            for job in EVERYTHING {
                assert!(print(std::slice::from_ref(&template), job).contains("page 1"));
            }
        }
    }
}

#[test]
fn the_released_templates_print_together() {
    let templates = released();
    let text = EVERYTHING.map(|job| print(&templates, job)).concat();
    for template in &templates {
        assert_used(template, &text);
    }
}
