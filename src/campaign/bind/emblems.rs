//! What marks a player on paper: a letter, an emblem, and the group's own pictures.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use indexmap::IndexMap;

use super::binder::Binder;
use crate::campaign::PlayerId;
use crate::campaign::emblem::emblem_names;
use crate::input::field::{At, Field, LongText};
use crate::input::{names, picture};
use crate::problem::Problem;

impl Binder {
    /// `peers` must not have it too.
    pub fn letter(
        &mut self,
        field: &Field<String>,
        peers: impl Iterator<Item = PlayerId>,
    ) -> Option<String> {
        let letter = self.get(field).and_then(|letter| self.new_name(letter))?;
        if letter.value.chars().count() > 2 {
            self.report(
                letter.span,
                Problem::error("a player's letter is one or two characters").hint("shorten it"),
            );
        }
        let mut players = peers.map(|peer| &self.campaign.players[peer]);
        if let Some(other) =
            players.find(|other| other.marks.letter.as_ref() == Some(&letter.value))
        {
            let problem = Problem::error(format!(
                "{} has the letter {} already",
                other.name, letter.value
            ));
            self.report(
                letter.span,
                problem.hint("give each player a letter of their own"),
            );
        }
        Some(letter.value)
    }

    pub fn emblem(&mut self, field: &Field<String>) -> Option<At<String>> {
        let typed = self.get(field)?.clone();
        if self.campaign.find_emblem(&typed.value).is_none() {
            let built_in: Vec<&str> = emblem_names().collect();
            let problem = Problem::error(format!("there is no emblem called \"{}\"", typed.value))
                .hint(format!("choose {}", names::list(&built_in, "or")))
                .hint("or give a key of [pictures]");
            self.report(typed.span, problem);
        }
        Some(typed)
    }

    pub fn pictures(&mut self, field: &Field<IndexMap<String, Field<LongText>>>) {
        for (key, picture) in self.get(field).iter().flat_map(|table| &table.value) {
            let Some(picture) = self.get(picture) else {
                continue;
            };
            let encoded: String = picture.value.0.split_whitespace().collect();
            let bytes = BASE64_STANDARD.decode(encoded).unwrap_or_default();
            if picture::read(&bytes).is_err() {
                let problem = Problem::error(format!("the picture \"{key}\" is damaged"))
                    .hint("remove it, and give the player that emblem again");
                // The rest of it is hundreds of lines of code.
                let start = picture.span.start as usize;
                self.report((start..start + 1).into(), problem);
            }
            self.campaign
                .pictures
                .insert(key.clone(), picture.with(bytes.into()));
        }
    }
}
