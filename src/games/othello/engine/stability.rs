//! Discs that can never be flipped again, which cap what the other side can reach.

use std::sync::LazyLock;

use super::board::{Board, column, line_flips};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

pub(super) struct Stability {
    /// For an edge's discs, `256 × own + other`: those of `own` that no sequence of discs can flip.
    edges: Box<[u8; 1 << 16]>,
}

pub(super) static STABILITY: LazyLock<Stability> = LazyLock::new(|| {
    let mut edges = Box::new([0; 1 << 16]);
    // Fuller edges first, since each depends on those that it can become.
    for filled in (0..256).rev() {
        for own in (0..256).filter(|own| own & !filled == 0) {
            let other = filled ^ own;
            let mut stable = own as u8;
            for x in (0..8).filter(|x| filled >> x & 1 == 0) {
                let (won, lost) = (line_flips(own, other, x), line_flips(other, own, x));
                stable &= edges[(own | won | 1 << x) << 8 | other ^ won];
                stable &= edges[(own ^ lost) << 8 | other | lost | 1 << x];
            }
            edges[own << 8 | other] = stable;
        }
    }
    Stability { edges }
});

/// The squares whose whole line is filled, for a diagonal step and the columns that it can leave.
#[inline(always)]
fn full_diagonals(empty: u64, step: u32) -> u64 {
    let (mut rising, mut falling) = (empty, empty);
    let [mut up, mut down] =
        if step == 9 { [!COLUMN_A, !(COLUMN_A << 7)] } else { [!(COLUMN_A << 7), !COLUMN_A] };
    for reach in [step, 2 * step, 4 * step] {
        (rising, falling) = (rising | rising << reach & up, falling | falling >> reach & down);
        (up, down) = (up & up << reach, down & down >> reach);
    }
    !(rising | falling)
}

impl Stability {
    /// Some of the stable discs of the side to move: all on the edges, and those that lean on them.
    #[inline(always)]
    pub(super) fn discs(&self, board: Board) -> u64 {
        let Board { own, other } = board;
        let edge = |own: usize, other: usize| u64::from(self.edges[(own & 255) << 8 | other & 255]);
        let upright = |x: u8| {
            let line = edge(column(own, x), column(other, x));
            // The corners come with the rows.
            ((line & 0x7e).wrapping_mul(0x0002_0408_1020_4081) & COLUMN_A) << x
        };
        let rows = edge(own as usize, other as usize)
            | edge((own >> 56) as usize, (other >> 56) as usize) << 56;
        let mut stable = rows | upright(0) | upright(7);

        let filled = own | other;
        let across = [1, 2, 4].iter().fold(filled, |full, shift| full & full >> shift) & COLUMN_A;
        let down = [8, 16, 32].iter().fold(filled, |full, &shift| full & full.rotate_left(shift));
        let lines = [
            (1, across * 255),
            (8, down),
            (7, full_diagonals(!filled, 7)),
            (9, full_diagonals(!filled, 9)),
        ];
        loop {
            let mut held = own & 0x007e_7e7e_7e7e_7e00;
            for (step, full) in lines {
                held &= full | stable << step | stable >> step;
            }
            if held & !stable == 0 {
                return stable;
            }
            stable |= held;
        }
    }

    /// The most that the side to move can win by, if that is provably no more than `alpha` discs.
    #[inline(always)]
    pub(super) fn cap(&self, board: Board, alpha: i32) -> Option<i32> {
        // Counting is slow, and the more squares are empty, the fewer of the discs are stable.
        let (needed, discs) = ((65 - alpha) / 2, board.other.count_ones() as i32);
        if needed * (16 + board.empties() as i32) > 16 * discs {
            return None;
        }
        Some(64 - 2 * self.discs(board.pass()).count_ones() as i32).filter(|&cap| cap <= alpha)
    }
}
