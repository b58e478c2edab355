//! Minimax and alpha-beta, step by step: what is known of each node at each moment, and in words.

use std::rc::Rc;

use super::diagram::{Figure, Look, Progress, Tree};
use super::game_tree::{Bound, EventKind, GameTree, Node};
use super::minimax::{MAX_TRACED_POSITIONS, Method};
use super::scale::Scale;
use super::{TwoPlayerGame, decode, follow, last_cell, mover_name, other_name, seats};
use crate::algorithms::TwoPlayer;
use crate::algorithms::alphabeta::moves_in_order;
use crate::kernel::walkthrough::{Diagram, Focus, Frame, Key, NodeView, Walkthrough};
use crate::kernel::{Action, Arg, Mark, Message, Tone, msg};

pub(super) struct MinimaxSteps<G: TwoPlayerGame> {
    tree: Rc<GameTree>,
    root: G::Observation,
    method: Method,
    depth: u32,
    scale: Scale,
    /// Some value is a win or a loss by so much.
    has_margins: bool,
    reason: Message,
}

/// What the search knows of a node at some step.
struct Known {
    value: Option<(i32, Bound)>,
    alpha: i32,
    beta: i32,
}

impl Known {
    fn text(&self, scale: Scale) -> Option<Arg> {
        self.value.map(|(value, bound)| scale.bounded(value, bound))
    }
}

impl<G: TwoPlayerGame> MinimaxSteps<G> {
    pub(super) fn new(
        tree: Rc<GameTree>,
        root: G::Observation,
        method: Method,
        depth: u32,
        reason: Message,
    ) -> Self {
        let scale = Scale::new::<G>(!tree.has_guesses);
        let has_margins = tree.nodes.iter().any(|node| scale.has_margin(node.value));
        Self { scale, has_margins, tree, root, method, depth, reason }
    }

    fn prunes(&self) -> bool {
        self.method != Method::Minimax
    }

    fn node(&self, id: u32) -> &Node {
        &self.tree.nodes[id as usize]
    }

    fn path_to(&self, mut id: u32) -> Vec<u8> {
        let mut path = Vec::new();
        while id != 0 {
            path.insert(0, self.node(id).code);
            id = self.node(id).parent;
        }
        path
    }

    /// The last node on a path that the search has entered by this step, and how far along it is.
    fn reach(&self, path: &[u8], step: usize) -> (u32, usize) {
        let mut id = 0;
        for (along, &code) in path.iter().enumerate() {
            let child = self.tree.children(id).find(|&child| self.node(child).code == code);
            match child.filter(|&child| self.node(child).entered as usize <= step) {
                Some(child) => id = child,
                None => return (id, along),
            }
        }
        (id, path.len())
    }

    fn progress(&self, path: &[u8], step: usize) -> Progress {
        let (id, along) = self.reach(path, step);
        let node = self.node(id);
        if along == path.len() {
            return Progress::Visited;
        }
        let moves = self.moves(&path[..along], step);
        let is_skipped =
            moves.iter().rev().take(node.skipped.into()).any(|&code| code == path[along]);
        match is_skipped && step + 1 >= node.returned as usize {
            true if along + 1 == path.len() => Progress::Pruned,
            true => Progress::BelowPruned,
            false => Progress::Waiting,
        }
    }

    fn known(&self, id: u32, step: usize) -> Known {
        let node = self.node(id);
        let is_max = node.depth.is_multiple_of(2);
        let children = self.tree.children(id).map(|child| self.node(child));
        let values =
            children.filter(|child| child.returned as usize <= step).map(|child| child.value);
        let best = if is_max { values.max() } else { values.min() };
        // Its value is settled in the step before it is passed up.
        let is_settled = node.is_leaf || step + 1 >= node.returned as usize;
        let value = match best {
            _ if is_settled
                && (node.is_leaf || best.is_some() || step >= node.returned as usize) =>
            {
                Some((node.value, node.bound))
            }
            // Below the window, what the moves gave is itself only a bound, and the wrong way.
            Some(best) if is_max => (best > node.alpha).then_some((best, Bound::AtLeast)),
            Some(best) => (best < node.beta).then_some((best, Bound::AtMost)),
            None => None,
        };
        let (alpha, beta) = match best {
            Some(best) if is_max => (node.alpha.max(best), node.beta),
            Some(best) => (node.alpha, node.beta.min(best)),
            None => (node.alpha, node.beta),
        };
        Known { value, alpha, beta }
    }

