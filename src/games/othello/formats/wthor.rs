//! WTHOR's `.wtb`: a header of 16 bytes, and 68 for each game. Names are in other files, so
//! players and tournaments go by their numbers.

use super::movetext::Moves;
use super::{Entry, Reading};
use crate::games::othello::bitboard::Square;
use crate::games::othello::{Move, Position};
use crate::kernel::{Cell, Message, msg};

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), Message> {
    // The header starts with the century, year, month and day on which the file was made.
    let is_dated = |(header, _): &(&[u8; 16], &[u8])| {
        (19..=21).contains(&header[0]) && header[2] <= 12 && header[3] <= 31
    };
    let (header, games) =
        bytes.split_first_chunk().filter(is_dated).ok_or_else(|| msg!("error-encoding"))?;
    if ![0, 8].contains(&header[12]) {
        return Err(msg!("othello-error-size", size = header[12]));
    }
    let (games, rest) = games.as_chunks();
    let year = u16::from_le_bytes([header[10], header[11]]);
    let promised = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
    let cut_off = (!rest.is_empty() || (games.len() as u32) < promised)
        .then(|| Err(msg!("othello-error-cut-off")));
    games
        .iter()
        .map(|game| Ok(entry(game, year)))
        .chain(cut_off)
        .try_for_each(|entry| reading.add(entry))
}

fn entry(game: &[u8; 68], year: u16) -> Entry {
    let player = |at: usize| u16::from_le_bytes([game[at], game[at + 1]]);
    let square = |&code: &u8| match (code % 10, code / 10) {
        (x @ 1..=8, y @ 1..=8) => Ok(Move::Place(Square::at(Cell::new(x - 1, y - 1)))),
        _ => Err(msg!("othello-error-word", word = code)),
    };
    let mut moves = Moves::default();
    game[8..].iter().filter(|&&code| code != 0).for_each(|code| moves.push(square(code)));
    Entry {
        title: format!(
            "#{} – #{} · {}-{} · {year}",
            player(2),
            player(4),
            game[6],
            64_u8.saturating_sub(game[6])
        ),
        ..Entry::new(Position::START, moves)
    }
}
