//! What the editor's brush and button do.

use crate::games::snake::{State, walls};
use crate::kernel::formats::Record;
use crate::kernel::view::Editor;
use crate::kernel::{Cell, Message};

pub(super) const EDITOR: Editor = Editor { brushes: &["wall"], buttons: &["clear"] };

/// Walls that seal a cell off are refused when the start is opened.
pub(super) fn edit(State { board, .. }: &State, tool: &str, cell: Cell) -> Result<Record, Message> {
    let mut drawn = board.walls().to_vec();
    match tool {
        "wall" if drawn.contains(&cell) => drawn.retain(|&wall| wall != cell),
        "wall" => drawn.push(cell),
        "clear" => drawn.clear(),
        _ => {}
    }
    Ok(Record {
        options: vec![("walls", walls::count_like(&drawn).to_string().into())].into(),
        position: Some(walls::write(board.rules.size, &drawn)),
        ..Record::default()
    })
}
