//! What marks a player on paper: a letter, an emblem, and the group's own pictures.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use indexmap::IndexMap;

use super::binder::Binder;
use crate::input::field::{At, Field, LongText};
use crate::problem::Problem;

impl Binder {
    pub(super) fn letter(&mut self, field: &Field<String>) -> Option<String> {
        let letter = self.get(field).and_then(|letter| self.new_name(letter))?;
        if letter.value.chars().count() > 2 {
            self.report(
                letter.span,
                Problem::error("a player's letter is one or two characters").hint("shorten it"),
            );
        }
        Some(letter.value)
    }

    pub(super) fn emblem(&mut self, field: &Field<String>) -> Option<At<String>> {
        self.get(field).cloned()
    }

    pub(super) fn pictures(&mut self, field: &Field<IndexMap<String, Field<LongText>>>) {
        for (key, picture) in self.get(field).iter().flat_map(|table| &table.value) {
            let Some(picture) = self.get(picture) else {
                continue;
            };
            let encoded: String = picture.value.0.split_whitespace().collect();
            let decoded = BASE64_STANDARD.decode(encoded).map_err(|_| {
                Problem::error(format!("the picture \"{key}\" is damaged"))
                    .hint("remove it, and give the player that emblem again")
            });
            if let Some(bytes) = self.check(picture.span, decoded) {
                self.campaign
                    .pictures
                    .insert(key.clone(), picture.with(bytes.into()));
            }
        }
    }
}
