//! Draws an explanation's marks on any game's board.

use super::{Color, Grid, Painter, Place, Point, Shape, point, text_width};
use crate::kernel::{Mark, Tone};

const INK: Color = Color::rgb(0x14121c);

fn color(tone: Tone) -> Color {
    Color::rgb(match tone {
        Tone::Chosen => 0xffc53d,
        Tone::Neutral => 0xa9c7ff,
        Tone::Unknown => 0xe9b8ff,
        Tone::Good => 0x5fe3a1,
        Tone::Caution => 0xffa04d,
        Tone::Danger => 0xff6b7a,
    })
}

fn glyph(tone: Tone) -> Shape<'static> {
    Shape::Path(match tone {
        Tone::Chosen => "M0-26 26 0 0 26-26 0Z",
        Tone::Neutral => "M-18 0H18",
        Tone::Unknown => "M-15-15C-13-35 17-33 16-15 15-4 0-5 0 8M0 28V29",
        Tone::Good => "M-24 2-7 19 24-18",
        Tone::Caution => "M0-25V5M0 25V26",
        Tone::Danger => "M-19-19 19 19M19-19-19 19",
    })
}

/// A tone's badge, as it stands on a zone's cells and in the legend.
pub(crate) fn paint_swatch(painter: &mut dyn Painter, tone: Tone, center: Point, size: f32) {
    painter.within(Place::sprite(center, size), |painter| {
        painter.solid(Shape::circle(point(0.0, 0.0), 50.0), color(tone));
        painter.stroke(glyph(tone), INK, 14.0);
    });
}

/// A piece of a tone's line, for the legend.
pub(crate) fn paint_line_swatch(painter: &mut dyn Painter, tone: Tone, center: Point, size: f32) {
    let reach = point(0.3 * size, 0.0);
    paint_line(
        painter,
        Shape::Line(&[center - reach, center + reach]),
        tone,
        size * if tone == Tone::Chosen { 0.24 } else { 0.14 },
    );
}

