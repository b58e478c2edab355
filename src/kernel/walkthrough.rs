//! One decision of an agent, step by step, as the Inside tab shows it.

use serde::Serialize;

use super::view::{Grid, Painter, Point};
use super::{Arg, Mark, Message};

/// It is made from an algorithm's trace, and can show any step without having shown the one before.
pub(crate) trait Walkthrough {
    /// At least one. The last is the move.
    fn steps(&self) -> usize;
    fn frame(&self, focus: &Focus) -> Frame;

    /// Draws on the board, in cells. `pixel` is the width of a CSS pixel there.
    fn paint_on_board(&self, _step: usize, _painter: &mut dyn Painter, _grid: Grid, _pixel: f32) {}

    /// A picture that takes the board's place.
    fn diagram(&self) -> Option<&dyn Diagram> {
        None
    }
}

/// For a few steps, which can all be made at once.
impl Walkthrough for Vec<Frame> {
    fn steps(&self) -> usize {
        self.len()
    }

    fn frame(&self, focus: &Focus) -> Frame {
        self[focus.step].clone()
    }
}

pub(crate) trait Diagram {
    fn paint(&self, focus: &Focus, painter: &mut dyn Painter, surface: &Surface);
    /// The moves that lead to the node at a point.
    fn node_at(&self, focus: &Focus, size: Point, at: Point) -> Option<Vec<u8>>;
    /// The node that an arrow key leads to.
    fn node_beside(&self, focus: &Focus, step: (i8, i8)) -> Option<Vec<u8>>;
}

/// What is being looked at.
#[derive(Clone, Default)]
pub(crate) struct Focus {
    pub(crate) step: usize,
    /// A node that the reader has picked, by the codes of the moves that lead to it.
    pub(crate) node: Option<Vec<u8>>,
    /// The whole tree is drawn, however small that makes it.
    pub(crate) is_overview: bool,
    /// The painter's, in CSS pixels. Larger type leaves room for fewer nodes.
    pub(crate) least_type: f32,
}

/// Where a diagram is drawn.
pub(crate) struct Surface<'a> {
    /// In CSS pixels.
    pub(crate) size: Point,
    pub(crate) is_dark: bool,
    /// Puts a message into the reader's language.
    pub(crate) say: &'a dyn Fn(&Arg) -> String,
}

/// All that one step shows, besides its picture.
#[derive(Clone, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    pub(crate) sentence: Message,
    /// The pseudocode, and its current line, from 1.
    pub(crate) code: Option<Message>,
    pub(crate) line: u8,
    pub(crate) table: Option<Table>,
    /// A position to show beside a diagram.
    pub(crate) node: Option<NodeView>,
    /// Each a number, and what it counts.
    pub(crate) counts: Vec<(Arg, Message)>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) keys: Vec<Key>,
    /// Says that the trace was cut at its cap.
    pub(crate) cut: Option<Message>,
    /// On the last step, the name of the move that the trace arrives at.
    pub(crate) action: Option<&'static str>,
}

impl Frame {
    pub(crate) fn new(sentence: Message, code: impl Into<Option<Message>>, line: u8) -> Self {
        Self {
            sentence,
            code: code.into(),
            line,
            table: None,
            node: None,
            counts: Vec::new(),
            marks: Vec::new(),
            keys: Vec::new(),
            cut: None,
            action: None,
        }
    }
}

#[derive(Clone, Serialize, tsify::Tsify)]
pub(crate) struct Table {
    pub(crate) title: Message,
    /// None where each row is one text.
    pub(crate) columns: Vec<Arg>,
    pub(crate) rows: Vec<Row>,
    pub(crate) notes: Vec<Message>,
}

#[derive(Clone, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    pub(crate) cells: Vec<(Arg, Emphasis)>,
    pub(crate) is_current: bool,
}

impl Row {
    pub(crate) fn plain(cells: impl IntoIterator<Item = Arg>, is_current: bool) -> Self {
        Self { cells: cells.into_iter().map(|cell| (cell, Emphasis::Plain)).collect(), is_current }
    }
}

#[derive(Clone, Copy, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Emphasis {
    Plain,
    Strong,
    Struck,
}

#[derive(Clone, Serialize, tsify::Tsify)]
pub(crate) struct NodeView {
    /// Each a heading, and what it means.
    pub(crate) facts: Vec<(Arg, Message)>,
    /// The codes of the moves that lead to it.
    #[serde(skip)]
    pub(crate) moves: Vec<u8>,
}

/// An entry of a picture's legend.
#[derive(Clone, Serialize, tsify::Tsify)]
pub(crate) struct Key {
    /// A sign such as `▲`, or none.
    pub(crate) sign: &'static str,
    /// In CSS. Without one, the text's.
    pub(crate) color: Option<&'static str>,
    pub(crate) text: Message,
}

impl Key {
    pub(crate) fn new(sign: &'static str, text: Message) -> Self {
        Self { sign, color: None, text }
    }
}
