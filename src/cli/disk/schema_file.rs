//! The copy of the schema that lies beside a campaign, so that an editor needs no network.

use std::path::{Path, PathBuf};

use warledger::{CAMPAIGN_BYTES, Problem, SCHEMA_TITLE, schema, text};

use super::files;
use super::safe_write::Staged;

pub struct SchemaFile {
    path: PathBuf,
    name: String,
}

impl SchemaFile {
    /// The first name that is free, or that holds our schema already.
    pub fn beside(campaign: &Path) -> Self {
        let campaign_name = campaign.file_name().unwrap_or_default().to_string_lossy();
        let mut name = "warledger.schema.json".to_owned();
        let mut number = 1;
        loop {
            let path = files::folder_of(campaign).join(&name);
            if !text::same(&name, &campaign_name)
                && (path.symlink_metadata().is_err() || is_ours(&path))
            {
                return Self { path, name };
            }
            number += 1;
            name = format!("warledger-{number}.schema.json");
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Brings an older version up to date.
    pub fn write(&self) -> Result<(), Problem> {
        let schema = schema();
        if !is_ours(&self.path) {
            Staged::new(&self.path, schema.as_bytes())?.commit_new()
        } else if std::fs::read(&self.path).is_ok_and(|old| old == schema.as_bytes()) {
            Ok(())
        } else {
            Staged::new(&self.path, schema.as_bytes())?.commit()
        }
    }
}

fn is_ours(path: &Path) -> bool {
    let has_our_title = |bytes: Vec<u8>| {
        serde_json::from_slice::<serde_json::Value>(&bytes)
            .is_ok_and(|json| json["title"] == SCHEMA_TITLE)
    };
    path.symlink_metadata().is_ok_and(|found| found.is_file())
        && files::read(path, CAMPAIGN_BYTES, "schema").is_ok_and(has_our_title)
}
