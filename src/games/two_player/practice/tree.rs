//! A small game that is nothing but its tree, and its picture.

use crate::algorithms::TwoPlayer;
use crate::kernel::Rng;
use crate::kernel::problem::Figure;
use crate::kernel::view::{Color, Painter, Place, Point, Shape, point};

const HIGHEST_LEAF: usize = 20;
const ASPECT: f32 = 1.15;
const RED: Color = Color::rgb(0xe5484d);

/// A node, with the tree that it lies in. MAX moves at the root.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Node {
    /// How many moves there are at each depth.
    branching: &'static [u8],
    /// No two are equal, so no answer depends on how ties are treated.
    leaves: [u8; HIGHEST_LEAF],
    depth: usize,
    /// Among those of its depth, from the left.
    index: u8,
}

impl Node {
    pub(super) fn deal(branching: &'static [u8], rng: &mut Rng) -> Self {
        let mut leaves = std::array::from_fn(|at| at as u8 + 1);
        rng.shuffle(&mut leaves);
        Self { branching, leaves, depth: 0, index: 0 }
    }

    fn count_at(self, depth: usize) -> u8 {
        self.branching[..depth].iter().product()
    }

    /// Capitals, row by row. A leaf goes by its value.
    pub(super) fn name(self) -> String {
        let above: u8 = (0..self.depth).map(|depth| self.count_at(depth)).sum();
        match self.is_terminal() {
            true => self.utility(true).to_string(),
            false => char::from(b'A' + above + self.index).into(),
        }
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        self.legal_moves().map(move |action| self.result(action))
    }

    /// With itself, each after its children.
    pub(super) fn subtree(self) -> Vec<Self> {
        self.children().flat_map(Self::subtree).chain([self]).collect()
    }

    pub(super) fn leaves(self) -> impl Iterator<Item = Self> {
        self.subtree().into_iter().filter(|node| node.is_terminal())
    }

    /// Its centre and the room that it has, as shares of the picture.
    pub(super) fn area(self) -> (Point, Point) {
        let width = 0.96 / f32::from(self.count_at(self.depth));
        let y = 0.12 + 0.76 * self.depth as f32 / self.branching.len() as f32;
        (point(0.02 + width * (f32::from(self.index) + 0.5), y), point(width.min(0.15), 0.17))
    }
}

impl TwoPlayer for Node {
    type Move = u8;
    /// Whether it is MAX.
    type Player = bool;

    fn to_move(self) -> bool {
        self.depth.is_multiple_of(2)
    }

    fn legal_moves(self) -> impl Iterator<Item = u8> {
        0..self.branching.get(self.depth).copied().unwrap_or(0)
    }

    fn result(self, action: u8) -> Self {
        let index = self.index * self.branching[self.depth] + action;
        Self { depth: self.depth + 1, index, ..self }
    }

    fn is_terminal(self) -> bool {
        self.depth == self.branching.len()
    }

    fn utility(self, is_max: bool) -> i32 {
        i32::from(self.leaves[usize::from(self.index)]) * if is_max { 1 } else { -1 }
    }

    fn evaluate(self, is_max: bool) -> i32 {
        self.utility(is_max)
    }
}

pub(super) struct TreeFigure {
    pub(super) root: Node,
    /// What the working writes beside nodes, and the nodes that it cuts off.
    pub(super) values: Vec<(Node, String)>,
    pub(super) pruned: Vec<Node>,
}

impl Figure for TreeFigure {
    fn aspect(&self) -> f32 {
        ASPECT
    }

    fn paint(&self, painter: &mut dyn Painter, width: f32, is_dark: bool, is_solved: bool) {
        let [ground, ink, max, min] = match is_dark {
            true => [0x211e2c, 0xeeecf7, 0xa79bff, 0x7fd6c2],
            false => [0xffffff, 0x1e1b2e, 0x5b4bdb, 0x0b7a66],
        }
        .map(Color::rgb);
        let size = point(width, width / ASPECT);
        let at = |node: Node| point(node.area().0.x * size.x, node.area().0.y * size.y);
        let (nodes, letter) = (self.root.subtree(), (0.042 * width).max(13.0));
        painter.solid(Shape::centered(size * 0.5, size, 12.0), ground);
        for &node in &nodes {
            for child in node.children() {
                let ends = [at(node), at(child)];
                painter.stroke(Shape::Line(&ends), ink.alpha(0.45), 1.5);
                if is_solved && self.pruned.contains(&child) {
                    painter.within(
                        Place::sprite(ends[0].toward(ends[1], 0.6), letter),
                        |painter| {
                            painter.stroke(Shape::Path("M-45-45 45 45M45-45-45 45"), RED, 20.0);
                        },
                    );
                }
            }
        }
        for &node in &nodes {
            if node.is_terminal() {
                let side = (0.86 * node.area().1.x * width).min(2.2 * letter);
                let square = Shape::centered(at(node), point(side, 1.9 * letter), 5.0);
                painter.outlined(square, ground, ink.alpha(0.45), 1.5);
                painter.text(&node.name(), at(node), letter, ink);
                continue;
            }
            let (shape, color) = match node.to_move() {
                true => ("M0-58 50 32H-50Z", max),
                false => ("M0 58 50-32H-50Z", min),
            };
            let place = Place::sprite(at(node), 2.5 * letter);
            painter.within(place, |painter| painter.solid(Shape::Path(shape), color));
            painter.text(&node.name(), at(node), 0.9 * letter, ground);
        }
        for (node, value) in self.values.iter().filter(|_| is_solved) {
            let beside = at(*node) + point(-1.1, -1.45) * letter;
            let pill = point(0.6 * value.chars().count() as f32 + 0.8, 1.3) * letter;
            painter.solid(Shape::centered(beside, pill, 0.65 * letter), Color::rgb(0xffc53d));
            painter.text(value, beside, 0.95 * letter, Color::rgb(0x14121c));
        }
    }
}
