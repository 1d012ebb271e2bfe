//! The roll-off, and the lines of each order form.

use crate::army::ArmyId;
use crate::campaign::edit::{self, Key};
use crate::campaign::{AssaultKind, PlayerId};
use crate::limits;
use crate::play::stellar::{self, Act};
use crate::play::{Battle, Stellar};
use crate::record::choices;
use crate::record::interview::{Asked, Interview};
use crate::record::query::{Choices, Query};
use crate::record::question::{Choice, Part};
use crate::record::task::{Job, Task};
use crate::rules::StartId;
use crate::words::Wording;
use crate::words::stellar::blank_turn::phrase;

/// One line of an order form.
#[derive(Clone)]
enum Line {
    Legal(ArmyId, stellar::Choice),
    /// The army and the space are still to be asked for.
    Irregular(Act),
    Resume(Box<Battle>),
    Explore,
    Use(StartId),
}

fn paid_lines(stellar: Stellar<'_>, player: PlayerId) -> Choices<Line> {
    let mut lines = Vec::new();
    for army in stellar.campaign.army_ids(player) {
        for choice in stellar.choices(player, army) {
            let space = choices::space(&stellar, choice.space);
            let name = format!(
                "{} {} with {}",
                phrase(choice.act),
                space.name,
                stellar.campaign.army(player, army)
            );
            let detail = format!("{}, {} AP", space.detail, choice.cost);
            lines.push((
                Choice {
                    name,
                    detail,
                    ..space
                },
                Line::Legal(army, choice),
            ));
        }
    }
    lines
}

/// Each with whether it is legal. `free` is how things stand where a free step would go.
fn free_lines(now: Stellar<'_>, free: Stellar<'_>, player: PlayerId) -> Vec<(String, Line, bool)> {
    let wording = Wording::of(now.state);
    let mut lines = Vec::new();
    for battle in now
        .sector
        .postponed
        .iter()
        .filter(|battle| battle.attacker == player)
    {
        let name = format!("resume {}", wording.battle(battle));
        lines.push((
            name,
            Line::Resume(Box::new(battle.clone())),
            battle.declared < now.turn,
        ));
    }
    let has_explorer = !free
        .units_that(player, |unit| free.can_explore(unit))
        .is_empty();
    lines.push((
        "explore a hulk".to_owned(),
        Line::Explore,
        has_explorer && now.budget(player).explorations > 0,
    ));
    for (rule, start) in StartId::each(now.settings.starts.values()).filter(|(_, start)| start.once)
    {
        let has_unit = !start.takes_unit()
            || !free
                .units_that(player, |unit| free.can_use_on(player, start, unit))
                .is_empty();
        lines.push((
            format!("use {}", wording.start(rule)),
            Line::Use(rule),
            has_unit && now.usable(player).contains(&rule),
        ));
    }
    lines
}

