//! Which sheets a kit has, and in what order.

use super::heraldry::{self, Bearer};
use super::kit::{self, Kit, Sheet};
use super::map::{self, MapPicture};
use super::name::SheetName;
use super::options::KitOptions;
use super::view::View;
use super::{
    blip_cards, blips, book, chronicle, game, ledger, news, pools, rules, size, tables, tokens,
};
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
    if is_on && !options.usual.is_empty() && (view.is_chosen(name) || !options.all) {
        return view.is_chosen(name);
    }
    match name {
        Map => is_shared,
        Ledger => is_shared && options.blank,
        Night | Results => is_shared && is_on,
        Orders | Battle => is_on,
        Pools => is_on || options.all || !is_shared,
        Tokens if is_shared && tokens::has_newcomer(view) => true,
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

/// Whether the usual lists of blips are wanted. When blips are asked for by name, every army has a page.
fn has_blip_cards(view: &View<'_>) -> bool {
    is_due(SheetName::Blips, view)
        && !view.is_asked_for(SheetName::Blips)
        && !view.options.blips.shuffle
}

/// What is filled in on one night.
fn forms(view: &View<'_>) -> Vec<Sheet> {
    let due = SheetName::FORMS
        .into_iter()
        .filter(|&name| is_due(name, view));
    let mut sheets: Vec<Sheet> = due
        .flat_map(|name| view.rules.rule_set.forms(view, name))
        .collect();
    if has_blip_cards(view) {
        sheets.extend(blip_cards::sheets(view));
    }
    sheets
}

fn due(view: &View<'_>, dice: &mut Dice) -> Result<blips::Set, Problem> {
    let options = view.options;
    let rule_set = view.rules.rule_set;
    let mut sheets = Vec::new();
    let mut secrets = Vec::new();
    for name in SheetName::ALL {
        match name {
            SheetName::Orders if !options.blank => sheets.extend(forms(view)),
            SheetName::Orders | SheetName::Night | SheetName::Results | SheetName::Battle => {}
            _ if !is_due(name, view) => {}
            SheetName::Map => sheets.extend(rule_set.map_sheets(view)),
            SheetName::Pools => sheets.extend(pools::sheets(view)),
            SheetName::Ledger => sheets.push(ledger::sheet(view)),
            SheetName::Tables => sheets.extend(tables::sheets(view)),
            SheetName::Rules => sheets.push(rules::sheet(view)),
            SheetName::Book => sheets.extend(book::sheets(view)),
            SheetName::Chronicle => sheets.extend(chronicle::sheets(view)),
            SheetName::News => sheets.push(news::sheet(view)),
            SheetName::Tokens if !view.campaign.has_map() => {}
            SheetName::Tokens => sheets.push(rule_set.tokens(view)),
            SheetName::Blips => {
                let set = blips::of_campaign(view, dice)?;
                sheets.extend(set.shared);
                secrets = set.private;
            }
        }
    }
    // A pad's nights follow what lasts through them all.
    if options.blank {
        sheets.extend((0..PAD_NIGHTS).flat_map(|_| forms(view)));
    }
    Ok(blips::Set {
        shared: sheets,
        private: secrets,
    })
}

/// Any page of effects may be printed alone, so each comes with a line on its edition.
fn name_edition_once(sheets: &mut [Sheet]) {
    let mut said = Vec::new();
    for notice in sheets
        .iter_mut()
        .filter_map(|sheet| sheet.data.get_mut("edition"))
    {
        if said.contains(notice) {
            notice.take();
        } else {
            said.push(notice.clone());
        }
    }
}

/// The shared kit, and after it any private ones. `dice` is used only to shuffle blips.
pub fn kits(
    outcome: &Outcome<'_>,
    options: &KitOptions,
    dice: &mut Dice,
) -> Result<Vec<Kit>, Problem> {
    let state = &outcome.state;
    let campaign = outcome.state.campaign;
    if options.poster.is_some() {
        campaign.require_map()?;
    }
    let view = View::new(outcome, options);
    size::check_campaign(state, is_due(SheetName::Chronicle, &view))?;
    let mut set = match options.game {
        Some(players) => game::pack(&view, players, dice)?,
        None => due(&view, dice)?,
    };
    name_edition_once(&mut set.shared);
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
            sheets: set.shared,
            names: view.names(),
            pictures: heraldry::pictures(&bearers, options.ink),
        },
        set.private,
    ))
}
