//! Lays the cave out: what stands in which cell, and how the explorer moves between two steps.

use super::art;
use crate::games::wumpus::{Fate, HOME, State, Wumpus};
use crate::kernel::view::{Color, Paint, Painter, Place, Point, Scene, Shape, point, sine};
use crate::kernel::{Cell, Mark};

const TORCHLIGHT: Color = Color::rgb(0xffb347);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::wumpus) enum Thing {
    Pit,
    Wumpus,
    Gold,
}

/// What is shown in a cell. Things may share one, and each then gets its own place.
pub(in crate::games::wumpus) fn things(state: &State, cell: Cell, is_revealed: bool) -> Vec<Thing> {
    let is_seen = is_revealed || state.sensed.visited.contains(cell);
    let has_met = |fate| is_revealed || (state.fate == Some(fate) && state.pose.cell == cell);
    let things = [
        (has_met(Fate::Fell) && state.cave.pits.contains(cell), Thing::Pit),
        // A dead wumpus gives no percept of its own, so only the reveal shows it.
        (has_met(Fate::Eaten) && state.cave.wumpus == cell, Thing::Wumpus),
        (is_seen && state.gold == Some(cell), Thing::Gold),
    ];
    things.into_iter().filter_map(|(is_here, thing)| is_here.then_some(thing)).collect()
}

pub(super) fn paint(scene: &Scene<Wumpus>, painter: &mut dyn Painter) {
    let grid = scene.grid;
    let rock = Color::rgb(if scene.is_dark { 0x0f0c15 } else { 0x1d1726 });
    painter.solid(grid.area(grid.margin, grid.margin * 0.6), rock);
    let number = |index: u8| (index + 1).to_string();
    grid.paint_axes(painter, Color::rgb(0xb7abc9), &|index| [number(index), number(index)]);
    Cell::all(grid.size).for_each(|cell| paint_ground(scene, painter, cell));

    let explorer = explorer_center(scene);
    let radius = 1.5 + 0.04 * sine(scene.seconds * 9.0);
    let (inner, outer) = (TORCHLIGHT.alpha(0.42), TORCHLIGHT.alpha(0.0));
    painter.fill(grid.area(0.0, 0.1), Paint::Radial { center: explorer, radius, inner, outer });

    Cell::all(grid.size).for_each(|cell| paint_contents(scene, painter, cell));
    for &(cell, kind) in scene.pencil_marks {
        if grid.contains(cell) && !scene.is_revealed && !scene.state.sensed.visited.contains(cell) {
            let place = Place::sprite(grid.center(cell), 0.62);
            painter.within(place, |painter| art::pencil_mark(painter, kind));
        }
    }
    if let Some(cell) = scene.cursor.filter(|_| scene.is_interactive) {
        let outline = Shape::centered(grid.center(cell), point(0.94, 0.94), 0.1);
        painter.stroke(outline, Color::WHITE.alpha(0.7), 0.025);
    }
    paint_explorer(scene, painter, explorer);
    paint_shot(scene, painter, explorer);
}

fn paint_ground(scene: &Scene<Wumpus>, painter: &mut dyn Painter, cell: Cell) {
    // A fixed scramble, so that neighbouring tiles look different.
    let variety = (cell.x * 7 + cell.y * 5 + cell.x * cell.y % 3) % 4;
    let place = Place::sprite(scene.grid.center(cell), 1.0).turned(f32::from(variety) / 4.0);
    painter.within(place, |painter| match scene.state.sensed.visited.contains(cell) {
        true => art::floor(painter, true),
        false if scene.is_revealed => art::floor(painter, false),
        false => art::darkness(painter),
    });
}

