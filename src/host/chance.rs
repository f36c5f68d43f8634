//! A seed that no other run has.

use crate::content::deal::Seed;
use rand::TryRng;
use std::time::{SystemTime, UNIX_EPOCH};

pub(super) fn seed() -> Seed {
    let clock =
        || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as u64);
    Seed(rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock()))
}
