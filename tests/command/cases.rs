//! Every campaign in `tests/cases`. Adding a test is adding a file.
//!
//! Its `#=` lines are what `status --json` must say after `resolve`. If a table is marked `# refused`, `resolve` must
//! point into it and mention `naming`. `written` lists keys that `resolve` must add.

use serde_json::Value;

use crate::support::{Desk, FILE, compare, files_in};

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn check_refusal(desk: &Desk, lines: &[&str], marked: usize, naming: &str) {
    let said = desk.refused(&["resolve", FILE]);
    let end = (marked + 1..lines.len())
        .find(|&line| lines[line].starts_with("[["))
        .unwrap_or(lines.len());
    assert!(
        (marked..end).any(|line| said.contains(&format!("{FILE}:{}:", line + 1))),
        "wrong place:\n{said}"
    );
    let words: String = said
        .lines()
        .filter(|line| !line.contains(['│', '┌']))
        .collect();
    assert!(
        words
            .replace(',', "")
            .to_lowercase()
            .contains(&naming.to_lowercase()),
        "no mention of {naming}:\n{said}"
    );
}

fn check_case(before: &[u8]) {
    let (desk, text) = (Desk::with(before), text_of(before));
    let lines: Vec<&str> = text.lines().collect();
    let wanted: Vec<&str> = lines
        .iter()
        .filter_map(|line| line.strip_prefix("#="))
        .collect();
    let mut wanted: Value = toml::from_str(&wanted.join("\n")).unwrap();
    if let Some(marked) = lines.iter().position(|line| line.ends_with("# refused")) {
        return check_refusal(
            &desk,
            &lines,
            marked,
            wanted["naming"]
                .as_str()
                .expect("a refusal says what it must name"),
        );
    }
    desk.ok(&["resolve", FILE]);
    let after = desk.read(FILE);
    for key in wanted
        .as_object_mut()
        .unwrap()
        .remove("written")
        .iter()
        .flat_map(|keys| keys.as_array().unwrap())
    {
        let key = format!("{} = ", key.as_str().unwrap());
        assert!(
            after
                .lines()
                .any(|line| !line.starts_with('#') && line.contains(&key)),
            "{key}was not written"
        );
    }
    let status = desk.status();
    compare(&wanted, &status, "status");
    assert_eq!(status["resolve_due"], false);
    let comments = |text: &str| -> Vec<String> {
        text.lines()
            .filter(|line| line.starts_with('#'))
            .map(str::to_owned)
            .collect()
    };
    assert_eq!(comments(&text_of(after.as_bytes())), comments(&text));
    assert_eq!(
        after.starts_with('\u{feff}'),
        before.starts_with("\u{feff}".as_bytes()),
        "byte-order mark"
    );
    assert_eq!(
        after.matches("\r\n").count(),
        if text.contains("\r\n") {
            after.matches('\n').count()
        } else {
            0
        }
    );
    desk.ok(&["resolve", FILE]);
    assert_eq!(desk.read(FILE), after, "a second resolve changed the file");
    desk.ok(&["check", FILE]);
}

#[test]
fn every_case_resolves_as_the_rules_say() {
    let fails = |path: &std::path::PathBuf| {
        std::panic::catch_unwind(|| check_case(&std::fs::read(path).unwrap())).is_err()
    };
    let failed: Vec<_> = files_in("tests/cases", "toml")
        .into_iter()
        .filter(fails)
        .collect();
    assert!(failed.is_empty(), "these cases failed: {failed:#?}");
}
