//! The embedded fonts, and others borrowed for the characters that they lack.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;
use typst_layout::Page;

use crate::sheets::typefaces::{BOLD, DISPLAY, ITALIC, SLIM, SLIM_BOLD, TEXT};

/// Fonts for the characters that the built-in ones lack. It is asked only when there is such a character.
pub trait FontSource: Send + Sync {
    /// Shows `take` one face after another, the most welcome first, until it breaks off.
    /// A face is a font file's bytes, and its index in that file.
    fn offer(&self, take: &mut dyn FnMut(&[u8], u32) -> ControlFlow<()>);
}

static EMBEDDED: LazyLock<Vec<Font>> = LazyLock::new(|| {
    [TEXT, BOLD, ITALIC, SLIM, SLIM_BOLD, DISPLAY]
        .iter()
        .filter_map(|&data| Font::new(Bytes::new(data), 0))
        .collect()
});

/// Reads the embedded fonts, and hashes them as Typst would on first use.
pub fn prepare() {
    typst::utils::hash128(&*EMBEDDED);
}

pub struct Fonts {
    pub fonts: Vec<Font>,
    pub book: LazyHash<FontBook>,
}

impl Fonts {
    pub fn embedded() -> Self {
        let fonts = EMBEDDED.clone();
        Self {
            book: LazyHash::new(FontBook::from_fonts(&fonts)),
            fonts,
        }
    }

    /// False if `source` has none of the characters.
    pub fn borrow_for(&mut self, lacking: &BTreeSet<char>, source: &dyn FontSource) -> bool {
        let mut lacking = lacking.clone();
        let before = self.fonts.len();
        let has = |info: &FontInfo, character: char| {
            !info.is_last_resort() && info.coverage.contains(character.into())
        };
        source.offer(&mut |data, index| {
            let useful = FontInfo::new(data, index)
                .filter(|info| lacking.iter().any(|&character| has(info, character)))
                .and_then(|_| Font::new(Bytes::new(data.to_vec()), index));
            if let Some(font) = useful {
                lacking.retain(|&character| !has(font.info(), character));
                self.fonts.push(font);
            }
            if lacking.is_empty() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        self.book = LazyHash::new(FontBook::from_fonts(&self.fonts));
        self.fonts.len() > before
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
