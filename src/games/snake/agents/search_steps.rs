//! A graph search, step by step: the frontier and the expanded cells at each moment, and in words.

use super::search_picture::{self, Status, Tile};
use crate::algorithms::search::{Node, Problem, Step};
use crate::algorithms::{Frontier, Strategy, Trace, Untraced};
use crate::games::snake::paths::{Arrival, PathProblem};
use crate::games::snake::{Board, Direction};
use crate::kernel::view::{Grid, Painter};
use crate::kernel::walkthrough::{Focus, Frame, Row, Table, Walkthrough};
use crate::kernel::{Action, Arg, Cell, Message, Watch, msg};

/// Pushes and pops. It is enough for the largest board, unless turns have a cost.
const MAX_TRACED_EVENTS: usize = 50_000;
const MAX_ROWS: usize = 8;

type SearchTrace = Trace<Step<Arrival>>;

/// A path without the head, and the trace if the steps are wanted.
pub(super) fn traced(
    problem: &PathProblem,
    strategy: Strategy,
    watch: Watch,
) -> (Option<Vec<Cell>>, SearchTrace) {
    let mut trace = Trace::new(MAX_TRACED_EVENTS);
    let path = match watch {
        Watch::Steps => problem.solve(strategy, &mut trace),
        _ => problem.solve(strategy, &mut Untraced),
    };
    (path, trace)
}

pub(super) struct SearchSteps {
    board: Board,
    strategy: Strategy,
    tells_headings_apart: bool,
    trace: SearchTrace,
    /// For each step but the last, how many events have happened.
    ends: Vec<usize>,
    path: Option<Vec<Cell>>,
    /// Where the snake goes, if it does not take that path.
    instead: Option<Vec<Cell>>,
    direction: Direction,
    reason: Message,
}

/// The search as it stands at a step.
struct Moment {
    nodes: Vec<Node<Arrival>>,
    expanded: Vec<Node<Arrival>>,
    /// In the order in which they would be taken.
    frontier: Vec<Node<Arrival>>,
    /// The nodes from this id on were added in this step.
    first_new: u32,
}

impl SearchSteps {
    pub(super) fn new(
        problem: &PathProblem,
        strategy: Strategy,
        trace: SearchTrace,
        path: Option<Vec<Cell>>,
        direction: Direction,
        reason: Message,
    ) -> Self {
        // A pop is one step, and the pushes before the next pop are another.
        let pops = trace.steps.iter().enumerate().filter(|(_, step)| matches!(step, Step::Pop(_)));
        let mut ends: Vec<usize> = pops.flat_map(|(index, _)| [index, index + 1]).collect();
        ends.extend((path.is_none() && !trace.is_cut).then_some(trace.steps.len()));
        let (board, tells_headings_apart) = (problem.board.clone(), problem.tells_headings_apart);
        Self {
            board,
            strategy,
            tells_headings_apart,
            trace,
            ends,
            path,
            instead: None,
            direction,
            reason,
        }
    }

    pub(super) fn going_instead(self, instead: Option<Vec<Cell>>) -> Self {
        Self { instead, ..self }
    }

    fn moment(&self, step: usize) -> Moment {
        let end = |step: usize| self.ends[step.min(self.ends.len() - 1)];
        let problem = PathProblem {
            tells_headings_apart: self.tells_headings_apart,
            ..PathProblem::new(&self.board, self.board.food)
        };
        let (mut nodes, mut expanded, mut first_new) = (Vec::new(), Vec::new(), 0);
        let mut waiting = vec![None; problem.state_count()];
        for (index, &event) in self.trace.steps[..end(step)].iter().enumerate() {
            match event {
                Step::Push(node) => {
                    waiting[problem.number(node.state)] = Some(node.id);
                    nodes.push(node);
                }
                Step::Pop(node) => {
                    waiting[problem.number(node.state)] = None;
                    expanded.push(node);
                }
            }
            if step > 0 && index < end(step - 1) {
                first_new = nodes.len() as u32;
            }
        }
        let mut frontier = Frontier::new(self.strategy);
        let is_waiting =
            |node: &&Node<Arrival>| waiting[problem.number(node.state)] == Some(node.id);
        nodes.iter().filter(is_waiting).for_each(|node| frontier.push(node));
        let frontier = std::iter::from_fn(|| frontier.pop()).map(|id| nodes[id as usize]).collect();
        Moment { nodes, expanded, frontier, first_new }
    }