    /// The sentence of a step, its line, and whether that is MAX's code.
    fn narrate(&self, step: usize) -> (Message, u8, bool) {
        let event = self.tree.events[step];
        let (node, path) = (self.node(event.node), self.path_to(event.node));
        let (position, is_max) = (follow::<G>(self.root, &path), node.depth.is_multiple_of(2));
        let last_line = if self.prunes() { 8 } else { 6 };
        let (sentence, line, is_max) = match event.kind {
            EventKind::Enter if event.node == 0 => (msg!("inside-minimax-start"), 1, true),
            EventKind::Return if event.node == 0 => return (self.reason.clone(), last_line, true),
            EventKind::Enter if position.is_terminal() => {
                let result = G::result(self.scale.lead(node.value));
                (msg!("inside-minimax-end", result = result), 2, is_max)
            }
            EventKind::Enter if node.is_leaf => {
                (msg!("inside-minimax-guess", points = Message::points(node.value)), 2, is_max)
            }
            EventKind::Enter => (msg!("inside-minimax-try"), 4, is_max),
            EventKind::Prune => {
                let known = self.known(event.node, step);
                let sentence = msg!(
                    "inside-minimax-prune",
                    value = self.scale.text(node.value),
                    limit = self.scale.text(if is_max { known.beta } else { known.alpha }),
                    count = node.skipped
                );
                (sentence, 7, is_max)
            }
            EventKind::Return => {
                let (sentence, line) = self.narrate_return(node, step);
                (sentence, line, !is_max)
            }
        };
        let sentence = sentence
            .with("action", G::label(decode::<G>(node.code)))
            .with("side", mover_name::<G>(position))
            .with("other", other_name::<G>(position))
            .with("max", mover_name::<G>(self.root))
            .with("role", if is_max { "max" } else { "min" });
        (sentence, line, is_max)
    }

    fn narrate_return(&self, node: &Node, step: usize) -> (Message, u8) {
        let (before, after) = (self.known(node.parent, step - 1), self.known(node.parent, step));
        let is_parent_max = !node.depth.is_multiple_of(2);
        // Without pruning the window stays open, and these are simply the best values so far.
        let limit = |known: &Known| if is_parent_max { known.alpha } else { known.beta };
        let value = self.scale.bounded(node.value, node.bound);
        match limit(&after) == limit(&before) {
            true => (
                msg!(
                    "inside-minimax-no-better",
                    value = value,
                    best = self.scale.text(limit(&before))
                ),
                5,
            ),
            false if self.prunes() => (
                msg!("inside-minimax-narrows", value = value, best = self.scale.text(node.value)),
                6,
            ),
            false => (msg!("inside-minimax-better", value = value), 5),
        }
    }

    fn describe(&self, path: &[u8], step: usize) -> NodeView {
        let position = follow::<G>(self.root, path);
        let (max, min) = (mover_name::<G>(self.root), other_name::<G>(self.root));
        let mut facts = vec![super::diagram::heading::<G>(position, path)];
        match self.progress(path, step) {
            Progress::Waiting
                if self.tree.is_cut()
                    && self.node(self.reach(path, step).0).returned as usize <= step =>
            {
                facts.push(("?".into(), msg!("inside-node-not-kept")))
            }
            Progress::Waiting => facts.push(("?".into(), msg!("inside-node-waiting"))),
            Progress::Pruned | Progress::BelowPruned => {
                facts.push(("//".into(), msg!("inside-node-pruned")))
            }
            Progress::Visited => {
                let id = self.reach(path, step).0;
                let known = self.known(id, step);
                let is_guess = self.node(id).is_leaf && !position.is_terminal();
                let parts = G::evaluation_parts(position, self.root.to_move()).filter(|_| is_guess);
                let meaning = parts.unwrap_or_else(|| match known.value {
                    Some((value, _)) if self.scale.is_decided(value) => {
                        msg!("inside-node-result", side = max.clone())
                    }
                    _ => self.scale.meaning::<G>(max.clone()),
                });
                facts.extend(known.text(self.scale).map(|value| (value, meaning)));
                if self.prunes() && !self.node(id).is_leaf {
                    let (alpha, beta) = (self.scale.text(known.alpha), self.scale.text(known.beta));
                    facts.push((
                        msg!("inside-alpha", value = alpha).into(),
                        msg!("inside-node-alpha", side = max),
                    ));
                    facts.push((
                        msg!("inside-beta", value = beta).into(),
                        msg!("inside-node-beta", side = min),
                    ));
                }
            }
        }
        NodeView { facts, moves: path.to_vec() }
    }

    /// Each move of a node, with what is known of it.
    fn marks(&self, path: &[u8], step: usize) -> Vec<Mark> {
        let mark = |code: u8| {
            let child = [path, &[code]].concat();
            let cell = last_cell::<G>(self.root, &child)?;
            (self.progress(&child, step) == Progress::Pruned).then(|| Mark::Choice {
                cell,
                text: "//".into(),
                tone: Tone::Neutral,
            })
        };
        let last = last_cell::<G>(self.root, path);
        self.moves(path, step)
            .into_iter()
            .filter_map(mark)
            .chain(last.map(|cell| Mark::Ring { cell }))
            .collect()
    }
}

