//! A conquest phase: orders, order, storm, and then each player's claim and battle.

use super::dice::ROLL;
use super::interview::{Asked, Choices, Interview, Keys, players, space_label, words};
use crate::campaign::edit::{self, Edit};
use crate::campaign::{Action, PlayerId, Step};
use crate::map::SpaceId;
use crate::play::Missing;
use crate::play::conquest::storm;

impl Interview<'_, '_> {
    pub fn phase(&mut self) -> Asked {
        if !self.draft.has_play() {
            self.tidy_pools("Before the orders, replace or upgrade:")?;
        }
        self.step = None;
        for missing in self.draft.outcome().missing {
            if let Missing::Orders(player) = missing {
                self.orders(player)?;
            }
        }
        for missing in self.draft.outcome().missing {
            match missing {
                Missing::Order => self.order("Order", self.may_roll().then_some(ROLL))?,
                Missing::Storm => self.storm()?,
                _ => {}
            }
        }
        let last_played = self.last_played();
        let unfinished = last_played.map(|step| self.draft.steps()[step].player);
        for player in self.draft.state().acting_order() {
            self.claim(player)?;
            self.attack(player, unfinished == Some(player))?;
        }
        Ok(())
    }

    fn orders(&mut self, player: PlayerId) -> Asked {
        let draft = self.draft.clone();
        let (state, who) = (draft.state(), draft.campaign.player(player));
        self.say(format!("\n{who}'s orders"));
        let opponents = players(&state, state.opponents(player))
            .into_iter()
            .map(|(name, _)| (name.clone(), Some(name)));
        let attack = self.pick(
            &format!("{who}, attack:"),
            opponents.chain([("pass".into(), None)]).collect(),
            vec![],
        )?;
        let mut keys: Keys = vec![("player", who.into())];
        keys.push(attack.as_ref().map_or(("pass", true.into()), |opponent| {
            ("attack", opponent.into())
        }));
        if let Some(leader) = state.war_master(player) {
            let duties = if attack.is_some() {
                ["attack", "defend"]
            } else {
                ["defend", "attack"]
            };
            let duty = self.pick(
                &format!("{who}, War Master {}:", leader.name()),
                words(duties),
                vec![],
            )?;
            keys.push(("war_master", duty.into()));
        }
        for (key, tactics) in [
            ("attacking", &state.rules.attacking),
            ("defending", &state.rules.defending),
        ] {
            if attack.is_some() || key == "defending" {
                keys.push((
                    key,
                    self.pick(&format!("{who}, {key}:"), words(tactics), vec![])?
                        .into(),
                ));
            }
        }
        self.enter(vec![Edit::Insert(
            draft.address(None),
            "orders",
            None,
            edit::table(keys),
        )])
    }

