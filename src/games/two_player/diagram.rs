//! Draws a search tree, and finds the node that a reader points at.

use super::tree_layout::{Layout, Placed};
use super::{TwoPlayerGame, decode, mover_name};
use crate::algorithms::TwoPlayer;
use crate::kernel::view::{Color, Painter, Place, Point, Shape, point, text_width};
use crate::kernel::walkthrough::{Diagram, Focus, Surface};
use crate::kernel::{Arg, Message, msg};

/// A search's tree at any of its steps. A node is named by the codes of the moves that lead to it.
pub(super) trait Tree {
    /// The node that a step is about.
    fn current(&self, step: usize) -> Vec<u8>;
    fn moves(&self, path: &[u8], step: usize) -> Vec<u8>;
    /// The moves that are ever searched: the size of each one's branch, and whether it has been reached.
    fn sizes(&self, path: &[u8], step: usize) -> Vec<(u8, u32, bool)>;
    fn look(&self, path: &[u8], step: usize) -> Look;
    /// Two lines for each row.
    fn rows(&self, step: usize) -> Vec<(Arg, Arg)>;
    fn title(&self) -> Message;

    /// The node that the reader has picked, as far as it exists at this step, or else the current one.
    fn focused(&self, focus: &Focus) -> Vec<u8> {
        let Some(path) = &focus.node else { return self.current(focus.step) };
        let exists = |&depth: &usize| self.moves(&path[..depth], focus.step).contains(&path[depth]);
        path[..(0..path.len()).take_while(exists).count()].to_vec()
    }
}

pub(super) struct Look {
    pub(super) figure: Figure,
    pub(super) progress: Progress,
    /// The move that leads to it.
    pub(super) action: Option<Arg>,
    pub(super) text: Option<Arg>,
    pub(super) caption: Option<Arg>,
}

/// A colour is that of a side's pieces, which no theme changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Up(Color),
    Down(Color),
    Box,
    Disc(Color),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Waiting,
    Visited,
    Pruned,
    BelowPruned,
}

/// The moves to a node, and whose turn it is there.
pub(super) fn heading<G: TwoPlayerGame>(position: G::Observation, path: &[u8]) -> (Arg, Message) {
    let moves = Arg::list(path.iter().map(|&code| G::label(decode::<G>(code))));
    let title = if path.is_empty() {
        msg!("inside-node-root")
    } else {
        msg!("inside-node-after", moves = moves)
    };
    let turn = match position.is_terminal() {
        true => msg!("inside-node-over"),
        false => msg!("inside-node-turn", side = mover_name::<G>(position)),
    };
    (title.into(), turn)
}

impl<T: Tree> Diagram for T {
    fn paint(&self, focus: &Focus, painter: &mut dyn Painter, surface: &Surface) {
        let layout = Layout::new(self, focus, surface.size);
        let (current, focused) = (self.current(focus.step), self.focused(focus));
        let mut pen =
            Pen { painter, surface, colors: Colors::new(surface.is_dark), layout: &layout };
        pen.names(&self.title().into(), &self.rows(focus.step));
        if focus.is_overview {
            return pen.overview(&focused);
        }
        let looks: Vec<Look> =
            layout.nodes.iter().map(|node| self.look(&node.path, focus.step)).collect();
        for (node, look) in layout.nodes.iter().zip(&looks) {
            pen.edge(node, look, current.starts_with(&node.path));
        }
        for (node, look) in layout.nodes.iter().zip(&looks) {
            pen.node(node, look, node.path == current, node.path == focused);
            pen.labels(node, look, current.starts_with(&node.path), node.path == current);
        }
        for &(at, count) in &layout.gaps {
            pen.painter.text(&format!("+{count}"), at, 12.0, pen.colors.soft);
        }
    }

    fn node_at(&self, focus: &Focus, size: Point, at: Point) -> Option<Vec<u8>> {
        let layout = Layout::new(self, focus, size);
        let row = layout
            .nodes
            .into_iter()
            .filter(|node| (node.at.y - at.y).abs() <= layout.row_height / 2.0);
        let distance = |node: &Placed| (node.at.x - at.x).abs();
        let nearest = row.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|node| distance(node) < 48.0).map(|node| node.path)
    }

    fn node_beside(&self, focus: &Focus, (dx, dy): (i8, i8)) -> Option<Vec<u8>> {
        let mut path = self.focused(focus);
        if dy > 0 {
            path.push(*self.moves(&path, focus.step).first()?);
        } else if let (code, 0) = (path.pop()?, dy) {
            let moves = self.moves(&path, focus.step);
            let index = moves.iter().position(|&other| other == code)?;
            path.push(*moves.get(index.checked_add_signed(dx.into())?)?);
        }
        Some(path)
    }
}

/// Those of the page's themes.
#[derive(Clone, Copy)]
struct Colors {
    ground: Color,
    sunken: Color,
    faint: Color,
    soft: Color,
    ink: Color,
    accent: Color,
}

