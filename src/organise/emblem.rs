//! A player's emblem, and the pictures that the campaign keeps for them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::pending::{Done, PendingChange};
use crate::campaign::PlayerId;
use crate::campaign::edit::{Address, Edit, Key};
use crate::input::{names, picture};
use crate::problem::Problem;

/// In bytes, which make 120 characters.
const LINE: usize = 90;

fn stored(key: &str, text: Option<String>) -> Edit {
    Edit::Named(
        Address::default().table(Key::Pictures),
        key.to_owned(),
        text.map(Into::into),
    )
}

impl PendingChange {
    /// `typed` is a built-in emblem or a key of `[pictures]`. An empty one removes the emblem.
    pub(super) fn set_emblem(&mut self, player: PlayerId, typed: &str) -> Done {
        let mut edits = vec![Edit::text(
            Address::of(self.journal.campaign(), player),
            Key::Emblem,
            typed,
        )];
        let dropped = self
            .own_picture(player)
            .filter(|key| !names::same(key, typed));
        edits.extend(dropped.map(|key| stored(&key, None)));
        self.apply(&edits)?;
        let who = self.journal.campaign().player(player).to_owned();
        self.say(match typed.trim() {
            "" => format!("{who} has no emblem."),
            emblem => format!("{who}'s emblem is {emblem}."),
        });
        Ok(())
    }

    /// `encoded` is a PNG or JPEG, in base64.
    pub(super) fn set_picture(&mut self, player: PlayerId, encoded: &str) -> Done {
        let bytes = BASE64_STANDARD
            .decode(encoded)
            .map_err(|_| Problem::error("this picture is not in base64"))?;
        let small = picture::shrunk(&bytes)?;
        let lines = small
            .chunks(LINE)
            .map(|line| BASE64_STANDARD.encode(line) + "\n");
        let campaign = self.campaign();
        let mut unused = (1..).map(|number| format!("picture-{number}"));
        let key = self
            .own_picture(player)
            .or_else(|| unused.find(|key| campaign.find_emblem(key).is_none()));
        let key = key.unwrap_or_default();
        self.apply(&[
            stored(&key, Some(lines.collect())),
            Edit::text(
                Address::of(self.journal.campaign(), player),
                Key::Emblem,
                &key,
            ),
        ])?;
        self.say(format!(
            "{}'s emblem is that picture, which takes {} KB of the campaign file.",
            campaign.player(player),
            (small.len() * 4 / 3).div_ceil(1024)
        ));
        Ok(())
    }

    /// The key of the picture that this player uses, and nobody else does.
    fn own_picture(&self, player: PlayerId) -> Option<String> {
        let campaign = self.journal.campaign();
        let uses = |player: PlayerId, key: &str| {
            let emblem = campaign.players[player].emblem.as_ref();
            emblem.is_some_and(|typed| names::same(&typed.value, key))
        };
        let is_own = |key: &&String| {
            PlayerId::all(campaign.players.len()).all(|other| uses(other, key) == (other == player))
        };
        campaign.pictures.keys().find(is_own).cloned()
    }
}
