//! Letters, emblems and players' own pictures.

use std::collections::BTreeSet;
use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{ImageFormat, Rgb, RgbImage};

use super::split;
use crate::pdf::Pdf;
use crate::support::{Desk, FILE};
use crate::war::conquest;

/// Noise, which no format can make small.
fn photograph(side: u32, format: ImageFormat) -> Vec<u8> {
    let noise = |x: u32, y: u32| {
        let [red, green, blue, _] = (x * 7919 + y).wrapping_mul(x ^ 0x9e37_79b9).to_be_bytes();
        Rgb([red, green, blue])
    };
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(side, side, noise)
        .write_to(&mut file, format)
        .unwrap();
    file.into_inner()
}

fn give(emblem: &str) -> [&str; 6] {
    ["player", "set", FILE, "Ann", "--emblem", emblem]
}

fn stored(desk: &Desk) -> Vec<Vec<u8>> {
    let campaign: toml::Table = toml::from_str(&desk.read(FILE)).unwrap();
    let pictures = campaign.get("pictures").and_then(|table| table.as_table());
    let decode = |text: &toml::Value| {
        let code: String = text.as_str().unwrap().split_whitespace().collect();
        BASE64_STANDARD.decode(code).unwrap()
    };
    pictures
        .into_iter()
        .flat_map(|table| table.values())
        .map(decode)
        .collect()
}

#[test]
fn a_letter_is_the_players_own_and_nobody_elses() {
    let war = conquest()
        .with("Ann", "letter = 'B'")
        .with("Cy", "letter = 'Ωx'");
    let pdf = war.desk().print("--only map");
    let page = &pdf.pages[0];
    let letter = |name| page.row_of(page.run(name))[0].clone();
    assert_eq!([letter("Ann"), letter("Cy")], ["B", "Ωx"]);
    assert_ne!(letter("Bo"), "B");
    war.with("Bo", "letter = 'B'")
        .refused("Ann has the letter B already");
}

#[test]
fn sixteen_emblems_all_differ_and_an_unknown_one_is_refused() {
    let drawn = |name| {
        let desk = conquest().with("Ann", &format!("emblem = '{name}'")).desk();
        let pdf = desk.print("--only map");
        assert_eq!(
            pdf.pages[0].runs_of("A").count(),
            0,
            "{name} stands for the letter"
        );
        desk.bytes(super::KIT)
    };
    assert_eq!(
        warledger::emblem_names()
            .map(drawn)
            .collect::<BTreeSet<_>>()
            .len(),
        16
    );
    let said = conquest().desk().refused(&give("eagle"));
    assert!(
        said.contains("no emblem called \"eagle\"") && said.contains("raven"),
        "{said}"
    );
}

#[test]
fn a_picture_is_scaled_down_kept_last_and_printed() {
    for (name, format) in [
        ("badge.png", ImageFormat::Png),
        ("badge.jpg", ImageFormat::Jpeg),
    ] {
        let desk = conquest().desk();
        desk.write(name, photograph(500, format));
        assert!(desk.bytes(name).len() > 64 << 10);
        desk.ok(&give(name));
        desk.ok(&["next", FILE]);
        let [picture] = &stored(&desk)[..] else {
            panic!("one picture is kept")
        };
        assert!(picture.len() <= 64 << 10);
        assert!(
            desk.read(FILE)
                .rsplit_once("\n[")
                .unwrap()
                .1
                .starts_with("pictures]")
        );

        let colours =
            |pdf: Pdf| -> BTreeSet<bool> { pdf.pages[0].pictures.iter().copied().collect() };
        for sheet in ["map", "tokens", "blips --player Ann", "orders --player Ann"] {
            assert_eq!(
                colours(desk.print(&format!("--only {sheet}"))),
                [true].into(),
                "{sheet}"
            );
        }
        assert_eq!(colours(desk.print("--only map --ink grey")), [false].into());

        desk.ok(&give("wolf"));
        assert!(stored(&desk).is_empty(), "nobody uses it now");
    }
}

#[test]
fn a_picture_that_is_damaged_or_huge_is_refused() {
    let cut = |format| {
        let whole = photograph(64, format);
        whole[..whole.len() / 2].to_vec()
    };
    let mut vast = Vec::new();
    let mut writer = png::Encoder::new(&mut vast, 8000, 7000)
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 16]).unwrap();
    drop(writer);
    let cases = [
        (cut(ImageFormat::Png), "damaged"),
        (cut(ImageFormat::Jpeg), "damaged"),
        (b"GIF89a".to_vec(), "not a PNG or JPEG"),
        (vast, "50 megapixels"),
        (vec![0; (20 << 20) + 1], "20 MB"),
    ];
    let desk = conquest().desk();
    for (bytes, words) in cases {
        desk.write("badge.png", bytes);
        let said = desk.refused(&give("badge.png"));
        assert!(said.contains(words), "{said}");
    }
    let pasted = conquest().and("[pictures]; ours = 'aGVsbG8='").desk();
    let said = pasted.refused(&split(&format!("print {FILE}")));
    assert!(said.contains("\"ours\" is damaged"), "{said}");
}
