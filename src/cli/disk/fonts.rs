//! Fonts on this computer, for the characters that the built-in ones lack.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;

use fontdb::{Database, FaceInfo, Style};
use serde::{Deserialize, Serialize};
use warledger::{FontSource, Problem};

/// The fonts and folders that the user named, and then the system's.
#[derive(Clone, Serialize, Deserialize)]
pub struct DiskFonts(Vec<OsString>);

impl DiskFonts {
    pub fn new(paths: &[PathBuf]) -> Result<Self, Problem> {
        if let Some(absent) = paths.iter().find(|path| !path.exists()) {
            let message = format!("there is no font or folder at {}", absent.display());
            return Err(Problem::error(message).hint("check --font-path"));
        }
        Ok(Self(paths.iter().map(OsString::from).collect()))
    }
}

impl FontSource for DiskFonts {
    fn offer(&self, take: &mut dyn FnMut(&[u8], u32) -> ControlFlow<()>) {
        let mut given = Database::new();
        for path in &self.0 {
            if given.load_font_file(path).is_err() {
                given.load_fonts_dir(path);
            }
        }
        if !is_satisfied_by(&given, take) {
            let mut system = Database::new();
            system.load_system_fonts();
            is_satisfied_by(&system, take);
        }
    }
}

/// Plain sans faces go first, since they sit best beside ours, and in a fixed order, so that prints repeat.
fn is_satisfied_by(
    database: &Database,
    take: &mut dyn FnMut(&[u8], u32) -> ControlFlow<()>,
) -> bool {
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            name.contains("Serif"),
            name,
        )
    });
    faces.into_iter().any(|face| {
        let answer = database.with_face_data(face.id, &mut *take);
        answer.is_some_and(|answer| answer.is_break())
    })
}
