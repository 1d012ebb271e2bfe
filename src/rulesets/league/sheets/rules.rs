//! A league's part in the rules reference.

use super::round::series;
use crate::input::numbers::{counted, grouped};
use crate::rules::{KindId, Rules};
use crate::rulesets::league::settings::{ExtraRule, SizeRow};
use crate::rulesets::league::{Contest, Settings};
use crate::sheets::rules::{KindText, RuleTable};
use crate::words::capitalised;

pub fn kind(rules: &Rules, id: KindId) -> KindText {
    let settings = Settings::of(rules);
    let kind = &settings.kinds[id];
    let is_taken = settings.contest == Contest::Take;
    let sentences = [
        (is_taken && id == rules.kind_of_home())
            .then(|| "A home is never taken from its owner.".to_owned()),
        (is_taken && !rules.kind(id).unownable)
            .then(|| format!("It costs {}.", counted(kind.price, "spoil"))),
        kind.bonus.as_ref().map(|bonus| match bonus.worlds {
            ..=1 => format!("{}: {}", bonus.name, bonus.effect),
            needed => format!("Hold {needed} for {}: {}", bonus.name, bonus.effect),
        }),
    ];
    KindText {
        game_size: None,
        sentences: sentences.into_iter().flatten().collect(),
    }
}

pub fn tables(rules: &Rules) -> Vec<RuleTable> {
    let tables = [rounds(rules), sizes(rules), extras(rules)];
    tables
        .into_iter()
        .filter(|table| !table.rows.is_empty())
        .collect()
}

/// A round's story and table rule are kept for its own sheet.
fn rounds(rules: &Rules) -> RuleTable {
    let settings = Settings::of(rules);
    let listed = settings.rounds.len();
    let last = rules.turns.map_or(usize::MAX, |turns| turns as usize);
    let numbers = 1..=listed.min(last);
    let rounds = || numbers.clone().map(|number| settings.round(number));
    let has_sizes = rounds().any(|round| round.size.is_some());
    let has_names = rounds().any(|round| round.name.is_some());
    let shown = [
        true,
        has_names,
        has_sizes,
        true,
        settings.contest == Contest::Tally,
    ];
    let keep = |cells: [String; 5]| -> Vec<String> {
        let cells = cells.into_iter().zip(shown);
        cells
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
            .collect()
    };
    let row = |number: usize| {
        let round = settings.round(number);
        let onwards = if number == listed && last > listed {
            " and later"
        } else {
            ""
        };
        keep([
            format!("{number}{onwards}"),
            round.name.unwrap_or_default().to_owned(),
            round
                .size
                .map_or_else(|| "any".to_owned(), |size| counted(size, "point")),
            format!("× {}", round.stakes),
            series(round.placings),
        ])
    };
    let heads = [
        &rules.turn_name,
        "Name",
        "Army size",
        "Stakes",
        "Levels by place",
    ];
    RuleTable {
        title: "The schedule",
        heads: keep(heads.map(str::to_owned)),
        rows: numbers.clone().map(row).collect(),
    }
}

fn sizes(rules: &Rules) -> RuleTable {
    let earn = &Settings::of(rules).earn;
    let row = |row: &SizeRow| {
        vec![
            counted(row.from, "point"),
            grouped(row.win.unwrap_or(earn.win)),
            grouped(row.draw.unwrap_or(earn.draw)),
            grouped(row.loss.unwrap_or(earn.loss)),
        ]
    };
    RuleTable {
        title: "Points by size",
        heads: ["From a size of", "Win", "Draw", "Loss"]
            .map(str::to_owned)
            .into(),
        rows: earn.by_size.iter().map(row).collect(),
    }
}

fn extras(rules: &Rules) -> RuleTable {
    let settings = Settings::of(rules);
    let row = |(key, rule): (&str, &ExtraRule)| {
        vec![
            capitalised(settings.extra_name(key)),
            counted(rule.points, "point"),
            rule.most.map_or_else(|| "no limit".to_owned(), grouped),
        ]
    };
    let most = format!("Most for a player in one {}", rules.turn_name);
    RuleTable {
        title: "Extras",
        heads: vec!["For each".to_owned(), "Earn".to_owned(), most],
        rows: settings.offered_extras().map(row).collect(),
    }
}
