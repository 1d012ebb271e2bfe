//! Data flows one way: a module uses only those before it.

use std::path::{Path, PathBuf};

use crate::support::project;

const ORDER: [&str; 24] = [
    "traits",
    "id",
    "problem",
    "limits",
    "input",
    "dice",
    "map",
    "rules",
    "army",
    "campaign",
    "import",
    "play",
    "pool_import",
    "generate",
    "words",
    "sheets",
    "press",
    "journal",
    "organise",
    "record",
    "rulesets",
    "lib",
    "cli",
    "properties",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The one way in which shared code reaches a rule set.
fn lists_rule_sets(path: &Path, used: &str) -> bool {
    used == "rulesets" && path.ends_with("rules/built_in.rs")
}

#[test]
fn at_most_four_files_outside_the_rule_sets_name_one() {
    let names_one = |path: &PathBuf| {
        let text = std::fs::read_to_string(path).unwrap().to_lowercase();
        let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        let mut lines = code.lines().filter(|line| !line.trim().starts_with("//"));
        lines.any(|line| {
            ["conquest", "stellar", "league"]
                .iter()
                .any(|name| line.contains(name))
        })
    };
    let mut shared = sources(&project("src"));
    shared.retain(|path| {
        !path.starts_with(project("src/rulesets"))
            && !path.starts_with(project("src/properties"))
            && !path.ends_with("tests.rs")
    });
    shared.retain(names_one);
    assert!(shared.len() <= 4, "{shared:?}");
}

#[test]
fn a_module_uses_only_those_before_it_and_only_cli_prints() {
    let place = |module: &str| {
        ORDER
            .iter()
            .position(|own| *own == module)
            .unwrap_or_else(|| panic!("{module} is new"))
    };
    for path in sources(&project("src"))
        .into_iter()
        .filter(|path| !path.ends_with("main.rs") && !path.starts_with(project("src/properties")))
    {
        let top = Path::new(
            path.strip_prefix(project("src"))
                .unwrap()
                .iter()
                .next()
                .unwrap(),
        );
        let (module, text) = (
            top.file_stem().unwrap().to_str().unwrap(),
            std::fs::read_to_string(&path).unwrap(),
        );
        for rest in text.split("crate::").skip(1) {
            let used = rest.strip_prefix('{').map_or_else(
                || {
                    vec![
                        rest.split(|c: char| !(c.is_alphabetic() || c == '_'))
                            .next()
                            .unwrap(),
                    ]
                },
                |group| group.split('}').next().unwrap().split(", ").collect(),
            );
            assert!(
                module == "traits"
                    || used
                        .iter()
                        .all(|&used| place(used) <= place(module) || lists_rule_sets(&path, used)),
                "{} uses {used:?}",
                path.display()
            );
        }
        let prints = ["println!", "stdout()", "stderr()", "inquire"]
            .iter()
            .any(|word| text.contains(word));
        assert!(
            module == "cli" || !prints,
            "{} prints or prompts",
            path.display()
        );
    }
}
