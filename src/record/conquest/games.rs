//! Each player's claim and battle, and the capture that follows.

use crate::campaign::edit::Key;
use crate::campaign::{PlayerId, Step};
use crate::play::Conquest;
use crate::record::choices;
use crate::record::draft::Draft;
use crate::record::interview::{Asked, Interview};
use crate::record::query::Query;
use crate::record::question::Part;
use crate::record::task::Task;
use crate::rules::Games;
use crate::rulesets::conquest::{ConquestMissing, ConquestStep};

/// Where the player's claim, or else attack, goes among the steps.
fn position(draft: &Draft, conquest: Conquest<'_>, player: PlayerId, is_claim: bool) -> usize {
    let order = conquest.acting_order();
    let place = |player: PlayerId, is_claim: bool| {
        let place = order.iter().position(|&listed| listed == player);
        match conquest.settings.games {
            Games::All => (false, place, !is_claim),
            Games::OneEach => (!is_claim, place, false),
        }
    };
    let is_later = |step: &Step| match step.action.special() {
        Some(ConquestStep::Claim(_)) => place(step.player, true) > place(player, is_claim),
        Some(ConquestStep::Attack { .. }) => place(step.player, false) > place(player, is_claim),
        _ => false,
    };
    let steps = draft.steps();
    steps.iter().position(is_later).unwrap_or(steps.len())
}

fn attack_step(draft: &Draft, player: PlayerId) -> Option<usize> {
    let is_it = |step: &Step| step.player == player && step.action.fight().is_some();
    draft.steps().iter().position(is_it)
}

impl Interview<'_> {
    pub fn games(&mut self) -> Asked {
        let draft = self.draft();
        let state = draft.state();
        let Some(conquest) = state.conquest() else {
            return Ok(());
        };
        let mut jobs = Vec::new();
        for player in state.acting_order() {
            // A player whose game is still to come may not have claimed yet. Any other was asked before play went on.
            let has_game = state.games().iter().any(|game| game.attacker == player);
            let may_claim = conquest.can_claim_now(player).is_ok()
                || (has_game && conquest.settings.games == Games::All);
            if may_claim && !draft.is_correction() {
                jobs.push(self.job(Task::Claim(player)));
            }
            let step = attack_step(&draft, player);
            if has_game || step.is_some_and(|step| self.is_unfinished(step)) {
                jobs.push(self.job(Task::Attack(player)));
            }
        }
        if conquest.settings.games == Games::OneEach {
            jobs.sort_by_key(|job| matches!(job.task, Task::Attack(_)));
        }
        self.schedule(jobs);
        Ok(())
    }

    pub fn claim(&mut self, player: PlayerId) -> Asked {
        let draft = self.draft();
        let now = draft.state();
        let Some(position) = now
            .conquest()
            .map(|conquest| position(&draft, conquest, player, true))
        else {
            return Ok(());
        };
        let state = draft.before(position);
        let Some(conquest) = state.conquest() else {
            return Ok(());
        };
        if !draft.is_correction()
            && (now.ending.is_some() || conquest.can_claim_now(player).is_err())
        {
            return Ok(());
        }
        let part = match conquest.settings.games {
            Games::All => Part::Battles,
            Games::OneEach => Part::Claims,
        };
        self.turn_to_paper(part, player, "claim");
        let made = conquest.claims_made(player);
        let prompt = if made == 0 {
            "World I claim"
        } else {
            "Second world I claim"
        };
        let legal = conquest.claimable(player);
        let query = Query::one_of(prompt, choices::spaces(&state, legal.clone()))
            .or_else(choices::other_spaces(&state, &legal));
        let Some(world) = self.ask(query.or_skip("no claim"))? else {
            return Ok(());
        };
        if made + 1 < conquest.claims_due(player) {
            self.then([Task::Claim(player)]);
        }
        self.add_step(
            position,
            player,
            "claim",
            vec![(Key::World, state.map.label(world).into())],
        )
    }

    pub fn attack(&mut self, player: PlayerId) -> Asked {
        let draft = self.draft();
        let state = draft.state();
        self.step = attack_step(&draft, player);
        if let Some(conquest) = state
            .conquest()
            .filter(|_| self.step.is_none() && state.ending.is_none())
        {
            self.add_step(
                position(&draft, conquest, player, false),
                player,
                "attack",
                Vec::new(),
            )?;
        }
        self.then(self.step.map(|_| Task::Slip));
        Ok(())
    }

    /// `insists` is for a win just entered, since the table may have let a capture stand where none was legal.
    pub fn capture(&mut self, step: usize, insists: bool) -> Asked {
        let draft = self.draft();
        let state = draft.before(step);
        let Some((conquest, battle)) = state.conquest().zip(draft.battle(step)) else {
            return Ok(());
        };
        let is_missing = draft
            .gaps(step)
            .iter()
            .any(|missing| matches!(missing.special(), Some(ConquestMissing::Capture { .. })));
        let Some((winner, loser)) = conquest.victor(&battle).filter(|_| insists || is_missing)
        else {
            return Ok(());
        };
        let prompt = if winner == battle.attacker {
            "World I capture"
        } else {
            "World the defender captures"
        };
        let legal = conquest.capturable(winner, loser);
        let query = Query::one_of(prompt, choices::spaces(&state, legal.clone()))
            .or_else(choices::other_spaces(&state, &legal));
        match self.ask(query.or_skip("took nothing"))? {
            Some(world) => self.set(Key::Capture, state.map.label(world)),
            None => self.set(Key::Capture, false),
        }
    }
}