    fn name(&self, node: &Node<Arrival>) -> Arg {
        let Arrival { cell, heading } = node.state;
        let heading = heading.filter(|_| self.tells_headings_apart);
        format!(
            "[{},{}]{}",
            cell.x,
            cell.y,
            heading.map_or("", |way| ["↑", "↓", "←", "→"][way as usize])
        )
        .into()
    }

    /// What the strategy orders by or, where that is age, the cost so far.
    fn value(&self, node: &Node<Arrival>) -> String {
        decimal(self.strategy.priority(node).unwrap_or(node.g.into()))
    }

    fn narrate(&self, step: usize, moment: &Moment) -> (Message, u8) {
        let Some(current) = moment.expanded.last() else {
            return (msg!("inside-search-start", cell = self.name(&moment.nodes[0])), 1);
        };
        if step + 1 == self.steps() {
            return (self.reason.clone(), if self.path.is_some() { 5 } else { 9 });
        }
        let added = &moment.nodes[moment.first_new as usize..];
        let (sentence, line) = match self.strategy {
            _ if step.is_multiple_of(2) && added.is_empty() => (msg!("inside-search-adds-none"), 7),
            _ if step.is_multiple_of(2) => {
                let cells = Arg::list(added.iter().map(|node| self.name(node)));
                (msg!("inside-search-adds", cells = cells), 8)
            }
            _ if current.state.cell == self.board.food => (msg!("inside-search-goal"), 4),
            Strategy::BreadthFirst => (msg!("inside-search-oldest"), 3),
            Strategy::DepthFirst => (msg!("inside-search-newest"), 3),
            Strategy::UniformCost => (msg!("inside-search-lowest-g"), 3),
            Strategy::Greedy => (msg!("inside-search-lowest-h"), 3),
            Strategy::AStar => {
                (msg!("inside-search-lowest-f", g = current.g, h = decimal(current.h)), 3)
            }
        };
        (sentence.with("cell", self.name(current)).with("value", self.value(current)), line)
    }

    fn queue(&self, moment: &Moment) -> Table {
        let (title, order) = match self.strategy {
            Strategy::BreadthFirst => {
                (msg!("inside-search-queue"), msg!("inside-search-order-oldest"))
            }
            Strategy::DepthFirst => {
                (msg!("inside-search-stack"), msg!("inside-search-order-newest"))
            }
            Strategy::AStar => {
                (msg!("inside-search-priority-queue"), msg!("inside-search-order-h"))
            }
            _ => (msg!("inside-search-priority-queue"), msg!("inside-search-order-tie")),
        };
        let shown = if self.strategy == Strategy::AStar {
            3
        } else if self.strategy.is_informed() {
            2
        } else {
            1
        };
        let row = |node: &Node<Arrival>| {
            let numbers = [node.g.to_string(), decimal(node.h), self.value(node)];
            let numbers = numbers.into_iter().take(shown).map(Arg::from);
            Row::plain([self.name(node)].into_iter().chain(numbers), node.id >= moment.first_new)
        };
        let more = moment.frontier.len().saturating_sub(MAX_ROWS);
        let letters = ["g", "h", "f"].into_iter().take(shown).map(Arg::from);
        Table {
            title,
            columns: [msg!("inside-column-cell").into()].into_iter().chain(letters).collect(),
            rows: moment.frontier.iter().take(MAX_ROWS).map(row).collect(),
            notes: (more > 0)
                .then(|| msg!("inside-more", count = more))
                .into_iter()
                .chain([order])
                .collect(),
        }
    }
}

fn decimal(number: f64) -> String {
    ((10.0 * number).round() / 10.0).to_string()
}

impl Walkthrough for SearchSteps {
    fn steps(&self) -> usize {
        self.ends.len() + 1
    }

