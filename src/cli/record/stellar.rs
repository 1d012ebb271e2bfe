//! A stellar turn: the roll-off, the log of actions, and then each battle's slip.

use super::battle::fight;
use super::interview::{Asked, Choices, Halt, Interview, Keys, space_label, words};
use crate::army::{ArmyId, Facing, Unit};
use crate::campaign::{AssaultKind, PlayerId, edit};
use crate::limits;
use crate::map::SpaceId;
use crate::play::stellar::Move;
use crate::play::{Battle, State};
use crate::rules::StartId;

/// What an army does for AP.
#[derive(Clone, Copy)]
enum Deed {
    Move,
    Claim,
    Jump,
    Assault(AssaultKind),
}

#[derive(Clone, Copy)]
enum Entry {
    Done,
    Deed(Deed),
    /// A position among the postponed battles.
    Resume(usize),
    Explore,
    Use(StartId),
}

impl Deed {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Move, Self::Claim]
            .into_iter()
            .chain(AssaultKind::ALL.map(Self::Assault))
            .chain([Self::Jump])
    }

    fn verb(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Claim => "claim",
            Self::Jump => "jump",
            Self::Assault(kind) => kind.key(),
        }
    }

    /// The spaces where the army may do it, with the AP that are left.
    fn spaces(self, state: &State<'_>, player: PlayerId, army: ArmyId) -> Vec<SpaceId> {
        let (at, ap, costs) = (
            state.army_at(player, army),
            state.ap_left(player),
            state.rules.costs,
        );
        match self {
            Self::Move => state
                .moves(player, army, ap)
                .iter()
                .map(|way| way.to)
                .filter(|&to| to != at)
                .collect(),
            Self::Claim if ap >= costs.claim && state.can_claim_from(army, at, at).is_ok() => {
                vec![at]
            }
            Self::Jump if ap >= costs.jump && state.kind(at).rift => state.other_rifts(at),
            Self::Assault(kind) if ap >= costs.attack => state.targets(player, (army, at), kind),
            _ => Vec::new(),
        }
    }

    fn armies(self, state: &State<'_>, player: PlayerId) -> Vec<ArmyId> {
        (0..state.players[player].armies_at.len())
            .filter(|&army| !self.spaces(state, player, army).is_empty())
            .collect()
    }
}

fn units<'u>(units: impl Iterator<Item = &'u Unit>) -> Choices<&'u Unit> {
    units.map(|unit| (unit.name().to_owned(), unit)).collect()
}

impl Interview<'_, '_> {
    pub fn stellar_turn(&mut self) -> Asked {
        if !self.draft.has_play() {
            self.tidy_pools("Before the roll-off, replace or upgrade:")?;
            self.step = None;
            if self.draft.turn().is_some_and(|turn| turn.order.is_none()) {
                self.order("Roll-off", Some("not recorded"))?;
            }
        }
        for step in 0..self.draft.steps().len() {
            if fight(&self.draft.steps()[step]).is_none() {
                self.step = Some(step);
                self.dice_for(step, None)?;
            }
        }
        let last_played = self.last_played();
        if last_played.is_none() {
            self.still_to_act()
                .into_iter()
                .try_for_each(|player| self.actions(player))?;
        }
        self.draft
            .battles()
            .into_iter()
            .try_for_each(|(step, _)| self.slip(step, Some(step) == last_played))
    }

    /// From the last player who has an action in the log.
    fn still_to_act(&self) -> Vec<PlayerId> {
        let rolled = self.draft.turn().and_then(|turn| turn.order.as_ref());
        let mut order = rolled.map_or_else(
            || self.draft.state().playing().collect(),
            |order| order.value.clone(),
        );
        let has_acted = |&player: &PlayerId| {
            self.draft
                .steps()
                .iter()
                .any(|step| step.player == player && !step.action.is_tidying())
        };
        order.split_off(order.iter().rposition(has_acted).unwrap_or(0))
    }

    pub fn actions(&mut self, player: PlayerId) -> Asked {
        self.say(format!(
            "\n{}'s actions",
            self.draft.campaign.player(player)
        ));
        loop {
            self.step = None;
            let draft = self.draft.clone();
            let (state, free) = (draft.state(), draft.before(self.free_position()));
            let is_legal = |entry: &Entry| match *entry {
                Entry::Done => true,
                Entry::Deed(deed) => !deed.armies(&state, player).is_empty(),
                Entry::Resume(position) => state.postponed[position].declared < draft.number,
                Entry::Explore => state.night.budgets[player].explorations > 0,
                Entry::Use(rule) => state.usable(player).contains(&rule),
            };
            let question = format!(
                "{}, {} AP left:",
                draft.campaign.player(player),
                state.ap_left(player)
            );
            match self.pick_among(&question, self.entries(&state, player), is_legal)? {
                Entry::Done => return Ok(()),
                Entry::Deed(deed) => self.deed(&state, player, deed)?,
                Entry::Resume(position) => self.resume(&state, position)?,
                Entry::Explore => self.explore(&free, player)?,
                Entry::Use(rule) => self.use_rule(&free, player, rule)?,
            }
            if let Some(step) = self.step {
                self.dice_for(step, None)?;
            }
        }
    }

    fn entries(&self, state: &State<'_>, player: PlayerId) -> Choices<Entry> {
        let wording = self.draft.wording();
        let postponed = state
            .postponed
            .iter()
            .enumerate()
            .filter(|(_, battle)| battle.attacker == player);
        let one_offs = (0..state.rules.starts.len()).filter(|&rule| state.rules.starts[rule].once);
        ([("done".to_owned(), Entry::Done)].into_iter())
            .chain(Deed::all().map(|deed| (deed.verb().to_owned(), Entry::Deed(deed))))
            .chain(postponed.map(|(at, battle)| {
                (
                    format!("resume {}", wording.battle(battle)),
                    Entry::Resume(at),
                )
            }))
            .chain([("explore".to_owned(), Entry::Explore)])
            .chain(one_offs.map(|rule| (format!("use {}", wording.start(rule)), Entry::Use(rule))))
            .collect()
    }

