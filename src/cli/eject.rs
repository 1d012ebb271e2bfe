//! `warledger eject`

use std::path::{Path, PathBuf};

use warledger::text::{self, counted};

use super::disk::{Staged, files, safe_write};
use super::{Done, output};

/// Write out the templates and the rule packs, to make them your own
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger eject\n  warledger eject my-campaign/")]
pub struct Args {
    /// The campaign's folder, or the campaign itself
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Done {
    let folder = if args.folder.is_file() {
        files::folder_of(&args.folder)
    } else {
        &args.folder
    };
    let mut staged = Vec::new();
    let mut kept = Vec::new();
    for (name, content) in warledger::built_in_files() {
        let path = folder.join(&name);
        if safe_write::refuse_existing(&path).is_err() {
            kept.push(name);
        } else {
            std::fs::create_dir_all(files::folder_of(&path))
                .map_err(|error| safe_write::failed(&path, &error))?;
            staged.push(Staged::new(&path, &content)?);
        }
    }
    let count = staged.len();
    staged.into_iter().try_for_each(Staged::commit_new)?;
    let under = if folder == Path::new(".") {
        String::new()
    } else {
        format!(", under {}", folder.display())
    };
    output::say(format!(
        "Wrote {} in the folders templates and rules{under}.",
        counted(count, "file")
    ));
    if !kept.is_empty() {
        output::say(format!(
            "These exist already, and were left as they are: {}.",
            text::some_of(&kept, "and")
        ));
    }
    output::say(
        "To use the templates, add templates = \"templates\" under [print], and delete those that you do not change.",
    );
    output::say("To use a rule pack, write its path for rules, as in rules = \"rules/NAME.toml\".");
    Ok(())
}
