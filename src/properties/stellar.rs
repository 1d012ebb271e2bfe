//! Random stellar campaigns, with every step taken from the engine's own lists and every die left to the resolver.

use super::{Board, accepts, at, for_seeds, one_in, one_of, resolved, sound};
use crate::army::ArmyId;
use crate::campaign::{Campaign, Fight, PlayerId};
use crate::dice::Dice;
use crate::map::SpaceId;
use crate::play::Battle;
use crate::rulesets::stellar::StellarStep;
use crate::rulesets::stellar::play::Act;
use crate::rulesets::stellar::steps::Assault;
use crate::rulesets::stellar::{AssaultKind, Stellar};

const KINDS: [&str; 13] = [
    "moon", "system", "forge", "agri", "death", "hive", "station", "hulk", "core", "rift", "rift",
    "rift", "void",
];
const TURNS: usize = 4;
const POOL: i64 = 700;

fn set_up(dice: &mut Dice) -> (Board, String) {
    let (board, players) = (Board::random(dice), 2 + dice.below(2));
    let space = |id: usize| match one_of(&KINDS, dice) {
        _ if id < players => format!("rule = 'S{}'", one_of(&[3, 4, 5, 5, 7, 8, 9], dice)),
        kind if ["rift", "void"].contains(&kind) || one_in(3, dice) => format!("kind = '{kind}'"),
        kind => format!("kind = '{kind}', owner = 'P{}'", dice.below(players)),
    };
    let spaces: Vec<String> = (0..board.hexes.len()).map(space).collect();
    let house = format!(
        "turns = {TURNS}\npool_points = {POOL}\nrecovery = '{}'",
        one_of(&["next-game", "next-turn"], dice)
    );
    let mut text = board.text("stellar", &house, |id| spaces[id].clone());
    for player in 0..players {
        text += &format!(
            "[[player]]\nname = 'P{player}'\nhome = '{}'\n",
            board.hexes[player]
        );
        for army in 0..2 {
            let unit = |kind| {
                format!(
                    "{{ name = '{kind} {army}', kind = '{kind}', points = 100, tags = ['tank'], traits = [21, 64] }},"
                )
            };
            let units = ["character", "infantry", "other", "vehicle", "monster"]
                .map(unit)
                .concat();
            text += &format!("[[player.army]]\nname = 'A{army}'\nunits = [{units}]\n");
        }
    }
    (board, text)
}

/// The result of a battle, and what it did to some of the units that could be there.
fn aftermath(state: Stellar<'_>, battle: &Battle, dice: &mut Dice) -> String {
    let result = one_of(&["won", "won", "lost", "drawn", "postponed"], dice);
    let mut entries = String::new();
    for force in state
        .forces(battle)
        .into_iter()
        .filter(|_| result != "postponed")
    {
        for unit in state.fieldable(force) {
            let (fate, earned) = (
                one_of(&["survived", "halved", "destroyed"], dice),
                one_in(2, dice),
            );
            let is_saved = fate == "destroyed"
                && !entries.contains("save")
                && state.can_save(battle, force.player, unit).is_ok();
            let (name, player, save) = (
                unit.name(),
                force.player.index(),
                if is_saved { ", save = 'roll'" } else { "" },
            );
            entries += &format!(
                "{{ name = '{name}', player = 'P{player}', fate = '{fate}', earned = {earned}{save} }},\n"
            );
        }
    }
    format!(
        "points = {}\nresult = '{result}'\nunits = [{entries}]",
        state
            .band(battle.assault().unwrap().kind, battle.world.unwrap())
            .unwrap()
            .0
    )
}

