//! The words of `vocabulary.toml`, where each list is explained.

use std::sync::LazyLock;

use serde::Deserialize;

use super::words::Words;
use crate::rules::UnitKind;

pub static KNOWN: LazyLock<Vocabulary> = LazyLock::new(|| {
    toml::from_str(include_str!("vocabulary.toml")).expect("every import test reads this table")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub points: Phrases,
    pub models: Phrases,
    pub other_measures: Phrases,
    totals: Phrases,
    total_fillers: Phrases,
    pub titles: Phrases,
    pub remarks: Phrases,
    pub second_lists: Phrases,
    pub limits: Phrases,
    pub battle_sizes: Phrases,
    pub footers: Phrases,
    pub settings: Phrases,
    pub settings_headings: Phrases,
    pub notes: Phrases,
    pub enhancements: Phrases,
    pub warlords: Phrases,
    leaders: Phrases,
    pub squads: Phrases,
    pub our_games: Phrases,
    pub spin_offs: Phrases,
    pub other_games: Vec<String>,
    pub character_headings: Phrases,
    plain_headings: Phrases,
    pub characters: Phrases,
    pub transports: Phrases,
    pub tanks: Phrases,
    pub walkers: Phrases,
    pub battlesuits: Phrases,
    pub hulls: Phrases,
    pub signs_of_tenth_on: Vec<String>,
    pub signs_of_eleventh: Vec<String>,
    pub names: Kinds,
    pub headings: Kinds,
    pub keywords: Kinds,
    pub unit_types: Kinds,
    pub columns: Vec<(Column, Vec<Words>)>,
}

/// What a spreadsheet's column holds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Column {
    Name,
    Points,
    Kind,
    /// A battlefield role, which only hints at the kind.
    Role,
    Models,
    Wargear,
    Tags,
    Armour,
    #[serde(skip)]
    Facing(usize),
    /// By its place among the stats.
    #[serde(skip)]
    Stat(usize),
}

impl Vocabulary {
    pub fn is_heading(&self, words: &Words) -> bool {
        self.character_headings.name(words)
            || self.plain_headings.name(words)
            || self.headings.first(|row| row.name(words)).is_some()
    }

    pub fn is_leader(&self, model: &Words) -> bool {
        self.leaders.name(&model.last())
    }

    pub fn mentions_total(&self, label: &Words) -> bool {
        self.totals.occur_in(label)
    }

    /// "Army total" and "Heavy Support total" are totals, but "Total War Machine" is a unit.
    pub fn is_total(&self, label: &Words) -> bool {
        let usual = [&self.totals, &self.total_fillers, &self.points];
        let others = label.without(|word| usual.iter().any(|phrases| phrases.name(word)));
        self.mentions_total(label) && (others.is_empty() || self.is_heading(&others))
    }

    pub fn other_game_in(&self, text: &Words) -> Option<&str> {
        let mut games = self.other_games.iter().map(String::as_str);
        games.find(|game| text.contains(&Words::of(game)))
    }
}

#[derive(Deserialize)]
pub struct Phrases(Vec<Words>);

impl Phrases {
    /// One of them is the whole of `words`.
    pub fn name(&self, words: &Words) -> bool {
        self.0.contains(words)
    }

    pub fn begin(&self, words: &Words) -> bool {
        self.0.iter().any(|phrase| words.starts_with(phrase))
    }

    pub fn occur_in(&self, words: &Words) -> bool {
        self.0.iter().any(|phrase| words.contains(phrase))
    }
}

#[derive(Deserialize)]
pub struct Kinds(Vec<(UnitKind, Phrases)>);

impl Kinds {
    pub fn first(&self, matches: impl Fn(&Phrases) -> bool) -> Option<UnitKind> {
        let row = self.0.iter().find(|(_, phrases)| matches(phrases));
        row.map(|&(kind, _)| kind)
    }
}
