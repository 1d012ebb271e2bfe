//! A line for each player's extra, such as painted units.

use super::games::players;
use super::{EXTRAS, TAKE_OUT, need_of_next_line};
use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::record::{Choice, Entry, Need, Night, Query, Slot};
use crate::rulesets::league::League;
use crate::rulesets::league::results::extra_keys;
use crate::rulesets::league::settings::ExtraRule;
use crate::rulesets::league::steps::LeagueStep;

#[derive(Clone, Copy)]
struct Held<'a> {
    player: PlayerId,
    key: &'a str,
    count: u32,
}

pub fn form(night: &mut Night<'_>) {
    let steps = night.draft.steps();
    night.form(EXTRAS, EXTRAS);
    let mut number = 0;
    for (position, step) in steps.iter().enumerate() {
        if let Some(&LeagueStep::Extra { ref key, count }) = step.action.special() {
            let player = step.player;
            let held = Held { player, key, count };
            number += 1;
            night.section(format!("Extra {number}"));
            night.entry(|night| line(night, Slot::Again(position), Some(held)));
        }
    }
    let settings = League::of(night.state).settings;
    if settings.offered_extras().next().is_some() {
        night.section("Next extra");
        night.entry(|night| line(night, Slot::New(steps.len()), None));
    }
}

fn line(night: &mut Night<'_>, slot: Slot, held: Option<Held<'_>>) -> Option<Entry> {
    let (draft, league) = (night.draft, League::of(night.state));
    let (playing, absent): (Vec<_>, Vec<_>) =
        (league.campaign.player_ids()).partition(|&player| league.is_playing(player));
    let [playing, absent] = [playing, absent].map(|ids| players(league, &ids));
    let query = Query::legal_or("Player", playing, absent).holding(held.map(|held| held.player));
    let query = match held {
        Some(_) => query.or_skip(TAKE_OUT),
        None => query
            .or_skip("no more extras")
            .need(need_of_next_line(night)),
    };
    let Some(player) = night.ask(query)? else {
        return held.map(|_| Entry::removal(draft, slot.position()));
    };

    let held_key = held.map(|held| held.key);
    let extras = league.settings.extras.iter();
    let extras = extras
        .filter(|(key, rule)| rule.most != Some(0) || held_key == Some(key))
        .map(|(key, rule)| (choice(league, key, rule), key.as_str()));
    let query = Query::one_of("Extra", extras.collect());
    let key = night.ask(query.holding_where(|&key| held_key == Some(key)))?;

    let held_count = held.map(|held| held.count);
    let is_single = league.settings.extras[key].most == Some(1);
    let count = if is_single && held_count.is_none_or(|count| count == 1) {
        None
    } else {
        let query = Query::number("How many", 1).holding_typed(held_count);
        night.ask(query.or_skip("1").need(Need::Required))?
    };
    let keys = extra_keys(key, u32::try_from(count.unwrap_or(1)).ok()?);
    Some(Entry::step(draft, slot, (player, "extra"), keys, &[]))
}

fn choice(league: League<'_>, key: &str, rule: &ExtraRule) -> Choice {
    let limit = rule.most.map(|most| format!(", up to {most} in a round"));
    let detail = counted(rule.points, "point") + &limit.unwrap_or_default();
    Choice::named(league.settings.extra_name(key)).with_detail(detail)
}
