//! Gets a snake that lies on no cycle back onto one.
//!
//! It looks for a drive that keeps the rule of the roads until the last stray cell of the body has
//! been vacated. The drive avoids the food, so that nothing can change on the way. The search goes
//! in a fixed order, so each step finds the rest of the same drive again, or a shorter one.
//! While there is none, it survives as `pathfinder` does.

use super::trail::{Gate, Time, Trail};
use crate::games::snake::agents::pathfinder::Pathfinder;
use crate::games::snake::agents::roads::{INNER, OUTER, Roads, Spot};
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{DecisionContext, Explanation, Game, Mark, Reflex, Tone, msg};

/// How many orders of trying the exits there are, and how many dead ends each may meet.
const ORDERS: u32 = 12;
const MAX_DEAD_ENDS: u32 = 400;

pub(in crate::games::snake) fn step(
    both: &[Roads; 2],
    board: &Board,
    context: &mut DecisionContext,
) -> Direction {
    let body = both[0].body(board);
    let mut choices = both.each_ref().map(|roads| (roads, stray_cells(roads, &body)));
    if choices[1].1 < choices[0].1 {
        choices.reverse();
    }
    let found = choices.into_iter().find_map(|(roads, strays)| {
        let mut trail = Trail::new(roads, &body, strays);
        trail.opens[usize::from(roads.spot(board.food))] = Time::MAX;
        let drive = (0..ORDERS).find_map(|order| drive(roads, trail.clone(), strays, order))?;
        Some((roads, roads.toward(board, *drive.first()?)?, drive))
    });
    let Some((roads, direction, drive)) = found else {
        let direction = Pathfinder.decide(board, context);
        context.amend(|why| why.noting(Some(msg!("snake-note-surviving"))));
        return direction;
    };
    context.explain(|| {
        let strays = board.body().iter().rev().take(drive.len()).skip(1).copied();
        let cells = drive.iter().map(|&spot| roads.cell(spot, board.food));
        Explanation::new(msg!(
            "snake-why-rejoin",
            action = Snake::label(direction),
            left = drive.len()
        ))
        .plainly(msg!("snake-plain-rejoin"))
        .marking(Mark::zone(strays, Tone::Caution, msg!("snake-legend-stray")))
        .marking([Mark::path(cells, Tone::Chosen).explained(msg!("snake-legend-plan"))])
    });
    direction
}

/// How many cells from the tail on must go before the rest keeps the rule.
fn stray_cells(roads: &Roads, body: &[Spot]) -> usize {
    let mut trail = Trail::new(roads, &body[..1], 0);
    // With this length, a cell or a loop opens at the place after the one where the body was last in it.
    (trail.now, trail.length) = (-1, 0);
    trail.enter(roads, body[0]);
    let mut strays = 0;
    for (place, &spot) in (1..).zip(&body[1..]) {
        let kind = roads[trail.head].exits.iter().position(|&exit| exit == spot);
        let allowed = kind.map_or(place, |kind| trail.allowed_from(roads, trail.head, kind));
        strays = strays.max(allowed).max(trail.opens[usize::from(spot)]);
        trail.enter(roads, spot);
    }
    strays as usize
}

/// Depth-first search for `steps` moves that keep the rule.
fn drive(roads: &Roads, mut trail: Trail, steps: usize, order: u32) -> Option<Vec<Spot>> {
    /// What a move has overwritten, and how many exits had been tried with it.
    struct Undo(Spot, Time, [Gate; 2], usize);
    let (mut path, mut undos, mut tried, mut dead_ends) = (Vec::new(), Vec::<Undo>::new(), 0, 0);
    while path.len() < steps {
        let head = trail.head;
        let scramble = (u32::from(head) + 1)
            .wrapping_mul(0x9e37_79b9)
            .rotate_left(order)
            .wrapping_mul(0x85eb_ca6b);
        let first = if order < 2 { order as usize } else { (scramble >> 31) as usize };
        let exits = 1 + usize::from(roads[head].partner != head);
        if let Some(attempt) =
            (tried..exits).find(|attempt| trail.can_take(roads, first ^ attempt, 0))
        {
            let next = roads[head].exits[first ^ attempt];
            let gates = roads[next].loops.map(|each| trail.gates[usize::from(each)]);
            undos.push(Undo(head, trail.opens[usize::from(next)], gates, attempt + 1));
            trail.enter(roads, next);
            path.push(next);
            tried = 0;
        } else {
            dead_ends += 1;
            let Undo(before, opens, gates, attempts) =
                undos.pop().filter(|_| dead_ends <= MAX_DEAD_ENDS)?;
            for kind in [INNER, OUTER] {
                trail.gates[usize::from(roads[head].loops[kind])] = gates[kind];
            }
            (trail.opens[usize::from(head)], trail.head, trail.now, tried) =
                (opens, before, trail.now - 1, attempts);
            path.pop();
        }
    }
    Some(path)
}
