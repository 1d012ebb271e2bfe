//! The whole campaign in a few paragraphs.

use super::tales::{self, Tale, Theme};
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, spelled};
use crate::play::{Closed, Outcome};
use crate::words::Wording;

/// The race, the greatest moment of each theme in the order that they came, and the rule set's awards.
pub fn saga(outcome: &Outcome<'_>) -> Vec<Tale> {
    let state = &outcome.state;
    let moments = tales::moments(outcome, state.turn);
    let mut greatest = tales::greatest(moments.iter());
    greatest.sort_by_key(|moment| moment.turn);
    let awards = state.rules.rule_set.awards(outcome);
    // Awards have the greatest upset already.
    greatest.retain(|moment| awards.is_empty() || moment.theme != Theme::Upset);
    let mut saga = Vec::from_iter(race(outcome));
    saga.extend(
        greatest
            .iter()
            .map(|moment| moment.tale(Wording::of(state))),
    );
    saga.extend(awards);
    saga
}

/// Who led when, and how close it was.
fn race(outcome: &Outcome<'_>) -> Option<Tale> {
    let state = &outcome.state;
    let wording = Wording::of(state);
    let lead = |closed: &Closed| Some((closed.front_runner?, closed.number));
    let mut leads: Vec<(PlayerId, usize)> = outcome.closed.iter().filter_map(lead).collect();
    leads.dedup_by_key(|lead| lead.0);
    let &(first, from) = leads.first()?;
    let &(last, since) = leads.last()?;
    let turn = |number| wording.rules.turn_label(number);
    let opening = format!("{} went ahead in {}", wording.who(first), turn(from));
    let turning_point = format!("{} took it in {}", wording.who(last), turn(since));
    let course = match leads.len() - 1 {
        0 => format!("{opening}, and nobody else ever led."),
        1 => format!("{opening}. The lead changed only once, when {turning_point}."),
        2 => format!("{opening}. The lead changed twice, the second time when {turning_point}."),
        changes => format!(
            "{opening}. The lead changed {} times, the last when {turning_point}.",
            spelled(changes)
        ),
    };
    Some(Tale {
        title: "The race".to_owned(),
        players: vec![last],
        text: course + &margin(outcome).unwrap_or_default(),
    })
}

fn margin(outcome: &Outcome<'_>) -> Option<String> {
    let state = &outcome.state;
    let wording = Wording::of(state);
    let [best, next, ..] = state.standings()[..] else {
        return None;
    };
    let gap = state.score(best) - state.score(next);
    let when = match state.ending {
        Some(_) => "At the end".to_owned(),
        None => format!(
            "After {}",
            counted(outcome.closed.len(), &state.rules.turn_name)
        ),
    };
    let how = match gap {
        ..0 => return None,
        0 if state.front_runner(&[best, next]).is_some() => {
            "ahead, by the tie-break alone, of".to_owned()
        }
        0 => "level with".to_owned(),
        _ => format!("{} ahead of", wording.score(gap)),
    };
    state.is_playing(next).then(|| {
        format!(
            " {when}, {} stood {how} {}.",
            wording.who(best),
            wording.who(next)
        )
    })
}
