//! The roll-off, which a turn may record.

use super::refusal::StellarRefusal;
use crate::campaign::{PlayerId, Turn};
use crate::play::{EventKind, FaultLevel, Replay};
use crate::rulesets::stellar::StellarStep;

pub fn note_roll_off(replay: &mut Replay<'_, '_>, turn: &Turn) {
    let Some(order) = &turn.order else { return };
    replay.check_order(order);
    replay.tell(None, EventKind::Order(order.value.clone()));
    replay.out.state.order = Some(order.value.clone());
    if !replay.is_settled() {
        warn_of_steps_out_of_order(replay, turn);
    }
}

/// An attack may be written late, since the battles follow the actions.
fn warn_of_steps_out_of_order(replay: &mut Replay<'_, '_>, turn: &Turn) {
    let mut latest: Option<PlayerId> = None;
    for step in &turn.steps {
        let may_be_late = match step.action.special() {
            Some(
                StellarStep::Move { .. } | StellarStep::Claim { .. } | StellarStep::Jump { .. },
            ) => false,
            Some(StellarStep::Assault(assault)) if !assault.resumed => true,
            _ => continue,
        };
        let place = |player| replay.out.state.place_in_order(player);
        match latest.filter(|&latest| place(latest) > place(step.player)) {
            None => latest = Some(step.player),
            Some(_) if may_be_late => {}
            Some(after) => {
                let refusal = StellarRefusal::AgainstRollOff {
                    player: step.player,
                    after,
                };
                return replay.fault(step.span, refusal.into(), FaultLevel::Warning);
            }
        }
    }
}
