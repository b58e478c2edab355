use super::search::{Candidate, Plan};
use crate::games::snake::agents::drawing;
use crate::games::snake::agents::roads::Roads;
use crate::games::snake::{Board, Snake};
use crate::kernel::{Alternative, Explanation, Game, Mark, Tone, msg};

/// Why it makes the next move of a plan, of which `done` moves have been made.
pub(super) fn following(both: &[Roads; 2], board: &Board, plan: &Plan, done: usize) -> Explanation {
    let (roads, cycle) = (&both[plan.certificate.0], &plan.certificate.1);
    let direction = plan.moves[done];
    let alternative = |(rank, Candidate { path, score }): (usize, &Candidate)| {
        let later = (f64::from(*score) - path.len() as f64).round();
        Alternative::new::<Snake>(direction, -*score, rank == 0)
            .labelled(msg!("snake-plan", steps = path.len()))
            .detailing([msg!("snake-plan-later", later = later)])
    };
    let drawn = |candidate: &Candidate, done, tone| {
        Mark::path(candidate.path[done..].iter().map(|&spot| roads.cell(spot, board.food)), tone)
    };
    let rivals =
        plan.candidates[1..].iter().filter(|rival| rival.path.len() < 2 * plan.moves.len());
    let rivals =
        rivals.map(|rival| drawn(rival, 0, Tone::Caution).explained(msg!("snake-legend-rival")));
    let is_hopeless = board.rules.lacks_last_cell() && board.len() + 1 == board.rules.cells();
    let reason = msg!(
        "snake-why-plan",
        action = Snake::label(direction),
        left = plan.moves.len() - done,
        count = plan.compared + 1
    );
    Explanation::new(reason)
        .ranking(
            msg!("snake-measure-plan"),
            plan.candidates.iter().enumerate().map(alternative).collect(),
        )
        .marking(drawing::tree(roads, cycle))
        .marking(rivals)
        .marking([
            drawn(&plan.candidates[0], done, Tone::Chosen).explained(msg!("snake-legend-plan"))
        ])
        .noting(Some(if is_hopeless {
            msg!("snake-end-last-cell")
        } else {
            msg!("snake-note-certified")
        }))
}
