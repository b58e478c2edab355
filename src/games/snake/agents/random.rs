//! Any move that does not kill at once, each as likely as the next.

use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{DecisionContext, Explanation, Mark, Reflex, Tone, msg};

pub(super) struct Random;

impl Reflex<Snake> for Random {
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
            let open = moves.iter().filter_map(|&direction| board.try_move(direction).ok());
            explanation
                .marking(Mark::zone(open, Tone::Good, msg!("snake-legend-open")))
                .marking([Mark::arrow(board.head(), direction.step())])
        });
        direction
    }
}
