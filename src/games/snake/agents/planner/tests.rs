//! The certificates and the measures, against brute force.

use std::rc::Rc;

use super::certifier::{Certificate, Certifier};
use super::search;
use super::shape::{Shape, TIMES};
use super::trail::Trail;
use crate::games::snake::agents::roads::{self, Cycle, Spot};
use crate::games::snake::{Board, Direction, Rules};
use crate::kernel::{Cell, Rng, Task};

fn rules(size: (u8, u8), wraps: bool) -> Rules {
    Rules { size, wraps, is_tail_free: true, length: 1, walls: 0 }
}

fn neighbours(rules: Rules, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |way| rules.neighbour(cell, way))
}

/// A snake that has grown in random directions, with its food on a random free cell.
fn random_board(rules: Rules, rng: &mut Rng) -> Board {
    let cells = rules.cells() as u32;
    let mut body = vec![rules.cell(rng.below(cells) as usize)];
    for _ in 0..rng.below(cells - 2) {
        let free = neighbours(rules, body[body.len() - 1]).filter(|cell| !body.contains(cell));
        body.extend(rng.pick(&free.collect::<Vec<_>>()));
    }
    let mut board = Board::new(rules, body.iter().copied(), body[0]);
    board.food = board.nth_free(rng.below(cells - body.len() as u32));
    board
}

/// Whether the snake can grow to fill the board and end beside its tail.
fn lies_on_a_cycle(board: &Board) -> bool {
    let mut onward = neighbours(board.rules, board.head());
    if board.is_full() {
        return onward.any(|cell| cell == board.tail());
    }
    onward.filter(|&cell| !board.is_occupied(cell)).any(|cell| {
        let mut grown = board.clone();
        grown.food = cell;
        grown.advance(cell);
        lies_on_a_cycle(&grown)
    })
}

fn assert_proves(certifier: &Certifier, cycle: &Cycle, body: &[Spot]) {
    let roads = &certifier.roads[0];
    let mut spots = vec![body[0]];
    spots.extend(cycle.after(body[0]).take(roads.length()));
    assert!(spots.ends_with(&body[..1]) && spots[..roads.length()].starts_with(body));
    let cell = |spot: Spot| roads.rules.cell(spot.into());
    assert!(
        spots.windows(2).all(|pair| roads.rules.direction(cell(pair[0]), cell(pair[1])).is_some())
    );
    spots.sort_unstable();
    spots.dedup();
    assert!(spots.len() == roads.length() && spots.iter().all(|&spot| Some(spot) != roads.spare));
}

#[test]
fn every_certificate_is_a_cycle_through_every_cell_that_holds_the_body() {
    let (mut rng, mut off_road) = (Rng::for_agent(1), 0);
    for index in 0..162 {
        let rules = rules((4 + index % 9, 4 + index / 9 % 9), index >= 81);
        let certifier = Certifier::new(rules);
        for _ in 0..60 {
            let board = random_board(rules, &mut rng);
            if let Some(certificate) = certifier.certify(&board) {
                assert_proves(&certifier, &certificate.cycle, &certifier.roads[0].body(&board));
                off_road += u32::from(roads::certify(&certifier.roads, &board).is_none());
            }
        }
    }
    assert!(off_road > 1000, "{off_road}");
}

#[test]
fn nearly_every_body_that_lies_on_a_cycle_is_certified() {
    let (mut rng, mut on_a_cycle, mut certified) = (Rng::for_agent(2), 0, 0);
    for rules in
        [rules((4, 4), true), rules((5, 4), false), rules((4, 6), false), rules((6, 5), false)]
    {
        let certifier = Certifier::new(rules);
        for _ in 0..500 {
            let board = random_board(rules, &mut rng);
            let (exists, is_found) = (lies_on_a_cycle(&board), certifier.certify(&board).is_some());
            assert!(exists || !is_found);
            on_a_cycle += u32::from(exists);
            certified += u32::from(is_found);
        }
    }
    assert!(on_a_cycle > 500 && certified * 100 >= on_a_cycle * 95, "{certified} of {on_a_cycle}");
}

/// A random cycle through every cell, by backbite moves: the end of a path turns to a neighbour,
/// and the stretch beyond that is reversed.
fn random_cycle(certifier: &Certifier, rng: &mut Rng) -> Cycle {
    let (roads, grid) = (&certifier.roads[0], &certifier.grid);
    let mut path: Vec<Spot> = roads.certify(&[0]).unwrap().after(0).take(roads.length()).collect();
    for moves in 0.. {
        if moves > 2000 && grid.way(path[0], path[path.len() - 1]).is_some() {
            break;
        }
        let neighbour = rng.pick(&grid.exits[usize::from(path[0])]);
        let place = path.iter().position(|&spot| Some(spot) == neighbour).unwrap_or(0);
        path[..place].reverse();
    }
    let mut next = path.clone();
    for (&from, &to) in path.iter().zip(path.iter().cycle().skip(1)) {
        next[usize::from(from)] = to;
    }
    Cycle::off_road(next)
}

