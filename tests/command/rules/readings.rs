//! A9's wider reading, T14's late S5, and an invasion's mission.

use std::sync::Arc;

use warledger::{Answer, Dice, Journal, NoFolder, Recording, Source};

use crate::support::FILE;
use crate::war::{War, stellar};

fn ints(list: &serde_json::Value) -> Vec<u64> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item.as_u64().unwrap()).collect()
}

/// Twenty-four units with these keys, each of which earned a roll that the table left to the resolver.
fn earners(keys: &str) -> (War, Vec<String>) {
    let names: Vec<String> = (1..=24).map(|number| format!("U{number}")).collect();
    let war = names
        .iter()
        .fold(stellar(), |war, name| war.unit("Squad", name, keys));
    let entries: Vec<String> = names
        .iter()
        .map(|name| format!("{{ name = '{name}', earned = true }}"))
        .collect();
    (war.battle(&entries.join(", ")), names)
}

/// Every trait that the resolver gives such units, over many seeds.
fn rolled_for(keys: &str) -> Vec<u64> {
    let (war, names) = earners(keys);
    let mut traits = Vec::new();
    for seed in 1..=10 {
        let desk = war.desk();
        desk.ok(&["resolve", FILE, "--seed", &seed.to_string()]);
        let status = desk.status();
        assert_eq!(
            status["resolve_due"], false,
            "the rolls read back otherwise"
        );
        traits.extend(
            names
                .iter()
                .flat_map(|name| ints(&status["Ann"][name]["traits"])),
        );
    }
    traits
}

#[test]
fn a9_the_resolver_never_rolls_a_gun_trait_for_a_unit_with_no_guns() {
    for (kind, useless) in [
        ("infantry", &[46, 53][..]),
        ("vehicle", &[21, 22, 23, 55, 62, 63]),
    ] {
        let armed = rolled_for(&format!("kind = '{kind}'; points = 10"));
        let unarmed = rolled_for(&format!("kind = '{kind}'; points = 10; tags = ['no-guns']"));
        assert!(armed.iter().any(|roll| useless.contains(roll)));
        assert!(unarmed.len() >= 240);
        assert!(
            !unarmed.iter().any(|roll| useless.contains(roll)),
            "{unarmed:?}"
        );
    }
}

#[test]
fn a9_a_typed_gun_trait_stands() {
    stellar()
        .with("Squad", "tags = ['no-guns']")
        .battle("{ name = 'Squad', earned = true, rolls = [46] }")
        .gives("Ann.Squad.traits = [46]");
}

#[test]
fn a9_the_resolver_reads_widely() {
    assert!(rolled_for("kind = 'infantry'; points = 10; stats = { W = 2 }").contains(&26));
    assert!(!rolled_for("kind = 'infantry'; points = 10; tags = ['leaderless']").contains(&26));
}

#[test]
fn a9_the_wider_reading_holds_among_further_rolls_and_excuses_nothing_else() {
    let rolls = |list: &str| {
        stellar().battle(&format!(
            "{{ name = 'Squad', earned = true, rolls = {list} }}"
        ))
    };
    rolls("[66, 52, 26]").gives("Ann.Squad.traits = [52, 26]");
    rolls("[66, 52, 26, 11]").gives("Ann.Squad.traits = [52, 11]");
    rolls("[26]").desk().refused(&["resolve", FILE]);
}

fn fallen(entry: &str) -> War {
    stellar()
        .with("Aster", "rule = 'S5'")
        .with("Squad", "traits = [11, 22]")
        .battle(entry)
        .turn("")
}

#[test]
fn s5_restores_a_unit_that_still_sits_out_but_not_one_that_is_back() {
    let war = fallen("{ name = 'Squad', fate = 'destroyed' }");
    let restore = "rule = 'S5'; unit = 'Squad'";
    war.step("Ann use", restore)
        .gives("Ann.Squad = { traits = [11, 22], out = 0 }");
    let back = war
        .step(
            "Ann invade Lance",
            "world = 'Brine'; points = 1000; result = 'lost'",
        )
        .step("Ann use", restore);
    back.refused("no destruction that can still be undone");
    back.and("allow = 'we forgot'")
        .gives("Ann.Squad.traits = [11, 22]");
}

