//! From the file's keys to a checked `Campaign`: every name found, every die possible, every typo reported.

mod battles;
mod binder;

mod emblems;
mod given;
mod levels;
mod map;
mod misplaced;
mod setup;
mod sides;

mod steps;
mod tidying;
mod turns;
mod units;

use std::sync::Arc;

use super::file::File;
use super::{Campaign, FORMAT};
use crate::input::field::Field;
use crate::input::folder::{self, Folder};
use crate::input::tree::Node;
use crate::input::{encoding, names, numbers, reader};
use crate::problem::{Problem, Problems, Remedy, Source};
use crate::rules::{self, Rules};
pub use binder::Binder;
pub use given::Given;
pub use steps::StepForm;
pub use turns::SET_UP_ONLY;

const BIG_FILE: usize = 100_000;

impl Campaign {
    /// Fails if the set-up is unsound. Problems in the turns come with the campaign, so that play can add its own.
    pub fn read(
        source: &Arc<Source>,
        folder: &dyn Folder,
    ) -> Result<(Self, Vec<Problem>), Problems> {
        let tree = Node::parse(source)?;
        check_format(&tree)?;
        let mut problems = Vec::new();
        let file: File = reader::read(&tree, &mut problems).unwrap_or_default();
        misplaced::point_home(&tree, &mut problems);
        let rules = match read_rules(&file, &tree, folder) {
            Ok(rules) => Arc::new(rules),
            Err(Problems(more)) => return Err(Problems([problems, more].concat())),
        };
        let mut binder = Binder::new(
            Self {
                source: Arc::clone(source),
                name: String::new(),
                story: String::new(),
                rules,
                print: Default::default(),
                atlas: Arc::default(),
                first_map: Arc::default(),
                spaces: Vec::new(),
                levels: Vec::new(),
                players: Vec::new(),
                side_count: 0,
                turns: Vec::new(),
                pictures: Default::default(),
            },
            problems,
        );
        binder.setup(&file);
        let set_up_errors = binder.errors;
        binder.turns(&file, &tree);
        binder.errors = set_up_errors;
        binder.check_joiners_places();
        let is_sound = binder.errors == 0;
        if source.text.len() > BIG_FILE {
            // Freeing these takes a tenth of the time, and another core can do it. If none can, they are freed here.
            let _ = std::thread::Builder::new().spawn(move || drop((file, tree)));
        }
        let Binder {
            campaign, problems, ..
        } = binder;
        if is_sound {
            Ok((campaign, problems))
        } else {
            Err(Problems(problems))
        }
    }

    /// As `read`, for a text that differs from this campaign's only in the turns from this number on.
    /// Only those are read, and only their problems are returned, so the work does not grow with the campaign.
    pub fn read_from_turn(
        &self,
        number: usize,
        source: &Arc<Source>,
        folder: &dyn Folder,
    ) -> Result<(Self, Vec<Problem>), Problems> {
        let header = self
            .turn(number)
            .map(|turn| self.place(turn.span).line().start);
        let start = header.filter(|&start| {
            let (before, after) = self.source.text.split_at(start);
            after.trim_start().starts_with("[[") && source.text.starts_with(before)
        });
        let Some(tree) = start.and_then(|start| Node::parse_from(source, start).ok()) else {
            return Self::read(source, folder);
        };
        let mut problems = Vec::new();
        let file: File = reader::read(&tree, &mut problems).unwrap_or_default();
        let mut campaign = Self {
            source: Arc::clone(source),
            ..self.clone()
        };
        campaign.turns.truncate(number - 1);
        let mut binder = Binder::new(campaign, problems);
        binder.name_later_spaces(&file);
        binder.turns(&file, &tree);
        Ok((binder.campaign, binder.problems))
    }
}

fn check_format(tree: &Node) -> Result<(), Problem> {
    let Some(node) = tree.get("format") else {
        let problem =
            Problem::error("this file does not say its format, so it may not be a campaign");
        return Err(problem
            .hint(format!("a campaign starts with format = {FORMAT}"))
            .remedy(Remedy::Create)
            .at(tree.place.clone()));
    };
    match numbers::parse(&node.text()) {
        Ok(FORMAT) => Ok(()),
        Ok(newer) if newer > FORMAT => Err(Problem::error(format!(
            "this campaign has format {newer}, and this program reads format {FORMAT}"
        ))
        .hint("update warledger to open it")),
        _ => Err(
            Problem::error(format!("there is no format {}", node.text()))
                .hint(format!("write format = {FORMAT}")),
        ),
    }
    .map_err(|problem| problem.at(node.place.clone()))
}

fn read_rules(file: &File, tree: &Node, folder: &dyn Folder) -> Result<Rules, Problems> {
    let name = match &file.rules {
        Field::Given(name) => name,
        Field::Bad => return Err(Problems::default()),
        Field::Absent => {
            let problem = Problem::error("this campaign names no rules").at(tree.place.clone());
            let lines = rules::built_in_packs().map(|pack| format!("rules = \"{}\"", pack.name));
            let lines = names::list(&lines.collect::<Vec<_>>(), "or");
            return Err(problem.hint(format!("add {lines} at the top")).into());
        }
    };
    let source = Rules::built_in(&name.value).map_or_else(|| pack_file(&name.value, folder), Ok);
    Rules::read(
        &source.map_err(|problem| problem.at(tree.place.source.place(name.span)))?,
        tree.get("house"),
    )
}

fn pack_file(name: &str, folder: &dyn Folder) -> Result<Arc<Source>, Problem> {
    let is_path = name.trim_end_matches('.').contains(['.', '/', '\\']);
    if !is_path && !matches!(folder.read(name), Ok(Some(_))) {
        return Err(names::unknown(
            "rule set",
            name,
            rules::built_in_packs().map(|pack| pack.name),
        ));
    }
    let bytes = folder::require(folder, name)?;
    Ok(Source::new(
        folder.shown(name),
        encoding::decode(&bytes, name)?.0,
    ))
}
