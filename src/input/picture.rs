//! Players' own pictures: PNG or JPEG, made small enough to live in a campaign file.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::limits;
use crate::problem::Problem;

/// The sides to try, in pixels. The first is sharp at the largest size that an emblem is printed.
const SIDES: [u32; 5] = [384, 288, 224, 160, 96];
const JPEG_QUALITY: u8 = 85;

/// The picture, upright. Its size is checked before any of it is decoded.
pub fn read(bytes: &[u8]) -> Result<DynamicImage, Problem> {
    if bytes.len() as u64 > limits::PICTURE_BYTES {
        return Err(too_big(&format!("{} MB", limits::PICTURE_BYTES >> 20)));
    }
    let format = image::guess_format(bytes).ok();
    let Some(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = format else {
        return Err(Problem::error("this is not a PNG or JPEG picture")
            .hint("save it as one of those, and try again"));
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(|_| damaged())?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PICTURE_MEGAPIXELS * 1_000_000 {
        return Err(too_big(&format!(
            "{} megapixels",
            limits::PICTURE_MEGAPIXELS
        )));
    }
    if format == ImageFormat::Jpeg && is_cut_short(bytes) {
        return Err(damaged());
    }
    let orientation = decoder.orientation().map_err(|_| damaged())?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|_| damaged())?;
    if width.max(height) > SIDES[0] {
        picture = picture.thumbnail(SIDES[0], SIDES[0]);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// The JPEG decoder would fill what is missing with grey. A whole file has an end mark after its last scan.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let last = |mark: u8| jpeg.windows(2).rposition(|pair| pair == [0xff, mark]);
    let first_end = jpeg.windows(2).position(|pair| pair == [0xff, 0xd9]);
    // Phones append a film to a photograph, in which any two bytes may turn up.
    let has_film = |end: usize| jpeg[end..].windows(4).any(|four| four == b"ftyp");
    last(0xd9) < last(0xda) && !first_end.is_some_and(has_film)
}

/// A PNG or JPEG that fits `[pictures]`. It keeps none of the original's metadata.
pub fn shrunk(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let whole = read(bytes)?;
    let is_clear = whole.to_rgba8().pixels().any(|pixel| pixel[3] < u8::MAX);
    let fits = |encoded: &Vec<u8>| encoded.len() <= limits::STORED_PICTURE_BYTES;
    let attempt = |side: u32| {
        let small = if whole.width().max(whole.height()) > side {
            whole.thumbnail(side, side)
        } else {
            whole.clone()
        };
        if is_clear {
            return png(&small.into_rgba8().into()).filter(fits);
        }
        let small = small.into_rgb8().into();
        png(&small)
            .filter(fits)
            .or_else(|| jpeg(&small).filter(fits))
    };
    SIDES.into_iter().find_map(attempt).ok_or_else(damaged)
}

/// As the press takes it: a PNG, with no colour if `is_grey`.
pub fn for_print(bytes: &[u8], is_grey: bool) -> Option<Vec<u8>> {
    let picture = read(bytes).ok()?;
    png(&if is_grey {
        picture.into_luma_alpha8().into()
    } else {
        picture.into_rgba8().into()
    })
}

fn png(picture: &DynamicImage) -> Option<Vec<u8>> {
    let mut encoded = Cursor::new(Vec::new());
    picture.write_to(&mut encoded, ImageFormat::Png).ok()?;
    Some(encoded.into_inner())
}

fn jpeg(picture: &DynamicImage) -> Option<Vec<u8>> {
    let mut encoded = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY);
    picture.write_with_encoder(encoder).ok()?;
    Some(encoded)
}

fn too_big(limit: &str) -> Problem {
    Problem::error(format!("this picture is over the limit of {limit}"))
        .hint("crop it, or save a smaller copy")
}

fn damaged() -> Problem {
    Problem::error("this picture is damaged").hint("save a new copy of it, and try again")
}
