//! One item of news.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::map::SpaceId;

/// What a line of news is about, from the weightiest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    /// The end of the campaign.
    Ending,
    /// An upset, a comeback or the like.
    Story,
    /// A game that has a winner, or was drawn.
    Result,
    /// A unit that is dead for good.
    Death,
    /// A player who joined, left or changed sides.
    Player,
    /// A game that is still to be played.
    Owed,
    /// What the table wrote down about the turn.
    Note,
    /// A world or points that the organiser gave, or a change of the map.
    Ruling,
    /// Worlds taken with no game.
    Claim,
    /// Storms, moves, recruits and the like.
    Other,
}

/// A sentence, in two parts so that its start can stand out.
#[derive(Clone, Debug, Serialize)]
pub struct NewsLine {
    pub topic: Topic,
    /// The position of the player whose mark goes beside it.
    pub player: Option<PlayerId>,
    /// As in "Bo beat Ann". It may be empty.
    pub lead: String,
    /// What follows with no space between, as in " at Sable, and took it."
    pub rest: String,
    /// What became of the units that fought.
    pub detail: Option<String>,
    /// The table's own words.
    pub note: Option<String>,
    /// Those that it names.
    #[serde(skip)]
    pub worlds: Vec<SpaceId>,
}

impl NewsLine {
    pub fn new(topic: Topic, lead: impl Into<String>, rest: impl Into<String>) -> Self {
        Self {
            topic,
            player: None,
            lead: lead.into(),
            rest: rest.into(),
            detail: None,
            note: None,
            worlds: Vec::new(),
        }
    }

    /// What stands for the lines that there was no room for.
    pub fn more(count: usize) -> Option<Self> {
        (count > 0).then(|| Self::new(Topic::Other, "", format!("And {count} more.")))
    }

    /// The first player that a line is given gets the mark.
    pub fn of(self, players: impl IntoIterator<Item = PlayerId>) -> Self {
        Self {
            player: self.player.or(players.into_iter().next()),
            ..self
        }
    }

    pub fn at(mut self, worlds: impl IntoIterator<Item = SpaceId>) -> Self {
        self.worlds.extend(worlds);
        self
    }

    /// The position of the line that can best be spared. The games that are owed are always told.
    pub fn lightest(lines: &[Self]) -> Option<usize> {
        let spare = lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.topic != Topic::Owed);
        let lightest = spare.max_by_key(|(_, line)| (line.is_filler(), line.topic));
        lightest.map(|(position, _)| position)
    }

    /// It is the first to go when room is short.
    pub fn is_filler(&self) -> bool {
        self.topic > Topic::Ruling && self.note.is_none()
    }

    /// The sentence alone, without its detail and note.
    pub fn sentence(&self) -> String {
        format!("{}{}", self.lead, self.rest)
    }

    /// The sentence, its detail and its note.
    pub fn text(&self) -> String {
        let note = self.note.as_ref().map(|note| format!("“{note}”"));
        let parts = [Some(self.sentence()), self.detail.clone(), note];
        let parts: Vec<String> = parts
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect();
        parts.join(" ")
    }
}
