//! Negamax over priorities. It keeps its own stack instead of recursing, so that it can stop after
//! any position and go on later.

use super::points::Points;
use crate::games::othello::Position;
use crate::games::othello::bitboard::{Bitboard, Square};

pub(super) struct Lookahead {
    depth: u32,
    /// The root first. Empty once the search is done.
    stack: Vec<Node>,
    worths: Vec<(Square, i32)>,
}

struct Node {
    position: Position,
    untried: Bitboard,
    must_pass: bool,
    /// The move being searched, unless it is a pass, and its priority.
    trying: (Option<Square>, i32),
    best: Option<i32>,
}

impl Node {
    fn new(position: Position) -> Self {
        let (untried, must_pass) = (position.moves(), position.must_pass());
        Self { position, untried, must_pass, trying: (None, 0), best: None }
    }

    /// Starts on the next move, and gives the position after it. A pass has no priority.
    fn try_next(&mut self) -> Option<Position> {
        if let Some(square) = self.untried.pop() {
            self.trying = (Some(square), Points::of(self.position, square).total());
            return Some(self.position.play(square));
        }
        std::mem::take(&mut self.must_pass).then(|| self.position.pass())
    }
}

impl Lookahead {
    pub(super) fn new(position: Position, depth: u32) -> Self {
        Self { depth, stack: vec![Node::new(position)], worths: Vec::new() }
    }

    /// The root's moves that have been searched to the full depth.
    pub(super) fn worths(&self) -> &[(Square, i32)] {
        &self.worths
    }

    /// Looks at up to `budget` positions. True when the search is done.
    pub(super) fn advance(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            let is_last_ply = self.stack.len() as u32 == self.depth;
            let Some(node) = self.stack.last_mut() else { break };
            match node.try_next() {
                Some(_) if is_last_ply => self.settle(0),
                Some(after) => self.stack.push(Node::new(after)),
                None => {
                    let best_reply = node.best.unwrap_or(0);
                    self.stack.pop();
                    self.settle(best_reply);
                }
            }
        }
        self.stack.is_empty()
    }

    /// Gives the move being searched its worth, now that the best reply's is known.
    fn settle(&mut self, best_reply: i32) {
        let is_root = self.stack.len() == 1;
        let Some(node) = self.stack.last_mut() else { return };
        let (square, priority) = node.trying;
        node.best = node.best.max(Some(priority - best_reply));
        if let (true, Some(square)) = (is_root, square) {
            self.worths.push((square, priority - best_reply));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::tests::random_positions;

    fn worth(position: Position, square: Square, depth: u32) -> i32 {
        Points::of(position, square).total() - best(position.play(square), depth - 1)
    }

    fn best(position: Position, depth: u32) -> i32 {
        match depth {
            0 => 0,
            _ if position.must_pass() => -best(position.pass(), depth - 1),
            _ => position.moves().iter().map(|to| worth(position, to, depth)).max().unwrap_or(0),
        }
    }

    #[test]
    fn slices_of_any_size_agree_with_plain_recursion() {
        for (index, position) in random_positions(6).enumerate() {
            let (depth, budget) = (1 + index as u32 % 4, 1 + index as u32 % 7);
            let mut search = Lookahead::new(position, depth);
            while !search.advance(budget) {}
            let expected: Vec<_> =
                position.moves().iter().map(|to| (to, worth(position, to, depth))).collect();
            assert_eq!(search.worths(), expected);
        }
    }
}
