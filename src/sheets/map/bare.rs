//! The map alone, as SVG for a screen. It needs no press, so it is quick enough to redraw on every change.

use std::collections::BTreeSet;
use std::fmt::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use schemars::JsonSchema;
use serde::Serialize;

use super::board::board;
use super::frame::{Frame, tidy};
use super::plate::{Label, Mark};
use crate::campaign::Campaign;
use crate::campaign::emblem::{BuiltInEmblem, Emblem, emblem_names};
use crate::input::picture;
use crate::map::{Hex, SpaceId};
use crate::sheets::art::{Canvas, Number, Paint, Path, badges, emblems};
use crate::sheets::heraldry::{self, Arms, Bearer};
use crate::sheets::lettering;
use crate::sheets::view::View;

const RADIUS: f64 = 16.0;
const LETTERING: &str = "font-family='Fira Sans Condensed, Fira Sans, Arial Narrow, sans-serif' \
                         font-weight='bold' text-anchor='middle'";
/// The share of a font's size by which a capital's middle lies above the baseline.
const HALF_CAPITAL: f64 = 0.345;

/// The map with no page round it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MapPicture {
    /// Its `viewBox` is `0 0 width height`, and it has no background.
    pub svg: String,
    pub width: f64,
    pub height: f64,
    pub spaces: Vec<MapSpot>,
    /// The empty hexes that touch the map. They may lie outside the picture.
    pub vacant: Vec<MapSpot>,
}

/// Where a space is, in the picture's coordinates.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MapSpot {
    pub hex: String,
    pub name: Option<String>,
    pub x: f64,
    pub y: f64,
    /// From its centre to a corner of its flat-topped hex.
    pub radius: f64,
}

/// What marks a player's worlds on the map.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Badge {
    pub letter: String,
    /// As in "#d55e00".
    pub colour: String,
    /// For a pale ground.
    pub svg: String,
}

struct Colours<'a> {
    players: &'a [Arms],
    is_dark: bool,
}

/// `ground` with a share of `colour`, both as in "#d55e00". A clear wash would darken where its strokes overlap.
fn mixed(ground: &str, colour: &str, share: f64) -> String {
    let part =
        |hex: &str, at: usize| f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap_or(0));
    let mix = |at| (part(ground, at) * (1.0 - share) + part(colour, at) * share) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(1), mix(3), mix(5))
}

impl Colours<'_> {
    fn of(&self, paint: Paint) -> String {
        let either = |day: &str, night: &str| (if self.is_dark { night } else { day }).to_owned();
        let own = |player: usize| either(&self.players[player].colour, &self.players[player].glow);
        match paint {
            Paint::Pen | Paint::Solid => either("#161616", "#e9e2cf"),
            Paint::Paper => either("#ffffff", "#0d1018"),
            Paint::Soft | Paint::Stars => either("#555555", "#a9a595"),
            Paint::Faint | Paint::Graticule => either("#a0a0a0", "#474c5a"),
            Paint::Accent => either("#161616", "#ffd166"),
            Paint::Lit => either("#ffffff", "#e9e2cf"),
            Paint::Shade | Paint::Hollow => either("#161616", "#0d1018"),
            Paint::Shaded => either("#00000024", "#ffffff24"),
            Paint::Line(player) | Paint::Fill(player) => own(player),
            Paint::Wash(player, shade) => {
                let share = 0.11 * (1 + shade + usize::from(self.is_dark)) as f64;
                mixed(&self.of(Paint::Paper), &own(player), share)
            }
            Paint::Letter(player) if self.is_dark && self.players[player].is_glow_pale => {
                "#161616".to_owned()
            }
            Paint::Letter(player) if self.players[player].pale => "#161616".to_owned(),
            Paint::Letter(_) => "#ffffff".to_owned(),
        }
    }

    /// It is fitted to its measured width, since the screen may not have our font.
    fn text(&self, label: &Label) -> String {
        let size = label.size * lettering::POINT;
        let escaped = label
            .text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        format!(
            "<text x='{}' y='{}' font-size='{}' fill='{}' textLength='{}' \
             lengthAdjust='spacingAndGlyphs'>{escaped}</text>",
            Number(label.at.0),
            Number(label.at.1 + size * HALF_CAPITAL),
            Number(size),
            self.of(label.paint),
            Number(lettering::width(&label.text, label.size)),
        )
    }

    /// A player's mark, 10 wide round the origin.
    fn badge(&self, player: usize, emblem: Option<&Emblem>) -> String {
        match emblem {
            Some(Emblem::Picture(bytes)) => format!(
                "<image x='-5' y='-5' width='10' height='10' href='data:image/png;base64,{}'/>",
                BASE64_STANDARD.encode(picture::for_print(bytes, false).unwrap_or_default())
            ),
            Some(&Emblem::BuiltIn(emblem)) => {
                let drawing =
                    Canvas::figure(|canvas| emblems::draw(canvas, emblem, Paint::Line(player)));
                let svg = drawing.painted(|paint| self.of(paint), "");
                svg.replacen("<svg ", "<svg x='-5' y='-5' width='10' height='10' ", 1)
            }
            None => {
                let outlines = badges::outlines();
                let (corners, drop) = &outlines[self.players[player].shape];
                let shape = match corners {
                    Some(corners) => Path::new().polygon(
                        corners
                            .iter()
                            .map(|(x, y)| (x * 10.0 - 5.0, y * 10.0 - 5.0)),
                    ),
                    None => Path::new().circle((0.0, 0.0), 5.0),
                };
                let text = self.players[player].letter.clone();
                let letter = self.text(&Label {
                    at: (0.0, drop * 10.0),
                    size: if text.chars().count() > 1 { 14.0 } else { 19.0 },
                    text,
                    paint: Paint::Letter(player),
                });
                format!(
                    "<path d='{shape}' fill='{}'/>{letter}",
                    self.of(Paint::Fill(player))
                )
            }
        }
    }
}