/// The steps that cost AP.
fn deeds(state: Stellar<'_>, player: PlayerId, army: ArmyId, dice: &mut Dice) -> Vec<String> {
    let hex = |&space: &SpaceId| state.map.hex(space).to_string();
    let choices = state.choices(player, army);
    let deed = |act: Act| {
        let choice = *dice.pick(
            &choices
                .iter()
                .filter(|choice| choice.act == act)
                .collect::<Vec<_>>(),
        )?;
        let keys = match act {
            Act::Move => format!(
                "path = {:?}",
                choice.path.iter().map(hex).collect::<Vec<_>>()
            ),
            Act::Claim => format!("world = '{}'", hex(&choice.space)),
            Act::Jump => format!("to = '{}'", hex(&choice.space)),
            Act::Assault(kind) => {
                let battle = state.declare(player, army, kind, choice.space);
                let mut keys = aftermath(state, &battle, dice);
                if kind == AssaultKind::Assassinate {
                    let target = state.fieldable(state.forces(&battle)[1]).next()?;
                    keys = format!(
                        "target = '{}'\n{}",
                        target.name(),
                        keys.replace(", save = 'roll'", "")
                    );
                }
                format!("world = '{}'\n{keys}", hex(&choice.space))
            }
        };
        Some(format!(
            "army = 'A{}'\ndo = '{}'\n{keys}",
            army.index(),
            act.verb()
        ))
    };
    Act::ALL.into_iter().filter_map(deed).collect()
}

fn free_steps(state: Stellar<'_>, player: PlayerId, dice: &mut Dice) -> Vec<String> {
    let mut steps = Vec::new();
    let units: Vec<_> = state.units(player).collect();
    let unit = one_of(&units, dice);
    let (name, room) = (
        unit.name(),
        POOL - state.pool_total(player, unit.army.unwrap()),
    );
    if state.sector.budgets[player].explorations > 0 && state.can_explore(unit).is_ok() {
        steps.push(format!("do = 'explore'\nunit = '{name}'"));
    }
    if state.can_replace(unit).is_ok() {
        let (kind, points) = (
            unit.profile.kind.key(),
            i64::from(unit.profile.points) + room,
        );
        steps.push(format!(
            "do = 'replace'\nunit = '{name}'\nwith = [{{ name = '{name}', kind = '{kind}', points = {points} }}]"
        ));
    }
    steps.extend(
        state
            .can_upgrade(unit)
            .map(|_| format!("do = 'upgrade'\nunit = '{name}'\nwargear = 'Gun'\npoints = {room}")),
    );
    for (key, start) in state
        .usable(player)
        .into_iter()
        .filter_map(|rule| state.settings.starts.get_index(rule.index()))
    {
        let on = if start.takes_unit() {
            format!("unit = '{name}'\n")
        } else {
            String::new()
        };
        let facing = if start.takes_facing() {
            "facing = 'side'"
        } else {
            ""
        };
        steps.extend(
            state
                .can_use_on(player, start, unit)
                .map(|()| format!("do = 'use'\nrule = '{key}'\n{on}{facing}")),
        );
    }
    for battle in state
        .sector
        .postponed
        .iter()
        .filter(|battle| battle.attacker == player && battle.declared < state.turn)
    {
        let keys = format!(
            "do = '{}'\nworld = '{}'\nresumed = true\n",
            battle.verb,
            state.map.hex(battle.world.unwrap())
        );
        if state
            .battles
            .iter()
            .all(|fought| fought.world != battle.world)
        {
            steps.push(keys + &aftermath(state, battle, dice));
        }
    }
    steps
}