    fn deed(&mut self, state: &State<'_>, player: PlayerId, deed: Deed) -> Asked {
        let (campaign, able) = (state.campaign, deed.armies(state, player));
        let placed = |(army, &at)| {
            (
                format!(
                    "{}, at {}",
                    campaign.army(player, army),
                    campaign.map.label(at)
                ),
                army,
            )
        };
        let armies: Choices<ArmyId> = state.players[player]
            .armies_at
            .iter()
            .enumerate()
            .map(placed)
            .collect();
        let army = match armies[..] {
            [(_, only)] => only,
            _ if able.is_empty() => self.choose("Army:", armies)?,
            _ => self.pick_among("Army:", armies, |army| able.contains(army))?,
        };
        let legal = deed.spaces(state, player, army);
        let mut keys: Keys = vec![("army", campaign.army(player, army).into())];
        if let Deed::Move = deed {
            let path = self.path(state, player, army, &legal)?;
            keys.push((
                "path",
                edit::list(path.into_iter().map(|space| campaign.map.label(space))),
            ));
        } else {
            let (key, question) = if let Deed::Jump = deed {
                ("to", "To:")
            } else {
                ("world", "World:")
            };
            let spaces = campaign
                .map
                .ids()
                .map(|space| (space_label(state, space), space))
                .collect();
            let space = self.pick_or_any(question, spaces, |space| legal.contains(space))?;
            keys.push((key, campaign.map.label(space).into()));
            if let Deed::Assault(kind @ AssaultKind::Assassinate) = deed {
                keys.push((
                    "target",
                    self.target(state, &state.declare(player, army, kind, space))?
                        .into(),
                ));
            }
        }
        self.add_step(self.draft.steps().len(), player, deed.verb(), keys)
    }

    /// With nothing legal, the organiser has already said that something else happened.
    fn pick_or_any<T: Clone>(
        &mut self,
        question: &str,
        choices: Choices<T>,
        is_legal: impl Fn(&T) -> bool,
    ) -> Asked<T> {
        if choices.is_empty() {
            self.say("! There is no unit to choose. Import the army's list first.");
            Err(Halt::Back)
        } else if choices.iter().any(|(_, value)| is_legal(value)) {
            self.pick_among(question, choices, is_legal)
        } else {
            self.choose(question, choices)
        }
    }

    /// The cheapest way there. A longer way is entered as several moves.
    fn path(
        &mut self,
        state: &State<'_>,
        player: PlayerId,
        army: ArmyId,
        legal: &[SpaceId],
    ) -> Asked<Vec<SpaceId>> {
        let (map, ways) = (
            &state.campaign.map,
            state.moves(player, army, limits::NUMBER as u32),
        );
        let priced = |way: &Move| {
            (
                format!("{}, {} AP", space_label(state, way.to), way.cost),
                way.path.clone(),
            )
        };
        let cut_off = map
            .ids()
            .filter(|&space| ways.iter().all(|way| way.to != space));
        let choices = (ways.iter().filter(|way| !way.path.is_empty()).map(priced))
            .chain(cut_off.map(|space| (space_label(state, space), vec![space])));
        self.pick_or_any("To:", choices.collect(), |path| {
            path.last().is_some_and(|to| legal.contains(to))
        })
    }

    fn target(&mut self, state: &State<'_>, battle: &Battle) -> Asked<String> {
        let defence = state.forces(battle).get(1).copied();
        let choices = units(defence.iter().flat_map(|force| state.units(force.player)));
        let is_ready = |unit: &&Unit| defence.is_some_and(|force| force.can_field(unit).is_ok());
        Ok(self
            .pick_or_any("Target:", choices, is_ready)?
            .name()
            .to_owned())
    }

    fn resume(&mut self, state: &State<'_>, position: usize) -> Asked {
        let (battle, campaign) = (&state.postponed[position], state.campaign);
        let Some((kind, world)) = battle.kind.zip(battle.world) else {
            return Ok(());
        };
        let keys = vec![
            (
                "army",
                campaign.army(battle.attacker, battle.armies[0]).into(),
            ),
            ("world", campaign.map.label(world).into()),
            ("resumed", true.into()),
        ];
        self.add_step(self.draft.steps().len(), battle.attacker, kind.key(), keys)
    }

    fn explore(&mut self, state: &State<'_>, player: PlayerId) -> Asked {
        let unit = self.pick_or_any("Unit:", units(state.units(player)), |unit| {
            state.can_explore(unit).is_ok()
        })?;
        self.add_step(
            self.free_position(),
            player,
            "explore",
            vec![("unit", unit.name().into())],
        )
    }

    fn use_rule(&mut self, state: &State<'_>, player: PlayerId, rule: StartId) -> Asked {
        let Some((key, start)) = state.rules.starts.get_index(rule) else {
            return Ok(());
        };
        let mut keys: Keys = vec![("rule", key.into())];
        if start.takes_unit() {
            let suits = |unit: &&Unit| state.can_use_on(player, start, unit).is_ok();
            keys.push((
                "unit",
                self.pick_or_any("Unit:", units(state.units(player)), suits)?
                    .name()
                    .into(),
            ));
        }
        if start.takes_facing() {
            keys.push((
                "facing",
                self.choose("Facing:", words(Facing::ALL.map(Facing::key)))?
                    .into(),
            ));
        }
        self.add_step(self.free_position(), player, "use", keys)
    }
}
