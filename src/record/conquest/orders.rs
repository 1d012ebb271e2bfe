//! The order forms, the turn order and the storm.

use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Edit, Key, Table};
use crate::map::SpaceId;
use crate::play::Missing;
use crate::play::conquest::storm;
use crate::record::answer::Answer;
use crate::record::choices;
use crate::record::interview::{Asked, Interview};
use crate::record::query::Query;
use crate::record::question::Part;
use crate::record::task::Task;
use crate::rulesets::conquest::{ConquestMissing, orders_of};

impl Interview<'_> {
    pub fn absentees(&mut self) -> Asked {
        self.turn_to(Part::Orders, "Absences");
        let draft = self.draft();
        let state = draft.state();
        let mut awaited = state
            .conquest()
            .map(|conquest| conquest.awaited())
            .unwrap_or_default();
        if awaited.len() == state.playing().count() {
            let everyone = choices::players(&state, state.playing());
            let absent = self.ask(Query::several_of("Who is absent", everyone))?;
            awaited.retain(|player| !absent.contains(player));
            for player in absent {
                self.hand_in(player, [(Key::Absent, true.into())])?;
            }
        }
        self.then(awaited.into_iter().map(Task::Orders));
        Ok(())
    }

    fn hand_in(
        &mut self,
        player: PlayerId,
        keys: impl IntoIterator<Item = (Key, edit::Value)>,
    ) -> Asked {
        let draft = &self.at.draft;
        let whose = (Key::Player, draft.campaign.player(player).into());
        let orders: Table = edit::table([whose].into_iter().chain(keys));
        let mut edits = vec![Edit::Insert(draft.address(None), Key::Orders, None, orders)];
        let old = draft.turn().and_then(|turn| {
            orders_of(turn)
                .iter()
                .position(|orders| orders.player == player)
        });
        edits.extend(old.map(|position| Edit::Delete(draft.address(None), Key::Orders, position)));
        self.enter(edits)
    }

    pub fn orders(&mut self, player: PlayerId) -> Asked {
        self.turn_to_paper(Part::Orders, player, "orders");
        let draft = self.draft();
        let state = draft.state();
        let Some(conquest) = state.conquest() else {
            return Ok(());
        };
        let opponents = choices::players(&state, state.opponents(player));
        let query = Query::one_of("Whom I attack", opponents)
            .or_skip("nobody: I pass")
            .map(Some);
        let Some(attack) =
            self.ask(query.or_else(choices::named([("this player was absent", None)])))?
        else {
            return self.hand_in(player, [(Key::Absent, true.into())]);
        };
        let mut keys = vec![match attack {
            Some(opponent) => (Key::Attack, draft.campaign.player(opponent).into()),
            None => (Key::Pass, true.into()),
        }];
        if let Some(leader) = state.war_master(player) {
            let mut duties = choices::named([
                ("leads my attack", "attack"),
                ("leads my defence", "defend"),
            ]);
            duties.rotate_left(usize::from(attack.is_none()));
            let duty = self.ask(Query::one_of("My War Master", duties).help(leader.name()))?;
            keys.push((Key::WarMaster, duty.into()));
        }
        if attack.is_some() {
            let tactic = self.ask(Query::word(
                "My attacking tactic",
                &conquest.settings.attacking,
            ))?;
            keys.push((Key::Attacking, tactic.into()));
        }
        let tactic = self.ask(Query::word(
            "My defending tactic",
            &conquest.settings.defending,
        ))?;
        keys.push((Key::Defending, tactic.into()));
        self.hand_in(player, keys)
    }

    fn lacks(&self, is_it: impl Fn(&Missing) -> bool) -> bool {
        self.at.draft.is_correction() || self.at.draft.outcome().missing.iter().any(is_it)
    }

    pub fn turn_order(&mut self) -> Asked {
        if !self.lacks(|missing| matches!(missing.special(), Some(ConquestMissing::Order))) {
            return Ok(());
        }
        self.turn_to(Part::Storm, "Turn order and storm");
        let draft = self.draft();
        let state = draft.state();
        let name = |player: PlayerId| draft.campaign.player(player).to_owned();
        let query = Query::order_of("Turn order", choices::players(&state, state.playing()));
        let order = self.ask(query.rolled_by(|dice| {
            Some(Answer::Several(
                draft.rolled_order(dice)?.into_iter().map(name).collect(),
            ))
        }))?;
        self.set_die(
            draft.address(None),
            Key::Order,
            edit::list(order.into_iter().map(name)),
        )
    }

    pub fn storm(&mut self) -> Asked {
        if !self.lacks(|missing| matches!(missing.special(), Some(ConquestMissing::Storm))) {
            return Ok(());
        }
        self.turn_to(Part::Storm, "Turn order and storm");
        let draft = self.draft();
        let state = draft.before(0);
        let map = state.map;
        let pick = |prompt: &str, legal: Vec<SpaceId>| {
            Query::one_of(prompt, choices::spaces(&state, legal.clone()))
                .or_else(choices::other_spaces(&state, &legal))
                .rolled_by(move |dice| Some(Answer::One(map.label_and_hex(*dice.pick(&legal)?))))
        };
        let first = self.ask(pick("Storm: first world", storm::firsts(map).collect()))?;
        // Whoever has the first world rolled for them wants the whole storm.
        self.rolls_on = self.was_rolled();
        let eye = self.ask(pick("Storm: eye", storm::eyes(map, first)))?;
        let third = self.ask(pick("Storm: third world", storm::thirds(map, first, eye)))?;
        self.rolls_on = false;
        let worlds = [first, eye, third].map(|world| map.label(world));
        self.set_die(draft.address(None), Key::Storm, edit::list(worlds))
    }
}
