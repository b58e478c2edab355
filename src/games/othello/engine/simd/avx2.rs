//! Four directions to a vector.

use std::arch::x86_64::__m256i;

use pulp::cast;
use pulp::x86::V3;

use super::Simd;
use crate::games::othello::engine::board::{Board, ray, tabulate};

/// East, south, south-east and south-west, as distances between bits.
const STEPS: [u64; 4] = [1, 8, 9, 7];
const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    rising: [u64; 4],
    falling: [u64; 4],
}

static RAYS: [Rays; 64] = tabulate!(at in 64, Rays { rising: [0; 4], falling: [0; 4] } => Rays {
    rising: [ray(at, 1, 0), ray(at, 0, 1), ray(at, 1, 1), ray(at, -1, 1)],
    falling: [ray(at, -1, 0), ray(at, 0, -1), ray(at, -1, -1), ray(at, 1, -1)],
});

#[derive(Clone, Copy)]
struct Lanes(V3, __m256i);

macro_rules! lane_operations {
    ($($name:ident $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(self.0, self.0.avx2.$intrinsic(self.1, other.1))
        }
    )*};
}

impl Lanes {
    lane_operations!(
        and _mm256_and_si256, or _mm256_or_si256, xor _mm256_xor_si256,
        removed_from _mm256_andnot_si256, plus _mm256_add_epi64,
        up _mm256_sllv_epi64, down _mm256_srlv_epi64,
        equals _mm256_cmpeq_epi64, exceeds _mm256_cmpgt_epi64
    );

    #[inline(always)]
    fn union(self) -> u64 {
        let Self(V3 { avx, avx2, sse2, .. }, lanes) = self;
        let high = avx2._mm256_extracti128_si256::<1>(lanes);
        let half = sse2._mm_or_si128(avx._mm256_castsi256_si128(lanes), high);
        cast::<_, [u64; 2]>(sse2._mm_or_si128(half, sse2._mm_unpackhi_epi64(half, half)))[0]
    }
}

impl Simd for V3 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let lanes = |values: [u64; 4]| Lanes(self, cast(values));
        let (own, step) = (lanes([board.own; 4]), lanes(STEPS));
        let other = lanes([board.other; 4]).and(lanes([INNER_FILES, !0, INNER_FILES, INNER_FILES]));
        let (mut rising, mut falling) = (own.up(step).and(other), own.down(step).and(other));
        rising = rising.or(rising.up(step).and(other));
        falling = falling.or(falling.down(step).and(other));
        let (two_steps, twins) = (step.plus(step), other.and(other.up(step)));
        for _ in 0..2 {
            rising = rising.or(rising.up(two_steps).and(twins));
            falling = falling.or(falling.down(two_steps).and(twins.down(step)));
        }
        rising.up(step).or(falling.down(step)).union() & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let lanes = |values: [u64; 4]| Lanes(self, cast(values));
        let (own, other) = (lanes([board.own; 4]), lanes([board.other; 4]));
        let rays = &RAYS[usize::from(square & 63)];

        // Subtracting 1 finds the nearest square that stops the run.
        let ray = lanes(rays.rising);
        let stops = other.removed_from(ray);
        let reach = stops.plus(lanes([!0; 4])).xor(stops).and(ray);
        let rising = reach.and(own).equals(lanes([0; 4])).removed_from(reach.and(other));

        // Here the nearest stop is the highest, so it is ours if ours make the larger number.
        let ray = lanes(rays.falling);
        let (mut beyond, anchors) = (other.removed_from(ray), own.and(ray));
        let is_anchored = anchors.exceeds(beyond.xor(anchors));
        let mut step = lanes(STEPS);
        for _ in 0..3 {
            (beyond, step) = (beyond.or(beyond.down(step)), step.plus(step));
        }
        rising.or(beyond.removed_from(ray).and(is_anchored)).union()
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.vectorize(work)
    }
}
