//! The ten opponents, the puzzles, and the puzzle of the day.

use super::coach::PERFECT_IN_PUZZLES;
use super::{Othello, starts};
use crate::kernel::level::{self, Aim, Level, Levels, Puzzles, Terms};

/// `arcade othello starts puzzle --count 446` writes these after the other puzzles. With one for
/// each day of a leap year, none comes twice within a year.
const DAILIES: &str = include_str!("starts/dailies.txt");

/// Spelt as the option `opponent` keeps them, so the default level is left out.
#[rustfmt::skip]
pub(super) const OPPONENTS: &[&str] = &[
    "expert:level=1", "expert:level=2", "expert:level=3", "expert:level=4", "expert:level=5",
    "expert:level=6", "expert:level=7", "expert", "expert:level=9", "expert:level=10",
];

pub(super) const LEVELS: Levels = Levels {
    count: OPPONENTS.len() as u32,
    level: |number| Level {
        setup: level::start::<Othello>(
            number,
            &[("opponent", OPPONENTS[number as usize - 1])],
            None,
        ),
        terms: Terms::default(),
    },
    daily: |day| puzzle(DAILIES, day as usize % DAILIES.lines().count()),
    puzzles: Some(Puzzles {
        count: starts::PUZZLE_COUNT,
        puzzle: |number| puzzle(starts::PUZZLES, number as usize - 1),
    }),
};

fn puzzle(list: &str, index: usize) -> Level {
    let position = list.lines().nth(index);
    Level {
        setup: level::start::<Othello>(0, &[("opponent", PERFECT_IN_PUZZLES)], position),
        terms: Terms { aim: Aim::Puzzle, ..Terms::default() },
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::arena::final_score;
    use crate::kernel::Timeline;

    fn wins(Level { setup, .. }: &Level, agent: &str) -> bool {
        final_score(setup, &setup.agent(agent).unwrap()).unwrap() > 0
    }

    #[test]
    fn a_year_of_puzzles_differ_from_each_other_and_from_the_rest_and_can_be_won() {
        let Puzzles { count, puzzle } = LEVELS.puzzles.unwrap();
        assert_eq!(starts::PUZZLES.lines().count(), count as usize);
        let mut seen = BTreeSet::new();
        for level in (20_819..20_819 + 366).map(LEVELS.daily).chain((1..=count).map(puzzle)) {
            let position = Timeline::<Othello>::new(level.setup.clone()).state().position;
            let images = (0..8).map(|symmetry| position.turned(symmetry));
            assert!(seen.insert(images.map(|image| (image.own.0, image.other.0)).min()));
            assert!(wins(&level, "solver"));
        }
    }

    #[test]
    fn each_opponent_is_spelt_as_a_game_keeps_it() {
        for (number, opponent) in (1..).zip(OPPONENTS) {
            assert_eq!((LEVELS.level)(number).setup.options.text("opponent"), *opponent);
        }
    }

    fn can_be_beaten(number: u32) -> bool {
        let challengers = OPPONENTS.iter().skip((number as usize).min(8) - 1);
        let level = (LEVELS.level)(number);
        challengers
            .chain(&["expert:time=1500", "expert:time=4000"])
            .any(|agent| wins(&level, agent))
    }

    #[test]
    fn the_first_seven_opponents_can_be_beaten() {
        assert!((1..=7).all(can_be_beaten));
    }

    #[test]
    #[ignore = "takes minutes"]
    fn the_last_three_opponents_can_be_beaten() {
        assert!((8..=10).all(can_be_beaten));
    }
}
