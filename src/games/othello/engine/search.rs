//! Principal variation search with Multi-ProbCut: where a shallow search is far enough outside the
//! window, by the measure of the engine's own errors, the deep one is taken to be outside too.

use std::sync::Arc;

use super::board::squares;
use super::endgame_table::EndgameTable;
use super::estimate_table::EstimateTable;
use super::horizon::{self, History, Node};
use super::last_squares::odd_quadrants;
use super::network::Estimate;
use super::simd::{Simd, compiled_for};
use super::stability::{STABILITY, Stability};
use super::table::{Entry, Key, Table};
use super::team::Team;
use super::weights::Weights;
use super::{Board, DISC, INFINITE, WIPE_OUT, endgame};
use crate::kernel::{WORK_BETWEEN_PAUSES, pause};

/// More than any position has, even one that no game can reach.
const MAX_MOVES: usize = 48;
/// ProbCut settles most shallower searches sooner than the table can be read from memory. In deeper
/// ones it must not overrule what has been proved, such as the last move's solved endgame.
const TABLE_FIRST_FROM: u32 = 8;

/// How sure a shallow search must be for a deep one to be skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::games::othello) struct Confidence(pub(super) u8);

impl Confidence {
    /// In standard deviations.
    const MARGINS: [f32; 3] = [1.55, 2.4, 3.5];
    pub(super) const LOWEST: Self = Self(0);
    /// Nothing is skipped.
    pub(in crate::games::othello) const CERTAIN: Self = Self(Self::MARGINS.len() as u8);

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub(super) struct Search<S> {
    pub(super) simd: S,
    pub(super) weights: Arc<Weights>,
    pub(super) stability: &'static Stability,
    pub(super) table: Table,
    pub(super) endgames: EndgameTable,
    pub(super) estimates: EstimateTable,
    pub(super) team: Option<Arc<Team>>,
    pub(super) confidence: Confidence,
    pub(super) nodes: u64,
    pub(super) history: History,
    paused_at: u64,
}

impl<S: Simd> Search<S> {
    pub(super) fn new(
        simd: S,
        weights: Arc<Weights>,
        table: Table,
        endgames: EndgameTable,
        estimates: EstimateTable,
    ) -> Self {
        Self {
            simd,
            weights,
            stability: &STABILITY,
            table,
            endgames,
            estimates,
            team: None,
            confidence: Confidence::CERTAIN,
            nodes: 0,
            history: History::new(),
            paused_at: 0,
        }
    }

    /// A value at or below `alpha` is an upper bound, and one at or above `beta` a lower bound.
    pub(super) async fn value(&mut self, node: &Node, alpha: i32, beta: i32, depth: u32) -> i32 {
        let empties = node.board.empties();
        if alpha >= WIPE_OUT || beta <= -WIPE_OUT {
            alpha.clamp(-WIPE_OUT, WIPE_OUT)
        } else if depth >= empties && empties <= endgame::MAX_EMPTIES {
            self.solve(node.board, alpha, beta)
        } else if depth <= horizon::MAX_PLIES {
            self.glance(node, alpha, beta, depth)
        } else {
            Box::pin(self.branch(node, alpha, beta, depth.min(empties))).await
        }
    }

    pub(super) fn child(&self, node: &Node, square: u8) -> Node {
        compiled_for!(self.simd, node.play(square, self.simd.flips(node.board, square)))
    }

    /// What the table remembers. A small endgame is not kept there, and is solved again.
    pub(super) fn best_move(&mut self, board: Board, depth: u32) -> Option<u8> {
        let mut moves = squares(board.moves());
        if depth < board.empties() || board.empties() > endgame::MAX_EMPTIES {
            let known = self.table.find(Key::of(board))?;
            return moves.find(|&square| square == known.best);
        }
        let reply = -self.solve(board, -INFINITE, INFINITE);
        moves.find(|&square| {
            let after =
                board.play(square, compiled_for!(self.simd, self.simd.flips(board, square)));
            self.solve(after, reply, reply + 1) <= reply
        })
    }

    async fn branch(&mut self, node: &Node, alpha: i32, beta: i32, depth: u32) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.paused_at + u64::from(WORK_BETWEEN_PAUSES) {
            self.paused_at = self.nodes;
            pause().await;
        }
        let (board, key, confidence) = (node.board, Key::of(node.board), self.confidence);
        let settles = |known: Entry| known.settles((alpha, beta), depth, confidence);
        if beta == alpha + 1 {
            if depth >= TABLE_FIRST_FROM
                && let Some(value) = self.table.find(key).and_then(settles)
            {
                return value;
            }
            if let Some(value) = self.probable_cutoff(node, alpha, depth).await {
                return value;
            }
        }
        let known = self.table.find(key);
        if let Some(value) = known.and_then(settles) {
            return value;
        }
        let moves = compiled_for!(self.simd, self.simd.moves(board));
        if moves == 0 {
            return match compiled_for!(self.simd, self.simd.moves(board.pass())) {
                0 => DISC * board.result(),
                _ => -self.value(&node.pass(), -beta, -alpha, depth).await,
            };
        }
        if beta == alpha + 1
            && let Some(value) = self.known_cutoff(node, moves, alpha, depth)
        {
            return value;
        }

