//! The awards, for the chronicle.

use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::rulesets::league::League;
use crate::rulesets::league::play::{Award, Upset};
use crate::words::Wording;
use crate::words::story::Tale;

pub fn tale(league: League<'_>, award: Award) -> Tale {
    let wording = Wording::of(league.state);
    let shared = |title: String, players: Vec<PlayerId>, amount: String| {
        let each = if players.len() > 1 { " each" } else { "" };
        let text = format!("{}, with {amount}{each}.", wording.players(&players, "and"));
        Tale {
            title,
            players,
            text,
        }
    };
    match award {
        Award::BestGeneral { players, points } => {
            shared("Best general".to_owned(), players, counted(points, "point"))
        }
        Award::MostGames { players, games } => {
            shared("Most games".to_owned(), players, counted(games, "game"))
        }
        Award::MostOfExtra {
            key,
            players,
            count,
        } => {
            let title = format!("Most extras: {}", league.settings.extra_name(&key));
            shared(title, players, grouped(count))
        }
        Award::GreatestUpset(upsets) => {
            let sentences: Vec<String> = upsets.iter().map(|upset| told(wording, upset)).collect();
            Tale {
                title: "Greatest upset".to_owned(),
                players: upsets.iter().map(|upset| upset.winner).collect(),
                text: sentences.join(" "),
            }
        }
    }
}

fn told(wording: Wording<'_>, upset: &Upset) -> String {
    format!(
        "{} beat {} in {}, from {} behind.",
        wording.who(upset.winner),
        wording.players(&upset.losers, "and"),
        wording.rules.turn_label(upset.round),
        counted(upset.gap, "point")
    )
}
