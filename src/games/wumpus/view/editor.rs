//! What the cave editor's brushes and buttons do.

use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::rules::LARGEST_SIDE;
use crate::games::wumpus::{HOME, formats};
use crate::kernel::formats::Record;
use crate::kernel::view::Editor;
use crate::kernel::{Cell, Message, msg};

pub(super) const EDITOR: Editor = Editor {
    brushes: &["pit", "wumpus", "gold"],
    buttons: &["wider", "narrower", "taller", "shorter", "clear", "textbook"],
};

pub(super) fn edit(mut cave: Cave, tool: &str, cell: Cell) -> Result<Record, Message> {
    let (width, height) = cave.size;
    match tool {
        "pit" | "wumpus" | "gold" if cell == HOME => return Err(msg!("wumpus-error-on-start")),
        "pit" => cave.pits.set(cell, !cave.pits.contains(cell)),
        "wumpus" => cave.wumpus = cell,
        "gold" => cave.gold = cell,
        "wider" => cave = resized(cave, (width + 1, height))?,
        "narrower" => cave = resized(cave, (width - 1, height))?,
        "taller" => cave = resized(cave, (width, height + 1))?,
        "shorter" => cave = resized(cave, (width, height - 1))?,
        "clear" => cave.pits = CellSet::default(),
        "textbook" => cave = formats::read(super::TEXTBOOK_CAVE)?.0,
        _ => {}
    }
    Ok(cave.into_record())
}

/// A wall that moves in buries pits, and pushes the wumpus and the gold before it.
fn resized(cave: Cave, size @ (width, height): (u8, u8)) -> Result<Cave, Message> {
    if width.min(height) < 2 || width.max(height) > LARGEST_SIDE {
        return Err(msg!("wumpus-error-size", size = format!("{width}×{height}")));
    }
    let pushed = |cell: Cell| Cell::new(cell.x.min(width - 1), cell.y.min(height - 1));
    Ok(Cave {
        size,
        pits: cave.pits & CellSet::rectangle(size),
        wumpus: pushed(cave.wumpus),
        gold: pushed(cave.gold),
    })
}
