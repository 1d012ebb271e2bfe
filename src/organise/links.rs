//! Making two spaces adjacent, and parting them.

use super::mentions;
use super::pending::{Done, PendingChange, When, find_space};
use crate::campaign::edit::{self, Edit, Key};
use crate::map::SpaceId;
use crate::problem::Problem;

impl PendingChange {
    pub fn relink(&mut self, one: &str, other: &str, is_linked: bool) -> Done {
        let campaign = self.campaign();
        let pair = [find_space(&campaign, one)?, find_space(&campaign, other)?];
        let [one, other] = pair.map(|space| campaign.atlas.label(space));
        if pair[0] == pair[1] {
            return Err(Problem::error(format!("both ends are {one}"))
                .hint("give two different spaces")
                .into());
        }
        let when = self.when()?;
        let before = self.journal.text().to_owned();
        self.set_adjacent(pair, is_linked, when)?;
        let state = if is_linked { "linked" } else { "parted" };
        let since = if self.journal.text() == before {
            " already".to_owned()
        } else {
            self.since(when)
        };
        self.say(format!("{one} and {other} are {state}{since}."));
        Ok(())
    }

    pub fn set_adjacent(&mut self, pair: [SpaceId; 2], is_adjacent: bool, when: When) -> Done {
        let is_so = |pending: &Self, turn: usize| {
            let map = pending.journal.campaign().map_in(turn);
            pair.iter().all(|&end| map.has(end)) && map.adjacent(pair[0], pair[1]) == is_adjacent
        };
        let last = self.journal.campaign().turns.len().max(when.number());
        if (when.number()..=last).all(|turn| is_so(self, turn)) {
            return Ok(());
        }
        let edits = self.without_pairs(when, |ends| pair.iter().all(|end| ends.contains(end)))?;
        self.apply(&edits)?;
        if is_so(self, when.number()) {
            return Ok(());
        }
        let campaign = self.campaign();
        let list = match is_adjacent {
            true if when == When::SetUp && campaign.first_map.lanes().is_some() => Key::Lanes,
            true => Key::Link,
            false => Key::Unlink,
        };
        let ends = edit::list(pair.map(|end| campaign.atlas.hex(end).to_string()));
        let map = self.scope(when)?.table(Key::Map);
        self.apply(&[Edit::Push(map, list, ends)])
    }

    /// The edits that take some pairs out of `lanes`, `link` and `unlink`, from `when` on.
    pub fn without_pairs(&self, when: When, goes: impl Fn(&[SpaceId]) -> bool) -> Done<Vec<Edit>> {
        let atlas = &self.journal.campaign().atlas;
        let tree = self.tree()?;
        let mut edits = Vec::new();
        for (_, scope, node) in
            Self::scopes(&tree).filter(|(since, ..)| since.number() >= when.number())
        {
            for list in [Key::Lanes, Key::Link, Key::Unlink] {
                for (position, pair) in mentions::items(node, &format!("map.{list}"))
                    .iter()
                    .enumerate()
                    .rev()
                {
                    let ends: Vec<SpaceId> = pair
                        .items()
                        .iter()
                        .filter_map(|end| atlas.find(&end.text()))
                        .collect();
                    if goes(&ends) {
                        edits.push(Edit::Delete(scope.table(Key::Map), list, position));
                    }
                }
            }
        }
        Ok(edits)
    }

    /// On a map with lanes, joins a space that has none to two that it touches.
    pub fn connect(&mut self, space: SpaceId, when: When) -> Done {
        let campaign = self.campaign();
        let map = campaign.map_in(when.number());
        if map.lanes().is_none() || !map.neighbours(space).is_empty() {
            return Ok(());
        }
        map.touching(space)
            .into_iter()
            .take(2)
            .try_for_each(|next| self.set_adjacent([space, next], true, when))
    }
}
