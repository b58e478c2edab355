//! The full engine as a player: an evaluation learned from self-play, a search that skips what is
//! improbable, and an exact search of the endgame. `solver` is the same engine with no limit.
//!
//! The low levels search little, and then misjudge each move by a random number of discs. So they
//! err as people do, mostly between moves that are close. The others choose by chance among
//! opening moves that are nearly equal, so that no two games need be alike.

use web_time::{Duration, Instant};

use super::plain_reason;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{Analysis, DISC, Goal, Report, Valued};
use crate::games::othello::{Move, Othello, Position, verdict};
use crate::games::two_player::TwoPlayerGame;
use crate::kernel::{
    ALTERNATIVES_SHOWN, Agent, Alternative, DecisionContext, Explanation, Mark, Message, Rng,
    WORK_BETWEEN_PAUSES, msg,
};

#[derive(Clone, Copy)]
pub(super) enum Limit {
    Level(u32),
    Milliseconds(u32),
    None,
}

struct Level {
    plies: u32,
    /// With this many empty squares or fewer, it searches to the end.
    solves: u32,
    /// The most discs by which it misjudges a move.
    blur: u32,
}

/// With so many empty squares, a level takes any move that is less than a disc worse than the best.
const FEWEST_VARIED_EMPTIES: u32 = 45;

/// From level 2 on. The first is an agent of its own.
const LEVELS: [Level; 9] = [
    Level { plies: 1, solves: 0, blur: 54 },
    Level { plies: 1, solves: 0, blur: 24 },
    Level { plies: 1, solves: 2, blur: 13 },
    Level { plies: 2, solves: 6, blur: 7 },
    Level { plies: 3, solves: 10, blur: 0 },
    Level { plies: 6, solves: 14, blur: 0 },
    Level { plies: 10, solves: 16, blur: 0 },
    Level { plies: 13, solves: 20, blur: 0 },
    Level { plies: 17, solves: 22, blur: 0 },
];

impl Limit {
    fn level(self) -> Option<&'static Level> {
        match self {
            Self::Level(level) => Some(&LEVELS[level as usize - 2]),
            _ => None,
        }
    }

    fn goal(self, position: Position) -> Goal {
        match self.level() {
            Some(&Level { plies, solves, blur }) => {
                let depth = if position.empty().len() <= solves { solves } else { plies };
                let margin = if position.empty().len() >= FEWEST_VARIED_EMPTIES { DISC } else { 0 };
                if blur > 0 {
                    Goal::every_move(depth)
                } else {
                    Goal { depth, margin, ..Goal::SOLVE }
                }
            }
            // Under a clock its move depends on more than the game anyway.
            None => Goal { remembers: matches!(self, Self::Milliseconds(_)), ..Goal::SOLVE },
        }
    }
}

pub(super) struct Expert {
    limit: Limit,
    search: Option<Thinking>,
}

struct Thinking {
    analysis: Analysis,
    spent: Duration,
    is_done: bool,
}

impl Expert {
    pub(super) fn new(limit: Limit) -> Self {
        Self { limit, search: None }
    }
}

impl Thinking {
    fn advance(&mut self, limit: Limit, budget: u32) {
        let Limit::Milliseconds(allowed) = limit else {
            self.is_done = self.analysis.advance(budget);
            return;
        };
        let (began, allowed) = (Instant::now(), Duration::from_millis(allowed.into()));
        for _ in 0..budget.div_ceil(WORK_BETWEEN_PAUSES) {
            if self.is_done {
                break;
            }
            self.is_done = self.analysis.advance(1) || self.spent + began.elapsed() >= allowed;
        }
        self.spent += began.elapsed();
    }
}

impl Agent<Othello> for Expert {
    fn perceive(&mut self, _: &Position) {
        self.search = None;
    }

