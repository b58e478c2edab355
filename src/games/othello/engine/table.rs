//! The transposition table: what is known of positions that were searched before.

use std::cell::RefCell;

use super::{Board, Confidence, INFINITE};

/// Two hashes that share no bits: one finds the bucket, and the other tells positions apart.
#[derive(Clone, Copy)]
pub(super) struct Key {
    bucket: u32,
    check: u64,
}

impl Key {
    #[inline(always)]
    pub(super) fn of(Board { own, other }: Board) -> Self {
        let mix = |bits: u64, odd: u64| (bits ^ bits >> 29).wrapping_mul(odd);
        let (own, other) = (mix(own, 0x9e37_79b9_7f4a_7c15), mix(other, 0xc2b2_ae3d_27d4_eb4f));
        let check = own ^ other.rotate_left(32);
        Self { bucket: (mix(own.wrapping_add(other), 0xd6e8_feb8_6659_fd93) >> 32) as u32, check }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    check: u64,
    pub(super) lower: i16,
    pub(super) upper: i16,
    depth: u8,
    confidence: Confidence,
    pub(super) best: u8,
    /// An entry of an earlier search counts as empty, so that no search depends on another.
    search: u8,
}

impl Entry {
    /// The value to return without a search, if this entry is good enough to give one.
    #[inline(always)]
    pub(super) fn settles(
        self,
        (alpha, beta): (i32, i32),
        depth: u32,
        confidence: Confidence,
    ) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        let is_enough = u32::from(self.depth) >= depth && self.confidence >= confidence;
        (is_enough && (upper <= alpha || lower >= beta || lower == upper))
            .then_some(if upper <= alpha { upper } else { lower })
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    mask: u32,
    search: u8,
}

thread_local! {
    /// The last search's memory, which is quicker to take over than to clear.
    static SPARE: RefCell<(Vec<Bucket>, u8)> = RefCell::default();
}

impl Table {
    /// An empty table of 2 to the `bits` buckets, of 64 bytes each.
    pub(super) fn new(bits: u32) -> Self {
        let (mut buckets, mut search) = SPARE.take();
        if search == u8::MAX || buckets.len() < 1 << bits {
            let length = buckets.len().max(1 << bits);
            buckets.clear();
            buckets.resize(length, Bucket::default());
            search = 0;
        }
        Self { buckets, mask: (1 << bits) - 1, search: search + 1 }
    }

    #[inline(always)]
    pub(super) fn find(&self, key: Key) -> Option<Entry> {
        let Bucket(entries) = &self.buckets[(key.bucket & self.mask) as usize];
        entries
            .iter()
            .find(|entry| entry.check == key.check && entry.search == self.search)
            .copied()
    }

    /// Keeps a search's value and best move, in place of the shallowest entry of the bucket.
    #[inline(always)]
    pub(super) fn store(
        &mut self,
        key: Key,
        (alpha, beta): (i32, i32),
        (value, best): (i32, u8),
        depth: u32,
        confidence: Confidence,
    ) {
        let (search, depth) = (self.search, depth as u8);
        let lower = if value > alpha { value } else { -INFINITE } as i16;
        let upper = if value < beta { value } else { INFINITE } as i16;
        let mut new = Entry { check: key.check, lower, upper, depth, confidence, best, search };
        let Bucket(entries) = &mut self.buckets[(key.bucket & self.mask) as usize];
        if let Some(old) =
            entries.iter_mut().find(|old| old.check == key.check && old.search == search)
        {
            if value <= alpha {
                // When every move fails, the search has not told them apart.
                new.best = old.best;
            }
            let is_level = (old.depth, old.confidence) == (depth, confidence);
            if is_level && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            if (depth, confidence) >= (old.depth, old.confidence) {
                *old = new;
            }
        } else if let Some(old) =
            entries.iter_mut().min_by_key(|old| if old.search == search { old.depth } else { 0 })
        {
            *old = new;
        }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let memory = (std::mem::take(&mut self.buckets), self.search);
        // A thread that is ending has no use for it.
        let _ = SPARE.try_with(|spare| spare.replace(memory));
    }
}
