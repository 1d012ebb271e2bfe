//! Adding, changing, moving and removing a space.

use super::mentions;
use super::pending::{Done, PendingChange, When, find_space, new_name, state_at, taken};
use super::request::SpaceDetails;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::{Campaign, PlayerId};
use crate::map::{Hex, SpaceId};
use crate::problem::Problem;
use crate::rules;

/// One of the rows of `spaces` that are about a space.
pub struct Row {
    pub when: When,
    map: Address,
    position: usize,
}

impl Row {
    pub fn address(&self) -> Address {
        self.map.then(Key::Spaces, self.position)
    }
}

fn empty_hex(campaign: &Campaign, typed: &str) -> Result<Hex, Problem> {
    campaign.require_map()?;
    let hex = Hex::parse(typed)?;
    match campaign.atlas.at(hex) {
        Some(space) => Err(Problem::error(format!(
            "{} is there already",
            campaign.atlas.label_and_hex(space)
        ))
        .hint("choose an empty hex")),
        None => Ok(hex),
    }
}

fn native(campaign: &Campaign, space: SpaceId) -> Option<PlayerId> {
    campaign
        .contenders()
        .find(|&player| campaign.players[player].lives_at(space))
}

impl PendingChange {
    /// The first is where it is listed, and the others are changes to it.
    pub fn rows_of(&self, space: SpaceId) -> Done<Vec<Row>> {
        let hex = self.journal.campaign().atlas.hex(space);
        let tree = self.tree()?;
        let mut rows = Vec::new();
        for (when, scope, node) in Self::scopes(&tree) {
            for (position, row) in mentions::items(node, "map.spaces").iter().enumerate() {
                if row
                    .get("at")
                    .is_some_and(|at| Hex::parse(&at.text()).is_ok_and(|typed| typed == hex))
                {
                    rows.push(Row {
                        when,
                        map: scope.table(Key::Map),
                        position,
                    });
                }
            }
        }
        Ok(rows)
    }

    pub fn add_space(&mut self, hex: &str, details: &SpaceDetails) -> Done {
        let when = self.when()?;
        let space = self.place(hex, details, when)?;
        let campaign = self.campaign();
        self.say(format!(
            "{} is on the map{}.",
            campaign.atlas.label_and_hex(space),
            self.since(when)
        ));
        let is_alone = campaign.map_in(when.number()).neighbours(space).is_empty();
        let state = state_at(&campaign, when);
        if is_alone && state.rules.rule_set.is_dead_end(&state, &[space]) {
            self.say("Nothing leads to it yet: link it to another space.");
        }
        Ok(())
    }

    pub fn place(&mut self, hex: &str, details: &SpaceDetails, when: When) -> Done<SpaceId> {
        let campaign = self.campaign();
        let hex = empty_hex(&campaign, hex)?.to_string();
        let mut row = edit::table([(Key::At, (&hex).into())]);
        let keys = [
            (Key::Name, &details.name),
            (Key::Kind, &details.kind),
            (Key::Rule, &details.rule),
            (Key::Note, &details.note),
        ];
        for (key, text) in keys {
            let Some(text) = text
                .as_deref()
                .map(str::trim)
                .filter(|text| !text.is_empty())
            else {
                continue;
            };
            if key == Key::Name && campaign.atlas.find(new_name(text)?).is_some() {
                return Err(taken("a space", text));
            }
            row.set(key, text);
        }
        let map = self.scope(when)?.table(Key::Map);
        self.apply(&[Edit::Insert(map, Key::Spaces, None, row)])?;
        Ok(find_space(self.journal.campaign(), &hex)?)
    }

    pub fn set_space(&mut self, typed: &str, details: &SpaceDetails) -> Done {
        let space = find_space(self.journal.campaign(), typed)?;
        let hex = self.journal.campaign().atlas.hex(space);
        if let Some(name) = details.name.as_deref().map(str::trim) {
            self.rename_space(
                space,
                if name.is_empty() {
                    name
                } else {
                    new_name(name)?
                },
            )?;
            self.say(format!(
                "{hex} is now called {}.",
                self.journal.campaign().atlas.label(space)
            ));
        }
        let label = self.journal.campaign().atlas.label(space).to_owned();
        if let Some(note) = &details.note {
            self.apply(&[Edit::text(
                self.rows_of(space)?[0].address(),
                Key::Note,
                note,
            )])?;
            self.say(format!(
                "{label}'s note is {}.",
                if note.trim().is_empty() {
                    "removed"
                } else {
                    "set"
                }
            ));
        }
        if let Some(kind) = &details.kind {
            self.set_kind(space, kind)?;
        }
        if let Some(rule) = &details.rule {
            self.set_rule(space, rule, self.when()?)?;
        }
        if self.sentences.is_empty() {
            return Err(
                Problem::error(format!("nothing was given to change about {label}"))
                    .hint("give a name, a kind or a note")
                    .into(),
            );
        }
        Ok(())
    }

