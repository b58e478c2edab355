//! One line of a diagram: a row of squares, the labels of the columns, or a rule.

use super::symbol::Symbol;
use crate::games::othello::formats::movetext::{narrow, offset_in};

/// A line with so many squares is meant to be a row. One with more is a whole board.
const SQUARES_MEANT: std::ops::Range<usize> = 6..40;

pub(super) enum Line {
    Blank,
    Rule,
    /// With what is written after them.
    Columns(Axis, String),
    Row(Row),
}

pub(super) struct Row {
    pub(super) label: Option<Symbol>,
    pub(super) has_label_after: bool,
    /// Eight, unless the row has a slip.
    pub(super) squares: Vec<Symbol>,
    pub(super) remark: String,
}

/// How the eight labels of the rows or of the columns run.
#[derive(Clone, Copy, Default)]
pub(super) struct Axis {
    pub(super) has_letters: bool,
    pub(super) is_reversed: bool,
}

impl Axis {
    pub(super) fn of(labels: impl Iterator<Item = Symbol>) -> Option<Self> {
        let labels = labels.map(Symbol::name).collect::<String>().to_ascii_lowercase();
        let is_reversed = labels.starts_with(['h', '8', '7']);
        let labels = if is_reversed { labels.chars().rev().collect() } else { labels };
        ["abcdefgh", "12345678", "01234567"]
            .contains(&labels.as_str())
            .then_some(Self { has_letters: labels.starts_with('a'), is_reversed })
    }
}

/// `None` if it is no part of a diagram.
pub(super) fn read(line: &str) -> Option<Line> {
    if let Some(columns) = columns(line) {
        return Some(columns);
    }
    let is_rule =
        |c: char| c.is_whitespace() || "-+=_|:*#~".contains(narrow(c)) || ('─'..='╿').contains(&c);
    match row(with_dots(line).as_deref().unwrap_or(line)) {
        Some(row) if row.is_whole() => Some(Line::Row(row.with_row_beside())),
        _ if line.trim().is_empty() => Some(Line::Blank),
        _ if line.chars().all(is_rule) => Some(Line::Rule),
        row => row.filter(Row::is_meant).map(Line::Row),
    }
}

impl Row {
    pub(super) fn is_whole(&self) -> bool {
        self.squares.len() == 8
    }

    fn is_meant(&self) -> bool {
        // Where empty squares are spaces, a row has only its label and its discs.
        let is_sparse = self.label.is_some()
            && self.remark.is_empty()
            && self.squares.iter().all(|square| square.is_plain_disc());
        is_sparse
            || SQUARES_MEANT.contains(&self.squares.len())
                && (self.label.is_some() || self.remark.is_empty())
    }

    /// Two boards side by side are refused as one that is too wide. Edax's second one, between
    /// bars, only numbers the moves of the first.
    fn with_row_beside(mut self) -> Self {
        let beside = row(&self.remark).filter(|_| !self.remark.contains(is_bar));
        self.squares.extend(beside.filter(Self::is_whole).into_iter().flat_map(|row| row.squares));
        self
    }
}

fn columns(line: &str) -> Option<Line> {
    let labels = line.char_indices().filter(|(_, c)| c.is_alphanumeric()).take(8);
    // Nearly every other line fails here, and a file may have a million.
    labels.clone().nth(1).filter(|(_, second)| "bBgG1267".contains(narrow(*second)))?;
    let axis = Axis::of(labels.clone().map(|(_, label)| Symbol::of(label)))?;
    let rest = labels.last().map(|(at, last)| &line[at + last.len_utf8()..])?;
    (!rest.starts_with(char::is_alphanumeric)).then(|| Line::Columns(axis, rest.to_owned()))
}

pub(super) fn is_bar(character: char) -> bool {
    "|│┃║".contains(narrow(character))
}

/// Between bars, brackets, commas or tabs an empty square may be blank. This writes a dot there.
fn with_dots(line: &str) -> Option<String> {
    let dot =
        |part: &str| match part.trim_matches(|c: char| c.is_whitespace() || "[]'\"".contains(c)) {
            "" => ". ".to_owned(),
            part => format!("{part} "),
        };
    let is_edge = |c: char| is_bar(c) || "[]".contains(c);
    let barred = line.replace("] [", "|").replace("][", "|");
    let parts: Vec<&str> = barred.split(is_edge).collect();
    if let [label, inner @ .., remark] = &parts[..]
        && inner.len() >= 7
    {
        let inner: String = inner.iter().map(|part| dot(part)).collect();
        return (label.trim().chars().count() <= 2).then(|| format!("{label} {inner} {remark}"));
    }
    let line = if line.contains(']') { line.trim_end().trim_end_matches(',') } else { line };
    let is_separator = |&c: &char| line.matches(c).count() >= 7;
    let parts = line.split(['|', ',', ';', '\t'].into_iter().find(is_separator)?);
    // In a row that has dots or is full, a blank is only a separator too many.
    let symbols = || parts.clone().map(|part| part.trim().parse().map(Symbol::of));
    let has_label = matches!(symbols().next(), Some(Ok(Symbol::Number(_))));
    let is_full = symbols().take_while(Result::is_ok).count() >= 8 + usize::from(has_label);
    (!is_full && !symbols().any(|symbol| symbol == Ok(Symbol::BLANK)))
        .then(|| parts.map(dot).collect())
}

