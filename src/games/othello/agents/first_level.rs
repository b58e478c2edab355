//! Level 1 of `expert`, which is a page's first opponent. It picks by chance, so that it can move
//! before the weights have been downloaded.

use super::plain_reason;
use crate::games::othello::{Move, Othello, Position};
use crate::kernel::{Agent, DecisionContext, Explanation, Mark};

pub(super) struct FirstLevel;

impl Agent<Othello> for FirstLevel {
    fn think(&mut self, &position: &Position, context: &mut DecisionContext) -> Option<Move> {
        let square = context.rng.pick(&position.moves().iter().collect::<Vec<_>>())?;
        context.explain(|| {
            Explanation::lottery::<Othello>(
                &position.actions().collect::<Vec<_>>(),
                Move::Place(square),
            )
            .marking([Mark::Ring { cell: square.cell() }])
            .plainly(plain_reason::of(position, square))
        });
        Some(Move::Place(square))
    }
}
