//! Plays the move that Monte Carlo tree search has tried most often.

use std::cmp::Reverse;

use super::mcts_steps::{MctsSteps, Rounds};
use super::{TwoPlayerGame, mover_name};
use crate::algorithms::mcts::{Mcts, Node, ROOT};
use crate::kernel::{
    ALTERNATIVES_SHOWN, Agent, AgentSpec, Alternative, CompactSort, DecisionContext, Explanation,
    Kind, Mark, OptionSpec, Tone, Watch, msg,
};

pub(crate) const MCTS: AgentSpec = AgentSpec {
    name: "mcts",
    options: &[OptionSpec::new("playouts", "2000", Kind::Integer { min: 1, max: 1_000_000 })],
};

const WORK_PER_PLAYOUT: u32 = 100;

pub(crate) struct MctsAgent<G: TwoPlayerGame> {
    playouts: u32,
    /// The search of the present position, and its trace if that is wanted.
    search: Option<(Mcts<G::Observation>, Option<Rounds>)>,
}

impl<G: TwoPlayerGame> MctsAgent<G> {
    pub(crate) fn new(playouts: u32) -> Self {
        Self { playouts, search: None }
    }
}

impl<G: TwoPlayerGame> Agent<G> for MctsAgent<G> {
    fn perceive(&mut self, _: &G::Observation) {
        self.search = None;
    }

    fn think(
        &mut self,
        &position: &G::Observation,
        context: &mut DecisionContext,
    ) -> Option<G::Action> {
        let is_traced = context.watch == Watch::Steps;
        self.search.take_if(|(_, rounds)| is_traced && rounds.is_none());
        let (search, rounds) = self.search.get_or_insert_with(|| {
            (Mcts::new(position, context.rng.fork()), is_traced.then(Rounds::default))
        });
        let left = self.playouts - search.nodes[ROOT].tally.visits;
        for _ in 0..left.min(context.budget.div_ceil(WORK_PER_PLAYOUT)) {
            search.grow(rounds);
        }
        let is_done = search.nodes[ROOT].tally.visits == self.playouts;
        let (_, action) = search.best()?.origin?;
        context.explain(|| explain::<G>(search, action, is_done));
        if is_done && let Some(rounds) = rounds {
            context
                .show_steps(|why| MctsSteps::<G>::new(search, rounds.clone(), why.reason.clone()));
        }
        is_done.then_some(action)
    }
}

fn explain<G: TwoPlayerGame>(
    search: &Mcts<G::Observation>,
    best: G::Action,
    is_done: bool,
) -> Explanation {
    let root = &search.nodes[ROOT];
    let percent = |node: &Node<G::Observation>| (100.0 * node.tally.win_rate()).round();
    let children = root.children.iter().map(|&child| &search.nodes[child]);
    let mut moves: Vec<_> = children.filter_map(|node| Some((node.origin?.1, node))).collect();
    moves.compact_sort_by_key(|&(action, node)| (Reverse(node.tally.visits), action != best));

    let alternatives = moves.iter().map(|&(action, node)| {
        Alternative::new::<G>(action, node.tally.visits, is_done && action == best)
            .reading(msg!("value-games", count = node.tally.visits))
            .detailing([msg!("detail-wins", percent = percent(node))])
    });
    let labels = moves.iter().take(ALTERNATIVES_SHOWN).filter_map(|&(action, node)| {
        Some(Mark::number(
            G::cell(root.position, action)?,
            format!("{}%", percent(node)),
            Tone::chosen_if(action == best),
        ))
    });
    let reason = if is_done { msg!("why-mcts") } else { msg!("why-mcts-so-far") };
    let reason = reason
        .with("action", G::label(best))
        .with("side", mover_name::<G>(root.position))
        .with("visits", moves[0].1.tally.visits)
        .with("all", root.tally.visits)
        .with("percent", percent(moves[0].1));
    Explanation::new(reason)
        .ranking(msg!("measure-games"), alternatives.collect())
        .marking(labels)
        .marking(G::cell(root.position, best).map(|cell| Mark::Ring { cell }))
        .noting(Some(msg!("note-mcts")))
}
