//! The one list inside a zip.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::{sniff, too_large};
use crate::limits;
use crate::problem::Problem;

/// Office files are zips too. Each is known by one of its entries.
const DOCUMENTS: &[(&str, &str, &str)] = &[
    ("xl/workbook.xml", "an Excel workbook", sniff::SAVE_AS_CSV),
    ("word/document.xml", "a Word document", sniff::SAVE_AS_TEXT),
    ("content.xml", "an OpenDocument file", sniff::SAVE_AS_EITHER),
    (
        "index/document.iwa",
        "a Numbers or Pages file",
        sniff::SAVE_AS_EITHER,
    ),
];

pub fn unpack(name: &str, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let damaged = || {
        Problem::error(format!("{name} is a zip that is cut short or damaged"))
            .hint("export or copy the list again")
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let paths: Vec<String> = (0..archive.len())
        .map(|index| {
            archive
                .name_for_index(index)
                .and_then(Result::ok)
                .unwrap_or_default()
                .to_lowercase()
        })
        .collect();
    let entry = archive
        .by_index(choose(name, &paths)?)
        .map_err(|error| match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                Problem::error(format!(
                    "{name} is a zip with a password or an unusual compression"
                ))
                .hint(sniff::UNPACK)
            }
            _ => damaged(),
        })?;
    // The stated size may be a lie, so the reading itself is limited.
    let mut unpacked = Vec::new();
    entry
        .take(limits::LIST_BYTES + 1)
        .read_to_end(&mut unpacked)
        .map_err(|_| damaged())?;
    if unpacked.len() as u64 > limits::LIST_BYTES {
        Err(too_large(name))
    } else {
        Ok(unpacked)
    }
}

/// The index of the only roster, or else of the only file.
fn choose(name: &str, paths: &[String]) -> Result<usize, Problem> {
    if let Some((_, what, remedy)) = DOCUMENTS
        .iter()
        .find(|(mark, ..)| paths.iter().any(|path| path == mark))
    {
        return Err(sniff::other_file(name, what, remedy));
    }
    let is_clutter = |path: &str| {
        path.ends_with('/') || path.starts_with("__macosx/") || path.ends_with(".ds_store")
    };
    let files: Vec<usize> = (0..paths.len())
        .filter(|&index| !is_clutter(&paths[index]))
        .collect();
    let rosters: Vec<usize> = files
        .iter()
        .copied()
        .filter(|&index| paths[index].ends_with(".ros"))
        .collect();
    match (rosters.as_slice(), files.as_slice()) {
        ([only], _) | (_, [only]) => Ok(*only),
        (_, []) => Err(sniff::not_a_list(name, "an empty zip")),
        _ => Err(sniff::other_file(
            name,
            &format!("a zip of {} files", files.len()),
            sniff::UNPACK,
        )),
    }
}
