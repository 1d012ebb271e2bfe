//! The manual is true to the program.

use std::path::PathBuf;

use crate::pdf::Pdf;
use crate::support::{Desk, FILE, files_in, project};
use crate::terminal::Terminal;

fn page(name: &str) -> String {
    std::fs::read_to_string(project(name))
        .unwrap()
        .replace("\r\n", "\n")
}

fn pages() -> Vec<PathBuf> {
    files_in("docs", "md")
        .into_iter()
        .chain([project("README.md")])
        .collect()
}

/// The language and the text of each fenced block.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap())
}

/// As a shell splits them, without any comment.
fn arguments(command: &str) -> Vec<&str> {
    let command = command.strip_prefix("warledger ").unwrap();
    let pieces = command.split(" #").next().unwrap().split('"');
    let mut arguments = Vec::new();
    for (index, piece) in pieces.enumerate() {
        if index % 2 == 1 {
            arguments.push(piece);
        } else {
            arguments.extend(piece.split_whitespace());
        }
    }
    arguments
}

fn commands() -> Vec<String> {
    let help = Desk::new().ok(&["--help"]).out;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .map(|line| line.split_whitespace().next().unwrap());
    names
        .filter(|name| *name != "help")
        .map(str::to_owned)
        .collect()
}

/// Each line is a question and its answer, as the screen shows them. Gives the screen.
fn record(desk: &Desk, transcript: &str) -> String {
    let mut night = Terminal::start(desk, &["record", "cinder.toml"]);
    for line in transcript.lines() {
        let (question, answer) = line.rsplit_once([':', '?']).unwrap();
        night.answer(&format!("{question} | {answer}"));
    }
    night.ends_with(0)
}

#[test]
fn the_first_campaign_runs_from_new_to_the_second_kit() {
    let desk = Desk::new();
    let mut said = String::new();
    for (language, block) in blocks(&page("docs/first-campaign.md")) {
        match language {
            "sh" if block.starts_with("warledger record") => {}
            "sh" => said = desk.ok(&arguments(block)).out,
            "console" => said = record(&desk, block),
            _ => assert!(said.contains(block), "{said}"),
        }
    }
    for phase in [1, 2] {
        let kit = Pdf::read(&desk.bytes(&format!("cinder-phase-{phase}.pdf")));
        assert!(kit.text().contains(&format!("Phase {phase}")));
    }
}

#[test]
fn a_league_runs_from_new_to_the_second_kit() {
    let desk = Desk::new();
    let manual = page("docs/leagues.md");
    let (_, commands) = blocks(&manual)
        .find(|(language, _)| *language == "sh")
        .unwrap();
    for command in commands.lines() {
        desk.ok(&arguments(command));
    }
    let kit = Pdf::read(&desk.bytes("front-round-2.pdf"));
    assert!(kit.text().contains("Ann beat Cy"), "{}", kit.text());
}

#[test]
fn each_recipe_does_what_it_says() {
    let manual = page("docs/leagues.md");
    let mut recipes = blocks(&manual).filter(|(language, _)| *language == "toml");
    let mut start = |rules: &str| {
        let map = r#"map.spaces = [{ at = "A1" }, { at = "A2" }, { at = "A3" }, { at = "A4" }]"#;
        let map = if rules == "league" { "" } else { map };
        let players = r#"player = [{ name = "Ann" }, { name = "Bo" }]"#;
        let (_, house) = recipes.next().unwrap();
        Desk::with(format!(
            "format = 1\nname = 'Ours'\nrules = '{rules}'\n{map}\n{players}\n{house}"
        ))
    };
    let win = ["game", FILE, "Ann", "beat", "Bo"];

    let painting = start("league");
    painting.ok(&[&win[..], &["--points", "2000"]].concat());
    assert_eq!(painting.status()["Ann"]["points"], 5);

    let tug = start("fronts");
    tug.ok(&[&win[..], &["--world", "A2"]].concat());
    let status = tug.status();
    assert_eq!(
        status["levels"]["A2"],
        serde_json::json!({ "Ann": 4, "Bo": 2 })
    );
    assert_eq!(status["Ann"]["worlds"], serde_json::json!(["A2"]));

    let slow = start("empires");
    slow.ok(&[&win[..], &["--claim", "A1"]].concat());
    assert!(slow.refused(&["resolve", FILE, "--close"]).contains("Bo"));
}

#[test]
fn every_command_has_an_example_and_the_manual_has_every_flag() {
    let (manual, commands) = (page("docs/commands.md"), commands());
    assert!(
        commands.iter().any(|command| command == "completions"),
        "{commands:?}"
    );
    for command in commands {
        let help = Desk::new().ok(&[&command, "--help"]).out;
        assert!(
            help.contains(&format!("Example:\n  warledger {command}")),
            "{help}"
        );
        assert!(
            manual.contains(&format!("warledger {command}")),
            "the manual lacks {command}"
        );
        for flag in help
            .split(|c: char| !c.is_alphabetic() && c != '-')
            .filter(|word| word.starts_with("--"))
        {
            assert!(manual.contains(flag), "the manual lacks {command} {flag}");
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    let anchor = |heading: &str| {
        let kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
        heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .chars()
            .filter(kept)
            .collect::<String>()
            .replace(' ', "-")
    };
    for path in pages() {
        for rest in std::fs::read_to_string(&path).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let has_section = || {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines()
                    .any(|line| line.starts_with('#') && anchor(line) == section)
            };
            let leads = link.starts_with("https:")
                || (target.exists() && (section.is_empty() || has_section()));
            assert!(leads, "{} links to {link}", path.display());
        }
    }
}
