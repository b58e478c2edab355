//! The transposition table: what is known of positions that were searched before. Threads may
//! share it without a lock, since an entry that is half written fails its check.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Board, Confidence, INFINITE};

/// Two hashes that share no bits: one finds the bucket, and the other tells positions apart.
#[derive(Clone, Copy)]
pub(super) struct Key {
    bucket: u32,
    pub(super) check: u64,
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

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) lower: i16,
    pub(super) upper: i16,
    depth: u8,
    confidence: Confidence,
    pub(super) best: u8,
    /// The number of the search that stored it.
    search: u8,
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.lower.to_le_bytes(), self.upper.to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.depth, self.confidence.0, self.best, self.search])
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        let [a, b, c, d, depth, confidence, best, search] = bits.to_le_bytes();
        let (lower, upper) = (i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        Self { lower, upper, depth, confidence: Confidence(confidence), best, search }
    }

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

/// An entry, and that entry mixed with its key's check.
#[derive(Default)]
struct Slot(AtomicU64, AtomicU64);

impl Slot {
    #[inline(always)]
    fn read(&self) -> (Entry, u64) {
        let bits = self.0.load(Relaxed);
        (Entry::unpack(bits), bits ^ self.1.load(Relaxed))
    }

    #[inline(always)]
    fn write(&self, entry: Entry, key: Key) {
        self.0.store(entry.pack(), Relaxed);
        self.1.store(entry.pack() ^ key.check, Relaxed);
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// A clone shares its entries.
#[derive(Clone)]
pub(super) struct Table {
    buckets: Arc<[Bucket]>,
    mask: u32,
    search: u8,
    /// Entries from before this search count as empty.
    oldest: u8,
}

thread_local! {
    /// The last search's memory, which is quicker to take over than to clear.
    static SPARE: RefCell<Option<Table>> = RefCell::default();
}

impl Table {
    /// Of 2 to the `bits` buckets, of 64 bytes each. It is empty unless it `remembers`, so that no
    /// search depends on another.
    pub(super) fn new(bits: u32, remembers: bool) -> Self {
        let is_free = |spare: &Self| {
            spare.search < u8::MAX
                && spare.buckets.len() >= 1 << bits
                && Arc::strong_count(&spare.buckets) == 1
        };
        let mut table = SPARE.take().filter(is_free).unwrap_or_else(|| Self {
            buckets: (0..1 << bits).map(|_| Bucket::default()).collect(),
            mask: 0,
            search: 0,
            oldest: 1,
        });
        (table.mask, table.search) = ((1 << bits) - 1, table.search + 1);
        if !remembers {
            table.oldest = table.search;
        }
        SPARE.set(Some(table.clone()));
        table
    }

    #[inline(always)]
    fn slots(&self, key: Key) -> &[Slot; 4] {
        &self.buckets[(key.bucket & self.mask) as usize].0
    }

    #[inline(always)]
    fn locate(&self, key: Key) -> Option<(&Slot, Entry)> {
        self.slots(key).iter().find_map(|slot| {
            let (entry, check) = slot.read();
            (check == key.check && entry.search >= self.oldest).then_some((slot, entry))
        })
    }

    #[inline(always)]
    pub(super) fn find(&self, key: Key) -> Option<Entry> {
        Some(self.locate(key)?.1)
    }

    /// Keeps a search's value and best move, in place of the shallowest entry of the bucket.
    #[inline(always)]
    pub(super) fn store(
        &self,
        key: Key,
        (alpha, beta): (i32, i32),
        (value, best): (i32, u8),
        depth: u32,
        confidence: Confidence,
    ) {
        let (search, depth) = (self.search, depth as u8);
        let lower = if value > alpha { value } else { -INFINITE } as i16;
        let upper = if value < beta { value } else { INFINITE } as i16;
        let mut new = Entry { lower, upper, depth, confidence, best, search };
        if let Some((slot, old)) = self.locate(key) {
            if value <= alpha {
                // When every move fails, the search has not told them apart.
                new.best = old.best;
            }
            let is_level = (old.depth, old.confidence) == (depth, confidence);
            if is_level && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            if (depth, confidence) >= (old.depth, old.confidence) {
                slot.write(new, key);
            }
        } else {
            let worth = |(old, _): (Entry, u64)| {
                if old.search == search {
                    64 + old.depth
                } else if old.search >= self.oldest {
                    old.depth
                } else {
                    0
                }
            };
            if let Some(slot) = self.slots(key).iter().min_by_key(|slot| worth(slot.read())) {
                slot.write(new, key);
            }
        }
    }
}
