//! Fog of war for a game with no campaign.

use super::army_list::{ArmyList, is_blip_guessed};
use super::document::{self, Document};
use super::print_options::PrintOptions;
use crate::army::Unit;
use crate::campaign::print::Defaults;
use crate::dice::Dice;
use crate::import;
use crate::input::names;
use crate::limits;
use crate::problem::{Problem, Problems, Remedy};
use crate::rules::{Edition, Rules};
use crate::sheets::blips::{self, Pickup};

const USUAL_SIDES: [&str; 2] = ["Alpha", "Bravo"];

/// One side of a pick-up game.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Side {
    pub name: Option<String>,
    /// What to call a side that has no name, such as its list's file. It gets a number if another has that name.
    pub nickname: Option<String>,
    pub list: Option<ArmyList>,
}

/// Counters, markers, blip lists and the reference. With no sides, there are two. A list that is in doubt is refused.
pub fn pick_up_blips(
    sides: &[Side],
    options: &PrintOptions,
    dice: &mut Dice,
) -> Result<Vec<Document>, Problems> {
    let usual: [Side; USUAL_SIDES.len()] = Default::default();
    let sides = if sides.is_empty() { &usual } else { sides };
    let names = names_of(sides)?;
    let lists = sides
        .iter()
        .map(|side| side.list.as_ref().map(ArmyList::settled).transpose());
    let lists: Vec<Option<import::ArmyList>> = lists.collect::<Result<_, _>>()?;
    let edition = options
        .edition
        .unwrap_or_else(|| edition_of(lists.iter().flatten()));
    let rules = Rules::for_pickup(edition)?;
    let side = |(name, list): (String, &Option<import::ArmyList>)| Pickup {
        army: list.as_ref().map(|list| {
            let unit = |unit: &import::Listed| {
                (
                    Unit::new(unit.profile.clone(), None),
                    is_blip_guessed(unit, &rules),
                )
            };
            let title = list.title.as_ref().unwrap_or(&name);
            (title.clone(), list.units.iter().map(unit).collect())
        }),
        name,
    };
    let sides: Vec<Pickup> = names.into_iter().zip(&lists).map(side).collect();
    let defaults = Defaults::default();
    let kits = blips::pickup(
        &sides,
        &options.blips(&defaults)?,
        options.page(&defaults),
        &rules,
        dice,
    )?;
    document::press(&kits, None, options)
}

/// The edition that suits most lists, and the newest of those that suit as many.
fn edition_of<'a>(lists: impl Iterator<Item = &'a import::ArmyList> + Clone) -> Edition {
    let suited = |edition: &Edition| {
        lists
            .clone()
            .filter(|list| list.editions.contains(edition))
            .count()
    };
    Edition::ALL
        .into_iter()
        .max_by_key(suited)
        .unwrap_or(Edition::NEWEST)
}

fn names_of(sides: &[Side]) -> Result<Vec<String>, Problem> {
    let most = *limits::PLAYERS.end();
    if sides.len() > most {
        let message = format!("that is {} sides, and the limit is {most}", sides.len());
        return Err(Problem::error(message).hint("print them in two goes"));
    }
    let mut named: Vec<String> = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let given = side.name.as_deref().map(str::trim);
        let usual = USUAL_SIDES[index % USUAL_SIDES.len()];
        let mut name = given
            .or(side.nickname.as_deref())
            .unwrap_or(usual)
            .to_owned();
        let refused = |message: String| Problem::error(message).remedy(Remedy::NameSides);
        names::check(&name).map_err(|problem| refused(problem.message))?;
        if named.iter().any(|other| names::same(other, &name)) {
            if given.is_some() {
                return Err(refused(format!("two sides are called {name}")));
            }
            name = format!("{name} {}", index + 1);
        }
        named.push(name);
    }
    Ok(named)
}
