//! Putting an army list into a player's pool.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::army_list::ArmyList;
use super::change::{Change, would_break};
use super::judge::Strictness;
use super::open::Journal;
use crate::campaign::Campaign;
use crate::pool_import::{self, ImportMode, Intake};
use crate::problem::Problems;
use crate::words::{Wording, edition};

/// Whose list it is, and where it goes.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ImportOptions {
    pub player: String,
    /// It is made if need be. A player with just one may leave it out.
    #[serde(default)]
    pub army: Option<String>,
    #[serde(default)]
    pub mode: ImportMode,
}

impl Journal {
    /// An empty army is filled in the set-up. Once play has begun, any other change is a step, so that the past stands.
    /// A list that is in doubt is refused.
    pub fn import(&self, list: &ArmyList, options: &ImportOptions) -> Result<Change, Problems> {
        Ok(self.try_import(list, options)?.0)
    }

    /// As [`import`](Self::import), with a sentence for each thing that the pool loses by it.
    pub fn try_import(
        &self,
        list: &ArmyList,
        options: &ImportOptions,
    ) -> Result<(Change, Vec<String>), Problems> {
        let mut settled = list.settled()?;
        let (outcome, mut warnings) = self.judged(Strictness::Viewing)?;
        let rules = outcome.state.rules;
        warnings.extend(edition::other_edition(settled.editions, rules));
        // A group's own pack may be older than a tag.
        for unit in &mut settled.units {
            unit.profile.tags.retain(|tag| rules.knows_tag(tag));
        }
        let player = self.campaign().find_player(&options.player)?;
        let strictness = Strictness::no_worse_than(&outcome);
        let change = |text: &str| {
            self.change(text, strictness, "")
                .map_err(|problems| would_break("this import", problems))
        };
        let reread = |text: &str| -> Result<Arc<Campaign>, Problems> {
            Ok(change(text)?.journal().shared_campaign())
        };
        let intake = Intake {
            list: &settled,
            list_name: &list.name,
            player,
            army: options.army.as_deref(),
            mode: &options.mode,
        };
        let imported = pool_import::import(&outcome.state, &intake, &reread)?;
        let wording = Wording::new(self.campaign(), outcome.state.turn);
        let losses = wording.import_losses(player, &imported);
        let change = change(imported.text.as_deref().unwrap_or(self.text()))?
            .labelled(format!("import {}", imported.army))
            .summarised(wording.imported(player, &imported))
            .noting_reprints(self)
            .warned([warnings, imported.warnings].concat());
        Ok((change, losses))
    }
}
