//! The roll-off, and the lines of each order form.

use super::lines::{self, Line, deed_of};
use super::{ACTIONS, free_steps};
use crate::army::ArmyId;
use crate::campaign::edit::{self, Key};
use crate::campaign::{PlayerId, Step};
use crate::limits;
use crate::play::{Battle, Missing, Wanted};
use crate::record::{Answer, DicePlace, Entry, Need, Night, Query, Slot, StepKeys, choices};
use crate::rulesets::stellar::play::{Act, Choice};
use crate::rulesets::stellar::{AssaultKind, Stellar, StellarStep};

/// What a battle keeps if its line is changed to another attack on the same world.
const OF_THE_GAME: [Key; 6] = [
    Key::Points,
    Key::Result,
    Key::Forfeit,
    Key::Units,
    Key::Fielded,
    Key::Guests,
];
const OF_AN_INVASION: [Key; 2] = [Key::Seize, Key::Mission];

pub fn roll_off(night: &mut Night<'_>) -> Option<Entry> {
    let draft = night.draft;
    let name = |&player: &PlayerId| draft.campaign.player(player);
    let held = draft.turn().and_then(|turn| turn.order.as_ref());
    let query = Query::order_of(
        "Roll-off",
        choices::players(night.state, night.state.playing()),
    )
    .holding_names(held.into_iter().flat_map(|order| &order.value).map(name));
    let order = night.ask(query.or_skip("not recorded").need(Need::Optional))?;
    let order = order.map(|order| edit::list(order.iter().map(name)));
    Some(Entry::of_turn().with_any(draft, Key::Order, order))
}

pub fn form(night: &mut Night<'_>, player: PlayerId) {
    let mut postponed = night.state.games();
    postponed.retain(|battle| {
        battle.attacker == player && battle.declared < night.draft.number && battle.result.is_some()
    });
    let reminders = postponed.iter().map(|battle| {
        let name = night.draft.wording().battle(battle);
        format!("{name} was postponed: resuming it is an action for no AP.")
    });
    night.form_of(ACTIONS, player, "orders").detail = reminders.collect::<Vec<_>>().join(" ");
    let steps = night.draft.steps().iter().enumerate();
    let lines = steps.filter(|(_, step)| step.player == player);
    let lines = lines.filter_map(|(position, step)| Some((position, step, step.action.special()?)));
    for (count, (position, step, held)) in lines.enumerate() {
        night.entry(|night| {
            line(
                night,
                player,
                format!("Action {}", count + 1),
                Some((position, held)),
            )
        });
        dice(night, position, step, held);
    }
    if night.state.ending.is_none() {
        night.entry(|night| line(night, player, "Action".to_owned(), None));
    }
}

/// Where the player's next step for AP goes: after their others, and before those of the players who follow.
fn next_position(night: &Night<'_>, player: PlayerId) -> usize {
    let steps = night.draft.steps();
    let is_paid = |step: &Step| step.action.special().and_then(deed_of).is_some();
    let has_acted = steps
        .iter()
        .any(|step| step.player == player && is_paid(step));
    let follows = |other: PlayerId| match night.state.order {
        Some(_) => night.state.place_in_order(other) > night.state.place_in_order(player),
        None => has_acted,
    };
    let is_own_line = |step: &Step| step.player == player && !step.action.is_tidying();
    let from = steps
        .iter()
        .rposition(is_own_line)
        .map_or(0, |last| last + 1);
    let is_later = |&position: &usize| is_paid(&steps[position]) && follows(steps[position].player);
    (from..steps.len()).find(is_later).unwrap_or(steps.len())
}

