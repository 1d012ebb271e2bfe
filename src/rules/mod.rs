//! Rule packs as data: world kinds, charts, missions and reminders, with house rules laid over them.

mod chart;
mod house;
mod pack;
mod soundness;

use std::ops::Deref;
use std::sync::Arc;

pub use chart::{Change, ChartId, Conditions, More, Rolls, Row};
pub use house::HouseRule;
use indexmap::IndexMap;
pub use pack::{Band, Bonus, Kind, Pack, Recovery, Roller, Shape, Start, UnitKind, UnitRules};

use crate::dice::D66;
use crate::input::tree::{Node, Value};
use crate::input::{names, numbers, reader};
use crate::problem::{Problem, Problems, Source};

/// An index into a pack's kinds of space.
pub type KindId = usize;
/// An index into a pack's starting-world rules.
pub type StartId = usize;

/// The key of `units` under which a War Master's charts are named.
pub const WAR_MASTER: &str = "war_master";

/// Each built-in pack, whole.
pub const BUILT_IN: [(&str, &str); 2] = [
    (
        "conquest",
        concat!(
            include_str!("../../campaigns/rules/conquest.toml"),
            "\n",
            include_str!("../../campaigns/rules/armies.toml")
        ),
    ),
    (
        "stellar",
        concat!(
            include_str!("../../campaigns/rules/stellar.toml"),
            "\n",
            include_str!("../../campaigns/rules/armies.toml")
        ),
    ),
];

/// A pack that has been checked, with the house rules in force.
#[derive(Debug)]
pub struct Rules {
    pack: Pack,
    tree: Node,
    pub house: Vec<HouseRule>,
}

impl Deref for Rules {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.pack
    }
}

impl Rules {
    pub fn built_in(name: &str) -> Option<Arc<Source>> {
        let (name, text) = BUILT_IN
            .iter()
            .find(|(known, _)| names::same_keyword(known, name))?;
        Some(Source::new(format!("the built-in {name} rules"), *text))
    }

    /// For a game with no campaign, which needs only the fog of war and the charts.
    pub fn for_pickup() -> Result<Self, Problems> {
        let (name, text) = BUILT_IN[0];
        Self::read(&Source::new(name, text), None)
    }

    /// The pack in `source`, with the campaign's `[house]` laid over it.
    pub fn read(source: &Arc<Source>, house: Option<&Node>) -> Result<Self, Problems> {
        Self::assemble(Node::parse(source)?, Vec::new(), house)
    }

    pub fn with_house(&self, house: &Node) -> Result<Self, Problems> {
        Self::assemble(self.tree.clone(), self.house.clone(), Some(house))
    }

    fn assemble(
        mut tree: Node,
        mut house: Vec<HouseRule>,
        overlay: Option<&Node>,
    ) -> Result<Self, Problems> {
        let mut problems = Vec::new();
        if let Some(overlay) = overlay {
            house::lay_over(&mut tree, overlay, &mut house, &mut problems);
        }
        soundness::foreign::remove(&mut tree, &mut problems);
        let Some(mut pack) = reader::read::<Pack>(&tree, &mut problems) else {
            return Err(Problems(problems));
        };
        for chart in pack.charts.values_mut() {
            chart.rows.sort_keys();
        }
        let rules = Self { pack, tree, house };
        soundness::check(&rules, overlay, &mut problems);
        if problems.is_empty() {
            Ok(rules)
        } else {
            Err(Problems(problems))
        }
    }

    pub fn is_conquest(&self) -> bool {
        self.shape == Shape::Conquest
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id]
    }

    pub fn row(&self, chart: ChartId, roll: D66) -> &Row {
        self.charts[chart].row(roll).1
    }

    /// `role` is a kind of unit, or `WAR_MASTER`.
    pub fn unit_rules(&self, role: &str) -> Option<&UnitRules> {
        find(&self.units, role).map(|index| &self.units[index])
    }

    pub fn mission(&self, attacking: usize, defending: usize) -> Option<&str> {
        let row = &self.missions[find(&self.missions, self.attacking.get(attacking)?)?];
        Some(&row[find(row, self.defending.get(defending)?)?])
    }

    /// Whether `tags` lists it, or some rule asks for it.
    pub fn knows_tag(&self, tag: &str) -> bool {
        let rows = self.charts.values().flat_map(|chart| chart.rows.values());
        let in_starts = self
            .starts
            .values()
            .filter_map(|start| start.unit_tag.as_ref());
        let listed = self
            .tags
            .keys()
            .chain(self.fog.sweep_dice_by_tag.keys())
            .chain(in_starts);
        listed
            .chain(rows.flat_map(|row| row.again_if.tags()))
            .any(|known| names::same_keyword(known, tag))
    }

    /// The problem with a tag that is not listed, if it looks like a typo for one that is.
    pub fn misspelt_tag(&self, tag: &str) -> Option<Problem> {
        let listed = || self.tags.keys().map(String::as_str);
        let is_typo = listed().any(|known| names::is_typo_for(tag, known));
        is_typo.then(|| names::unknown("tag", tag, listed()).hint(Self::how_to_list(tag)))
    }

    pub fn how_to_list(tag: &str) -> String {
        format!("to keep it, add house.tags.\"{tag}\" = \"what it means\"")
    }

    /// The reminder of that name with its settings filled in, or nothing.
    pub fn reminder(&self, name: &str) -> String {
        self.reminders
            .get(name)
            .map(|text| self.fill(text))
            .unwrap_or_default()
    }

    /// `text` with each `{setting}` replaced by its value.
    pub fn fill(&self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let setting = piece
                .split_once('}')
                .and_then(|(path, rest)| Some((self.tree.at(path.split('.'))?, rest)));
            filled += &match setting {
                Some((
                    Node {
                        value: Value::Integer(number),
                        ..
                    },
                    rest,
                )) => numbers::grouped(*number) + rest,
                Some((node, rest)) => node.text() + rest,
                None => format!("{{{piece}"),
            };
        }
        filled
    }

    /// Whether a house rule changes `setting` or anything under it.
    pub fn is_changed(&self, setting: &str) -> bool {
        self.house.iter().any(|rule| {
            rule.setting
                .strip_prefix(setting)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }

    /// "phase 4" or "turn 4".
    pub fn turn_label(&self, number: usize) -> String {
        format!("{} {number}", self.turn_name)
    }
}

/// The position in `table` of the key that the user means.
pub fn find<T>(table: &IndexMap<String, T>, typed: &str) -> Option<usize> {
    names::find_keyword(typed, table.keys().map(String::as_str))
}

/// As `find`, with an error that offers the nearest key.
pub fn lookup<T>(table: &IndexMap<String, T>, what: &str, typed: &str) -> Result<usize, Problem> {
    find(table, typed).ok_or_else(|| names::unknown(what, typed, table.keys().map(String::as_str)))
}
