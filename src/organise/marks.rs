//! Giving a player a letter, a colour or a shape, and keeping everyone else's.

use super::pending::{Done, PendingChange, new_name};
use super::request::PlayerDetails;
use crate::campaign::edit::{Address, Edit, Key};
use crate::campaign::marks::Marks;
use crate::campaign::print::Colour;
use crate::campaign::{Campaign, PlayerId};
use crate::input::names;
use crate::limits;
use crate::problem::Problem;

/// Colours that are nearer than this cannot be told apart.
const SAME_COLOUR: f64 = 0.15;

const KEYS: [Key; 3] = [Key::Letter, Key::Colour, Key::Shape];

/// In the order of `KEYS`.
fn as_typed(marks: &Marks) -> [String; 3] {
    [
        marks.letter.clone(),
        marks.colour.to_string(),
        marks.shape.to_string(),
    ]
}

fn is_same(key: Key, typed: &str, marks: &Marks) -> bool {
    match key {
        Key::Letter => names::same(typed, &marks.letter),
        Key::Colour => Colour::try_from(typed.to_owned())
            .is_ok_and(|colour| colour.distance(marks.colour) < SAME_COLOUR),
        _ => names::same(typed, &marks.shape.to_string()),
    }
}

/// Who else has this mark. More players than a map can show have to share colours and shapes.
fn holder(campaign: &Campaign, player: PlayerId, key: Key, typed: &str) -> Option<PlayerId> {
    let marks = campaign.marks();
    let is_peer = |&other: &PlayerId| campaign.is_side(other) == campaign.is_side(player);
    let mut peers = PlayerId::all(marks.len()).filter(is_peer);
    let must_share = key != Key::Letter && peers.clone().count() > *limits::PLAYERS.end();
    peers.find(|&other| !must_share && other != player && is_same(key, typed, &marks[other]))
}

impl PendingChange {
    pub fn set_marks(&mut self, player: PlayerId, details: &PlayerDetails) -> Done {
        let asked = [&details.letter, &details.colour, &details.shape];
        for (index, (key, typed)) in KEYS.into_iter().zip(asked).enumerate() {
            let Some(typed) = typed.as_deref().map(str::trim) else {
                continue;
            };
            let before = self.campaign();
            let who = before.player(player);
            if key == Key::Letter && !typed.is_empty() {
                new_name(typed)?;
            }
            let is_theirs = is_same(key, typed, &before.marks()[player]);
            if let Some(other) = holder(&before, player, key, typed).filter(|_| !is_theirs) {
                let other = before.player(other);
                let problem = Problem::error(format!("the {key} {typed} is taken: {other} has it"));
                let hint = format!("choose another for {who}, or first give {other} another");
                return Err(problem.hint(hint).into());
            }
            self.apply(&[Edit::text(Address::of(&before, player), key, typed)])?;
            self.keep_marks(&before, |other| other != player)?;
            let now = &as_typed(&self.campaign().marks()[player])[index];
            self.say(format!("{who}'s {key} is {now}."));
        }
        Ok(())
    }

    /// Marks that the file does not give depend on everyone's names, order and choices. This writes down each one that
    /// would otherwise not be what it was in `before`.
    pub fn keep_marks(&mut self, before: &Campaign, is_kept: impl Fn(PlayerId) -> bool) -> Done {
        let earlier = before.marks();
        // Writing one down can move another, so this goes on until none has moved.
        loop {
            let campaign = self.campaign();
            let mut edits = Vec::new();
            for (player, marks) in PlayerId::each(campaign.marks()) {
                // Names change only while nobody comes or goes.
                let was = if campaign.players.len() == before.players.len() {
                    Some(player)
                } else {
                    before.find_player_or_side(campaign.player(player)).ok()
                };
                let Some(was) = was.filter(|_| is_kept(player)) else {
                    continue;
                };
                let pairs = as_typed(&earlier[was]).into_iter().zip(as_typed(&marks));
                for (key, (old, new)) in KEYS.into_iter().zip(pairs) {
                    if old != new {
                        edits.push(Edit::Set(Address::of(&campaign, player), key, old.into()));
                    }
                }
            }
            self.apply(&edits)?;
            if self.journal.text() == campaign.source.text {
                return Ok(());
            }
        }
    }
}
