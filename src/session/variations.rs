//! The lines that have been played in a game for two, each whole from the start.

use serde::{Deserialize, Serialize};

/// Past this many, the oldest is dropped.
const MAX_VARIATIONS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Variations {
    pub(super) main: Vec<u8>,
    pub(super) others: Vec<Vec<u8>>,
    /// A game that was loaded or has ended stays the main line. Otherwise the latest line is.
    pub(super) is_main_fixed: bool,
}

impl Variations {
    /// Notes the line that a move has led to.
    pub(super) fn record(&mut self, line: Vec<u8>, has_ended: bool) {
        if self.main.starts_with(&line) {
            return;
        }
        if !self.is_main_fixed || line.starts_with(&self.main) {
            self.is_main_fixed |= has_ended;
            self.promote(line);
        } else {
            self.add(line);
        }
    }

    pub(super) fn promote(&mut self, line: Vec<u8>) {
        self.others.retain(|other| !line.starts_with(other));
        let old = std::mem::replace(&mut self.main, line);
        self.add(old);
    }

    fn add(&mut self, line: Vec<u8>) {
        if !self.others.iter().chain([&self.main]).any(|known| known.starts_with(&line)) {
            self.others.retain(|other| !line.starts_with(other));
            self.others.push(line);
        }
        if self.others.len() > MAX_VARIATIONS {
            self.others.remove(0);
        }
    }

    /// The variation that these moves lie on. `None` is the main line.
    pub(super) fn holding(&self, moves: &[u8]) -> Option<usize> {
        let is_off_main = !self.main.starts_with(moves);
        self.others.iter().rposition(|other| is_off_main && other.starts_with(moves))
    }
}

/// How many moves two lines have in common.
pub(super) fn shared_steps(one: &[u8], other: &[u8]) -> u32 {
    one.iter().zip(other).take_while(|(a, b)| a == b).count() as u32
}
