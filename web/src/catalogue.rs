//! What there is to choose from in any campaign. It is asked for when the page is built.

use schemars::JsonSchema;
use serde::Serialize;
use warledger::text::names_in;
use warledger::{ArmyList, Edition, Offer, SheetName};

use crate::files::Shelf;
use crate::notice::Reply;

#[derive(Serialize, JsonSchema)]
pub struct Catalogue {
    offers: Vec<Offer>,
    /// Each with its words.
    editions: Vec<(Edition, &'static str)>,
    sheets: Vec<SheetName>,
    unit_kinds: Vec<&'static str>,
    /// Each name with its colour, as in "#d55e00".
    colours: Vec<(&'static str, String)>,
    /// Each name with its picture, as SVG.
    emblems: Vec<(&'static str, String)>,
}

pub fn catalogue(_: &mut Shelf, (): ()) -> Reply<Catalogue> {
    Ok(Catalogue {
        offers: warledger::offers()?,
        editions: Edition::ALL
            .map(|edition| (edition, edition.label()))
            .into(),
        sheets: SheetName::ALL.into(),
        unit_kinds: ArmyList::kinds(),
        colours: warledger::named_colours(),
        emblems: warledger::emblem_pictures(),
    })
}

/// The names in each box that the organiser has typed in.
pub fn names(_: &mut Shelf, boxes: Vec<String>) -> Reply<Vec<Vec<String>>> {
    Ok(boxes.iter().map(|typed| names_in(typed)).collect())
}
