//! A set of keys of one length, numbered in the order of their arrival, each with a few bytes of its own.
//!
//! The keys lie end to end in one list, so an entry costs its bytes and about six more. A general
//! hash map would need three times as much for keys this short.

use crate::base::job::Meter;

/// A slot holds an entry's number plus one in this many bits, under some bits of its hash.
const INDEX_BITS: u32 = 24;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
pub(super) const MAX_ENTRIES: usize = INDEX_MASK as usize - 1000;

pub(super) struct Table {
    key_length: usize,
    /// The length of a key and its value.
    stride: usize,
    entries: Vec<u8>,
    count: usize,
    /// Their number is a power of two, and 0 marks an empty one.
    slots: Vec<u32>,
}

#[inline(always)]
fn hash(key: &[u8]) -> u64 {
    let mixed = key.iter().fold(0_u64, |hash, &byte| hash.rotate_left(9) ^ u64::from(byte));
    let mixed = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Table {
    pub(super) fn new(key_length: usize, value_length: usize, slots: usize) -> Self {
        Self {
            key_length,
            stride: key_length + value_length,
            entries: Vec::new(),
            count: 0,
            slots: vec![0; slots],
        }
    }

    /// Sets room aside, so that the entries never have to be copied.
    pub(super) fn reserve(&mut self, count: usize) {
        self.entries.reserve_exact(count * self.stride);
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn bytes(&self) -> usize {
        self.entries.len() + 4 * self.slots.len()
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.count = 0;
        self.slots.fill(0);
    }

    #[inline(always)]
    pub(super) fn key(&self, index: usize) -> &[u8] {
        &self.entries[index * self.stride..][..self.key_length]
    }

    #[inline(always)]
    pub(super) fn value(&mut self, index: usize) -> &mut [u8] {
        &mut self.entries[index * self.stride..][self.key_length..self.stride]
    }

    /// The slot at which to look first, and the bits that the key's slot has above its number.
    #[inline(always)]
    fn home_of(&self, key: &[u8]) -> (usize, u32) {
        let hash = hash(key);
        ((hash >> 36) as usize & (self.slots.len() - 1), hash as u32 & !INDEX_MASK)
    }

    pub(super) fn find(&self, key: &[u8]) -> Option<usize> {
        let (mut slot, tag) = self.home_of(key);
        while self.slots[slot] != 0 {
            let index = (self.slots[slot] & INDEX_MASK) as usize - 1;
            if self.slots[slot] & !INDEX_MASK == tag && self.key(index) == key {
                return Some(index);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        None
    }

    /// Adds a key that is not there yet, with a value of zeros, and returns its number.
    pub(super) fn insert(&mut self, key: &[u8]) -> usize {
        self.entries.extend_from_slice(key);
        self.count += 1;
        self.entries.resize(self.count * self.stride, 0);
        self.give_a_slot(self.count - 1);
        self.count - 1
    }

    #[inline(always)]
    fn give_a_slot(&mut self, index: usize) {
        let (mut slot, tag) = self.home_of(self.key(index));
        while self.slots[slot] != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = tag | (index as u32 + 1);
    }

    /// Whether it must grow, or be cleared, before many more keys are added.
    pub(super) fn is_crowded(&self) -> bool {
        4 * self.count > 3 * self.slots.len()
    }

    /// Doubles the slots. With millions of entries that takes longer than a frame, so it can pause.
    pub(super) async fn grow(&mut self, meter: &Meter) {
        let count = 2 * self.slots.len();
        // The old slots are freed first, so that both are never in memory together.
        self.slots = Vec::new();
        self.slots = vec![0; count];
        for first in (0..self.count).step_by(1000) {
            for index in first..self.count.min(first + 1000) {
                self.give_a_slot(index);
            }
            meter.spend(10_000).await;
        }
    }
}
