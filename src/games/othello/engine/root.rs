//! Searches a position deeper and deeper, and keeps a report of the latest results.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::board::squares;
use super::horizon::Node;
use super::search::Search;
use super::simd::{Pairs, Simd, compiled_for};
use super::table::{Key, Table};
use super::weights::Weights;
use super::{Board, Confidence, DISC, INFINITE};
use crate::games::othello::bitboard::Square;
use crate::kernel::{Task, pause};

/// Once the horizon is this close to the end, searching to the end is about as quick.
const PLIES_SKIPPED_TO_THE_END: u32 = 8;

/// When to stop.
#[derive(Clone, Copy)]
pub(in crate::games::othello) struct Goal {
    /// In plies. One that reaches the end of the game gives exact values.
    pub(in crate::games::othello) depth: u32,
    /// Whether every move gets its value. Otherwise all but the best get only a ceiling.
    pub(in crate::games::othello) values_every_move: bool,
    /// Whether the search skips what is improbable, short of the end.
    pub(in crate::games::othello) is_selective: bool,
}

impl Goal {
    pub(in crate::games::othello) const SOLVE: Self =
        Self { depth: 64, values_every_move: false, is_selective: true };
}

#[derive(Clone, Copy, Debug)]
pub(in crate::games::othello) struct Valued {
    pub(in crate::games::othello) square: Square,
    pub(in crate::games::othello) value: i32,
    /// The move is worth at most `value`.
    pub(in crate::games::othello) is_ceiling: bool,
}

#[derive(Clone, Default)]
pub(in crate::games::othello) struct Report {
    /// The best first. Empty until one ply has been searched.
    pub(in crate::games::othello) moves: Vec<Valued>,
    /// The last depth that was finished.
    pub(in crate::games::othello) depth: u32,
    pub(in crate::games::othello) is_exact: bool,
    /// The best play that was found, without passes.
    pub(in crate::games::othello) line: Vec<Square>,
    pub(in crate::games::othello) nodes: u64,
}

/// A search under way, or finished. The side to move must have a move.
pub(in crate::games::othello) struct Analysis {
    task: Task<()>,
    report: Rc<RefCell<Report>>,
}

impl Analysis {
    pub(in crate::games::othello) fn new(weights: Arc<Weights>, board: Board, goal: Goal) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return Self::with(avx2, weights, board, goal);
        }
        Self::with(Pairs, weights, board, goal)
    }

    pub(super) fn with(simd: impl Simd, weights: Arc<Weights>, board: Board, goal: Goal) -> Self {
        // From 64 KB, which stays in the cache, to 16 MB.
        let table = Table::new(
            (goal.depth.min(board.empties()) + 2 * u32::from(goal.depth < board.empties()))
                .clamp(10, 18),
        );
        let report = Rc::new(RefCell::new(Report::default()));
        let root = Root {
            search: Search::new(simd, weights, table),
            node: Node::new(board),
            goal,
            report: report.clone(),
        };
        Self { task: Task::new(root.deepen()), report }
    }

    /// Works for about `budget` positions. True once the goal is reached.
    pub(in crate::games::othello) fn advance(&mut self, budget: u32) -> bool {
        self.task.advance(budget).is_some()
    }

    pub(in crate::games::othello) fn report(&self) -> Report {
        self.report.borrow().clone()
    }

    pub(in crate::games::othello) fn finish(mut self) -> Report {
        while !self.advance(u32::MAX) {}
        self.report.take()
    }
}

struct Root<S> {
    search: Search<S>,
    node: Node,
    goal: Goal,
    report: Rc<RefCell<Report>>,
}

impl<S: Simd> Root<S> {
    async fn deepen(mut self) {
        let (simd, board) = (self.search.simd, self.node.board);
        let unvalued = |square| Valued { square: Square(square), value: 0, is_ceiling: true };
        let mut moves: Vec<Valued> =
            squares(compiled_for!(simd, simd.moves(board))).map(unvalued).collect();
        for (depth, confidence) in self.schedule() {
            self.search.confidence = confidence;
            self.value_moves(&mut moves, depth).await;
            moves.sort_by_key(|valued| (valued.is_ceiling, -valued.value));
            let (line, nodes) = (self.line(moves[0].square, depth), self.search.nodes);
            let is_exact = depth == board.empties() && confidence == Confidence::CERTAIN;
            self.report.replace(Report { moves: moves.clone(), depth, is_exact, line, nodes });
            pause().await;
        }
    }

