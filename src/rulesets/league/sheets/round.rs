//! What holds for every game of a round: its terms, its fixtures and its bonuses.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::map::SpaceId;
use crate::rules::KindId;
use crate::rulesets::league::play::Fixture;
use crate::rulesets::league::settings::KindRules;
use crate::rulesets::league::steps::Verdict;
use crate::rulesets::league::{Contest, League};
use crate::sheets::View;
use crate::sheets::slip::BattleRule;
use crate::words::story::Snapshot;

#[derive(Serialize)]
pub struct Term {
    label: &'static str,
    value: String,
}

/// One of a game's two players.
#[derive(Clone, Serialize)]
pub struct Entrant {
    pub player: PlayerId,
    /// Whose mark they bear.
    pub contender: PlayerId,
    /// The army's points, or what is added to them if the round has no size.
    pub size: Option<String>,
}

/// The figures of the round.
pub fn terms(league: League<'_>) -> Vec<Term> {
    let round = league.round();
    let settings = league.settings;
    let earned = [Verdict::Won, Verdict::Drawn, Verdict::Lost]
        .map(|verdict| league.points_for(verdict, round.size.unwrap_or(0)))
        .map(|points| grouped(points * i64::from(round.stakes)));
    let (levels, spoils) = (&settings.levels, &settings.spoils);
    let (label, on_map) = match settings.contest {
        Contest::None => ("", None),
        Contest::Shift => (
            "Levels won, lost",
            Some(format!("+{} · −{}", levels.win, levels.loss)),
        ),
        Contest::Tally => ("Levels by place", Some(series(round.placings))),
        Contest::Take => (
            "Spoils: win, draw, loss",
            Some(series(&[spoils.win, spoils.draw, spoils.loss])),
        ),
    };
    let terms = [
        ("Army size", round.size.map(grouped)),
        (
            "Stakes",
            (round.stakes != 1).then(|| format!("× {}", round.stakes)),
        ),
        ("Points: win, draw, loss", Some(earned.join(" · "))),
        (label, on_map),
        (
            "Counts for you",
            settings.games_counted.map(|limit| counted(limit, "game")),
        ),
    ];
    let term = |(label, value): (_, Option<String>)| {
        Some(Term {
            label,
            value: value?,
        })
    };
    terms.into_iter().filter_map(term).collect()
}

/// As in "3 · 2 · 1".
pub fn series(numbers: &[u32]) -> String {
    match numbers {
        [] => "none".to_owned(),
        _ => Vec::from_iter(numbers.iter().copied().map(grouped)).join(" · "),
    }
}

pub fn entrants(league: League<'_>, fixture: Fixture) -> [Entrant; 2] {
    [0, 1].map(|index| {
        let player = fixture.players[index];
        let added = fixture.underdog_points[index];
        Entrant {
            player,
            contender: league.contender_of(player),
            size: match fixture.sizes {
                Some(sizes) => Some(grouped(sizes[index])),
                None => (added > 0).then(|| format!("+{}", grouped(added))),
            },
        }
    })
}

/// Those of the kinds on the map. Each is for whoever held enough worlds when the round began.
pub fn bonuses(view: &View<'_>) -> Vec<BattleRule> {
    let league = League::of(view.state);
    let owners = if league.open {
        Snapshot::after(view.outcome, league.turn - 1).owners
    } else {
        league.owners()
    };
    let rule = |(kind, rules): (KindId, &KindRules)| {
        let bonus = rules.bonus.as_ref()?;
        let is_of_kind = |world: &SpaceId| league.spaces[*world].kind == kind;
        let worlds: Vec<SpaceId> = league.map.ids().filter(is_of_kind).collect();
        let has_enough = |&contender: &PlayerId| {
            let is_theirs = |world: &&SpaceId| owners.get(world.index()) == Some(&Some(contender));
            worlds.iter().filter(is_theirs).count() >= bonus.worlds as usize
        };
        (!worlds.is_empty()).then(|| BattleRule {
            name: bonus.name.clone(),
            text: match bonus.worlds {
                ..=1 => bonus.effect.clone(),
                needed => format!("With {needed} such worlds: {}", bonus.effect),
            },
            holders: league.in_contention().filter(has_enough).collect(),
        })
    };
    KindId::each(&league.settings.kinds)
        .filter_map(rule)
        .collect()
}

/// Those of `bonuses` that this player or side uses.
pub fn bonuses_of(view: &View<'_>, player: PlayerId) -> Vec<BattleRule> {
    let mut bonuses = bonuses(view);
    bonuses.retain(|bonus| bonus.holders.contains(&view.state.contender_of(player)));
    bonuses
}

pub fn bonus_names(view: &View<'_>, player: PlayerId) -> String {
    let names = bonuses_of(view, player).into_iter().map(|bonus| bonus.name);
    Vec::from_iter(names).join(" · ")
}
