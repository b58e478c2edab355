//! Any legal move, each as likely as the next.

use crate::games::othello::{Move, Othello, Position};
use crate::kernel::{DecisionContext, Explanation, Mark, Reflex, Tone, msg};

pub(super) struct Random;

impl Reflex<Othello> for Random {
    fn decide(&self, position: &Position, context: &mut DecisionContext) -> Move {
        let squares: Vec<_> = position.moves().iter().collect();
        let Some(square) = context.rng.pick(&squares) else { return Move::Pass };
        context.explain(|| {
            let moves: Vec<_> = squares.iter().copied().map(Move::Place).collect();
            let legal = position.moves().cells();
            Explanation::lottery::<Othello>(&moves, Move::Place(square))
                .marking(Mark::zone(legal, Tone::Neutral, msg!("othello-legend-drawn-from")))
                .marking([Mark::Ring { cell: square.cell() }])
        });
        Move::Place(square)
    }
}
