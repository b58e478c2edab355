//! What each move of a game cost, against the best one.

use serde::Serialize;

use super::OthelloReport;
use super::search::{self, Finding, placements};
use crate::games::othello::bitboard::Square;
use crate::games::othello::engine::Valued;
use crate::games::othello::{Othello, Side, verdict};
use crate::kernel::{CompactSort, DecisiveStep, Mark, Message, Reporter, Timeline, Tone, msg};

/// In discs.
const SLIP: f64 = 2.0;
const BLUNDER: f64 = 8.0;
/// A move that gives away less than this is close to the best.
const CLOSE: f64 = 4.0;
const WORST_NAMED: usize = 3;

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct OthelloReview {
    /// Those that have been judged so far, in order.
    moves: Vec<Judged>,
    /// How many there are to judge.
    all: usize,
    /// The discs that each side gave away. It says so while it covers only some of the moves.
    total: Message,
    worst: Vec<Judged>,
}

#[derive(Clone, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Judged {
    /// The step at which the move was still to be made.
    step: u32,
    is_black: bool,
    played: &'static str,
    best: &'static str,
    /// The moves that are close to the best and give away less than half as much, best first.
    #[tsify(type = "string[]")]
    better: Vec<&'static str>,
    /// The discs that it gave away.
    loss: f64,
    tone: Tone,
    /// Black's lead after it, if both sides play their best.
    lead: f64,
    is_exact: bool,
    /// The values of the played and the best move, and a ring on the played one.
    marks: Vec<Mark>,
}

pub(super) fn of(timeline: &Timeline<Othello>, found: &[Finding]) -> OthelloReport {
    let placements = placements(timeline);
    let judged = |&(step, square): &(u32, Square)| {
        Some(judge(timeline, found.iter().find(|finding| finding.step == step)?, square))
    };
    summarise(&placements.iter().rev().filter_map(judged).collect::<Vec<_>>(), placements.len())
}

fn summarise(moves: &[Judged], all: usize) -> OthelloReport {
    let lost = |by_black| {
        let own = moves.iter().filter(|judged| judged.is_black == by_black);
        own.fold(0.0, |sum, judged| sum + judged.loss).round()
    };
    let total = match moves.len() {
        _ if all == 0 => msg!("othello-review-empty"),
        done if done < all => msg!("othello-review-partial", done = done, all = all),
        _ => msg!("othello-review-total"),
    };
    let mut worst: Vec<Judged> = moves.iter().filter(|each| each.loss >= SLIP).cloned().collect();
    worst.compact_sort_by(|a, b| b.loss.total_cmp(&a.loss));
    worst.truncate(WORST_NAMED);
    let total = total.with("black", lost(true)).with("white", lost(false));
    OthelloReport::Review(OthelloReview { moves: moves.to_vec(), all, total, worst })
}

/// The loser's last move from a position that was not yet lost. In a draw, the last move that
/// gave a win away.
pub(super) async fn find_decisive_step(
    timeline: &Timeline<Othello>,
    reporter: &Reporter<DecisiveStep>,
) -> Result<(), Message> {
    let placements = placements(timeline);
    for (done, &(step, square)) in (0..).zip(&placements) {
        reporter.progress(done, placements.len() as u32);
        let side = timeline.state_at(step).position.turn;
        let result = timeline.state().position.lead(side);
        if result > 0 {
            continue;
        }
        let judged = judge(timeline, &search::one_step(timeline, step).await?, square);
        let played = if judged.is_black { judged.lead } else { -judged.lead };
        let best = played + judged.loss;
        // Estimates differ by a disc or two for no reason.
        let is_clear = judged.loss >= SLIP;
        if is_clear
            && if result < 0 { played < 0.0 && best >= 0.0 } else { played <= 0.0 && best > 0.0 }
        {
            let text = msg!(
                "othello-decisive",
                step = step + 1,
                side = side.name(),
                played = judged.played,
                worth = played,
                best = judged.best,
                value = (10.0 * best).round() / 10.0,
                basis = if judged.is_exact { "exact" } else { "estimate" }
            );
            reporter.send(DecisiveStep { step, text, marks: judged.marks });
            break;
        }
    }
    Ok(())
}

fn judge(timeline: &Timeline<Othello>, finding: &Finding, square: Square) -> Judged {
    let (step, moves) = (finding.step, finding.moves().collect::<Vec<_>>());
    let position = timeline.state_at(step).position;
    let played = moves.iter().find(|valued| valued.square == square).expect("it was legal");
    let (best, is_black) = (moves[0], position.turn == Side::Black);
    let shown = if best.square == square { vec![best] } else { vec![best, *played] };
    let loss = verdict::discs(best.value - played.value);
    let is_better =
        |other: &&Valued| verdict::discs(best.value - other.value) < (loss / 2.0).min(CLOSE);
    Judged {
        step,
        is_black,
        played: square.name(),
        best: best.square.name(),
        better: moves.iter().filter(is_better).map(|other| other.square.name()).collect(),
        loss,
        tone: match loss {
            BLUNDER.. => Tone::Danger,
            SLIP.. => Tone::Caution,
            0.0 => Tone::Good,
            _ => Tone::Neutral,
        },
        lead: verdict::discs(if is_black { played.value } else { -played.value }),
        is_exact: finding.exact,
        marks: verdict::labels(&shown, finding.exact)
            .chain([Mark::Ring { cell: square.cell() }])
            .collect(),
    }
}
