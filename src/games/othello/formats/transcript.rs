//! Bare moves: one game over any number of lines, or a game to each paragraph or line. Words
//! before or after them are labels.

use super::line::{Line, is_numbered};
use super::movetext::{self, Moves, count_squares};
use super::{Entry, MIRRORED_START, Reading};
use crate::games::othello::Position;
use crate::kernel::formats::{NumberedLine, blame};
use crate::kernel::{Action, Message, msg};

/// Each is tried as a move of its game.
const MAX_MENTIONS: usize = 200;

pub(super) fn has_moves(line: &str) -> bool {
    Line::new((0, line)).has_moves()
}

/// What stands before a line's moves, or all of it.
pub(super) fn label(line: &str) -> &str {
    Line::new((0, line)).parts()[0]
}

/// Moves that fit the position before them go on from it.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = NumberedLine<'a>>,
    before: Option<Entry>,
    reading: &mut Reading,
) -> Result<(), Message> {
    let mut lines: Vec<Line> =
        lines.map(|(number, line)| Line::new((number, line.trim()))).collect();
    for index in 0..lines.len() {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|index| lines.get(index));
        if !lines[index].has_moves() && neighbours.into_iter().flatten().any(Line::has_moves) {
            lines[index].take_slip_for_move();
        }
    }
    for line in &lines {
        line.remark().into_iter().for_each(|remark| reading.skip((line.number(), remark)));
    }
    let whole = game(&lines);
    if let Some(before) = before {
        let joined = continued(&before, texts(&lines));
        if joined.is_legal() || !whole.as_ref().is_some_and(opens_a_game) {
            return reading.add(check_mentions(&before, &lines).map(|()| joined));
        }
        reading.add(Ok(before))?;
    }
    let Some(whole) = whole else { return Ok(()) };
    let single_lines = || lines.split_inclusive(Line::has_moves);
    let paragraphs = || lines.chunk_by(|line, next| !line.has_moves() || next.has_moves());
    // Otherwise it is one game with a mistake in it.
    let are_games = |parts: &mut dyn Iterator<Item = &[Line]>| {
        let (all, opening) =
            parts.filter_map(game).take(1000).fold((0, 0), |(all, opening), game| {
                (
                    all + 1,
                    opening + usize::from(!game.moves.played.is_empty() && opens_a_game(&game)),
                )
            });
        all > 1 && 2 * opening > all
    };
    let is_list =
        || single_lines().filter_map(game).all(|game| !game.title.is_empty() && game.is_legal());
    let may_be_many = !whole.is_legal() || is_list();
    let is_score_sheet = || {
        let most = |line: &Line| if is_numbered(line.text) { 2 } else { 1 };
        lines.iter().all(|line| count_squares(line.parts()[1]) <= most(line))
    };
    let start = Entry::new(Position::START, Moves::default());
    let mut add = |lines: &[Line]| match game(lines) {
        Some(game) => reading.add(check_mentions(&start, lines).map(|()| game)),
        None => Ok(()),
    };
    if may_be_many && !is_score_sheet() && are_games(&mut single_lines()) {
        single_lines().try_for_each(add)
    } else if may_be_many && are_games(&mut paragraphs()) {
        paragraphs().try_for_each(add)
    } else {
        add(&lines)
    }
}

/// A comment over several lines may open or close in one that has no moves, and an aside may have
/// a line to itself.
fn texts<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = &'a str> {
    lines.iter().filter_map(|line| match line.has_moves() {
        true => Some(line.parts()[1]),
        false if line.text.contains(['{', '}']) => Some(line.text),
        false => Some(line.text).filter(|text| count_squares(text) > 0 && line.remark().is_none()),
    })
}

fn continued<'a>(before: &Entry, texts: impl Iterator<Item = &'a str>) -> Entry {
    let (mut entry, later) = (before.clone(), movetext::moves(texts));
    later
        .played
        .into_iter()
        .map(Ok)
        .chain(later.fault.map(Err))
        .for_each(|each| entry.moves.push(each));
    entry.moves.has_asides |= later.has_asides;
    entry
}

/// Fails if a remark among or after the moves names a square that the game could have had there.
fn check_mentions(before: &Entry, lines: &[Line]) -> Result<(), Message> {
    let first = lines.iter().position(Line::has_moves).unwrap_or(lines.len());
    let mentions = (first..lines.len()).filter_map(|index| Some((index, lines[index].mention()?)));
    let length = |entry: &Entry| entry.moves.played.len();
    for (index, action) in mentions.take(MAX_MENTIONS) {
        let (earlier, later) = lines.split_at(index + 1);
        let with = continued(before, texts(earlier).chain([action.name()]).chain(texts(later)));
        if with.is_legal() && length(&with) > length(&continued(before, texts(lines))) {
            let cause = msg!("othello-error-mention", square = action.name());
            return Err(blame((lines[index].number(), lines[index].text), cause));
        }
    }
    Ok(())
}

/// `None` if there are no moves, or all are in comments.
fn game(lines: &[Line]) -> Option<Entry> {
    let first = lines.iter().position(Line::has_moves)?;
    let labels =
        lines[..=first].iter().flat_map(Line::labels).filter(|label| !movetext::is_ruled(label));
    let moves = movetext::moves(texts(lines));
    (!moves.played.is_empty() || moves.fault.is_some())
        .then(|| Entry { title: super::title(labels), ..Entry::new(Position::START, moves) })
}

fn opens_a_game(Entry { moves: Moves { played, .. }, .. }: &Entry) -> bool {
    // From the mirrored start, a line in the middle of a game would too often seem to.
    let starts =
        [Position::START, MIRRORED_START].into_iter().take(1 + usize::from(played.len() > 3));
    played.first().is_none_or(|&first| starts.into_iter().any(|start| start.check(first).is_ok()))
}
