//! How fair a campaign's map is, as a table and in sentences.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::status::columns;
use super::wording::capitalised;
use crate::campaign::{Campaign, PlayerId, SpaceSetup};
use crate::generate::balance::{self, Flaw, HOMES_APART, HomeOutlook, Measure, NEARBY, TOLERANCE};
use crate::input::names;
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rules::RuleSet;

/// How fair a map is to each home.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Balance {
    pub headings: Vec<String>,
    /// One for each player.
    pub rows: Vec<Vec<String>>,
    /// In sentences, on one line or more.
    pub verdict: String,
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = [std::slice::from_ref(&self.headings), &self.rows].concat();
        write!(f, "{}\n{}", columns(&table), self.verdict)
    }
}

/// Judges the map as it is set up, with the home of every player who will ever join.
pub fn report(campaign: &Campaign) -> Balance {
    let map = &*campaign.first_map;
    let rules = &*campaign.rules;
    let homes: Vec<_> = campaign
        .players
        .iter()
        .filter_map(|player| player.home())
        .filter(|&home| map.has(home))
        .collect();
    let home_kind = rules.find_kind(&rules.home_kind);
    let kind = |space: SpaceId| {
        rules.kind(
            home_kind
                .filter(|_| homes.contains(&space))
                .unwrap_or(campaign.spaces[space].kind),
        )
    };
    let centre = map.ids().find(|&space| kind(space).centre);
    let standings = balance::measure(map, &homes, centre, |space| kind(space).score);
    let report = Report {
        campaign,
        centre: centre.map_or("the centre", |centre| map.label(centre)),
        standings,
    };

    let flaws: Vec<String> = balance::flaws(&report.standings)
        .into_iter()
        .map(|flaw| report.flaw(flaw))
        .chain(
            out_of_reach(campaign)
                .iter()
                .map(|problem| format!("{}.", capitalised(&problem.message))),
        )
        .collect();
    let verdict = if flaws.is_empty() {
        format!(
            "The map is fair: no column differs by more than {TOLERANCE}, \
             and homes are at least {HOMES_APART} steps apart."
        )
    } else {
        format!("The map is uneven:\n  {}", flaws.join("\n  "))
    };
    report.table(verdict)
}

/// A warning for each world that needs more of its neighbours than any one player could hold.
pub fn out_of_reach(campaign: &Campaign) -> Vec<Problem> {
    let RuleSet::Conquest(settings) = &campaign.rules.set else {
        return Vec::new();
    };
    let map = campaign.map_in(campaign.turns.len());
    let is_home = |space: SpaceId| campaign.players.iter().any(|player| player.lives_at(space));
    let is_ownable = |space: SpaceId| {
        campaign
            .spaces
            .get(space.index())
            .is_none_or(|own| !campaign.rules.kind(own.kind).unownable)
    };
    let warning = |(space, setup): (SpaceId, &SpaceSetup)| {
        let needed = settings.kinds[setup.kind].needs_neighbours as usize;
        let around = map.neighbours(space).iter().copied();
        let open = around
            .clone()
            .filter(|&next| is_ownable(next) && !is_home(next))
            .count();
        let most = open + usize::from(around.into_iter().any(is_home));
        (most < needed && !is_home(space)).then(|| {
            let world = map.label(space);
            Problem::warning(format!(
                "nobody can ever take {world}: that takes {needed} of its \
                 neighbours, and one player can hold only {most}"
            ))
            .hint("add spaces beside it, or link it to others")
        })
    };
    SpaceId::each(&campaign.spaces)
        .filter_map(warning)
        .collect()
}

struct Report<'c> {
    campaign: &'c Campaign,
    centre: &'c str,
    /// In the order of the players.
    standings: Vec<HomeOutlook>,
}

impl Report<'_> {
    fn table(&self, verdict: String) -> Balance {
        let headings = vec![
            "Player".to_owned(),
            "Home".to_owned(),
            format!("Steps to {}", self.centre),
            "Steps to a rival".to_owned(),
            format!("Value within {NEARBY} steps"),
        ];
        let steps = |steps: Option<u32>| steps.map_or("-".to_owned(), |steps| steps.to_string());
        let rows = self
            .campaign
            .players
            .iter()
            .zip(&self.standings)
            .map(|(player, standing)| {
                vec![
                    player.name.clone(),
                    player
                        .home()
                        .map(|home| self.campaign.atlas.label_and_hex(home))
                        .unwrap_or_default(),
                    steps(standing.to_centre),
                    steps(standing.to_rival),
                    standing.nearby_value.to_string(),
                ]
            });
        Balance {
            headings,
            rows: rows.collect(),
            verdict,
        }
    }

    fn flaw(&self, flaw: Flaw) -> String {
        let who = |home| self.campaign.player(PlayerId::new(home));
        match flaw {
            Flaw::Uneven {
                measure,
                least,
                most,
            } => {
                let what = match measure {
                    Measure::ToCentre => format!("The number of steps to {}", self.centre),
                    Measure::ToRival => "The number of steps to the nearest rival".to_owned(),
                    Measure::NearbyValue => {
                        format!("The value of the worlds within {NEARBY} steps of home")
                    }
                };
                let [lowest, highest] =
                    [least, most].map(|value| self.players_with(measure, value));
                format!("{what} is {least} for {lowest}, but {most} for {highest}.")
            }
            Flaw::TooClose { home, steps } => format!(
                "{}'s home is only {} from a rival's. It should be {HOMES_APART} or more.",
                who(home),
                counted(steps, "step")
            ),
            Flaw::CentreUnreachable { home } => format!(
                "No path leads from {}'s home to {}.",
                who(home),
                self.centre
            ),
            Flaw::RivalsUnreachable { home } => {
                format!("No path leads from {}'s home to any rival's.", who(home))
            }
        }
    }

    fn players_with(&self, measure: Measure, value: u64) -> String {
        let players = self
            .campaign
            .player_ids()
            .filter(|&player| measure.of(&self.standings[player]) == Some(value));
        names::list(
            &players
                .map(|player| self.campaign.player(player))
                .collect::<Vec<_>>(),
            "and",
        )
    }
}