/// `held` is the step that the file has on this line, with its position.
fn line(
    night: &mut Night<'_>,
    player: PlayerId,
    prompt: String,
    held: Option<(usize, &StellarStep)>,
) -> Option<Entry> {
    let draft = night.draft;
    let (paid_slot, free_slot) = match held {
        Some((position, _)) => (Slot::Again(position), Slot::Again(position)),
        None => (
            Slot::New(next_position(night, player)),
            Slot::New(draft.free_position()),
        ),
    };
    let (now, free) = (
        draft.before(paid_slot.position()),
        draft.before(free_slot.position()),
    );
    let (now, free) = (Stellar::of(&now), Stellar::of(&free));
    let query = lines::query(prompt, now, free, player);
    let query = match held {
        Some((_, step)) => query
            .holding_where(|line| line.describes(step))
            .or_skip("take this line out"),
        None => query
            .help(format!("{} AP left", now.ap_left(player)))
            .or_skip("no more"),
    };
    let line = night.ask(query)?;
    let old_game = held.and_then(|(_, step)| match step {
        StellarStep::Assault(assault) if assault.fight.result.is_some() => Some(assault),
        _ => None,
    });
    let loss = old_game.map(|_| {
        "Its battle has been entered. The result, and all that followed from it, would go."
            .to_owned()
    });
    let Some(line) = line else {
        return held.map(|(position, _)| Entry::removal(draft, position).losing(loss));
    };
    // The boxes below a line show the file's answers only while the line is the file's.
    let unchanged = held.map(|(_, step)| step).filter(|_| !night.is_changed());
    let (army, choice) = match line {
        Line::Legal(army, choice) => (army, choice),
        Line::Irregular(act) => irregular(night, now, player, act, unchanged)?,
        Line::Resume(battle) => {
            let keys = resumption(now, &battle)?;
            return Some(
                Entry::step(draft, paid_slot, (player, battle.verb), keys, &[]).losing(loss),
            );
        }
        Line::Explore => {
            let keys = free_steps::exploration(night, free, player, unchanged)?;
            return Some(
                Entry::step(draft, free_slot, (player, "explore"), keys, &[]).losing(loss),
            );
        }
        Line::Use(rule) => {
            let keys = free_steps::use_of(night, free, player, rule, unchanged)?;
            return Some(Entry::step(draft, free_slot, (player, "use"), keys, &[]).losing(loss));
        }
    };
    let keys = paid_keys(night, now, (player, army), &choice, unchanged)?;
    let is_same_world =
        matches!(held, Some((_, StellarStep::Assault(old))) if old.world.value == choice.space);
    let kept = match choice.act {
        Act::Assault(AssaultKind::Invade) if is_same_world => {
            [&OF_THE_GAME[..], &OF_AN_INVASION].concat()
        }
        Act::Assault(_) if is_same_world => OF_THE_GAME.into(),
        _ => Vec::new(),
    };
    let entry = Entry::step(draft, paid_slot, (player, choice.act.verb()), keys, &kept);
    Some(entry.losing(loss.filter(|_| kept.is_empty())))
}

fn paid_keys(
    night: &mut Night<'_>,
    stellar: Stellar<'_>,
    (player, army): (PlayerId, ArmyId),
    choice: &Choice,
    held: Option<&StellarStep>,
) -> Option<StepKeys> {
    let label = |&space| stellar.map.label(space);
    let mut keys = vec![(Key::Army, stellar.campaign.army(player, army).into())];
    keys.push(match choice.act {
        Act::Move => (Key::Path, edit::list(choice.path.iter().map(label))),
        Act::Jump => (Key::To, label(&choice.space).into()),
        Act::Claim | Act::Assault(_) => (Key::World, label(&choice.space).into()),
    });
    if let Act::Assault(kind @ AssaultKind::Assassinate) = choice.act {
        let battle = stellar.declare(player, army, kind, choice.space);
        keys.push((
            Key::Target,
            free_steps::target(night, stellar, &battle, held)?.into(),
        ));
    }
    Some(keys)
}

