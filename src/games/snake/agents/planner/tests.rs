//! The certificates and the measures, against brute force.

use super::certifier::Certifier;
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
    println!("{certified} of {on_a_cycle}");
    assert!(on_a_cycle > 500 && certified * 100 >= on_a_cycle * 95, "{certified} of {on_a_cycle}");
}

#[test]
fn a_snake_that_follows_its_cycle_keeps_a_certificate_that_would_not_be_found_again() {
    let (mut rng, mut missed) = (Rng::for_agent(3), 0);
    let certifier = std::rc::Rc::new(Certifier::new(rules((8, 8), false)));
    let roads = &certifier.roads[0];
    for _ in 0..300 {
        let mut board = random_board(roads.rules, &mut rng);
        let mut carried = certifier.certify(&board);
        let Some(first) = carried.clone() else { continue };
        // It eats at most of its steps, so that the body stays off the roads.
        for spot in
            first.cycle.after(roads.spot(board.head())).take(roads.length() - board.len() - 1)
        {
            let cell = roads.rules.cell(spot.into());
            board.food = if rng.chance(0.7) { cell } else { board.head() };
            board.advance(cell);
            certifier.carry(&mut carried, &board);
            let certificate = carried.clone().unwrap();
            assert_proves(&certifier, &certificate.cycle, &roads.body(&board));
            if certifier.certify(&board).is_none() {
                missed += 1;
                board.food = board.nth_free(0);
                let work =
                    search::plan(certifier.clone(), board.clone(), certificate, 1, rng.fork());
                let mut task = Task::new(work);
                let plan = task.advance(u32::MAX).unwrap();
                let step = |board: Board, &way| board.after(&[board.try_move(way).unwrap()]);
                let fed = plan.moves.iter().fold(board.clone(), step);
                assert_eq!(fed.len(), board.len() + 1);
                assert_proves(&certifier, &plan.certificate.cycle, &roads.body(&fed));
            }
        }
    }
    assert!(missed > 0);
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
            let expected =
                [seams as f32, walls as f32, mean(in_sight), mean(in_line - in_sight), spread];
            for (measure, expected) in measures.iter().zip(expected) {
                assert!(
                    (measure.to_array()[lane] - expected).abs() < 1e-3,
                    "{index}: {measures:?}"
                );
            }
        }
    }
}
