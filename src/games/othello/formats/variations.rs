//! A game's other lines, as its file has them.

use super::movetext::Moves;

pub(super) const MAX_VARIATIONS: usize = 200;

#[derive(Clone, Default)]
pub(super) struct OtherLines {
    /// Each is whole from the start.
    pub(super) lines: Vec<Moves>,
    /// The file has more than [`MAX_VARIATIONS`].
    pub(super) has_more: bool,
}

impl OtherLines {
    pub(super) fn add(&mut self, line: &Moves) {
        if self.lines.len() < MAX_VARIATIONS {
            self.lines.push(line.clone());
        } else {
            self.has_more = true;
        }
    }
}
