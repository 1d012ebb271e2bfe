//! Seeded random leagues of each pack survive every command. `WARLEDGER_SEEDS=50` tries more.

use warledger::{Answer, Change, Dice, Input, Journal, Problems};

use super::{line, run};
use crate::record::night::open;
use crate::support::{Desk, FILE};

const NAMES: [&str; 7] = ["Ann", "Bo", "Cy", "Drew", "Émile", "Flo", "Late"];

fn word(words: &[&'static str], dice: &mut Dice) -> &'static str {
    dice.pick(words).unwrap()
}

/// A command that may well be illegal.
fn command(journal: &Journal, dice: &mut Dice) -> String {
    let position = journal.position(None).unwrap();
    let league = position.league().unwrap();
    let row = dice.pick(&league.players).unwrap();
    let player = &row.name;
    let opponent = dice.pick(&row.opponents).map_or("Late", String::as_str);
    let world = dice.pick(&league.worlds);
    let world = world.map_or(String::new(), |world| format!(" --world {}", world.hex));
    let verb = word(&["beat", "beat", "drew", "lost to"], dice);
    let game = format!("game {player} {verb} {opponent}{world}");
    match dice.below(16) {
        0..=4 => game,
        5 => game + word(&[" --forfeit", " --friendly", " --claim B2"], dice),
        6 => game + " --round 1",
        7 => format!(
            "game {player},{} beat {opponent}{world}",
            word(&NAMES, dice)
        ),
        8..=10 => "resolve --close --accept".to_owned(),
        11 => "player add Late".to_owned(),
        12 => format!("player leave {player}"),
        13 => format!(
            "player set {player} --side {}",
            word(&["Red", "Blue"], dice)
        ),
        14 => format!("rename {player} X{player}"),
        _ => word(&["next", "undo", "resolve", "set house.earn.upset 2"], dice).to_owned(),
    }
}

/// What the page does, and a few answers to `record`.
fn change(journal: &Journal, dice: &mut Dice) -> Result<Change, Problems> {
    let league = journal.position(None)?.league().unwrap();
    let row = dice.pick(&league.players).unwrap();
    let round = 1 + dice.below(league.round.number);
    let entries = journal.entries(round)?;
    match (dice.below(5), dice.pick(&entries)) {
        (0, Some(entry)) => journal.remove_entry(round, entry.step),
        (1, Some(entry)) if let Some(mut report) = entry.report.clone() => {
            std::mem::swap(&mut report.players, &mut report.opponents);
            journal.correct_game(round, entry.step, &report)
        }
        (2, _) if let Some(world) = dice.pick(&row.claimable) => {
            Ok(journal.add_claim(&row.name, world).expect("it was offered"))
        }
        (2, _) => journal.add_extra(&row.name, "painted", 2),
        _ => recorded(journal, dice),
    }
}

fn recorded(journal: &Journal, dice: &mut Dice) -> Result<Change, Problems> {
    let mut recording = journal.record(Dice::seeded(1))?;
    for _ in 0..12 {
        let Some(question) = recording.question() else {
            break;
        };
        let choice = dice.pick(question.input.choices());
        let name = choice.map(|choice| choice.name.clone());
        let answer = match (&question.input, name) {
            _ if question.prompt == "Is that all?" => break,
            _ if question.skip.is_some() && dice.below(4) == 0 => Answer::Skip,
            (Input::SeveralOf { .. }, name) => Answer::Several(Vec::from_iter(name)),
            (_, Some(name)) => Answer::One(name),
            _ => Answer::Skip,
        };
        recording.answer(answer).expect("it was offered");
    }
    recording.finish()
}

fn survives(rules: &str, seed: u64) {
    let dice = &mut Dice::seeded(seed);
    let desk = Desk::new();
    let who = [
        "--players Ann,Bo,Cy,Drew,Émile",
        "--side Red:Ann,Bo,Cy --side Blue:Drew,Émile --side Gold:Flo",
    ][(seed + seed / 4) as usize % 2];
    run(
        &desk,
        &format!("new --rules {rules} {who} --nights 3 --seed {seed}"),
    );
    for _ in 0..12 {
        let before = desk.read(FILE);
        let command = command(&open(&before), dice);
        let mut args = line(&command);
        if args[0] == "player" {
            args.swap(1, 2);
        }
        let ran = desk.run(&args);
        let is_refused = ran.code == Some(1) && desk.read(FILE) == before;
        assert!(ran.code == Some(0) || is_refused, "{command}: {ran:?}");
        let sound = |journal: &Journal| {
            let problems = journal.check().err();
            assert!(
                problems.is_none(),
                "{command}: {problems:?}\n{}",
                journal.text()
            );
        };
        let journal = open(&desk.read(FILE));
        sound(&journal);
        if let Ok(change) = change(&journal, dice) {
            sound(&open(change.text()));
            // Some are left out, since `undo` refuses after a write that is not the command's.
            if dice.below(3) > 0 {
                desk.write(FILE, change.text());
            }
        }
    }
    let status = desk.status();
    let total = |key: &str| -> i64 {
        let players = status["players"].as_array().unwrap().iter();
        players.map(|player| player[key].as_i64().unwrap()).sum()
    };
    assert_eq!(total("won") == 0, total("lost") == 0, "{status}");
    let first = status["players"][0]["name"].as_str().unwrap();
    run(&desk, &format!("status; log; log {first}; check --balance"));
}

#[test]
fn a_random_league_survives_every_command() {
    let seeds = std::env::var("WARLEDGER_SEEDS").map_or(1, |count| count.parse().unwrap());
    for seed in 0..seeds {
        for (offset, rules) in (0..).zip(["league", "fronts", "sieges", "empires"]) {
            let seed = 4 * seed + offset;
            let attempt = std::panic::catch_unwind(|| survives(rules, seed));
            assert!(attempt.is_ok(), "{rules} failed with seed {seed}");
        }
    }
}
