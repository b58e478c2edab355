//! Where the nodes of a search tree go, in a picture that may have room for only a few of them.

use std::ops::Range;

use super::diagram::Tree;
use crate::kernel::view::{Point, point};
use crate::kernel::walkthrough::Focus;

/// In CSS pixels: the least and the most that a node gets in its row.
const MIN_SPACING: f32 = 36.0;
const MAX_SPACING: f32 = 96.0;
/// Seeing the whole tree at once is worth a tighter row.
const MIN_LEAF_SPACING: f32 = 27.0;
/// In the overview, a narrower branch is drawn as its largest line alone.
const MIN_BRANCH_WIDTH: f32 = 2.0;
const TITLE_HEIGHT: f32 = 26.0;
/// In ems of a lecture's type: the height of a row, the width of its name, the least width of a
/// picture that has room for names, and the room of a value such as `≤−12`.
const ROW_EMS: f32 = 4.8;
const NAME_EMS: f32 = 4.2;
const NAMED_EMS: f32 = 20.0;
const VALUE_EMS: f32 = 3.3;

pub(super) struct Placed {
    pub(super) path: Vec<u8>,
    pub(super) at: Point,
    pub(super) parent: Option<Point>,
    /// The width that it has to itself.
    pub(super) room: f32,
    /// It has moves that are not drawn.
    pub(super) is_folded: bool,
}

pub(super) struct Layout {
    pub(super) nodes: Vec<Placed>,
    /// Where a row is too short for its moves, how many are left out there.
    pub(super) gaps: Vec<(Point, usize)>,
    /// The width of the rows' names.
    pub(super) margin: f32,
    pub(super) row_height: f32,
    /// Those that are drawn: in large type, only the ones around the node that is looked at.
    pub(super) rows: Range<usize>,
    top: f32,
    /// The most that a node gets in its row.
    spacing: f32,
    /// By row, the least room that a node has. Those of a row are drawn alike.
    pub(super) least_rooms: Vec<f32>,
    width: f32,
}

impl Layout {
    pub(super) fn new(tree: &impl Tree, focus: &Focus, size: Point) -> Self {
        let (em, focused) = (focus.least_type, tree.focused(focus));
        let margin = (NAME_EMS * em).max(if size.x < 420.0 { 38.0 } else { 56.0 });
        let margin = if size.x < NAMED_EMS * em { 0.0 } else { margin };
        let top = TITLE_HEIGHT.max(1.6 * em);
        let all = tree.rows(focus.step).len();
        let least_height = if focus.is_overview { 0.0 } else { ROW_EMS * em };
        let count = (((size.y - top) / least_height) as usize).max(2).min(all);
        let first = (focused.len() + 2).min(all).saturating_sub(count);
        let row_height = ((size.y - top) / count as f32).min(140.0_f32.max(least_height));
        let width = size.x - margin - 4.0;
        let room = VALUE_EMS * em;
        let mut layout = Self {
            nodes: Vec::new(),
            gaps: Vec::new(),
            margin,
            row_height,
            rows: first..first + count,
            top,
            spacing: MAX_SPACING.max(1.2 * room),
            width,
            least_rooms: Vec::new(),
        };
        let capacity = ((width / MIN_SPACING.max(room)) as usize).max(3);
        if focus.is_overview {
            layout.place_overview(tree, focus.step, Vec::new(), (margin, width), None);
        } else if let Some(leaves) = count_leaves(
            tree,
            focus.step,
            &mut Vec::new(),
            (width / MIN_LEAF_SPACING.max(room)) as usize,
        ) {
            let spacing = (width / leaves as f32).min(layout.spacing);
            let left = margin + (width - spacing * leaves as f32) / 2.0;
            layout.place_whole(tree, focus.step, Vec::new(), left, spacing);
        } else {
            layout.place_along(tree, focus.step, &focused, capacity);
        }
        layout.nodes.retain(|node| layout.rows.contains(&node.path.len()));
        layout.gaps.retain(|(at, _)| (top..size.y).contains(&at.y));
        for node in &mut layout.nodes {
            node.parent = node.parent.filter(|_| node.path.len() > first);
            let rooms = &mut layout.least_rooms;
            rooms.resize(rooms.len().max(node.path.len() + 1), width);
            rooms[node.path.len()] = node.room.min(rooms[node.path.len()]);
        }
        layout
    }

