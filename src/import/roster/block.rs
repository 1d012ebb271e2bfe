//! One of a roster's profiles: a stat line, a weapon or an ability.

use indexmap::IndexMap;

use crate::army::Stat;
use crate::import::stats;
use crate::import::words::Words;

/// The long words of a unit type, which data authors mistype.
const TYPE_WORDS: &[&str] = &[
    "infantry",
    "character",
    "independent",
    "vehicle",
    "cavalry",
    "artillery",
    "transport",
    "gargantuan",
    "jetbike",
];

#[derive(Default)]
pub struct Block {
    pub name: String,
    pub model: Words,
    pub type_name: Words,
    /// It has toughness, armour facings or hull points, which damage tables and weapons lack.
    pub is_stat_line: bool,
    pub stats: IndexMap<String, Stat>,
    pub armour: Option<[u32; 3]>,
    /// As in "Infantry (Character)". Only 7th edition and Horus Heresy have one.
    pub unit_type: Words,
    pub has_capacity: bool,
    pub range: Option<String>,
    pub description: String,
}

impl Block {
    pub fn new(
        name: String,
        type_name: &str,
        cells: impl Iterator<Item = (String, String)>,
    ) -> Self {
        let mut block = Self {
            model: Words::of_model(&name),
            name,
            type_name: Words::of(type_name),
            ..Self::default()
        };
        let mut facings = [None; 3];
        for (heading, value) in cells {
            let key = stats::key(&heading);
            if let Some(stat) = stats::stat_named(&key) {
                block.is_stat_line |= matches!(stat, "T" | "HP");
                stats::set(&mut block.stats, stat, &value);
            } else if let Some(facing) = stats::facing_named(&key) {
                block.is_stat_line = true;
                facings[facing] = Stat::parse(&value).map(|stat| stat.number.unsigned_abs());
            }
            match key.as_str() {
                "type" | "unittype" => block.unit_type = Words::of(&value).respelt(TYPE_WORDS),
                "capacity" | "transportcapacity" => {
                    block.has_capacity = value.contains(|c| matches!(c, '1'..='9'))
                }
                "range" | "r" => block.range = Some(value),
                "description" => block.description = value,
                _ => {}
            }
        }
        if let [Some(front), Some(side), Some(rear)] = facings {
            block.armour = Some([front, side, rear]);
        }
        block
    }

    pub fn stat(&self, name: &str) -> i32 {
        self.stats.get(name).map_or(0, |stat| stat.number)
    }

    pub fn is_weapon(&self) -> bool {
        self.type_name.has("weapon")
            || (self.range.is_some() && !self.type_name.has_any(&["psychic", "power"]))
    }

    pub fn is_gun(&self) -> bool {
        let is_melee = |range: &String| matches!(stats::key(range).as_str(), "" | "melee");
        self.is_weapon() && self.range.as_ref().is_some_and(|range| !is_melee(range))
    }

    pub fn is_walker(&self) -> bool {
        self.unit_type.has_any(&["walker", "dreadnought"])
            || (self.armour.is_some() && self.stats.contains_key("WS"))
    }

    pub fn shows_transport(&self) -> bool {
        self.has_capacity
            || self.type_name.is("transport")
            || (self.is_stat_line && self.unit_type.has("transport"))
    }
}
