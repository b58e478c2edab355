//! The solver's answers for the early beliefs, where most of the cave is still open and solving
//! takes up to seconds. All later ones are solved on the spot.
//!
//! The file lists each belief's key, then an `f32` for each of its moves. The test below holds it
//! to the solver, and `REGENERATE=1 cargo test openings` writes it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::solver::{Belief, Move};

const FILE: &[u8] = include_bytes!("openings.bin");

static VALUES: LazyLock<FxHashMap<u64, &[[u8; 4]]>> = LazyLock::new(|| {
    let (mut values, mut rest) = (FxHashMap::default(), FILE);
    while let Some((key, after)) = rest.split_first_chunk() {
        let (own, later) = after[1..].split_at(4 * usize::from(after[0]));
        values.insert(u64::from_le_bytes(*key), own.as_chunks().0);
        rest = later;
    }
    values
});

/// A move's value does not depend on the pose that it starts from, so the file knows none.
fn key(belief: Belief) -> u64 {
    Belief { pose: 0, ..belief }.key()
}

/// Each move with its value, if the belief or its mirror image is in the file.
pub(super) fn look_up(belief: Belief) -> Option<Vec<(Move, f64)>> {
    let listed = |belief: Belief| {
        let values =
            VALUES.get(&key(belief))?.iter().map(|&bytes| f64::from(f32::from_le_bytes(bytes)));
        Some(belief.moves().zip(values))
    };
    let mirrored = || {
        Some(listed(belief.mirrored())?.map(|(image, value)| (image.mirrored(), value)).collect())
    };
    listed(belief).map(Iterator::collect).or_else(mirrored)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::grid::{line_of_fire, neighbours};
    use super::super::pits::cleared;
    use super::super::solver::{Gold, Solver};
    use super::*;

    /// Below this, a belief is solved in a small part of a second.
    const LEAST_DIFFICULTY: u32 = 5;
    /// With more, too few cells are open for that difficulty.
    const MAX_VISITED: u32 = 6;

    /// Solving takes longer the earlier it is, with an arrow to place, and with more open cells: those
    /// that are neither visited nor under suspicion from a breeze.
    fn difficulty(Belief { visited, breezy, lairs, has_arrow, .. }: Belief) -> u32 {
        let open = !visited & !(neighbours(visited) & !cleared(visited, breezy));
        (open.count_ones() + u32::from(has_arrow && lairs != 0))
            .saturating_sub(visited.count_ones())
    }

    /// Every early belief that any play can reach, however unwise.
    fn early_beliefs(solver: &mut Solver) -> BTreeMap<u64, Belief> {
        let start = |breezy, lairs| Belief {
            visited: 1,
            breezy,
            lairs,
            has_arrow: true,
            gold: Gold::Unseen,
            pose: 0,
        };
        let mut todo = vec![start(0, 0x0012), start(1, 0x0012), start(0, 0xffec), start(1, 0xffec)];
        let mut found = BTreeMap::new();
        while let Some(belief) = todo.pop() {
            let belief = std::cmp::min_by_key(belief, belief.mirrored(), |&each| key(each));
            if belief.visited.count_ones() > MAX_VISITED
                || found.insert(key(belief), belief).is_some()
            {
                continue;
            }
            let Belief { visited, breezy, lairs, .. } = belief;
            todo.extend(belief.has_arrow.then_some(Belief { has_arrow: false, ..belief }));
            for candidate in belief.moves() {
                match candidate {
                    Move::Enter(pose) => {
                        let cell = 1 << (pose % 16);
                        let arrivals = solver
                            .pits
                            .arrivals(visited, breezy, lairs, cell)
                            .into_iter()
                            .filter(|a| a.chance > 0.0);
                        todo.extend(arrivals.map(|a| Belief {
                            visited: visited | cell,
                            breezy: a.breezy,
                            lairs: a.lairs,
                            ..belief
                        }));
                    }
                    Move::Shoot(pose) => {
                        todo.extend([0, lairs & !line_of_fire(pose)].map(|lairs| Belief {
                            lairs,
                            has_arrow: false,
                            ..belief
                        }));
                    }
                    Move::Grab(_) => {}
                }
            }
        }
        found.retain(|_, &mut belief| difficulty(belief) >= LEAST_DIFFICULTY);
        found
    }

    #[test]
    fn the_solver_reproduces_the_file() {
        let (mut solver, mut file) = (Solver::new(), Vec::new());
        solver.fuel = u32::MAX;
        for (key, belief) in early_beliefs(&mut solver) {
            file.extend(key.to_le_bytes().into_iter().chain([belief.moves().count() as u8]));
            for candidate in belief.moves() {
                file.extend((solver.value_of(belief, candidate).unwrap() as f32).to_le_bytes());
            }
        }
        if std::env::var_os("REGENERATE").is_some() {
            return std::fs::write(std::path::Path::new(file!()).with_extension("bin"), file)
                .unwrap();
        }
        assert!(file == FILE);
    }
}