    fn think(&mut self, &position: &Position, context: &mut DecisionContext) -> Option<Move> {
        let limit = self.limit;
        let search = self.search.get_or_insert_with(|| {
            let weights = Weights::needed().expect("the files were checked");
            Thinking {
                analysis: Analysis::new(weights, position.into(), limit.goal(position)),
                spent: Duration::ZERO,
                is_done: false,
            }
        });
        search.advance(limit, context.budget);
        let mut report = search.analysis.report();
        if !search.is_done {
            context.explain(|| explain(&report, position, msg!("othello-why-so-far")));
            return None;
        }
        if let Some(&Level { blur: blur @ 1.., .. }) = limit.level()
            && report.moves.len() > 1
        {
            let blurred = blurred(&report, blur, &mut context.rng);
            context.explain(|| explain_blurred(&report, position, &blurred));
            return Some(Move::Place(blurred[0].square));
        }
        let bar = report.moves[0].value - limit.goal(position).margin;
        let equals = report
            .moves
            .iter()
            .take_while(|valued| !valued.is_ceiling && valued.value > bar)
            .count();
        if equals > 1 {
            let chosen = context.rng.below(equals as u32) as usize;
            report.moves[..=chosen].rotate_right(1);
            if chosen > 0 {
                report.line = vec![report.moves[0].square];
            }
        }
        context.explain(|| {
            let best = report.moves[0];
            let basis = match report.is_exact {
                _ if equals > 1 => msg!("othello-why-varied", count = equals),
                true => msg!("othello-why-exact"),
                false => msg!("othello-why-expert"),
            };
            let plain = match report.is_exact {
                true => msg!("othello-plain-exact", square = best.square.name())
                    .with("side", position.turn.name())
                    .with("result", Othello::result(best.value / DISC)),
                false => plain_reason::of(position, best.square),
            };
            explain(&report, position, basis).plainly(plain)
        });
        Some(Move::Place(report.moves[0].square))
    }
}

/// The moves as a low level sees them, the best first.
fn blurred(report: &Report, blur: u32, rng: &mut Rng) -> Vec<Valued> {
    let reach = blur * DISC as u32;
    let mut misjudge = |valued: &Valued| {
        let guess = valued.value + rng.below(2 * reach + 1) as i32 - reach as i32;
        Valued { value: guess, ..*valued }
    };
    let mut moves: Vec<Valued> = report.moves.iter().map(&mut misjudge).collect();
    moves.sort_by_key(|valued| -valued.value);
    moves
}

fn explain(report: &Report, position: Position, reason: Message) -> Explanation {
    let best = report.moves[0];
    let result = Othello::result(verdict::discs(best.value).round() as i32);
    let ceiling = |valued: &Valued| valued.is_ceiling.then(|| msg!("detail-bound"));
    let note = msg!("othello-note-search", nodes = report.nodes, line = verdict::line(report));
    let reason = reason.with("depth", report.depth).with("result", result);
    rank(reason, msg!("othello-measure-discs"), position, &report.moves, report.is_exact, ceiling)
        .noting(Some(note))
}

fn explain_blurred(report: &Report, position: Position, blurred: &[Valued]) -> Explanation {
    let unblurred = |seen: &Valued| {
        let searched = report.moves.iter().find(|valued| valued.square == seen.square)?;
        Some(msg!("othello-detail-unblurred", value = verdict::text(searched)))
    };
    let reason = msg!("othello-why-blurred");
    rank(reason, msg!("othello-measure-blurred"), position, blurred, false, unblurred)
        .plainly(plain_reason::of(position, blurred[0].square))
}

/// The first of `moves` is the one that is played.
fn rank(
    reason: Message,
    measure: Message,
    position: Position,
    moves: &[Valued],
    is_exact: bool,
    detail: impl Fn(&Valued) -> Option<Message>,
) -> Explanation {
    let (best, side) = (moves[0].square, position.turn.name());
    let alternatives = moves.iter().map(|valued| {
        Alternative::new::<Othello>(
            Move::Place(valued.square),
            verdict::discs(valued.value),
            valued.square == best,
        )
        .reading(verdict::text(valued))
        .detailing(detail(valued))
    });
    Explanation::new(reason.with("square", best.name()).with("side", side.clone()))
        .ranking(measure.with("side", side), alternatives.collect())
        .marking(verdict::labels(moves, is_exact).take(ALTERNATIVES_SHOWN))
        .marking([Mark::Ring { cell: best.cell() }])
        .exact(is_exact)
}
