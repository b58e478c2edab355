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
    fn place(&self, Board { own, other }: Board) -> (usize, u64) {
        let mixed = (own ^ own >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ other;
        let check = (mixed ^ mixed >> 31).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        ((check >> 40) as usize & (self.0.len() - 1), check)
    }

    /// With the widest bounds and no square, if it knows nothing.
    #[inline(always)]
    pub(super) fn find(&self, board: Board) -> Known {
        let (at, check) = self.place(board);
        let nothing = Known { check, lower: -64, upper: 64, best: 64 };
        if self.0[at].check == check { self.0[at] } else { nothing }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, known: Known) {
        let at = (known.check >> 40) as usize & (self.0.len() - 1);
        self.0[at] = known;
    }
}