fn irregular(
    night: &mut Night<'_>,
    stellar: Stellar<'_>,
    player: PlayerId,
    act: Act,
    held: Option<&StellarStep>,
) -> Option<(ArmyId, Choice)> {
    let held = held.and_then(deed_of);
    let armies = stellar
        .campaign
        .army_ids(player)
        .map(|army| (stellar.campaign.army(player, army), army));
    let army = night
        .ask(Query::one_of("Army", choices::named(armies)).holding(held.map(|(army, ..)| army)));
    let spaces = choices::spaces(&stellar, stellar.map.ids());
    let space = night.ask(Query::one_of("Space", spaces).holding(held.map(|(.., space)| space)))?;
    let mut ways = stellar
        .choices_within(player, army?, limits::NUMBER as u32)
        .into_iter();
    let way = ways.find(|way| way.act == Act::Move && way.space == space);
    let path = way.map_or(vec![space], |way| way.path);
    Some((
        army?,
        Choice {
            act,
            space,
            path,
            cost: 0,
        },
    ))
}

fn resumption(stellar: Stellar<'_>, battle: &Battle) -> Option<StepKeys> {
    let assault = battle.assault()?;
    Some(vec![
        (
            Key::Army,
            stellar
                .campaign
                .army(battle.attacker, assault.armies[0])
                .into(),
        ),
        (Key::World, stellar.map.label(assault.world).into()),
        (Key::Resumed, true.into()),
    ])
}

/// The dice of a line that is no battle.
fn dice(night: &mut Night<'_>, position: usize, step: &Step, held: &StellarStep) {
    let place = DicePlace::of_step(position, step);
    let own_roll = |prompt: String, count: i64, roll: Option<u32>| {
        let query = Query::d6(prompt, count).holding(roll.map(i64::from));
        query.or_skip("not rolled yet").need(Need::Required)
    };
    let (unit, typed) = match held {
        StellarStep::Jump {
            army, roll, exit, ..
        } => {
            let army = night.draft.campaign.army(step.player, *army);
            night.die(
                place,
                Key::Roll,
                own_roll(format!("Jump by {army}"), 2, *roll),
                &[Key::Exit],
            );
            let has_strayed = night.gaps(position).any(|missing| matches!(missing, Missing::Die(die) if matches!(die.wanted, Wanted::Exit { .. })));
            if has_strayed || exit.is_some() {
                way_out(night, place, position, step, held);
            }
            return;
        }
        StellarStep::Explore { unit, roll, dice } => {
            let query = own_roll(format!("Exploration by {}", unit.value), 1, *roll);
            night.die(place, Key::Roll, query, &[Key::Rolls, Key::Choices]);
            (unit, dice)
        }
        StellarStep::Use {
            unit: Some(unit),
            dice,
            ..
        } => (unit, dice),
        _ => return,
    };
    let before = night.draft.before(position);
    if let Some(index) = before.find_unit(step.player, &unit.value) {
        night.chart_dice(
            place,
            step.player,
            &before.players[step.player].units[index],
            typed,
        );
    }
}

fn way_out(
    night: &mut Night<'_>,
    place: DicePlace<'_>,
    position: usize,
    step: &Step,
    jump: &StellarStep,
) {
    let &StellarStep::Jump { army, exit, .. } = jump else {
        return;
    };
    let before = night.draft.before(position);
    let stellar = Stellar::of(&before);
    let rifts = stellar.other_rifts(stellar.army_at(step.player, army));
    let labelled = |&rift| (choices::space(&before, rift), before.map.label(rift));
    let prompt = format!(
        "Rift where {} came out",
        before.campaign.army(step.player, army)
    );
    let query = Query::one_of(prompt, rifts.iter().map(labelled).collect())
        .holding(exit.map(|exit| before.map.label(exit.value)))
        .rolled_by(|dice| Some(Answer::One(before.map.label_and_hex(*dice.pick(&rifts)?))));
    night.die(
        place,
        Key::Exit,
        query.or_skip("not rolled yet").need(Need::Required),
        &[],
    );
}