#[test]
fn a_snake_keeps_the_cycle_that_it_follows_and_each_plan_leads_to_another() {
    let mut rng = Rng::for_agent(3);
    for size in [(6, 6), (10, 7), (14, 14), (4, 30)] {
        let certifier = Rc::new(Certifier::new(rules(size, false)));
        let roads = &certifier.roads[0];
        let (cycle, first) = (random_cycle(&certifier, &mut rng), roads.rules.cell(0));
        let whole: Vec<Spot> = cycle.after(0).take(roads.length()).collect();
        let mut carried = Some(Certificate { side: 0, cycle });
        let mut board = Board::new(roads.rules, [first], first);
        for &spot in &whole[..whole.len() - 2] {
            board.food = roads.rules.cell(spot.into());
            board.advance(board.food);
            certifier.carry(&mut carried, &board);
            let certificate = carried.clone().unwrap();
            assert!(certificate.cycle.holds(&whole));

            board.food = board.nth_free(rng.below((whole.len() - board.len()) as u32));
            let work = search::plan(certifier.clone(), board.clone(), certificate, 2, rng.fork());
            let mut task = Task::new(work);
            let plan = task.advance(u32::MAX).unwrap();
            let step = |board: Board, &way| board.after(&[board.try_move(way).unwrap()]);
            let fed = plan.moves.iter().fold(board.clone(), step);
            assert_eq!(fed.len(), board.len() + 1);
            assert_proves(&certifier, &plan.certificate.cycle, &roads.body(&fed));
        }
    }
}

#[test]
fn the_chosen_route_scores_best_and_no_penalty_is_negative() {
    let (mut rng, mut rivals) = (Rng::for_agent(5), 0);
    for index in 0..240 {
        let rules = rules((4 + index % 17, 4 + index % 13), index >= 120);
        let (board, certifier) = (random_board(rules, &mut rng), Rc::new(Certifier::new(rules)));
        let Some(certificate) = certifier.certify(&board) else { continue };
        let mut task = Task::new(search::plan(certifier, board, certificate, 2, rng.fork()));
        let routes = &task.advance(u32::MAX).unwrap().candidates;
        assert!(routes.is_sorted_by(|a, b| a.score < b.score));
        assert!(routes.iter().all(|route| route.score >= route.path.len() as f32));
        rivals += routes.len() - 1;
    }
    assert!(rivals > 30, "{rivals}");
}

#[test]
fn the_shape_is_measured_as_described() {
    let mut rng = Rng::for_agent(4);
    for index in 0..40 {
        let rules = rules((4 + index % 5, 4 + index % 4), index >= 20);
        let (board, roads) = (random_board(rules, &mut rng), &Certifier::new(rules).roads[0]);
        let body: Vec<Spot> =
            board.body().iter().rev().map(|&cell| rules.index(cell) as Spot).collect();
        let measures = Shape::new(rules).measure(&Trail::new(roads, &body, 0), 0);
        for (lane, share) in TIMES.into_iter().enumerate() {
            let left = &body[(share * body.len() as f32) as usize..];
            let is_free = |cell: &Cell| !left.contains(&(rules.index(*cell) as Spot));
            let free: Vec<Cell> =
                (0..rules.cells()).map(|at| rules.cell(at)).filter(is_free).collect();
            let [mut seams, mut walls, mut in_sight, mut in_line, mut apart] = [0; 5];
            for &cell in &free {
                seams += neighbours(rules, cell).filter(|cell| !is_free(cell)).count();
                walls += 4 - neighbours(rules, cell).count();
                let sees = |other: Cell, way| {
                    let ray = std::iter::successors(Some(cell), |&at| rules.neighbour(at, way));
                    ray.take(rules.cells()).take_while(is_free).any(|at| at == other)
                };
                for &other in &free {
                    let sees_along = |ways: &&[Direction]| ways.iter().any(|&way| sees(other, way));
                    in_sight += Direction::ALL.chunks(2).filter(sees_along).count();
                    in_line += usize::from(cell.x == other.x) + usize::from(cell.y == other.y);
                    apart += usize::from(cell.x.abs_diff(other.x) + cell.y.abs_diff(other.y));
                }
            }
            let mean = |total: usize| total as f32 / free.len() as f32;
            let spread = if rules.wraps { 0.0 } else { mean(apart) / free.len() as f32 / 2.0 };
            let out_of_sight = f32::from(rules.size.0 + rules.size.1) - mean(in_sight);
            let expected =
                [seams as f32, walls as f32, out_of_sight, mean(in_line - in_sight), spread];
            for (measure, expected) in measures.iter().zip(expected) {
                assert!(
                    (measure.to_array()[lane] - expected).abs() < 1e-3,
                    "{index}: {measures:?}"
                );
            }
        }
    }
}
