//! Giving a player, world, army or unit another name, all through the journal.

use super::desk::{Desk, Done, new_name, taken};
use super::mentions::{self, Mention};
use super::request::NameKind;
use crate::army::ArmyId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::{Campaign, PlayerId, UnitName};
use crate::input::names;
use crate::input::tree::Node;
use crate::map::SpaceId;
use crate::play::{self, EventKind, Until};
use crate::problem::{Problem, Remedy};
use crate::rulesets::stellar::StellarStep;

#[derive(Clone, Copy)]
enum Named {
    Player(PlayerId),
    World(SpaceId),
    Army(PlayerId, ArmyId),
    Unit(PlayerId),
}

impl Named {
    fn kind(self) -> NameKind {
        match self {
            Self::Player(_) => NameKind::Player,
            Self::World(_) => NameKind::World,
            Self::Army(..) => NameKind::Army,
            Self::Unit(_) => NameKind::Unit,
        }
    }

    fn owner(self) -> Option<PlayerId> {
        match self {
            Self::Player(_) | Self::World(_) => None,
            Self::Army(player, _) | Self::Unit(player) => Some(player),
        }
    }
}

/// Each of the player's steps, with its table.
fn steps_of<'a>(
    campaign: &'a Campaign,
    tree: &'a Node,
    player: PlayerId,
) -> impl Iterator<Item = &'a Node> {
    let steps = mentions::items(tree, "turn")
        .iter()
        .flat_map(|turn| mentions::items(turn, "step"));
    steps.filter(move |step| is_of(campaign, step, player))
}

fn is_of(campaign: &Campaign, table: &Node, player: PlayerId) -> bool {
    table
        .get("player")
        .is_some_and(|name| names::same(&name.text(), campaign.player(player)))
}

/// Where the player's units are named outside battles, which covers every name that they have had.
fn own_units(campaign: &Campaign, tree: &Node, player: PlayerId) -> Vec<Mention> {
    let mut found = mentions::find(
        &mentions::items(tree, "player")[player],
        mentions::UNITS_IN_SET_UP,
    );
    found.extend(
        steps_of(campaign, tree, player)
            .flat_map(|step| mentions::find(step, mentions::UNITS_IN_STEP)),
    );
    found
}

fn has_unit(campaign: &Campaign, tree: &Node, player: PlayerId, name: &str) -> bool {
    own_units(campaign, tree, player)
        .iter()
        .any(|own| names::same(&own.typed, name))
}

/// One of the player's units in a battle: how it is named there, and its entry unless it is the target.
struct InBattle {
    name: UnitName,
    entry: Option<Address>,
    opponent: Option<PlayerId>,
}