/// `pixel` is the width of a CSS pixel in cells: what must be read does not scale with the board.
pub(super) fn paint(painter: &mut dyn Painter, marks: &[Mark], grid: Grid, pixel: f32) {
    // Thousands of badges would cost a frame and say no more than the tint does.
    const MAX_BADGES: usize = 300;
    // Text goes on top.
    let is_text = |mark: &&Mark| matches!(mark, Mark::Label { .. } | Mark::Caption { .. });
    let mut labelled = Vec::new();
    for mark in marks.iter().filter(|mark| !is_text(mark)).chain(marks.iter().filter(is_text)) {
        match mark {
            Mark::Zone { cells, tone, .. } => {
                let cells = cells.iter().filter(|&&cell| grid.contains(cell));
                let centers: Vec<Point> = cells.map(|&cell| grid.center(cell)).collect();
                let squares = Shape::Squares { centers: &centers, side: 0.92 };
                painter.solid(squares, color(*tone).alpha(0.16));
                if pixel < 0.12 && centers.len() <= MAX_BADGES {
                    painter.stroke(squares, color(*tone).alpha(0.6), 1.2 * pixel);
                    let size = (0.19_f32).max(11.0 * pixel).max(painter.least_type()).min(0.6);
                    // At the bottom left, since percepts take the top and labels the right.
                    let corner = point(-1.0, 1.0) * (0.44 - size / 2.0);
                    for &center in &centers {
                        paint_swatch(painter, *tone, center + corner, size);
                    }
                }
            }
            Mark::Label { cell, text, tone }
                if grid.contains(*cell) && pixel < 0.09 && fits(painter, text) =>
            {
                let below = labelled.iter().filter(|&other| other == cell).count();
                labelled.push(*cell);
                paint_label(painter, grid.center(*cell), below, text, *tone, pixel);
            }
            Mark::Caption { cell, text } if grid.contains(*cell) && fits(painter, text) => {
                painter.text(
                    text,
                    grid.center(*cell) - point(0.0, 0.32),
                    (11.0 * pixel).clamp(0.15, 0.3),
                    Color::WHITE,
                );
            }
            Mark::Label { .. } | Mark::Caption { .. } => {}
            Mark::Arrow { from, dx, dy } => {
                let step = grid.step((*dx, *dy));
                let size = (22.0 * pixel).clamp(0.26, 0.6);
                let place = Place::sprite(grid.center(*from) + step * 0.5, size).facing(step);
                painter.within(place, |painter| {
                    let arrow = Shape::Path("M-42-14H0V-38L46 0 0 38V14H-42Z");
                    painter.outlined(arrow, color(Tone::Chosen), INK, 7.0);
                });
            }
            Mark::Path { cells, tone, .. } => {
                let width = if *tone == Tone::Chosen { 3.5 * pixel } else { 1.6 * pixel }.min(0.22);
                // A step over a wrapping edge breaks the line.
                for run in cells.chunk_by(|a, b| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1) {
                    let points: Vec<Point> = run.iter().map(|&cell| grid.center(cell)).collect();
                    paint_line(painter, Shape::Line(&points), *tone, width);
                }
            }
            Mark::Lines { ends, tone, .. } => {
                let ends: Vec<_> =
                    ends.iter().map(|line| line.map(|[x, y]| point(x + 0.5, y + 0.5))).collect();
                paint_line(painter, Shape::Segments(&ends), *tone, (1.8 * pixel).min(0.12));
            }
            Mark::Heat { cell, level } if grid.contains(*cell) => {
                let tint = match *level > 0.0 {
                    true => Color::rgb(0xff4d5e).alpha(0.06 + 0.6 * level),
                    false => color(Tone::Good).alpha(0.3),
                };
                painter.solid(Shape::centered(grid.center(*cell), point(0.94, 0.94), 0.08), tint);
            }
            // The game draws its own sprites.
            Mark::Heat { .. } | Mark::Sprite { .. } => {}
            Mark::Choice { cell, text, tone } => {
                let center = grid.center(*cell);
                let ink = if *tone == Tone::Neutral { Color::WHITE } else { color(*tone) };
                let outline = Shape::centered(center, point(0.92, 0.92), 0.08);
                painter.outlined(outline, ink.alpha(0.14), ink, 3.0 * pixel);
                let size = (34.0 * pixel).clamp(0.36, 0.7).max(1.5 * painter.least_type());
                if text.is_empty() {
                    paint_swatch(painter, *tone, center, size);
                } else {
                    painter.solid(Shape::circle(center, size / 2.0), ink);
                    painter.text(text, center, 0.6 * size, INK);
                }
            }
            Mark::Ring { cell } => {
                let ring = Shape::circle(grid.center(*cell), 0.45);
                painter.stroke(ring, color(Tone::Chosen), 3.0 * pixel);
            }
        }
    }
}

/// With a dark edge, so that it shows on any ground.
fn paint_line(painter: &mut dyn Painter, line: Shape, tone: Tone, width: f32) {
    painter.stroke(line, INK.alpha(0.6), width * 1.8);
    painter.stroke(line, color(tone).alpha(if tone == Tone::Chosen { 1.0 } else { 0.85 }), width);
}

/// Text that a lecture's type would spread over the neighbouring cells is left out.
fn fits(painter: &dyn Painter, text: &str) -> bool {
    painter.least_type() * text_width(text) < 1.2
}

/// It stands on so many others in its cell.
fn paint_label(
    painter: &mut dyn Painter,
    center: Point,
    below: usize,
    text: &str,
    tone: Tone,
    pixel: f32,
) {
    let size = (0.15_f32).max(12.0 * pixel).min(0.7).max(painter.least_type());
    let pill = point(size * (text_width(text) + 0.7), size * 1.35);
    // In a roomy cell the label keeps to a corner, clear of pieces and arrows.
    let corner = point((0.44 - pill.x / 2.0).max(0.0), 0.44 - pill.y / 2.0);
    let at = if size < 0.3 { center + corner } else { center };
    let at = at - point(0.0, 1.1 * pill.y * below as f32);
    let (ground, ink) = match tone {
        Tone::Neutral => (INK.alpha(0.78), Color::WHITE),
        _ => (color(tone), INK),
    };
    painter.solid(Shape::centered(at, pill, pill.y / 2.0), ground);
    painter.text(text, at, size, ink);
}