impl Interview<'_> {
    pub fn roll_off(&mut self) -> Asked {
        let draft = self.draft();
        let state = draft.state();
        if (draft.has_play() || state.order.is_some()) && !draft.is_correction() {
            return Ok(());
        }
        self.turn_to(Part::Actions, "Roll-off");
        let query = Query::order_of("Roll-off", choices::players(&state, state.playing()));
        let order = self.ask(query.or_skip("not recorded"))?;
        let names = |order: Vec<PlayerId>| {
            edit::list(
                order
                    .into_iter()
                    .map(|player| draft.campaign.player(player)),
            )
        };
        self.set_any(Key::Order, order.map(names))
    }

    /// From the last player who has an action, unless the battles have begun.
    pub fn actors(&mut self) -> Asked {
        let draft = self.draft();
        let mut jobs: Vec<Job> = Vec::new();
        for (step, _) in draft
            .steps()
            .iter()
            .enumerate()
            .filter(|(_, step)| step.action.fight().is_none())
        {
            jobs.push(Job {
                step: Some(step),
                ..self.job(Task::Dice(None))
            });
        }
        if draft.last_played().is_none() && !draft.is_correction() {
            let order = draft.state().acting_order();
            let has_acted = |&player: &PlayerId| {
                draft
                    .steps()
                    .iter()
                    .any(|step| step.player == player && !step.action.is_tidying())
            };
            let first = order.iter().rposition(has_acted).unwrap_or(0);
            jobs.extend(
                order[first..]
                    .iter()
                    .map(|&player| self.job(Task::Actions(player))),
            );
        }
        self.schedule(jobs);
        Ok(())
    }

    pub fn actions(&mut self, player: PlayerId) -> Asked {
        self.turn_to_paper(Part::Actions, player, "orders");
        self.step = None;
        let again = self.job(Task::Actions(player));
        if self.action(player, None)? {
            self.schedule(vec![again]);
            self.then([Task::Dice(None)]);
        }
        Ok(())
    }

    /// Enters one line, at `position` or else where it belongs. False if there is no more.
    pub fn action(&mut self, player: PlayerId, position: Option<usize>) -> Asked<bool> {
        let draft = self.draft();
        let free_at = position.unwrap_or_else(|| draft.free_position());
        let paid_at = position.unwrap_or(draft.steps().len());
        let now = draft.before(paid_at);
        let free = draft.before(free_at);
        let Some((now, free)) = now.stellar().zip(free.stellar()) else {
            return Ok(false);
        };
        let mut legal = paid_lines(now, player);
        let irregular = |act: Act| {
            (
                format!("{}, against the rules", act.verb()),
                Line::Irregular(act),
            )
        };
        let mut others = choices::named(Act::ALL.map(irregular));
        for (name, line, is_legal) in free_lines(now, free, player) {
            let list = if is_legal { &mut legal } else { &mut others };
            list.push((Choice::named(name), line));
        }
        let query = Query::one_of("Action", legal)
            .or_else(others)
            .help(format!("{} AP left", now.ap_left(player)));
        let Some(line) = self.ask(query.or_skip("no more"))? else {
            return Ok(false);
        };
        match line {
            Line::Legal(army, choice) => self.paid_step(now, (player, army), &choice, paid_at),
            Line::Irregular(act) => self.irregular_step(now, player, act, paid_at),
            Line::Resume(battle) => self.resume(&battle, paid_at),
            Line::Explore => self.explore(free, player, free_at),
            Line::Use(rule) => self.use_rule(free, player, rule, free_at),
        }?;
        Ok(true)
    }

    fn paid_step(
        &mut self,
        stellar: Stellar<'_>,
        (player, army): (PlayerId, ArmyId),
        choice: &stellar::Choice,
        position: usize,
    ) -> Asked {
        let label = |&space| stellar.map.label(space);
        let mut keys = vec![(Key::Army, stellar.campaign.army(player, army).into())];
        keys.push(match choice.act {
            Act::Move => (Key::Path, edit::list(choice.path.iter().map(label))),
            Act::Jump => (Key::To, label(&choice.space).into()),
            Act::Claim | Act::Assault(_) => (Key::World, label(&choice.space).into()),
        });
        if let Act::Assault(kind @ AssaultKind::Assassinate) = choice.act {
            let battle = stellar.declare(player, army, kind, choice.space);
            keys.push((Key::Target, self.target(stellar, &battle)?.into()));
        }
        self.add_step(position, player, choice.act.verb(), keys)
    }

    fn irregular_step(
        &mut self,
        stellar: Stellar<'_>,
        player: PlayerId,
        act: Act,
        position: usize,
    ) -> Asked {
        let armies = stellar
            .campaign
            .army_ids(player)
            .map(|army| (stellar.campaign.army(player, army), army));
        let army = self.ask(Query::one_of("Army", choices::named(armies)))?;
        let space = self.ask(Query::one_of("Space", choices::other_spaces(&stellar, &[])))?;
        let mut moves = stellar
            .choices_within(player, army, limits::NUMBER as u32)
            .into_iter();
        let way = moves.find(|way| way.act == Act::Move && way.space == space);
        let path = way.map_or(vec![space], |way| way.path);
        self.paid_step(
            stellar,
            (player, army),
            &stellar::Choice {
                act,
                space,
                path,
                cost: 0,
            },
            position,
        )
    }

    fn resume(&mut self, battle: &Battle, position: usize) -> Asked {
        let draft = self.draft();
        let Some(assault) = battle.assault() else {
            return Ok(());
        };
        let keys = vec![
            (
                Key::Army,
                draft
                    .campaign
                    .army(battle.attacker, assault.armies[0])
                    .into(),
            ),
            (Key::World, draft.wording().world(assault.world).into()),
            (Key::Resumed, true.into()),
        ];
        self.add_step(position, battle.attacker, battle.verb, keys)
    }
}
