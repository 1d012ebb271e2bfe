//! Editor and shell help.

use serde_json::Value;

use crate::support::{Desk, FILE, files_in, project};

fn schema() -> Value {
    serde_json::from_str(&Desk::new().ok(&["schema"]).out).unwrap()
}

/// As an editor gives it to a validator, with dates as text.
fn as_json(value: toml::Value) -> Value {
    match value {
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(as_json).collect(),
        toml::Value::Table(table) => table
            .into_iter()
            .map(|(key, value)| (key, as_json(value)))
            .collect(),
        plain => serde_json::to_value(plain).unwrap(),
    }
}

fn validator() -> impl Fn(&str) -> Result<(), String> {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:campaign", schema()).unwrap();
    let index = compiler.compile("urn:campaign", &mut schemas).unwrap();
    move |text| {
        schemas
            .validate(&as_json(toml::from_str(text).unwrap()), index)
            .map_err(|error| format!("{error:#}"))
    }
}

#[test]
fn every_example_and_new_campaign_validates() {
    let validate = validator();
    for path in files_in("campaigns", "toml") {
        validate(&std::fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|why| panic!("{path:?}: {why}"));
    }
    for rules in ["conquest", "stellar"] {
        let desk = Desk::new();
        desk.ok(&[
            "new",
            FILE,
            "--rules",
            rules,
            "--players",
            "Ann,Bo",
            "--fog",
        ]);
        validate(&desk.read(FILE)).unwrap();
        let list = project("tests/lists/battlescribe-2.03.ros");
        desk.ok(&[
            "import",
            FILE,
            list.to_str().unwrap(),
            "--player",
            "Ann",
            "--army",
            "First",
        ]);
        validate(&desk.read(FILE)).unwrap();
    }
}

#[test]
fn a_whole_rule_pack_validates_as_house_rules() {
    let read =
        |name: &str| std::fs::read_to_string(project(&format!("campaigns/{name}.toml"))).unwrap();
    for rules in ["conquest", "stellar"] {
        let mut campaign: toml::Table = toml::from_str(&read(rules)).unwrap();
        let pack = read(&format!("rules/{rules}")) + &read("rules/armies");
        campaign.insert("house".into(), toml::from_str(&pack).unwrap());
        validator()(&campaign.to_string()).unwrap();
    }
}

#[test]
fn a_misspelt_key_or_word_does_not_validate() {
    let (validate, text) = (
        validator(),
        std::fs::read_to_string(project("campaigns/house-rules.toml")).unwrap(),
    );
    for (right, wrong) in [
        ("faction =", "factoin ="),
        ("victory_points =", "victory_pionts ="),
        ("stacks =", "staks ="),
        ("earned =", "erned ="),
        ("do = \"claim\"", "do = \"clam\""),
        ("points = 130", "points = \"many\""),
    ] {
        assert!(
            validate(&text.replacen(right, wrong, 1)).is_err(),
            "{wrong} was accepted"
        );
    }
}

#[test]
fn every_key_is_described_and_nothing_is_null_or_rust() {
    fn walk(node: &Value, path: &str) {
        assert!(
            !node.is_null() && node != "null" && node != "uint32",
            "{path} is {node}"
        );
        for (key, schema) in node["properties"].as_object().into_iter().flatten() {
            let description = schema["description"].as_str().unwrap_or_default();
            assert!(
                !description.is_empty() && !description.contains('\n'),
                "{path}.{key}: {description:?}"
            );
        }
        node.as_object()
            .into_iter()
            .flatten()
            .for_each(|(key, value)| walk(value, &format!("{path}.{key}")));
        node.as_array()
            .into_iter()
            .flatten()
            .for_each(|value| walk(value, path));
    }
    walk(&schema(), "");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Desk::new().ok(&["completions", shell]).out;
        assert!(
            script.contains("resolve") && script.contains("dry-run"),
            "{shell}"
        );
    }
}
