//! Any edit, import or correction works after any other, and changes nothing that it did not announce.

use serde_json::{Value, json};
use warledger::{ArmyList, Change, Dice, Edit, ImportOptions, Journal, Problems, Recording};

use super::leagues::{table_of, with_sides};
use super::marks::marks;
use super::open;
use crate::record::random::{any_answer, seeds};
use crate::support::project;
use crate::war::{conquest, stellar};

const DEEDS: usize = 30;

/// A refusal that speaks of the changed text comes from a clash with what is in the file. These clashes are real.
const REAL_CLASHES: &[&str] = &["nobody can own", "cannot be a home"];

/// Something that an organiser does, and what it is allowed to change.
#[derive(Debug)]
enum Deed {
    Edit(Value),
    Import(Value),
    /// So many answers.
    Night(usize),
    Correct(usize),
    /// A league's.
    Game(Value),
    Close,
}

fn any_deed(journal: &Journal, dice: &mut Dice) -> Deed {
    let overview = journal.position(None).unwrap().overview();
    let player = &dice.pick(&journal.players()).unwrap().to_string();
    let holder = overview.players.iter().find(|other| other.name == *player);
    let leaver = dice.pick(&journal.leavers()).unwrap_or(player).clone();
    let side = dice
        .pick(&journal.side_names())
        .cloned()
        .unwrap_or_default();
    let hexes: Vec<String> = journal.spaces().into_iter().map(|(hex, _)| hex).collect();
    let [space, other] = [(); 2].map(|()| dice.pick(&hexes).cloned().unwrap_or_default());
    let army = holder.and_then(|holder| dice.pick(&holder.armies));
    let units = army.map_or(&[][..], |army| &army.units);
    let hurt = units.iter().find(|unit| !unit.is_ready);
    let unit = hurt.or(dice.pick(units)).map_or("", |unit| &unit.name);
    let army = army.map(|army| &army.name);
    let kind = dice.pick(&journal.kinds()).unwrap().0.clone();
    let number = 1 + dice.below(9);
    let name = format!(
        "{}{}",
        dice.pick(&["Ab", "Be", "Cal"]).unwrap(),
        dice.below(100)
    );
    let colour = *dice.pick(&["red", "teal", "navy", "blue", ""]).unwrap();
    let set = |key: &str, value: String| json!({ "op": "set", "key": key, "value": value });
    let about = |op: &str, name: &str, details: Value| json!({ "op": op, "name": name, "details": details });
    let rename = |old: &str, what: &str| {
        let owner = ["army", "unit"].contains(&what).then_some(player);
        json!({ "op": "rename", "old": old, "new": name, "what": what, "player": owner })
    };
    let mut edits = vec![
        set("house.pool_points", format!("3{number}00")),
        set("house.turns", format!("2{number}")),
        set("story", format!("Part {number}.")),
        about("add_player", &name, json!({})),
        about("add_player", &leaver, json!({})),
        about(
            "set_player",
            player,
            json!({ "colour": colour, "faction": name }),
        ),
        about("set_player", player, json!({ "letter": &name[..1] })),
        json!({ "op": "leave", "name": player }),
        rename(player, "player"),
        rename(unit, "unit"),
        rename(army.map_or("", |army| army), "army"),
    ];
    if !hexes.is_empty() {
        edits.extend([
            set(&format!("house.kinds.{kind}.score"), number.to_string()),
            about("set_player", player, json!({ "home": space })),
            rename(&space, "world"),
            json!({ "op": "add_space", "hex": format!("G{number}"), "details": { "kind": kind } }),
            json!({ "op": "set_space", "space": space, "details": { "kind": kind } }),
            json!({ "op": "link", "one": space, "other": other }),
            json!({ "op": "unlink", "one": space, "other": other }),
            json!({ "op": "remove_space", "space": space }),
        ]);
    }
    if journal.has_war_masters() {
        edits.push(about("set_player", player, json!({ "war_master": name })));
        edits.push(about("set_player", player, json!({ "relic": name })));
    }
    if !side.is_empty() {
        edits.extend([
            set(&format!("house.rounds.{number}.stakes"), "2".to_owned()),
            about("add_side", &name, json!({})),
            about("set_side", &side, json!({ "colour": colour })),
            about("set_player", player, json!({ "side": side })),
            json!({ "op": "remove_side", "name": side }),
            rename(&side, "side"),
        ]);
    }
    let modes = [json!("add"), json!("replace"), json!({ "for": unit })];
    let rival = dice.pick(&journal.players()).unwrap().to_string();
    let world = Some(space).filter(|_| !hexes.is_empty());
    let claims = Vec::from_iter(world.clone().filter(|_| number < 4));
    match dice.below(20) {
        3..7 if journal.closes_on_request() => Deed::Game(json!({
            "players": [player], "result": "won", "opponents": [rival], "note": name,
            "world": world.filter(|_| claims.is_empty()), "claims": claims,
        })),
        8 | 9 if journal.closes_on_request() => Deed::Close,
        0..3 => Deed::Import(json!({ "player": player, "army": army, "mode": dice.pick(&modes) })),
        3 | 4 => Deed::Night(dice.below(25)),
        5 | 6 => Deed::Night(200),
        7 => Deed::Correct(1 + dice.below(journal.settled_turns().len().max(1))),
        _ => Deed::Edit(dice.pick(&edits).unwrap().clone()),
    }
}

