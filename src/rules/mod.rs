//! Rule packs as data: world kinds, charts, missions and reminders, with house rules laid over them.

mod built_in;
mod chart;
pub mod conquest;
mod conversion;
mod edition;
mod house;
pub mod mission;
mod pack;
mod rule_set;
mod soundness;
pub mod stellar;
mod table;

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

pub use built_in::BUILT_IN;
pub use chart::{Change, ChartId, More, Rolls, Row};
pub use conquest::{Bonus, Games};
pub use edition::{Edition, Terms};
pub use house::HouseRule;
use indexmap::IndexMap;
pub use pack::Characteristic;
pub use pack::{Icon, Kind, KindId, Pack, Recovery, Roller, Shape, UnitKind, UnitRules};
pub use rule_set::{RuleSet, pack_schema};
pub use stellar::{Band, Start, StartId};
pub use table::{find, lookup};

use crate::dice::D66;
use crate::input::tree::{Node, Value};
use crate::input::{names, numbers};
use crate::problem::{Problem, Problems, Source};

/// The key of `units` under which a War Master's charts are named.
pub const WAR_MASTER: &str = "war_master";

/// A pack that has been checked, with the house rules in force.
#[derive(Debug)]
pub struct Rules {
    pack: Pack,
    pub set: RuleSet,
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
        let Some((mut pack, set)) = rule_set::read(printed, &mut problems) else {
            return Err(Problems(problems));
        };
        for chart in pack.charts.values_mut() {
            chart.rows.sort_keys();
        }
        let rules = Self {
            pack,
            set,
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

    /// The rules that a home may carry. Conquest has none.
    pub fn starts(&self) -> &IndexMap<String, Start> {
        static NONE: LazyLock<IndexMap<String, Start>> = LazyLock::new(IndexMap::new);
        match &self.set {
            RuleSet::Conquest(_) => &NONE,
            RuleSet::Stellar(settings) => &settings.starts,
        }
    }

    pub fn find_kind(&self, typed: &str) -> Option<KindId> {
        find(&self.kinds, typed).map(KindId::new)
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

    /// `role` is a kind of unit, or `WAR_MASTER`.
    pub fn unit_rules(&self, role: &str) -> Option<&UnitRules> {
        find(&self.units, role).map(|index| &self.units[index])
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
        let cards = || self.mission_cards.keys().map(String::as_str);
        match &self.set {
            RuleSet::Conquest(settings) => {
                let is_in_table = |name: &&str| {
                    settings
                        .cells()
                        .any(|cell| names::same_keyword(cell.mission, name))
                };
                cards().filter(is_in_table).collect()
            }
            RuleSet::Stellar(_) if self.edition == Edition::Tenth => cards().collect(),
            RuleSet::Stellar(_) => {
                let is_the_clubs = |name: &&str| {
                    !built_in::has_mission(name)
                        || self.is_changed(&format!("mission_cards.{name}"))
                };
                cards().filter(is_the_clubs).collect()
            }
        }
    }

    /// What the table may choose for an invasion.
    pub fn invasion_missions(&self) -> Vec<&str> {
        let types = self.edition.mission_types().iter().copied();
        types.chain(self.missions_in_use()).collect()
    }

    /// The names that an invasion's `mission` may have in any edition.
    pub fn known_missions(&self) -> impl Iterator<Item = &str> {
        let types = Edition::Original.mission_types().iter().copied();
        types.chain(self.mission_cards.keys().map(String::as_str))
    }

    pub fn find_mission(&self, typed: &str) -> Result<&str, Problem> {
        let found = self
            .known_missions()
            .find(|name| names::same_keyword(name, typed));
        found.ok_or_else(|| names::unknown("mission", typed, self.known_missions()))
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
