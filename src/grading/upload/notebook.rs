//! The code of a Jupyter notebook.

use serde::Deserialize;

/// The line between two cells, at which the harness splits them again.
const SEPARATOR: &str = "# %% cell";

pub(super) fn is_blank(line: &str) -> bool {
    ["", SEPARATOR].contains(&line.trim())
}

/// `%time` and `!pip` are Jupyter's own, but `% 2` and `!= 0` go on from the line before.
fn without_magic(line: &str) -> String {
    let (indent, code) = line.split_at(line.len() - line.trim_start().len());
    let is_magic = match code.as_bytes() {
        [b'%', next, ..] => next.is_ascii_alphabetic() || *next == b'%',
        [b'!', next, ..] => *next != b'=',
        _ => false,
    };
    if is_magic { format!("{indent}pass  # {code}") } else { line.to_owned() }
}

/// The code cells, as one text.
pub(super) fn code(json: &str) -> serde_json::Result<String> {
    #[derive(Deserialize)]
    struct Notebook {
        cells: Vec<Cell>,
    }
    #[derive(Deserialize)]
    struct Cell {
        cell_type: String,
        #[serde(default)]
        source: serde_json::Value,
    }
    let code = |Cell { source, .. }: Cell| {
        let pieces = source.as_array().map_or(std::slice::from_ref(&source), Vec::as_slice);
        let text: String = pieces.iter().filter_map(|piece| piece.as_str()).collect();
        text.lines().map(without_magic).collect::<Vec<_>>().join("\n")
    };
    let cells = serde_json::from_str::<Notebook>(json)?
        .cells
        .into_iter()
        .filter(|cell| cell.cell_type == "code");
    Ok(cells.map(code).collect::<Vec<_>>().join(&format!("\n{SEPARATOR}\n")))
}
