//! How fair a map is to each home. Any map will do: hand-made, in pieces, or with no centre.

use crate::map::{Map, SpaceId};

/// The most by which two homes may differ in any measure.
pub const TOLERANCE: u64 = 1;
/// The fewest steps between two homes.
pub const HOMES_APART: u32 = 3;
/// The most steps from a home to a space that counts as nearby.
pub const NEARBY: u32 = 2;

/// What a map gives one home. Distances are in steps, without rift jumps, and `None` where no way leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeOutlook {
    pub to_centre: Option<u32>,
    /// To the nearest other home.
    pub to_rival: Option<u32>,
    /// The total score of the spaces nearby, the home included.
    pub nearby_value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    ToCentre,
    ToRival,
    NearbyValue,
}

impl Measure {
    pub fn of(self, standing: &HomeOutlook) -> Option<u64> {
        match self {
            Self::ToCentre => standing.to_centre.map(u64::from),
            Self::ToRival => standing.to_rival.map(u64::from),
            Self::NearbyValue => Some(standing.nearby_value),
        }
    }
}

/// One way in which a map is unfair. `home` is an index into the standings; two homes too close are a flaw each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Uneven {
        measure: Measure,
        least: u64,
        most: u64,
    },
    TooClose {
        home: usize,
        steps: u32,
    },
    CentreUnreachable {
        home: usize,
    },
    RivalsUnreachable {
        home: usize,
    },
}

/// The standing of each of `homes`, in the same order.
pub fn measure(
    map: &Map,
    homes: &[SpaceId],
    centre: Option<SpaceId>,
    value: impl Fn(SpaceId) -> u32,
) -> Vec<HomeOutlook> {
    let standing = |(index, &home): (usize, &SpaceId)| {
        let steps = map.distances(home);
        let rivals = homes[..index].iter().chain(&homes[index + 1..]);
        let nearby = map
            .ids()
            .filter(|&space| steps[space].is_some_and(|steps| steps <= NEARBY));
        HomeOutlook {
            to_centre: centre.and_then(|centre| steps[centre]),
            to_rival: rivals.filter_map(|&rival| steps[rival]).min(),
            nearby_value: nearby.map(|space| u64::from(value(space))).sum(),
        }
    };
    homes.iter().enumerate().map(standing).collect()
}

/// Everything unfair in `standings`. A centre that no home reaches favours nobody, so it is like having none.
pub fn flaws(standings: &[HomeOutlook]) -> Vec<Flaw> {
    let uneven = |measure: Measure| {
        let values = standings.iter().filter_map(|standing| measure.of(standing));
        let least = values.clone().min()?;
        let most = values.max()?;
        (most - least > TOLERANCE).then_some(Flaw::Uneven {
            measure,
            least,
            most,
        })
    };
    let mut flaws: Vec<Flaw> = [Measure::ToCentre, Measure::ToRival, Measure::NearbyValue]
        .into_iter()
        .filter_map(uneven)
        .collect();

    let has_centre = standings
        .iter()
        .any(|standing| standing.to_centre.is_some());
    for (home, standing) in standings.iter().enumerate() {
        if has_centre && standing.to_centre.is_none() {
            flaws.push(Flaw::CentreUnreachable { home });
        }
        match standing.to_rival {
            Some(steps) if steps < HOMES_APART => flaws.push(Flaw::TooClose { home, steps }),
            None if standings.len() > 1 => flaws.push(Flaw::RivalsUnreachable { home }),
            _ => {}
        }
    }
    flaws
}
