//! Plays the move that minimax finds, with or without alpha-beta pruning.

use std::rc::Rc;

use super::game_tree::{Bound, GameTree};
use super::minimax_steps::MinimaxSteps;
use super::scale::Scale;
use super::{TwoPlayerGame, decode, mover_name, other_name};
use crate::algorithms::alphabeta::alphabeta;
use crate::algorithms::minimax::minimax;
use crate::algorithms::tree_search::{Best, Paused, Step, TreeSearch};
use crate::algorithms::{Tracer, TwoPlayer};
use crate::kernel::{
    ALTERNATIVES_SHOWN, Agent, Alternative, Arg, CompactSort, DecisionContext, Explanation, Kind,
    Mark, Message, OptionSpec, Tone, Watch, msg,
};

/// Inside keeps this many positions, which is enough for the whole of tic-tac-toe.
pub(super) const MAX_TRACED_POSITIONS: usize = 600_000;

pub(crate) const DEPTH: OptionSpec =
    OptionSpec::new("depth", "4", Kind::Integer { min: 1, max: 12 });
pub(crate) const ORDERING: OptionSpec = OptionSpec::new("ordering", "0", Kind::Flag);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Minimax,
    AlphaBeta { orders_moves: bool },
}

impl Method {
    /// One slice of a search.
    pub(crate) fn run<P: TwoPlayer>(
        self,
        search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
        depth: u32,
        budget: u32,
    ) -> Result<Best<P::Move>, Paused> {
        match self {
            Self::Minimax => minimax(search.resume(budget), depth),
            Self::AlphaBeta { orders_moves } => {
                search.orders_moves = orders_moves;
                alphabeta(search.resume(budget), depth)
            }
        }
    }
}

pub(crate) struct MinimaxAgent<G: TwoPlayerGame> {
    method: Method,
    depth: u32,
    /// About the present position, and for whom it was started.
    thinking: Option<(Watch, Thinking<G>)>,
}

/// There is a tree if someone watches.
enum Thinking<G: TwoPlayerGame> {
    Searching(TreeSearch<G::Observation, Option<GameTree>>),
    Decided(Option<G::Action>, Option<Rc<GameTree>>),
}

impl<G: TwoPlayerGame> MinimaxAgent<G> {
    pub(crate) fn new(method: Method, depth: u32) -> Self {
        Self { method, depth, thinking: None }
    }
}

impl<G: TwoPlayerGame> Agent<G> for MinimaxAgent<G> {
    fn perceive(&mut self, _: &G::Observation) {
        self.thinking = None;
    }

    fn think(
        &mut self,
        &position: &G::Observation,
        context: &mut DecisionContext,
    ) -> Option<G::Action> {
        let (method, depth, watch) = (self.method, self.depth, context.watch);
        self.thinking.take_if(|(begun_for, _)| *begun_for < watch);
        let (_, thinking) = self.thinking.get_or_insert_with(|| {
            (watch, Thinking::Searching(TreeSearch::new(position, tree_for(watch))))
        });
        if let Thinking::Searching(search) = thinking
            && let Ok(best) = method.run(search, depth, context.budget)
        {
            let tree = search.tracer.take().map(|tree| Rc::new(tree.finish(best.value)));
            *thinking = Thinking::Decided(best.action, tree);
        }
        let Thinking::Decided(action, tree) = thinking else {
            context.explain(|| Explanation::new(msg!("why-looking-ahead", depth = depth)));
            return None;
        };
        if let Some(tree) = tree {
            context.explain(|| explain::<G>(tree, position));
            context.show_steps(|why| {
                MinimaxSteps::<G>::new(tree.clone(), position, method, depth, why.reason.clone())
            });
        }
        *action
    }
}

fn tree_for(watch: Watch) -> Option<GameTree> {
    match watch {
        Watch::Nothing => None,
        Watch::Reason => Some(GameTree::new(0)),
        Watch::Steps => Some(GameTree::new(MAX_TRACED_POSITIONS)),
    }
}

fn explain<G: TwoPlayerGame>(tree: &GameTree, position: G::Observation) -> Explanation {
    let (best, scale) = (tree.best(), Scale::new::<G>(!tree.has_guesses));
    let ends_at_once = |code: u8| position.result(decode::<G>(code)).is_terminal();
    let quicker = tree.children(0).map(|child| &tree.nodes[child as usize]).find(|node| {
        best.value > 0
            && node.value == best.value
            && ends_at_once(node.code)
            && !ends_at_once(best.code)
    });
    assert!(G::WIN > 0 || !tree.has_guesses, "a guess must be told from a win");
    let reason = match best.value {
        _ if let Some(node) = quicker.filter(|_| scale.is_exact) => {
            msg!("why-minimax-slow-win", quicker = G::label(decode::<G>(node.code)))
        }
        value if scale.is_exact => msg!("why-minimax-exact", result = G::result(scale.lead(value))),
        value @ 1.. if scale.is_decided(value) => msg!("why-minimax-wins"),
        value if scale.is_decided(value) => msg!("why-minimax-loses"),
        value => msg!("why-minimax-guess", points = Message::points(value)),
    };
    let reason = reason
        .with("action", G::label(decode::<G>(best.code)))
        .with("side", mover_name::<G>(position))
        .with("other", other_name::<G>(position))
        .with("depth", tree.deepest);

    let mut moves: Vec<_> = tree.children(0).map(|child| &tree.nodes[child as usize]).collect();
    moves.compact_sort_by_key(|node| -node.value);
    let alternatives = moves.iter().map(|node| {
        Alternative::new::<G>(decode::<G>(node.code), node.value, node.code == best.code)
            .reading(scale.bounded(node.value, node.bound))
            .detailing((node.bound != Bound::Exact).then(|| msg!("detail-bound")))
    });
    let labels = moves.iter().take(ALTERNATIVES_SHOWN).filter_map(|node| {
        let Arg::Text(number) = scale.text(node.value) else { return None };
        let text = if node.bound == Bound::Exact { number } else { format!("≤{number}") };
        let tone = Tone::chosen_if(node.code == best.code);
        Some(Mark::Label { cell: G::cell(position, decode::<G>(node.code))?, text, tone })
    });
    let work = msg!("note-positions", visited = tree.counts.visited, skipped = tree.counts.skipped);
    Explanation::new(reason)
        .ranking(scale.meaning::<G>(mover_name::<G>(position)), alternatives.collect())
        .marking(labels)
        .marking(G::cell(position, decode::<G>(best.code)).map(|cell| Mark::Ring { cell }))
        .noting(Some(work))
}
