//! What has happened to a unit, under every name that it has had.

use super::{Story, with_causes};
use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::input::names;
use crate::play::{Outcome, State};
use crate::rules::Recovery;
use crate::words::Wording;
use crate::words::careers::Career;

impl Career {
    pub(super) fn story(&self, outcome: &Outcome<'_>) -> Story {
        let state = &outcome.state;
        let (name, earlier) = self
            .names
            .split_last()
            .map_or(("", &[][..]), |(last, rest)| (last, rest));
        let once = if earlier.is_empty() {
            String::new()
        } else {
            format!(" (once {})", names::list(earlier, "and"))
        };
        let who = state.campaign.player(self.player);
        let now = match self.unit(state) {
            Some(unit) => condition(state, self.player, unit),
            None => vec![format!("{name} no longer serves {who}.")],
        };
        let events = with_causes(outcome, |position, _| {
            self.events.binary_search(&position).is_ok()
        });
        let title = format!("{name}{once}, a unit of {who}");
        Story::new(
            outcome,
            title,
            events.into_iter(),
            |wording, event| wording.told(event),
            now,
        )
    }
}

fn condition(state: &State<'_>, player: PlayerId, unit: &Unit) -> Vec<String> {
    let wording = Wording::of(state);
    let name = unit.name();
    let readiness = match unit
        .army
        .filter(|_| state.rules.recovery == Recovery::NextGame)
    {
        _ if unit.dead => format!("{name} is dead."),
        _ if unit.is_ready() => format!("{name} is ready."),
        Some(army) => format!(
            "{name} is sitting out, until {} has played {} without it.",
            wording.army(player, army),
            wording.absence(unit.out)
        ),
        None => format!(
            "{name} is sitting out, with {} to go.",
            wording.absence(unit.out)
        ),
    };
    let line = |what: &str, held: &Held| {
        format!(
            "{what} {}: {}",
            wording.held(held),
            held.row(state.rules).effect
        )
    };
    let traits = unit.traits.iter().map(|held| line("Trait", held));
    [readiness]
        .into_iter()
        .chain(traits)
        .chain(unit.injuries.iter().map(|held| line("Injury", held)))
        .collect()
}
