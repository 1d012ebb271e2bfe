//! What a turn does to the map before anything else happens in it.

use super::bookkeeping::Replay;
use super::event::EventKind;
use super::refusal::Refusal;
use super::state::Holding;
use crate::army::ArmyId;
use crate::campaign::{MapChange, Turn};
use crate::map::SpaceId;
use crate::problem::Span;
use crate::rules::KindId;

impl<'c> Replay<'c, '_> {
    pub fn change_map(&mut self, turn: &'c Turn) {
        self.out.state.map = &turn.map;
        // The new spaces come first, so that every space on the map has a holding from here on.
        for change in &turn.map_changes {
            if let MapChange::Add { kind, rule, .. } = change.value {
                self.out.state.spaces.push(Holding {
                    kind,
                    owner: None,
                    garrison: ArmyId::FIRST,
                    rule,
                });
            }
        }
        for change in &turn.map_changes {
            match change.value {
                MapChange::Add {
                    space,
                    rule: Some(_),
                    ..
                } => self.check_is_home(change.span, space),
                MapChange::Kind(space, kind) => self.change_kind(change.span, space, kind),
                MapChange::Rule(space, rule) => {
                    self.check_is_home(change.span, space);
                    self.out.state.spaces[space].rule = Some(rule);
                }
                MapChange::Add { .. } | MapChange::Link(..) | MapChange::Unlink(..) => {}
            }
            self.tell(None, EventKind::MapChanged(change.value));
        }
    }

    fn change_kind(&mut self, span: Span, space: SpaceId, kind: KindId) {
        let state = &self.out.state;
        if let Some(owner) = state
            .owner(space)
            .filter(|_| state.rules.kind(kind).unownable)
        {
            return self.refuse(
                span,
                Refusal::OwnedMadeUnownable {
                    world: space,
                    owner,
                },
            );
        }
        if let Some(native) = state
            .native(space)
            .filter(|_| kind != state.spaces[space].kind)
        {
            self.refuse(
                span,
                Refusal::HomeKindFixed {
                    home: space,
                    player: native,
                },
            );
        }
        self.out.state.spaces[space].kind = kind;
    }

    fn check_is_home(&mut self, span: Span, space: SpaceId) {
        let state = &self.out.state;
        let is_someones = state
            .campaign
            .players
            .iter()
            .any(|player| player.lives_at(space));
        if !is_someones && state.spaces[space].kind != state.rules.kind_of_home() {
            self.refuse(span, Refusal::RuleOffHome(space));
        }
    }
}
