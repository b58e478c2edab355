//! The caves that each add one idea, and the cave of the day.

mod par;
#[cfg(test)]
mod tests;

use super::provable::is_provable;
use super::{State, Wumpus};
use crate::kernel::level::{self, Level, Levels, Terms};
use crate::kernel::{Setup, Timeline};

pub(super) const LEVELS: Levels = Levels { count: CAVES.len() as u32, level, daily, puzzles: None };

/// From this level on nothing more can be proved at some point, and the explorer may not go home.
const FIRST_GAMBLE: u32 = 13;

#[rustfmt::skip]
const CAVES: [&str; 15] = [
    ". . W/. G ./S . .",
    ". G . W/. . . ./S . P .",
    ". . G/. . ./S . W",
    ". . . P/W G P ./. . . ./S . P .",
    ". G . ./. . P ./. W P P/S . . .",
    ". . . ./. P . ./. . G ./S . W .",
    ". P . ./P . . ./. . P ./S . WG .",
    "P . . ./. . . P/W . G ./S . . P",
    "P . . . ./W . . . ./. . . . ./. . P G ./S . . . .",
    ". . P . ./. . . . ./. P P . G/. . . . ./S . . W .",
    ". . . . . G P/. . P . . . ./. . . . . . ./P . . W . . ./. . . . . . ./. . . . . P ./S . P . P P P",
    "P . P . P . . . ./. . . . . . . G ./. . . . . . . . ./W . . . . . . P ./. . P . . P P . P/\
     . . P P . . . . ./. . . . . P . . ./. . . . . P . . ./S . . . . . . . .",
    "G . . ./. . . P/. P . W/S . . .",
    "W . . P/P P G ./. . . P/S . . .",
    ". . P . ./. . G . W/. P . . P/. . . P ./S . . . .",
];

fn level(number: u32) -> Level {
    let cave = CAVES[number as usize - 1];
    let height = cave.split('/').count();
    let size = format!("{}x{height}", cave.split([' ', '/']).count() / height);
    let rules = if number < FIRST_GAMBLE { "textbook" } else { "no-retreat" };
    with_par(level::start::<Wumpus>(number, &[("size", &size), ("rules", rules)], Some(cave)))
}

fn daily(day: u32) -> Level {
    // Day 0 was a Thursday, so these are the weekend's.
    let size = if matches!(day % 7, 2 | 3) { "6x6" } else { "5x5" };
    let is_worth_a_day = |setup: &Setup| {
        let start = start_of(setup);
        start.cave.gold.x + start.cave.gold.y >= 5
            && start.cave.pits.len() >= 3
            && is_provable(&start)
    };
    let mut starts =
        level::seeds_of_day(day).map(|seed| level::start::<Wumpus>(seed, &[("size", size)], None));
    with_par(starts.find(is_worth_a_day).expect("one cave in thirty will do"))
}

fn start_of(setup: &Setup) -> State {
    Timeline::<Wumpus>::new(setup.clone()).state_at(0)
}

fn with_par(setup: Setup) -> Level {
    let par = par::par(&start_of(&setup)).map(|par| (par, par + par / 2));
    Level { setup, terms: Terms { par, ..Terms::default() } }
}
