//! The network's latest estimates. Nearly half of those that a search asks for, it has asked for
//! before: in sorting, in a shallow search, or by another order of moves.

use super::Board;
use super::network::Estimate;

pub(super) struct EstimateTable(Vec<(u32, [i16; 2])>);

impl EstimateTable {
    /// Of 2 to the `bits` entries, of 8 bytes each.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![(0, [0; 2]); 1 << bits])
    }

    #[inline(always)]
    pub(super) fn find_or(&mut self, board: Board, run: impl FnOnce() -> Estimate) -> Estimate {
        let hash = board.hash();
        let (at, check) = ((hash >> 44) as usize & (self.0.len() - 1), (hash >> 12) as u32);
        let entry = &mut self.0[at];
        if entry.0 == check {
            return Estimate { value: entry.1[0].into(), doubt: entry.1[1].into() };
        }
        let estimate = run();
        *entry = (check, [estimate.value as i16, estimate.doubt as i16]);
        estimate
    }
}
