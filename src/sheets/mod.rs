//! State to plain data, a file for each sheet. The templates only arrange what they are given.

pub mod art;
mod battle;
pub mod blips;
mod book;
mod bulletin;
mod chronicle;
mod conquest;
mod heraldry;
mod kit;
mod ledger;
mod lettering;
mod map;
mod missions;
mod name;
mod news;
mod night;
mod options;
mod orders;
mod page;
mod pools;
mod rules;
mod score_chart;
mod slip;
mod standings;
mod stellar;
mod tables;
mod tokens;
pub mod typefaces;
mod unit;
mod view;

use heraldry::Bearer;
pub use kit::{Footer, Kit, Sheet};
pub use map::{MapPicture, MapSpot};
pub use name::SheetName;
pub use options::{BlipPart, BlipSettings, KitOptions};
use page::Page;
use view::View;

use crate::dice::Dice;
use crate::play::Outcome;
use crate::problem::Problem;
use crate::words::capitalised;

/// How many nights a blank pad lasts.
const PAD_NIGHTS: usize = 3;

fn is_due(name: SheetName, view: &View<'_>) -> bool {
    use SheetName::*;
    let options = view.options;
    if !options.only.is_empty() {
        return options.only.contains(&name);
    }
    let is_on = view.state.ending.is_none();
    let is_shared = options.player.is_none();
    match name {
        Map | Ledger => is_shared,
        Night => is_shared && is_on,
        Orders | Battle => is_on,
        Pools => is_on || options.all || !is_shared,
        Book | Tokens => options.all || (is_shared && view.is_first_kit()),
        Chronicle => is_shared && !is_on,
        Tables | Rules | News => false,
        Blips => view.state.rules.fog_of_war && is_on,
    }
}

pub fn map_picture(outcome: &Outcome<'_>, is_dark: bool) -> MapPicture {
    let options = KitOptions {
        as_picture: true,
        ..KitOptions::default()
    };
    map::picture(&View::new(outcome, &options), is_dark)
}

/// The shared kit, and after it any private ones. `dice` is used only to shuffle blips.
pub fn kits(
    outcome: &Outcome<'_>,
    options: &KitOptions,
    dice: &mut Dice,
) -> Result<Vec<Kit>, Problem> {
    let state = &outcome.state;
    let campaign = outcome.state.campaign;
    let view = View::new(outcome, options);
    let nights = if options.blank { PAD_NIGHTS } else { 1 };
    let mut sheets = Vec::new();
    let mut secrets = Vec::new();
    for name in SheetName::ALL
        .into_iter()
        .filter(|&name| is_due(name, &view))
    {
        match name {
            SheetName::Map => sheets.extend(map::sheets(&view)),
            SheetName::Orders => sheets.extend(orders::sheets(&view, nights)),
            SheetName::Night => sheets.push(night::sheet(&view).times(nights)),
            SheetName::Battle => sheets.extend(battle::sheets(&view, nights)),
            SheetName::Pools => sheets.extend(pools::sheets(&view)),
            SheetName::Ledger => sheets.push(ledger::sheet(&view)),
            SheetName::Tables => sheets.extend(tables::sheets(&view)),
            SheetName::Rules => sheets.push(rules::sheet(&view)),
            SheetName::Book => sheets.extend(book::sheets(&view)),
            SheetName::Chronicle => sheets.extend(chronicle::sheets(&view)),
            SheetName::News => sheets.push(news::sheet(&view)),
            SheetName::Tokens => sheets.push(tokens::sheet(&view)),
            SheetName::Blips => {
                let set = blips::of_campaign(&view, dice)?;
                sheets.extend(set.shared);
                secrets = set.private;
            }
        }
    }
    let turn = match &state.ending {
        _ if options.blank => capitalised(&state.rules.turn_name),
        Some(ending) => format!("After {}", state.rules.turn_label(ending.turn)),
        None => capitalised(&state.rules.turn_label(state.turn)),
    };
    let bearers = Bearer::all(campaign);
    let shared = view.page.shared(
        &campaign.name,
        Some(&turn),
        options.blank,
        heraldry::players(&bearers),
    );
    let title = if options.blank {
        format!("{}: blank pad", campaign.name)
    } else {
        format!("{}: {turn}", campaign.name)
    };
    Ok(kit::bind(
        Kit {
            title,
            private_to: None,
            shared: kit::plain(&shared),
            sheets,
            names: view.names(),
            pictures: heraldry::pictures(&bearers, options.ink),
        },
        secrets,
    ))
}
