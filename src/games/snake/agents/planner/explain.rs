use super::search::{Candidate, Plan};
use crate::games::snake::agents::drawing;
use crate::games::snake::agents::roads::Roads;
use crate::games::snake::{Board, Snake};
use crate::kernel::{Alternative, Explanation, Game, Mark, Tone, msg};

/// Why it makes the next move of a plan, of which `done` moves have been made.
pub(super) fn following(both: &[Roads; 2], board: &Board, plan: &Plan, done: usize) -> Explanation {
    let (roads, cycle) = (&both[plan.certificate.0], &plan.certificate.1);
    let direction = plan.moves[done];
    if board.rules.lacks_last_cell() && board.len() + 1 == board.rules.cells() {
        let reason = msg!("snake-why-last-cell", action = Snake::label(direction));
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
        let total = (10.0 * f64::from(*score)).round() / 10.0;
        let later = (f64::from(*score) - path.len() as f64).round();
        Alternative::new::<Snake>(direction, -*score, rank == 0)
            .labelled(msg!("snake-plan", steps = path.len()))
            .reading(msg!("value-steps", count = total))
            .detailing([msg!("snake-plan-later", later = later)])
    };
    let ahead = plan.candidates[0].path[done..].iter().map(|&spot| roads.cell(spot, board.food));
    let reason = msg!(
        "snake-why-plan",
        action = Snake::label(direction),
        left = plan.moves.len() - done,
        count = plan.compared + 1
    );
    Explanation::new(reason)
        .ranking(
            msg!("snake-measure-plan"),
            routes.into_iter().enumerate().map(alternative).collect(),
        )
        .marking(drawing::tree(roads, cycle))
        .marking([Mark::path(ahead, Tone::Chosen).explained(msg!("snake-legend-plan"))])
        .noting(Some(msg!("snake-note-certified")))
}
