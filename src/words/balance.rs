//! How fair a campaign's map is, as a table and in sentences.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::status::columns;
use super::wording::capitalised;
use crate::campaign::{Campaign, PlayerId};
use crate::generate::balance::{self, Flaw, HomeOutlook, Measure, NEARBY};
use crate::input::names;
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::play::State;

/// How fair a map is to each home.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Balance {
    pub headings: Vec<String>,
    /// One for each home. None where it makes no difference where a home lies.
    pub rows: Vec<Vec<String>>,
    /// In sentences, on one line or more.
    pub verdict: String,
}

impl Balance {
    fn only(verdict: &str) -> Self {
        Self {
            verdict: verdict.to_owned(),
            ..Self::default()
        }
    }
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.rows.is_empty() {
            let table = [std::slice::from_ref(&self.headings), &self.rows].concat();
            writeln!(f, "{}", columns(&table))?;
        }
        write!(f, "{}", self.verdict)
    }
}

/// Judges the map as it stands in `state`, or else as it is set up. Those who have yet to join count, but not leavers.
pub fn report(campaign: &Campaign, state: Option<&State<'_>>) -> Balance {
    let rules = &*campaign.rules;
    if !campaign.has_map() {
        return Balance::only("There is no map, so nobody is better placed.");
    }
    let Some(apart) = rules.rule_set.homes_apart(rules) else {
        return Balance::only("The map is fair: anyone can fight on any world, wherever it lies.");
    };
    let map = state.map_or(&*campaign.first_map, |state| state.map);
    let has_left = |&contender: &PlayerId| {
        state.is_some_and(|state| {
            state.contenders().any(|other| other == contender)
                && !state.in_contention().any(|other| other == contender)
        })
    };
    let home = |contender: PlayerId| Some((contender, campaign.players[contender].home()?));
    let (natives, homes): (Vec<PlayerId>, Vec<SpaceId>) = campaign
        .contenders()
        .filter(|contender| !has_left(contender))
        .filter_map(home)
        .filter(|&(_, home)| map.has(home))
        .unzip();
    let kind = |space: SpaceId| match state {
        _ if homes.contains(&space) => rules.kind(rules.kind_of_home()),
        Some(state) => state.kind(space),
        None => rules.kind(campaign.spaces[space].kind),
    };
    let centre = map.ids().find(|&space| kind(space).centre);
    let report = Report {
        campaign,
        centre: centre.map(|centre| map.label(centre)),
        outlooks: balance::measure(map, &homes, centre, |space| kind(space).score),
        natives,
        homes,
        apart,
    };
    report.table()
}

/// Its lists are all in one order.
struct Report<'c> {
    campaign: &'c Campaign,
    centre: Option<&'c str>,
    natives: Vec<PlayerId>,
    homes: Vec<SpaceId>,
    outlooks: Vec<HomeOutlook>,
    apart: u32,
}

impl Report<'_> {
    fn table(&self) -> Balance {
        let campaign = self.campaign;
        let mut measures = Measure::ALL.to_vec();
        measures.retain(|&measure| measure != Measure::ToCentre || self.centre.is_some());
        let who = if campaign.has_sides() {
            "Side"
        } else {
            "Player"
        };
        let mut headings = vec![who.to_owned(), "Home".to_owned()];
        headings.extend(measures.iter().map(|&measure| self.heading(measure)));
        let row = |(index, outlook): (usize, &HomeOutlook)| {
            let figure = |measure: &Measure| {
                let figure = measure.of(outlook);
                figure.map_or("-".to_owned(), |figure| figure.to_string())
            };
            let home = campaign.atlas.label_and_hex(self.homes[index]);
            let mut row = vec![self.name(index).to_owned(), home];
            row.extend(measures.iter().map(figure));
            row
        };
        Balance {
            headings,
            rows: self.outlooks.iter().enumerate().map(row).collect(),
            verdict: self.verdict(),
        }
    }

    fn verdict(&self) -> String {
        let flaws = balance::flaws(&self.outlooks, self.apart).into_iter();
        let mut flaws: Vec<String> = flaws.map(|flaw| self.flaw(flaw)).collect();
        for warning in self.campaign.rules.rule_set.map_warnings(self.campaign) {
            flaws.push(format!("{}.", capitalised(&warning.message)));
        }
        if !flaws.is_empty() {
            return format!("The map is uneven:\n  {}", flaws.join("\n  "));
        }
        let apart = self.apart;
        format!("The map is fair: the homes are alike, and at least {apart} steps apart.")
    }

    fn name(&self, home: usize) -> &str {
        self.campaign.player(self.natives[home])
    }

    fn centre(&self) -> &str {
        self.centre.unwrap_or("the centre")
    }

    fn heading(&self, measure: Measure) -> String {
        match measure {
            Measure::ToCentre => format!("Steps to {}", self.centre()),
            Measure::ToRival => "Steps to a rival".to_owned(),
            Measure::NearbyValue => format!("Value within {NEARBY} steps"),
            Measure::Reach => "Worlds nearest".to_owned(),
        }
    }

    fn flaw(&self, flaw: Flaw) -> String {
        match flaw {
            Flaw::Uneven {
                measure,
                least,
                most,
            } => {
                let what = match measure {
                    Measure::ToCentre => format!("number of steps to {}", self.centre()),
                    Measure::ToRival => "number of steps to the nearest rival".to_owned(),
                    Measure::NearbyValue => {
                        format!("value of the worlds within {NEARBY} steps of home")
                    }
                    Measure::Reach => "number of worlds that a home is nearest to".to_owned(),
                };
                let [lowest, highest] = [least, most].map(|value| self.those_with(measure, value));
                format!("The {what} is {least} for {lowest}, but {most} for {highest}.")
            }
            Flaw::TooClose { home, steps } => format!(
                "{}'s home is only {} from a rival's. It should be {} or more.",
                self.name(home),
                counted(steps, "step"),
                self.apart
            ),
            Flaw::CentreUnreachable { home } => {
                let name = self.name(home);
                format!("No path leads from {name}'s home to {}.", self.centre())
            }
            Flaw::RivalsUnreachable { home } => {
                format!(
                    "No path leads from {}'s home to any rival's.",
                    self.name(home)
                )
            }
        }
    }

    fn those_with(&self, measure: Measure, value: u64) -> String {
        let homes =
            (0..self.homes.len()).filter(|&home| measure.of(&self.outlooks[home]) == Some(value));
        let names: Vec<&str> = homes.map(|home| self.name(home)).collect();
        names::list(&names, "and")
    }
}
