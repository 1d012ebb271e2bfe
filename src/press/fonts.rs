//! The embedded fonts, and others borrowed for the characters that they lack.

use std::collections::BTreeSet;
use std::path::PathBuf;

use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;
use typst_layout::Page;

const EMBEDDED: [&[u8]; 5] = [
    include_bytes!("../../fonts/FiraSans-Regular.ttf"),
    include_bytes!("../../fonts/FiraSans-Bold.ttf"),
    include_bytes!("../../fonts/FiraSans-Italic.ttf"),
    include_bytes!("../../fonts/FiraSansCondensed-Regular.ttf"),
    include_bytes!("../../fonts/FiraSansCondensed-Bold.ttf"),
];

pub struct Fonts {
    pub fonts: Vec<Font>,
    pub book: LazyHash<FontBook>,
}

impl Fonts {
    pub fn embedded() -> Self {
        let fonts: Vec<Font> = EMBEDDED
            .iter()
            .filter_map(|&data| Font::new(Bytes::new(data), 0))
            .collect();
        Self {
            book: LazyHash::new(FontBook::from_fonts(&fonts)),
            fonts,
        }
    }

    /// Looks in `paths`, and then in the system's fonts. False if nothing was found.
    pub fn borrow_for(&mut self, lacking: &BTreeSet<char>, paths: &[PathBuf]) -> bool {
        let (mut lacking, before) = (lacking.clone(), self.fonts.len());
        let mut given = fontdb::Database::new();
        for path in paths {
            if given.load_font_file(path).is_err() {
                given.load_fonts_dir(path);
            }
        }
        self.borrow_from(&given, &mut lacking);
        if !lacking.is_empty() {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            self.borrow_from(&system, &mut lacking);
        }
        self.book = LazyHash::new(FontBook::from_fonts(&self.fonts));
        self.fonts.len() > before
    }

    /// Plain sans faces first, since they sit best beside ours, and in a fixed order, so that prints repeat.
    fn borrow_from(&mut self, database: &fontdb::Database, lacking: &mut BTreeSet<char>) {
        let mut faces: Vec<&fontdb::FaceInfo> = database.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != fontdb::Style::Normal,
                face.weight.0.abs_diff(400),
                face.monospaced,
                name.contains("Serif"),
                name,
            )
        });
        for face in faces {
            if lacking.is_empty() {
                return;
            }
            let has = |info: &FontInfo, character: char| {
                !info.is_last_resort() && info.coverage.contains(character.into())
            };
            let useful = |data: &[u8], index: u32| {
                FontInfo::new(data, index)
                    .filter(|info| lacking.iter().any(|&character| has(info, character)))?;
                Font::new(Bytes::new(data.to_vec()), index)
            };
            if let Some(font) = database.with_face_data(face.id, useful).flatten() {
                lacking.retain(|&character| !has(font.info(), character));
                self.fonts.push(font);
            }
        }
    }
}

/// The characters that were drawn with a font's "missing" glyph. Typst gives no warning of them.
pub fn lacking(pages: &[Page]) -> BTreeSet<char> {
    fn search(frame: &Frame, found: &mut BTreeSet<char>) {
        for (_, item) in frame.items() {
            match item {
                FrameItem::Group(group) => search(&group.frame, found),
                FrameItem::Text(text) => {
                    let missing = text.glyphs.iter().filter(|glyph| glyph.id == 0);
                    found.extend(
                        missing
                            .filter_map(|glyph| text.text.get(glyph.range()))
                            .flat_map(str::chars),
                    );
                }
                _ => {}
            }
        }
    }
    let mut found = BTreeSet::new();
    pages
        .iter()
        .for_each(|page| search(&page.frame, &mut found));
    found
}
