//! A league on paper.

use super::{League, Rulebook, Settings};
use crate::play::{Battle, Force};
use crate::rules::{KindId, Rules};
use crate::sheets::rules::KindText;
use crate::sheets::slip::{self, Slips};
use crate::sheets::standings::Column;
use crate::sheets::{Sheet, SheetName, View};
use crate::traits::Sheets;

impl Sheets for Rulebook {
    fn forms(&self, _: &View<'_>, _: SheetName) -> Vec<Sheet> {
        Vec::new()
    }

    fn game_slip(&self, view: &View<'_>, battle: Option<&Battle>, forces: &[Force]) -> Sheet {
        let slips = Slips {
            template: "battle-league",
            shared: (),
        };
        let sides = slip::sides(forces, |force| slip::side(view, force));
        slips.alone(view, battle, sides)
    }

    fn rate_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        Column::new("Points", |contender| {
            League::of(view.state).points(contender).to_string()
        })
    }

    fn remark_column<'a>(&self, _: &'a View<'_>) -> Column<'a> {
        Column::new("", |_| String::new())
    }

    fn describe_kind(&self, rules: &Rules, kind: KindId) -> KindText {
        let bonus = Settings::of(rules).kinds[kind].bonus.iter();
        let sentences = bonus.map(|bonus| format!("{}: {}", bonus.name, bonus.effect));
        KindText {
            game_size: None,
            sentences: sentences.collect(),
        }
    }
}