/// The moves listed cost what tolls say they should, and only the targets listed are accepted.
fn check_listings(
    board: &Board,
    campaign: &mut Campaign,
    player: PlayerId,
    army: ArmyId,
    kind: AssaultKind,
) {
    let state = sound(campaign).state;
    let state = Stellar::of(&state);
    let here = state.army_at(player, army).index();
    let left = state.ap_left(player);
    let takes_toll = |&world: &usize| {
        ["Station", "Core system"].contains(&state.kind(SpaceId::new(world)).name.as_str())
            && state.sector.benefits[world].is_some_and(|taker| taker != player)
    };
    let mut costs: Vec<u32> = (0..board.hexes.len())
        .map(|space| if space == here { 0 } else { 999 })
        .collect();
    for space in (0..costs.len()).cycle().take(costs.len().pow(2)) {
        let entry = 1 + u32::from(board.next_to[space].iter().any(takes_toll));
        costs[space] = board.next_to[space]
            .iter()
            .map(|&next| costs[next] + entry)
            .fold(costs[space], u32::min);
    }
    let choices = state.choices(player, army);
    let moves = choices.iter().filter(|choice| choice.act == Act::Move);
    let mut listed: Vec<_> = moves
        .map(|way| (way.space.index(), way.cost))
        .chain([(here, 0)])
        .collect();
    listed.sort_unstable();
    assert_eq!(
        listed,
        costs
            .into_iter()
            .enumerate()
            .filter(|&(_, cost)| cost <= left)
            .collect::<Vec<_>>()
    );

    for world in campaign.first_map.ids() {
        let (points, resumed, fielded, guests, seize, mission, target) = Default::default();
        let (fight, army) = (
            Fight {
                result: None,
                forfeit: false,
                units: Vec::new(),
            },
            Some(army),
        );
        let assault = Assault {
            kind,
            army,
            world: at(world),
            points,
            fight,
            resumed,
            fielded,
            guests,
            seize,
            mission,
            target,
        };
        assert_eq!(
            accepts(
                campaign,
                player,
                StellarStep::Assault(Box::new(assault)).into()
            ),
            choices
                .iter()
                .any(|choice| choice.act == Act::Assault(kind) && choice.space == world)
        );
    }
}

fn check_limits(state: Stellar<'_>) {
    for player in state.playing() {
        let budget = &state.sector.budgets[player];
        assert!(
            budget.spent <= budget.ap
                && ArmyId::all(2).all(|army| state.pool_total(player, army) <= POOL)
        );
        for unit in state.units(player) {
            let record = || unit.traits.iter().chain(&unit.injuries);
            for held in record().filter(|held| !held.row(state.rules).stacks) {
                assert_eq!(
                    record()
                        .filter(|other| (other.chart, other.roll) == (held.chart, held.roll))
                        .count(),
                    1
                );
            }
            assert!(unit.out <= 2 && !(unit.dead && record().count() > 0));
        }
    }
}

#[test]
fn a_campaign_of_listed_steps_ends_within_its_limits_and_replays_with_no_dice() {
    for_seeds(4, |dice| {
        let (board, mut text) = set_up(dice);
        for turn in 1..=TURNS {
            let mut campaign = resolved(&(text + "[[turn]]\nopen = true\n"), dice);
            for _ in 0..10 {
                let player = PlayerId::new(dice.below(campaign.players.len()));
                let army = ArmyId::new(dice.below(2));
                check_listings(
                    &board,
                    &mut campaign,
                    player,
                    army,
                    one_of(
                        &[
                            AssaultKind::Invade,
                            AssaultKind::Raid,
                            AssaultKind::Assassinate,
                        ],
                        dice,
                    ),
                );
                let state = sound(&campaign).state;
                let state = Stellar::of(&state);
                check_limits(state);
                let mut steps = free_steps(state, player, dice);
                steps.extend(deeds(state, player, army, dice));
                if let Some(keys) = dice.pick(&steps) {
                    let player = player.index();
                    campaign = resolved(
                        &format!(
                            "{}[[turn.step]]\nplayer = 'P{player}'\n{keys}\n",
                            campaign.source.text
                        ),
                        dice,
                    );
                }
            }
            let closed = resolved(
                &campaign.source.text.replace("open = true", "open = false"),
                dice,
            );
            assert_eq!(sound(&closed).state.ending.is_some(), turn == TURNS);
            text = closed.source.text.clone();
        }
    });
}
