//! How fair a map is to each home. Any map will do: hand-made, in pieces, or with no centre.

use crate::map::{Map, SpaceId};

/// The most by which two homes may differ in steps or in value.
pub const TOLERANCE: u64 = 1;
/// The fewest steps between two homes, under most rules.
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
    /// How many spaces it is the nearest home to. Those as near to another are shared out.
    pub reach: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    ToCentre,
    ToRival,
    NearbyValue,
    Reach,
}

impl Measure {
    pub const ALL: [Self; 4] = [
        Self::ToCentre,
        Self::ToRival,
        Self::NearbyValue,
        Self::Reach,
    ];

    /// The most that a fair map gives any home, if it gives another `least`.
    pub fn fair_up_to(self, least: u64) -> u64 {
        match self {
            Self::Reach => (2 * least).max(least + 3) - 1,
            _ => least + TOLERANCE,
        }
    }

    pub fn of(self, standing: &HomeOutlook) -> Option<u64> {
        match self {
            Self::ToCentre => standing.to_centre.map(u64::from),
            Self::ToRival => standing.to_rival.map(u64::from),
            Self::NearbyValue => Some(standing.nearby_value),
            Self::Reach => Some(standing.reach),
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
    let distances: Vec<_> = homes.iter().map(|&home| map.distances(home)).collect();
    let reaches = reaches(homes.len(), map.ids().len(), |home, space| {
        distances[home][space]
    });
    let standing = |(index, steps): (usize, &Vec<Option<u32>>)| {
        let rivals = homes[..index].iter().chain(&homes[index + 1..]);
        let nearby = map
            .ids()
            .filter(|&space| steps[space].is_some_and(|steps| steps <= NEARBY));
        HomeOutlook {
            to_centre: centre.and_then(|centre| steps[centre]),
            to_rival: rivals.filter_map(|&rival| steps[rival]).min(),
            nearby_value: nearby.map(|space| u64::from(value(space))).sum(),
            reach: reaches[index],
        }
    };
    distances.iter().enumerate().map(standing).collect()
}

/// For each home, its `reach`. `steps` takes a home and a space.
pub fn reaches(
    homes: usize,
    spaces: usize,
    steps: impl Fn(usize, usize) -> Option<u32>,
) -> Vec<u64> {
    let mut shares = vec![0.0_f64; homes];
    for space in 0..spaces {
        let fewest = (0..homes).filter_map(|home| steps(home, space)).min();
        let nearest = (0..homes).filter(|&home| fewest.is_some() && steps(home, space) == fewest);
        let share = 1.0 / nearest.clone().count() as f64;
        nearest.for_each(|home| shares[home] += share);
    }
    shares.iter().map(|share| share.round() as u64).collect()
}

/// Everything unfair in `standings`. A centre that no home reaches favours nobody, so it is like having none.
pub fn flaws(standings: &[HomeOutlook], homes_apart: u32) -> Vec<Flaw> {
    let uneven = |measure: Measure| {
        let values = standings.iter().filter_map(|standing| measure.of(standing));
        let least = values.clone().min()?;
        let most = values.max()?;
        (most > measure.fair_up_to(least)).then_some(Flaw::Uneven {
            measure,
            least,
            most,
        })
    };
    let mut flaws: Vec<Flaw> = Measure::ALL.into_iter().filter_map(uneven).collect();

    let has_centre = standings
        .iter()
        .any(|standing| standing.to_centre.is_some());
    for (home, standing) in standings.iter().enumerate() {
        if has_centre && standing.to_centre.is_none() {
            flaws.push(Flaw::CentreUnreachable { home });
        }
        match standing.to_rival {
            Some(steps) if steps < homes_apart => flaws.push(Flaw::TooClose { home, steps }),
            None if standings.len() > 1 => flaws.push(Flaw::RivalsUnreachable { home }),
            _ => {}
        }
    }
    flaws
}
