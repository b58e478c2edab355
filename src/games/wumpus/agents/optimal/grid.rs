//! The 4×4 cave in bits: a set of cells is 16 of them, and a set of poses 64.

use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::pose::{Facing, Pose};
use crate::kernel::Cell;

pub(super) type Cells = u16;
/// `16 × facing + 4 × y + x`.
pub(super) type PoseIndex = u8;

pub(super) fn cell_index(cell: Cell) -> u8 {
    4 * cell.y + cell.x
}

pub(super) fn cell_at(index: u8) -> Cell {
    Cell::new(index % 4, index / 4 % 4)
}

pub(super) fn pack(cells: CellSet) -> Cells {
    cells.iter().map(|cell| 1 << cell_index(cell)).sum()
}

pub(super) fn pose_index(pose: Pose) -> PoseIndex {
    16 * pose.facing as u8 + cell_index(pose.cell)
}

pub(super) fn pose_at(index: PoseIndex) -> Pose {
    Pose { cell: cell_at(index), facing: Facing::ALL[usize::from(index / 16)] }
}

pub(super) fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(bit)
    })
}

pub(super) fn neighbours(cells: Cells) -> Cells {
    (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1 | cells << 4 | cells >> 4
}

pub(super) fn poses_in(cells: Cells) -> u64 {
    u64::from(cells) * 0x0001_0001_0001_0001
}

/// Each pose after a step forward. Those that face a wall drop out.
pub(super) fn forward(poses: u64) -> u64 {
    let (east, north) = (poses & 0x7777, poses & 0x0fff << 16);
    let (west, south) = (poses & 0xeeee << 32, poses & 0xfff0 << 48);
    east << 1 | north << 4 | west >> 1 | south >> 4
}

pub(super) fn line_of_fire(pose: PoseIndex) -> Cells {
    let first = forward(1 << pose);
    ((first | forward(first) | forward(forward(first))) >> (pose / 16 * 16)) as Cells
}

/// The actions to each pose over `passable` cells, and to those one step beyond them.
pub(super) fn distances(from: PoseIndex, passable: Cells) -> [u8; 64] {
    let mut distances = [u8::MAX; 64];
    let (mut wave, mut seen) = (1_u64 << from, 0);
    for distance in 0.. {
        bits(wave).for_each(|pose| distances[usize::from(pose)] = distance);
        seen |= wave;
        let inside = wave & poses_in(passable);
        wave = (forward(inside) | inside.rotate_left(16) | inside.rotate_right(16)) & !seen;
        if wave == 0 {
            break;
        }
    }
    distances
}

/// The actions to the nearest pose in `cell`, from [`distances`].
pub(super) fn distance_to(distances: &[u8; 64], cell: u8) -> u8 {
    (0..4).map(|facing| distances[usize::from(16 * facing + cell)]).fold(u8::MAX, u8::min)
}

/// Swaps x and y.
pub(super) fn mirror(cells: Cells) -> Cells {
    let swap = |cells: Cells, mask: Cells, shift: u32| {
        let differing = (cells ^ cells >> shift) & mask;
        cells ^ differing ^ differing << shift
    };
    swap(swap(cells, 0x0a0a, 3), 0x00cc, 6)
}

pub(super) fn mirror_cell(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
}

/// East swaps with north, and west with south.
pub(super) fn mirror_pose(pose: PoseIndex) -> PoseIndex {
    (pose & 0x30 ^ 0x10) | mirror_cell(pose % 16)
}