    fn set_kind(&mut self, space: SpaceId, typed: &str) -> Done {
        let when = self.when()?;
        let campaign = self.campaign();
        let rules = campaign.rules_in(when.number());
        let typed = if typed.trim().is_empty() {
            &rules.default_kind
        } else {
            typed
        };
        let kind = rules.kind_called(typed)?;
        let label = campaign.atlas.label(space);
        if let Some(native) = native(&campaign, space).filter(|_| kind != rules.kind_of_home()) {
            let message = format!(
                "{label} is {}'s home, and a home's kind is fixed",
                campaign.player(native)
            );
            return Err(Problem::error(message).hint("choose another space").into());
        }
        let state = state_at(&campaign, when);
        if when == When::SetUp
            || state
                .spaces
                .get(space.index())
                .is_none_or(|now| now.kind != kind)
        {
            self.set_from(space, when, Key::Kind, rules.key_of(kind))?;
        }
        self.say(format!(
            "{label} is of the kind {}{}.",
            rules.kind(kind).name,
            self.since(when)
        ));
        Ok(())
    }

    pub fn set_rule(&mut self, space: SpaceId, typed: &str, when: When) -> Done {
        let campaign = self.campaign();
        let label = campaign.atlas.label(space);
        let starts = campaign.rules_in(when.number()).starts();
        if starts.is_empty() {
            return Err(Problem::error("these rules have no starting-world rules")
                .hint("leave the rule out")
                .into());
        }
        if typed.trim().is_empty() {
            self.refuse_after_play("a home's rule can be changed, but not taken away")?;
            self.say(format!("{label} has no starting-world rule."));
            return self.set_from(space, when, Key::Rule, "");
        }
        let index = rules::lookup(starts, "starting-world rule", typed)?;
        let key = starts.keys().nth(index).map_or("", String::as_str);
        self.say(format!(
            "{label} has the rule {key} {}{}.",
            starts[index].name,
            self.since(when)
        ));
        self.set_from(space, when, Key::Rule, key)
    }

    /// Gives the space this value from `when` on, or from when it is added if that is later.
    pub fn set_from(&mut self, space: SpaceId, when: When, key: Key, value: &str) -> Done {
        let rows = self.rows_of(space)?;
        let when = if rows[0].when.number() > when.number() {
            rows[0].when
        } else {
            when
        };
        let from_then = rows.iter().filter(|row| row.when.number() >= when.number());
        let mut edits: Vec<Edit> = from_then
            .map(|row| {
                Edit::text(
                    row.address(),
                    key,
                    if row.when == when { value } else { "" },
                )
            })
            .collect();
        if rows.iter().all(|row| row.when != when) {
            let hex = self.journal.campaign().atlas.hex(space).to_string();
            let row = edit::table([(Key::At, hex.into()), (key, value.into())]);
            edits.push(Edit::Insert(
                self.scope(when)?.table(Key::Map),
                Key::Spaces,
                None,
                row,
            ));
        }
        self.apply(&edits)
    }

    pub fn move_space(&mut self, typed: &str, hex: &str) -> Done {
        self.refuse_after_play("no space can be moved")?;
        let campaign = self.campaign();
        let space = find_space(&campaign, typed)?;
        let hex = empty_hex(&campaign, hex)?;
        self.say(format!(
            "{} has moved to {hex}.",
            campaign.atlas.label_and_hex(space)
        ));
        let old = campaign.atlas.hex(space);
        let mentions = mentions::of("space", "", &self.tree()?).into_iter();
        let by_hex =
            mentions.filter(|mention| Hex::parse(&mention.typed).is_ok_and(|typed| typed == old));
        self.take(edit::retyped(
            &campaign,
            by_hex
                .map(|mention| (mention.span, hex.to_string()))
                .collect(),
        ))
    }

    pub fn remove_space(&mut self, typed: &str) -> Done {
        self.refuse_after_play("no space can be removed")?;
        let campaign = self.campaign();
        let space = find_space(&campaign, typed)?;
        let label = campaign.atlas.label_and_hex(space);
        if let Some(native) = native(&campaign, space) {
            let who = campaign.player(native);
            return Err(Problem::error(format!("{label} is {who}'s home"))
                .hint(format!("give {who} another home first"))
                .into());
        }
        let mut edits = self.without_pairs(When::SetUp, |pair| pair.contains(&space))?;
        edits.extend(
            self.rows_of(space)?
                .into_iter()
                .rev()
                .map(|row| Edit::Delete(row.map, Key::Spaces, row.position)),
        );
        for (index, player) in campaign.players.iter().enumerate() {
            let address = Address::player(index);
            if player.claims.iter().any(|claim| claim.value == space) {
                edits.push(Edit::Remove(address.clone(), Key::Claims));
                self.say(format!(
                    "{} had claimed it, and makes the starting claims again.",
                    player.name
                ));
            }
            let armies = player
                .armies
                .iter()
                .enumerate()
                .filter(|(_, army)| army.at.is_some_and(|at| at.value == space));
            edits.extend(
                armies.map(|(army, _)| Edit::Remove(address.then(Key::Army, army), Key::At)),
            );
        }
        self.sentences.insert(0, format!("{label} is off the map."));
        self.apply(&edits)
    }
}
