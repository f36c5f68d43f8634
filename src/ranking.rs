//! One sort for everything that is ranked, since each kind of sort adds kilobytes to the program.

/// The places of some keys, from the least key up. Equal keys keep their order.
pub(crate) fn ranking(keys: impl Iterator<Item = u32>) -> Vec<usize> {
    let mut ranked: Vec<u64> =
        keys.zip(0..).map(|(key, place)| u64::from(key) << 32 | place).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|entry| entry as u32 as usize).collect()
}
