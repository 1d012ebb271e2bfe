//! Writing new steps into a round, and saying what they changed.

use crate::campaign::Campaign;
use crate::campaign::edit::{self, Table};
use crate::journal::{Change, Journal, Strictness, refuse_after_the_end, would_break};
use crate::play::{Event, EventKind, Fault, FaultLevel, Outcome, State};
use crate::problem::{Place, Problem, Problems};
use crate::rulesets::league::play::LeagueEvent;
use crate::rulesets::league::words::status::spoils_to_spend;
use crate::rulesets::league::{League, Settings};
use crate::words::{Wording, capitalised, consequences};

pub struct Addition {
    pub step: Table,
    /// The spreadsheet's row that it is from.
    pub origin: Option<Place>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    InFull,
    /// A line for each game, and then how things stand.
    Briefly,
}

/// Where the new steps are.
#[derive(Clone, Copy)]
struct NewSteps {
    round: usize,
    first: usize,
}

impl NewSteps {
    /// Which of them, if it is one.
    fn position(self, turn: usize, step: Option<usize>) -> Option<usize> {
        step.filter(|_| turn == self.round)?.checked_sub(self.first)
    }
}

/// The campaign, if it is a league.
pub fn league(journal: &Journal) -> Result<&Campaign, Problem> {
    let campaign = journal.campaign();
    if campaign.rules.settings.find::<Settings>().is_some() {
        return Ok(campaign);
    }
    let problem = Problem::error(format!(
        "under the {} rules, games come from each {}'s orders",
        campaign.rules.name, campaign.rules.turn_name
    ));
    Err(problem.hint("record the night to enter them; only a league takes its games one by one"))
}

pub fn add(
    journal: &Journal,
    additions: Vec<Addition>,
    round: Option<usize>,
    telling: Telling,
    label: &str,
) -> Result<Change, Problems> {
    let campaign = journal.campaign();
    let (before, _) = journal.judged(Strictness::Viewing)?;
    let round = choose_round(&before.state, round)?;
    let is_late = round < before.state.turn;
    if is_late {
        // New results are about to be stored, and must not bury an edit that nobody has accepted.
        journal.judge(&before, Strictness::Checking)?;
    }
    let first = campaign.turn(round).map_or(0, |turn| turn.steps.len());
    let new = NewSteps { round, first };
    let (steps, origins): (Vec<Table>, Vec<Option<Place>>) = additions
        .into_iter()
        .map(|added| (added.step, added.origin))
        .unzip();
    let tidied = journal.without_examples(round)?;
    let text = edit::append_steps(tidied.campaign(), round, steps, !is_late)?;
    journal.check_size(&text)?;
    let broken = |problems| would_break("this entry", problems);
    let added = journal.reread(text).map_err(broken)?;
    let mut after = added.replay();
    refuse_faults(&after, new, &origins)?;
    let label = format!("{label} in {}", campaign.rules.turn_label(round));
    let mut lines = account(&after, new, telling);
    let change = if is_late {
        let_later_steps_stand(&mut after);
        added.judge(&after, Strictness::Accepting).map_err(broken)?;
        lines.extend(spoils_lost(&before, &after, round));
        lines.extend(consequences::of(&before, &after));
        let text = edit::apply(added.campaign(), &after.edits())?;
        journal
            .change(text, Strictness::Checking, label)
            .map_err(broken)?
    } else {
        let warnings = added.judge(&after, Strictness::Viewing).map_err(broken)?;
        lines.extend(effects(&before.state, &after.state));
        Change::unchecked(added.clone(), label).warned(warnings)
    };
    let heading = capitalised(&campaign.rules.turn_label(round));
    Ok(change.summarised(format!("{heading}: {}", lines.join("\n"))))
}

fn choose_round(state: &State<'_>, wanted: Option<usize>) -> Result<usize, Problem> {
    let round = wanted.unwrap_or(state.turn);
    let latest = state.turn - usize::from(state.ending.is_some());
    if round == state.turn {
        refuse_after_the_end(state)?;
    }
    if (1..=latest).contains(&round) {
        return Ok(round);
    }
    let problem = Problem::error(format!(
        "there is no {} to add to",
        state.rules.turn_label(round)
    ));
    Err(problem.hint(format!("choose one from 1 to {latest}")))
}

/// The new steps are not in the file, so their faults point at their rows, or nowhere.
fn refuse_faults(
    after: &Outcome<'_>,
    new: NewSteps,
    origins: &[Option<Place>],
) -> Result<(), Problems> {
    let wording = Wording::new(after.state.campaign, new.round);
    let problem = |fault: &Fault| {
        let origin = origins.get(new.position(fault.turn, fault.step)?)?;
        Some(Problem {
            place: origin.clone(),
            ..wording.plain_fault(fault)
        })
    };
    let faults = after
        .faults
        .iter()
        .filter(|fault| fault.level != FaultLevel::Warning);
    let problems: Vec<Problem> = faults.filter_map(problem).collect();
    if problems.is_empty() {
        Ok(())
    } else {
        Err(Problems(problems))
    }
}

/// What was played since stands, in the open round as in those that are settled.
fn let_later_steps_stand(after: &mut Outcome<'_>) {
    for fault in &mut after.faults {
        if fault.level == FaultLevel::Error && fault.refusal.can_be_allowed() {
            fault.level = FaultLevel::Drift;
        }
    }
}

fn account(after: &Outcome<'_>, new: NewSteps, telling: Telling) -> Vec<String> {
    let wording = Wording::new(after.state.campaign, new.round);
    let is_told = |event: &&Event| {
        new.position(event.turn, event.step).is_some()
            && (telling == Telling::InFull || matches!(event.what, EventKind::Fought(_)))
    };
    let events = after.events_of(new.round).iter().filter(is_told);
    events.map(|event| wording.event(event)).collect()
}

/// The spoils of a late game, unless a claim came with it.
fn spoils_lost(before: &Outcome<'_>, after: &Outcome<'_>, round: usize) -> Vec<String> {
    let losses = |outcome: &Outcome<'_>| -> Vec<String> {
        let wording = Wording::new(outcome.state.campaign, round);
        let is_loss =
            |event: &&Event| matches!(event.what.special(), Some(LeagueEvent::SpoilsLost(_)));
        let events = outcome.events_of(round).iter().filter(is_loss);
        events.map(|event| wording.event(event)).collect()
    };
    let known = losses(before);
    let new = losses(after)
        .into_iter()
        .filter(|loss| !known.contains(loss));
    new.map(|loss| format!("{loss} A correction can still add a claim."))
        .collect()
}

/// The scores that moved by more than a player's points, and the spoils that wait to be spent.
fn effects(before: &State<'_>, after: &State<'_>) -> Vec<String> {
    let league = League::of(after);
    let mut lines = Vec::new();
    for contender in after.standings() {
        let [old, new] = [before, after].map(|state| state.score(contender));
        let is_told_already = !after.campaign.is_side(contender) && new == league.points(contender);
        if !is_told_already {
            let who = after.campaign.player(contender);
            lines.extend(consequences::of_score(who, old, new));
        }
    }
    let has_changed =
        |&contender: &_| league.unspent(contender) != League::of(before).unspent(contender);
    let spenders = league.spenders().into_iter().filter(has_changed);
    lines.extend(spenders.map(|contender| spoils_to_spend(league, contender)));
    lines
}
