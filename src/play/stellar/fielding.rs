//! Who was on the table in an assault: its target, its guests, and the units that were fielded.

use crate::campaign::{Assault, Guest, PlayerId, Step, UnitName};
use crate::play::battle::Battle;
use crate::play::bookkeeping::Replay;
use crate::play::event::EventKind;
use crate::play::refusal::{StellarRefusal, UnitRefusal, Unready};

impl Replay<'_, '_> {
    pub(super) fn name_target(&mut self, battle: &mut Battle, assault: &Assault) {
        let defence = self.out.state.forces(battle).get(1).copied();
        let Some((typed, defence)) = assault.target.clone().zip(defence) else {
            return;
        };
        let typed = UnitName {
            name: typed,
            player: Some(defence.player),
        };
        if let Some((player, index)) = self.identify_fielded(&typed, &[defence])
            && let Some(detail) = battle.assault_mut()
        {
            detail.target = Some(
                self.out.state.players[player].units[index]
                    .name()
                    .to_owned(),
            );
        }
    }

    /// Checks `guests` and `fielded`, and returns the units that `fielded` names.
    pub(super) fn fielded_units(
        &mut self,
        step: &Step,
        battle: &Battle,
        assault: &Assault,
    ) -> Vec<(PlayerId, usize)> {
        if assault.fight.was_played() || battle.result.is_none() {
            for guest in &assault.guests {
                self.admit_guest(battle, guest);
            }
        }
        let forces = self.out.state.forces(battle);
        let mut fielded: Vec<(PlayerId, usize)> = Vec::new();
        for typed in &assault.fielded {
            match self.identify_fielded(typed, &forces) {
                Some(unit) if fielded.contains(&unit) => {
                    self.refuse_unit(&typed.name, Unready::ListedTwice, Vec::new())
                }
                found => fielded.extend(found),
            }
        }
        for player in forces.iter().map(|force| force.player) {
            let own = fielded.iter().filter(|unit| unit.0 == player);
            let own: Vec<usize> = own.map(|unit| unit.1).collect();
            if !own.is_empty() {
                self.check_side(step, battle, assault, player, &own);
            }
        }
        fielded
    }

    fn admit_guest(&mut self, battle: &Battle, guest: &Guest) {
        let Guest { player, points, .. } = *guest;
        let name = guest.name.clone();
        let left = &mut self.sector().budgets[player].guests;
        if std::mem::replace(left, left.saturating_sub(1)) == 0 || !battle.involves(player) {
            self.refuse(
                guest.span,
                StellarRefusal::NoGuest {
                    player,
                    name: name.clone(),
                },
            );
        }
        self.tell(player, EventKind::Guest { name, points });
    }

    /// `fielded` is positions among the player's units.
    fn check_side(
        &mut self,
        step: &Step,
        battle: &Battle,
        assault: &Assault,
        player: PlayerId,
        fielded: &[usize],
    ) {
        let units = &self.out.state.players[player].units;
        let own = || fielded.iter().map(|&index| &units[index]);
        let guests = assault.guests.iter().filter(|guest| guest.player == player);
        let costs = own()
            .map(|unit| unit.profile.points)
            .chain(guests.map(|guest| guest.points));
        let total: i64 = costs.map(i64::from).sum();
        let target = battle.assault().and_then(|assault| assault.target.clone());
        let is_left_out = |target: &String| {
            battle.defender == Some(player) && own().all(|unit| unit.name() != target)
        };
        if let Some(name) = target.filter(is_left_out) {
            let refusal = UnitRefusal::Unready {
                name,
                why: Unready::TargetNotFielded,
                legal: Vec::new(),
            };
            self.refuse(step.span, refusal);
        }
        if let Some(points) = battle.points.filter(|&points| total > points.into()) {
            self.refuse(
                step.span,
                StellarRefusal::OverFielded {
                    player,
                    total,
                    points,
                },
            );
        }
    }
}
