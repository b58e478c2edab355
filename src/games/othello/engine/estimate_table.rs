//! The network's latest estimates. Nearly half of those that a search asks for, it has asked for
//! before: in sorting, in a shallow search, or by another order of moves.

use super::Board;
use super::network::Estimate;

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    value: i16,
    doubt: i16,
}

pub(super) struct EstimateTable(Vec<Entry>);

impl EstimateTable {
    /// Of 2 to the `bits` entries, of 8 bytes each.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![Entry::default(); 1 << bits])
    }

    #[inline(always)]
    pub(super) fn find_or(&mut self, board: Board, run: impl FnOnce() -> Estimate) -> Estimate {
        let hash = board.hash();
        let (at, check) = ((hash >> 18) as usize & (self.0.len() - 1), (hash >> 32) as u32);
        let entry = &mut self.0[at];
        if entry.check == check {
            return Estimate { value: entry.value.into(), doubt: entry.doubt.into() };
        }
        let estimate = run();
        *entry = Entry { check, value: estimate.value as i16, doubt: estimate.doubt as i16 };
        estimate
    }
}
