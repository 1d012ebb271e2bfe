//! The honours beside the win. Those who tie share one.

use super::season::Upset;
use super::view::League;
use crate::campaign::PlayerId;

#[derive(Clone, Debug)]
pub enum Award {
    BestGeneral {
        players: Vec<PlayerId>,
        points: i64,
    },
    MostGames {
        players: Vec<PlayerId>,
        games: i64,
    },
    GreatestUpset(Vec<Upset>),
    MostOfExtra {
        key: String,
        players: Vec<PlayerId>,
        count: i64,
    },
}

impl League<'_> {
    /// Only those that somebody has earned.
    pub fn awards(self) -> Vec<Award> {
        let general = self.leaders(|player| self.points(player));
        let keenest = self.leaders(|player| self.record(player).games().into());
        let upsets = &self.season.greatest_upsets;
        let mut awards = Vec::new();
        awards.extend(general.map(|(players, points)| Award::BestGeneral { players, points }));
        awards.extend(keenest.map(|(players, games)| Award::MostGames { players, games }));
        awards.extend((!upsets.is_empty()).then(|| Award::GreatestUpset(upsets.clone())));
        for key in self.settings.extras.keys() {
            let entered = |player| self.record(player).extras.get(key).copied().unwrap_or(0);
            awards.extend(
                self.leaders(entered)
                    .map(|(players, count)| Award::MostOfExtra {
                        key: key.clone(),
                        players,
                        count,
                    }),
            );
        }
        awards
    }

    /// The players who have most of something, and how much that is, if it is above 0.
    fn leaders(self, measure: impl Fn(PlayerId) -> i64) -> Option<(Vec<PlayerId>, i64)> {
        let most = self.joined().map(&measure).max().filter(|&most| most > 0)?;
        let players = self.joined().filter(|&player| measure(player) == most);
        Some((players.collect(), most))
    }
}