    pub(super) fn row_y(&self, depth: usize) -> f32 {
        self.top + (depth as f32 - self.rows.start as f32 + 0.5) * self.row_height
    }

    /// Leaves get equal room, and a parent stands over its children. Gives the width that it took.
    fn place_whole(
        &mut self,
        tree: &impl Tree,
        step: usize,
        path: Vec<u8>,
        left: f32,
        spacing: f32,
    ) -> f32 {
        let (mut width, mut children) = (0.0, Vec::new());
        for code in tree.moves(&path, step) {
            width +=
                self.place_whole(tree, step, [&path[..], &[code]].concat(), left + width, spacing);
            children.push(self.nodes.len() - 1);
        }
        let room = width.max(spacing);
        let at = point(left + room / 2.0, self.row_y(path.len()));
        children.into_iter().for_each(|child| self.nodes[child].parent = Some(at));
        self.nodes.push(Placed { path, at, parent: None, room, is_folded: false });
        room
    }

    /// Each row holds the moves of one node: the one on the way to `open`.
    fn place_along(&mut self, tree: &impl Tree, step: usize, open: &[u8], capacity: usize) {
        let mut parent = point(self.margin + self.width / 2.0, self.row_y(0));
        self.nodes.push(Placed {
            path: Vec::new(),
            at: parent,
            parent: None,
            room: self.width,
            is_folded: false,
        });
        for depth in 0..=open.len() {
            let moves = tree.moves(&open[..depth], step);
            let chosen = moves.iter().position(|code| open.get(depth) == Some(code));
            // A row that is too long gives a place at each end to the count of what is left out.
            let shown = if moves.len() > capacity { capacity - 2 } else { moves.len() };
            let first = chosen.unwrap_or(0).saturating_sub(shown / 2).min(moves.len() - shown);
            let slots = moves.len().min(capacity);
            let room = (self.width / slots as f32).min(self.spacing);
            let span = room * slots as f32;
            let left =
                (parent.x - span / 2.0).min(self.margin + self.width - span).max(self.margin);
            let y = self.row_y(depth + 1);
            let slot = |index: usize| point(left + room * (index as f32 + 0.5), y);
            if shown < moves.len() {
                let gaps = [(slot(0), first), (slot(slots - 1), moves.len() - first - shown)];
                self.gaps.extend(gaps.into_iter().filter(|&(_, count)| count > 0));
            }
            let above = parent;
            for (index, &code) in moves.iter().enumerate().skip(first).take(shown) {
                let (path, at) =
                    ([&open[..depth], &[code]].concat(), slot(index - first + (slots - shown) / 2));
                let is_folded = chosen != Some(index) && !tree.moves(&path, step).is_empty();
                self.nodes.push(Placed { path, at, parent: Some(above), room, is_folded });
                parent = if chosen == Some(index) { at } else { parent };
            }
        }
    }

    /// Each branch is as wide as it is large.
    fn place_overview(
        &mut self,
        tree: &impl Tree,
        step: usize,
        path: Vec<u8>,
        (mut left, room): (f32, f32),
        parent: Option<Point>,
    ) {
        let at = point(left + room / 2.0, self.row_y(path.len()));
        let mut sizes = tree.sizes(&path, step);
        if room < MIN_BRANCH_WIDTH {
            sizes = sizes
                .into_iter()
                .filter(|size| size.2)
                .max_by_key(|size| size.1)
                .into_iter()
                .collect();
        }
        let total: u32 = sizes.iter().map(|size| size.1).sum();
        for (code, size, is_reached) in sizes {
            let width = room * size as f32 / total as f32;
            if is_reached {
                self.place_overview(
                    tree,
                    step,
                    [&path[..], &[code]].concat(),
                    (left, width),
                    Some(at),
                );
            }
            left += width;
        }
        self.nodes.push(Placed { path, at, parent, room, is_folded: false });
    }
}

/// `None` if there are more than `most`.
fn count_leaves(tree: &impl Tree, step: usize, path: &mut Vec<u8>, most: usize) -> Option<usize> {
    let mut count = 0;
    for code in tree.moves(path, step) {
        path.push(code);
        count += count_leaves(tree, step, path, most.checked_sub(count)?)?;
        path.pop();
    }
    Some(count.max(1)).filter(|&count| count <= most)
}
