//! Monte Carlo tree search, step by step: the four phases of each round, on the tree as it was.

use std::cell::{Ref, RefCell};

use super::diagram::{Figure, Look, Progress, Tree, heading};
use super::{TwoPlayerGame, decode, follow, last_cell, mover_name, other_name, seats};
use crate::algorithms::mcts::{EXPLORATION, Mcts, Node, ROOT, Step, Tally};
use crate::algorithms::{Tracer, TwoPlayer};
use crate::kernel::walkthrough::{Diagram, Focus, Frame, Key, NodeView, Row, Table, Walkthrough};
use crate::kernel::{Action, Arg, CompactSort, Mark, Message, msg};

const MAX_TRACED_ROUNDS: usize = 2000;
const PHASES: usize = 4;
const MAX_ROWS: usize = 6;

#[derive(Clone, Default)]
struct Round {
    selected: usize,
    expanded: usize,
    /// The codes of the random game's moves.
    playout: Vec<u8>,
}

/// Keeps the first rounds of a search.
#[derive(Clone, Default)]
pub(super) struct Rounds {
    done: Vec<Round>,
    current: Round,
}

impl<A: Action> Tracer<Step<A>> for Rounds {
    fn record(&mut self, step: impl FnOnce() -> Step<A>) {
        if self.done.len() < MAX_TRACED_ROUNDS {
            match step() {
                Step::Select { leaf } => self.current.selected = leaf,
                Step::Expand { node } => self.current.expanded = node,
                Step::Simulate { action } => self.current.playout.push(action.code()),
                Step::BackUp => self.done.push(std::mem::take(&mut self.current)),
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Select,
    Expand,
    Simulate,
    BackUp,
}

pub(super) struct MctsSteps<G: TwoPlayerGame> {
    /// As the search left them, without those that came after the kept rounds.
    nodes: Vec<Node<G::Observation>>,
    rounds: Vec<Round>,
    /// The last position of each round's random game.
    ends: Vec<G::Observation>,
    best: usize,
    reason: Message,
    /// The nodes' tallies at one step, and that step.
    tallies: RefCell<(usize, Vec<Tally>)>,
}

impl<G: TwoPlayerGame> MctsSteps<G> {
    pub(super) fn new(search: &Mcts<G::Observation>, rounds: Rounds, reason: Message) -> Self {
        let rounds = rounds.done;
        let count = 1 + rounds.iter().map(|round| round.expanded).max().unwrap_or(ROOT);
        let mut nodes = search.nodes[..count].to_vec();
        nodes.iter_mut().for_each(|node| node.children.retain(|&child| child < count));
        let end = |round: &Round| follow::<G>(nodes[round.expanded].position, &round.playout);
        let origin = search.best().and_then(|node| node.origin);
        Self {
            ends: rounds.iter().map(end).collect(),
            best: nodes.iter().position(|node| node.origin == origin).unwrap_or(ROOT),
            nodes,
            rounds,
            reason,
            tallies: RefCell::new((usize::MAX, Vec::new())),
        }
    }

    /// `None` at the last step, which is the choice of a move.
    fn phase(&self, step: usize) -> Option<(&Round, Phase)> {
        let phases = [Phase::Select, Phase::Expand, Phase::Simulate, Phase::BackUp];
        Some((self.rounds.get(step / PHASES)?, phases[step % PHASES]))
    }

    fn tallies(&self, step: usize) -> Ref<'_, [Tally]> {
        if self.tallies.borrow().0 != step {
            self.tallies.replace((step, self.count_games(step)));
        }
        Ref::map(self.tallies.borrow(), |(_, tallies)| &tallies[..])
    }

    fn count_games(&self, step: usize) -> Vec<Tally> {
        if self.phase(step).is_none() {
            return self.nodes.iter().map(|node| node.tally).collect();
        }
        let mut tallies = vec![Tally::default(); self.nodes.len()];
        for (round, end) in self.rounds.iter().zip(&self.ends).take((step + 1) / PHASES) {
            let mut node = round.expanded;
            while let Some((parent, _)) = self.nodes[node].origin {
                tallies[node].add(end.utility(self.nodes[parent].position.to_move()));
                node = parent;
            }
            tallies[ROOT].visits += 1;
        }
        tallies
    }

    fn children(&self, node: usize, step: usize) -> Vec<usize> {
        let tallies = self.tallies(step);
        let newest = self.phase(step).filter(|&(_, phase)| phase >= Phase::Expand);
        let exists = |&child: &usize| {
            tallies[child].visits > 0 || newest.is_some_and(|(round, _)| round.expanded == child)
        };
        self.nodes[node].children.iter().copied().filter(exists).collect()
    }

    fn code(&self, node: usize) -> u8 {
        self.nodes[node].origin.map_or(0, |(_, action)| action.code())
    }

    fn path_to(&self, mut node: usize) -> Vec<u8> {
        let mut path = Vec::new();
        while let Some((parent, action)) = self.nodes[node].origin {
            path.insert(0, action.code());
            node = parent;
        }
        path
    }

    fn find(&self, path: &[u8]) -> usize {
        path.iter().fold(ROOT, |node, &code| {
            let mut children = self.nodes[node].children.iter().copied();
            children.find(|&child| self.code(child) == code).unwrap_or(node)
        })
    }

    fn narrate(&self, step: usize) -> (Message, u8) {
        let Some((round, phase)) = self.phase(step) else { return (self.reason.clone(), 10) };
        let labels = |node| {
            Arg::list(self.path_to(node).into_iter().map(|code| G::label(decode::<G>(code))))
        };
        let (root, end) = (self.nodes[ROOT].position, self.ends[step / PHASES]);
        let utility = end.utility(root.to_move());
        let (sentence, line) = match phase {
            Phase::Select if round.selected == ROOT => (msg!("inside-mcts-select-root"), 3),
            Phase::Select => (msg!("inside-mcts-select", moves = labels(round.selected)), 4),
            Phase::Expand if round.expanded == round.selected => {
                (msg!("inside-mcts-expand-none"), 5)
            }
            Phase::Expand => {
                let action = G::label(decode::<G>(self.code(round.expanded)));
                (msg!("inside-mcts-expand", action = action), 5)
            }
            Phase::Simulate => {
                let result = G::result(utility - utility.signum() * G::WIN);
                (msg!("inside-mcts-simulate", count = round.playout.len(), result = result), 6)
            }
            Phase::BackUp if utility == 0 => (msg!("inside-mcts-back-up-draw"), 9),
            Phase::BackUp => {
                let winner =
                    if utility > 0 { mover_name::<G>(root) } else { other_name::<G>(root) };
                (msg!("inside-mcts-back-up", winner = winner), 9)
            }
        };
        (sentence.with("side", mover_name::<G>(root)), line)
    }

    /// The moves among which a node was chosen, with the terms of their UCT values.
    fn rivals(&self, path: &[u8], step: usize) -> Table {
        let (node, above) = (self.find(path), &path[..path.len().saturating_sub(1)]);
        let parent = self.find(above);
        let (mut children, tallies) = (self.children(parent, step), self.tallies(step));
        let visits = tallies[parent].visits;
        children.retain(|&child| tallies[child].visits > 0);
        let is_last = self.phase(step).is_none();
        let rank = |child: usize| {
            if is_last { tallies[child].visits.into() } else { tallies[child].uct(visits) }
        };
        children.compact_sort_by_key(|&child| child != node);
        children.compact_sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
        let row = |&child: &usize| {
            let tally = tallies[child];
            let terms = [tally.win_rate(), tally.bonus(visits), tally.uct(visits)];
            let cells = [G::label(decode::<G>(self.code(child))), record(tally)];
            Row::plain(
                cells.into_iter().chain(terms.map(|term| format!("{term:.2}").into())),
                child == node,
            )
        };
        let columns = [
            msg!("inside-mcts-column-move"),
            msg!("inside-mcts-column-record"),
            msg!("inside-mcts-column-rate"),
            msg!("inside-mcts-column-bonus"),
            msg!("inside-mcts-column-uct"),
        ];
        let formula = match children.is_empty() {
            true => msg!("inside-mcts-untried"),
            false => msg!("inside-mcts-formula", factor = EXPLORATION, visits = visits),
        };
        let more = children.len().saturating_sub(MAX_ROWS);
        Table {
            title: msg!("inside-mcts-table", side = mover_name::<G>(self.nodes[parent].position)),
            columns: columns.map(Arg::from).into(),
            rows: children.iter().take(MAX_ROWS).map(row).collect(),
            notes: (more > 0)
                .then(|| msg!("inside-more", count = more))
                .into_iter()
                .chain([formula])
                .collect(),
        }
    }
}

/// Wins over games.
fn record(tally: Tally) -> Arg {
    let (wins, half) = (tally.half_wins / 2, if tally.half_wins % 2 == 1 { "½" } else { "" });
    let wins = if wins == 0 && !half.is_empty() { String::new() } else { wins.to_string() };
    format!("{wins}{half}/{}", tally.visits).into()
}

impl<G: TwoPlayerGame> Walkthrough for MctsSteps<G> {
    fn steps(&self) -> usize {
        PHASES * self.rounds.len() + 1
    }

    fn frame(&self, focus: &Focus) -> Frame {
        let (step, path) = (focus.step, self.focused(focus));
        let (sentence, line) = self.narrate(step);
        let (node, games) = (self.find(&path), self.tallies(step)[ROOT].visits);
        let playout =
            self.phase(step).filter(|&(_, phase)| phase == Phase::Simulate && focus.node.is_none());
        let view = match playout {
            Some((round, _)) => NodeView {
                facts: vec![(msg!("inside-mcts-playout").into(), msg!("inside-node-over"))],
                moves: [&path[..], &round.playout].concat(),
            },
            None => NodeView {
                facts: vec![heading::<G>(self.nodes[node].position, &path)],
                moves: path.clone(),
            },
        };
        let last = last_cell::<G>(self.nodes[ROOT].position, &path);
        let all = self.nodes[ROOT].tally.visits;
        Frame {
            node: Some(view),
            marks: last.map(|cell| Mark::Ring { cell }).into_iter().collect(),
            table: Some(self.rivals(&path, step)),
            counts: vec![(games.into(), msg!("inside-count-games", count = games))],
            keys: vec![Key::new("3/5", msg!("inside-key-record"))],
            cut: (all as usize > self.rounds.len())
                .then(|| msg!("inside-cut-rounds", cap = MAX_TRACED_ROUNDS, all = all)),
            action: self.phase(step).is_none().then(|| decode::<G>(self.code(self.best)).name()),
            ..Frame::new(sentence, msg!("inside-code-mcts"), line)
        }
    }

    fn diagram(&self) -> Option<&dyn Diagram> {
        Some(self)
    }
}

impl<G: TwoPlayerGame> Tree for MctsSteps<G> {
    fn current(&self, step: usize) -> Vec<u8> {
        self.path_to(match self.phase(step) {
            Some((round, Phase::Select)) => round.selected,
            Some((round, _)) => round.expanded,
            None => self.best,
        })
    }

    fn moves(&self, path: &[u8], step: usize) -> Vec<u8> {
        self.children(self.find(path), step).into_iter().map(|child| self.code(child)).collect()
    }

    fn sizes(&self, path: &[u8], step: usize) -> Vec<(u8, u32, bool)> {
        let size = |child: usize| (self.code(child), self.tallies(step)[child].visits.max(1), true);
        self.children(self.find(path), step).into_iter().map(size).collect()
    }

    fn look(&self, path: &[u8], step: usize) -> Look {
        let node = self.find(path);
        let tally = self.tallies(step)[node];
        let mover =
            self.nodes[node].origin.map(|(parent, _)| self.nodes[parent].position.to_move());
        Look {
            figure: mover.map_or(Figure::Box, |mover| Figure::Disc(seats::color::<G>(mover))),
            progress: Progress::Visited,
            action: path.last().map(|&code| G::label(decode::<G>(code))),
            text: Some(if path.is_empty() { tally.visits.into() } else { record(tally) }),
            caption: None,
        }
    }

    fn rows(&self, step: usize) -> Vec<(Arg, Arg)> {
        let (root, tallies) = (self.nodes[ROOT].position, self.tallies(step));
        let mut depths = vec![0; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate().filter(|&(id, _)| tallies[id].visits > 0) {
            depths[id] = node.origin.map_or(0, |(parent, _)| depths[parent] + 1);
        }
        let deepest = depths.into_iter().chain([self.current(step).len(), 3]).max().unwrap_or(0);
        let row = |depth: usize| match depth {
            0 => (msg!("inside-row-root").into(), "".into()),
            _ if depth % 2 == 1 => (mover_name::<G>(root).into(), msg!("inside-row-moved").into()),
            _ => (other_name::<G>(root).into(), msg!("inside-row-moved").into()),
        };
        (0..=deepest).map(row).collect()
    }

    fn title(&self) -> Message {
        msg!("inside-mcts-title")
    }
}
