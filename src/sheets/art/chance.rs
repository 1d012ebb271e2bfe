//! Variety that follows from a name. `rand` does not promise the same values from one version to
//! the next, and a campaign's cover must not change.

/// SplitMix64, seeded by FNV-1a.
#[derive(Clone, Copy)]
pub struct Chance(u64);

impl Chance {
    pub fn of(name: &str) -> Self {
        Self(name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.share()
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    /// A value from 0 to 1 that varies smoothly through space, with features about 1 apart.
    pub fn noise(self, point: [f64; 3]) -> f64 {
        const PRIMES: [u64; 3] = [0x8da6_b343, 0xd816_3841_0001, 0xcb1a_b31f_0000_0003];
        let corner = |corner: usize| {
            let mut seed = self.0;
            let mut weight = 1.0;
            for (axis, along) in point.into_iter().enumerate() {
                let is_far = corner >> axis & 1 == 1;
                let cell = along.floor() as i64 + i64::from(is_far);
                let part = along - along.floor();
                let eased = part * part * (3.0 - 2.0 * part);
                seed = seed.wrapping_add(cell.cast_unsigned().wrapping_mul(PRIMES[axis]));
                weight *= if is_far { eased } else { 1.0 - eased };
            }
            weight * Self(seed).share()
        };
        (0..8).map(corner).sum()
    }
}