    /// Who goes first, second and so on. `instead` labels a first choice, which the rules then roll or leave out.
    pub fn order(&mut self, title: &str, instead: Option<&str>) -> Asked {
        const PLACES: [&str; 9] = [
            "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        ];
        let draft = self.draft.clone();
        let state = draft.state();
        let (mut left, mut order): (Vec<PlayerId>, Vec<PlayerId>) =
            (state.playing().collect(), Vec::new());
        for place in PLACES.iter().take(left.len().saturating_sub(1)) {
            let named = players(&state, left.iter().copied())
                .into_iter()
                .map(|(name, player)| (name, Some(player)));
            let choices = instead
                .filter(|_| order.is_empty())
                .map(|label| (label.to_owned(), None));
            let Some(player) = self.pick(
                &format!("{title}, {place}:"),
                choices.into_iter().chain(named).collect(),
                vec![],
            )?
            else {
                return if state.rules.is_conquest() {
                    self.roll_for_turn("order")
                } else {
                    Ok(())
                };
            };
            left.retain(|&other| other != player);
            order.push(player);
        }
        self.set(
            "order",
            edit::list(
                order
                    .into_iter()
                    .chain(left)
                    .map(|player| draft.campaign.player(player)),
            ),
        )
    }

    fn storm(&mut self) -> Asked {
        let draft = self.draft.clone();
        let (state, map) = (draft.state(), &draft.campaign.map);
        let firsts: Vec<SpaceId> = storm::firsts(map).collect();
        let roll = self.may_roll().then_some(ROLL);
        let Some(first) = self.pick_space("Storm, first world:", &state, &firsts, roll)? else {
            return self.roll_for_turn("storm");
        };
        let eye = self
            .pick_space("Storm, eye:", &state, &storm::eyes(map, first), None)?
            .unwrap_or(first);
        let third = self.pick_space(
            "Storm, third world:",
            &state,
            &storm::thirds(map, first, eye),
            None,
        )?;
        self.set(
            "storm",
            edit::list(
                [first, eye]
                    .into_iter()
                    .chain(third)
                    .map(|world| map.label(world)),
            ),
        )
    }

    /// The position of the first claim or attack by a player who comes after this one.
    fn end_of_turn_of(&self, player: PlayerId) -> usize {
        let later: Vec<PlayerId> = self
            .draft
            .state()
            .acting_order()
            .into_iter()
            .skip_while(|&own| own != player)
            .collect();
        let is_later = |step: &Step| {
            matches!(step.action, Action::Claim { .. } | Action::Attack { .. })
                && step.player != player
                && later.contains(&step.player)
        };
        self.draft
            .steps()
            .iter()
            .position(is_later)
            .unwrap_or(self.draft.steps().len())
    }

    fn attack_step(&self, player: PlayerId) -> Option<usize> {
        self.draft
            .steps()
            .iter()
            .position(|step| step.player == player && matches!(step.action, Action::Attack { .. }))
    }

    fn claim(&mut self, player: PlayerId) -> Asked {
        let draft = self.draft.clone();
        let position = self
            .attack_step(player)
            .unwrap_or_else(|| self.end_of_turn_of(player));
        let (now, state) = (draft.state(), draft.before(position));
        // A player whose game is still to come may not have claimed yet. Any other was asked before play went on.
        let is_due = now.games().iter().any(|game| game.attacker == player)
            || now.can_claim_now(player).is_ok();
        if !is_due || now.ending.is_some() || state.can_claim_now(player).is_err() {
            return Ok(());
        }
        let who = draft.campaign.player(player);
        self.say(format!("\n{who}'s turn"));
        self.step = None;
        let world = self.pick_space(
            &format!("{who}, claim:"),
            &state,
            &state.claimable(player),
            Some("no claim"),
        )?;
        let Some(world) = world else { return Ok(()) };
        self.add_step(
            position,
            player,
            "claim",
            vec![("world", state.campaign.map.label(world).into())],
        )
    }

    fn attack(&mut self, player: PlayerId, may_be_unfinished: bool) -> Asked {
        let is_ordered = self
            .draft
            .state()
            .games()
            .iter()
            .any(|game| game.attacker == player);
        if is_ordered && self.attack_step(player).is_none() {
            self.add_step(self.end_of_turn_of(player), player, "attack", Vec::new())?;
        }
        self.attack_step(player)
            .map_or(Ok(()), |step| self.slip(step, may_be_unfinished))
    }

    /// Asked after every win just entered, since the table may have let a capture stand where none was legal.
    pub fn capture(&mut self, step: usize, is_fresh: bool) -> Asked {
        let draft = self.draft.clone();
        let state = draft.before(step);
        let Some((winner, loser)) = state.victor(&draft.battle(step)) else {
            return Ok(());
        };
        if !(is_fresh
            || self
                .gaps(step)
                .iter()
                .any(|missing| matches!(missing, Missing::Capture { .. })))
        {
            return Ok(());
        }
        let legal = state.capturable(winner, loser);
        let worlds = state
            .campaign
            .map
            .ids()
            .map(|world| (space_label(&state, world), Some(world)));
        let choices: Choices<_> = worlds.chain([("no capture".to_owned(), None)]).collect();
        let question = format!("{}, capture:", draft.campaign.player(winner));
        match self.pick_among(&question, choices, |world| {
            world.is_none_or(|world| legal.contains(&world))
        })? {
            Some(world) => self.set("capture", state.campaign.map.label(world)),
            None => self.set("capture", false),
        }
    }
}
