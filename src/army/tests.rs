use super::characteristics::Characteristics;
use super::{Facing, Held, Mark, Profile, Stat, Unit};
use crate::dice::D66;
use crate::rules::UnitKind::{self, Character, Infantry, Monster, Vehicle};
use crate::rules::{Rules, StartId, find};

fn stellar() -> Rules {
    Rules::read(&Rules::built_in("stellar").unwrap(), None).unwrap()
}

/// `stats` is as in "T=4 Sv=3+".
fn unit(rules: &Rules, kind: UnitKind, stats: &str, traits: &[u32], injuries: &[u32]) -> Unit {
    let mut unit = Unit::new(Profile::new("Unit".to_owned(), kind, 1), None);
    let pairs = stats
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='));
    unit.profile.stats = pairs
        .map(|(key, value)| (key.to_owned(), Stat::parse(value).unwrap()))
        .collect();
    let held = |chart: Option<_>, rolls: &[u32]| -> Vec<Held> {
        rolls
            .iter()
            .map(|&roll| Held::new(chart.unwrap(), D66::new(roll).unwrap()))
            .collect()
    };
    (unit.traits, unit.injuries) = (
        held(unit.trait_chart(rules), traits),
        held(unit.injury_chart(rules), injuries),
    );
    unit
}

fn present(unit: &Unit, rules: &Rules) -> String {
    let stats = Characteristics::of(unit, rules).stats;
    stats
        .iter()
        .map(|(key, stat)| format!("{key}={stat}"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a13_traits_change_characteristics_up_to_their_caps() {
    let rules = stellar();
    let rows: [(UnitKind, u32, &str, &str, &str); 18] = [
        (Character, 11, "I=4 Ld=9", "I=5 Ld=7", "I=10 Ld=1"),
        (Character, 12, "Ld=9", "Ld=8", "Ld=1"),
        (Character, 31, "T=4", "T=5", "T=10"),
        (Character, 32, "I=4", "I=5", "I=10"),
        (Character, 33, "S=4", "S=5", "S=10"),
        (Character, 34, "W=4", "W=5", "W=10"),
        (Character, 35, "WS=4 BS=3", "WS=5 BS=4", "WS=10 BS=10"),
        (Character, 36, "A=4", "A=5", "A=10"),
        (Character, 43, "Sv=6+", "Sv=4+", "Sv=2+"),
        (Character, 44, "Inv=6+", "Inv=4+", "Inv=3+"),
        (Character, 45, "FNP=6+", "FNP=5+", "FNP=4+"),
        (Infantry, 54, "Inv=6+", "Inv=5+", "Inv=5+"),
        (Vehicle, 32, "HP=3", "HP=4", "HP=15"),
        (Monster, 31, "Sv=4+", "Sv=3+", "Sv=2+"),
        (Monster, 42, "T=6", "T=7", "T=10"),
        (Monster, 43, "W=6", "W=7", "W=10"),
        (Monster, 46, "S=6", "S=7", "S=10"),
        (Monster, 54, "A=3", "A=5", "A=10"),
    ];
    for (kind, roll, stats, once, twelve_times) in rows {
        assert_eq!(
            present(&unit(&rules, kind, stats, &[roll], &[]), &rules),
            once
        );
        assert_eq!(
            present(&unit(&rules, kind, stats, &[roll; 12], &[]), &rules),
            twelve_times
        );
    }
}

#[test]
fn a13_injuries_lower_them_down_to_1() {
    let rules = stellar();
    for (roll, key, once) in [
        (41, "BS", 4),
        (42, "S", 5),
        (43, "I", 5),
        (44, "T", 5),
        (45, "WS", 4),
        (46, "Ld", 4),
    ] {
        let after = |injuries: &[u32]| {
            present(
                &unit(&rules, Character, &format!("{key}=6"), &[], injuries),
                &rules,
            )
        };
        assert_eq!(
            [after(&[roll]), after(&[roll; 9])],
            [format!("{key}={once}"), format!("{key}=1")]
        );
    }
}

#[test]
fn a13_a_value_already_beyond_its_cap_is_never_made_worse() {
    let rules = stellar();
    assert_eq!(
        present(
            &unit(&rules, Character, "W=12 Inv=2+", &[34, 44], &[]),
            &rules
        ),
        "W=12 Inv=2+"
    );
    assert_eq!(
        present(&unit(&rules, Infantry, "Inv=4+", &[54], &[]), &rules),
        "Inv=4+"
    );
}

#[test]
fn a13_a_change_shows_both_values_or_else_its_size() {
    let rules = stellar();
    let shifts = |stats| {
        Characteristics::of(&unit(&rules, Character, stats, &[31, 31], &[41]), &rules)
            .shifts
            .concat()
    };
    assert_eq!(
        shifts("T=4 BS=5"),
        [
            "Toughness 4 → 5",
            "Toughness 5 → 6",
            "Ballistic Skill 5 → 3"
        ]
    );
    assert_eq!(
        shifts(""),
        ["Toughness +1", "Toughness +1", "Ballistic Skill −2"]
    );
}

#[test]
fn a13_s7_armour_rises_on_every_facing_or_on_one() {
    let rules = stellar();
    let mut tank = unit(&rules, Vehicle, "HP=3", &[26, 26], &[]);
    assert_eq!(Characteristics::of(&tank, &rules).shifts[0], ["Armour +1"]);
    tank.profile.armour = Some([13, 11, 10]);
    tank.marks.push(Mark {
        rule: find(rules.starts(), "S7").map(StartId::new).unwrap(),
        facing: Some(Facing::Rear),
    });
    assert_eq!(
        Characteristics::of(&tank, &rules).armour,
        Some([14, 13, 13])
    );
    assert_eq!(present(&tank, &rules), "HP=4");
}

#[test]
fn a13_a_choice_goes_to_the_trait_and_not_to_the_injury_of_the_same_number() {
    let rules = stellar();
    let mut captain = unit(&rules, Character, "", &[46, 46], &[46]);
    for weapon in ["sword", "axe"] {
        assert!(captain.choose(D66::new(46).unwrap(), weapon, &rules));
    }
    assert!(
        captain.traits.iter().all(|held| held.choice.is_some())
            && captain.injuries[0].choice.is_none()
    );
}
