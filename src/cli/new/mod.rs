//! `warledger new`

mod interview;

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;

use super::loaded::{self, Strictness};
use super::{Done, output, prompt};
use crate::campaign::safe_write::{self, Staged};
use crate::campaign::{Campaign, SchemaFile};
use crate::dice::Dice;
use crate::generate::Size;
use crate::generate::opening::{self, Opening, Players};
use crate::input::numbers::counted;
use crate::input::{files, names};
use crate::play::{self, Until};
use crate::problem::{Problem, Problems, Source};
use crate::rules::{BUILT_IN, Rules};
use crate::words::new_campaign::NewCampaign;

/// Start a campaign with a fair map, ready to print
///
/// In a terminal it asks for a file, rules or players that you leave out. It never overwrites a file. Beside the
/// campaign it writes a schema, with which a TOML editor completes keys.
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger new war.toml --rules conquest --players Ann,Bo,Cy\n  \
    warledger new deeps.toml --rules stellar --players \"Ann K, Bo\" --name \"The Lantern Deeps\" --size small --fog"
)]
pub struct Args {
    /// The campaign file to write
    pub file: Option<PathBuf>,
    /// The rule set
    #[arg(long, value_parser = BUILT_IN.map(|(name, _)| name), ignore_case = true)]
    pub rules: Option<String>,
    /// From two to ten names, with commas between them
    #[arg(long, value_name = "A,B,C")]
    pub players: Option<Players>,
    /// The campaign's name [default: from the file's name]
    #[arg(long, value_parser = campaign_name)]
    pub name: Option<String>,
    /// How many worlds each player has room for [default: medium]
    #[arg(long, ignore_case = true)]
    pub size: Option<Size>,
    /// Play with fog of war, which adds blips to the kit
    #[arg(long)]
    pub fog: bool,
    /// Make the map repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// The arguments, with nothing left out.
struct Answers {
    file: PathBuf,
    rules: String,
    players: Players,
    name: String,
    size: Size,
    fog: bool,
}

pub fn run(args: &Args) -> Done {
    if let Some(missing) = args.missing().filter(|_| !prompt::is_possible()) {
        let command = clap::Command::new("warledger new");
        <Args as clap::Args>::augment_args(command)
            .error(ErrorKind::MissingRequiredArgument, missing)
            .exit();
    }
    let file = create(args)?;
    output::say(format!(
        "{} gives the kit for the first night.",
        output::command("print", &file)
    ));
    Ok(())
}

/// Asks for whatever is missing, writes the campaign, and says where.
pub fn create(args: &Args) -> Result<PathBuf, Problems> {
    let Answers {
        file,
        rules,
        players,
        name,
        size,
        fog,
    } = args.answers()?;
    let pack = Rules::built_in(&rules)
        .ok_or_else(|| names::unknown("rule set", &rules, BUILT_IN.map(|pack| pack.0)))?;
    let rules = Rules::read(&pack, None)?;
    let opening = Opening::deal(&rules, players, size, &mut Dice::new(args.seed));
    let schema = SchemaFile::beside(&file);
    let text = NewCampaign {
        name: &name,
        rules: &rules,
        opening: &opening,
        fog,
        schema: schema.name(),
    }
    .text()?;
    let campaign = read_back(&file, &text)?;

    Staged::new(&file, text.as_bytes())?.commit_new()?;
    if let Err(problem) = schema.write() {
        output::complain(&[Problem::warning(problem.message)
            .hint("the campaign is fine: only editors use that file")]);
    }
    let homes = campaign.players.iter().map(|player| {
        format!(
            "\n  {} starts at {}.",
            player.name,
            campaign.map.label_and_hex(player.home.value)
        )
    });
    output::say(format!(
        "Wrote {}: {name}, under the {} rules, on a map of {}.{}",
        file.display(),
        rules.name,
        counted(
            campaign.spaces.len(),
            if rules.is_conquest() {
                "world"
            } else {
                "space"
            }
        ),
        homes.collect::<String>()
    ));
    Ok(file)
}

impl Args {
    fn missing(&self) -> Option<String> {
        let needed = [
            ("FILE", self.file.is_none()),
            ("--rules", self.rules.is_none()),
            ("--players", self.players.is_none()),
        ];
        let missing: Vec<&str> = needed
            .into_iter()
            .filter_map(|(name, is_missing)| is_missing.then_some(name))
            .collect();
        (!missing.is_empty()).then(|| {
            let missing = names::list(&missing, "and");
            format!(
                "give {missing}, as in: warledger new war.toml --rules conquest --players Ann,Bo,Cy"
            )
        })
    }

    fn answers(&self) -> Result<Answers, Problem> {
        self.file
            .as_deref()
            .map(safe_write::refuse_existing)
            .transpose()?;
        match (&self.file, &self.rules, &self.players) {
            (Some(file), Some(rules), Some(players)) => Ok(Answers {
                file: file.clone(),
                rules: rules.clone(),
                players: players.clone(),
                name: self
                    .name
                    .clone()
                    .unwrap_or_else(|| opening::name_from(file)),
                size: self.size.unwrap_or_default(),
                fog: self.fog,
            }),
            _ if prompt::is_possible() => interview::ask(self),
            _ => Err(Problem::error(self.missing().unwrap_or_default())),
        }
    }
}

fn campaign_name(typed: &str) -> Result<String, String> {
    names::check(typed)
        .map(|()| typed.trim().to_owned())
        .map_err(|problem| problem.message)
}

fn read_back(file: &Path, text: &str) -> Result<Campaign, Problems> {
    let (campaign, problems) = Campaign::read(
        &Source::new(file.display().to_string(), text),
        files::folder_of(file),
    )?;
    loaded::judge(
        &problems,
        &play::replay(&campaign, Until::End, None),
        Strictness::Checking,
    )?;
    Ok(campaign)
}
