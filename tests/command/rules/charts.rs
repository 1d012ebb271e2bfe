//! Every row of the five charts. Each trial is a unit of its own in one great battle.

use crate::war::stellar;

const CHARTS: [(&str, &[u32]); 5] = [
    ("character", &[31, 32, 33, 34, 35, 36, 43, 44, 45, 46]),
    ("infantry", &[52]),
    ("other", &[52]),
    ("vehicle", &[26, 32]),
    ("monster", &[31, 42, 43, 46, 54]),
];

#[derive(Default)]
struct Trials {
    units: String,
    entries: String,
    wanted: Vec<String>,
}

impl Trials {
    fn add(&mut self, kind: &str, keys: &str, entry: &str, wanted: &str) {
        let name = format!("Trial {}: {kind} {keys} {entry}", self.wanted.len()).replace('\'', "");
        self.units += &format!("{{ name = '{name}', kind = '{kind}', points = 1, {keys} }},\n");
        self.entries += &format!("{{ name = '{name}', {entry} }},\n");
        self.wanted.push(format!("Ann.'{name}' = {{ {wanted} }}"));
    }

    fn earns(&mut self, kind: &str, keys: &str, rolls: &[u32], traits: &[u32]) {
        self.add(
            kind,
            keys,
            &format!("earned = true, rolls = {rolls:?}"),
            &format!("traits = {traits:?}"),
        );
    }

    fn falls(&mut self, keys: &str, dice: &str, wanted: &str) {
        self.add(
            "character",
            keys,
            &format!("fate = 'destroyed', rolls = {dice}"),
            wanted,
        );
    }

    #[track_caller]
    fn run(self) {
        let war = stellar().swap("units = [\n", &format!("units = [\n{}", self.units));
        war.battle(&self.entries).gives(&self.wanted.join("; "));
    }
}

fn d66() -> impl Iterator<Item = u32> {
    (11..=66).filter(|roll| (1..=6).contains(&(roll % 10)))
}

#[test]
fn a8_every_trait_stands_once_and_only_those_listed_stack() {
    let mut trials = Trials::default();
    for (kind, stacking) in CHARTS {
        let is_trait =
            |roll: &u32| *roll != 66 && !(*roll == 65 && ["infantry", "other"].contains(&kind));
        for roll in d66().filter(is_trait) {
            let (tags, other) = (
                "tags = ['multi-wound', 'walker', 'transport']",
                if roll == 12 { 13 } else { 12 },
            );
            trials.earns(
                kind,
                &format!("{tags}, traits = [{other}]"),
                &[roll],
                &[other, roll],
            );
            let holder = format!("{tags}, traits = [{roll}]");
            if stacking.contains(&roll) {
                trials.earns(kind, &holder, &[roll], &[roll, roll]);
            } else {
                trials.earns(kind, &holder, &[roll, other], &[roll, other]);
            }
        }
    }
    trials.run();
}

#[test]
fn a9_results_that_do_not_apply_are_rolled_again() {
    let mut trials = Trials::default();
    let again: [(&str, &str, &[u32]); 10] = [
        ("character", "injuries = [52]", &[45]),
        ("infantry", "", &[26]),
        ("infantry", "tags = ['leaderless']", &[14, 33, 52]),
        ("infantry", "tags = ['no-grenades']", &[15]),
        ("vehicle", "armour = [12, 12, 12]", &[16]),
        ("vehicle", "armour = [14, 14, 14]", &[26]),
        ("vehicle", "", &[35, 44, 65]),
        ("vehicle", "tags = ['transport', 'assault']", &[65]),
        ("vehicle", "tags = ['assault']", &[65]),
        ("monster", "tags = ['no-guns']", &[11, 62]),
    ];
    for (kind, keys, rolls) in again {
        trials.earns(kind, keys, &[rolls, &[21]].concat(), &[21]);
    }
    trials.earns("vehicle", "armour = [10, 10, 13]", &[16], &[16]);
    trials.earns("vehicle", "armour = [14, 14, 13]", &[26], &[26]);
    trials.earns(
        "vehicle",
        "armour = [12, 10, 10], traits = [26]",
        &[16],
        &[16, 26],
    );
    trials.earns(
        "vehicle",
        "armour = [14, 13, 13], traits = [26]",
        &[26, 21],
        &[21, 26],
    );
    trials.run();
}

#[test]
fn a10_further_rolls_and_protection() {
    let mut trials = Trials::default();
    for (kind, stacking) in CHARTS {
        trials.earns(
            kind,
            "",
            &[66, 66, stacking[0], stacking[0], 66, 21],
            &[stacking[0], 21],
        );
    }
    trials.earns("infantry", "", &[65, 65, 66, 11], &[11]);
    trials.earns("infantry", "", &[66, 65, 11, 65, 11, 12], &[11, 12]);
    trials.earns("vehicle", "", &[66, 44, 11, 44], &[11, 44]);
    trials.add(
        "infantry",
        "traits = [61]",
        "fate = 'halved'",
        "traits = [61]",
    );
    trials.add(
        "vehicle",
        "traits = [11, 44]",
        "fate = 'halved'",
        "traits = [11, 44], out = 0",
    );
    trials.add(
        "vehicle",
        "traits = [11, 44]",
        "fate = 'destroyed', earned = true",
        "traits = [11, 44], out = 1",
    );
    trials.add("monster", "traits = [44]", "fate = 'halved'", "traits = []");
    trials.add("titanic", "", "fate = 'destroyed'", "out = 1");
    trials.run();
}

#[test]
fn a11_every_injury() {
    let mut trials = Trials::default();
    for roll in d66().filter(|&roll| roll < 65) {
        let wanted = match roll {
            11..=16 => "traits = [], injuries = [], out = 1, dead = true".to_owned(),
            21..=26 => "traits = [], injuries = [], out = 2, dead = false".to_owned(),
            31..=36 => format!("traits = [45, {}], injuries = [], out = 1", roll - 20),
            52 => "traits = [], injuries = [52], out = 1".to_owned(),
            41..=56 => format!("traits = [45], injuries = [{roll}], out = 1"),
            _ => "traits = [], injuries = [], out = 1, dead = false".to_owned(),
        };
        trials.falls("traits = [45]", &format!("[{roll}]"), &wanted);
        let scarred = format!("injuries = [{roll}]");
        match roll {
            31..=36 => trials.falls(
                &format!("traits = [{}]", roll - 20),
                &format!("[{roll}]"),
                &format!("traits = [{}]", roll - 20),
            ),
            41..=46 => trials.falls(
                &scarred,
                &format!("[{roll}]"),
                &format!("injuries = [{roll}, {roll}]"),
            ),
            51..=56 => trials.falls(
                &scarred,
                &format!("[{roll}, 41]"),
                &format!("injuries = [{roll}, 41]"),
            ),
            _ => {}
        }
    }
    trials.falls("injuries = [41]", "[11]", "injuries = []");
    trials.falls("traits = [45, 45]", "[52]", "traits = []");
    trials.falls(
        "",
        "[65, 11, 16, 65, 41, 41, 42]",
        "injuries = [41, 42], dead = false",
    );
    trials.falls("", "[65, 31, 36, 61]", "traits = []");
    trials.falls(
        "traits = [21, 22, 23]",
        "[65, 61, 64, 26], lost = [22, 21]",
        "traits = [23], out = 2",
    );
    trials.falls("", "[65, 52, 66, 45, 31]", "injuries = [52], traits = [31]");
    trials.falls(
        "",
        "[66, 66, 11, 12]",
        "traits = [11, 12], injuries = [], out = 1, dead = false",
    );
    trials.run();
}
