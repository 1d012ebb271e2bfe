//! The roster tree that BattleScribe's XML and New Recruit's JSON share.

use std::borrow::Cow;
use std::collections::HashMap;

use super::block::Block;
use crate::import::draft::{At, Draft};
use crate::import::too_many;
use crate::import::words::{self, Words};
use crate::input::names;
use crate::limits;
use crate::problem::Problem;

/// BattleScribe 2.01 saves a keyword as an id alone. These are the game system's own.
const KEYWORD_IDS: &[(&str, &str)] = &[
    ("ef18-746a-369f-43a4", "Character"),
    ("c8fd-783f-3230-493e", "Vehicle"),
    ("3b77-decb-d468-6bcc", "Monster"),
    ("3d52-fccf-10c0-3fae", "Infantry"),
    ("bdda-36f0-4f32-1639", "Titanic"),
    ("ad01-caec-17d9-cb8d", "Cavalry"),
    ("6cc4-1b62-8e8a-05cd", "Transport"),
];

/// An XML element or a JSON object.
pub trait Element: Sized {
    fn field(&self, key: &str) -> Option<Cow<'_, str>>;
    fn content(&self) -> Option<Cow<'_, str>>;
    /// The members of a group such as `selections`.
    fn group(&self, key: &str) -> Vec<Self>;
    fn at(&self) -> At;

    fn name(&self) -> String {
        self.field("name").unwrap_or_default().into_owned()
    }
}

/// What the data's author called a selection. It is often wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Declared {
    /// Several units bought as one entry, such as a platoon.
    Group,
    Unit,
    Model,
    /// A mount or a crew, which shares its model's base.
    Attendant,
    Upgrade,
}

pub struct Selection {
    pub name: String,
    pub custom_name: Option<String>,
    pub declared: Declared,
    /// A total, not a number for each parent.
    pub number: u64,
    /// Already multiplied by `number`, and without the children.
    pub points: f64,
    pub keywords: Vec<Words>,
    pub rules: Vec<String>,
    pub blocks: Vec<Block>,
    pub children: Vec<Selection>,
    pub at: At,
}

impl Selection {
    /// Itself and everything under it, parents first.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting
                .pop()
                .inspect(|next| waiting.extend(next.children.iter().rev()))
        })
    }

    pub fn total_points(&self) -> f64 {
        self.all().map(|part| part.points).sum()
    }

    pub fn stat_lines(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(|block| block.is_stat_line)
    }

    pub fn has_stats(&self) -> bool {
        self.stat_lines().next().is_some()
    }

    pub fn holds_models(&self) -> bool {
        self.all()
            .any(|part| part.declared == Declared::Model || part.has_stats())
    }

    pub fn has_keyword(&self, phrases: &[&str]) -> bool {
        self.keywords.iter().any(|keyword| keyword.is_any(phrases))
    }
}

/// The top-level selections of every force under `parent`, however the forces nest.
pub fn entries(
    parent: &impl Element,
    draft: &Draft,
    depth: usize,
) -> Result<Vec<Selection>, Problem> {
    check_depth(depth, draft)?;
    let mut found = Vec::new();
    for force in parent.group("forces") {
        let categories = force.group("categories");
        let own = categories.iter().filter_map(|category| {
            Some((category.field("entryId")?.into_owned(), category.name()))
        });
        let known = KEYWORD_IDS
            .iter()
            .map(|&(id, name)| (id.to_owned(), name.to_owned()));
        let keywords: HashMap<_, _> = own
            .chain(known)
            .map(|(id, name)| (id, Words::of(&name)))
            .collect();
        for element in force.group("selections") {
            found.push(selection(&element, &keywords, draft, 0)?);
        }
        // Before 2.01, units sit under their battlefield role.
        for category in &categories {
            let role = Words::of(&category.name());
            for element in category.group("selections") {
                found
                    .push_mut(selection(&element, &keywords, draft, 0)?)
                    .keywords
                    .push(role.clone());
            }
        }
        found.extend(entries(&force, draft, depth + 1)?);
    }
    Ok(found)
}

fn selection<E: Element>(
    element: &E,
    by_id: &HashMap<String, Words>,
    draft: &Draft,
    depth: usize,
) -> Result<Selection, Problem> {
    check_depth(depth, draft)?;
    let links = element.group("categoryLinks");
    let linked = links
        .iter()
        .filter_map(|link| by_id.get(link.field("targetId")?.as_ref()).cloned());
    let categories = element.group("categories");
    let children = element.group("selections");
    Ok(Selection {
        name: element.name(),
        custom_name: element
            .field("customName")
            .map(|name| words::tidy(&name))
            .filter(|name| !name.is_empty()),
        declared: match element.field("type").as_deref() {
            Some("unit") => Declared::Unit,
            Some("unit-group") => Declared::Group,
            Some("model") => Declared::Model,
            Some("mount" | "crew") => Declared::Attendant,
            _ => Declared::Upgrade,
        },
        number: number(element, "number", draft)?.map_or(1, |number| number as u64),
        points: points(element, draft)?.unwrap_or_default(),
        keywords: categories
            .iter()
            .map(|category| Words::of(&category.name()))
            .chain(linked)
            .collect(),
        rules: element.group("rules").iter().map(Element::name).collect(),
        blocks: element.group("profiles").iter().map(block).collect(),
        children: children
            .iter()
            .map(|child| selection(child, by_id, draft, depth + 1))
            .collect::<Result<_, _>>()?,
        at: element.at(),
    })
}

fn check_depth(depth: usize, draft: &Draft) -> Result<(), Problem> {
    if depth < limits::LIST_NESTING {
        return Ok(());
    }
    Err(too_many(
        draft.file(),
        limits::LIST_NESTING,
        "levels of nesting",
    ))
}

fn block<E: Element>(element: &E) -> Block {
    let entry = |cell: &E| {
        (
            cell.name(),
            cell.field("value")
                .or_else(|| cell.content())
                .unwrap_or_default()
                .into_owned(),
        )
    };
    let type_name = element
        .field("typeName")
        .or_else(|| element.field("profileTypeName"))
        .unwrap_or_default();
    Block::new(
        element.name(),
        &type_name,
        element.group("characteristics").iter().map(entry),
    )
}

/// The whole name must match: "Cabal Points" are not points.
pub fn points(element: &impl Element, draft: &Draft) -> Result<Option<f64>, Problem> {
    let is_points = |name: &str| {
        matches!(
            names::fold(name).as_str(),
            "pts" | "pts." | "pt" | "points" | "point(s)"
        )
    };
    match element
        .group("costs")
        .iter()
        .find(|cost| is_points(&cost.name()))
    {
        Some(cost) => number(cost, "value", draft),
        None => number(element, "points", draft),
    }
}

fn number(element: &impl Element, key: &str, draft: &Draft) -> Result<Option<f64>, Problem> {
    let Some(typed) = element.field(key) else {
        return Ok(None);
    };
    let is_sound = |number: &f64| number.is_finite() && (key != "number" || *number >= 0.0);
    typed
        .trim()
        .parse()
        .ok()
        .filter(is_sound)
        .map(Some)
        .ok_or_else(|| {
            let [owner, typed] = [&element.name(), typed.as_ref()].map(words::excerpt);
            let problem = Problem::error(format!(
                "cannot read \"{typed}\" as the {key} of \"{owner}\""
            ));
            draft.locate(problem.hint("export the list again"), &element.at())
        })
}
