//! A unit with everything that has happened to it.

use crate::id::id;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Profile;
use crate::dice::D66;
use crate::input::{names, numbers};
use crate::rules::{ChartId, LEADER, Row, Rules, StartId};

id! {
/// One of a player's armies.
ArmyId
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub profile: Profile,
    /// Only a leader can be in none.
    pub army: Option<ArmyId>,
    pub leader: Option<Leader>,
    pub traits: Vec<Held>,
    pub injuries: Vec<Held>,
    pub marks: Vec<Mark>,
    /// The games, or turns, that it still has to sit out.
    pub out: u32,
    pub dead: bool,
    /// It came as the second or later of several that replaced one unit.
    pub is_extra: bool,
}

/// A trait or an injury.
#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    pub chart: ChartId,
    pub roll: D66,
    /// By how it was gained. Its row may protect it too.
    pub protected: bool,
    pub choice: Option<String>,
    /// Its upgrade has been bought.
    pub spent: bool,
}

/// A starting world's gift, kept until the unit is destroyed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub rule: StartId,
    pub facing: Option<Facing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Front,
    Side,
    Rear,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leader {
    pub warlord_trait: String,
    pub relic: String,
    /// The name of the first of the line.
    pub founder: String,
    /// 1 for the founder.
    pub generation: u32,
    /// A successor who has not fought yet, and so can still be replaced.
    pub untried: bool,
}

impl Facing {
    pub const ALL: [Self; 3] = [Self::Front, Self::Side, Self::Rear];

    pub fn key(self) -> &'static str {
        match self {
            Self::Front => "front",
            Self::Side => "side",
            Self::Rear => "rear",
        }
    }
}

impl Held {
    pub fn new(chart: ChartId, roll: D66) -> Self {
        Self {
            chart,
            roll,
            protected: false,
            choice: None,
            spent: false,
        }
    }

    pub fn row<'r>(&self, rules: &'r Rules) -> &'r Row {
        rules.row(self.chart, self.roll)
    }

    pub fn is_protected(&self, rules: &Rules) -> bool {
        self.protected || self.row(rules).protected
    }
}

impl Unit {
    pub fn new(profile: Profile, army: Option<ArmyId>) -> Self {
        Self {
            profile,
            army,
            leader: None,
            traits: Vec::new(),
            injuries: Vec::new(),
            marks: Vec::new(),
            out: 0,
            dead: false,
            is_extra: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.profile.name
    }

    pub fn is_ready(&self) -> bool {
        self.out == 0 && !self.dead
    }

    /// The key of the pack's `units` that governs it.
    pub fn role(&self) -> &'static str {
        if self.leader.is_some() {
            LEADER
        } else {
            self.profile.kind.key()
        }
    }

    pub fn trait_chart(&self, rules: &Rules) -> Option<ChartId> {
        rules.find_chart(rules.unit_rules(self.role())?.traits.as_ref()?)
    }

    pub fn injury_chart(&self, rules: &Rules) -> Option<ChartId> {
        rules.find_chart(rules.unit_rules(self.role())?.injuries.as_ref()?)
    }

    /// The traits that a random loss picks among.
    pub fn losable<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a Held> {
        self.traits.iter().filter(|held| !held.is_protected(rules))
    }

    /// What the player must choose for a trait, if anything.
    pub fn choice_for(&self, row: &Row) -> Option<String> {
        let model = (row.one_model && self.profile.models > 1).then_some("model");
        let parts: Vec<&str> = model.into_iter().chain(row.choice.as_deref()).collect();
        (!parts.is_empty()).then(|| names::list(&parts, "and"))
    }

    /// Notes a choice on the trait that still lacks one, or else on its last copy. False if there is no such trait.
    ///
    /// A trait and an injury can share a number, so one that asks for a choice comes first.
    pub fn choose(&mut self, roll: D66, choice: &str, rules: &Rules) -> bool {
        let copies = self
            .injuries
            .iter_mut()
            .chain(&mut self.traits)
            .filter(|held| held.roll == roll);
        let best =
            copies.max_by_key(|held| (held.row(rules).choice.is_some(), held.choice.is_none()));
        best.map(|held| held.choice = Some(choice.to_owned()))
            .is_some()
    }

    /// The dead leader's heir: the same gear, no traits, and the next numeral.
    pub fn successor(&self) -> Option<Self> {
        let line = self.leader.as_ref()?;
        let line = Leader {
            generation: line.generation + 1,
            untried: true,
            ..line.clone()
        };
        let profile = Profile {
            name: format!("{} {}", line.founder, numbers::roman(line.generation)),
            ..self.profile.clone()
        };
        Some(Self {
            leader: Some(line),
            ..Self::new(profile, self.army)
        })
    }

    /// Whether `typed` names some leader of this one's line. An edit can change which of them was alive.
    pub fn is_of_line(&self, typed: &str) -> bool {
        let is_numeral = |rest: &str| rest.chars().all(|c| "ivxlcdm".contains(c));
        self.leader.as_ref().is_some_and(|line| {
            names::fold(typed)
                .strip_prefix(&names::fold(&line.founder))
                .is_some_and(is_numeral)
        })
    }
}
