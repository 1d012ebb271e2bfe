//! The manual's table of templates lists the keys that each one really gets.

use std::collections::{BTreeMap, BTreeSet};

use super::example_text;
use crate::support::{Desk, FILE, project};
use crate::war::conquest;

type Keys = BTreeMap<String, BTreeSet<String>>;

/// Between them, these use every sheet's template.
const PRINTINGS: [(&str, &str); 9] = [
    (
        "conquest",
        "--only map,orders,night,battle,pools,ledger,news,chronicle,book,tokens --all",
    ),
    ("conquest", "--only map --poster 2x1"),
    ("conquest", "--blank"),
    ("club", "--only tables"),
    ("fog", ""),
    ("stellar", "--only orders,night,battle,pools,blips --all"),
    ("stellar", "--game Ann,Bo"),
    ("league", "--only map,orders,night,results,battle"),
    ("table", "--only map"),
];

fn quoted(cell: &str) -> BTreeSet<String> {
    let words = cell.split('`').skip(1).step_by(2);
    words.map(str::to_owned).collect()
}

fn in_the_manual() -> Keys {
    let manual = std::fs::read_to_string(project("docs/house-rules.md")).unwrap();
    let rows = manual
        .lines()
        .skip_while(|line| !line.contains("| template |"));
    let mut keys = Keys::new();
    for row in rows.skip(2).take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').collect();
        let templates = quoted(cells[2]).into_iter();
        keys.extend(templates.map(|template| (template, quoted(cells[3]))));
    }
    keys
}

fn campaign(name: &str) -> String {
    match name {
        "table" => "format = 1\nname = 'Case'\nrules = 'league'\n\
                     player = [{ name = 'Ann' }, { name = 'Bo' }]\n"
            .to_owned(),
        "fog" => conquest().house("fog_of_war = true").0,
        _ => example_text(name),
    }
}

#[test]
fn the_manual_lists_each_templates_keys() {
    let listed = in_the_manual();
    let mut found = Keys::new();
    for (name, options) in PRINTINGS {
        let desk = Desk::with(campaign(name));
        for template in listed.keys() {
            let keys = "#json(\"sheet.json\").keys().join(\" \")";
            let page = "#set page(width: 300cm, height: 3cm)";
            let place = if template == "footers" {
                "bottom"
            } else {
                "top"
            };
            let text = format!("{page}\n#place({place})[KEYS {template} {keys} END]");
            desk.write(&format!("own/{template}.typ"), text);
        }
        desk.ok(&["set", FILE, "print.templates", "own"]);
        for told in desk.print(options).text().split("KEYS ").skip(1) {
            let mut words = told.split_whitespace().take_while(|&word| word != "END");
            let keys = found.entry(words.next().unwrap().to_owned()).or_default();
            keys.extend(words.map(str::to_owned));
        }
    }
    let wrong = listed
        .iter()
        .filter(|&(template, keys)| found.get(template) != Some(keys));
    let wrong: Vec<_> = wrong
        .map(|(template, _)| (template, found.get(template)))
        .collect();
    assert!(wrong.is_empty(), "these have other keys: {wrong:?}");
}
