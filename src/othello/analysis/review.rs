//! What each move of a game cost, against the best one.

use std::collections::VecDeque;

use serde::Serialize;

use crate::kernel::{Mark, Message, Reporter, Timeline, pause};
use crate::othello::engine::weights::Weights;
use crate::othello::engine::{Analysis, Goal};
use crate::othello::{Othello, Side, verdict};

const PLIES: u32 = 10;
const MAX_SOLVED_EMPTIES: u32 = 17;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct OthelloReview {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Judged[]"))]
    moves: VecDeque<Judged>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Judged {
    /// The step at which the move was still to be made.
    step: u32,
    is_black: bool,
    played: &'static str,
    best: &'static str,
    /// The discs that it gave away.
    loss: f64,
    /// Black's lead after it, if both sides play their best.
    lead: f64,
    is_exact: bool,
    /// The values of the played and the best move, and a ring on the played one.
    marks: Vec<Mark>,
}

pub(super) async fn review(
    timeline: &Timeline<Othello>,
    reporter: &Reporter,
) -> Result<(), Message> {
    let mut review = OthelloReview { moves: VecDeque::new() };
    reporter.send(&review);
    for (step, action) in timeline.history().iter().enumerate().rev() {
        let (Some(square), position) = (action.square(), timeline.state_at(step as u32).position)
        else {
            continue;
        };
        let empties = position.empty().len();
        let goal = Goal {
            depth: if empties <= MAX_SOLVED_EMPTIES { empties } else { PLIES },
            values_every_move: true,
            is_selective: true,
        };
        let mut analysis = Analysis::new(Weights::needed()?, position.into(), goal);
        while !analysis.advance(1) {
            pause().await;
        }
        let report = analysis.report();
        let played =
            report.moves.iter().find(|valued| valued.square == square).expect("the move was legal");
        let (best, is_black) = (report.moves[0], position.turn == Side::Black);
        let shown = if best.square == square { vec![best] } else { vec![best, *played] };
        review.moves.push_front(Judged {
            step: step as u32,
            is_black,
            played: square.name(),
            best: best.square.name(),
            loss: verdict::discs(best.value - played.value),
            lead: verdict::discs(if is_black { played.value } else { -played.value }),
            is_exact: report.is_exact,
            marks: verdict::labels(&shown, report.is_exact)
                .chain([Mark::Ring { cell: square.cell() }])
                .collect(),
        });
        reporter.send(&review);
    }
    Ok(())
}