/// The entries of battles that pass `is_wanted` and are the player's.
fn in_battles(
    campaign: &Campaign,
    player: PlayerId,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<InBattle> {
    let mut found = Vec::new();
    for event in play::replay(campaign, Until::End, None).events {
        let (EventKind::Fought(battle), Some(step)) = (&event.what, event.step) else {
            continue;
        };
        let address = Address::turn(event.turn - 1).then(Key::Step, step);
        let action = &campaign.turns[event.turn - 1].steps[step].action;
        let listed = action
            .fight()
            .into_iter()
            .flat_map(|fight| &fight.units)
            .map(|entry| entry.unit.clone());
        let mut entries: Vec<_> = listed
            .enumerate()
            .map(|(index, name)| (name, Some(address.then(Key::Units, index))))
            .collect();
        if let Some(StellarStep::Assault(assault)) = action.special() {
            let fielded = assault.fielded.iter().cloned().enumerate();
            entries.extend(
                fielded.map(|(index, name)| (name, Some(address.then(Key::Fielded, index)))),
            );
            entries.extend(assault.target.clone().map(|name| {
                (
                    UnitName {
                        name,
                        player: battle.defender,
                    },
                    None,
                )
            }));
        }
        let opponent = if battle.attacker == player {
            battle.defender
        } else {
            Some(battle.attacker)
        };
        for (name, entry) in entries
            .into_iter()
            .filter(|(name, _)| is_wanted(&name.name.value))
        {
            let owner = name.player.or_else(|| {
                let state = play::replay(
                    campaign,
                    Until::Step {
                        turn: event.turn,
                        step,
                    },
                    None,
                )
                .state;
                let forces = state.forces(battle);
                let is_there = |force: &&play::Force| {
                    state
                        .units(force.player)
                        .any(|unit| force.includes(unit) && name.means(force.player, unit))
                };
                let has_one = |&own: &PlayerId| state.find_unit(own, &name.name.value).is_some();
                let anywhere = || {
                    forces
                        .iter()
                        .map(|force| force.player)
                        .chain(campaign.player_ids())
                        .find(has_one)
                };
                forces
                    .iter()
                    .find(is_there)
                    .map(|force| force.player)
                    .or_else(anywhere)
            });
            if owner == Some(player) {
                found.push(InBattle {
                    name,
                    entry,
                    opponent,
                });
            }
        }
    }
    found
}

impl Desk {
    pub fn rename(
        &mut self,
        old: &str,
        new: &str,
        what: Option<NameKind>,
        player: Option<&str>,
    ) -> Done {
        let new = new_name(new)?;
        let named = self.find_named(old, what, player)?;
        match named {
            Named::Player(player) => self.rename_player(player, new)?,
            Named::World(space) => self.rename_space(space, new)?,
            Named::Army(player, army) => self.rename_army(player, army, new)?,
            Named::Unit(player) => self.rename_unit(player, old, new)?,
        }
        self.say(format!(
            "The {} {} is now called {new}.",
            named.kind().key(),
            old.trim()
        ));
        Ok(())
    }

    fn find_named(&self, typed: &str, what: Option<NameKind>, whose: Option<&str>) -> Done<Named> {
        let campaign = self.campaign();
        let tree = self.tree()?;
        let whose = whose.map(|name| campaign.find_player(name)).transpose()?;
        let spaces = SpaceId::all(campaign.atlas.spaces().len());
        let mut all: Vec<(String, Named)> = spaces
            .map(|space| (campaign.atlas.label(space).to_owned(), Named::World(space)))
            .collect();
        all.extend(
            campaign
                .atlas
                .find(typed)
                .map(|space| (typed.to_owned(), Named::World(space))),
        );
        for player in campaign.player_ids() {
            all.push((campaign.player(player).to_owned(), Named::Player(player)));
            all.extend(campaign.army_ids(player).map(|army| {
                (
                    campaign.army(player, army).to_owned(),
                    Named::Army(player, army),
                )
            }));
            all.extend(
                own_units(&campaign, &tree, player)
                    .into_iter()
                    .map(|unit| (unit.typed, Named::Unit(player))),
            );
        }
        all.retain(|(_, named)| {
            what.is_none_or(|what| what == named.kind())
                && whose.is_none_or(|whose| named.owner() == Some(whose))
        });
        let mut found: Vec<Named> = all
            .iter()
            .filter(|(name, _)| names::same(name, typed))
            .map(|&(_, named)| named)
            .collect();
        found.dedup_by_key(|named| (named.kind(), named.owner()));
        let Some(&first) = found.first() else {
            let what = what.map_or("player, world, army or unit", NameKind::key);
            return Err(
                names::unknown(what, typed, all.iter().map(|(name, _)| name.as_str())).into(),
            );
        };
        let remedy = if found.iter().any(|named| named.kind() != first.kind()) {
            let mut kinds: Vec<String> = found
                .iter()
                .map(|named| named.kind().key().to_owned())
                .collect();
            kinds.sort();
            kinds.dedup();
            Remedy::ChooseWhat { kinds }
        } else {
            let owners = found.iter().filter_map(|named| named.owner());
            Remedy::ChoosePlayer {
                players: owners
                    .map(|owner| campaign.player(owner).to_owned())
                    .collect(),
            }
        };
        match found.len() {
            1 => Ok(first),
            count => Err(Problem::error(format!("{count} things are called {typed}"))
                .remedy(remedy)
                .into()),
        }
    }

    /// Retypes those of `mentions` that say `old`.
    pub fn retype(&mut self, mentions: Vec<Mention>, old: &str, new: &str) -> Done {
        let mentions = mentions
            .into_iter()
            .filter(|mention| names::same(&mention.typed, old));
        let strings = mentions.map(|mention| (mention.span, new.to_owned()));
        self.take(edit::retyped(self.journal.campaign(), strings.collect()))
    }

    fn rename_player(&mut self, player: PlayerId, new: &str) -> Done {
        let campaign = self.campaign();
        if campaign.find_player(new).is_ok_and(|other| other != player) {
            return Err(taken("a player", new));
        }
        self.retype(
            mentions::find(&self.tree()?, mentions::PLAYERS),
            campaign.player(player),
            new,
        )
    }

    /// With no new name, it goes by its hex.
    pub fn rename_space(&mut self, space: SpaceId, new: &str) -> Done {
        let campaign = self.campaign();
        if campaign.atlas.find(new).is_some_and(|other| other != space) {
            return Err(taken("a space", new));
        }
        if let Some(old) = &campaign.atlas.space(space).name {
            let hex = campaign.atlas.hex(space).to_string();
            self.retype(
                mentions::find(&self.tree()?, mentions::SPACES),
                old,
                if new.is_empty() { &hex } else { new },
            )?;
        }
        let rows =
            self.rows_of(space)?
                .into_iter()
                .take(if new.is_empty() { usize::MAX } else { 1 });
        self.apply(
            &rows
                .map(|row| Edit::text(row.address(), Key::Name, new))
                .collect::<Vec<_>>(),
        )
    }

    fn rename_army(&mut self, player: PlayerId, army: ArmyId, new: &str) -> Done {
        let campaign = self.campaign();
        if campaign
            .find_army(player, new)
            .is_ok_and(|other| other != army)
        {
            return Err(taken(
                &format!("an army of {}", campaign.player(player)),
                new,
            ));
        }
        // The armies of a player who declares none are not in the file yet.
        let unwritten = campaign.players[player]
            .armies
            .iter()
            .filter(|army| army.span.is_none());
        let declare = |name: &String| {
            Edit::Insert(
                Address::player(player.index()),
                Key::Army,
                None,
                edit::table([(Key::Name, name.into())]),
            )
        };
        self.apply(
            &unwritten
                .map(|army| declare(&army.name))
                .collect::<Vec<_>>(),
        )?;

        let campaign = self.campaign();
        let tree = self.tree()?;
        let mut found = mentions::find(&mentions::items(&tree, "player")[player], &["army.name"]);
        found.extend(
            steps_of(&campaign, &tree, player).flat_map(|step| mentions::find(step, &["army"])),
        );
        for (space, row) in SpaceId::each(mentions::items(&tree, "map.spaces")) {
            let is_home = campaign.players[player].lives_at(space);
            if campaign.spaces[space]
                .owner
                .map_or(is_home, |owner| owner == player)
            {
                found.extend(mentions::find(row, &["garrison"]));
            }
        }
        for event in self
            .journal
            .replay()
            .events
            .iter()
            .filter(|event| event.player == Some(player))
        {
            if let (EventKind::Garrisoned { .. }, Some(step)) = (&event.what, event.step) {
                let turn = &mentions::items(&tree, "turn")[event.turn - 1];
                found.extend(mentions::find(
                    &mentions::items(turn, "step")[step],
                    &["garrison"],
                ));
            }
        }
        self.retype(found, campaign.army(player, army), new)
    }

    pub fn rename_unit(&mut self, player: PlayerId, old: &str, new: &str) -> Done {
        let campaign = self.campaign();
        if !names::same(old, new) && has_unit(&campaign, &self.tree()?, player, new) {
            return Err(taken(
                &format!("a unit of {}", campaign.player(player)),
                new,
            ));
        }
        // A War Master's successors take the name too, with their numerals.
        let events = self.journal.replay().events;
        let successors = events.iter().filter_map(|event| match &event.what {
            EventKind::Succeeded { new: heir, .. } if event.player == Some(player) => {
                let (founder, numeral) = heir.rsplit_once(' ')?;
                let is_numbered =
                    names::same(founder, old) && numeral.chars().all(|c| "IVXLCDM".contains(c));
                is_numbered.then(|| (heir.clone(), format!("{new} {numeral}")))
            }
            _ => None,
        });
        let renamed: Vec<(String, String)> = [(old.to_owned(), new.to_owned())]
            .into_iter()
            .chain(successors)
            .collect();
        let renaming = |typed: &str| {
            renamed
                .iter()
                .find(|(old, _)| names::same(old, typed))
                .map(|(_, new)| new.clone())
        };
        self.say_whose(player, new, |typed| renaming(typed).is_some())?;

        let campaign = self.campaign();
        let tree = self.tree()?;
        let mut found = own_units(&campaign, &tree, player);
        let stored = mentions::items(&tree, "turn")
            .iter()
            .flat_map(|turn| mentions::items(turn, "result.units"));
        found.extend(
            stored
                .filter(|row| is_of(&campaign, row, player))
                .flat_map(|row| mentions::find(row, &["name"])),
        );
        let fought = in_battles(&campaign, player, |typed| renaming(typed).is_some());
        found.extend(fought.into_iter().map(|own| Mention {
            span: own.name.name.span,
            typed: own.name.name.value,
        }));
        let strings = found
            .into_iter()
            .filter_map(|mention| Some((mention.span, renaming(&mention.typed)?)));
        self.take(edit::retyped(&campaign, strings.collect()))
    }

    /// Where an opponent has a unit with the new name, both sides' entries must say whose they are.
    fn say_whose(
        &mut self,
        player: PlayerId,
        new: &str,
        is_renamed: impl Fn(&str) -> bool,
    ) -> Done {
        let campaign = self.campaign();
        let tree = self.tree()?;
        let mut edits = Vec::new();
        let mut mark = |owner: PlayerId, opponent: PlayerId, entries: Vec<InBattle>| {
            let unmarked = entries
                .into_iter()
                .filter(|own| own.name.player.is_none() && own.opponent == Some(opponent));
            edits.extend(unmarked.filter_map(|own| {
                Some(Edit::Set(
                    own.entry?,
                    Key::Player,
                    campaign.player(owner).into(),
                ))
            }));
        };
        for other in campaign
            .player_ids()
            .filter(|&other| other != player && has_unit(&campaign, &tree, other, new))
        {
            mark(player, other, in_battles(&campaign, player, &is_renamed));
            mark(
                other,
                player,
                in_battles(&campaign, other, |typed| names::same(typed, new)),
            );
        }
        self.apply(&edits)
    }
}
