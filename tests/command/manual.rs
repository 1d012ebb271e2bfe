//! The manual is true to the program.

use std::path::PathBuf;

use crate::pdf::Pdf;
use crate::support::{Desk, files_in, project};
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

fn arguments(command: &str) -> Vec<&str> {
    command
        .strip_prefix("warledger ")
        .unwrap()
        .split_whitespace()
        .collect()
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
