//! What `print` and `blips` put on paper, measured in the files that they write.

mod art;
mod audit;
mod blips;
mod book;
mod dice;
mod edition;
mod emblems;
mod faults;
mod forms;
mod game;
mod home_printer;
mod league;
mod map;
mod night;
mod options;
mod own_templates;
mod played;
mod pools;
mod reprints;
mod story;
mod template_data;
mod territory;
mod tonight;
mod watch;

use serde_json::Value;

use crate::pdf::Pdf;
use crate::support::{Desk, FILE, project};
use crate::war::War;

const KIT: &str = "kit.pdf";
const EXAMPLES: [&str; 3] = ["conquest", "stellar", "house-rules"];
const PAPERS: [&str; 4] = ["a4", "letter", "a3", "tabloid"];
const HOME_PAPERS: [&str; 2] = ["a4", "letter"];
const TEN_PLAYERS: &str = "Ann,Abe,Bo,Cy,Dee,Eli,Fay,Gus,Hal,Ida";

fn example_text(name: &str) -> String {
    std::fs::read_to_string(project(&format!("campaigns/{name}.toml"))).unwrap()
}

fn example(name: &str) -> Desk {
    Desk::with(example_text(name))
}

fn ten_players(rules: &str) -> Desk {
    let desk = Desk::new();
    desk.ok(&[
        "new",
        FILE,
        "--rules",
        rules,
        "--players",
        TEN_PLAYERS,
        "--name",
        "Crowded Stars",
        "--seed",
        "1",
    ]);
    desk
}

fn pack(name: &str) -> Value {
    toml::from_str(&example_text(&format!("rules/{name}"))).unwrap()
}

/// A conquest campaign for Ann and Bo on these hexes, whose worlds are called "Orb" and the hex.
fn board(hexes: &[String]) -> War {
    let spaces: String = hexes
        .iter()
        .map(|hex| format!("{{ at = '{hex}', name = 'Orb{hex}' }},\n"))
        .collect();
    let player = |name: &str, home: &str| format!("[[player]]\nname = '{name}'\nhome = '{home}'\n");
    let players = player("Ann", &hexes[0]) + &player("Bo", &hexes[hexes.len() - 1]);
    War(format!(
        "format = 1\nname = 'Case'\nrules = 'conquest'\n[map]\nspaces = [\n{spaces}]\n{players}"
    ))
}

fn split(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

impl Desk {
    /// The names in the folder, in order.
    fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.path("")).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn pdf(&self, name: &str) -> Pdf {
        Pdf::read(&self.bytes(name))
    }

    /// Runs a command line, and reads the kit that it writes.
    #[track_caller]
    fn kit(&self, line: &str) -> Pdf {
        self.ok(&split(&format!("{line} -o {KIT}")));
        self.pdf(KIT)
    }

    #[track_caller]
    pub fn print(&self, options: &str) -> Pdf {
        self.kit(&format!("print {FILE} {options}"))
    }
}