impl Colors {
    fn new(is_dark: bool) -> Self {
        let [ground, sunken, faint, soft, ink, accent] = match is_dark {
            true => [0x211e2c, 0x39354c, 0x5a5574, 0xaba6c2, 0xeeecf7, 0xa79bff],
            false => [0xffffff, 0xebe9f3, 0xc3bfd4, 0x5d5973, 0x1e1b2e, 0x5b4bdb],
        }
        .map(Color::rgb);
        Self { ground, sunken, faint, soft, ink, accent }
    }
}

/// Black or white, whichever can be read on a colour.
fn ink_on(color: Color) -> Color {
    let [red, green, blue, _] = color.0.to_be_bytes().map(u32::from);
    if 3 * red + 6 * green + blue > 10 * 128 { Color::BLACK } else { Color::WHITE }
}

struct Pen<'a> {
    painter: &'a mut dyn Painter,
    surface: &'a Surface<'a>,
    layout: &'a Layout,
    colors: Colors,
}

impl Pen<'_> {
    fn radius(&self, node: &Placed) -> f32 {
        (0.44 * self.layout.least_rooms[node.path.len()])
            .min(0.3 * self.layout.row_height)
            .clamp(8.0, 30.0_f32.max(1.5 * self.painter.least_type()))
    }

    /// Smaller where it would be wider than `width`.
    fn fitted(&mut self, text: &str, at: Point, size: f32, width: f32, color: Color) {
        self.painter.text(text, at, size.min(width / text_width(text).max(0.1)), color);
    }

    /// On a ground of its own, so that no line crosses it.
    fn tag(&mut self, text: &str, at: Point, size: f32, ground: Color, color: Color) {
        let extent = point(size * (text_width(text) + 0.5), 1.25 * size);
        self.painter.solid(Shape::centered(at, extent, 3.0), ground);
        self.painter.text(text, at, size, color);
    }

    fn names(&mut self, title: &Arg, rows: &[(Arg, Arg)]) {
        let (say, Colors { soft, ink, .. }, Layout { margin, .. }) =
            (self.surface.say, self.colors, self.layout);
        let (title, width, least) = (say(title), self.surface.size.x, self.painter.least_type());
        if least * text_width(&title) < width {
            let at = point(width / 2.0, 14.0_f32.max(0.9 * least));
            self.fitted(&title, at, 13.0, width - 12.0, soft);
        }
        if self.layout.row_height < 2.2 * least || *margin == 0.0 {
            return;
        }
        let size = (0.4 * self.layout.row_height).min(12.0).max(least);
        for depth in self.layout.rows.clone() {
            let (first, second) = &rows[depth];
            let at = point(margin / 2.0, self.layout.row_y(depth));
            self.fitted(&say(first), at - point(0.0, 0.55 * size), size, margin - 6.0, ink);
            self.fitted(&say(second), at + point(0.0, 0.6 * size), size - 1.0, margin - 6.0, soft);
        }
    }

    fn overview(&mut self, focused: &[u8]) {
        let edges = |is_wanted: &dyn Fn(&Placed) -> bool| -> Vec<[Point; 2]> {
            let nodes = self.layout.nodes.iter().filter(|node| is_wanted(node));
            nodes.filter_map(|node| Some([node.parent?, node.at])).collect()
        };
        let (all, lit) = (edges(&|_| true), edges(&|node| focused.starts_with(&node.path)));
        // Hairlines are many times quicker to draw than any wider line.
        self.painter.stroke(
            Shape::Segments(&all),
            self.colors.soft,
            if all.len() < 400 { 1.0 } else { 0.3 },
        );
        self.painter.stroke(Shape::Segments(&lit), self.colors.accent, 2.5);
        for node in self.layout.nodes.iter().filter(|node| focused.starts_with(&node.path)) {
            self.painter.solid(Shape::circle(node.at, 4.0), self.colors.accent);
        }
    }

    fn edge_ends(&self, node: &Placed) -> Option<[Point; 2]> {
        let reach = point(0.0, 0.75 * self.radius(node));
        Some([node.parent? + reach, node.at - reach])
    }

    fn edge(&mut self, node: &Placed, look: &Look, is_lit: bool) {
        let Some([from, to]) = self.edge_ends(node) else { return };
        match look.progress {
            _ if is_lit => self.painter.stroke(Shape::Line(&[from, to]), self.colors.accent, 3.0),
            Progress::Visited => {
                self.painter.stroke(Shape::Line(&[from, to]), self.colors.soft, 1.3)
            }
            Progress::Waiting => {
                self.painter.stroke(Shape::Line(&[from, to]), self.colors.faint, 1.0)
            }
            Progress::Pruned | Progress::BelowPruned => {
                let count = (((to.x - from.x).abs() + to.y - from.y) / 9.0).max(2.0) as u16;
                let dash = |index| {
                    [0.0, 0.5]
                        .map(|end| from.toward(to, (f32::from(index) + end) / f32::from(count)))
                };
                let dashes: Vec<[Point; 2]> = (0..count).map(dash).collect();
                self.painter.stroke(Shape::Segments(&dashes), self.colors.faint, 1.2);
            }
        }
    }

    fn node(&mut self, node: &Placed, look: &Look, is_current: bool, is_focused: bool) {
        let (radius, Colors { ground, sunken, faint, soft, ink, accent }) =
            (self.radius(node), self.colors);
        // In a box from −50 to 50: the outline, and where the text goes and how wide it may be.
        let (shape, drop, width) = match look.figure {
            Figure::Up(_) => (Shape::Path("M0-42 56 40H-56Z"), 0.46, 1.25),
            Figure::Down(_) => (Shape::Path("M0 42 56-40H-56Z"), -0.46, 1.25),
            Figure::Box => (Shape::centered(point(0.0, 0.0), point(92.0, 76.0), 14.0), 0.0, 1.6),
            Figure::Disc(_) => {
                (Shape::centered(point(0.0, 0.0), point(100.0, 76.0), 38.0), 0.0, 1.75)
            }
        };
        let (fill, line, text) = match look.figure {
            Figure::Disc(color) => (color, if is_current { accent } else { soft }, ink_on(color)),
            _ if is_current => (accent, accent, ground),
            _ if look.progress != Progress::Visited => (ground, faint, soft),
            Figure::Up(color) | Figure::Down(color) => (color, ink, ink_on(color)),
            Figure::Box => (sunken, sunken, ink),
        };
        let (value, least) = (look.text.as_ref().map(self.surface.say), self.painter.least_type());
        let at = node.at + point(0.0, drop * radius);
        let is_cramped = |value: &&String| least * text_width(value) > width * radius;
        if let Some(value) = value.as_ref().filter(is_cramped) {
            return self.plate(value, node.at, [fill, line, text], is_focused);
        }
        self.painter.within(Place::sprite(node.at, 2.0 * radius), |painter| {
            if is_focused {
                painter.stroke(shape, accent.alpha(0.35), 500.0 / radius);
            }
            painter.outlined(shape, fill, line, if is_current { 150.0 } else { 75.0 } / radius);
        });
        match &value {
            Some(value) => self.fitted(value, at, (0.72 * radius).min(16.0), width * radius, text),
            None if look.progress == Progress::Pruned => {
                self.painter.text("//", at, 0.75 * radius, accent)
            }
            None => {}
        }
        if node.is_folded && look.caption.is_none() {
            self.painter.text("…", node.at + point(0.0, 0.75 * radius + 2.0), 11.0, faint);
        }
    }

    /// In place of a figure that is too small for a lecture's type. A record takes two lines.
    fn plate(&mut self, value: &str, at: Point, [fill, line, ink]: [Color; 3], is_focused: bool) {
        let em = self.painter.least_type();
        let (first, second) = value.split_at(value.find('/').unwrap_or(value.len()));
        let drop = point(0.0, if second.is_empty() { 0.0 } else { 0.5 * em });
        let size = point(text_width(first).max(text_width(second)) + 0.3, 1.4) * em + drop * 2.0;
        let plate = Shape::centered(at, size, 0.4 * em);
        if is_focused {
            self.painter.stroke(plate, self.colors.accent.alpha(0.35), 10.0);
        }
        self.painter.outlined(plate, fill, line, 2.0);
        self.painter.text(first, at - drop, em, ink);
        self.painter.text(second, at + drop, em, ink);
    }

    fn labels(&mut self, node: &Placed, look: &Look, is_lit: bool, is_current: bool) {
        let (radius, Colors { ground, sunken, soft, ink, accent, .. }) =
            (self.radius(node), self.colors);
        let size = (0.62 * radius).clamp(9.0, 13.0).max(self.painter.least_type());
        if let Some(action) = &look.action {
            let color = if is_lit {
                accent
            } else if look.progress == Progress::Visited {
                ink
            } else {
                soft
            };
            let at = node.at - point(0.0, 0.82 * radius + 0.7 * size);
            self.tag(&(self.surface.say)(action), at, size, ground, color);
        }
        let Some(caption) = look.caption.as_ref().map(self.surface.say) else { return };
        let is_tall_enough = self.layout.row_height > 1.7 * radius + 2.6 * size;
        let is_wide_enough = size * (text_width(&caption) + 0.5) <= node.room;
        if is_current || (is_tall_enough && (is_lit || is_wide_enough)) {
            let half = size * (text_width(&caption) + 0.5) / 2.0;
            let at = node.at + point(0.0, 0.85 * radius + 0.8 * size);
            let at = point(
                at.x.min(self.surface.size.x - half).max(half),
                at.y.min(self.surface.size.y - size / 2.0),
            );
            self.tag(&caption, at, size, sunken, if is_lit { accent } else { soft });
        }
    }
}
