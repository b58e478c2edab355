//! Plain text: positions, diagrams and transcripts, in any order.

use super::movetext::Moves;
use super::{Entry, Reading, diagram, obf, transcript};
use crate::kernel::formats::{NumberedLine, numbered_lines};
use crate::kernel::{Message, msg};

const MAX_LINES: usize = 1_000_000;

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), Message> {
    if numbered_lines(text).count() > MAX_LINES {
        return Err(msg!("othello-error-many-lines", most = MAX_LINES));
    }
    let lines: Vec<NumberedLine> =
        numbered_lines(text).map(|(number, line)| (number, line.trim())).collect();
    // The lines since the last position, and that position.
    let (mut loose, mut before) = (Vec::<NumberedLine>::new(), None);
    // A line between two diagrams goes with the second only if the first had one above it.
    let mut turn_is_above = None;
    let mut rest = &lines[..];
    while let [line, after @ ..] = rest {
        let entry = if let Some(entry) = obf::read(line.1) {
            rest = after;
            entry
        } else if let Some(found) = diagram::read(rest) {
            rest = &rest[found.lines..];
            let above = loose.iter().rposition(|line| diagram::turn(line.1).is_some());
            let mut nearby = rest
                .iter()
                .enumerate()
                .filter(|(_, line)| !line.1.is_empty() && !diagram::is_frame(line.1));
            let below =
                nearby.next().and_then(|(index, line)| Some((index, diagram::turn(line.1)?)));
            let turn = match (*turn_is_above.get_or_insert(above.is_some()), above, below) {
                (true, Some(index), _) | (_, Some(index), None) => {
                    diagram::turn(loose.remove(index).1)
                }
                (_, _, Some((index, turn))) => {
                    rest = &rest[index + 1..];
                    Some(turn)
                }
                _ => None,
            };
            found.squares.and_then(|squares| {
                let turn = found
                    .turn
                    .or(turn)
                    .ok_or_else(|| msg!("othello-error-turn", line = line.0.to_string()))?;
                Ok(Entry::new(obf::position(&squares, turn), Moves::default()))
            })
        } else {
            loose.extend(Some(*line).filter(|line| !diagram::is_frame(line.1)));
            rest = after;
            continue;
        };
        transcript::read(&std::mem::take(&mut loose), before.take(), reading)?;
        match entry {
            Ok(entry) => before = Some(entry),
            Err(_) => reading.add(entry)?,
        }
    }
    drop(lines);
    transcript::read(&loose, before, reading)
}
