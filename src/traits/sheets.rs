//! What a rule set puts on paper: a night's forms, and its part in the sheets that all share.

use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, Force};
use crate::rules::{KindId, Rules};
use crate::sheets::art::Point;
use crate::sheets::map::{self, Overlay, Plate};
use crate::sheets::rules::{KindText, RuleTable};
use crate::sheets::standings::Column;
use crate::sheets::{Sheet, SheetName, View, missions, tokens};
use crate::words::story::Snapshot;

pub trait Sheets {
    /// The pages of one of `SheetName::FORMS`. There may be none, unless it is asked for.
    fn forms(&self, view: &View<'_>, name: SheetName) -> Vec<Sheet>;

    /// The games still to be played that are no longer secret.
    fn declared_games(&self, view: &View<'_>) -> Vec<Battle> {
        let mut games = view.state.games();
        games.retain(|_| view.is_dated());
        games
    }

    /// The first page of one game's pack. `battle` is `None` if the game is not declared yet.
    fn game_slip(&self, view: &View<'_>, battle: Option<&Battle>, forces: &[Force]) -> Sheet;

    fn map_sheets(&self, view: &View<'_>) -> Vec<Sheet> {
        map::sheets(view)
    }

    /// What the map shows beyond its worlds and their owners.
    fn map_overlay(&self, _: &View<'_>) -> Overlay {
        Overlay::default()
    }

    /// A map to look at, for the news, the chronicle and the book.
    fn map_figure(
        &self,
        view: &View<'_>,
        snapshot: &Snapshot,
        ringed: &[SpaceId],
        named: &[SpaceId],
        room: Point,
    ) -> Plate {
        map::figure(view, snapshot, ringed, named, room)
    }

    /// What heads a column of scores.
    fn score_heading(&self) -> &'static str {
        "Score"
    }

    /// The figure that follows each score in the standings.
    fn rate_column<'a>(&self, view: &'a View<'_>) -> Column<'a>;

    /// The remark that follows it in the ledger.
    fn remark_column<'a>(&self, view: &'a View<'_>) -> Column<'a>;

    /// Whether armies stand on the map, and so go by numerals.
    fn numbers_armies(&self) -> bool {
        false
    }

    /// The key of `units` with the charts of a player's leader, if players have one.
    fn leader_role(&self) -> Option<&'static str> {
        None
    }

    fn leader_cards(&self, _: &View<'_>) -> Option<Sheet> {
        None
    }

    fn tokens(&self, view: &View<'_>) -> Sheet {
        tokens::sheet(view, |_| (), |_: PlayerId| ())
    }

    /// What a kind of space does, for the rules.
    fn describe_kind(&self, rules: &Rules, kind: KindId) -> KindText;

    /// The data of the diagram in `diagrams.typ` for the rule that is hardest to picture.
    fn diagram(&self, _: &Rules) -> Option<serde_json::Value> {
        None
    }

    /// A house rule whose meaning its name does not give away. `value` is folded.
    fn explain_house_rule(&self, _setting: &str, _value: &str) -> Option<&'static str> {
        None
    }

    /// Whether the rules spell out every value of this key of `[house]`, so that a change need not be listed.
    fn rules_tell_of(&self, _key: &str) -> bool {
        false
    }

    /// Settings that are lists, for the rules.
    fn rule_tables(&self, _: &Rules) -> Vec<RuleTable> {
        Vec::new()
    }

    /// The pages of `tables` that come before the charts.
    fn tables(&self, view: &View<'_>) -> Vec<Sheet> {
        Vec::from_iter(missions::sheet(view, ()))
    }

    /// Each choice that leads to a mission, for its card.
    fn ways_to_mission(&self, _: &Rules, _name: &str) -> Vec<String> {
        Vec::new()
    }
}
