//! A campaign's text, read.

use std::sync::Arc;

use super::judge::{Strictness, in_file_order, judge};
use crate::campaign::Campaign;
use crate::input::folder::Folder;
use crate::input::tree::Node;
use crate::play::{self, Outcome, Until};
use crate::problem::{Problem, Problems, Source};
use crate::rules::Rules;

/// A campaign whose set-up is sound. It never changes: an operation gives a [`Change`](super::Change) with the next one.
#[derive(Clone)]
pub struct Journal {
    campaign: Arc<Campaign>,
    /// Found in reading the turns. Play adds its own.
    problems: Vec<Problem>,
    folder: Arc<dyn Folder>,
}

impl Journal {
    /// Fails if the set-up is unsound. A mistake in a turn is reported by whatever it stops.
    pub fn open(source: Arc<Source>, folder: Arc<dyn Folder>) -> Result<Self, Problems> {
        let (campaign, problems) = Campaign::read(&source, &*folder)
            .map_err(|Problems(problems)| Problems(in_file_order(problems)))?;
        Ok(Self {
            campaign: Arc::new(campaign),
            problems,
            folder,
        })
    }

    pub fn text(&self) -> &str {
        &self.campaign.source.text
    }

    /// The campaign's name.
    pub fn name(&self) -> &str {
        &self.campaign.name
    }

    /// The name, as the campaign spells it, of the player that `typed` means.
    pub fn find_player(&self, typed: &str) -> Result<&str, Problem> {
        Ok(self.campaign.player(self.campaign.find_player(typed)?))
    }

    /// Whether this is the open turn, or else the one to come.
    pub fn is_in_hand(&self, turn: usize) -> bool {
        self.replay().state.turn == turn && !self.campaign.is_settled(turn)
    }

    /// Every player who was or will be in it, in the order of the file.
    pub fn players(&self) -> Vec<&str> {
        let players = self.campaign.player_ids();
        players.map(|player| self.campaign.player(player)).collect()
    }

    /// The name of each of a player's armies, and how many units it has now.
    pub fn armies(&self, player: &str) -> Vec<(&str, usize)> {
        let Ok(player) = self.campaign.find_player(player) else {
            return Vec::new();
        };
        let state = self.replay().state;
        let army = |army| {
            (
                self.campaign.army(player, army),
                state.pool(player, army).count(),
            )
        };
        self.campaign.army_ids(player).map(army).collect()
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub(crate) fn shared_campaign(&self) -> Arc<Campaign> {
        Arc::clone(&self.campaign)
    }

    pub(crate) fn folder(&self) -> &Arc<dyn Folder> {
        &self.folder
    }

    /// Reads `text` as if it were this campaign's.
    pub(crate) fn reread(&self, text: impl Into<String>) -> Result<Self, Problems> {
        let source = Source::new(&self.campaign.source.name, text);
        Self::open(source, Arc::clone(&self.folder))
    }

    /// For a campaign that was read with no problem.
    pub(crate) fn with_campaign(&self, campaign: impl Into<Arc<Campaign>>) -> Self {
        Self {
            campaign: campaign.into(),
            problems: Vec::new(),
            folder: Arc::clone(&self.folder),
        }
    }

    /// To the end, rolling nothing.
    pub(crate) fn replay(&self) -> Outcome<'_> {
        play::replay(&self.campaign, Until::End, None)
    }

    /// Fails on an error, and otherwise gives the warnings.
    pub(crate) fn judge(
        &self,
        outcome: &Outcome<'_>,
        strictness: Strictness,
    ) -> Result<Vec<Problem>, Problems> {
        judge(&self.problems, outcome, strictness)
    }

    /// The replay, and its warnings.
    pub(crate) fn judged(
        &self,
        strictness: Strictness,
    ) -> Result<(Outcome<'_>, Vec<Problem>), Problems> {
        let outcome = self.replay();
        let warnings = self.judge(&outcome, strictness)?;
        Ok((outcome, warnings))
    }
}

/// The paths of the rule pack and the templates that a campaign names, whatever mistakes the rest of it has.
pub fn files_named(source: &Arc<Source>) -> Vec<String> {
    let Ok(tree) = Node::parse(source) else {
        return Vec::new();
    };
    let pack = tree.get("rules").map(Node::text);
    let pack = pack.filter(|name| Rules::built_in(name).is_none());
    let templates = tree.at(["print", "templates"]).map(Node::text);
    pack.into_iter().chain(templates).collect()
}
