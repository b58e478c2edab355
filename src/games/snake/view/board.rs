//! Draws the lawn, the walls, the food, and the snake gliding between two steps.

use crate::games::snake::{Direction, Snake};
use crate::kernel::Cell;
use crate::kernel::view::Shape::Path;
use crate::kernel::view::{Color, Painter, Place, Point, Scene, Shape, point};

const SKIN: Color = Color::rgb(0x4a7dff);
const SHADE: Color = Color::rgb(0x21409e);
const INK: Color = Color::rgb(0x121a33);

pub(super) fn paint(scene: &Scene<Snake>, painter: &mut dyn Painter) {
    let (grid, board) = (scene.grid, &scene.state.board);
    let [lawn, stripe, hedge] = match scene.is_dark {
        true => [0x1d3a2c, 0x214232, 0x3d6b4b],
        false => [0xbfe38c, 0xb4db7e, 0x4c7d3a],
    }
    .map(Color::rgb);
    painter.solid(grid.area(grid.margin, grid.margin), lawn);
    let checks = Cell::all(grid.size).filter(|cell| (cell.x + cell.y) % 2 == 1);
    let centers: Vec<Point> = checks.map(|cell| grid.center(cell)).collect();
    painter.solid(Shape::Squares { centers: &centers, side: 1.0 }, stripe);
    for &wall in board.walls() {
        painter.within(Place::sprite(grid.center(wall), 1.0), stone);
    }
    // Only the editor reveals a board on which a person can act.
    if let Some(cell) = scene.cursor.filter(|_| scene.is_revealed && scene.is_interactive) {
        painter.stroke(Shape::centered(grid.center(cell), point(1.0, 1.0), 0.1), hedge, 0.1);
    }

    let eaten = scene.before.map(|before| before.board.food).filter(|&food| food != board.food);
    if let Some(food) = eaten {
        painter.within(Place::sprite(grid.center(food), 1.0 - scene.eased()), apple);
    }
    if !board.is_full() {
        let size = if eaten.is_some() { scene.eased() } else { 1.0 };
        painter.within(Place::sprite(grid.center(board.food), size), apple);
    }
    paint_snake(scene, painter);

    // The frame comes last, and hides what has slid over a wrapping edge.
    let frame = grid.area(grid.margin / 2.0, grid.margin / 2.0);
    painter.stroke(frame, if board.rules.wraps { stripe } else { hedge }, grid.margin);
    if board.rules.wraps {
        paint_open_edges(scene, painter, hedge);
    }
    if scene.has_axes {
        let ink = if board.rules.wraps && !scene.is_dark { INK } else { Color::WHITE };
        grid.paint_axes(painter, ink, &|index| [index.to_string(), index.to_string()]);
    }
    if let (Some(_), Some(course)) = (scene.state.crash, scene.state.course) {
        let at = grid.center(board.head()) + grid.step(course.step()) * 0.55;
        painter.within(Place::sprite(at, 0.8 * scene.eased()), |painter| {
            let burst = Path(
                "M0-48 11-20 40-30 22-4 46 14 17 17 16 46-3 24-27 42-22 13-48 0-21-11-28-38-7-22Z",
            );
            painter.outlined(burst, Color::rgb(0xffd43b), Color::rgb(0xd9480f), 6.0);
        });
    }
}

/// Pale, and with its own apple, since the two games do not meet.
pub(super) fn paint_ghost(ghost: &Scene<Snake>, painter: &mut dyn Painter) {
    let (grid, board) = (ghost.grid, &ghost.state.board);
    let mist = Color::rgb(if ghost.is_dark { 0xd9d2ff } else { 0x6f5bd6 });
    painter.solid(Shape::circle(grid.center(board.food), 0.2), mist.alpha(0.55));
    let runs = spine(ghost);
    runs.iter().for_each(|run| painter.stroke(Shape::Line(run), mist.alpha(0.32), 0.7));
    let facing = grid.step(board.heading().unwrap_or(Direction::Right).step());
    painter.within(Place::sprite(runs[0][0], 1.0).facing(facing).faded(0.75), |painter| {
        for y in [-18.0, 18.0] {
            painter.solid(Shape::circle(point(4.0, y), 14.0), Color::WHITE);
            painter.solid(Shape::circle(point(8.0, y), 7.0), Color::rgb(0x4b3bb5));
        }
    });
}

fn stone(painter: &mut dyn Painter) {
    painter.solid(Shape::centered(point(0.0, 2.0), point(96.0, 94.0), 18.0), Color::rgb(0x5f5b70));
    painter.solid(Shape::centered(point(0.0, -7.0), point(96.0, 80.0), 18.0), Color::rgb(0x918da3));
    painter.stroke(Path("M-28-28H6"), Color::WHITE.alpha(0.45), 9.0);
}

