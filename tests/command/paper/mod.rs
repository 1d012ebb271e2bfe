//! What `print` and `blips` put on paper, measured in the files that they write.

mod audit;
mod faults;

use crate::pdf::Pdf;
use crate::support::{Desk, FILE, project};

const KIT: &str = "kit.pdf";
const EXAMPLES: [&str; 3] = ["conquest", "stellar", "house-rules"];
const PAPERS: [&str; 4] = ["a4", "letter", "a3", "tabloid"];
const TEN_PLAYERS: &str = "Ann,Abe,Bo,Cy,Dee,Eli,Fay,Gus,Hal,Ida";

fn example_text(name: &str) -> String {
    std::fs::read_to_string(project(&format!("campaigns/{name}.toml"))).unwrap()
}

fn example(name: &str) -> Desk {
    Desk::with(example_text(name))
}

fn ten_players(rules: &str) -> Desk {
    let desk = Desk::new();
    desk.ok(&["new", FILE, "--rules", rules, "--players", TEN_PLAYERS, "--name", "Crowded Stars", "--seed", "1"]);
    desk
}

fn split(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

impl Desk {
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
    fn print(&self, options: &str) -> Pdf {
        self.kit(&format!("print {FILE} {options}"))
    }
}