fn paint_contents(scene: &Scene<Wumpus>, painter: &mut dyn Painter, cell: Cell) {
    let (state, center) = (scene.state, scene.grid.center(cell));
    if cell == HOME {
        painter.within(Place::sprite(center + point(-0.33, 0.14), 0.56), art::ladder);
    }
    let mut things = things(state, cell, scene.is_revealed);
    for mark in scene.marks {
        match mark {
            Mark::Sprite { cell: at, sprite } if *at == cell => match sprite.as_str() {
                "wall" => painter.within(Place::sprite(center, 1.0), art::wall),
                "pit" => things.push(Thing::Pit),
                _ => things.push(Thing::Wumpus),
            },
            _ => {}
        }
    }
    let is_crowded = things.len() + usize::from(state.pose.cell == cell) > 1;
    for &thing in &things {
        let (offset, size) = match (thing, is_crowded) {
            (Thing::Pit, _) => (point(0.0, 0.1), 0.84),
            (Thing::Wumpus, false) => (point(0.0, 0.05), 0.72),
            (Thing::Wumpus, true) => (point(-0.17, 0.02), 0.56),
            (Thing::Gold, false) => (point(0.0, 0.08), 0.6),
            (Thing::Gold, true) => (point(0.27, 0.27), 0.42),
        };
        painter.within(Place::sprite(center + offset, size), |painter| match thing {
            Thing::Pit => art::pit(painter),
            Thing::Wumpus => art::wumpus(painter, state.is_wumpus_alive, scene.seconds),
            Thing::Gold => art::gold(painter, scene.seconds),
        });
    }

    let (is_breezy, is_smelly) = match scene.is_revealed {
        true => (state.is_breezy(cell), state.is_smelly(cell)),
        false => (state.sensed.breezy.contains(cell), state.sensed.smelly.contains(cell)),
    };
    let opacity = if state.sensed.visited.contains(cell) { 1.0 } else { 0.5 };
    let phase = scene.seconds + f32::from(cell.x + 2 * cell.y);
    if is_breezy {
        let place = Place::sprite(center + point(-0.26, -0.3), 0.36).faded(opacity);
        painter.within(place, |painter| art::breeze(painter, phase));
    }
    if is_smelly {
        let place = Place::sprite(center + point(0.3, -0.28), 0.34).faded(opacity);
        painter.within(place, |painter| art::stench(painter, phase));
    }
}

fn explorer_center(scene: &Scene<Wumpus>) -> Point {
    let (grid, pose) = (scene.grid, scene.state.pose);
    let from = scene.before.map_or(pose.cell, |before| before.pose.cell);
    let arc = sine(scene.progress * std::f32::consts::PI);
    let recoil = if scene.state.percept.bump { 0.16 * arc } else { 0.0 };
    grid.center(from).toward(grid.center(pose.cell), scene.eased())
        + grid.step(pose.facing.step()) * recoil
}

fn paint_explorer(scene: &Scene<Wumpus>, painter: &mut dyn Painter, center: Point) {
    let (state, done) = (scene.state, scene.eased());
    let standing = |offset: Point, size: f32| Place::sprite(center + offset * done, size);
    let place = match state.fate {
        Some(Fate::Fell) => standing(point(0.04, 0.1), 0.66 - 0.34 * done).turned(0.42 * done),
        Some(Fate::Eaten) => standing(point(0.2, 0.2), 0.66 - 0.2 * done).turned(0.25 * done),
        Some(Fate::LeftWithGold | Fate::LeftEmptyHanded) => standing(point(-0.12, -0.1), 0.66),
        Some(Fate::OutOfTime) | None => {
            let quarters = |state: &State| f32::from(state.pose.facing as u8);
            let turned = scene.before.map_or(0.0, |before| quarters(state) - quarters(before));
            let shortest = (turned + 6.0) % 4.0 - 2.0;
            let turns = -(quarters(state) - shortest * (1.0 - done)) / 4.0;
            painter.within(Place::sprite(center, 1.0).turned(turns), art::heading);
            standing(point(0.0, 0.0), 0.66)
        }
    };
    let gaze = scene.grid.step(state.pose.facing.step());
    let is_alive = !matches!(state.fate, Some(Fate::Fell | Fate::Eaten));
    let look = art::Look { gaze, is_alive, has_gold: state.gold.is_none() };
    painter.within(place, |painter| art::explorer(painter, look, scene.seconds));
}

/// The arrow flies to the edge of the grid whatever it hits, so that it gives nothing away.
fn paint_shot(scene: &Scene<Wumpus>, painter: &mut dyn Painter, from: Point) {
    if scene.before.is_some_and(|before| before.has_arrow != scene.state.has_arrow) {
        let pose = scene.state.pose;
        let step = scene.grid.step(pose.facing.step());
        let range = pose.line_of_fire(scene.grid.size).count() as f32 + 0.3;
        let place = Place::sprite(from + step * (range * scene.progress), 0.6).facing(step);
        painter.within(place, art::arrow);
    }
}