    fn frame(&self, &Focus { step, .. }: &Focus) -> Frame {
        let (moment, is_last) = (self.moment(step), step + 1 == self.steps());
        let (sentence, line) = self.narrate(step, &moment);
        let (code, numbers) = match self.strategy {
            Strategy::BreadthFirst => (msg!("inside-code-bfs"), msg!("inside-key-g")),
            Strategy::DepthFirst => (msg!("inside-code-dfs"), msg!("inside-key-g")),
            Strategy::UniformCost => (msg!("inside-code-ucs"), msg!("inside-key-g")),
            Strategy::Greedy => (msg!("inside-code-greedy"), msg!("inside-key-h")),
            Strategy::AStar => (msg!("inside-code-astar"), msg!("inside-key-f")),
        };
        let mut counts = vec![
            (moment.expanded.len().into(), msg!("inside-count-expanded")),
            (moment.frontier.len().into(), msg!("inside-count-frontier")),
        ];
        let mut keys = search_picture::keys(numbers);
        if is_last && self.trace.is_cut {
            // These are the numbers at the cap, and would pass for totals.
            counts.clear();
        }
        if let Some(path) = self.path.as_ref().filter(|_| is_last) {
            let text = match self.instead {
                Some(_) => msg!("inside-count-refused-path"),
                None => msg!("inside-count-path"),
            };
            keys.extend(self.instead.as_ref().map(|_| search_picture::refused_key()));
            counts.push((path.len().into(), text.with("count", path.len())));
            let goal = moment.expanded.last().filter(|node| node.state.cell == self.board.food);
            let cost = goal.map(|node| node.g).filter(|&cost| cost as usize != path.len());
            counts.extend(cost.map(|cost| (cost.into(), msg!("inside-count-cost"))));
        }
        Frame {
            table: Some(self.queue(&moment)),
            counts,
            keys,
            cut: self.trace.is_cut.then(|| msg!("inside-cut-events", cap = MAX_TRACED_EVENTS)),
            action: is_last.then(|| self.direction.name()),
            ..Frame::new(sentence, code, line)
        }
    }

    fn paint_on_board(&self, step: usize, painter: &mut dyn Painter, grid: Grid, pixel: f32) {
        let moment = self.moment(step);
        let current = moment.expanded.last();
        let with = |status| move |node| (node, status);
        let nodes = current.into_iter().map(with(Status::Current));
        let nodes = nodes.chain(moment.expanded.iter().map(with(Status::Expanded)));
        // A cell may have a state for each heading. The first stands for it.
        let mut is_drawn = vec![false; self.board.rules.cells()];
        is_drawn[self.board.rules.index(self.board.head())] = true;
        let tiles: Vec<Tile> = nodes
            .chain(moment.frontier.iter().map(with(Status::Frontier)))
            .filter(|(node, _)| {
                !std::mem::replace(&mut is_drawn[self.board.rules.index(node.state.cell)], true)
            })
            .map(|(node, status)| Tile {
                cell: node.state.cell,
                status,
                value: self.value(node),
                terms: (self.strategy == Strategy::AStar)
                    .then(|| format!("{}+{}", node.g, decimal(node.h))),
            })
            .collect();
        let parent = |node: &&Node<Arrival>| node.parent.map(|id| &moment.nodes[id as usize]);
        let mut way: Vec<Cell> =
            std::iter::successors(current, parent).map(|node| node.state.cell).collect();
        way.reverse();
        let mut refused = Vec::new();
        if step + 1 == self.steps() {
            let from_head = |path: &Vec<Cell>| [&[self.board.head()], &path[..]].concat();
            way = self.instead.as_ref().or(self.path.as_ref()).map_or(way, from_head);
            refused.extend(
                self.instead.as_ref().and(self.path.as_ref()).into_iter().flat_map(from_head),
            );
            #[cfg(test)]
            assert!(
                self.path.is_none()
                    || self.board.try_move(self.direction).ok().is_none_or(|next| way[1] == next)
            );
        }
        search_picture::paint(painter, &self.board, &tiles, [&way, &refused], grid, pixel);
    }
}