        // The move that was best before often settles it, and then the rest need no sorting.
        let favourite = known.map_or(0, |known| moves & 1 << known.best);
        let mut best = (-INFINITE, 0);
        // The last batch has the moves that were put off, since another thread was searching them.
        let mut batches = [favourite, moves ^ favourite, 0];
        'batches: for turn in 0..batches.len() {
            let batch = batches[turn];
            if batch == 0 {
                continue;
            }
            let mut order = [0; MAX_MOVES];
            let order = &mut order[..batch.count_ones() as usize];
            self.sort(node, batch, order, (alpha, beta), depth).await;
            for square in order.iter().map(|&entry| entry as u8) {
                let (child, floor) = (self.child(node, square), alpha.max(best.0));
                let is_first = best.0 == -INFINITE;
                let is_shared = !is_first && turn < 2 && depth > endgame::MAX_EMPTIES + 1;
                let claim = self
                    .team
                    .as_ref()
                    .filter(|_| is_shared)
                    .map(|team| (team, Key::of(child.board)));
                if claim.is_some_and(|(team, key)| !team.claim(key)) {
                    batches[2] |= 1 << square;
                    continue;
                }
                let mut value = if is_first {
                    floor
                } else {
                    -self.value(&child, -floor - 1, -floor, depth - 1).await
                };
                if let Some(team) = self.team.as_ref().filter(|_| is_shared) {
                    team.release(Key::of(child.board));
                }
                if is_first || (floor < value && value < beta) {
                    value = -self.value(&child, -beta, -floor, depth - 1).await;
                }
                if value > best.0 {
                    best = (value, square);
                    if value >= beta {
                        break 'batches;
                    }
                }
            }
        }
        self.table.store(key, (alpha, beta), best, depth, self.confidence);
        best.0
    }

    /// A cut-off by stable discs, or by what the table knows of a position one move on.
    fn known_cutoff(&self, node: &Node, moves: u64, alpha: i32, depth: u32) -> Option<i32> {
        const LEAST_DEPTH: u32 = 7;
        if depth < LEAST_DEPTH {
            return None;
        }
        compiled_for!(self.simd, {
            if let Some(cap) = self.stability.cap(node.board, alpha.div_euclid(DISC)) {
                return Some(DISC * cap);
            }
            for square in squares(moves) {
                let child = node.board.play(square, self.simd.flips(node.board, square));
                let known = self.table.find(Key::of(child));
                let value = known.and_then(|known| {
                    known.settles((-alpha - 1, -alpha), depth - 1, self.confidence)
                });
                if let Some(value) = value.filter(|value| -value > alpha) {
                    return Some(-value);
                }
            }
            None
        })
    }

    async fn probable_cutoff(&mut self, node: &Node, alpha: i32, depth: u32) -> Option<i32> {
        let sureness = *Confidence::MARGINS.get(usize::from(self.confidence.0))?;
        let empties = node.board.empties();
        // Of the same parity, since values swing with the side that moves last.
        let shallow = depth / 6 * 2 + depth % 2;
        let Estimate { value: estimate, doubt } = self.estimate(node);
        let margin =
            |shallow| (sureness * self.weights.error(empties, doubt, shallow, depth)) as i32;
        let (margin, blind_margin) = (margin(shallow), margin(0) * 6 / 5);
        let (high, low) = (alpha + 1 + margin, alpha - margin);
        if estimate > alpha + blind_margin
            || (estimate > alpha
                && high < 63 * DISC
                && self.value(node, high - 1, high, shallow).await >= high)
        {
            return Some(alpha + 1);
        }
        if estimate <= alpha - blind_margin
            || (estimate <= alpha
                && low > -63 * DISC
                && self.value(node, low, low + 1, shallow).await <= low)
        {
            return Some(alpha);
        }
        None
    }

    /// Fills `order` with the moves, the most promising first. A square is an entry's low byte.
    /// The numbers were tuned on positions from self-play.
    async fn sort(
        &mut self,
        node: &Node,
        moves: u64,
        order: &mut [i32],
        (alpha, beta): (i32, i32),
        depth: u32,
    ) {
        if let [only] = order {
            *only = moves.trailing_zeros() as i32;
            return;
        }
        let (empties, odd) = (node.board.empties(), odd_quadrants(node.board.empty()));
        let is_solving = depth == empties;
        let look = match is_solving {
            true => empties.saturating_sub(15) / 3,
            false => depth.saturating_sub(9) / 3,
        } + u32::from(beta > alpha + 1 && depth > 6);
        let confidence = std::mem::replace(&mut self.confidence, Confidence::LOWEST);
        for (entry, square) in order.iter_mut().zip(squares(moves)) {
            let (flips, resistance) = compiled_for!(self.simd, {
                let flips = self.simd.flips(node.board, square);
                (flips, self.resistance(node.board.play(square, flips), square, odd) as i32)
            });
            // A move that is far outside the window needs no finer value.
            let window = ((-beta - 18 * DISC).max(-INFINITE), (-alpha + 8 * DISC).min(INFINITE));
            let reply = match look {
                0 => self.estimate_after(node, square, flips),
                _ => self.value(&node.play(square, flips), window.0, window.1, look).await,
            };
            *entry =
                (8 * reply + resistance * if is_solving { 12 } else { 2 }) << 8 | i32::from(square);
        }
        self.confidence = confidence;
        order.sort_unstable();
    }
}
