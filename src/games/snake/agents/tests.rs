use rayon::prelude::*;

use super::roads::{self, Roads};
use crate::games::snake::Snake;
use crate::games::snake::analysis::SnakeQuery;
use crate::games::snake::paths::way_to_tail;
use crate::kernel::{
    AgentCache, AnyTimeline, Game, Mover, Rng, Setup, Thought, Timeline, analysis,
};

/// Every size from 4×4 to 12×12, with both edge rules and both tail rules, in turn.
fn board(index: u32, length: u32) -> Timeline<Snake> {
    let (width, height) = (4 + index % 9, 4 + index / 9 % 9);
    let (size, length) = (format!("{width}x{height}"), (1 + length % (width - 1)).to_string());
    let (edges, tail) =
        (["walls", "wrap"][index as usize / 81 % 2], ["free", "solid"][index as usize / 162 % 2]);
    Timeline::new(
        Setup::new(
            "snake",
            index,
            &[("size", &size), ("edges", edges), ("tail", tail), ("length", &length)],
        )
        .unwrap(),
    )
}

/// Boards that are too large for the planner to leave the roads, in turn with each kind of side
/// and under every rule.
pub(super) fn large_board(index: u32) -> [(&'static str, &'static str); 4] {
    let index = index as usize;
    [
        ("size", ["16x14", "15x15", "14x15", "15x14", "4x51"][index % 5]),
        ("edges", ["walls", "wrap"][index / 5 % 2]),
        ("tail", ["free", "solid"][index / 10 % 2]),
        ("length", ["1", "2", "3"][index % 3]),
    ]
}

fn large_game(index: u32) -> Timeline<Snake> {
    Timeline::new(Setup::new("snake", index, &large_board(index)).unwrap())
}

fn play(
    game: &mut Timeline<Snake>,
    agent: &str,
    mut goes_on: impl FnMut(&Timeline<Snake>) -> bool,
) {
    let (agent, mut agents) = (game.setup().agent(agent).unwrap(), AgentCache::new());
    game.hand_over();
    while game.ending().is_none() && goes_on(game) {
        if let Thought::Decided(decision) = agents.think(&agent, game, u32::MAX, false).unwrap() {
            game.play(decision.action, Mover::Agent).unwrap();
        }
    }
}

fn is_as_full_as_the_rules_allow(game: &Timeline<Snake>) -> bool {
    let board = &game.state().board;
    board.len() + usize::from(board.rules.lacks_last_cell()) >= board.rules.cells()
}

#[test]
fn every_start_lies_on_a_cycle_through_every_cell() {
    for (index, length) in (0..162).flat_map(|index| (0..11).map(move |length| (index, length))) {
        let board = board(index, length).state().board.clone();
        let both = Roads::both(board.rules);
        let (side, cycle) = roads::certify(&both, &board).unwrap();
        let (roads, body) = (&both[side], both[side].body(&board));
        let mut spots: Vec<_> =
            [body[0]].into_iter().chain(cycle.after(body[0]).take(roads.length())).collect();
        assert!(spots.starts_with(&body) && spots.ends_with(&body[..1]));
        assert!(spots.windows(2).all(|pair| {
            board
                .rules
                .direction(board.rules.cell(pair[0].into()), board.rules.cell(pair[1].into()))
                .is_some()
        }));
        spots.sort_unstable();
        spots.dedup();
        assert_eq!(
            spots.len() + usize::from(!board.rules.wraps && board.rules.cells() % 2 == 1),
            board.rules.cells()
        );
    }
}

#[test]
fn the_planner_and_the_cycle_fill_every_board() {
    let agents = ["planner:effort=2", "planner:effort=1", "cycle"];
    for (round, agent) in (0..).zip(agents) {
        for index in 324 * round..324 * (round + 1) {
            let mut game = board(index, index / 7);
            play(&mut game, agent, |_| true);
            assert!(is_as_full_as_the_rules_allow(&game), "{agent}: {}", game.save());
        }
    }
}

#[test]
fn the_planner_fills_large_boards_and_takes_over_on_them() {
    for index in 0..20 {
        let mut game = large_game(index);
        play(&mut game, "planner:effort=3", |_| true);
        assert!(is_as_full_as_the_rules_allow(&game), "{}", game.save());
    }
    let handed = (20..40).filter_map(|index| takes_over(large_game(index), "planner:effort=1"));
    let handed: Vec<bool> = handed.collect();
    assert!(handed.len() > 12 && !handed.contains(&false), "{handed:?}");
}

#[test]
fn a_planner_that_is_built_anew_makes_the_same_moves() {
    for mut game in [board(30, 0), board(20, 2), board(111, 1), large_game(0)] {
        play(&mut game, "planner:effort=1", |game| game.step() < 400);
        for step in 0..game.length() {
            let mut again = game.clone();
            again.seek(step).unwrap();
            play(&mut again, "planner:effort=1", |again| again.step() == step);
            assert_eq!(again.history()[step as usize], game.history()[step as usize]);
        }
    }
}

#[test]
#[ignore = "takes hours"]
fn the_planner_fills_a_hundred_thousand_boards() {
    (1_000_000..1_100_000).into_par_iter().for_each(|index| {
        let mut game = board(index, index / 7);
        play(&mut game, "planner", |_| true);
        assert!(is_as_full_as_the_rules_allow(&game), "{}", game.save());
    });
}

