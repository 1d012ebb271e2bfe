//! What each glyph of an embedded font says, and how wide it is.

use std::collections::HashMap;

use pdf_extract::{Dictionary, Object};

use super::{File, numbers};

pub struct Font {
    texts: HashMap<u16, String>,
    widths: HashMap<u16, f64>,
    usual_width: f64,
}

impl Font {
    pub fn read<'a>(file: File<'a>, font: &'a Dictionary) -> Self {
        let descendants = file
            .get(font, "DescendantFonts")
            .expect("a font with two bytes a glyph");
        let glyphs = file
            .follow(&descendants.as_array().unwrap()[0])
            .as_dict()
            .unwrap();
        let map = file
            .get(font, "ToUnicode")
            .unwrap()
            .as_stream()
            .unwrap()
            .get_plain_content()
            .unwrap();
        Self {
            texts: texts(&String::from_utf8_lossy(&map)),
            widths: widths(file.get(glyphs, "W").unwrap().as_array().unwrap()),
            usual_width: file
                .get(glyphs, "DW")
                .map_or(1000.0, |width| width.as_float().unwrap().into()),
        }
    }

    /// Its text, and its width in ems.
    pub fn glyph(&self, id: u16) -> (&str, f64) {
        let width = self.widths.get(&id).unwrap_or(&self.usual_width);
        (
            self.texts.get(&id).map_or("\u{fffd}", String::as_str),
            width / 1000.0,
        )
    }
}

fn texts(map: &str) -> HashMap<u16, String> {
    let units = |hex: &str| -> Vec<u16> {
        (1..hex.len() - 1)
            .step_by(4)
            .map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap())
            .collect()
    };
    let blocks = map
        .split("beginbfchar")
        .skip(1)
        .filter_map(|block| block.split("endbfchar").next());
    let words: Vec<&str> = blocks.flat_map(str::split_whitespace).collect();
    words
        .chunks(2)
        .map(|pair| (units(pair[0])[0], String::from_utf16_lossy(&units(pair[1]))))
        .collect()
}

/// The list mixes `first [width ...]` with `first last width`.
fn widths(mut list: &[Object]) -> HashMap<u16, f64> {
    let mut widths = HashMap::new();
    while let Some(&first) = numbers(list).first() {
        if let Ok(each) = list[1].as_array() {
            widths.extend((first as u16..).zip(numbers(each)));
            list = &list[2..];
        } else {
            let range = numbers(&list[1..3]);
            widths.extend((first as u16..=range[0] as u16).map(|id| (id, range[1])));
            list = &list[3..];
        }
    }
    widths
}
