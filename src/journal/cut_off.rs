//! Homes that nothing leads out of.

use super::open::Journal;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::problem::Problem;

impl Journal {
    /// A warning for each home from which no way leads to another, on the map as it is to be.
    pub(crate) fn cut_off_homes(&self) -> Vec<Problem> {
        let state = self.replay().state;
        let campaign = state.campaign;
        let map = campaign.map_in(campaign.turns.len());
        let home_of = |id: PlayerId| {
            let player = &campaign.players[id];
            let home = player.home().filter(|&home| map.has(home))?;
            player.leaves.is_none().then_some((&player.name, home))
        };
        let homes: Vec<_> = campaign.contenders().filter_map(home_of).collect();
        let warning = |&(who, home): &(&String, SpaceId)| {
            let steps = map.distances(home);
            let reach: Vec<SpaceId> = map.ids().filter(|&space| steps[space].is_some()).collect();
            let is_alone = homes
                .iter()
                .filter(|(_, other)| reach.contains(other))
                .count()
                == 1;
            // Where most of the map is open to one home, it is the others that are cut off.
            let is_shut_in = is_alone && 2 * reach.len() <= map.ids().len();
            (is_shut_in && state.rules.rule_set.is_dead_end(&state, &reach)).then(|| {
                let home = map.label_and_hex(home);
                let message = format!("{who}'s home, {home}, is cut off from the rest of the map");
                Problem::warning(message).hint("link it to another space")
            })
        };
        homes.iter().filter_map(warning).collect()
    }
}
