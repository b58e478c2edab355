//! Labelled positions, and the file that keeps them between runs.

use crate::games::othello::engine::Board;

const BYTES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::othello) struct Example {
    pub(in crate::games::othello) board: Board,
    /// The expected result for the side to move.
    pub(in crate::games::othello) label: f32,
}

/// Each is the mover's discs, the other side's and the label, all little-endian.
pub(in crate::games::othello) fn write(examples: &[Example]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(BYTES * examples.len());
    for Example { board, label } in examples {
        bytes.extend(board.own.to_le_bytes().into_iter().chain(board.other.to_le_bytes()));
        bytes.extend(label.to_le_bytes());
    }
    bytes
}

/// `None` if these are not the bytes of examples.
pub(in crate::games::othello) fn read(file: &[u8]) -> Option<Vec<Example>> {
    let example = |bytes: &[u8]| {
        let (own, rest) = bytes.split_first_chunk()?;
        let (other, label) = rest.split_first_chunk()?;
        let board = Board { own: u64::from_le_bytes(*own), other: u64::from_le_bytes(*other) };
        let label = f32::from_le_bytes(label.try_into().ok()?);
        (board.own & board.other == 0 && label.is_finite()).then_some(Example { board, label })
    };
    file.chunks(BYTES).map(example).collect()
}
