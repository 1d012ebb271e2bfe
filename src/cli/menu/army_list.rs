//! The questions that stand for the flags of `import`.

use std::path::Path;

use warledger::text::counted;
use warledger::{ArmyList, Correction, ListedUnit};

use super::paths;
use crate::cli::opened::Opened;
use crate::cli::prompt::{self, Unanswered};
use crate::cli::{Done, import, output};

pub fn import(file: &Path) -> Result<Done, Unanswered> {
    let opened = match Opened::open(file) {
        Ok(opened) => opened,
        Err(problems) => return Ok(Err(problems)),
    };
    let journal = &opened.journal;
    let players = journal.players().into_iter();
    let player = prompt::pick("Whose list?", players.map(|name| (name, name)))?;
    let armies = journal.armies(player);
    let army = if armies.len() > 1 {
        let choices = armies.iter().map(|army| (army.0, army));
        Some(prompt::pick("For which army?", choices)?)
    } else {
        armies.first()
    };
    let mut args = import::Args {
        file: file.into(),
        list: paths::ask("Army list file:")?,
        player: player.to_owned(),
        army: army.map(|&(name, _)| name.to_owned()),
        ..Default::default()
    };
    if army.is_some_and(|&(_, units)| units > 0) {
        let modes = [
            ("replace: make the pool match the list", true),
            ("add: put the list's units beside them", false),
        ];
        args.replace = prompt::pick("That army has units already:", modes)?;
        args.add = !args.replace;
    }
    let mut list = match import::read_list(&args.list) {
        Ok(list) => list,
        Err(problem) => return Ok(Err(problem.into())),
    };
    review(&mut list)?;
    let (_, losses) = match journal.try_import(&list, &args.options()) {
        Ok(tried) => tried,
        Err(problems) => return Ok(Err(problems)),
    };
    if !losses.is_empty() {
        output::say(losses.join("\n"));
        if !prompt::pick(
            "Go on?",
            [
                ("no: keep the pool as it is", false),
                ("yes: import it", true),
            ],
        )? {
            return Err(Unanswered::Back);
        }
    }
    Ok(import::take_in(&opened, &list, &args))
}

/// Shows a list. If it has a doubt or a guess, its rows can be corrected until it is taken.
pub fn review(list: &mut ArmyList) -> Result<(), Unanswered> {
    import::show(list);
    if list.guessed().is_empty() && list.warnings().is_empty() && list.doubts().is_empty() {
        return Ok(());
    }
    loop {
        let doubts = list.doubts();
        output::complain(&doubts);
        let units = list.units();
        let rows = units.iter().enumerate();
        let mut choices: Vec<_> = rows
            .map(|(index, unit)| (described(unit), Some(index)))
            .collect();
        // Enter alone must not take a list that is in doubt.
        if doubts.is_empty() {
            choices.insert(0, (format!("no: take it ({})", list.sum()), None));
        } else {
            choices.push((format!("no: take it as shown ({})", list.sum()), None));
        }
        let Some(index) = prompt::pick("Correct a unit?", choices)? else {
            list.accept();
            return Ok(());
        };
        match ask_about(&units[index]) {
            Ok(correction) => list
                .correct(index, &correction)
                .unwrap_or_else(|problem| output::object(&problem)),
            Err(Unanswered::Back) => {}
            Err(stop) => return Err(stop),
        }
    }
}

fn described(unit: &ListedUnit) -> String {
    if unit.dropped {
        return format!("{}: left out", unit.name);
    }
    let mark = |is_guess: bool| if is_guess { "?" } else { "" };
    format!(
        "{}: {}{}, {}{}, {}",
        unit.name,
        unit.kind,
        mark(unit.kind_guessed),
        counted(i64::from(unit.models), "model"),
        mark(unit.models_guessed),
        counted(i64::from(unit.points), "point"),
    )
}

fn ask_about(unit: &ListedUnit) -> Result<Correction, Unanswered> {
    #[derive(Clone, Copy)]
    enum Task {
        Values,
        Rename,
        Drop,
    }
    let dropping = if unit.dropped {
        "take it back"
    } else {
        "leave it out"
    };
    let tasks = [
        ("correct its kind, models and points", Task::Values),
        ("rename it", Task::Rename),
        (dropping, Task::Drop),
    ];
    let mut correction = Correction::default();
    match prompt::pick(&format!("{}:", unit.name), tasks)? {
        Task::Values => {
            let mut kinds = ArmyList::kinds();
            kinds.sort_by_key(|&kind| kind != unit.kind);
            let question = format!("Kind of {}:", unit.name);
            let kind = prompt::pick(&question, kinds.into_iter().map(|kind| (kind, kind)))?;
            correction.kind = Some(kind.to_owned());
            correction.models = Some(number("Models:", unit.models)?);
            correction.points = Some(number("Points:", unit.points)?);
        }
        Task::Rename => {
            let name = prompt::line("New name:", "Enter keeps the old one, Esc goes back")?;
            correction.name = Some(name).filter(|name| !name.is_empty());
        }
        Task::Drop => correction.dropped = Some(!unit.dropped),
    }
    Ok(correction)
}

fn number(question: &str, now: u32) -> Result<u32, Unanswered> {
    loop {
        let typed = prompt::line(question, &format!("Enter keeps {now}, Esc goes back"))?;
        match typed.parse() {
            Ok(number) => return Ok(number),
            Err(_) if typed.is_empty() => return Ok(now),
            Err(_) => output::say("! Type a whole number, in digits alone."),
        }
    }
}
