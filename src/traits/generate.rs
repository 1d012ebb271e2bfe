//! A new campaign: what is asked about it, its map, and its text.

use crate::campaign::Campaign;
use crate::dice::Dice;
use crate::generate::grid::Grid;
use crate::generate::{Layout, Offer, Opening, Size};
use crate::problem::Problem;
use crate::rules::Rules;

/// A kind of space that takes no name from the stock, and the one that it takes instead.
pub type FixedName = (&'static str, Option<&'static str>);

pub trait Generate {
    /// How a newcomer is told of this pack, and what they are asked.
    fn offer(&self, rules: &Rules) -> Offer;

    /// A fair map with this many homes and no names yet. `None` where there is no map.
    fn deal_map(&self, rules: &Rules, homes: usize, size: Size, dice: &mut Dice) -> Option<Layout>;

    /// The kind of each space of a map whose centre and homes are placed.
    fn deal_kinds(&self, rules: &Rules, grid: &Grid, dice: &mut Dice) -> Vec<&'static str>;

    fn fixed_names(&self) -> &'static [FixedName] {
        &[]
    }

    /// The fewest steps between two homes on a fair map. `None` if it makes no difference where a world lies.
    fn homes_apart(&self, _: &Rules) -> Option<u32> {
        Some(crate::generate::balance::HOMES_APART)
    }

    /// What its rules make impossible on the campaign's map.
    fn map_warnings(&self, _: &Campaign) -> Vec<Problem> {
        Vec::new()
    }

    /// A template that fills the blocks of `templates/text/campaign.toml.jinja`, and what it reads as `own`.
    fn new_file(&self, opening: &Opening<'_>) -> (&'static str, serde_json::Value);
}
