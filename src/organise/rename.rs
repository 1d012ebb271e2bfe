//! Giving a player, side, world, army or unit another name, all through the journal.

use super::mentions::{self, Mention};
use super::pending::{Done, PendingChange, new_name, taken};
use super::rename_unit::{own_units, owned};
use super::request::NameKind;
use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::input::names;
use crate::map::SpaceId;
use crate::play::EventKind;
use crate::problem::{Problem, Remedy};

#[derive(Clone, Copy)]
enum Named {
    Player(PlayerId),
    Side(PlayerId),
    World(SpaceId),
    Army(PlayerId, ArmyId),
    Unit(PlayerId),
}

impl Named {
    fn kind(self) -> NameKind {
        match self {
            Self::Player(_) => NameKind::Player,
            Self::Side(_) => NameKind::Side,
            Self::World(_) => NameKind::World,
            Self::Army(..) => NameKind::Army,
            Self::Unit(_) => NameKind::Unit,
        }
    }

    fn owner(self) -> Option<PlayerId> {
        match self {
            Self::Player(_) | Self::Side(_) | Self::World(_) => None,
            Self::Army(player, _) | Self::Unit(player) => Some(player),
        }
    }
}

impl PendingChange {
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
            Named::Player(player) | Named::Side(player) => self.rename_player(player, new)?,
            Named::World(space) => self.rename_space(space, new)?,
            Named::Army(player, army) => self.rename_army(player, army, new)?,
            Named::Unit(player) => self.rename_unit(player, old, new)?,
        }
        self.sentences.insert(
            0,
            format!(
                "The {} {} is now called {new}.",
                named.kind().key(),
                old.trim()
            ),
        );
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
        for side in campaign.side_ids() {
            all.push((campaign.player(side).to_owned(), Named::Side(side)));
        }
        for player in campaign.player_ids() {
            all.push((campaign.player(player).to_owned(), Named::Player(player)));
            all.extend(campaign.army_ids(player).map(|army| {
                (
                    campaign.army(player, army).to_owned(),
                    Named::Army(player, army),
                )
            }));
            let units = own_units(&campaign, &tree, player).into_iter();
            let units = units
                .map(|unit| unit.typed)
                .chain(self.successors(&tree, player));
            all.extend(units.map(|unit| (unit, Named::Unit(player))));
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
        self.check_name_is_free(new, Some(player))?;
        let mentions = mentions::of("player", "", &self.tree()?);
        self.retype(mentions, campaign.player(player), new)?;
        let dealt = self.campaign().marks().swap_remove(player.index()).letter;
        self.keep_marks(&campaign, |_| true)?;
        let kept = self.campaign().marks().swap_remove(player.index()).letter;
        if kept != dealt {
            self.say(format!(
                "{new} keeps the letter {kept}, until given another."
            ));
        }
        Ok(())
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
                mentions::of("space", "", &self.tree()?),
                old,
                if new.is_empty() { &hex } else { new },
            )?;
            // The legend and the rules call a world that is one of a kind by its kind's name.
            let mut kinds = campaign.rules.kinds.iter();
            let namesake = kinds.find(|(_, kind)| kind.centre && names::same(&kind.name, old));
            if let Some((key, _)) = namesake.filter(|_| !new.is_empty() && new != old) {
                self.set(&format!("house.kinds.{key}.name"), Some(new))?;
            }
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
        let mut found = owned("army", &campaign, &tree, player);
        for (space, row) in SpaceId::each(mentions::items(&tree, "map.spaces")) {
            let is_home = campaign.players[player].lives_at(space);
            if campaign.spaces[space]
                .owner
                .map_or(is_home, |owner| owner == player)
            {
                found.extend(mentions::at(row, "garrison"));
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
                found.extend(mentions::at(
                    &mentions::items(turn, "step")[step],
                    "garrison",
                ));
            }
        }
        self.retype(found, campaign.army(player, army), new)
    }
}
