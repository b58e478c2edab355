//! Each claim of a reason, against brute force.

use std::collections::HashMap;

use super::roads::{self, Roads};
use super::tests::large_board;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::testing::each_decision;
use crate::kernel::{Action, AnyTimeline, Cell, Explanation, Mark, Timeline, Tone};

/// Games on small boards, under every rule. The last few have walls.
fn each_of(
    agent: &str,
    games: u32,
    mut check: impl FnMut(&Timeline<Snake>, Direction, &Explanation),
) -> Vec<Timeline<Snake>> {
    let play = |seed: u32| {
        let (size, length) =
            (format!("{}x{}", 4 + seed % 4, 4 + seed / 4 % 3), (1 + seed % 3).to_string());
        let (edges, tail) =
            (["walls", "wrap"][seed as usize / 12 % 2], ["free", "solid"][seed as usize / 24 % 2]);
        let has_loop = ["cycle", "shortcut", "planner"].iter().any(|name| agent.starts_with(name));
        let walls = if seed >= games && !has_loop { "2" } else { "0" };
        let options = [
            ("size", &*size),
            ("edges", edges),
            ("tail", tail),
            ("length", &length),
            ("walls", walls),
        ];
        each_decision::<Snake>(seed, &options, agent, &mut check)
    };
    (0..games + games / 6).map(play).collect()
}

/// The least cost of each cell that can be reached, by relaxing every move until nothing changes.
/// Of the body, only `goal` can be entered, and on the first move what `first` allows.
fn costs(
    board: &Board,
    goal: Cell,
    turn: u32,
    first: impl Fn(Direction) -> bool,
) -> HashMap<(u8, u8), u32> {
    let step = |heading: Option<Direction>, way| {
        1 + turn * u32::from(heading.is_some_and(|heading| heading != way))
    };
    let mut best = HashMap::new();
    for way in Direction::ALL.into_iter().filter(|&way| first(way)) {
        let cell = board.rules.neighbour(board.head(), way).unwrap();
        best.insert((cell.x, cell.y, way.code()), step(board.heading(), way));
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for ((x, y, heading), cost) in best.clone() {
            for way in Direction::ALL {
                let Some(cell) = board.rules.neighbour(Cell::new(x, y), way) else { continue };
                let cost = cost + step(Some(Direction::ALL[usize::from(heading)]), way);
                if !board.is_occupied(cell) || cell == goal {
                    let known = best.entry((cell.x, cell.y, way.code())).or_insert(u32::MAX);
                    has_changed |= cost < *known;
                    *known = cost.min(*known);
                }
            }
        }
    }
    let mut cells = HashMap::new();
    for ((x, y, _), cost) in best {
        cells.entry((x, y)).and_modify(|least: &mut u32| *least = cost.min(*least)).or_insert(cost);
    }
    cells
}

fn cost_to(board: &Board, goal: Cell, turn: u32, first: impl Fn(Direction) -> bool) -> Option<f64> {
    costs(board, goal, turn, first).get(&(goal.x, goal.y)).map(|&cost| cost.into())
}

fn survives(board: &Board) -> impl Fn(Direction) -> bool {
    |way| board.try_move(way).is_ok()
}

fn is_free(board: &Board) -> impl Fn(Direction) -> bool {
    |way| board.try_move(way).is_ok_and(|cell| !board.is_occupied(cell))
}

fn drawn_path(why: &Explanation, wanted: Tone) -> Vec<Cell> {
    let path = |mark: &Mark| match mark {
        Mark::Path { cells, tone, .. } if *tone == wanted => Some(cells.clone()),
        _ => None,
    };
    why.marks.iter().find_map(path).unwrap()
}

/// The board after a path that must begin with `first`, and on which no move may kill.
fn walk(board: &Board, first: Option<Direction>, path: &[Cell]) -> Board {
    assert!(first.is_none_or(|first| board.try_move(first) == Ok(path[0])));
    path.iter().fold(board.clone(), |board, &cell| {
        board.after(&[board.try_move(board.rules.direction(board.head(), cell).unwrap()).unwrap()])
    })
}

fn steps_to_tail(board: &Board) -> Option<f64> {
    cost_to(board, board.tail(), 0, survives(board))
}

/// The reasons that several agents give when they cannot go for the food.
fn check_last_resort(board: &Board, action: Direction, why: &Explanation) {
    let after: Vec<_> = Direction::ALL
        .into_iter()
        .filter_map(|way| Some((way, board.after(&[board.try_move(way).ok()?]))))
        .collect();
    let is_best = |measure: &dyn Fn(&Board) -> Option<f64>| {
        let chosen = measure(&after.iter().find(|(way, _)| *way == action).unwrap().1);
        chosen.is_some() && after.iter().all(|(_, board)| measure(board) <= chosen)
    };
    match why.in_own_terms().key() {
        "snake-why-trapped" => return assert!(after.is_empty()),
        "snake-why-follow-tail" => assert!(is_best(&steps_to_tail)),
        "snake-why-roomiest" => {
            assert!(after.iter().all(|(_, board)| steps_to_tail(board).is_none()));
            assert!(is_best(&|board| Some(
                costs(board, board.tail(), 0, survives(board)).len() as f64
            )));
        }
        other => panic!("{other} is not checked"),
    }
    match why.in_own_terms().inner("cause").key() {
        "snake-because-no-path" => assert_eq!(cost_to(board, board.food, 0, is_free(board)), None),
        "snake-because-unsafe-path" => {
            assert_eq!(steps_to_tail(&walk(board, None, &drawn_path(why, Tone::Danger))), None)
        }
        _ => {}
    }
}

