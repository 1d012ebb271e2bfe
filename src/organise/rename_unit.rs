//! Giving a unit another name. Two players can have units of one name, so each mention is traced to its owner.

use super::mentions::{self, Mention};
use super::pending::{Done, PendingChange, taken};
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::file::Verb;
use crate::campaign::{Action, Campaign, PlayerId, UnitName};
use crate::input::names;
use crate::input::tree::Node;
use crate::play::{self, Battle, Event, EventKind, Force, State, Until};
use crate::problem::Problem;

/// The player's own table and each of their steps name a `what` that is theirs.
pub fn owned(what: &str, campaign: &Campaign, tree: &Node, player: PlayerId) -> Vec<Mention> {
    let mut found = mentions::of(what, "player.", &mentions::items(tree, "player")[player]);
    let turns = mentions::items(tree, "turn").iter();
    for step in turns.flat_map(|turn| mentions::items(turn, "step")) {
        if is_of(campaign, step, player) {
            found.extend(mentions::of(what, "turn.step.", step));
        }
    }
    found
}

fn is_of(campaign: &Campaign, table: &Node, player: PlayerId) -> bool {
    table
        .get("player")
        .is_some_and(|name| names::same(&name.text(), campaign.player(player)))
}

/// Where the player's units are named outside battles, which covers every name that they have been given.
pub fn own_units(campaign: &Campaign, tree: &Node, player: PlayerId) -> Vec<Mention> {
    owned("own unit", campaign, tree, player)
}

fn has_unit(campaign: &Campaign, tree: &Node, player: PlayerId, name: &str) -> bool {
    own_units(campaign, tree, player)
        .iter()
        .any(|unit| names::same(&unit.typed, name))
}

/// One of the player's units in a battle: how it is named there, and its entry unless it is the target.
struct InBattle {
    unit: UnitName,
    entry: Option<Address>,
    opponent: Option<PlayerId>,
}

/// Each unit that a battle's step names, with its entry if it has one.
fn named_in(action: &Action, step: &Address, battle: &Battle) -> Vec<(UnitName, Option<Address>)> {
    let mut named = Vec::new();
    let listed = action.fight().into_iter().flat_map(|fight| &fight.units);
    for (index, entry) in listed.enumerate() {
        named.push((entry.unit.clone(), Some(step.then(Key::Units, index))));
    }
    if let Action::Special(special) = action {
        for (index, unit) in special.fielded().iter().enumerate() {
            named.push((unit.clone(), Some(step.then(Key::Fielded, index))));
        }
        if let Some(name) = special.target().cloned() {
            let player = battle.defender;
            named.push((UnitName { name, player }, None));
        }
    }
    named
}

/// Whoever brought a unit of this name to the battle, or else whoever has one.
fn owner_of(name: &UnitName, battle: &Battle, state: &State<'_>) -> Option<PlayerId> {
    let forces = state.forces(battle);
    let brought_one = |force: &&Force| {
        let mut units = state.units(force.player);
        units.any(|unit| force.includes(unit) && name.means(force.player, unit))
    };
    if let Some(force) = forces.iter().find(brought_one) {
        return Some(force.player);
    }
    let fighters = forces.iter().map(|force| force.player);
    let mut everyone = fighters.chain(state.campaign.player_ids());
    everyone.find(|&player| state.find_unit(player, &name.name.value).is_some())
}

/// The entries of battles that pass `is_wanted` and are the player's.
fn in_battles(
    campaign: &Campaign,
    player: PlayerId,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<InBattle> {
    let mut found = Vec::new();
    for ((turn, step), battle) in play::replay(campaign, Until::End, None).games_by_step() {
        let address = Address::turn(turn - 1).then(Key::Step, step);
        let action = &campaign.turns[turn - 1].steps[step].action;
        let state_then = || play::replay(campaign, Until::Step { turn, step }, None).state;
        let opponent = if battle.attacker == player {
            battle.defender
        } else {
            Some(battle.attacker)
        };
        for (unit, entry) in named_in(action, &address, battle) {
            let owner = || {
                unit.player
                    .or_else(|| owner_of(&unit, battle, &state_then()))
            };
            if is_wanted(&unit.name.value) && owner() == Some(player) {
                found.push(InBattle {
                    unit,
                    entry,
                    opponent,
                });
            }
        }
    }
    found
}

impl PendingChange {
    pub fn rename_unit(&mut self, player: PlayerId, old: &str, new: &str) -> Done {
        let campaign = self.campaign();
        if !names::same(old, new) && has_unit(&campaign, &self.tree()?, player, new) {
            return Err(taken(
                &format!("a unit of {}", campaign.player(player)),
                new,
            ));
        }
        let successors = self.successors(&self.tree()?, player);
        if successors.iter().any(|heir| names::same(heir, old)) {
            return self.rename_successor(player, old, new);
        }
        // They take the new name too, with their numerals.
        let successors = successors.iter().filter_map(|heir| {
            let (founder, numeral) = heir.rsplit_once(' ')?;
            names::same(founder, old).then(|| (heir.clone(), format!("{new} {numeral}")))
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
                .flat_map(|row| mentions::at(row, "name")),
        );
        let fought = in_battles(&campaign, player, |typed| renaming(typed).is_some());
        found.extend(fought.into_iter().map(|listed| Mention {
            span: listed.unit.name.span,
            typed: listed.unit.name.value,
        }));
        let strings = found
            .into_iter()
            .filter_map(|mention| Some((mention.span, renaming(&mention.typed)?)));
        self.take(edit::retyped(&campaign, strings.collect()))
    }

    /// Those who took a dead unit's name with a numeral, and so are given theirs nowhere in the file.
    pub fn successors(&self, tree: &Node, player: PlayerId) -> Vec<String> {
        let outcome = self.journal.replay();
        let named = mentions::at(tree, "turn.step.war_master.name");
        let is_named = |name: &str| named.iter().any(|given| names::same(&given.typed, name));
        let heir = |event: Event| match event.what {
            EventKind::Succeeded { new, .. } if event.player == Some(player) => Some(new),
            _ => None,
        };
        let heirs = outcome.events.into_iter().filter_map(heir);
        heirs.filter(|name| !is_named(name)).collect()
    }

    /// There is no name to retype, so a step gives the new one.
    fn rename_successor(&mut self, player: PlayerId, old: &str, new: &str) -> Done {
        let state = self.journal.replay().state;
        if state.find_unit(player, old).is_none() {
            let problem = Problem::error(format!("{old} is only a name in the story by now"));
            return Err(problem
                .hint("rename the first of that line, and the others follow")
                .into());
        }
        let keys = [
            (Key::Unit, old.trim().into()),
            (Key::Rename, new.into()),
            (Key::Reason, "renamed".into()),
        ];
        self.add_step(player, Verb::Adjust, keys)?;
        self.say(format!("The story so far still says {}.", old.trim()));
        Ok(())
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
                .filter(|listed| listed.unit.player.is_none() && listed.opponent == Some(opponent));
            edits.extend(unmarked.filter_map(|listed| {
                Some(Edit::Set(
                    listed.entry?,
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
