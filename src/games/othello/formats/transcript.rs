//! Bare moves: one game over any number of lines, or a game to each paragraph or line. Words
//! before or after them are labels.

use super::movetext::{self, Moves, count_squares, moves_of_word, narrow, words};
use super::{Entry, MIRRORED_START, Reading};
use crate::games::othello::Position;
use crate::kernel::Message;
use crate::kernel::formats::NumberedLine;

/// A line as its label, its moves and its last words. Without moves it is all label.
struct Line<'a> {
    number: u32,
    text: &'a str,
    moves: (u32, u32),
    has_moves: bool,
}

impl<'a> Line<'a> {
    fn new((number, text): NumberedLine<'a>) -> Self {
        let found = find_moves(text);
        let (start, end) = found.unwrap_or((text.len(), text.len()));
        Self {
            number: number as u32,
            text,
            moves: (start as u32, end as u32),
            has_moves: found.is_some(),
        }
    }

    fn moves(&self) -> &'a str {
        &self.text[self.moves.0 as usize..self.moves.1 as usize]
    }

    fn labels(&self) -> [&'a str; 2] {
        [&self.text[..self.moves.0 as usize], &self.text[self.moves.1 as usize..]].map(|label| {
            label.trim_matches(|c: char| c.is_whitespace() || ":=-–,;".contains(narrow(c)))
        })
    }
}

/// Where in a line its moves start and end, if it has any. A word with a slip counts as a move.
fn find_moves(line: &str) -> Option<(usize, usize)> {
    // A label may look like a square, as in "G1: f5d6".
    if let Some((label, rest)) = line
        .split_once(": ")
        .filter(|(label, rest)| label.len() == 2 && !rest.contains(':') && count_squares(rest) > 1)
    {
        return find_moves(rest)
            .map(|(start, end)| (label.len() + 2 + start, label.len() + 2 + end));
    }
    let offset = |word: &str| word.as_ptr() as usize - line.as_ptr() as usize;
    let bare = movetext::bare(line);
    let is_moves =
        |word: &str| moves_of_word(word).map_or(count_squares(word) > 1, |moves| !moves.is_empty());
    if !words(&bare).any(is_moves) {
        return None;
    }
    let is_prose = |word: &&str| {
        let is_cut_short = word.len() == 1
            && word.starts_with(|c: char| c.is_ascii_lowercase())
            && offset(word) + 1 == line.len();
        let is_slip = is_cut_short
            || word.len() < 4 && word.contains(|c: char| c.is_ascii_digit())
            || count_squares(word) > 0;
        moves_of_word(word).is_none() && !is_slip && !word.contains(['{', '(', '#', '%'])
    };
    let first = words(line)
        .find(|word| is_moves(word) || word.starts_with(['{', '(']) && offset(word) == 0)
        .map_or(0, offset);
    let has_label = words(&line[..first]).any(|word| is_prose(&word));
    // Moves that a program offers are not moves that were played.
    if ["legal", "valid", "possible", "available"]
        .iter()
        .any(|word| line[..first].to_ascii_lowercase().contains(word))
    {
        return None;
    }
    // A remark after the moves may name a square, but more would be the rest of the game.
    let tail = words(&line[first..])
        .find(is_prose)
        .map(offset)
        .filter(|&at| !line.contains(['{', '(', '#', '%']) && count_squares(&line[at..]) < 2);
    let (has_tail, last) = (tail.is_some(), tail.unwrap_or(line.len()));
    // One square among words is as likely a title, such as "The trap at f5".
    let is_title =
        (has_label || has_tail && !is_numbered(line)) && count_squares(&line[first..last]) < 2;
    (!is_title).then_some((if has_label { first } else { 0 }, last))
}

fn is_numbered(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit())
        && line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', ')'])
}

pub(super) fn has_moves(line: &str) -> bool {
    find_moves(line).is_some()
}

/// Moves that fit the position before them go on from it.
pub(super) fn read(
    lines: &[NumberedLine],
    before: Option<Entry>,
    reading: &mut Reading,
) -> Result<(), Message> {
    let lines: Vec<Line> = lines.iter().copied().map(Line::new).collect();
    let whole = game(&lines);
    if let Some(before) = before {
        let mut joined = before.clone();
        if let Some(Entry { moves, .. }) = &whole {
            moves.played.iter().for_each(|&action| joined.moves.push(Ok(action)));
            joined.moves.fault = joined.moves.fault.or(moves.fault.clone());
        }
        if joined.is_legal() || !whole.as_ref().is_some_and(opens_a_game) {
            skip_labels(&lines, reading);
            return reading.add(Ok(joined));
        }
        reading.add(Ok(before))?;
    }
    skip_labels(&lines, reading);
    let Some(whole) = whole else { return Ok(()) };
    let single_lines = || lines.split_inclusive(|line| line.has_moves).filter_map(game);
    let paragraphs =
        || lines.chunk_by(|line, next| !line.has_moves || next.has_moves).filter_map(game);
    // Otherwise it is one game with a mistake in it.
    let are_games = |games: &mut dyn Iterator<Item = Entry>| {
        let (all, opening) = games.take(1000).fold((0, 0), |(all, opening), game| {
            (all + 1, opening + usize::from(opens_a_game(&game)))
        });
        all > 1 && 2 * opening > all
    };
    let is_list = || single_lines().all(|game| !game.title.is_empty() && game.is_legal());
    let may_be_many = !whole.is_legal() || is_list();
    let is_score_sheet = || {
        lines
            .iter()
            .filter(|line| line.has_moves)
            .all(|line| is_numbered(line.text) && count_squares(line.moves()) <= 2)
    };
    if may_be_many && !is_score_sheet() && are_games(&mut single_lines()) {
        single_lines().try_for_each(|game| reading.add(Ok(game)))
    } else if may_be_many && are_games(&mut paragraphs()) {
        paragraphs().try_for_each(|game| reading.add(Ok(game)))
    } else {
        reading.add(Ok(whole))
    }
}

/// A label on a line of its own may be a move with a slip, and so is named.
fn skip_labels(lines: &[Line], reading: &mut Reading) {
    for line in lines {
        let is_text = || {
            let bare = movetext::bare(line.text);
            words(&bare).any(|word| moves_of_word(word).is_none())
        };
        if if line.has_moves { !line.labels()[1].is_empty() } else { is_text() } {
            reading.skip((line.number as usize, line.labels()[usize::from(line.has_moves)]));
        }
    }
}

fn game(lines: &[Line]) -> Option<Entry> {
    let first = lines.iter().position(|line| line.has_moves)?;
    let labels =
        lines[..=first].iter().flat_map(Line::labels).filter(|label| !movetext::is_ruled(label));
    // A comment over several lines may open or close in one that has no moves.
    let is_read = |line: &&Line| line.has_moves || line.text.contains(['{', '}']);
    let texts = lines
        .iter()
        .filter(is_read)
        .map(|line| if line.has_moves { line.moves() } else { line.text });
    Some(Entry {
        title: super::title(labels),
        ..Entry::new(Position::START, movetext::moves(texts))
    })
}

fn opens_a_game(Entry { moves: Moves { played, .. }, .. }: &Entry) -> bool {
    // From the mirrored start, a line in the middle of a game would too often seem to.
    let starts =
        [Position::START, MIRRORED_START].into_iter().take(1 + usize::from(played.len() > 3));
    played.first().is_none_or(|&first| starts.into_iter().any(|start| start.check(first).is_ok()))
}
