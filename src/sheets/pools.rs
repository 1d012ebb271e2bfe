//! Army pool sheets, which are printed again only when they are used up or out of date.

use serde::Serialize;

use super::kit::Sheet;
use super::name::SheetName;
use super::options::KitOptions;
use super::unit::{self, UnitEntry};
use super::view::{View, numeral};
use crate::army::ArmyId;
use crate::campaign::{BattleResult, PlayerId};
use crate::input::numbers::{counted, grouped};
use crate::play::{self, Battle, EventKind, Outcome, Until};
use crate::rules::UnitKind;

/// None of these is taken for another, and with no vowels they spell nothing.
const MARK_SIGNS: &[u8] = b"3479CDFHJKLMNPRTWX";
const MARK_LENGTH: u32 = 4;

#[derive(Serialize)]
struct Pool<'a> {
    player: PlayerId,
    name: &'a str,
    number: Option<String>,
    mark: Option<String>,
    fog: bool,
    totals: Vec<Total>,
    groups: Vec<Group<'a>>,
}

#[derive(Serialize)]
struct Total {
    title: &'static str,
    value: Option<String>,
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'a str,
    units: Vec<UnitEntry<'a>>,
}

/// A line of the night sheet's list.
#[derive(Serialize)]
pub struct Marked<'a> {
    player: PlayerId,
    name: &'a str,
    number: Option<String>,
    mark: String,
    /// An older sheet will not do.
    is_new: bool,
}

type Army = (PlayerId, ArmyId);

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let options = view.options;
    let wants_all = options.all
        || options.blank
        || options.player.is_some()
        || view.is_asked_for(SheetName::Pools);
    let cards = wants_all.then(|| view.rules.rule_set.leader_cards(view));
    let armies = if wants_all { armies(view) } else { due(view) };
    let sheet = |(player, army)| {
        Sheet::new("pool", "Army pool", &pool(view, (player, army))).about(&[
            view.campaign.player(player),
            view.campaign.army(player, army),
        ])
    };
    let pools = armies.into_iter().map(sheet);
    cards.flatten().into_iter().chain(pools).collect()
}

pub fn marks<'a>(view: &View<'a>) -> Vec<Marked<'a>> {
    let due = due(view);
    let marked = |(player, army): Army| {
        Some(Marked {
            player,
            name: view.campaign.army(player, army),
            number: number(view, army),
            mark: mark(view, (player, army))?,
            is_new: due.contains(&(player, army)),
        })
    };
    armies(view).into_iter().filter_map(marked).collect()
}

/// The armies whose sheets were right for `before`, and are not for `after`.
pub fn outdated(before: &Outcome<'_>, after: &Outcome<'_>) -> Vec<(PlayerId, ArmyId)> {
    let options = KitOptions::default();
    let before = View::new(before, &options);
    let after = View::new(after, &options);
    let printed: Vec<String> = armies(&before)
        .into_iter()
        .filter_map(|army| mark(&before, army))
        .collect();
    let mut armies = armies(&after);
    armies.retain(|&army| mark(&after, army).is_some_and(|mark| !printed.contains(&mark)));
    armies
}

fn armies(view: &View<'_>) -> Vec<Army> {
    let of_player = |player| {
        let armies = view.campaign.army_ids(player);
        armies.map(move |army| (player, army))
    };
    view.addressees().into_iter().flat_map(of_player).collect()
}

fn due(view: &View<'_>) -> Vec<Army> {
    view.due_pools.get_or_init(|| find_due(view)).clone()
}

/// The armies that are new, or that fought or changed since the last turn began.
fn find_due(view: &View<'_>) -> Vec<Army> {
    let mut armies = armies(view);
    let last = view.state.turn - 1;
    if last == 0 || armies.is_empty() {
        return armies;
    }
    let earlier = play::replay(view.campaign, Until::Turn(last), None);
    let earlier = View::new(&earlier, view.options);
    let fought = |(player, army): Army| {
        let events = view.outcome.events_of(last).iter();
        let mut forces = events.flat_map(|event| match &event.what {
            EventKind::Fought(battle) if was_played(battle) => view.state.forces(battle),
            _ => Vec::new(),
        });
        forces.any(|force| force.player == player && force.army.is_none_or(|there| there == army))
    };
    armies.retain(|&army| {
        let now = mark(view, army);
        !earlier.state.is_playing(army.0)
            || now != mark(&earlier, army)
            || (now.is_some() && fought(army))
    });
    armies
}

fn was_played(battle: &Battle) -> bool {
    use BattleResult::{Drawn, Lost, Won};
    !battle.forfeit && matches!(battle.result, Some(Won | Lost | Drawn))
}

/// A few signs that change when the sheet's units or its limit do. An empty pool has none.
fn mark(view: &View<'_>, (player, army): Army) -> Option<String> {
    let groups = groups(view, (player, army));
    if groups.is_empty() || !view.is_dated() {
        return None;
    }
    let contents = serde_json::to_vec(&(view.state.pool_limit(player, army), groups)).ok()?;
    // FNV-1a, since the standard hasher may differ between builds.
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = contents.into_iter().fold(0x811c_9dc5, step) as usize;
    let base = MARK_SIGNS.len();
    let sign = |place| char::from(MARK_SIGNS[hash / base.pow(place) % base]);
    Some((0..MARK_LENGTH).map(sign).collect())
}

fn groups<'a>(view: &View<'a>, (player, army): Army) -> Vec<Group<'a>> {
    let group = |kind: UnitKind| {
        let units: Vec<_> = view
            .state
            .pool(player, army)
            .filter(|unit| unit.profile.kind == kind)
            .map(|member| unit::entry(view, player, member))
            .collect();
        let role = view.rules.unit_rules(kind.key());
        let name = role.map_or(kind.key(), |role| &role.name);
        (!units.is_empty()).then_some(Group { name, units })
    };
    UnitKind::ALL.into_iter().filter_map(group).collect()
}

fn pool<'a>(view: &View<'a>, (player, army): Army) -> Pool<'a> {
    Pool {
        player,
        name: view.campaign.army(player, army),
        number: number(view, army),
        mark: mark(view, (player, army)),
        fog: view.rules.fog_of_war,
        totals: totals(view, (player, army)),
        groups: groups(view, (player, army)),
    }
}

fn totals(view: &View<'_>, (player, army): Army) -> Vec<Total> {
    let state = view.state;
    let dated = |title, value: String| Total {
        title,
        value: view.is_dated().then_some(value),
    };
    let (ready, out): (Vec<_>, Vec<_>) = state.pool(player, army).partition(|unit| unit.is_ready());
    let ready: i64 = ready
        .iter()
        .map(|unit| i64::from(unit.profile.points))
        .sum();
    let size = Total {
        title: "Pool",
        value: Some(format!(
            "{} of {} pts",
            grouped(state.pool_total(player, army)),
            grouped(state.pool_limit(player, army))
        )),
    };
    let ready = dated("Ready", format!("{} pts", grouped(ready)));
    let out = dated("Out", counted(out.len(), "unit"));
    vec![size, ready, out]
}

fn number(view: &View<'_>, army: ArmyId) -> Option<String> {
    view.rules.rule_set.numbers_armies().then(|| numeral(army))
}
