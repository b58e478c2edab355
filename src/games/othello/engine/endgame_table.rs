//! What is known of small endgames. They come up again soon or never, so a table that stays in the
//! processor's cache serves them better than a large one.

use super::Board;

#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    check: u64,
    /// In discs.
    pub(super) lower: i8,
    pub(super) upper: i8,
    pub(super) best: u8,
}

pub(super) struct EndgameTable(Vec<Known>);

impl EndgameTable {
    /// Of 2 to the `bits` entries, of 16 bytes each.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![Known::default(); 1 << bits])
    }

    #[inline(always)]
    fn place(&self, check: u64) -> usize {
        (check >> 40) as usize & (self.0.len() - 1)
    }

    /// With the widest bounds and no square, if it knows nothing.
    #[inline(always)]
    pub(super) fn find(&self, board: Board) -> Known {
        let check = board.hash();
        let known = self.0[self.place(check)];
        let nothing = Known { check, lower: -64, upper: 64, best: 64 };
        if known.check == check { known } else { nothing }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, known: Known) {
        let at = self.place(known.check);
        self.0[at] = known;
    }
}
