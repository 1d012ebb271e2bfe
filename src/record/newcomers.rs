//! What a conquest player settles before their first phase. It belongs to the set-up, where nothing can be allowed.

use super::bookmark::End;
use super::choices;
use super::interview::{Asked, Interview};
use super::query::Query;
use super::question::Part;
use super::task::Task;
use crate::campaign::PlayerId;
use crate::campaign::edit::{Address, Edit, Key};

impl Interview<'_> {
    pub fn newcomers(&self) -> Vec<Task> {
        let draft = &self.at.draft;
        let state = draft.state();
        let mut tasks = Vec::new();
        let Some(conquest) = state.conquest().filter(|_| !draft.has_play()) else {
            return tasks;
        };
        for player in state.playing() {
            let setup = &draft.campaign.players[player];
            if setup.joins != draft.number {
                continue;
            }
            if state.war_master(player).is_none() {
                tasks.push(Task::FirstWarMaster(player));
            }
            if setup.claims.len() < conquest.settings.starting_claims as usize {
                tasks.push(Task::StartingClaim(player));
            }
        }
        tasks
    }

    pub fn first_war_master(&mut self, player: PlayerId) -> Asked {
        self.turn_to_paper(Part::Start, player, "start");
        let query = Query::name("My War Master's name").or_skip("none");
        let Some(name) = self.ask(query.with_nothing_else())? else {
            return Ok(());
        };
        let leader = self.war_master(&name)?;
        self.enter(vec![Edit::Set(
            Address::player(player.index()),
            Key::WarMaster,
            leader.into(),
        )])
    }

    pub fn starting_claim(&mut self, player: PlayerId) -> Asked {
        self.turn_to_paper(Part::Start, player, "start");
        let draft = self.draft();
        let state = draft.state();
        let Some(conquest) = state.conquest() else {
            return Ok(());
        };
        let number = draft.campaign.players[player].claims.len() + 1;
        let most = conquest.settings.starting_claims as usize;
        let worlds = choices::spaces(&state, conquest.claimable(player));
        let query = Query::one_of(format!("Starting claim {number} of {most}"), worlds);
        let Some(world) = self.ask(query.or_skip("no claim").with_nothing_else())? else {
            return Ok(());
        };
        if number < most {
            self.then([Task::StartingClaim(player)]);
        }
        let address = Address::player(player.index());
        self.enter(vec![Edit::Push(
            address,
            Key::Claims,
            state.map.label(world).into(),
        )])
    }

    pub fn has_begun(&mut self) -> Asked {
        let prompt = format!("Has {} begun?", self.at.draft.turn_label());
        let answers = choices::named([("yes: enter it", true), ("no: stop here", false)]);
        if !self.ask(Query::one_of(prompt, answers).with_nothing_else())? {
            self.at.end = Some(End::Stopped);
        }
        Ok(())
    }
}