    fn schedule(&self) -> Vec<(u32, Confidence)> {
        let empties = self.node.board.empties();
        let is_solving = self.goal.depth >= empties;
        let last = if is_solving {
            empties.saturating_sub(PLIES_SKIPPED_TO_THE_END).max(1)
        } else {
            self.goal.depth
        };
        let confidence =
            if self.goal.is_selective { Confidence::LOWEST } else { Confidence::CERTAIN };
        let depths = (1..=last).filter(|&depth| depth == 1 || depth > 8 || depth % 2 == last % 2);
        let mut schedule: Vec<_> = depths.map(|depth| (depth, confidence)).collect();
        if is_solving {
            // Each rehearsal pays only before a larger search than the last.
            let mut confidence = Confidence::LOWEST;
            for _ in [22, 25, 28].into_iter().filter(|&least| empties >= least) {
                schedule.push((empties, confidence));
                confidence = confidence.next();
            }
            schedule.push((empties, Confidence::CERTAIN));
        }
        schedule
    }

    async fn value_moves(&mut self, moves: &mut [Valued], depth: u32) {
        let mut best = -INFINITE;
        for (index, valued) in moves.iter_mut().enumerate() {
            let Valued { square, value: guess, .. } = *valued;
            let child = self.search.child(&self.node, square.0);
            let mut floor = -INFINITE;
            if index > 0 && !self.goal.values_every_move {
                let value = -self.search.value(&child, -best - 1, -best, depth - 1).await;
                if value <= best {
                    *valued = Valued { square, value, is_ceiling: true };
                    continue;
                }
                floor = value;
            }
            let value = self.aspire(&child, guess.max(floor), depth).await;
            *valued = Valued { square, value, is_ceiling: false };
            if value > best && depth > 1 && !self.goal.values_every_move {
                // Should time run out, a move that has just proved better is the one to play.
                let mut report = self.report.borrow_mut();
                report.moves.retain(|other| other.square != square);
                report.moves.iter_mut().for_each(|other| {
                    *other = Valued { value: other.value.min(value), is_ceiling: true, ..*other }
                });
                report.moves.insert(0, *valued);
                report.line = self.line(square, depth);
            }
            best = best.max(value);
        }
    }

    /// A move's value, from narrow windows that start around a guess.
    async fn aspire(&mut self, child: &Node, guess: i32, depth: u32) -> i32 {
        let is_solving = depth > child.board.empties();
        // Results are even, so the window around one holds no other.
        let mut guess =
            if is_solving { (guess + DISC).div_euclid(2 * DISC) * 2 * DISC } else { guess };
        let mut width = if depth < 4 {
            2 * INFINITE
        } else if is_solving {
            DISC
        } else {
            2 * DISC
        };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            guess = -self
                .search
                .value(child, (-beta).max(-INFINITE), (-alpha).min(INFINITE), depth - 1)
                .await;
            if alpha < guess && guess < beta {
                return guess;
            }
            (alpha, beta) = if guess <= alpha {
                (guess - width - DISC, guess + width / 4)
            } else {
                (guess - width / 4, guess + width + DISC)
            };
            width *= 2;
        }
    }

    /// Follows the best moves that the table remembers.
    fn line(&self, first: Square, depth: u32) -> Vec<Square> {
        let simd = self.search.simd;
        let (mut line, mut board, mut square) = (Vec::new(), self.node.board, first.0);
        compiled_for!(
            simd,
            loop {
                line.push(Square(square));
                board = board.play(square, simd.flips(board, square));
                board = if simd.moves(board) == 0 { board.pass() } else { board };
                match self.search.table.find(Key::of(board)) {
                    Some(known)
                        if line.len() < depth as usize
                            && simd.moves(board) >> known.best & 1 == 1 =>
                    {
                        square = known.best
                    }
                    _ => return line,
                }
            }
        )
    }
}
