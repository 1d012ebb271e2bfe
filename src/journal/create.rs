//! A new campaign, with a fair map.

use std::sync::Arc;

use super::built_in::rule_sets;
use super::change::Change;
use super::judge::Strictness;
use super::open::Journal;
use crate::campaign::Campaign;
use crate::dice::Dice;
use crate::generate::{CreateOptions, Offer, Opening, Roster};
use crate::input::folder::NoFolder;
use crate::input::names;
use crate::input::numbers::counted;
use crate::problem::{Problem, Problems, Source};
use crate::rules::Rules;
use crate::words::new_campaign;

/// The campaigns that can be started.
pub fn offers() -> Result<Vec<Offer>, Problems> {
    rule_sets().into_iter().map(offer).collect()
}

pub fn offer(pack: &str) -> Result<Offer, Problems> {
    let (name, rules) = built_in(pack)?;
    Ok(Offer {
        rules: name,
        ..rules.rule_set.offer(&rules)
    })
}

fn built_in(pack: &str) -> Result<(&'static str, Rules), Problems> {
    let packs = rule_sets();
    let name = packs[names::pick("rule set", pack, packs.iter().copied())?];
    let source = Rules::built_in(name).ok_or_else(|| names::unknown("rule set", pack, packs))?;
    Ok((name, Rules::read(&source, None)?))
}

impl CreateOptions {
    /// Whether these players and sides can play `offer`.
    pub fn check_players(&self, offer: &Offer) -> Result<(), Problem> {
        Roster::new(offer, &self.players, &self.sides).map(drop)
    }
}

impl Journal {
    /// `file` is what messages call the text. `dice` deals the map.
    pub fn create(
        file: &str,
        options: &CreateOptions,
        dice: &mut Dice,
    ) -> Result<Change, Problems> {
        let (pack, rules) = built_in(&options.rules)?;
        let opening = Opening::deal(&rules, options, dice)?;
        let text = new_campaign::text(&opening, pack)?;
        let journal = Self::open(Source::new(file, text), Arc::new(NoFolder))?;
        journal.judged(Strictness::Checking)?;
        let summary = summary(journal.campaign(), &opening.roster);
        Ok(Change::unchecked(journal, "new")
            .summarised(summary)
            .rolled(true))
    }
}

/// It reads back every name, so that two which were taken for one are seen.
fn summary(campaign: &Campaign, roster: &Roster) -> String {
    let mut summary = format!("{}, under the {} rules", campaign.name, campaign.rules.name);
    if campaign.has_map() {
        summary += &format!(", on a map of {}", counted(campaign.spaces.len(), "space"));
    }
    summary.push('.');
    for (index, contender) in campaign.contenders().enumerate() {
        summary += &format!("\n  {}", campaign.player(contender));
        let members: Vec<&str> = roster.members(index).collect();
        if !members.is_empty() {
            summary += &format!(" ({})", members.join(", "));
        }
        if let Some(home) = campaign.players[contender].home() {
            summary += &format!(" starts at {}.", campaign.atlas.label_and_hex(home));
        }
    }
    summary
}