impl<G: TwoPlayerGame> Walkthrough for MinimaxSteps<G> {
    fn steps(&self) -> usize {
        self.tree.events.len()
    }

    fn frame(&self, focus: &Focus) -> Frame {
        let (step, path) = (focus.step, self.focused(focus));
        let (sentence, line, is_max) = self.narrate(step);
        let code = match (self.prunes(), is_max) {
            (true, true) => msg!("inside-code-alphabeta-max"),
            (true, false) => msg!("inside-code-alphabeta-min"),
            (false, true) => msg!("inside-code-minimax-max"),
            (false, false) => msg!("inside-code-minimax-min"),
        };
        let counts = self.tree.events[step].counts;
        let skipped = (counts.skipped.into(), msg!("inside-count-skipped", count = counts.skipped));
        let mut keys =
            vec![Key::new("△", msg!("inside-key-max")), Key::new("▽", msg!("inside-key-min"))];
        keys.extend(self.prunes().then(|| Key::new("//", msg!("inside-key-pruned"))));
        keys.push(Key::new("≤ ≥", msg!("inside-key-bound")));
        keys.extend(self.has_margins.then(|| Key::new("", msg!("inside-key-margins"))));
        Frame {
            node: Some(self.describe(&path, step)),
            marks: self.marks(&path, step),
            counts: [(counts.visited.into(), msg!("inside-count-visited", count = counts.visited))]
                .into_iter()
                .chain(self.prunes().then_some(skipped))
                .collect(),
            keys,
            cut: self
                .tree
                .is_cut()
                .then(|| msg!("inside-cut-positions", cap = MAX_TRACED_POSITIONS)),
            action: (step + 1 == self.steps()).then(|| decode::<G>(self.tree.best().code).name()),
            ..Frame::new(sentence, code, line)
        }
    }

    fn diagram(&self) -> Option<&dyn Diagram> {
        Some(self)
    }
}

impl<G: TwoPlayerGame> Tree for MinimaxSteps<G> {
    fn current(&self, step: usize) -> Vec<u8> {
        let event = self.tree.events[step];
        match event.kind {
            EventKind::Return if event.node == 0 => vec![self.tree.best().code],
            EventKind::Return => self.path_to(self.node(event.node).parent),
            _ => self.path_to(event.node),
        }
    }

    /// All of them, searched or not, so that the picture does not give away what will be pruned.
    fn moves(&self, path: &[u8], _: usize) -> Vec<u8> {
        let orders_moves = self.method == Method::AlphaBeta { orders_moves: true };
        let moves = moves_in_order(follow::<G>(self.root, path), orders_moves);
        moves.filter(|_| (path.len() as u32) < self.depth).map(Action::code).collect()
    }

    fn sizes(&self, path: &[u8], step: usize) -> Vec<(u8, u32, bool)> {
        let children = self.tree.children(self.reach(path, usize::MAX).0);
        let size = |id: u32| {
            (self.node(id).code, self.node(id).end - id, self.node(id).entered as usize <= step)
        };
        children.map(size).collect()
    }

    fn look(&self, path: &[u8], step: usize) -> Look {
        let (progress, scale) = (self.progress(path, step), self.scale.brief());
        let position = follow::<G>(self.root, path);
        let is_leaf = path.len() as u32 == self.depth || position.is_terminal();
        let color = seats::color::<G>(position.to_move());
        let known =
            (progress == Progress::Visited).then(|| self.known(self.reach(path, step).0, step));
        let window = known.as_ref().filter(|_| self.prunes() && !is_leaf).map(|known| {
            msg!("inside-window", alpha = scale.text(known.alpha), beta = scale.text(known.beta))
        });
        Look {
            figure: match path.len() % 2 {
                _ if is_leaf => Figure::Box,
                0 => Figure::Up(color),
                _ => Figure::Down(color),
            },
            progress,
            action: path.last().map(|&code| G::label(decode::<G>(code))),
            text: known.as_ref().and_then(|known| known.text(scale)),
            caption: window.map(Arg::from),
        }
    }

    fn rows(&self, _: usize) -> Vec<(Arg, Arg)> {
        let row = |depth: u8| match depth % 2 {
            0 => (msg!("inside-row-max").into(), mover_name::<G>(self.root).into()),
            _ => (msg!("inside-row-min").into(), other_name::<G>(self.root).into()),
        };
        let mut rows: Vec<(Arg, Arg)> = (0..self.tree.deepest).map(row).collect();
        rows.push((msg!("inside-row-leaves").into(), "".into()));
        rows
    }

    fn title(&self) -> Message {
        self.scale.meaning::<G>(mover_name::<G>(self.root))
    }
}
