//! Several threads on one search, by the method called ABDADA. All search the same tree with one
//! table. Each puts off a move that another is searching, and by the time that it comes back to
//! that move, the table has its value.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::table::Key;

pub(super) struct Team {
    /// The keys of the positions that are being searched.
    busy: [AtomicU64; 1024],
    pub(super) is_done: AtomicBool,
}

impl Team {
    pub(super) fn new() -> Self {
        Self { busy: [const { AtomicU64::new(0) }; 1024], is_done: AtomicBool::new(false) }
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.busy[(key.check >> 54) as usize]
    }

    /// False if another thread has claimed it.
    pub(super) fn claim(&self, key: Key) -> bool {
        self.slot(key).swap(key.check, Relaxed) != key.check
    }

    pub(super) fn release(&self, key: Key) {
        self.slot(key).store(0, Relaxed);
    }
}
