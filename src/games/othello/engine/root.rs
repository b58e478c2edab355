//! Searches a position deeper and deeper, and keeps a report of the latest results.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::board::squares;
use super::endgame_table::EndgameTable;
use super::estimate_table::EstimateTable;
use super::horizon::Node;
use super::search::Search;
use super::simd::{Pairs, Simd, compiled_for};
use super::table::Table;
use super::team::Team;
use super::weights::Weights;
use super::{Board, Confidence, DISC, INFINITE};
use crate::games::othello::bitboard::Square;
use crate::kernel::{Task, pause};

/// Once the horizon is this close to the end, searching to the end is about as quick.
const PLIES_SKIPPED_TO_THE_END: u32 = 6;
/// Near a wipe-out the evaluation tells no moves apart, so each further ply doubles the work and
/// finds nothing. Only the search to the end does. It starts once a search this deep gives this value.
const LOPSIDED: (u32, i32) = (6, 60 * DISC);

/// When to stop.
#[derive(Clone, Copy)]
pub(in crate::games::othello) struct Goal {
    /// In plies. One that reaches the end of the game gives exact values.
    pub(in crate::games::othello) depth: u32,
    /// A move that is less than this much worse than the best gets its value, and any other only
    /// a ceiling.
    pub(in crate::games::othello) margin: i32,
    /// The moves to look at, if they are legal. One must be.
    pub(in crate::games::othello) squares: u64,
    /// Whether it may use what the searches before it on this thread have found.
    pub(in crate::games::othello) remembers: bool,
    /// Whether the search skips what is improbable, short of the end.
    pub(in crate::games::othello) is_selective: bool,
}

impl Goal {
    pub(in crate::games::othello) const SOLVE: Self =
        Self { depth: 64, margin: 0, squares: !0, remembers: false, is_selective: true };

    /// With a value for every move.
    pub(in crate::games::othello) const fn every_move(depth: u32) -> Self {
        Self { depth, margin: 2 * INFINITE, ..Self::SOLVE }
    }

    fn solves(self, board: Board) -> bool {
        self.depth >= board.empties()
    }

    /// From 64 KB, which stays in the cache, to 16 MB. Workers that split the moves have half that.
    pub(super) fn table(self, board: Board) -> Table {
        let bits = match self.solves(board) {
            true => board.empties().saturating_sub(7),
            false => self.depth.saturating_sub(2),
        };
        let most = if self.squares == !0 { 18 } else { 17 };
        Table::new(if self.remembers { most } else { bits.clamp(10, most) }, self.remembers)
    }
}

type Shared = (Table, Option<Arc<Team>>);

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
        Self::on_table(weights, board, goal, (goal.table(board), None))
    }

    fn on_table(weights: Arc<Weights>, board: Board, goal: Goal, shared: Shared) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return Self::with(avx2, weights, board, goal, shared);
        }
        Self::with(Pairs, weights, board, goal, shared)
    }

    /// The report of the thread that finishes first, with the nodes of all. Among equal moves, its
    /// choice may differ from run to run.
    pub(in crate::games::othello) fn solve_on_threads(
        weights: &Arc<Weights>,
        board: Board,
        threads: u16,
    ) -> Report {
        let (table, team) = (Goal::SOLVE.table(board), Arc::new(Team::new()));
        let work = || {
            let shared = (table.clone(), (threads > 1).then(|| team.clone()));
            let mut analysis = Self::on_table(weights.clone(), board, Goal::SOLVE, shared);
            while !analysis.advance(1) && !team.is_done.load(Relaxed) {}
            team.is_done.store(true, Relaxed);
            analysis.report()
        };
        let reports: Vec<Report> = std::thread::scope(|scope| {
            let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
            [work()]
                .into_iter()
                .chain(others.into_iter().map(|other| other.join().expect("it does not panic")))
                .collect()
        });
        let nodes = reports.iter().map(|report| report.nodes).sum();
        Report {
            nodes,
            ..reports.into_iter().find(|report| report.is_exact).expect("one has finished")
        }
    }

    pub(super) fn with(
        simd: impl Simd,
        weights: Arc<Weights>,
        board: Board,
        goal: Goal,
        (table, team): Shared,
    ) -> Self {
        // Up to 512 KB, and next to nothing where no endgame is in reach.
        let endgames = EndgameTable::new(match goal.solves(board) {
            true => board.empties().saturating_sub(3).min(15),
            false => 0,
        });
        // Up to 128 KB.
        let estimates = EstimateTable::new((goal.depth + 5).min(14));
        let mut search = Search::new(simd, weights, table, endgames, estimates);
        search.team = team;
        let report = Rc::new(RefCell::new(Report::default()));
        let root = Root { search, node: Node::new(board), goal, report: report.clone() };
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
            squares(compiled_for!(simd, simd.moves(board)) & self.goal.squares)
                .map(unvalued)
                .collect();
        for (depth, confidence) in self.schedule() {
            let is_lopsided = depth > LOPSIDED.0 && moves[0].value.abs() >= LOPSIDED.1;
            if is_lopsided && depth < board.empties() && self.goal.solves(board) {
                continue;
            }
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
        let is_solving = self.goal.solves(self.node.board);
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
            for _ in [19, 25, 28].into_iter().filter(|&least| empties >= least) {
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
            let bar = best - self.goal.margin;
            if index > 0 && bar > -INFINITE {
                let value = -self.search.value(&child, -bar - 1, -bar, depth - 1).await;
                if value <= bar {
                    *valued = Valued { square, value, is_ceiling: true };
                    continue;
                }
                floor = value;
            }
            let value = self.aspire(&child, guess.max(floor), depth).await;
            *valued = Valued { square, value, is_ceiling: false };
            if value > best && depth > 1 && self.goal.margin == 0 {
                // Should time run out, a move that has just proved better is the one to play.
                let line = self.line(square, depth);
                let mut report = self.report.borrow_mut();
                report.moves.retain(|other| other.square != square);
                report.moves.iter_mut().for_each(|other| {
                    *other = Valued { value: other.value.min(value), is_ceiling: true, ..*other }
                });
                report.moves.insert(0, *valued);
                report.line = line;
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

    /// The best play that was found after a first move.
    fn line(&mut self, first: Square, depth: u32) -> Vec<Square> {
        let (mut line, mut node, mut next) = (Vec::new(), self.node, Some(first.0));
        while let Some(square) = next {
            line.push(Square(square));
            node = self.search.child(&node, square);
            node = if node.board.moves() == 0 { node.pass() } else { node };
            let left = depth.saturating_sub(line.len() as u32);
            next = if left > 0 { self.search.best_move(node.board, left) } else { None };
        }
        line
    }
}
