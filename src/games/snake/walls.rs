//! Walls inside the board: dealt, or drawn. Every free cell can be reached, and left again.

use super::{Direction, Rules};
use crate::kernel::{Cell, Message, Rng, msg};

const LONGEST: u8 = 3;
/// For each wall that is asked for. A small board may have no room for all of them.
const TRIES: u32 = 30;

/// Short straight walls that touch neither the edge, each other, nor the row that the snake starts
/// in. So there is a way round each. The order of the draws is part of what a seed means.
pub(super) fn deal(rules: Rules, start_row: u8, world: &mut Rng) -> Vec<Cell> {
    let (width, height) = rules.size;
    let (mut walls, mut count) = (Vec::<Cell>::new(), 0);
    for _ in 0..TRIES * u32::from(rules.walls) {
        let first = rules.cell(world.below(rules.cells() as u32) as usize);
        let (is_across, length) = (world.chance(0.5), 1 + world.below(LONGEST.into()) as u8);
        let along = |at| match is_across {
            true => Cell::new(first.x + at, first.y),
            false => Cell::new(first.x, first.y + at),
        };
        let fits = |cell: Cell| {
            (1..width - 1).contains(&cell.x)
                && (1..height - 1).contains(&cell.y)
                && cell.y != start_row
                && walls.iter().all(|wall| wall.x.abs_diff(cell.x).max(wall.y.abs_diff(cell.y)) > 1)
        };
        if count < rules.walls && (0..length).map(along).all(fits) {
            walls.extend((0..length).map(along));
            count += 1;
        }
    }
    walls
}

/// A replay's `position`: the rows from the top, between slashes, with `#` for a wall and `.` for
/// any other cell.
pub(super) fn read(rules: Rules, position: &str) -> Result<Vec<Cell>, Message> {
    let (width, height) = rules.size;
    let rows: Vec<&str> = position.trim().split('/').collect();
    let is_row = |row: &&str| {
        row.len() == usize::from(width) && row.bytes().all(|mark| b"#.".contains(&mark))
    };
    if rows.len() != usize::from(height) || !rows.iter().all(is_row) {
        return Err(msg!("snake-error-position", width = width, height = height));
    }
    let is_wall = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == b'#';
    let (walls, free): (Vec<Cell>, Vec<Cell>) = Cell::all(rules.size).partition(|&at| is_wall(at));
    if rules.walls == 0 && !walls.is_empty() {
        return Err(msg!("snake-error-no-walls"));
    }
    let ways_on = |cell| {
        let beside = Direction::ALL.into_iter().filter_map(move |way| rules.neighbour(cell, way));
        beside.filter(|&next| !is_wall(next))
    };
    let (mut is_reached, mut reached) = (vec![false; rules.cells()], 0);
    let mut waiting = Vec::from_iter(free.first().copied());
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[rules.index(cell)], true) {
            reached += 1;
            waiting.extend(ways_on(cell));
        }
    }
    if reached < free.len() || free.len() <= usize::from(rules.length) {
        Err(msg!("snake-error-sealed"))
    } else if free.iter().any(|&cell| ways_on(cell).count() < 2) {
        Err(msg!("snake-error-dead-end"))
    } else {
        Ok(walls)
    }
}

pub(super) fn write((width, height): (u8, u8), walls: &[Cell]) -> String {
    let mut rows = vec![vec![b'.'; width.into()]; height.into()];
    walls.iter().for_each(|wall| rows[usize::from(wall.y)][usize::from(wall.x)] = b'#');
    rows.join(&b'/').into_iter().map(char::from).collect()
}

/// The value of the option `walls` that deals about as many cells as these.
pub(super) fn count_like(walls: &[Cell]) -> usize {
    walls.len().div_ceil(2).min(super::rules::MOST_WALLS.into())
}