/// Whether the planner fills the board from where another agent has brought the snake, at up to
/// 30% of it. `None` if that agent has died or lost touch with its tail.
fn takes_over(mut game: Timeline<Snake>, planner: &str) -> Option<bool> {
    let seed = game.setup().seed;
    let length = (0.3 * Rng::for_agent(seed).unit() * game.rules().cells() as f64) as usize;
    play(&mut game, ["careful", "pathfinder"][seed as usize % 2], |game| {
        game.state().board.len() < length
    });
    let board = &game.state().board;
    way_to_tail(board).ok().filter(|_| game.ending().is_none())?;
    play(&mut game, planner, |_| true);
    Some(is_as_full_as_the_rules_allow(&game))
}

#[test]
fn the_planner_takes_over_from_others() {
    let handed: Vec<bool> =
        (0..324).filter_map(|index| takes_over(board(index, 2), "planner:effort=1")).collect();
    let filled = handed.iter().filter(|&&is_filled| is_filled).count();
    assert!(
        handed.len() > 280 && filled * 100 >= handed.len() * 95,
        "{filled} of {}",
        handed.len()
    );
}

#[test]
#[ignore = "takes a minute"]
fn the_planner_takes_over_a_thousand_times() {
    let game = |seed: u32| {
        let (size, tail) = (
            ["10x10", "16x16", "20x20"][seed as usize % 3],
            ["free", "solid"][seed as usize / 6 % 2],
        );
        Timeline::new(Setup::new("snake", seed, &[("size", size), ("tail", tail)]).unwrap())
    };
    // Effort plays no part until the snake lies on a cycle, and from there it cannot lose.
    let handed =
        (1_000_000..).filter_map(|seed| takes_over(game(seed), "planner:effort=1")).take(1000);
    let filled = handed.filter(|&is_filled| is_filled).count();
    println!("filled {filled} of 1000");
    assert!(filled >= 950);
}

#[test]
fn each_rung_of_the_ladder_fills_the_board_sooner() {
    let steps = |agent| -> u32 {
        let games = (0..10).map(|seed| {
            let mut game = Timeline::new(Setup::new("snake", seed, &[("size", "12x12")]).unwrap());
            play(&mut game, agent, |_| true);
            assert!(game.state().board.is_full());
            game.step()
        });
        games.sum()
    };
    assert!(
        ["cycle", "shortcut", "planner:effort=1", "planner"].map(steps).is_sorted_by(|a, b| a > b)
    );
}

/// No agent fills a walled square in fewer steps on average, from a length of one.
fn lower_bound(side: usize) -> f64 {
    let cells = side * side;
    // For each cell, the total distance to the nearest 0, 1, 2… others.
    let nearest = |head: usize| -> Vec<usize> {
        let distance =
            |to: usize| (head % side).abs_diff(to % side) + (head / side).abs_diff(to / side);
        let mut totals: Vec<usize> = (0..cells).map(distance).collect();
        totals.sort_unstable();
        (1..cells).for_each(|count| totals[count] += totals[count - 1]);
        totals
    };
    let totals: Vec<_> = (0..cells).map(nearest).collect();
    let meal = |free: usize| {
        // The head is on the last food, which fell on any of one cell more than are free now.
        let mut heads: Vec<usize> = totals.iter().map(|totals| totals[free]).collect();
        heads.sort_unstable();
        heads[..=free].iter().sum::<usize>() as f64 / (free * (free + 1)) as f64
    };
    (1..cells).map(meal).sum()
}

#[test]
fn the_lower_bounds_are_those_in_the_manual() {
    assert_eq!([10, 20, 30].map(|side| lower_bound(side) as u32), [366, 2898, 9762]);
}

#[test]
fn a_review_finds_the_last_step_that_the_planner_saves() {
    for (index, agent) in (30..60).zip(["greedy", "careful", "pathfinder"].into_iter().cycle()) {
        let mut game = board(index, 2);
        play(&mut game, agent, |_| true);
        if Snake::ending(game.state()).is_some_and(|ending| ending.cause == "full") {
            continue;
        }
        let rescue = analysis::ask(&game, SnakeQuery::Review)["rescue"].as_u64().unwrap() as u32;
        for step in rescue..game.length().min(rescue + 3) {
            let mut retry = game.clone();
            retry.seek(step).unwrap();
            play(&mut retry, "planner:effort=1", |_| true);
            assert_eq!(is_as_full_as_the_rules_allow(&retry), step == rescue, "{}", game.save());
        }
    }
}

#[test]
fn the_review_of_a_stall_plays_each_position_once() {
    for seed in [3, 465_099] {
        let mut game = Timeline::<Snake>::new(Setup::new("snake", seed, &[]).unwrap());
        play(&mut game, "pathfinder", |_| true);
        assert_eq!(game.summary().cause, Some("stalled"));
        let progress = std::rc::Rc::default();
        let reporter = crate::kernel::Reporter::new(&progress);
        let work = <Snake as crate::kernel::Analyse>::find_decisive_step(game.clone(), reporter);
        let mut task = crate::kernel::Task::new(work);
        // It pauses once for each position that it plays.
        let positions = (0..).take_while(|_| task.advance(1).is_none()).count();
        assert!(positions < game.length() as usize, "{positions}");
        assert!(progress.take().report.is_some());
    }
}
