//! The questions that stand for `player`, `side` and `rename`.

use std::path::Path;

use warledger::{Edit, Journal, PlayerDetails};

use super::task::{self, Asked, Task};
use crate::cli::edit::marks::set_emblem;
use crate::cli::prompt;

/// A label, a line of help, and where the answer goes.
type Detail = (
    &'static str,
    &'static str,
    fn(&mut PlayerDetails) -> &mut Option<String>,
);

const FACTION: Detail = ("Faction", "printed beside the name", |details| {
    &mut details.faction
});
const SIDE: Detail = ("Side", "", |details| &mut details.side);
const HOME: Detail = ("Home", "an unowned world, or an empty hex", |details| {
    &mut details.home
});
const RULE: Detail = ("Starting-world rule", "as in S3", |details| {
    &mut details.rule
});
const MARKS: [Detail; 4] = [
    (
        "Colour",
        "a plain name such as red, or a code such as #0072B2",
        |details| &mut details.colour,
    ),
    ("Letter", "one or two characters", |details| {
        &mut details.letter
    }),
    (
        "Shape",
        "as in shield, square, circle, diamond or star",
        |details| &mut details.shape,
    ),
    (
        "Emblem",
        "a built-in emblem, or a PNG or JPEG file",
        |details| &mut details.emblem,
    ),
];
const WAR_MASTER: [Detail; 4] = [
    (
        "War Master",
        "a character, but not a named one",
        |details| &mut details.war_master,
    ),
    ("Wargear", "the War Master's", |details| {
        &mut details.wargear
    }),
    ("Warlord trait", "the War Master's", |details| {
        &mut details.warlord_trait
    }),
    ("Relic", "the War Master's", |details| &mut details.relic),
];

pub fn menu(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let mut tasks: Vec<(&str, Task)> = vec![
        ("Someone joins", join),
        ("Someone leaves", leave),
        ("Change a player", change),
    ];
    if !journal.leavers().is_empty() {
        tasks.push(("Someone comes back", come_back));
    }
    if !journal.side_names().is_empty() {
        tasks.push(("Add a side", add_side));
        tasks.push(("Change a side", change_side));
    }
    task::submenu("What happens?", &tasks, file)
}

fn one_of(question: &str, names: Vec<String>) -> Asked<String> {
    let choices = names.into_iter().map(|name| (name.clone(), name));
    Ok(prompt::pick(question, choices)?)
}

fn join(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let name = task::text("The newcomer's name:")?;
    let mut details = PlayerDetails::default();
    details.faction = task::optional("Faction:", "Enter leaves it out")?;
    let sides = journal.side_names();
    if sides.is_empty() {
        details.home = home(&journal)?;
    } else {
        details.side = Some(one_of("Side, from the smallest:", sides)?);
    }
    let rules = journal.unused_rules();
    if !rules.is_empty() {
        details.rule = Some(prompt::pick(
            "Starting-world rule:",
            rules
                .into_iter()
                .map(|(key, name)| (format!("{key} {name}"), key)),
        )?);
    }
    task::change(file, Edit::AddPlayer { name, details })
}

fn home(journal: &Journal) -> Asked<Option<String>> {
    let spaces = journal.spaces();
    if spaces.is_empty() {
        return Ok(None);
    }
    let fairest = ("the fairest free space".to_owned(), None);
    let spaces = spaces.into_iter().map(|(hex, label)| (label, Some(hex)));
    Ok(prompt::pick("Home:", [fairest].into_iter().chain(spaces))?)
}

fn leave(file: &Path) -> Asked {
    let name = task::player("Who leaves?", &task::open(file)?)?;
    task::change(file, Edit::Leave { name })
}

fn come_back(file: &Path) -> Asked {
    let name = one_of("Who comes back?", task::open(file)?.leavers())?;
    let details = PlayerDetails::default();
    task::change(file, Edit::AddPlayer { name, details })
}

fn change(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let name = task::player("Which player?", &journal)?;
    let mut offered = [&[FACTION], &MARKS[..]].concat();
    if !journal.side_names().is_empty() {
        offered.push(SIDE);
    } else if !journal.spaces().is_empty() {
        offered.push(HOME);
    }
    if journal.has_war_masters() {
        offered.extend(WAR_MASTER);
    }
    if !journal.unused_rules().is_empty() {
        offered.push(RULE);
    }
    let details = one_detail(offered, &journal)?;
    task::change(file, Edit::SetPlayer { name, details })
}

fn add_side(file: &Path) -> Asked {
    let name = task::text("The side's name:")?;
    let mut details = PlayerDetails::default();
    details.home = home(&task::open(file)?)?;
    task::change(file, Edit::AddSide { name, details })
}

fn change_side(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let name = one_of("Which side?", journal.side_names())?;
    let mut offered = MARKS.to_vec();
    if !journal.spaces().is_empty() {
        offered.push(HOME);
    }
    let details = one_detail(offered, &journal)?;
    task::change(file, Edit::SetSide { name, details })
}

fn one_detail(offered: Vec<Detail>, journal: &Journal) -> Asked<PlayerDetails> {
    let choices = offered.into_iter().map(|detail| (detail.0, detail));
    let (label, help, field) = prompt::pick("What changes?", choices)?;
    let question = format!("{label}:");
    let typed = if label == SIDE.0 {
        one_of(&question, journal.side_names())?
    } else {
        task::optional(&question, &format!("{help}; Enter alone removes it"))?.unwrap_or_default()
    };
    let mut details = PlayerDetails::default();
    *field(&mut details) = Some(typed);
    if let Some(typed) = details.emblem.take() {
        set_emblem(&mut details, &typed)?;
    }
    Ok(details)
}

pub fn rename(file: &Path) -> Asked {
    let old = task::text("The player, world, army or unit:")?;
    let new = task::text("Its new name:")?;
    task::change(
        file,
        Edit::Rename {
            old,
            new,
            what: None,
            player: None,
        },
    )
}
