//! Rule packs as data: world kinds, charts, missions and reminders, with house rules laid over them.

mod built_in;
mod chart;
mod conversion;
mod edition;
mod house;
pub mod mission;
mod pack;
mod shape;
mod soundness;
mod start;
mod table;

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

pub use built_in::{built_in_packs, has_mission, joined_files};
pub use chart::{Change, ChartId, More, Rolls, Row};
pub use edition::{Edition, Terms};
pub use house::HouseRule;
use indexmap::IndexMap;
pub use pack::{
    Characteristic, Icon, Kind, KindId, Pack, Recovery, Roller, UnitKind, UnitRules,
    number_or_false, number_or_false_schema,
};
pub use shape::{pack_schema, read_settings};
pub use soundness::Checker;
pub use start::{Start, StartId};
pub use table::{find, lookup};

use crate::dice::D66;
use crate::input::tree::{Node, Value};
use crate::input::{names, numbers};
use crate::problem::{Problem, Problems, Source};
use crate::traits::{self, Extra};

/// The key of `units` under which a leader's title and charts are named.
pub const LEADER: &str = "war_master";

/// A pack that has been checked, with the house rules in force.
#[derive(Debug)]
pub struct Rules {
    pack: Pack,
    pub rule_set: &'static dyn traits::RuleSet,
    /// The keys that the rule set adds to a pack.
    pub settings: Extra,
    /// Before any conversion, so that a later turn can change the edition.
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
        let pack = built_in_packs().find(|pack| names::same_keyword(pack.name, name))?;
        Some(Source::new(
            format!("the built-in {} rules", pack.name),
            (pack.text)(),
        ))
    }

    /// For a game with no campaign, which needs only the fog of war and the charts.
    pub fn for_pickup(edition: Edition) -> Result<Self, Problems> {
        let pack = built_in_packs().next().expect("there are built-in rules");
        let house = Node::parse(&Source::new(
            "the edition",
            format!("edition = \"{}\"", edition.key()),
        ))?;
        Self::read(&Source::new(pack.name, (pack.text)()), Some(&house))
    }

    /// The pack in `source`, with the campaign's `[house]` laid over it.
    pub fn read(source: &Arc<Source>, house: Option<&Node>) -> Result<Self, Problems> {
        let mut tree = Node::parse(source)?;
        built_in::supply_missions(&mut tree);
        Self::assemble(tree, Vec::new(), house)
    }

    /// The pack as it was before any house rule.
    pub fn without_house(&self) -> Result<Self, Problems> {
        Self::read(&self.tree.place.source, None)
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
        let converted = conversion::for_edition(&tree);
        let printed = converted.as_ref().unwrap_or(&tree);
        let Some((mut pack, rule_set, settings)) = shape::read(printed, &mut problems) else {
            return Err(Problems(problems));
        };
        for chart in pack.charts.values_mut() {
            chart.rows.sort_keys();
        }
        let rules = Self {
            pack,
            rule_set,
            settings,
            tree,
            house,
        };
        soundness::check(&rules, overlay, &mut problems);
        if problems.is_empty() {
            Ok(rules)
        } else {
            Err(Problems(problems))
        }
    }

    /// The rules that a home may carry.
    pub fn starts(&self) -> &IndexMap<String, Start> {
        static NONE: LazyLock<IndexMap<String, Start>> = LazyLock::new(IndexMap::new);
        self.rule_set.starts(self).unwrap_or(&NONE)
    }

    pub fn find_kind(&self, typed: &str) -> Option<KindId> {
        find(&self.kinds, typed).map(KindId::new)
    }

    /// What a kind of space is worth. One that the pack lacks is worth nothing.
    pub fn score_of(&self, kind: &str) -> u32 {
        self.find_kind(kind).map_or(0, |kind| self.kind(kind).score)
    }

    /// By its key, or else by its printed name.
    pub fn kind_called(&self, typed: &str) -> Result<KindId, Problem> {
        let printed =
            names::find_keyword(typed, self.kinds.values().map(|kind| kind.name.as_str()));
        let found =
            lookup(&self.kinds, "kind of space", typed).or_else(|problem| printed.ok_or(problem));
        found.map(KindId::new)
    }

    pub fn key_of(&self, kind: KindId) -> &str {
        self.kinds
            .get_index(kind.index())
            .map_or("", |(key, _)| key)
    }

    pub fn find_chart(&self, typed: &str) -> Option<ChartId> {
        find(&self.charts, typed).map(ChartId::new)
    }

    pub fn kind_of_home(&self) -> KindId {
        self.find_kind(&self.home_kind).unwrap_or(KindId::FIRST)
    }

    /// The kind of a space that names none.
    pub fn usual_kind(&self) -> KindId {
        self.find_kind(&self.default_kind).unwrap_or(KindId::FIRST)
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id]
    }

    pub fn row(&self, chart: ChartId, roll: D66) -> &Row {
        self.charts[chart].row(roll).1
    }

    /// `role` is a kind of unit, or `LEADER`.
    pub fn unit_rules(&self, role: &str) -> Option<&UnitRules> {
        find(&self.units, role).map(|index| &self.units[index])
    }

    /// What a player's leader is called.
    pub fn leader_title(&self) -> &str {
        let leader = self.unit_rules(LEADER);
        leader.map_or("War Master", |leader| &leader.name)
    }

    /// Whether `tags` lists it, or some rule asks for it.
    pub fn knows_tag(&self, tag: &str) -> bool {
        let rows = self.charts.values().flat_map(|chart| chart.rows.values());
        let in_starts = self
            .starts()
            .values()
            .filter_map(|start| start.unit_tag.as_ref());
        let listed = self
            .tags
            .keys()
            .chain(self.fog.sweep_dice_by_tag.keys())
            .chain(in_starts);
        listed
            .chain(rows.flat_map(Row::tags))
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
        // A group's own pack may speak of a target that the campaign has dropped.
        let stands = |sentence: &&str| {
            self.victory_points.is_some() || !sentence.contains("{victory_points}")
        };
        let text: String = text.split_inclusive(". ").filter(stands).collect();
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

    /// Whether a text with these conditions is printed: every setting of `when` has its value, and none of `except`.
    pub fn calls_for(
        &self,
        when: &IndexMap<String, String>,
        except: &IndexMap<String, String>,
    ) -> bool {
        let holds = |(setting, wanted): (&String, &String)| {
            let value = self.tree.at(setting.split('.')).map(Node::text);
            let is_same = |value: &str| names::same_keyword(value, wanted);
            value.is_some_and(|value| {
                is_same(&value) || (names::same_keyword(&value, "no") && is_same("false"))
            })
        };
        when.iter().all(holds) && !except.iter().any(holds)
    }

    /// The missions with a card that this campaign plays.
    pub fn missions_in_use(&self) -> Vec<&str> {
        let cards = self.mission_cards.keys().map(String::as_str);
        cards
            .filter(|name| self.rule_set.plays_mission(self, name))
            .collect()
    }

    /// The value in force of a setting, as it was typed.
    pub fn setting<'a>(&self, path: impl IntoIterator<Item = &'a str>) -> Option<&Node> {
        self.tree.at(path)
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