#[test]
fn s5_cannot_restore_a_replacement_of_the_same_name() {
    fallen("{ name = 'Squad', fate = 'destroyed' }")
        .step(
            "Ann replace",
            "unit = 'Squad'; with = [{ name = 'Squad', kind = 'infantry', points = 200 }]",
        )
        .step("Ann use", "rule = 'S5'; unit = 'Squad'")
        .refused("no destruction that can still be undone");
}

#[test]
fn t7_an_invasion_names_a_mission_that_its_edition_can_play() {
    let invasion = |war: War, mission: &str| war.battle("").and(&format!("mission = '{mission}'"));
    let tenth = || stellar().house("edition = '10th'");
    for (typed, logged) in [
        ("planetstrike", "planetstrike"),
        ("dead ground", "Dead Ground"),
    ] {
        for war in [stellar(), tenth()] {
            let desk = invasion(war, typed).gives("turn = 2").desk();
            assert!(desk.ok(&["log", FILE]).out.contains(logged));
        }
    }
    invasion(stellar(), "Only War").refused("no mission called");
    invasion(tenth(), "Dead Grond").refused("no mission called");
    let played = invasion(tenth(), "Only War").gives("turn = 2");
    played.swap("edition = '10th'", "").gives("turn = 2");
}

/// A recording of the open turn, at its first question that starts with `prompt`.
fn recording_at(war: &War, prompt: &str, seed: u64) -> Recording {
    let journal = Journal::open(Source::new(FILE, war.0.as_str()), Arc::new(NoFolder)).unwrap();
    let mut recording = journal.record(Dice::seeded(seed)).unwrap();
    for _ in 0..20 {
        let question = recording.question().unwrap();
        if question.prompt.starts_with(prompt) {
            return recording;
        }
        let answer = match (&question.skip, question.input.choices()) {
            (None, [first, ..]) => Answer::One(first.name.clone()),
            _ => Answer::Skip,
        };
        recording.answer(answer).unwrap();
    }
    panic!("it never asked for {prompt}: {:#?}", recording.forms());
}

fn choices(recording: &Recording) -> Vec<String> {
    let choices = recording.question().unwrap().input.choices().iter();
    choices.map(|choice| choice.name.clone()).collect()
}

#[test]
fn a9_record_rolls_no_gun_trait_for_a_unit_with_no_guns_and_offers_to_roll_again() {
    let war = stellar()
        .swap("['tank']", "['no-guns']")
        .battle("{ name = 'Tank', earned = true }");
    for seed in 0..40 {
        let mut recording = recording_at(&war, "d66 for Tank", seed);
        let key = recording.question().unwrap().key.clone();
        recording.answer(Answer::Roll).unwrap();
        let mut boxes = recording.forms().iter().flat_map(|form| &form.questions);
        let die = boxes.find(|question| question.key == key).unwrap();
        let rolled = &die.answered.as_ref().unwrap().words;
        let useless = ["21", "22", "23", "55", "62", "63"];
        assert!(
            !useless.iter().any(|roll| rolled.starts_with(roll)),
            "{rolled}"
        );
        assert!(die.can_roll);
    }
}

#[test]
fn t7_record_offers_the_missions_of_the_edition() {
    let declared = |war: War| war.turn("").step("Ann invade Lance", "world = 'Brine'");
    let original = recording_at(&declared(stellar()), "Mission", 1);
    assert_eq!(choices(&original), ["standard", "planetstrike"]);

    let mut tenth = recording_at(&declared(stellar().house("edition = '10th'")), "Mission", 1);
    assert!(choices(&tenth).contains(&"Dead Ground".to_owned()));
    tenth
        .answer(Answer::One("another, by its name".to_owned()))
        .unwrap();
    tenth.answer(Answer::Text("Only War".to_owned())).unwrap();
    assert!(tenth.draft().text().contains("mission = \"Only War\""));
}
