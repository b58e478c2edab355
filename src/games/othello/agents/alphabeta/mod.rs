//! The textbook search. MAX takes the move with the highest value and MIN the lowest, down to a
//! fixed depth, where an evaluation guesses. Alpha-beta pruning finds the same move sooner: once a
//! reply shows that a move is worse than one already found, its other replies do not matter.

mod evaluation;
mod search;

use crate::games::othello::{Move, Othello, Position};
use crate::kernel::{Agent, Alternative, DecisionContext, Explanation, Mark, Task, Tone, msg};
pub(in crate::games::othello) use evaluation::Evaluation;
pub(in crate::games::othello) use search::{Bound, Branch, Search, WON};

pub(in crate::games::othello) const MAX_PLIES: u32 = 12;

pub(super) struct AlphaBeta {
    depth: u32,
    is_pruning: bool,
    search: Option<Task<Vec<Branch>>>,
}

impl AlphaBeta {
    pub(super) fn new(depth: u32, is_pruning: bool) -> Self {
        Self { depth, is_pruning, search: None }
    }
}

impl Agent<Othello> for AlphaBeta {
    fn perceive(&mut self, _: &Position) {
        self.search = None;
    }

    fn think(&mut self, &position: &Position, context: &mut DecisionContext) -> Option<Move> {
        let Self { depth, is_pruning, .. } = *self;
        let search = self.search.get_or_insert_with(|| {
            Task::new(Search::branches(position, depth, is_pruning, Vec::new()))
        });
        let Some(branches) = search.advance(context.budget) else {
            context.explain(|| Explanation::new(msg!("othello-why-deep", depth = depth)));
            return None;
        };
        let best = Branch::best(branches, true).expect("the side to move has a move");
        context.explain(|| explain(branches, best, depth, is_pruning));
        Some(best.action)
    }
}

fn explain(branches: &[Branch], best: &Branch, depth: u32, is_pruning: bool) -> Explanation {
    let nodes = 1 + branches.iter().map(|branch| branch.nodes).sum::<u64>();
    let reason =
        if is_pruning { msg!("othello-why-alphabeta") } else { msg!("othello-why-minimax") };
    let is_best = |branch: &Branch| branch.action == best.action;
    let alternatives = branches.iter().map(|branch| {
        let details = [msg!("othello-detail-nodes", nodes = branch.nodes)]
            .into_iter()
            .chain((branch.bound == Bound::AtMost).then(|| msg!("othello-detail-ceiling")));
        Alternative::new::<Othello>(branch.action, branch.value, is_best(branch)).detailing(details)
    });
    let labels = branches.iter().filter_map(|branch| {
        Some(Mark::number(
            branch.action.square()?.cell(),
            branch.text(),
            Tone::chosen_if(is_best(branch)),
        ))
    });
    Explanation::new(
        reason
            .with("square", crate::kernel::Action::name(best.action))
            .with("value", best.value)
            .with("depth", depth)
            .with("nodes", nodes),
    )
    .ranking(msg!("othello-measure-minimax"), alternatives.collect())
    .marking(labels)
    .marking(best.action.square().map(|square| Mark::Ring { cell: square.cell() }))
    .noting((best.value.abs() >= WON).then(|| msg!("othello-note-decided", won = WON)))
}