fn answer(mut recording: Recording, count: usize, dice: &mut Dice) -> Result<Change, Problems> {
    for _ in 0..count {
        let Some(question) = recording.question().cloned() else {
            break;
        };
        // A question that ends the night is answered in the plainest way, so that the campaign goes on.
        let answer = match question.input.choices().first() {
            Some(first) if question.prompt.ends_with('?') => {
                warledger::Answer::One(first.name.clone())
            }
            _ => any_answer(&question, dice),
        };
        drop(recording.answer(answer));
    }
    recording.finish()
}

fn carry_out(journal: &Journal, deed: &Deed, dice: &mut Dice) -> Result<Change, Problems> {
    let rolls = Dice::seeded(dice.below(1000) as u64);
    match deed {
        Deed::Edit(edit) => {
            let edit: Edit = serde_json::from_value(edit.clone()).unwrap();
            journal.edit(&edit, false, dice)
        }
        Deed::Import(options) => {
            let options: ImportOptions = serde_json::from_value(options.clone()).unwrap();
            let list = format!(
                "name,kind,points\nRangers {},infantry,20\n",
                dice.below(1000)
            );
            journal.import(&ArmyList::read("list.csv", list.as_bytes())?, &options)
        }
        Deed::Game(report) => journal.add_game(&serde_json::from_value(report.clone()).unwrap()),
        Deed::Close => journal.close(true, dice),
        Deed::Night(answers) => answer(journal.record(rolls)?, *answers, dice),
        Deed::Correct(turn) => answer(journal.correct(*turn, rolls)?, 12, dice),
    }
}

fn turns(journal: &Journal) -> Vec<Value> {
    let file: Value = toml::from_str(journal.text()).unwrap();
    file["turn"].as_array().cloned().unwrap_or_default()
}

/// The values of these keys, wherever they are.
fn values_of(keys: &[&str], value: &Value) -> Vec<Value> {
    let of_entry = |(key, inner): (&String, &Value)| match keys.contains(&key.as_str()) {
        true => vec![inner.clone()],
        false => values_of(keys, inner),
    };
    match value {
        Value::Object(entries) => entries.iter().flat_map(of_entry).collect(),
        Value::Array(items) => items
            .iter()
            .flat_map(|item| values_of(keys, item))
            .collect(),
        _ => Vec::new(),
    }
}

fn comments(journal: &Journal) -> Vec<&str> {
    let lines = journal.text().lines();
    let comments = lines.filter_map(|line| Some(line.split_once("# ")?.1));
    comments
        .filter(|comment| !comment.starts_with("Opened by"))
        .collect()
}

