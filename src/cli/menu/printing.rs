//! The questions that stand for the flags of `print` and `blips`.

use std::path::Path;

use warledger::{Paper, Problems, SheetName};

use super::task::{self, Asked, Task};
use super::{army_list, paths, settings};
use crate::cli::{blips, import, print, prompt};

const OTHERS: &[(&str, Task)] = &[
    ("One part alone, such as the book or the map", |file| {
        let sheet = prompt::pick(
            "Which part?",
            SheetName::ALL.map(|sheet| (sheet.key(), sheet)),
        )?;
        print_as(file, |args| args.only = vec![sheet])
    }),
    ("One player's sheets", |file| {
        let player = task::player("Whose?", &task::open(file)?)?;
        print_as(file, |args| args.player = Some(player))
    }),
    (
        "A pad of blank forms, for some weeks without a computer",
        |file| print_as(file, |args| args.blank = true),
    ),
    ("A poster of the map", |file| {
        let pages = prompt::pick(
            "How big?",
            [2, 3, 4].map(|pages| (format!("{pages} by {pages} pages"), pages)),
        )?;
        print_as(file, |args| {
            args.only = vec![SheetName::Map];
            args.poster = Some((pages, pages));
        })
    }),
    ("Everything, with the rules and charts", |file| {
        print_as(file, |args| args.all = true)
    }),
    ("Change the paper", |file| {
        settings::ask_for(file, "print.paper")
    }),
    ("Change the ink", |file| {
        settings::ask_for(file, "print.ink")
    }),
];

pub fn kit(file: &Path) -> Asked {
    print_as(file, |_| ())
}

pub fn others(file: &Path) -> Asked {
    task::submenu("Print what?", OTHERS, file)
}

/// The paper is asked for once, and kept in the campaign.
fn print_as(file: &Path, choose: impl FnOnce(&mut print::Args)) -> Asked {
    if task::open(file)?.paper().is_none() {
        settings::ask_for(file, "print.paper")?;
    }
    let mut args = print::Args {
        file: file.into(),
        open: true,
        ..Default::default()
    };
    choose(&mut args);
    Ok(print::run(&args)?)
}

pub fn pick_up_blips() -> Asked {
    let mut args = blips::Args {
        open: true,
        ..Default::default()
    };
    let answers = [
        ("no: the lists are filled in by hand", false),
        ("yes: one for each side", true),
    ];
    let mut lists = Vec::new();
    if prompt::pick("Do you have the army lists as files?", answers)? {
        for question in ["The first side's list:", "The second side's list:"] {
            let file = paths::ask(question)?;
            army_list::review(lists.push_mut(import::read_list(&file).map_err(Problems::from)?))?;
            args.files.push(file);
        }
    }
    args.page.paper = Some(prompt::pick(
        "Paper:",
        [("a4", Paper::A4), ("letter", Paper::Letter)],
    )?);
    args.page.output = Some(paths::usual_folder().join("blips.pdf"));
    Ok(blips::for_pickup(&args, lists)?)
}
