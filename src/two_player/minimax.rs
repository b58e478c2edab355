//! Plays the move that minimax finds, with or without alpha-beta pruning.

use std::rc::Rc;

use super::game_tree::{Bound, GameTree};
use super::minimax_steps::MinimaxSteps;
use super::scale::Scale;
use super::{TwoPlayerGame, decode, mover_name, other_name};
use crate::algorithms::alphabeta::alphabeta;
use crate::algorithms::minimax::{Best, Step, minimax};
use crate::algorithms::{Tracer, TwoPlayer, Untraced};
use crate::kernel::{
    ALTERNATIVES_SHOWN, Agent, Alternative, Arg, DecisionContext, Explanation, Mark, Message,
    Task, Tone, Watch, msg,
};

/// Inside keeps this many positions, which is enough for the whole of tic-tac-toe.
pub(super) const MAX_TRACED_POSITIONS: usize = 600_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Minimax,
    AlphaBeta { orders_moves: bool },
}

type Search<G> = Task<(Option<<G as crate::kernel::Game>::Action>, Option<Rc<GameTree>>)>;

pub(crate) struct MinimaxAgent<G: TwoPlayerGame> {
    method: Method,
    depth: u32,
    /// The search of the present position, and for whom it was started.
    search: Option<(Watch, Search<G>)>,
}

impl<G: TwoPlayerGame> MinimaxAgent<G> {
    pub(crate) fn new(method: Method, depth: u32) -> Self {
        Self { method, depth, search: None }
    }
}

impl<G: TwoPlayerGame> Agent<G> for MinimaxAgent<G> {
    fn perceive(&mut self, _: &G::Observation) {
        self.search = None;
    }

    fn think(
        &mut self,
        &position: &G::Observation,
        context: &mut DecisionContext,
    ) -> Option<G::Action> {
        let (method, depth, watch) = (self.method, self.depth, context.watch);
        self.search.take_if(|(begun_for, _)| *begun_for < watch);
        let (_, search) =
            self.search.get_or_insert_with(|| (watch, start::<G>(position, method, depth, watch)));
        let Some((action, tree)) = search.advance(context.budget) else {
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

fn start<G: TwoPlayerGame>(
    position: G::Observation,
    method: Method,
    depth: u32,
    watch: Watch,
) -> Search<G> {
    Task::new(async move {
        if watch == Watch::Nothing {
            return (run(position, method, depth, &mut Untraced).await.1, None);
        }
        let mut tree = GameTree::new(if watch == Watch::Steps { MAX_TRACED_POSITIONS } else { 0 });
        let (value, action) = run(position, method, depth, &mut tree).await;
        (action, Some(Rc::new(tree.finish(value))))
    })
}

async fn run<P: TwoPlayer>(
    position: P,
    method: Method,
    depth: u32,
    tracer: &mut impl Tracer<Step<P::Move>>,
) -> Best<P::Move> {
    match method {
        Method::Minimax => minimax(position, depth, tracer).await,
        Method::AlphaBeta { orders_moves } => {
            alphabeta(position, depth, orders_moves, tracer).await
        }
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
    moves.sort_by_key(|node| -node.value);
    let alternatives = moves.iter().map(|node| {
        Alternative::new::<G>(decode::<G>(node.code), node.value, node.code == best.code)
            .reading(scale.bounded(node.value, node.bound))
            .detailing((node.bound != Bound::Exact).then(|| msg!("detail-bound")))
    });
    let labels = moves.iter().take(ALTERNATIVES_SHOWN).filter_map(|node| {
        let Arg::Text(number) = scale.text(node.value) else { return None };
        let text = if node.bound == Bound::Exact { number } else { format!("≤{number}") };
        let tone = Tone::chosen_if(node.code == best.code);
        Some(Mark::Label { cell: G::cell(decode::<G>(node.code))?, text, tone })
    });
    let work = msg!("note-positions", visited = tree.counts.visited, skipped = tree.counts.skipped);
    Explanation::new(reason)
        .ranking(scale.meaning::<G>(mover_name::<G>(position)), alternatives.collect())
        .marking(labels)
        .marking(G::cell(decode::<G>(best.code)).map(|cell| Mark::Ring { cell }))
        .noting(Some(work))
}
