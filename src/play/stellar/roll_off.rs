//! The roll-off, which a turn may record.

use crate::campaign::{Action, PlayerId, Turn};
use crate::play::bookkeeping::Replay;
use crate::play::event::EventKind;
use crate::play::refusal::{FaultLevel, StellarRefusal};

impl Replay<'_, '_> {
    pub(in crate::play) fn note_roll_off(&mut self, turn: &Turn) {
        let Some(order) = &turn.order else { return };
        self.check_order(order);
        self.tell(None, EventKind::Order(order.value.clone()));
        self.out.state.order = Some(order.value.clone());
        if !self.is_settled() {
            self.warn_of_steps_out_of_order(turn);
        }
    }

    /// An attack may be written late, since the battles follow the actions.
    fn warn_of_steps_out_of_order(&mut self, turn: &Turn) {
        let mut latest: Option<PlayerId> = None;
        for step in &turn.steps {
            let may_be_late = match &step.action {
                Action::Move { .. } | Action::ClaimWith { .. } | Action::Jump { .. } => false,
                Action::Assault(assault) if !assault.resumed => true,
                _ => continue,
            };
            let place = |player| self.out.state.place_in_order(player);
            match latest.filter(|&latest| place(latest) > place(step.player)) {
                None => latest = Some(step.player),
                Some(_) if may_be_late => {}
                Some(after) => {
                    let refusal = StellarRefusal::AgainstRollOff {
                        player: step.player,
                        after,
                    };
                    return self.fault(step.span, refusal.into(), FaultLevel::Warning);
                }
            }
        }
    }
}