struct Square<'a> {
    symbol: Symbol,
    /// How many spaces stand before it.
    gap: usize,
    /// The line from its word on.
    rest: &'a str,
}

fn is_label(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Number(0..=8) | Symbol::Sign('a'..='h' | 'A'..='H'))
}

fn row(line: &str) -> Option<Row> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
    let mut characters = line.chars();
    let first = Symbol::of(characters.next()?);
    let is_stop = match characters.next().map(narrow) {
        Some('.') => characters.as_str().starts_with(char::is_whitespace),
        second => matches!(second, Some(':' | ')')),
    };
    if is_label(first) && is_stop {
        let (squares, rest) = squares(characters.as_str());
        return cut(Some(first), &squares, rest);
    }
    // `B` and `1` may be a label or a disc, so the number of squares decides.
    let (squares, rest) = squares(line);
    let label = Some(squares.first()?.symbol).filter(|&first| is_label(first));
    match (label.and_then(|_| cut(label, &squares[1..], rest)), cut(None, &squares, rest)) {
        (Some(labelled), plain)
            if labelled.is_whole() || !plain.as_ref().is_some_and(Row::is_whole) =>
        {
            Some(labelled)
        }
        (_, plain) => plain,
    }
}

/// Ends the row at a label or a wide gap, where a remark such as "X to move" begins.
fn cut(label: Option<Symbol>, squares: &[Square], rest: &str) -> Option<Row> {
    let usual_gap = squares.get(1)?.gap;
    let goes_on = |&index: &usize| squares[index].gap <= usual_gap + usize::from(index < 8);
    let mut count = 1 + (1..squares.len()).take_while(goes_on).count();
    if count == squares.len() && ["to ", "is ", "="].iter().any(|word| rest.starts_with(word)) {
        count -= 1;
    }
    let is_last_label = |ninth: &&Square| match label {
        Some(label) => ninth.symbol == label,
        None => matches!(ninth.symbol, Symbol::Number(0..=8)) && ninth.gap <= usual_gap + 2,
    };
    // In a board of numbers, a square too many may be the same as the label after it.
    let is_repeated = count > 9 && Some(squares[9].symbol) == label;
    let last_label = squares.get(8).filter(|_| count >= 8 && !is_repeated).filter(is_last_label);
    let (count, used) = if last_label.is_some() { (8, 9) } else { (count, count) };
    Some(Row {
        label: label.or(last_label.map(|last| last.symbol)),
        has_label_after: last_label.is_some(),
        squares: squares[..count].iter().map(|square| square.symbol).collect(),
        remark: squares.get(used).map_or(rest, |next| next.rest).to_owned(),
    })
}

/// All that could be squares at the start of a line, and the rest of it.
fn squares(line: &str) -> (Vec<Square<'_>>, &str) {
    // An emoji may carry a mark for its style. Only a program's list has quotes around a square.
    let gaps = if line.contains('[') { ",;[]\"'\u{fe0f}" } else { ",;\"\u{fe0f}" };
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || gaps.contains(c);
    let (mut squares, mut end) = (Vec::new(), 0);
    for word in line.split(is_gap).filter(|word| !word.is_empty()) {
        let at = offset_in(line, word);
        let rest = &line[at..];
        let Some(symbols) = symbols(word).filter(|_| squares.len() < SQUARES_MEANT.end) else {
            return (squares, rest);
        };
        let mut gap = line[end..at].matches(char::is_whitespace).count();
        for symbol in symbols {
            squares.push(Square { symbol, gap: std::mem::take(&mut gap), rest });
        }
        end = at + word.len();
    }
    (squares, "")
}

/// A word is one square, or several without spaces.
fn symbols(word: &str) -> Option<Vec<Symbol>> {
    let symbols: Vec<Symbol> = word.chars().take(SQUARES_MEANT.end).map(Symbol::of).collect();
    let is_number = |symbol: &Symbol| matches!(symbol, Symbol::Number(_));
    match symbols[..] {
        [Symbol::Sign('=' | ':')] => None,
        [_] => Some(symbols),
        [Symbol::Number(tens), Symbol::Number(ones)] => {
            Some(vec![Symbol::Number(10 * tens + ones)])
        }
        _ if word == "-1" => Some(vec![Symbol::Number(-1)]),
        // A label in Markdown's bold.
        [_, _, label @ Symbol::Number(_), _, _] if word.starts_with("**") => Some(vec![label]),
        // Squares that are two letters wide.
        _ if word == "()" => Some(vec![Symbol::Sign('O')]),
        [one, other] if one == other && one.is_known() && word.is_ascii() => Some(vec![one]),
        _ => {
            let known = symbols.iter().filter(|symbol| symbol.is_known() && !is_number(symbol));
            // Inside a word, a digit is rather that of a move.
            let has_move = symbols[1..symbols.len() - 1]
                .iter()
                .any(|&symbol| is_number(&symbol) && symbol != Symbol::Number(0));
            (4 * known.count() >= 3 * symbols.len() && !has_move).then_some(symbols)
        }
    }
}
