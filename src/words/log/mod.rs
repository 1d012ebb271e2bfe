//! The story of a campaign, or of one player, world or unit in it.

mod imports;
mod player;
pub mod turn;
mod unit;
mod world;

pub use player::worth_of_worlds;
use schemars::JsonSchema;
use serde::Serialize;

use super::text::{self, Target};
use super::{Account, Wording, capitalised, careers, status};
use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::counted;
use crate::play::{Event, EventKind, Outcome};
use crate::problem::Problem;

/// What happened in a campaign, or to one player, world or unit.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Story {
    pub title: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Chapter {
    /// 0 for the set-up. The last chapter has none, and says how things stand.
    pub turn: Option<usize>,
    pub heading: String,
    pub lines: Vec<String>,
}

pub fn render(stories: &[Story], target: Target) -> Result<String, Problem> {
    let template = match target {
        Target::Line => include_str!("../../../templates/text/log.txt"),
        Target::Markdown => include_str!("../../../templates/text/log.md"),
    };
    text::render(template, target, &serde_json::json!({ "stories": stories }))
}

pub fn whole(outcome: &Outcome<'_>) -> Story {
    let state = &outcome.state;
    let wording = Wording::new(state.campaign, state.turn);
    let standing = |player| {
        let score = wording.score(state.score(player));
        let worlds = if state.campaign.has_map() {
            format!(", {}", counted(state.held_by(player).count(), "world"))
        } else {
            String::new()
        };
        let left = if state.is_playing(player) {
            ""
        } else {
            ", conceded"
        };
        format!("{}: {score}{worlds}{left}", wording.who(player))
    };
    let now = state
        .standings()
        .into_iter()
        .map(standing)
        .chain([status::headline(state)])
        .collect();
    Story::new(
        outcome,
        state.campaign.name.clone(),
        imports::abridged(&outcome.events),
        |wording, event| wording.told(event),
        now,
    )
}

/// A story for everything that has or had this name.
pub fn about(outcome: &Outcome<'_>, name: &str) -> Result<Vec<Story>, Problem> {
    let campaign = outcome.state.campaign;
    let map = outcome.state.map;
    let careers = careers::all(outcome);
    let matching = |is_meant: &dyn Fn(&str) -> bool| -> Vec<Story> {
        let players =
            PlayerId::all(campaign.players.len()).filter(|&id| is_meant(campaign.player(id)));
        let worlds = map
            .ids()
            .filter(|&id| map.find(name) == Some(id) || is_meant(map.label(id)));
        let units = careers
            .iter()
            .filter(|career| career.names.iter().any(|known| is_meant(known)));
        players
            .map(|id| player::story(outcome, id))
            .chain(worlds.map(|id| world::story(outcome, id)))
            .chain(units.map(|unit| unit.story(outcome)))
            .collect()
    };
    let mut stories = matching(&|known| names::same(known, name));
    if stories.is_empty() {
        let plain = names::without_accents(name);
        stories = matching(&|known| names::without_accents(known) == plain);
    }
    if stories.is_empty() {
        let known = (campaign.player_ids().map(|id| campaign.player(id)))
            .chain(map.ids().map(|id| map.label(id)))
            .chain(
                careers
                    .iter()
                    .flat_map(|career| &career.names)
                    .map(String::as_str),
            );
        return Err(names::unknown("player, world or unit", name, known));
    }
    Ok(stories)
}

impl Story {
    /// A chapter for each turn that has any of `events`, and a last one of how things stand `now`.
    fn new<'e>(
        outcome: &Outcome<'_>,
        title: String,
        events: impl Iterator<Item = &'e Event>,
        tell: impl Fn(Wording<'_>, &Event) -> String,
        now: Vec<String>,
    ) -> Self {
        let (campaign, events) = (outcome.state.campaign, events.collect::<Vec<_>>());
        let chapter = |events: &[&Event]| {
            let (number, wording) = (events[0].turn, Wording::new(campaign, events[0].turn));
            let turn = number
                .checked_sub(1)
                .and_then(|index| campaign.turns.get(index));
            let label = if number == 0 {
                "Set-up".to_owned()
            } else {
                capitalised(&wording.rules.turn_label(number))
            };
            let line = |event: &&Event| {
                let step = event.step.and_then(|step| turn?.steps.get(step));
                let date = step
                    .and_then(|step| step.date)
                    .filter(|_| matches!(event.what, EventKind::Fought(_)));
                tell(wording, event) + &date.map(|date| format!(" ({date})")).unwrap_or_default()
            };
            Chapter {
                turn: Some(number),
                heading: label
                    + &turn
                        .and_then(|turn| turn.date)
                        .map(|date| format!(", {date}"))
                        .unwrap_or_default(),
                lines: events.iter().map(line).collect(),
            }
        };
        let past = events
            .chunk_by(|one, other| one.turn == other.turn)
            .map(chapter);
        Self {
            title,
            chapters: past
                .chain([Chapter {
                    turn: None,
                    heading: "Now".to_owned(),
                    lines: now,
                }])
                .collect(),
        }
    }
}

fn account(outcome: &Outcome<'_>, event: &Event) -> Account {
    Wording::new(outcome.state.campaign, event.turn).account(event)
}

/// The events that `concerns` picks by position, each with the battle or the reason that brought it about.
fn with_causes<'o>(
    outcome: &'o Outcome<'_>,
    concerns: impl Fn(usize, &Event) -> bool,
) -> Vec<&'o Event> {
    let is_cause = |event: &Event| {
        event.step.is_some()
            && matches!(
                event.what,
                EventKind::Fought(_) | EventKind::Adjusted { .. } | EventKind::Allowed { .. }
            )
    };
    let events: Vec<(bool, &Event)> = outcome
        .events
        .iter()
        .enumerate()
        .map(|(position, event)| (concerns(position, event), event))
        .collect();
    let steps =
        events.chunk_by(|(_, one), (_, other)| (one.turn, one.step) == (other.turn, other.step));
    let told = steps
        .filter(|step| step.iter().any(|&(is_picked, _)| is_picked))
        .flatten();
    told.filter(|&&(is_picked, event)| is_picked || is_cause(event))
        .map(|&(_, event)| event)
        .collect()
}
