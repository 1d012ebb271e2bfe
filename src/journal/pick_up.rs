//! Fog of war for a game with no campaign.

use super::army_list::ArmyList;
use super::document::{self, Document};
use super::print_options::PrintOptions;
use crate::army::Unit;
use crate::campaign::print::Defaults;
use crate::dice::Dice;
use crate::input::names;
use crate::limits;
use crate::problem::{Problem, Problems, Remedy};
use crate::rules::Rules;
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

/// Counters, markers, blip lists and the reference. With no sides, there are two.
pub fn pick_up_blips(
    sides: &[Side],
    options: &PrintOptions,
    dice: &mut Dice,
) -> Result<Vec<Document>, Problems> {
    let usual: [Side; USUAL_SIDES.len()] = Default::default();
    let sides = named(if sides.is_empty() { &usual } else { sides })?;
    let defaults = Defaults::default();
    let kits = blips::pickup(
        &sides,
        &options.blips(&defaults)?,
        options.page(&defaults),
        &Rules::for_pickup()?,
        dice,
    )?;
    document::press(&kits, None, options)
}

fn named(sides: &[Side]) -> Result<Vec<Pickup>, Problem> {
    let most = *limits::PLAYERS.end();
    if sides.len() > most {
        let message = format!("that is {} sides, and the limit is {most}", sides.len());
        return Err(Problem::error(message).hint("print them in two goes"));
    }
    let mut named: Vec<Pickup> = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let given = side.name.as_deref().map(str::trim);
        let usual = USUAL_SIDES[index % USUAL_SIDES.len()];
        let mut name = given
            .or(side.nickname.as_deref())
            .unwrap_or(usual)
            .to_owned();
        let refused = |message: String| Problem::error(message).remedy(Remedy::NameSides);
        names::check(&name).map_err(|problem| refused(problem.message))?;
        if named.iter().any(|other| names::same(&other.name, &name)) {
            if given.is_some() {
                return Err(refused(format!("two sides are called {name}")));
            }
            name = format!("{name} {}", index + 1);
        }
        let army = side.list.as_ref().map(|ArmyList { list, .. }| {
            let units = list.units.iter();
            let units = units.map(|unit| Unit::new(unit.profile.clone(), None));
            let title = list.title.as_ref().unwrap_or(&name);
            (title.clone(), units.collect())
        });
        named.push(Pickup { name, army });
    }
    Ok(named)
}
