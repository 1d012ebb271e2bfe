//! Who is absent, and the order forms of the rest.

use super::ORDERS;
use crate::campaign::edit::{self, Edit, Key, Value};
use crate::campaign::{Duty, PlayerId};
use crate::input::field::At;
use crate::input::names;
use crate::record::{Draft, Entry, Need, Night, Query, choices};
use crate::rulesets::conquest::steps::Orders;
use crate::rulesets::conquest::{Conquest, orders_of};

/// What a row of `orders` may have beside `player`.
const KEYS: [Key; 6] = [
    Key::Attack,
    Key::Pass,
    Key::Absent,
    Key::WarMaster,
    Key::Attacking,
    Key::Defending,
];

/// The player's row, with its position.
fn held(draft: &Draft, player: PlayerId) -> Option<(usize, &Orders)> {
    let mut rows = orders_of(draft.turn()?).iter().enumerate();
    rows.find(|(_, orders)| orders.player == player)
}

fn hand_in(draft: &Draft, player: PlayerId, keys: Vec<(Key, Value)>) -> Vec<Edit> {
    let turn = draft.address(None);
    let Some((position, _)) = held(draft, player) else {
        let whose = (Key::Player, draft.campaign.player(player).into());
        let row = edit::table([whose].into_iter().chain(keys));
        return vec![Edit::Insert(turn, Key::Orders, None, row)];
    };
    let row = turn.then(Key::Orders, position);
    let value_of = |key: Key| {
        keys.iter()
            .find(|given| given.0 == key)
            .map(|given| given.1.clone())
    };
    KEYS.map(|key| Edit::set_or_remove(row.clone(), key, value_of(key)))
        .into()
}

fn absence() -> Vec<(Key, Value)> {
    vec![(Key::Absent, true.into())]
}

pub fn absences(night: &mut Night<'_>) {
    let conquest = Conquest::of(night.state);
    let draft = night.draft;
    let (were_absent, were_present): (Vec<PlayerId>, Vec<PlayerId>) = conquest
        .playing()
        .partition(|&player| conquest.is_absent(player));
    let query = Query::several_of(
        "Who is absent",
        choices::players(&conquest, conquest.playing()),
    )
    .holding_names(were_absent.iter().map(|&player| night.who(player)));
    night.entry(|night| {
        let absent = night.ask(query.need(Need::Optional))?;
        let newly_absent = were_present
            .into_iter()
            .filter(|player| absent.contains(player));
        let with_orders = newly_absent
            .clone()
            .filter(|&player| held(draft, player).is_some());
        let losers: Vec<&str> = with_orders.map(|player| night.who(player)).collect();
        let loss = (!losers.is_empty())
            .then(|| format!("The orders of {} would go.", names::list(&losers, "and")));
        let returned = were_absent
            .into_iter()
            .filter(|player| !absent.contains(player));
        let mut rows: Vec<usize> = returned
            .filter_map(|player| Some(held(draft, player)?.0))
            .collect();
        rows.sort_unstable();
        let deletions = rows
            .into_iter()
            .rev()
            .map(|row| Edit::Delete(draft.address(None), Key::Orders, row));
        let entry =
            Entry::of_turn().and(newly_absent.flat_map(|player| hand_in(draft, player, absence())));
        Some(entry.and(deletions).losing(loss))
    });
}

pub fn form(night: &mut Night<'_>, player: PlayerId) {
    let is_secret = !Conquest::of(night.state).awaited().is_empty();
    night.form_of(ORDERS, player, "orders").is_secret = is_secret;
    night.entry(|night| {
        let keys = boxes(night, player)?;
        Some(Entry::of_turn().and(hand_in(night.draft, player, keys)))
    });
}

fn tactic(prompt: &str, tactics: &[String], held: Option<&At<String>>) -> Query<'static, String> {
    let held = held
        .and_then(|typed| names::find_keyword(&typed.value, tactics.iter().map(String::as_str)));
    Query::word(prompt, tactics).holding(held.map(|index| tactics[index].clone()))
}

fn boxes(night: &mut Night<'_>, player: PlayerId) -> Option<Vec<(Key, Value)>> {
    let state = night.draft.before(0);
    let settings = Conquest::of(&state).settings;
    let held = held(night.draft, player).map(|(_, orders)| orders);
    let query = Query::one_of(
        "Whom I attack",
        choices::players(&state, state.opponents(player)),
    )
    .holding(held.and_then(|held| Some(held.attack?.value)))
    .holding_blank(held.is_some_and(|held| held.attack.is_none()));
    let attack = night.ask(query.or_skip("nobody: I pass").need(Need::Required));
    let passes = attack == Some(None);
    // A pass that was typed into the file may leave the rest out.
    let need = if passes && held.is_some() && !night.is_changed() {
        Need::OnRequest
    } else {
        Need::Required
    };
    let mut answers: Vec<(Key, Option<Value>)> = Vec::new();
    if let Some(leader) = state
        .leader(player)
        .filter(|_| Conquest::of(&state).needs_duty(player))
    {
        let mut duties = choices::named([
            ("leads my attack", Duty::Attack),
            ("leads my defence", Duty::Defend),
        ]);
        duties.rotate_left(usize::from(passes));
        let query = Query::one_of("My War Master", duties).help(leader.name());
        let duty = night.ask(query.holding(held.and_then(|held| held.duty)).need(need));
        let word = |duty| {
            if duty == Duty::Attack {
                "attack"
            } else {
                "defend"
            }
        };
        answers.push((Key::WarMaster, duty.map(|duty| word(duty).into())));
    }
    if !passes {
        let held = held.and_then(|held| held.attacking.as_ref());
        let tactic = night.ask(tactic("My attacking tactic", &settings.attacking, held));
        answers.push((Key::Attacking, tactic.map(Value::from)));
    }
    let query = tactic(
        "My defending tactic",
        &settings.defending,
        held.and_then(|held| held.defending.as_ref()),
    );
    answers.push((Key::Defending, night.ask(query.need(need)).map(Value::from)));

    let mut keys = vec![match attack? {
        Some(opponent) => (Key::Attack, night.who(opponent).into()),
        None => (Key::Pass, true.into()),
    }];
    for (key, value) in answers {
        match value {
            Some(value) => keys.push((key, value)),
            None if need == Need::OnRequest => {}
            None => return None,
        }
    }
    Some(keys)
}
