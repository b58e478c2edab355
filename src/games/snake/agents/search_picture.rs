//! Draws a search's cells on the lawn.

use crate::games::snake::Board;
use crate::kernel::view::{Color, Grid, Painter, Place, Point, Shape, point, text_width};
use crate::kernel::walkthrough::Key;
use crate::kernel::{Cell, Message, msg};

const ACCENT: Color = Color::rgb(0x5b4bdb);
const WASH: Color = Color::rgb(0xcfc8f5);
const INK: Color = Color::rgb(0x1e1b2e);
const REFUSED: Color = Color::rgb(0xd43d3d);
/// In CSS pixels: the narrowest cell with room for a number, and for its terms too.
const MIN_CELL_FOR_VALUE: f32 = 17.0;
const MIN_CELL_FOR_TERMS: f32 = 29.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::games::snake) enum Status {
    Expanded,
    Frontier,
    Current,
}

pub(in crate::games::snake) struct Tile {
    pub(in crate::games::snake) cell: Cell,
    pub(in crate::games::snake) status: Status,
    pub(in crate::games::snake) value: String,
    pub(in crate::games::snake) terms: Option<String>,
}

pub(super) fn keys(numbers: Message) -> Vec<Key> {
    let key = |sign, color, text| Key { sign, color: Some(color), text };
    vec![
        key("■", "#5b4bdb", msg!("inside-key-current")),
        key("□", "#5b4bdb", msg!("inside-key-frontier")),
        key("■", "#cfc8f5", msg!("inside-key-expanded")),
        Key::new("", numbers),
    ]
}

pub(super) fn refused_key() -> Key {
    Key { sign: "━", color: Some("#d43d3d"), text: msg!("inside-key-refused") }
}

/// `way` leads from the head to the current cell. `refused` is a path that the snake does not take.
pub(in crate::games::snake) fn paint(
    painter: &mut dyn Painter,
    board: &Board,
    tiles: &[Tile],
    [way, refused]: [&[Cell]; 2],
    grid: Grid,
    pixel: f32,
) {
    let (side, least) = (1.0 / pixel, painter.least_type());
    for (status, fill) in
        [(Status::Expanded, WASH), (Status::Frontier, Color::WHITE), (Status::Current, ACCENT)]
    {
        let of_status = || tiles.iter().filter(|tile| tile.status == status);
        let centers: Vec<Point> = of_status()
            .filter(|tile| tile.cell != board.food)
            .map(|tile| grid.center(tile.cell))
            .collect();
        let squares =
            Shape::Squares { centers: &centers, side: if side < 10.0 { 1.0 } else { 0.88 } };
        painter.solid(squares, fill);
        if status == Status::Frontier {
            painter.stroke(squares, ACCENT, (1.8 * pixel).min(0.15));
        }
        // The food stays in sight.
        for tile in of_status().filter(|tile| tile.cell == board.food) {
            let outline = Shape::centered(grid.center(tile.cell), point(0.92, 0.92), 0.08);
            painter.stroke(
                outline,
                ACCENT,
                pixel * if status == Status::Current { 4.0 } else { 1.8 },
            );
        }
    }
    let mut line = |cells: &[Cell], color, width: f32| {
        for run in cells.chunk_by(|a, b| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1) {
            let points: Vec<Point> = run.iter().map(|&cell| grid.center(cell)).collect();
            painter.stroke(Shape::Line(&points), color, width * pixel);
        }
    };
    line(refused, REFUSED.alpha(0.55), 4.0);
    if side < MIN_CELL_FOR_VALUE || tiles.iter().any(|tile| least * text_width(&tile.value) > 1.0) {
        return line(way, INK, 2.0);
    }
    let mut terms = tiles.iter().flat_map(|tile| &tile.terms);
    let shows_terms =
        side >= MIN_CELL_FOR_TERMS && terms.all(|terms| least * text_width(terms) < 0.9);
    for tile in tiles.iter().filter(|tile| tile.cell != board.food) {
        let (center, ink) = (
            grid.center(tile.cell),
            if tile.status == Status::Current { Color::WHITE } else { INK },
        );
        let fit = |text: &str, size: f32| size.min(1.3 / text.len() as f32);
        match tile.terms.as_ref().filter(|_| shows_terms) {
            Some(terms) => {
                painter.text(&tile.value, center - point(0.0, 0.14), fit(&tile.value, 0.38), ink);
                painter.text(terms, center + point(0.0, 0.22), fit(terms, 0.27), ink.alpha(0.8));
            }
            None => painter.text(&tile.value, center, fit(&tile.value, 0.46), ink),
        }
    }
    for pair in way.windows(2) {
        let Some(direction) = board.rules.direction(pair[0], pair[1]) else { continue };
        let step = grid.step(direction.step());
        painter.within(
            Place::sprite(grid.center(pair[0]) + step * 0.5, 0.3).facing(step),
            |painter| {
                painter.solid(Shape::circle(point(0.0, 0.0), 50.0), INK);
                painter.stroke(Shape::Path("M-10-22 14 0-10 22"), Color::WHITE, 16.0);
            },
        );
    }
}
