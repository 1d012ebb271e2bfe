//! A campaign's kit.

use std::sync::Arc;

use super::document::{self, Document};
use super::open::Journal;
use super::position::Position;
use super::print_options::PrintOptions;
use crate::campaign::print::{Ink, check_spare};
use crate::dice::Dice;
use crate::input::field::At;
use crate::input::{folder, names};
use crate::press::{Format, OwnTemplates};
use crate::problem::{Problem, Problems, Remedy};
use crate::sheets::{self, KitOptions, MapPicture, SheetName};

impl Journal {
    /// The kit for the coming or open turn. See [`Position::print`].
    pub fn print(
        &self,
        options: &PrintOptions,
        dice: &mut Dice,
    ) -> Result<Vec<Document>, Problems> {
        self.position(None)?.print(options, dice)
    }

    /// Whether printing runs templates that are not built in, and so may never end.
    pub fn has_own_templates(&self) -> bool {
        self.campaign().print.templates.is_some()
    }

    /// The sheets that `[print] only` names.
    pub(super) fn usual_sheets(&self) -> Result<Vec<SheetName>, Problem> {
        let find = |typed: &At<String>| {
            SheetName::find(&typed.value).ok_or_else(|| {
                names::unknown("sheet", &typed.value, SheetName::ALL.map(SheetName::key))
                    .at(self.campaign().place(typed.span))
            })
        };
        self.campaign().print.only.iter().map(find).collect()
    }

    pub(super) fn own_templates(&self) -> Result<Option<OwnTemplates>, Problem> {
        let Some(typed) = &self.campaign().print.templates else {
            return Ok(None);
        };
        let placed = |problem: Problem| problem.at(self.campaign().place(typed.span));
        if !self.folder().has_folder(&typed.value).map_err(placed)? {
            return Err(placed(folder::absent(&typed.value)));
        }
        Ok(Some(OwnTemplates {
            folder: Arc::clone(self.folder()),
            path: typed.value.clone(),
        }))
    }
}

impl Position<'_> {
    /// The shared kit, and after it any private ones. `dice` is used only to shuffle blips.
    pub fn print(
        &self,
        options: &PrintOptions,
        dice: &mut Dice,
    ) -> Result<Vec<Document>, Problems> {
        let wanted = self.kit_options(options)?;
        let kits = sheets::kits(&self.outcome, &wanted, dice)?;
        sheets::check_kits(&kits)?;
        if wanted.blips.shuffle && kits.iter().all(|kit| kit.private_to.is_none()) {
            let problem = Problem::error("this kit has no blip lists to shuffle");
            return Err(problem.remedy(Remedy::AddBlips).into());
        }
        document::press(&kits, self.journal.own_templates()?, options)
    }

    /// The map alone, for a screen, with the place of each space in it. It does not use the press.
    pub fn map_picture(&self, is_dark: bool) -> MapPicture {
        sheets::map_picture(&self.outcome, is_dark)
    }

    fn kit_options(&self, options: &PrintOptions) -> Result<KitOptions, Problem> {
        let campaign = self.journal.campaign();
        let spare = check_spare(options.spare.or(campaign.print.spare).unwrap_or(0))?;
        let (paper, ink) = options.page(&campaign.print);
        let player = options.player.as_deref();
        let mut usual = self.journal.usual_sheets()?;
        if !options.only.is_empty() || options.blank || player.is_some() {
            usual.clear();
        }
        Ok(KitOptions {
            usual,
            paper,
            ink,
            only: options.only.clone(),
            player: player.map(|name| campaign.find_player(name)).transpose()?,
            game: options.game(campaign)?,
            all: options.all,
            spare: spare as usize,
            blank: options.blank,
            as_picture: options.format != Format::Pdf,
            news_on_paper: ink != Ink::default()
                || (options.paper.is_some() && options.format == Format::Pdf),
            poster: options.tiles()?,
            blips: options.blips(&campaign.print)?,
        })
    }
}
