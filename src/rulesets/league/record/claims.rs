//! The worlds that spoils have bought, and those that they still could.

use super::{CLAIMS, TAKE_OUT};
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::input::numbers::counted;
use crate::play::Battle;
use crate::record::{Entry, Need, Night, Slot, choices};
use crate::rulesets::league::League;
use crate::rulesets::league::results::claim_keys;
use crate::rulesets::league::steps::LeagueStep;

/// `asked` are the contenders that have just been asked, after their game.
pub fn form(night: &mut Night<'_>, asked: &[PlayerId]) {
    let draft = night.draft;
    night.form(CLAIMS, CLAIMS);
    for (position, step) in draft.steps().iter().enumerate() {
        let Some(LeagueStep::Claim(world)) = step.action.special() else {
            continue;
        };
        let before = draft.before(position);
        let legal = League::of(&before).claimable(before.contender_of(step.player));
        let prompt = format!("{} claims", night.who(step.player));
        let query = choices::space_among(&prompt, &before, &legal).holding(Some(world.value));
        night.entry(|night| {
            let Some(world) = night.ask(query.or_skip(TAKE_OUT))? else {
                return Some(Entry::removal(draft, position));
            };
            Some(Entry::of_step(position).with(draft, Key::World, before.map.label(world)))
        });
    }
    let league = League::of(night.state);
    for contender in league.spenders() {
        let need = if draft.is_correction() || asked.contains(&contender) {
            Need::OnRequest
        } else {
            Need::Required
        };
        if let Some(player) = spender(league, contender) {
            next(night, player, night.who(contender), need);
        }
    }
}

/// A box for one more claim, if there are spoils for one. `who` is the player, or their side.
pub fn next(night: &mut Night<'_>, player: PlayerId, who: &str, need: Need) {
    let (draft, league) = (night.draft, League::of(night.state));
    let contender = league.contender_of(player);
    if !league.spenders().contains(&contender) {
        return;
    }
    let prompt = format!("{who} claims");
    let unspent = counted(league.unspent(contender), "spoil");
    let query = choices::space_among(&prompt, league.state, &league.claimable(contender))
        .help(format!("{unspent} to spend"));
    night.entry(|night| {
        let world = night.ask(query.or_skip("nothing for now").need(need))??;
        let slot = Slot::New(draft.steps().len());
        let keys = claim_keys(&draft.campaign, world);
        Some(Entry::step(draft, slot, (player, "claim"), keys, &[]))
    });
}

/// A side's claim goes to its latest winner.
fn spender(league: League<'_>, contender: PlayerId) -> Option<PlayerId> {
    let members = league.members(contender);
    let decisions = league.battles.iter().rev().filter_map(Battle::decision);
    let mut winners = decisions.map(|(winner, _)| winner);
    let winner = winners.find(|winner| members.contains(winner));
    winner.or(members.first().copied())
}
