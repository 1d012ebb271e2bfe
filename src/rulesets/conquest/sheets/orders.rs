//! A conquest player's half page: their orders, their claim and their attack.

use std::cmp::Reverse;

use serde::Serialize;

use super::missions::{self, MissionTable};
use super::{bonuses, slip};
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::map::SpaceId;
use crate::rulesets::conquest::{Conquest, Games, Scoring};
use crate::sheets::slip::BattleRule;
use crate::sheets::unit::{self, UnitEntry};
use crate::sheets::{Sheet, SheetName, View, orders};

/// How many characters there is room for: beside an opponent in two columns or three, and on a whole line.
const WIDE_COLUMN: usize = 60;
const NARROW_COLUMN: usize = 35;
const LINE: usize = 125;

#[derive(Serialize)]
struct Form<'a> {
    player: Option<PlayerId>,
    opponents: Vec<Opponent>,
    leader: Option<UnitEntry<'a>>,
    bonus: String,
    /// A War Master may be named on this form.
    names_leader: bool,
    /// The War Master fights on one side only.
    has_duty: bool,
    /// Where the player stands, in their own voice.
    standing: Vec<String>,
    /// The worlds that are open, if they are known.
    claims: Option<String>,
    claim_rule: String,
    missions: MissionTable<'a>,
    /// The claim and the game are on this form too.
    has_game: bool,
    has_units: bool,
    one_each: bool,
    defender_captures: bool,
    /// Those that the player has now.
    bonuses: Vec<BattleRule>,
}

#[derive(Serialize)]
struct Opponent {
    player: PlayerId,
    /// The worlds that a win could take.
    reach: Option<String>,
}

pub fn sheets<'a>(view: &View<'a>, conquest: Conquest<'a>) -> Vec<Sheet> {
    let wants_all = !view.is_dated() || view.is_asked_for(SheetName::Orders);
    let mut players = view.addressees();
    players.retain(|&player| wants_all || conquest.plan(player).is_none());
    orders::sheets(view, "player", players, |player| {
        form(view, conquest, player)
    })
}

fn form<'a>(view: &View<'a>, conquest: Conquest<'a>, player: Option<PlayerId>) -> Form<'a> {
    let state = view.state;
    let settings = conquest.settings;
    let known = player.filter(|_| view.is_dated());
    // Starting claims change what is in reach.
    let is_placed = |player: PlayerId| !bonuses::has_claims_to_make(view, conquest, player);
    let placed = known.filter(|&player| is_placed(player));
    let mut opponents = view.playing();
    opponents.retain(|&other| Some(other) != player);
    let column = if opponents.len() > 3 {
        NARROW_COLUMN
    } else {
        WIDE_COLUMN
    };
    let opponent = |&other: &PlayerId| {
        let room = column.saturating_sub(view.campaign.player(other).chars().count());
        let reach = |attacker| best(view, conquest.capturable(attacker, other), room);
        Opponent {
            player: other,
            reach: placed.filter(|_| is_placed(other)).map(reach),
        }
    };
    let leader = known.and_then(|player| Some((player, state.leader(player)?)));
    let mut bonuses = bonuses::of(view, conquest, known.as_slice());
    bonuses.retain(|bonus| !bonus.holders.is_empty());
    Form {
        player,
        opponents: opponents.iter().map(opponent).collect(),
        leader: leader.map(|(player, unit)| unit::entry(view, player, unit)),
        bonus: view.rules.reminder("war_master"),
        names_leader: known.is_none_or(|player| view.campaign.players[player].joins == state.turn),
        has_duty: settings.war_master_duty,
        standing: known.map_or_else(Vec::new, |player| standing(view, conquest, player)),
        claims: placed.map(|player| best(view, conquest.claimable(player), LINE)),
        claim_rule: view.rules.reminder("claim"),
        missions: missions::table(settings),
        has_game: !slip::are_apart(view),
        has_units: view.campaign.has_armies(),
        one_each: settings.games == Games::OneEach,
        defender_captures: settings.defender_captures,
        bonuses,
    }
}

fn standing(view: &View<'_>, conquest: Conquest<'_>, player: PlayerId) -> Vec<String> {
    let score = grouped(conquest.score(player));
    let mut lines = Vec::new();
    if view.campaign.players[player].returns_in(conquest.turn) {
        lines.push("I am back in the war.".to_owned());
    }
    lines.push(match conquest.settings.scoring {
        Scoring::Held => format!("My score is {score} VP, by the worlds that I hold now."),
        Scoring::Added => format!(
            "My score is {score} VP, and my worlds add {} each {}.",
            conquest.worth(player),
            view.rules.turn_name
        ),
    });
    if conquest.byes_rotate() {
        lines.push(match conquest.byes_had(player) {
            0 => "I have had no bye.".to_owned(),
            byes => format!("I have had {}.", counted(byes, "bye")),
        });
    }
    let owed = conquest.owed_games();
    for game in owed.iter().filter(|game| game.involves(player)) {
        let (game, turn) = (
            view.wording.battle(game),
            view.rules.turn_label(game.declared),
        );
        lines.push(format!(
            "Still to play, on its own slip: {game}, from {turn}."
        ));
    }
    lines
}

/// As in "Anvil (3), Umber (2) and 2 more": the most valuable worlds that fit `room` characters.
fn best(view: &View<'_>, mut worlds: Vec<SpaceId>, room: usize) -> String {
    let score = |world: SpaceId| view.state.kind(world).score;
    worlds.sort_by_key(|&world| Reverse(score(world)));
    let label = |&world: &SpaceId| match score(world) {
        0 => view.label(world),
        score => format!("{} ({score})", view.label(world)),
    };
    let labels: Vec<String> = worlds.iter().map(label).collect();
    let first = |count: usize| match labels.len() - count {
        0 => labels.join(", "),
        more => format!("{} and {more} more", labels[..count].join(", ")),
    };
    let mut lists = (1..=labels.len()).rev().map(first);
    let fitting = lists.find(|list| list.chars().count() <= room);
    fitting.unwrap_or_else(|| first(labels.len().min(1)))
}
