//! A battle's slip, as far as its result.

use super::dice::faces;
use super::interview::{Asked, Interview, read_count};
use crate::campaign::edit::Edit;
use crate::campaign::{Action, AssaultKind, BattleResult, Fight, Mission, Step};
use crate::play::{Battle, Missing};
use crate::words::{band, capitalised};

const NOT_RECORDED: &str = "not recorded";

pub fn fight(step: &Step) -> Option<&Fight> {
    match &step.action {
        Action::Attack { fight, .. } => Some(fight),
        Action::Assault(assault) => Some(&assault.fight),
        _ => None,
    }
}

impl Interview<'_, '_> {
    /// The last battle with a result. The file cannot say whether its list of units was finished.
    pub fn last_played(&self) -> Option<usize> {
        self.draft
            .steps()
            .iter()
            .rposition(|step| fight(step).is_some_and(|fight| fight.result.is_some()))
    }

    /// What the step at this position lacks.
    pub fn gaps(&self, step: usize) -> Vec<Missing> {
        let is_own = |missing: &Missing| match missing {
            Missing::Result(battle) | Missing::Points(battle) => battle.step == Some(step),
            Missing::Capture { step: own, .. } => *own == step,
            Missing::Die(die) => die.step == step,
            _ => false,
        };
        self.draft
            .outcome()
            .missing
            .into_iter()
            .filter(is_own)
            .collect()
    }

    /// Asks for what the battle lacks, and for more units if any may be left to list.
    pub fn slip(&mut self, step: usize, may_be_unfinished: bool) -> Asked {
        self.step = Some(step);
        let battle = self.draft.battle(step);
        let is_fresh = battle.result.is_none();
        if self.gaps(step).is_empty() && (!may_be_unfinished || self.listable(step).is_empty()) {
            return Ok(());
        }
        self.heading(&battle);
        if is_fresh {
            self.terms(step, &battle)?;
            self.result(&battle)?;
        }
        if self
            .gaps(step)
            .iter()
            .any(|missing| matches!(missing, Missing::Points(_)))
        {
            let points = self.typed(
                &self.points_question(step, &battle),
                "the size that was played",
                read_count,
            )?;
            self.set("points", points)?;
        }
        if battle.kind.is_none() {
            self.capture(step, is_fresh)?;
        }
        self.units(step, false)
    }

    /// As `slip`, and offers more even where there is no unit left to list.
    pub fn reopen_slip(&mut self, step: usize) -> Asked {
        self.step = Some(step);
        if self.gaps(step).is_empty() {
            self.units(step, true)
        } else {
            self.slip(step, true)
        }
    }

    fn heading(&self, battle: &Battle) {
        let wording = self.draft.wording();
        let parts: Vec<String> = [wording.battle(battle)]
            .into_iter()
            .chain(wording.particulars(battle))
            .collect();
        self.say(format!("\n{}", capitalised(&parts.join(", "))));
    }

    /// What a stellar battle's players settle before the game.
    fn terms(&mut self, step: usize, battle: &Battle) -> Asked {
        let is_invasion = battle.kind == Some(AssaultKind::Invade);
        let unrecorded = || [(NOT_RECORDED.to_owned(), None)].into_iter();
        if is_invasion && battle.seize.is_none() {
            let choices = unrecorded().chain(
                faces(1)
                    .into_iter()
                    .map(|(label, face)| (label, Some(face))),
            );
            let seize = self.pick("Seize, the defender's d6:", choices.collect(), vec![])?;
            seize.map_or(Ok(()), |seize| self.set("seize", seize))?;
        }
        if is_invasion && battle.mission.is_none() {
            let missions = [Mission::Standard, Mission::Planetstrike]
                .map(|own| (own.key().into(), Some(own.key().into())));
            let mission = self.pick("Mission:", unrecorded().chain(missions).collect(), vec![])?;
            mission.map_or(Ok(()), |mission| self.set("mission", mission))?;
        }
        if battle.kind.is_some() && battle.points.is_none() {
            let points = self.optional(&self.points_question(step, battle), read_count)?;
            points.map_or(Ok(()), |points| self.set("points", points))?;
        }
        Ok(())
    }

    fn points_question(&self, step: usize, battle: &Battle) -> String {
        let limits = battle
            .kind
            .zip(battle.world)
            .and_then(|(kind, world)| self.draft.before(step).band(kind, world));
        format!(
            "Points{}:",
            limits
                .map(|limits| format!(", {}", band(limits)))
                .unwrap_or_default()
        )
    }

    fn result(&mut self, battle: &Battle) -> Asked {
        use BattleResult::{Drawn, Lost, Postponed, Unplayed, Won};
        let results = [Won, Lost, Drawn, Unplayed]
            .into_iter()
            .chain(battle.kind.map(|_| Postponed));
        let choices = (results.map(|result| (result.key().to_owned(), Some((result, false)))))
            .chain(
                [Won, Lost]
                    .map(|result| (format!("{} by forfeit", result.key()), Some((result, true)))),
            )
            .chain([("still to be played".to_owned(), None)]);
        let question = format!(
            "Result for {}:",
            self.draft.campaign.player(battle.attacker)
        );
        let Some((result, forfeit)) = self.pick(&question, choices.collect(), vec![])? else {
            return Ok(());
        };
        let address = self.draft.address(self.step);
        let forfeit = forfeit.then(|| Edit::Set(address.clone(), "forfeit", true.into()));
        self.enter(
            [Edit::Set(address, "result", result.key().into())]
                .into_iter()
                .chain(forfeit)
                .collect(),
        )
    }
}
