//! Whether a cave can be won by proof alone.

use super::HOME;
use super::cave::Cave;
use super::cell_set::CellSet;
use super::state::State;

/// Among more pits than this, such a cave is too rare to be found.
const MAX_PIT_CHANCE: f64 = 0.5;

/// Whether New game may offer this start: it needs no guess, and the gold is not next door.
pub(super) fn is_inviting(start: &State) -> bool {
    let is_far = start.cave.gold.x + start.cave.gold.y > 1;
    match start.rules.pit_chance > MAX_PIT_CHANCE {
        true => !start.percept.breeze && !start.percept.stench,
        false => is_far && is_provable(start),
    }
}

/// By entering only cells that are proved safe, and shooting the wumpus only once it is located.
pub(super) fn is_provable(start: &State) -> bool {
    let Cave { size, pits, wumpus, gold } = start.cave;
    let (breezy, smelly) = (pits.neighbours(), CellSet::around(wumpus));
    let mut lairs = CellSet::rectangle(start.rules.largest_size());
    let mut visited = CellSet::of(HOME);
    while !visited.contains(gold) {
        lairs = lairs - visited - (visited - smelly).neighbours();
        lairs = (visited & smelly).iter().fold(lairs, |lairs, cell| lairs & CellSet::around(cell));
        let pit_free = ((visited - breezy).neighbours() & CellSet::rectangle(size)) - visited;
        if !(pit_free - lairs).is_empty() {
            visited = visited | (pit_free - lairs);
        } else if lairs.len() == 1 && pit_free.meets(lairs) {
            lairs = CellSet::default();
        } else {
            return false;
        }
    }
    true
}
