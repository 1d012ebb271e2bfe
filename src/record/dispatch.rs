//! Which code does each task.

use super::interview::{Asked, Interview};
use super::task::Task;

impl Interview<'_> {
    pub fn perform(&mut self, task: Task) -> Asked {
        let step = self.step.unwrap_or_default();
        match task {
            Task::Start => self.start(),
            Task::FirstWarMaster(player) => self.first_war_master(player),
            Task::StartingClaim(player) => self.starting_claim(player),
            Task::HasBegun => self.has_begun(),
            Task::Open => self.open(),
            Task::Date => self.date(),
            Task::Note => self.note(),
            Task::Pools => self.tidy_pools(),
            Task::Absent => self.absentees(),
            Task::Orders(player) => self.orders(player),
            Task::TurnOrder => self.turn_order(),
            Task::Storm => self.storm(),
            Task::Games => self.games(),
            Task::Claim(player) => self.claim(player),
            Task::Attack(player) => self.attack(player),
            Task::RollOff => self.roll_off(),
            Task::Actors => self.actors(),
            Task::Actions(player) => self.actions(player),
            Task::Slips => self.slips(),
            Task::Closing => self.closing(),
            Task::Adjust => self.adjust(),
            Task::Corrections => self.corrections(),
            Task::Slip => self.slip(step),
            Task::Terms => self.terms(step),
            Task::Result => self.result(step),
            Task::Capture(insists) => self.capture(step, insists),
            Task::Aftermath => self.aftermath(step),
            Task::WarMaster(player) => self.war_masters_fate(step, player),
            Task::Units => self.units(step),
            Task::Save(entry) => self.save(step, entry),
            Task::Dice(entry) => self.dice_for(step, entry),
            Task::Guests => self.guests(step),
        }
    }
}
