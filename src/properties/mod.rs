//! What must hold of any campaign, tried on seeded random ones. `WARLEDGER_SEEDS=500 cargo test` tries more.

mod chance;
mod conquest;
mod damage;
mod maps;
mod stellar;

use std::sync::Arc;

use crate::campaign::{Action, Campaign, PlayerId, Step, edit};
use crate::dice::Dice;
use crate::input::field::At;
use crate::input::folder::NoFolder;
use crate::play::{FaultLevel, Outcome, Until, replay};
use crate::problem::{Source, Span};
use crate::rulesets::stellar::{Settings, Stellar};

/// Runs `test` with each seed, and names the one that fails.
fn for_seeds(usual: u64, test: impl Fn(&mut Dice)) {
    let count = std::env::var("WARLEDGER_SEEDS").map_or(usual, |count| count.parse().unwrap());
    for seed in 0..count {
        let attempt = std::panic::AssertUnwindSafe(|| test(&mut Dice::seeded(seed)));
        assert!(
            std::panic::catch_unwind(attempt).is_ok(),
            "seed {seed} failed"
        );
    }
}

fn one_in(odds: usize, dice: &mut Dice) -> bool {
    dice.below(odds) == 0
}

fn one_of<T: Clone>(items: &[T], dice: &mut Dice) -> T {
    dice.pick(items).unwrap().clone()
}

#[track_caller]
fn read(text: &str) -> Campaign {
    let (campaign, problems) = Campaign::read(&Source::new("war.toml", text), &NoFolder).unwrap();
    assert!(problems.is_empty(), "{}{text}", problems[0]);
    campaign
}

#[track_caller]
fn sound(campaign: &Campaign) -> Outcome<'_> {
    let outcome = replay(campaign, Until::End, None);
    let errors = outcome
        .faults
        .iter()
        .filter(|fault| fault.level != FaultLevel::Warning);
    assert_eq!(
        errors.count(),
        0,
        "{:?}\n{}",
        outcome.faults,
        campaign.source.text
    );
    outcome
}

/// The campaign as `resolve` writes it. It replays to the same state with no dice, and a second `resolve` adds nothing.
#[track_caller]
fn resolved(text: &str, dice: &mut Dice) -> Campaign {
    let before = read(text);
    let rolled = replay(&before, Until::End, Some(dice));
    let after = read(&edit::apply(&before, &rolled.edits()).unwrap());
    let ledger = |outcome: &Outcome<'_>| {
        let state = &outcome.state;
        format!(
            "{:?}",
            (
                state.turn,
                &state.spaces,
                &state.players,
                state.rules.settings.find::<Settings>().map(|_| {
                    let sector = Stellar::of(state).sector;
                    (&sector.budgets, &sector.raids)
                }),
                &state.ending
            )
        )
    };
    assert_eq!(
        ledger(&sound(&after)),
        ledger(&rolled),
        "{}",
        after.source.text
    );
    assert!(
        replay(&after, Until::End, Some(dice)).edits().is_empty(),
        "{}",
        after.source.text
    );
    after
}

/// Whether the open turn would take this as its next step.
fn accepts(campaign: &mut Campaign, player: PlayerId, action: Action) -> bool {
    let (date, note, allow, rolled) = Default::default();
    let step = Step {
        span: Span::default(),
        player,
        date,
        note,
        allow,
        rolled,
        action,
    };
    last_steps(campaign).push(step);
    let is_accepted = replay(campaign, Until::End, None)
        .faults
        .iter()
        .all(|fault| fault.level == FaultLevel::Warning);
    last_steps(campaign).pop();
    is_accepted
}

fn last_steps(campaign: &mut Campaign) -> &mut Vec<Step> {
    &mut Arc::get_mut(campaign.turns.last_mut().unwrap())
        .unwrap()
        .steps
}

fn at<T>(value: T) -> At<T> {
    At {
        span: Span::default(),
        value,
    }
}

/// A map, with its adjacency worked out apart from `Map`.
struct Board {
    hexes: Vec<String>,
    lanes: Option<String>,
    next_to: Vec<Vec<usize>>,
}

impl Board {
    /// Up to 20 hexes with holes among them. One in three has lanes, which may leave it in pieces.
    fn random(dice: &mut Dice) -> Self {
        let mut cells: Vec<(i32, i32)> = (0..5)
            .flat_map(|column| (0..4).map(move |row| (column, row)))
            .collect();
        dice.shuffle(&mut cells);
        cells.truncate(10 + dice.below(11));
        let hexes: Vec<String> = cells
            .iter()
            .map(|&(column, row)| format!("{}{}", (b'A' + column as u8) as char, row + 1))
            .collect();
        let has_lanes = one_in(3, dice);
        let mut is_joined = |(a, b): &(usize, usize)| {
            let half_rows = |(column, row): (i32, i32)| 2 * row + column % 2;
            let apart = (
                (cells[*a].0 - cells[*b].0).abs(),
                (half_rows(cells[*a]) - half_rows(cells[*b])).abs(),
            );
            if has_lanes {
                one_in(5, dice)
            } else {
                matches!(apart, (0, 2) | (1, 1))
            }
        };
        let pairs: Vec<_> = (0..cells.len())
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .filter(&mut is_joined)
            .collect();
        let others = |own| {
            pairs
                .iter()
                .filter(|&&(a, b)| own == a || own == b)
                .map(|&(a, b)| a + b - own)
                .collect()
        };
        let lanes: Vec<_> = pairs.iter().map(|&(a, b)| [&hexes[a], &hexes[b]]).collect();
        Self {
            lanes: has_lanes.then(|| format!("{lanes:?}")),
            next_to: (0..cells.len()).map(others).collect(),
            hexes,
        }
    }

    /// The top of a campaign. `keys` gives the rest of each space.
    fn text(&self, rules: &str, house: &str, keys: impl Fn(usize) -> String) -> String {
        let space = |(id, hex)| format!("{{ at = '{hex}', {} }},\n", keys(id));
        let spaces: String = self.hexes.iter().enumerate().map(space).collect();
        let lanes = self
            .lanes
            .as_ref()
            .map(|lanes| format!("lanes = {lanes}\n"))
            .unwrap_or_default();
        format!(
            "format = 1\nname = 'Random'\nrules = '{rules}'\n[house]\n{house}\n[map]\nspaces = [{spaces}]\n{lanes}"
        )
    }
}
