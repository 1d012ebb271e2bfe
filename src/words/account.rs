//! All that the log and the news need to know of one event.

use super::story::{NewsLine, Topic};
use crate::campaign::PlayerId;
use crate::map::SpaceId;

#[derive(Default)]
pub struct Account {
    pub sentence: String,
    /// Those in whose stories it has a place.
    pub players: Vec<PlayerId>,
    pub worlds: Vec<SpaceId>,
    /// A unit of the player whom it is about.
    pub unit: Option<String>,
    /// It undoes that unit's destruction.
    pub restores: bool,
    /// Where a unit that dies in the same step met its end, as in " in a space hulk".
    pub scene: Option<&'static str>,
    /// What the resolver rolled, if that was only a part of it.
    pub part_rolled: Option<&'static str>,
    /// It only repeats what was entered, unless the resolver rolled it.
    pub is_as_entered: bool,
    pub news: Option<NewsLine>,
}

impl Account {
    pub fn new(sentence: String) -> Self {
        Self {
            sentence,
            ..Self::default()
        }
    }

    pub fn about(mut self, players: impl IntoIterator<Item = PlayerId>) -> Self {
        self.players.extend(players);
        self
    }

    pub fn at(mut self, worlds: impl IntoIterator<Item = SpaceId>) -> Self {
        self.worlds.extend(worlds);
        self
    }

    pub fn entered(self) -> Self {
        Self {
            is_as_entered: true,
            ..self
        }
    }

    /// The news has the same sentence, where there is room.
    pub fn in_news(self) -> Self {
        let sentence = self.sentence.clone();
        self.in_news_as(sentence)
    }

    pub fn in_news_as(self, sentence: String) -> Self {
        let news = Some(NewsLine::new(Topic::Other, "", sentence));
        Self { news, ..self }
    }
}
