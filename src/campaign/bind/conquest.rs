//! Conquest's orders and steps.

use super::binder::Binder;
use super::given::Given;
use crate::campaign::file::OrdersKeys;
use crate::campaign::{Action, BattleResult, Orders};
use crate::input::field::{At, Field};
use crate::problem::Problem;
use crate::rules::Shape;

impl Binder {
    pub(super) fn orders(&mut self, table: &At<OrdersKeys>) -> Option<Orders> {
        let keys = &table.value;
        let player = self
            .need(
                &keys.player,
                table.with("order form"),
                "player = \"whose it is\"",
            )
            .and_then(|name| self.player(name));
        let passes = self.flag(&keys.pass);
        let absent = self.flag(&keys.absent);
        let is_unread = matches!(keys.pass, Field::Bad) || matches!(keys.absent, Field::Bad);
        if absent && !keys.attack.is_absent() {
            self.report(
                table.span,
                Problem::error("a player who is absent makes no attack")
                    .hint("remove attack or absent"),
            );
        } else if passes && !keys.attack.is_absent() {
            self.report(
                table.span,
                Problem::error("these orders both attack and pass").hint("remove attack or pass"),
            );
        } else if !(passes || absent || is_unread) {
            self.need(
                &keys.attack,
                table.with("order form"),
                "attack = \"an opponent\", or pass = true",
            );
        }
        Some(Orders {
            span: table.span,
            attack: self
                .get(&keys.attack)
                .and_then(|name| Some(name.with(self.player(name)?))),
            absent,
            duty: self.value(&keys.war_master),
            attacking: self.get(&keys.attacking).cloned(),
            defending: self.get(&keys.defending).cloned(),
            player: player?,
        })
    }

    pub(super) fn claim(&mut self, given: Given<'_>) -> Option<Action> {
        self.only_in(Shape::Stellar, "army", &given.keys.army);
        self.world_of(given).map(Action::Claim)
    }

    pub(super) fn attack(&mut self, given: Given<'_>) -> Action {
        let capture = self
            .get(&given.keys.capture)
            .and_then(|capture| self.space_or_none(capture));
        let fight = self.fight(given);
        if let Some(result) = fight
            .result
            .filter(|result| result.value == BattleResult::Postponed)
        {
            let problem = Problem::error("a conquest battle cannot be postponed");
            self.report(
                result.span,
                problem.hint(
                    "leave result out to keep the phase open, or write result = \"unplayed\"",
                ),
            );
        }
        Action::Attack { fight, capture }
    }
}