fn check_nothing_else_changed(before: &Journal, deed: &Deed, after: &Journal) {
    let edit = match deed {
        Deed::Edit(edit) => edit,
        _ => &Value::Null,
    };
    let is_rename = edit["op"] == "rename" || !edit["details"]["war_master"].is_null();
    let mut marks_now = marks(after);
    for (name, dealt) in marks(before) {
        let is_renamed = edit["old"] == name && edit["player"].is_null();
        let name = edit["new"].as_str().filter(|_| is_renamed).unwrap_or(&name);
        match marks_now.remove(name) {
            _ if edit["name"] == name => {}
            now => assert_eq!(now, Some(dealt), "{name}'s marks"),
        }
    }
    let kept = comments(after);
    for comment in comments(before) {
        assert!(kept.contains(&comment), "lost: # {comment}");
    }
    for (index, (old, new)) in turns(before).iter().zip(turns(after)).enumerate() {
        let is_settled = old.get("result").is_some();
        let keys: &[&str] = match deed {
            Deed::Correct(turn) if *turn == index + 1 => continue,
            Deed::Night(_) | Deed::Game(_) | Deed::Close if !is_settled => continue,
            // Later turns get new results, and a leaver's own tidying may go.
            Deed::Correct(_) => &["step", "orders", "order", "storm", "rolled", "note", "date"],
            _ if is_rename || !is_settled => {
                &["rolls", "roll", "rolled", "lost", "seize", "note", "date"]
            }
            _ => {
                assert_eq!(*old, new, "turn {}", index + 1);
                continue;
            }
        };
        assert_eq!(
            values_of(keys, old),
            values_of(keys, &new),
            "turn {}",
            index + 1
        );
    }
    assert!(turns(after).len() >= turns(before).len());
}

/// Shows what led to a failure.
struct Trail(Vec<Deed>, String);

impl Drop for Trail {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "{}\nwas reached, and then left, by: {:#?}",
                self.1,
                self.0
                    .iter()
                    .map(|deed| format!("{deed:?}"))
                    .collect::<Vec<_>>()
            );
        }
    }
}

fn wander_from(starts: &[String]) {
    let mut changes = 0;
    for seed in seeds(1) {
        for (number, start) in (0..).zip(starts) {
            let dice = &mut Dice::seeded(100 * seed + number);
            let mut journal = open(start);
            let mut trail = Trail(Vec::new(), String::new());
            for _ in 0..DEEDS {
                trail.0.push(any_deed(&journal, dice));
                trail.1 = journal.text().to_owned();
                let deed = trail.0.last().unwrap();
                match carry_out(&journal, deed, dice) {
                    Ok(change) => {
                        let after = open(change.text());
                        after
                            .check()
                            .unwrap_or_else(|problems| panic!("{problems}"));
                        check_nothing_else_changed(&journal, deed, &after);
                        changes += usize::from(!change.is_empty());
                        journal = after;
                    }
                    Err(problems) => {
                        let said = problems.to_string();
                        let is_real = REAL_CLASHES.iter().any(|clash| said.contains(clash));
                        assert!(!said.contains("after this") || is_real, "{said}");
                    }
                }
            }
        }
    }
    assert!(
        changes > starts.len() * DEEDS / 4,
        "hardly anything was done"
    );
}

fn file(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap()
}

#[test]
fn in_conquest() {
    wander_from(&[
        conquest().0,
        file("tests/faults/game-owed.toml"),
        file("tests/clubs/six.toml"),
    ]);
}

#[test]
fn in_stellar() {
    wander_from(&[stellar().0, file("campaigns/stellar.toml")]);
}

#[test]
fn in_leagues() {
    let packs = ["fronts", "sieges", "empires"].map(|rules| with_sides(rules).0);
    let empires = conquest().swap("'conquest'", "'empires'").0;
    let empires = ["terra", "hive", "forge"]
        .iter()
        .fold(empires, |text, kind| {
            text.replace(&format!("'{kind}'"), "'key'")
        });
    wander_from(&[&packs[..], &[empires, table_of(5).0]].concat());
}
