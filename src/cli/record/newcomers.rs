//! What a conquest player settles before their first phase. It belongs to the set-up, where nothing can be allowed.

use super::interview::{Asked, Halt, Interview, read_name, space_label};
use crate::campaign::PlayerId;
use crate::campaign::edit::{Address, Edit};

impl Interview<'_, '_> {
    pub fn newcomers(&mut self) -> Asked {
        let draft = self.draft.clone();
        let rules = draft.wording().rules;
        let mut has_asked = false;
        for (player, setup) in draft.campaign.players.iter().enumerate() {
            if setup.joins != draft.number || !rules.is_conquest() {
                continue;
            }
            if draft.state().war_master(player).is_none() {
                self.first_war_master(player)?;
                has_asked = true;
            }
            for made in setup.claims.len()..rules.starting_claims as usize {
                has_asked = true;
                if !self.starting_claim(player, made)? {
                    break;
                }
            }
        }
        if !has_asked {
            return Ok(());
        }
        let question = format!("Has {} begun?", rules.turn_label(draft.number));
        let choices = vec![
            ("yes: enter it".to_owned(), Ok(())),
            ("no: stop here".to_owned(), Err(Halt::Stop)),
        ];
        self.choose(&question, choices)?
    }

    fn first_war_master(&mut self, player: PlayerId) -> Asked {
        let question = format!(
            "Name of {}'s War Master:",
            self.draft.campaign.player(player)
        );
        let Some(name) = self.optional(&question, read_name)? else {
            return Ok(());
        };
        let leader = self.war_master(&name)?;
        self.enter(vec![Edit::Set(
            Address::player(player),
            "war_master",
            leader.into(),
        )])
    }

    /// False if the player makes no more.
    fn starting_claim(&mut self, player: PlayerId, made: usize) -> Asked<bool> {
        let draft = self.draft.clone();
        let (state, who) = (draft.state(), draft.campaign.player(player));
        let worlds = state
            .claimable(player)
            .into_iter()
            .map(|world| (space_label(&state, world), Some(world)));
        let choices = [("no claim".to_owned(), None)]
            .into_iter()
            .chain(worlds)
            .collect();
        let question = format!(
            "{who}'s starting claim, {} of {}:",
            made + 1,
            state.rules.starting_claims
        );
        let Some(world) = self.choose(&question, choices)? else {
            return Ok(false);
        };
        self.enter(vec![Edit::Push(
            Address::player(player),
            "claims",
            state.campaign.map.label(world).into(),
        )])?;
        Ok(true)
    }
}
