//! Random numbers that are the same on every platform and in every release.
//!
//! The `rand` crate promises that only of its named generators, so ranges and shuffles are
//! implemented here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// What random numbers are drawn for. Each purpose has its own stream, so that none can disturb
/// another. The values are part of the seed, and must never change.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Digits = 1,
    Pieces = 2,
    Luck = 3,
    Maze = 4,
    Puzzle = 5,
    DailyMaze = 6,
    DailyPuzzle = 7,
    NextSeed = 8,
    Tour = 9,
    ExpertMaze = 10,
    ExpertPuzzle = 11,
    /// For tests and tools, whose numbers never reach a player.
    #[cfg(any(test, feature = "tools"))]
    Experiment = 100,
}

pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Starts the stream for a purpose. `keys` are all else that it depends on, such as a seed and
    /// a round's number.
    pub(crate) fn new(purpose: Purpose, keys: &[u64]) -> Self {
        let mut state = keys.iter().fold(scramble(purpose as u64), |all, &key| scramble(all ^ key));
        let mut seed = [0; 32];
        for part in seed.chunks_mut(8) {
            state = scramble(state);
            part.copy_from_slice(&state.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(seed))
    }

    /// Draws a number from `0..bound`, each equally likely.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Numbers from this limit on would favour the low remainders, so they are drawn again.
        let unbiased_limit = u64::MAX - u64::MAX % bound;
        loop {
            let number = self.0.next_u64();
            if number < unbiased_limit {
                return (number % bound) as usize;
            }
        }
    }

    /// Returns true with a probability of `numerator` in `denominator`.
    pub(crate) fn chance(&mut self, numerator: usize, denominator: usize) -> bool {
        self.below(denominator) < numerator
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts the items in random order, by the Fisher–Yates shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64: every bit of the result depends on every bit of `value`.
pub(crate) const fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// The seed that follows `seed`.
pub(crate) fn next_seed(seed: u64) -> u64 {
    // A seed of this few bits keeps a deal's code short.
    const SEED_BITS: u32 = 28;
    Rng::new(Purpose::NextSeed, &[seed]).below(1 << SEED_BITS) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scramble_is_splitmix64() {
        assert_eq!(scramble(0), 0xE220_A839_7B1D_CDAF);
    }

    #[test]
    fn every_order_of_a_shuffle_is_about_as_likely() {
        let mut rng = Rng::new(Purpose::Experiment, &[1]);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
