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
    import::show(&list);
    if !list.guessed().is_empty() || !list.warnings().is_empty() {
        review(&mut list)?;
    }
    Ok(import::take_in(&opened, &list, &args))
}

fn review(list: &mut ArmyList) -> Result<(), Unanswered> {
    loop {
        let units = list.units();
        let rows = units
            .iter()
            .enumerate()
            .map(|(index, unit)| (described(unit), Some(index)));
        let choices = [("no: import it".to_owned(), None)].into_iter().chain(rows);
        let Some(index) = prompt::pick("Correct a unit?", choices)? else {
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
    let mut kinds = ArmyList::kinds();
    kinds.sort_by_key(|&kind| kind != unit.kind);
    let kind = prompt::pick(
        &format!("Kind of {}:", unit.name),
        kinds.into_iter().map(|kind| (kind, kind)),
    )?;
    let mut correction = Correction::default();
    correction.kind = Some(kind.to_owned());
    correction.models = Some(number("Models:", unit.models)?);
    correction.points = Some(number("Points:", unit.points)?);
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
