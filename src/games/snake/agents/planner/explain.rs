use super::certifier::{Certificate, Certifier};
use super::search::{Candidate, Plan};
use crate::games::snake::agents::drawing;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{Alternative, Explanation, Game, Mark, Tone, msg};

/// Why it makes the next move of a plan, of which `done` moves have been made.
pub(super) fn following(
    certifier: &Certifier,
    board: &Board,
    plan: &Plan,
    done: usize,
) -> Explanation {
    let Certificate { side, cycle } = &plan.certificate;
    let roads = &certifier.roads[*side];
    let direction = plan.moves[done];
    if board.rules.lacks_last_cell() && board.len() + 1 == board.rules.cells() {
        let reason = msg!("snake-why-last-cell");
        return Explanation::new(reason).marking([Mark::arrow(board.head(), direction.step())]);
    }
    // Routes of one length would read alike, so the best of them stands for all.
    let mut routes: Vec<&Candidate> = Vec::new();
    for candidate in &plan.candidates {
        if routes.iter().all(|route| route.path.len() != candidate.path.len()) {
            routes.push(candidate);
        }
    }
    let alternative = |(rank, Candidate { path, score }): (usize, &Candidate)| {
        let cost = f64::from(*score).round();
        let later = (f64::from(*score) - path.len() as f64).round();
        Alternative::new::<Snake>(direction, -*score, rank == 0)
            .labelled(msg!("snake-plan", steps = path.len()))
            .reading(msg!("snake-value-cost", cost = cost))
            .detailing([msg!("snake-plan-later", later = later)])
    };
    let ahead = plan.candidates[0].path[done..].iter().map(|&spot| roads.cell(spot, board.food));
    let reason = msg!(
        "snake-why-plan",
        action = Snake::label(direction),
        left = plan.moves.len() - done,
        count = plan.compared
    );
    let back = |cell, way: &Direction| board.rules.neighbour(cell, way.reverse()).unwrap_or(cell);
    let set_out = plan.moves[..done].iter().rev().fold(board.head(), back);
    let (right, down) = board.rules.displacement(set_out, board.food);
    let plain = match plan.moves.len() as i32 - right.abs() - down.abs() {
        0 => msg!("snake-plain-direct"),
        extra => msg!("snake-plain-detour", extra = extra),
    };
    Explanation::new(reason)
        .plainly(plain)
        .ranking_costs(
            msg!("snake-measure-plan"),
            routes.into_iter().enumerate().map(alternative).collect(),
        )
        .marking(match certifier.takes_any_cycle {
            true => drawing::cycle(roads, cycle),
            false => drawing::tree(roads, cycle),
        })
        .marking([Mark::path(ahead, Tone::Chosen).explained(msg!("snake-legend-plan"))])
        .noting(Some(msg!("snake-note-certified")))
}
