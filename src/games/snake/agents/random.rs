//! Any move that does not kill at once, each as likely as the next.

use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{DecisionContext, Explanation, Mark, Reflex, msg};

pub(super) struct Random;

impl Reflex for Random {
    type Game = Snake;

    fn decide(&self, board: &Board, context: &mut DecisionContext) -> Direction {
        let mut moves = Direction::ALL.to_vec();
        moves.retain(|&direction| board.try_move(direction).is_ok());
        let drawn = context.rng.pick(&moves);
        let direction = drawn.or(board.heading()).unwrap_or(Direction::Up);
        context.explain(|| {
            let explanation = match drawn {
                Some(drawn) => Explanation::lottery::<Snake>(&moves, drawn),
                None => Explanation::new(msg!("snake-why-trapped")),
            };
            explanation.marking([Mark::arrow(board.head(), direction.step())])
        });
        direction
    }
}
