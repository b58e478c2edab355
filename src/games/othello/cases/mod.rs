//! Cases for a student's alpha-beta search.
//!
//! It may read only the leaves that the least eager of the right searches reads, and those that it
//! reads must prove its answer.

mod mistakes;
mod tree;

use serde_json::{Value, json};

use super::formats::obf;
use super::{Move, Othello, Position};
use crate::algorithms::TwoPlayer;
use crate::kernel::case::{Case, Check, Mismatch, Returned, Suite};
use crate::kernel::{Action, Arg, Mark, Message, Replay, Rng, Setup, Tone, msg};
use mistakes::AlphaBeta;
use tree::{INFINITY, MAX_NODES, ROOT, Tree};

pub(super) const CHECKS: &[Check] = &[Check { name: "alphabeta", function: "alphabeta", suite }];
/// Of cases with so few empty squares that a player may have to pass, or the game may end.
const ENDGAME_SHARE: f64 = 0.4;

fn suite(count: u32, rng: &mut Rng) -> Suite {
    Suite::draw(mistakes::all(), count, |growth| TreeCase::draw(growth, rng))
}

struct TreeCase {
    tree: Tree,
    /// What each move at the root is worth.
    values: Vec<(Move, i32)>,
    best: i32,
    /// For each node.
    may_read: Vec<bool>,
}

impl TreeCase {
    fn draw(growth: f64, rng: &mut Rng) -> Self {
        let depth = 1 + (4.0 * growth.sqrt()) as u32;
        loop {
            let plies =
                if rng.chance(ENDGAME_SHARE) { 54 + rng.below(6) } else { 2 + rng.below(52) };
            let root = (0..plies).try_fold(Position::START, |position, _| {
                Some(position.after(position.random_move(rng)?))
            });
            let root = root.filter(|root| root.moves().len() > 1);
            if let Some(tree) = root.and_then(|root| Tree::grow(root, depth)) {
                return Self::new(tree);
            }
        }
    }

    fn new(tree: Tree) -> Self {
        let value = |child| tree.minimax(child, &|leaf| tree.nodes[leaf].value);
        let values = tree.children(ROOT).map(|(action, child)| (action, value(child))).collect();
        let mut may_read = vec![false; tree.nodes.len()];
        for leaf in AlphaBeta::least_eager_reads(&tree) {
            may_read[leaf] = true;
        }
        Self { best: value(ROOT), values, may_read, tree }
    }

    fn line_to(&self, node: usize) -> String {
        self.tree.line_to(node).into_iter().map(Move::name).collect::<Vec<_>>().join(" ")
    }

    /// Of a search that has returned the right value, and `chosen` as a right move.
    fn judge_work(&self, chosen: Move, returned: &Returned) -> Result<(), Message> {
        let tree = &self.tree;
        let read: Vec<usize> =
            returned.touched.iter().copied().filter(|&node| node < tree.nodes.len()).collect();
        if read.iter().any(|&node| !tree.is_leaf(node)) {
            return Err(msg!("grade-value-too-soon"));
        }
        let needless: Vec<usize> =
            read.iter().copied().filter(|&leaf| !self.may_read[leaf]).collect();
        if let Some(&first) = needless.first() {
            let (count, line) = (needless.len(), self.line_to(first));
            return Err(msg!("grade-prunes-little", count = count, got = read.len(), line = line));
        }
        let mut is_read = vec![false; tree.nodes.len()];
        read.iter().for_each(|&leaf| is_read[leaf] = true);
        let bound = |node, unread| {
            tree.minimax(node, &|leaf| if is_read[leaf] { tree.nodes[leaf].value } else { unread })
        };
        let is_reached = tree
            .children(ROOT)
            .any(|(action, child)| action == chosen && bound(child, -INFINITY) == self.best);
        match is_reached && bound(ROOT, INFINITY) == self.best {
            true => Ok(()),
            false => Err(msg!("grade-value-unproven")),
        }
    }
}

impl Case for TreeCase {
    fn size(&self) -> usize {
        self.tree.depth as usize * MAX_NODES + self.tree.nodes.len()
    }

    fn arguments(&self) -> Vec<Value> {
        vec![json!({ "tree": self.tree.to_json() }), json!({ "number": self.tree.depth })]
    }

    fn question(&self) -> Message {
        let tree = &self.tree;
        let question = match (tree.has_early_end(), tree.has_pass()) {
            (true, true) => msg!("grade-ask-alphabeta-pass-and-end"),
            (true, false) => msg!("grade-ask-alphabeta-end"),
            (false, true) => msg!("grade-ask-alphabeta-pass"),
            (false, false) => msg!("grade-ask-alphabeta"),
        };
        question.with("side", tree.root.turn.name()).with("depth", tree.depth)
    }

    fn replay(&self) -> Replay {
        let setup = Setup::parse::<Othello>(0, &[("opponent", "human")])
            .and_then(|setup| setup.placed::<Othello>(Some(obf::write(self.tree.root))));
        Replay::unplayed(&setup.expect("it is a position of a real game"))
    }

    fn marks(&self) -> Vec<Mark> {
        let label = |&(action, value): &(Move, i32)| {
            Some(Mark::number(action.square()?.cell(), value, Tone::chosen_if(value == self.best)))
        };
        self.values.iter().filter_map(label).collect()
    }

    fn judge(&self, returned: &Returned) -> Result<(), Mismatch> {
        let chosen = returned.value[1].as_str().and_then(|name| Move::parse(name).ok());
        let (Some(value), Some(chosen)) = (returned.value[0].as_f64(), chosen) else {
            return Err(msg!("grade-value-malformed", got = returned.written()).into());
        };
        if value != f64::from(self.best) || !self.values.contains(&(chosen, self.best)) {
            let right = self.values.iter().filter(|&&(_, value)| value == self.best);
            let moves = Arg::list(right.map(|(action, _)| action.name()));
            let (got, value) = (returned.written(), Arg::signed(self.best));
            return Err(msg!("grade-value-wrong", got = got, value = value, moves = moves).into());
        }
        Ok(self.judge_work(chosen, returned)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::Untraced;
    use crate::algorithms::alphabeta::alphabeta;
    use crate::algorithms::tree_search::TreeSearch;
    use crate::kernel::case::Model;

    #[test]
    fn a_right_search_passes_in_every_style_and_not_with_its_work_hidden() {
        let mut rng = Rng::for_agent(7);
        for index in 0..300 {
            let case = TreeCase::draw(f64::from(index) / 300.0, &mut rng);
            let mut search = TreeSearch::new(case.tree.root, Untraced);
            assert_eq!(
                alphabeta(search.resume(u32::MAX), case.tree.depth).unwrap().value,
                case.best
            );
            assert!((0..AlphaBeta::STYLES).all(|style| AlphaBeta::RIGHT.passes(&case, style)));

            let mut answer = AlphaBeta::RIGHT.answer(&case, 0).unwrap();
            answer.touched = vec![answer.touched[0], usize::MAX];
            assert_eq!(case.judge(&answer).unwrap_err().text.key(), "grade-value-unproven");
        }
    }
}