pub fn picture(view: &View<'_>, is_dark: bool) -> MapPicture {
    let map = view.map;
    let tight = Frame::around(map, RADIUS);
    // A star chart's names are wider than its outermost hexes.
    let frame = Frame {
        width: tight.width + 4.0,
        height: tight.height + 4.0,
        ..tight
    };
    let all: Vec<SpaceId> = map.ids().collect();
    let overlay = view.rules.rule_set.map_overlay(view);
    let mut key = Vec::new();
    let mut plate = board(view, &overlay, &frame, &all, &mut key).plate;
    for (&space, number) in key.iter().zip(1..) {
        let keyed = plate
            .labels
            .iter_mut()
            .filter(|label| label.text == format!("key {number}"));
        keyed.for_each(|label| label.text = crate::words::shortened(map.label(space), 14));
    }
    let bearers = Bearer::all(view.campaign);
    let colours = Colours {
        players: &heraldry::players(&bearers),
        is_dark,
    };
    let mut elements = format!("<g {LETTERING}><defs>");
    // A page may show several maps, whose ids must differ if what they stand for does.
    let mut ids = Vec::new();
    for (player, bearer) in bearers.iter().enumerate() {
        let badge = colours.badge(player, bearer.emblem.as_ref());
        ids.push(format!(
            "mark-{}",
            crate::sheets::art::Chance::of(&badge).below(1 << 30)
        ));
        let _ = write!(elements, "<g id='{}'>{badge}</g>", ids[player]);
    }
    elements.push_str("</defs>");
    for Mark { at, player, size } in &plate.marks {
        let [x, y, scale] = [at.0, at.1, size / 10.0].map(Number);
        let id = &ids[*player];
        let _ = write!(
            elements,
            "<use href='#{id}' transform='translate({x} {y}) scale({scale})'/>"
        );
    }
    elements.extend(plate.labels.iter().map(|label| colours.text(label)));
    elements.push_str("</g>");
    let spot = |hex: Hex| {
        let (x, y) = frame.centre(hex);
        let (x, y) = tidy((x + frame.width / 2.0, y + frame.height / 2.0));
        MapSpot {
            hex: hex.to_string(),
            name: map.at(hex).and_then(|space| map.space(space).name.clone()),
            x,
            y,
            radius: RADIUS,
        }
    };
    let around = map
        .ids()
        .flat_map(|space| map.hex(space).around())
        .flatten();
    let vacant: BTreeSet<Hex> = around.filter(|&hex| map.at(hex).is_none()).collect();
    let (width, height) = tidy((frame.width, frame.height));
    MapPicture {
        svg: plate.art.painted(|paint| colours.of(paint), &elements),
        width,
        height,
        spaces: map.ids().map(|space| spot(map.hex(space))).collect(),
        vacant: vacant.into_iter().map(spot).collect(),
    }
}

/// One for each player, in the order of the file.
pub fn player_badges(campaign: &Campaign) -> Vec<Badge> {
    badges_of(&Bearer::all(campaign))
}

/// The name of each built-in emblem, and its SVG for a pale ground.
pub fn emblem_pictures() -> Vec<(&'static str, String)> {
    emblem_names()
        .filter_map(|name| Some((name, emblem_picture(name)?)))
        .collect()
}

fn emblem_picture(name: &str) -> Option<String> {
    let mut bearers = Bearer::named([name]);
    bearers[0].emblem = Some(Emblem::BuiltIn(BuiltInEmblem::find(name)?));
    badges_of(&bearers).pop().map(|badge| badge.svg)
}

fn badges_of(bearers: &[Bearer<'_>]) -> Vec<Badge> {
    let players = &heraldry::players(bearers);
    let colours = Colours {
        players,
        is_dark: false,
    };
    let badge = |(player, bearer): (usize, &Bearer<'_>)| Badge {
        letter: players[player].letter.clone(),
        colour: players[player].colour.clone(),
        svg: format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-5 -5 10 10'><g {LETTERING}>{}</g></svg>",
            colours.badge(player, bearer.emblem.as_ref())
        ),
    };
    bearers.iter().enumerate().map(badge).collect()
}
