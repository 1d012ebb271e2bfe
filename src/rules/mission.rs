//! A mission that can be played from its card: a table, where each side deploys, objectives and three paragraphs.

use schemars::JsonSchema;
use serde::Deserialize;

/// Inches across and down, from the table's top left corner.
pub type Spot = [u32; 2];

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MissionCard {
    /// One line that sets the scene.
    #[serde(default)]
    pub story: String,
    /// The table's width and depth, in inches.
    #[serde(default = "usual_table")]
    pub table: [u32; 2],
    /// Where the attacker deploys.
    pub attacker: Vec<Zone>,
    /// Where the defender deploys.
    pub defender: Vec<Zone>,
    /// Each is [across, down], in inches from the top left corner. They are numbered in this order.
    #[serde(default)]
    pub objectives: Vec<Spot>,
    /// What to do before the first turn.
    #[serde(default)]
    pub set_up: String,
    /// Its special rules.
    #[serde(default)]
    pub twist: String,
    /// How it is won.
    pub scoring: String,
}

fn usual_table() -> [u32; 2] {
    [60, 44]
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EveryMission {
    /// The rules that hold in every mission with a card.
    pub text: String,
}

/// A deployment zone.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "ZoneKeys")]
pub enum Zone {
    Strip { edge: Edge, depth: u32 },
    Circle { centre: Spot, radius: u32 },
    Polygon(Vec<Spot>),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// A deployment zone: an `edge` with a `depth`, a `centre` with a `radius`, or `corners`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ZoneKeys {
    /// The edge of the table that it runs along.
    edge: Option<Edge>,
    /// How far it reaches from that edge, in inches.
    depth: Option<u32>,
    /// The middle of a round zone, as [across, down].
    centre: Option<Spot>,
    /// The radius of a round zone, in inches.
    radius: Option<u32>,
    /// Its corners in order, each as [across, down]. Two opposite ones make a rectangle.
    corners: Option<Vec<Spot>>,
}

impl TryFrom<ZoneKeys> for Zone {
    type Error = &'static str;

    fn try_from(keys: ZoneKeys) -> Result<Self, Self::Error> {
        let corners = keys.corners.as_deref();
        match (keys.edge, keys.depth, keys.centre, keys.radius, corners) {
            (Some(edge), Some(depth), None, None, None) => Ok(Self::Strip { edge, depth }),
            (None, None, Some(centre), Some(radius), None) => Ok(Self::Circle { centre, radius }),
            (None, None, None, None, Some(&[one, other])) => {
                Ok(Self::Polygon(rectangle(one, other)))
            }
            (None, None, None, None, Some(corners @ [_, _, ..])) => {
                Ok(Self::Polygon(corners.to_vec()))
            }
            _ => Err(
                "a zone needs an edge and a depth, or a centre and a radius, or two or more corners\n\
                write { edge = \"top\", depth = 12 }, { centre = [30, 22], radius = 9 } or { corners = [[0, 0], [24, 14]] }",
            ),
        }
    }
}

fn rectangle([left, top]: Spot, [right, bottom]: Spot) -> Vec<Spot> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

impl Zone {
    /// Its corners on a table of that size. For a circle, those of the square around it. `None` if it leaves the table.
    pub fn corners(&self, [width, height]: [u32; 2]) -> Option<Vec<Spot>> {
        let corners = match *self {
            Self::Strip { edge, depth } => match edge {
                Edge::Top => rectangle([0, 0], [width, depth]),
                Edge::Bottom => rectangle([0, height.checked_sub(depth)?], [width, height]),
                Edge::Left => rectangle([0, 0], [depth, height]),
                Edge::Right => rectangle([width.checked_sub(depth)?, 0], [width, height]),
            },
            Self::Circle {
                centre: [x, y],
                radius,
            } => rectangle(
                [x.checked_sub(radius)?, y.checked_sub(radius)?],
                [x + radius, y + radius],
            ),
            Self::Polygon(ref corners) => corners.clone(),
        };
        let is_on_table = |&[x, y]: &Spot| x <= width && y <= height;
        corners.iter().all(is_on_table).then_some(corners)
    }
}

/// Twice the area inside the corners, with a sign that depends on their order.
pub fn double_area(corners: &[Spot]) -> i64 {
    let next = corners.iter().cycle().skip(1);
    let cross = |(&[x, y], &[next_x, next_y]): (&Spot, &Spot)| {
        i64::from(x) * i64::from(next_y) - i64::from(next_x) * i64::from(y)
    };
    corners.iter().zip(next).map(cross).sum()
}
