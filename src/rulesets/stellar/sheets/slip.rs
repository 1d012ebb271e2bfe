//! A stellar battle's slip.

use serde::Serialize;

use super::prospects;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::grouped;
use crate::map::SpaceId;
use crate::play::{Battle, Force};
use crate::rules::KindId;
use crate::rulesets::stellar::AssaultKind;
use crate::rulesets::stellar::Stellar;
use crate::rulesets::stellar::words::band;
use crate::sheets::slip::{self, BattleRule, SlipSide, Slips};
use crate::sheets::{Sheet, View, night};
use crate::words::capitalised;

/// The reminders for after a battle, in order.
const AFTER: [&str; 4] = ["after_character", "after_unit", "save", "again"];

#[derive(Serialize)]
struct EverySlip {
    saves: bool,
    guests: bool,
    /// What the defender's d6 is called.
    seize: &'static str,
    /// Those that an invasion can use. Empty if it is named in writing.
    missions: &'static [&'static str],
    earn: Option<String>,
    /// What to do after the game, in order.
    after: Vec<String>,
}

#[derive(Clone, Serialize)]
struct Slip {
    declared: bool,
    /// The attacker's and the defender's.
    sides: [SlipSide; 2],
    #[serde(rename = "do")]
    kind: Option<&'static str>,
    world: Option<String>,
    mission: Option<String>,
    points: Option<String>,
    bands: String,
    seize: Option<u32>,
    target: Option<String>,
    /// The turn in which it was put off.
    postponed: Option<String>,
    /// Of the turn in which it was declared.
    date: Option<String>,
    /// The rules of this kind of attack.
    kinds: Vec<String>,
    rules: Vec<BattleRule>,
}

pub fn sheets(view: &View<'_>, stellar: Stellar<'_>) -> Vec<Sheet> {
    let blanks = |declared| blanks(view, stellar, declared);
    slips(view, stellar).pages(view, blanks, |battle| {
        let forces = battle.map(|battle| stellar.forces(battle));
        slip(view, stellar, battle, &forces.unwrap_or_default())
    })
}

pub fn alone(
    view: &View<'_>,
    stellar: Stellar<'_>,
    battle: Option<&Battle>,
    forces: &[Force],
) -> Sheet {
    slips(view, stellar).alone(view, battle, slip(view, stellar, battle, forces))
}

fn slips(view: &View<'_>, stellar: Stellar<'_>) -> Slips<EverySlip> {
    let rules = view.rules;
    let kinds = || stellar.settings.kinds.iter();
    Slips {
        template: "battle-stellar",
        shared: EverySlip {
            saves: kinds().any(|kind| !kind.saves.is_empty()),
            guests: kinds().any(|kind| kind.guests > 0),
            seize: rules.edition.terms().seize,
            missions: if rules.missions_in_use().is_empty() {
                rules.edition.mission_types()
            } else {
                &[]
            },
            earn: view.campaign.has_armies().then(|| rules.reminder("earn")),
            after: view.reminders(&AFTER),
        },
    }
}

/// With those that are declared, a slip for each player who could attack, and a blank one at least. Then as many as fill the page.
fn blanks(view: &View<'_>, stellar: Stellar<'_>, declared: usize) -> usize {
    if !view.is_dated() {
        return view.addressees().len().next_multiple_of(2);
    }
    let prospects = prospects::of(view, stellar);
    let wanted = prospects.attackers.max(declared + 1);
    let filling = wanted.next_multiple_of(2) - declared;
    filling.min(prospects.most_battles)
}

fn slip(view: &View<'_>, stellar: Stellar<'_>, battle: Option<&Battle>, forces: &[Force]) -> Slip {
    let assault = battle.and_then(Battle::assault);
    let allowed = assault
        .and_then(|assault| stellar.band(assault.kind, assault.world))
        .map(band);
    let described = |world| {
        format!(
            "{} · {}",
            view.map.label_and_hex(world),
            stellar.kind(world).name
        )
    };
    let is_fought_over = |world| battle.is_some_and(|battle| battle.world == Some(world));
    Slip {
        declared: battle.is_some(),
        sides: slip::sides(forces, |force| slip::side(view, force)),
        kind: battle.map(|battle| battle.verb),
        world: battle.and_then(|battle| battle.world).map(described),
        mission: battle.and_then(|battle| battle.mission.clone()),
        points: battle.and_then(|battle| battle.points).map(grouped),
        bands: allowed.map_or_else(
            || bands(stellar),
            |allowed| format!("Played at {allowed} points."),
        ),
        seize: assault.and_then(|assault| assault.seize),
        target: assault.and_then(|assault| assault.target.clone()),
        postponed: battle.and_then(|battle| night::postponed_from(view, battle)),
        date: battle.and_then(|battle| view.date_of(battle.declared)),
        kinds: attack_rules(view, battle),
        rules: world_rules(view, stellar, battle, forces, is_fought_over),
    }
}

