//! Races for apples against an agent's ghost: the levels, and the sprint of the day.

#[cfg(test)]
mod tests;

use super::agents::{Careful, Greedy, Pathfinder};
use super::{Board, Direction, Snake};
use crate::kernel::level::{self, Aim, Ghost, Level, Levels, Terms};
use crate::kernel::{Action, DecisionContext, Game, Reflex, Rng, Setup, Timeline, Watch};

pub(super) const LEVELS: Levels = Levels { count: RACES.len() as u32, level, daily, puzzles: None };

/// Par is this many percent of the steps that `pathfinder` takes, which wastes hardly any.
const PAR_PERCENT: u32 = 125;
const MAX_STEPS_AN_APPLE: usize = 40;

#[derive(Clone, Copy)]
struct Race {
    apples: i32,
    /// The ghost's agent, and its steps for each 100 of the player's.
    ghost: (&'static str, u32),
    /// The player's steps a second.
    speed: u8,
    edges: &'static str,
    /// Its top half. The bottom half is the same, turned round.
    walls: &'static str,
}

const fn race(apples: i32, ghost: (&'static str, u32), speed: u8, walls: &'static str) -> Race {
    Race { apples, ghost, speed, edges: "walls", walls }
}

#[rustfmt::skip]
const RACES: [Race; 12] = [
    race(5, ("greedy", 35), 4, "........../........../........../........../.........."),
    race(6, ("greedy", 42), 4, "........../........../..##....../..##....../.........."),
    race(8, ("greedy", 48), 5, "............/............/..#....###../..#........./............/............"),
    Race { edges: "wrap", ..race(8, ("greedy", 52), 5, "............/............/...#....#.../............/............/............") },
    race(10, ("careful", 56), 5, "............/............/............/...######.../............/............"),
    race(10, ("careful", 60), 6, "............/............/..###..###../..#......#../..#......#../............"),
    race(12, ("careful", 63), 6, "............/............/..#..##..#../............/..#......#../............"),
    Race { edges: "wrap", ..race(12, ("careful", 66), 6, "####....####/#..........#/#..........#/#..........#/............/............") },
    race(12, ("pathfinder", 69), 6, "......##....../......##....../............../............../......##....../###........###/.............."),
    race(14, ("pathfinder", 72), 7, "............../............../##########..../............../............../............../.............."),
    race(20, ("pathfinder", 76), 7, "........../........../...#..#.../........../.........."),
    race(20, ("pathfinder", 80), 8, "............../............../..####..####../..#........#../..#..####..#../............../.............."),
];

fn level(number: u32) -> Level {
    let race = RACES[number as usize - 1];
    let walls = format!("{}/{}", race.walls, race.walls.chars().rev().collect::<String>());
    let size = walls.split('/').count().to_string();
    let count = walls.matches('#').count().div_ceil(2).to_string();
    let options = [("size", &*size), ("edges", race.edges), ("walls", &count)];
    first_race(race, (0..).map(|seed| level::start::<Snake>(seed, &options, Some(&walls))))
}

fn daily(day: u32) -> Level {
    let options = [("size", "12x12"), ("walls", "6")];
    let starts = level::seeds_of_day(day).map(|seed| level::start::<Snake>(seed, &options, None));
    first_race(race(10, ("careful", 60), 6, ""), starts)
}

/// On the first start where the ghost finishes, and a player at par is there before it.
fn first_race(race: Race, mut starts: impl Iterator<Item = Setup>) -> Level {
    let (agent, pace) = race.ghost;
    let level = starts.find_map(|setup| {
        let codes = moves_to_finish(&setup, agent, race.apples)?;
        let ghost = Ghost { agent: agent.to_owned(), codes, pace };
        let fewest = moves_to_finish(&setup, "pathfinder", race.apples)?.len() as u32;
        let (par, finish) = (fewest * PAR_PERCENT / 100, ghost.finish());
        // A ghost that strays would be no rival.
        let is_fair = par <= finish && ghost.codes.len() as u32 <= par;
        let (aim, par) = (Aim::Reach(race.apples), Some((par, (par + finish) / 2)));
        let terms = Terms { aim, par, ghost: Some(ghost), speed: Some(race.speed) };
        is_fair.then_some(Level { setup, terms })
    });
    level.expect("most starts will do")
}

fn moves_to_finish(setup: &Setup, agent: &str, apples: i32) -> Option<Vec<u8>> {
    let mut context = DecisionContext::new(Rng::for_agent(0), 0, Watch::Nothing);
    let mut decide = |board: &Board| -> Direction {
        match agent {
            "greedy" => Greedy.decide(board, &mut context),
            "careful" => Careful.decide(board, &mut context),
            _ => Pathfinder::direction(board),
        }
    };
    let (mut state, mut codes) = (Timeline::<Snake>::new(setup.clone()).state_at(0), Vec::new());
    while Snake::score(&state) < apples {
        if state.crash.is_some() || codes.len() > MAX_STEPS_AN_APPLE * apples as usize {
            return None;
        }
        let direction = decide(&state.board);
        state.apply(direction);
        codes.push(direction.code());
    }
    Some(codes)
}
