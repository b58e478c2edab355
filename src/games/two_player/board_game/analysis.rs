//! The move that decided a game.

use super::ladder::longest_game;
use super::{BoardGame, GameOf, Search};
use crate::algorithms::Untraced;
use crate::algorithms::tree_search::{Best, TreeSearch};
use crate::games::two_player::{Method, TwoPlayerGame, mover_name};
use crate::kernel::{
    Action, Analyse, DecisiveStep, Mark, Message, Reporter, Timeline, WORK_BETWEEN_PAUSES, msg,
    pause,
};

/// In a game that is too large to be searched to its end.
const DEPTH: u32 = 8;

impl<B: BoardGame> Analyse for GameOf<B> {
    type Query = ();
    type Report = ();

    async fn analyse(_: Timeline<Self>, (): (), reporter: Reporter<()>) -> Result<(), Message> {
        reporter.send(());
        Ok(())
    }

    /// The last move that made the result worse for its player than it had to be.
    async fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> Result<(), Message> {
        let is_exact = B::SEARCH == Search::ToTheEnd;
        let depth = if is_exact { longest_game::<B>() } else { DEPTH };
        let end = timeline.state().position;
        for (step, &played) in timeline.history().iter().enumerate().rev() {
            let position = timeline.state_at(step as u32).position;
            let Best { value, action: Some(best) } = search(position, depth).await else {
                continue;
            };
            let possible = proven_result::<B>(value);
            let left = -proven_result::<B>(search(position.result(played), depth - 1).await.value);
            if possible > left && possible > end.utility(position.to_move()).signum() {
                let text = if is_exact || possible > 0 {
                    msg!("decisive-result", result = Self::result(possible))
                } else {
                    msg!("decisive-within", depth = depth - 1)
                };
                let text = text
                    .with("step", step + 1)
                    .with("side", mover_name::<Self>(position))
                    .with("played", played.name())
                    .with("best", best.name());
                let marks = vec![Mark::Ring { cell: position.cell(best) }];
                reporter.send(DecisiveStep { step: step as u32, text, marks });
                break;
            }
        }
        Ok(())
    }
}

/// 1 for a win, −1 for a loss, and 0 for a draw or a guess.
fn proven_result<B: BoardGame>(value: i32) -> i32 {
    if value.abs() >= B::SEARCH.utility_of_a_win() { value.signum() } else { 0 }
}

async fn search<B: BoardGame>(position: B, depth: u32) -> Best<B::Move> {
    let method = Method::AlphaBeta { orders_moves: true };
    let mut search = TreeSearch::new(position, Untraced);
    loop {
        pause().await;
        if let Ok(best) = method.run(&mut search, depth, WORK_BETWEEN_PAUSES) {
            return best;
        }
    }
}
