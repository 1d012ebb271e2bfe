//! State to plain data, a file for each sheet. The templates only arrange what they are given.

mod battle;
pub mod blips;
mod heraldry;
mod ledger;
mod lettering;
mod map;
mod night;
mod orders;
mod page;
mod pools;
mod rules;
mod standings;
mod tables;
mod tokens;
mod view;

use heraldry::Bearer;
use page::Page;
use serde_json::Value;
use view::View;

use crate::campaign::PlayerId;
use crate::campaign::print::{Ink, Paper};
use crate::dice::Dice;
use crate::play::Outcome;
use crate::problem::Problem;
use crate::words::capitalised;

/// How many nights a blank pad lasts.
const PAD_NIGHTS: usize = 3;

/// One document.
pub struct Kit {
    pub title: String,
    /// The player whose secret it is.
    pub private_to: Option<String>,
    /// What every template reads as `kit.json`.
    pub shared: Value,
    pub sheets: Vec<Sheet>,
    /// The names that users gave, for a warning about a character in one.
    pub names: Vec<String>,
}

pub struct Sheet {
    pub template: &'static str,
    /// For the footer.
    pub title: String,
    /// What the template reads as `sheet.json`.
    pub data: Value,
    pub copies: usize,
}

impl Sheet {
    fn new(template: &'static str, title: &str, data: Value) -> Self {
        Self {
            template,
            title: title.to_owned(),
            data,
            copies: 1,
        }
    }

    /// Adds as many of `names` to the title as the footer has room for, so that a second page says whose it is.
    fn about(self, names: &[&str]) -> Self {
        let titles = (1..=names.len())
            .rev()
            .map(|count| format!("{}: {}", self.title, names[..count].join(", ")));
        let title = titles
            .into_iter()
            .find(|title| lettering::width(title, 7.5) <= page::FOOTER_TITLE);
        Self {
            title: title.unwrap_or(self.title),
            ..self
        }
    }

    fn times(self, copies: usize) -> Self {
        Self {
            copies: self.copies * copies,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum SheetName {
    Map,
    Orders,
    Night,
    Battle,
    Pools,
    Ledger,
    Tables,
    Rules,
    Tokens,
    Blips,
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub paper: Paper,
    pub ink: Ink,
    /// Empty for the sheets that the turn calls for.
    pub only: Vec<SheetName>,
    pub player: Option<PlayerId>,
    pub all: bool,
    pub spare: usize,
    pub blank: bool,
    /// The pages across and down that the map is spread over.
    pub poster: Option<(usize, usize)>,
    pub blips: blips::Request,
}

fn is_due(name: SheetName, view: &View<'_>) -> bool {
    use SheetName::*;
    let request = view.request;
    if !request.only.is_empty() {
        return request.only.contains(&name);
    }
    let (is_on, is_shared) = (view.state.ending.is_none(), request.player.is_none());
    match name {
        Map | Ledger => is_shared,
        Night => is_shared && is_on,
        Orders | Battle => is_on,
        Pools => is_on || request.all || !is_shared,
        Tables | Rules | Tokens => request.all || (is_shared && view.is_first_kit()),
        Blips => view.state.rules.fog_of_war && is_on,
    }
}

/// The shared kit, and after it any private ones. `dice` is used only to shuffle blips.
pub fn kits(
    outcome: &Outcome<'_>,
    request: &Request,
    dice: &mut Dice,
) -> Result<Vec<Kit>, Problem> {
    let (state, campaign) = (&outcome.state, outcome.state.campaign);
    let view = View::new(outcome, request);
    let nights = if request.blank { PAD_NIGHTS } else { 1 };
    let (mut sheets, mut secrets) = (Vec::new(), Vec::new());
    for &name in <SheetName as clap::ValueEnum>::value_variants()
        .iter()
        .filter(|&&name| is_due(name, &view))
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
            SheetName::Tokens => sheets.push(tokens::sheet(&view)),
            SheetName::Blips => {
                let set = blips::of_campaign(&view, dice)?;
                sheets.extend(set.shared);
                secrets = set.private;
            }
        }
    }
    let turn = match &state.ending {
        _ if request.blank => capitalised(&state.rules.turn_name),
        Some(ending) => format!("After {}", state.rules.turn_label(ending.turn)),
        None => capitalised(&state.rules.turn_label(state.turn)),
    };
    let bearers = campaign.players.iter().map(|player| Bearer {
        name: &player.name,
        faction: &player.faction,
        colour: player.colour,
    });
    let shared = view.page.shared(
        &campaign.name,
        Some(&turn),
        request.blank,
        heraldry::players(&bearers.collect::<Vec<_>>()),
    );
    let title = if request.blank {
        format!("{}: blank pad", campaign.name)
    } else {
        format!("{}: {turn}", campaign.name)
    };
    Ok(bind(
        Kit {
            title,
            private_to: None,
            shared,
            sheets,
            names: view.names(),
        },
        secrets,
    ))
}

/// The shared kit if it has any sheet, and a kit like it for each player's secret sheets.
fn bind(shared: Kit, secrets: Vec<(String, Vec<Sheet>)>) -> Vec<Kit> {
    let private = |(name, sheets): (String, Vec<Sheet>)| Kit {
        title: format!("{}, for {name} only", shared.title),
        private_to: Some(name),
        shared: shared.shared.clone(),
        sheets,
        names: shared.names.clone(),
    };
    let private: Vec<Kit> = secrets.into_iter().map(private).collect();
    [shared]
        .into_iter()
        .chain(private)
        .filter(|kit| !kit.sheets.is_empty())
        .collect()
}