#[test]
fn bfs_ucs_and_astar_find_optimal_costs_and_the_others_claim_none() {
    for (options, turn, is_optimal) in [
        ("algorithm=bfs,turn=2", 0, true),
        ("algorithm=ucs", 0, true),
        ("algorithm=ucs,turn=3", 3, true),
        ("algorithm=astar", 0, true),
        ("turn=2", 2, true),
        ("turn=1,weight=0.5", 1, true),
        ("weight=5", 0, false),
        ("algorithm=greedy", 0, false),
        ("algorithm=dfs", 0, false),
    ] {
        let (mut checked, mut longer) = (0, 0);
        each_of(&format!("search:{options}"), 48, |game, action, why| {
            let (board, reason) = (&game.state().board, why.in_own_terms());
            let Some(least) = cost_to(board, board.food, turn, is_free(board)) else {
                return check_last_resort(board, action, why);
            };
            let path = drawn_path(why, Tone::Chosen);
            assert_eq!(
                (walk(board, Some(action), &path).head(), path.len() as f64),
                (board.food, reason.number("steps"))
            );
            let cost = reason.number("steps")
                + if turn > 0 { f64::from(turn) * reason.number("turns") } else { 0.0 };
            assert_eq!(
                reason.key().contains("shortest") || reason.key().contains("cheapest"),
                is_optimal
            );
            assert_eq!(why.reason.key() != "snake-plain-any-path", is_optimal);
            assert!(turn == 0 || cost == reason.number("cost"));
            (checked, longer) = (checked + 1, longer + u32::from(cost > least));
        });
        assert!(checked > 1000 && (longer == 0) == is_optimal, "{options}: {longer} of {checked}");
    }
}

#[test]
fn pathfinder_tells_the_truth() {
    each_of("pathfinder", 48, |game, action, why| {
        let board = &game.state().board;
        if !why.in_own_terms().key().ends_with("-path") {
            return check_last_resort(board, action, why);
        }
        assert_eq!(
            cost_to(board, board.food, 0, survives(board)),
            Some(why.in_own_terms().number("steps"))
        );
        let fed = walk(board, Some(action), &drawn_path(why, Tone::Chosen));
        assert!(fed.len() > board.len() && (fed.is_full() || steps_to_tail(&fed).is_some()));
        for row in &why.alternatives {
            assert_eq!(
                cost_to(board, board.food, 0, |way| way.name() == row.action),
                Some(-row.value)
            );
        }
    });
}

#[test]
fn the_rules_of_thumb_tell_the_truth() {
    for agent in ["random", "greedy", "careful"] {
        each_of(agent, 96, |game, action, why| {
            let (board, reason) = (&game.state().board, why.in_own_terms());
            let offset = |from| board.rules.displacement(from, board.food);
            let distance = |from| offset(from).0.abs() + offset(from).1.abs();
            let leads_there = |way: Direction| {
                i32::from(way.step().0) * offset(board.head()).0
                    + i32::from(way.step().1) * offset(board.head()).1
                    > 0
            };
            let room = |way| {
                board
                    .try_move(way)
                    .ok()
                    .map(|_| costs(board, board.food, 0, |first| first == way).len())
            };
            let mut direct = Direction::ALL.into_iter().filter(|&way| leads_there(way));
            match reason.key() {
                "why-random" => assert_eq!(
                    Direction::ALL.into_iter().filter_map(room).count() as f64,
                    reason.number("count")
                ),
                "snake-why-toward" => {
                    assert_eq!(f64::from(distance(board.head())), reason.number("distance"));
                    assert!(distance(board.try_move(action).unwrap()) < distance(board.head()));
                }
                "snake-why-straight" | "snake-why-side" => {
                    assert_eq!(
                        reason.key() == "snake-why-straight",
                        board.heading() == Some(action)
                    );
                    let rooms: Vec<usize> = direct.filter_map(room).collect();
                    assert_eq!(
                        rooms.is_empty(),
                        reason.inner("cause").key() == "snake-because-body"
                    );
                    assert!(rooms.iter().all(|&room| room <= board.len()));
                }
                "snake-why-turn-around" => {
                    assert!(direct.all(|way| Some(way.reverse()) == board.heading()))
                }
                "snake-why-largest-pocket" => {
                    let largest = Direction::ALL.into_iter().filter_map(room).max();
                    assert_eq!(
                        (room(action), largest),
                        (largest, Some(reason.number("room") as usize))
                    );
                }
                _ => check_last_resort(board, action, why),
            }
        });
    }
}

