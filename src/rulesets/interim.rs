//! For the shared code that still asks which rule set it has. Delete each item with its last use.

use super::conquest::{self, Conquest};
use super::stellar::{self, Stellar};
use crate::play::State;
use crate::traits::Extra;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Conquest,
    Stellar,
}

#[derive(Clone, Debug)]
pub enum RuleSet {
    Conquest(conquest::Settings),
    Stellar(stellar::Settings),
}

pub fn of(settings: &Extra) -> (Shape, RuleSet) {
    match settings.find::<conquest::Settings>() {
        Some(settings) => (Shape::Conquest, RuleSet::Conquest(settings.clone())),
        None => (
            Shape::Stellar,
            RuleSet::Stellar(settings.find().cloned().unwrap_or_default()),
        ),
    }
}

#[derive(Clone, Copy)]
pub enum InPlay<'a> {
    Conquest(Conquest<'a>),
    Stellar(Stellar<'a>),
}

impl State<'_> {
    pub fn rule_set(&self) -> InPlay<'_> {
        self.conquest()
            .map_or_else(|| InPlay::Stellar(Stellar::of(self)), InPlay::Conquest)
    }

    pub fn conquest(&self) -> Option<Conquest<'_>> {
        let settings = self.rules.settings.find::<conquest::Settings>();
        settings.map(|_| Conquest::of(self))
    }

    pub fn stellar(&self) -> Option<Stellar<'_>> {
        let settings = self.rules.settings.find::<stellar::Settings>();
        settings.map(|_| Stellar::of(self))
    }
}