/// A dotted fence, where a solid one would mean walls.
fn paint_open_edges(scene: &Scene<Snake>, painter: &mut dyn Painter, color: Color) {
    let (extent, out) = (scene.grid.extent(), scene.grid.margin / 2.0);
    let along = |length: f32| (0..=length as u8).map(f32::from);
    let across = along(extent.x).flat_map(|x| [point(x, -out), point(x, extent.y + out)]);
    let down = along(extent.y).flat_map(|y| [point(-out, y), point(extent.x + out, y)]);
    let centers: Vec<Point> = across.chain(down).collect();
    painter.solid(Shape::Squares { centers: &centers, side: out.min(0.5) }, color);
}

fn paint_snake(scene: &Scene<Snake>, painter: &mut dyn Painter) {
    let runs = spine(scene);
    for (color, width) in [(SHADE, 0.82), (SKIN, 0.68), (Color::rgb(0x7fa4ff), 0.2)] {
        runs.iter().for_each(|run| painter.stroke(Shape::Line(run), color, width));
    }
    let (state, grid) = (scene.state, scene.grid);
    let course = state.course.unwrap_or(Direction::Right);
    let facing = grid.step(state.board.heading().unwrap_or(course).step());
    // While the head crosses an edge, it is at both ends of the board.
    let is_crossing = runs.len() > 1 && runs[0].len() == 2 && is_gliding(scene);
    for run in &runs[..if is_crossing { 2 } else { 1 }] {
        let place = Place::sprite(run[0], 1.0).facing(facing);
        painter.within(place, |painter| head(painter, state.crash.is_none()));
    }
}

fn is_gliding(scene: &Scene<Snake>) -> bool {
    let board = &scene.state.board;
    scene
        .before
        .is_some_and(|before| board.rules.direction(before.board.head(), board.head()).is_some())
}

/// The snake's centre line from head to tail, in one run for each stretch between wrapping edges.
fn spine(scene: &Scene<Snake>) -> Vec<Vec<Point>> {
    let (grid, board) = (scene.grid, &scene.state.board);
    let before = scene.before.filter(|_| is_gliding(scene));
    let lag = if before.is_some() { 1.0 - scene.progress } else { 0.0 };
    let vacated = before.filter(|b| b.board.len() == board.len()).map(|b| b.board.tail());
    let cells: Vec<Cell> = board.body().iter().copied().chain(vacated).collect();

    let start = grid.center(cells[0]);
    let mut runs = vec![vec![start]];
    for (index, pair) in cells.windows(2).enumerate() {
        let Some(direction) = board.rules.direction(pair[0], pair[1]) else { break };
        let step = grid.step(direction.step());
        let from = if index == 0 { lag } else { 0.0 };
        let to = if vacated.is_some() && index + 2 == cells.len() { lag } else { 1.0 };
        let (near, far) = (grid.center(pair[0]), grid.center(pair[1]));
        if index == 0 {
            runs[0][0] = near + step * from;
        }
        runs.last_mut().expect("there is a first run").push(near + step * to);
        if near + step != far {
            runs.push(vec![far - step * (1.0 - from), far - step * (1.0 - to)]);
        }
    }
    runs
}

fn head(painter: &mut dyn Painter, is_alive: bool) {
    if is_alive {
        painter.stroke(Path("M40 0H58L66-6M58 0 66 6"), Color::rgb(0xe5383b), 5.0);
    }
    painter.outlined(Shape::ellipse(2.0, 0.0, 44.0, 42.0), SKIN, SHADE, 7.0);
    for y in [-21.0, 21.0] {
        painter.solid(Shape::circle(point(6.0, y), 16.0), Color::WHITE);
        painter.within(Place::at(point(6.0, y)), |painter| match is_alive {
            true => painter.solid(Shape::circle(point(5.0, 0.0), 8.5), INK),
            false => painter.stroke(Path("M-7-7 7 7M7-7-7 7"), INK, 5.0),
        });
    }
}

fn apple(painter: &mut dyn Painter) {
    painter.solid(Shape::ellipse(0.0, 38.0, 28.0, 8.0), Color::BLACK.alpha(0.18));
    painter.stroke(Path("M0-22Q0-36-6-44"), Color::rgb(0x6b4226), 7.0);
    painter.solid(Path("M2-32Q10-52 30-44 22-26 2-32Z"), Color::rgb(0x2f9e44));
    let fruit = Path("M0-22C22-38 44-20 38 8 34 30 18 44 0 37-18 44-34 30-38 8-44-20-22-38 0-22Z");
    painter.outlined(fruit, Color::rgb(0xf03e3e), Color::rgb(0xa61e1e), 4.0);
    painter.stroke(Path("M-24 2Q-26-12-16-15"), Color::WHITE.alpha(0.7), 6.0);
}