/// That a drawn loop passes every cell once, and has the body as one stretch.
fn check_loop(board: &Board, drawn: &[Cell]) {
    let rules = board.rules;
    // Where no loop passes every cell, this one stands in for the corner.
    let (has_spare, spare) = (rules.cells() % 2 == 1 && !rules.wraps, Cell::new(1, 1));
    let index = |&cell: &Cell| if has_spare && cell == spare { 0 } else { rules.index(cell) };
    assert!(drawn.first() == drawn.last());
    assert!(drawn.windows(2).all(|pair| rules.direction(pair[0], pair[1]).is_some()));
    let mut cells: Vec<usize> = drawn[1..].iter().map(index).collect();
    let body: Vec<usize> = board.body().iter().rev().map(index).collect();
    let tail = cells.iter().position(|&cell| cell == body[0]).unwrap();
    cells.rotate_left(tail);
    assert!(cells.starts_with(&body));
    cells.sort_unstable();
    assert!(cells.is_sorted_by(|a, b| a < b));
    assert_eq!(cells.len() + usize::from(has_spare), rules.cells());
}

#[test]
fn on_a_large_board_the_planner_leaves_its_body_on_the_roads() {
    for index in [0, 1, 7] {
        let mut roads = None;
        each_decision::<Snake>(
            index,
            &large_board(index),
            "planner:effort=1",
            |game, action, why| {
                let board = &game.state().board;
                if board.len() + 1 < board.rules.cells() {
                    let path = drawn_path(why, Tone::Chosen);
                    let fed = walk(board, Some(action), &path);
                    assert_eq!(path.len() as f64, why.in_own_terms().number("left"));
                    let both = roads.get_or_insert_with(|| Roads::both(board.rules));
                    assert!(fed.head() == board.food && roads::certify(both, &fed).is_some());
                }
            },
        );
    }
}

#[test]
fn the_loops_reach_the_food_when_they_say() {
    for agent in ["cycle", "shortcut", "planner:effort=2"] {
        let mut promises = Vec::new();
        let games = each_of(agent, 48, |game, action, why| {
            let (board, reason) = (&game.state().board, why.in_own_terms());
            match reason.key() {
                "snake-why-cycle" if agent == "cycle" => {
                    promises.push((game.setup().seed, game.step(), reason.number("distance")))
                }
                "snake-why-plan" => {
                    promises.push((game.setup().seed, game.step(), reason.number("left")));
                    let is_hungry = |&step: &u32| game.state_at(step).board.len() == board.len();
                    let set_out = (0..=game.step()).rev().take_while(is_hungry).last().unwrap();
                    let (right, down) =
                        board.rules.displacement(game.state_at(set_out).board.head(), board.food);
                    let extra = f64::from(game.step() - set_out) + reason.number("left")
                        - f64::from(right.abs() + down.abs());
                    match why.reason.key() {
                        "snake-plain-direct" => assert_eq!(extra, 0.0),
                        _ => assert!(extra > 0.0 && extra == why.reason.number("extra")),
                    }
                    let fed = walk(board, Some(action), &drawn_path(why, Tone::Chosen));
                    let is_done = fed.len() + usize::from(board.rules.lacks_last_cell())
                        >= board.rules.cells();
                    if !is_done {
                        check_loop(&fed, &drawn_path(why, Tone::Neutral));
                    }
                }
                "snake-why-shortcut" => {
                    let Mark::Zone { cells, .. } = &why.marks[0] else {
                        panic!("no skipped cells")
                    };
                    assert_eq!(cells.len() as f64, reason.number("cells"));
                    assert!(!cells.contains(&board.food) && !cells.contains(&board.tail()));
                }
                "snake-why-last-cell" => {
                    assert!(board.len() + 1 == board.rules.cells() && !board.rules.is_tail_free)
                }
                "snake-why-cycle" => {}
                _ => check_last_resort(board, action, why),
            }
        });
        for (seed, step, steps) in promises {
            let (game, meal) = (&games[seed as usize], step + steps as u32);
            let length = |step| game.state_at(step).board.len();
            assert!(
                meal <= game.length()
                    && length(meal - 1) == length(step)
                    && length(meal) > length(step),
                "{agent}, {seed}, {step}"
            );
        }
    }
}

#[test]
fn every_strategy_gets_to_the_food() {
    for options in ["algorithm=dfs", "algorithm=greedy", "weight=100"] {
        let mut promised = f64::INFINITY;
        let games = each_of(&format!("search:{options}"), 24, |game, _, why| {
            let has_path = why.in_own_terms().key().ends_with("-path");
            let steps = if has_path { why.in_own_terms().number("steps") } else { f64::INFINITY };
            assert!(game.step() == 0 || promised == f64::INFINITY || steps < promised);
            promised = if steps == 1.0 { f64::INFINITY } else { steps };
        });
        assert!(games.iter().all(|game| game.summary().score > 1), "{options}");
    }
}