/// The points of every attack, as in "Invade: Moon 1,000–1,500 · ...".
pub fn bands(stellar: Stellar<'_>) -> String {
    let mut groups = indexmap::IndexMap::<String, Vec<String>>::new();
    for (kind, powers) in stellar.rules.kinds.values().zip(&stellar.settings.kinds) {
        if let Some(points) = powers.invasion {
            groups
                .entry(band(points))
                .or_default()
                .push(kind.name.to_lowercase());
        }
    }
    let usual = groups
        .values()
        .map(Vec::len)
        .max()
        .filter(|&most| most > 2)
        .and_then(|most| groups.values().position(|kinds| kinds.len() == most));
    let usual = usual
        .and_then(|index| groups.shift_remove_index(index))
        .map(|(points, _)| format!("any other world {points}"));
    let invasions: Vec<String> = groups
        .iter()
        .map(|(points, kinds)| format!("{} {points}", names::list(kinds, "or")))
        .chain(usual)
        .collect();
    let others = [
        ("Raid", stellar.settings.raid_points),
        ("Assassinate", stellar.settings.assassination_points),
    ];
    let others: String = others
        .into_iter()
        .filter_map(|(kind, points)| Some(format!(" {kind}: {}.", band(points?))))
        .collect();
    format!("Invade: {}.{others}", invasions.join("; "))
}

fn attack_rules(view: &View<'_>, battle: Option<&Battle>) -> Vec<String> {
    let keys: &[&str] = match battle.and_then(Battle::assault).map(|assault| assault.kind) {
        Some(AssaultKind::Invade) => &["invade", "seize"],
        Some(AssaultKind::Raid) => &["raid"],
        Some(AssaultKind::Assassinate) => &["assassinate"],
        None => &["seize"],
    };
    keys.iter().map(|key| view.rules.reminder(key)).collect()
}

fn rule(name: String, text: &str, holders: Vec<PlayerId>) -> BattleRule {
    BattleRule {
        name,
        text: text.to_owned(),
        holders,
    }
}

pub fn world_rules(
    view: &View<'_>,
    stellar: Stellar<'_>,
    battle: Option<&Battle>,
    forces: &[Force],
    is_fought_over: impl Fn(SpaceId) -> bool,
) -> Vec<BattleRule> {
    let map = view.map;
    let mut found = Vec::new();
    for (id, kind) in KindId::each(view.rules.kinds.values()) {
        if let Some(text) = stellar.settings.kinds[id].battlefield.as_ref().filter(|_| {
            map.ids()
                .any(|space| stellar.spaces[space].kind == id && is_fought_over(space))
        }) {
            found.push(rule(capitalised(&kind.name), text, Vec::new()));
        }
    }
    for (space, id) in
        SpaceId::each(&stellar.spaces).filter_map(|(space, setup)| Some((space, setup.rule?)))
    {
        let start = &stellar.settings.starts[id];
        let is_launched_from = battle.is_none_or(|battle| {
            battle
                .assault()
                .is_some_and(|assault| assault.from == space)
                && stellar.owner(space) == Some(battle.attacker)
        });
        if (start.at_world && is_fought_over(space)) || (start.from_world && is_launched_from) {
            found.push(rule(
                format!("{} ({})", view.wording.start(id), view.label(space)),
                &start.effect,
                Vec::new(),
            ));
        }
    }
    let mut standing = indexmap::IndexMap::<&str, (Vec<&str>, Vec<PlayerId>)>::new();
    for space in map.ids() {
        let Some(text) = &stellar.powers(space).in_every_game else {
            continue;
        };
        let (kinds, holders) = standing.entry(text).or_default();
        let is_here = |player: &PlayerId| {
            view.is_dated()
                && (forces.is_empty() || forces.iter().any(|force| force.player == *player))
        };
        holders.extend(
            stellar.sector.benefits[space]
                .filter(|player| is_here(player) && !holders.contains(player)),
        );
        kinds.extend(Some(stellar.kind(space).name.as_str()).filter(|name| !kinds.contains(name)));
    }
    let applies = |(_, (_, holders)): &(&str, (Vec<&str>, Vec<PlayerId>))| {
        !view.is_dated() || !holders.is_empty()
    };
    found.extend(
        standing
            .into_iter()
            .filter(applies)
            .map(|(text, (kinds, holders))| rule(names::list(&kinds, "or"), text, holders)),
    );
    found
}
