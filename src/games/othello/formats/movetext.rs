//! Moves as people write them: in either case, numbered or not, with any separators or none.

use crate::games::othello::Move;
use crate::kernel::{Action, Arg, Message, msg};

const PASSES: [&str; 5] = ["pass", "pa", "ps", "--", "@@"];

/// Ends at the first word that is no move. Numbers, results and comments are skipped.
pub(super) fn moves(text: &str) -> Vec<Result<Move, Message>> {
    let text = without_comments(text).to_ascii_lowercase();
    let mut moves = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;|，、；。".contains(c)) {
        let Some(found) = moves_of_word(word) else {
            moves.push(Err(msg!("othello-error-word", word = Arg::excerpt(word))));
            break;
        };
        moves.extend(found.into_iter().map(Ok));
    }
    moves
}

fn moves_of_word(mut word: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    while let Some(first) = word.chars().next() {
        let pass = PASSES.into_iter().find_map(|pass| word.strip_prefix(pass));
        if let Some(rest) = pass.filter(|_| !word.starts_with("---") || word.starts_with("----")) {
            moves.push(Move::Pass);
            word = rest;
        } else if first.is_alphabetic() {
            moves.push(Move::parse(word.get(..2)?).ok()?);
            word = &word[2..];
            // A digit straight after a move must begin a move number, or `a10` would be `a1`.
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            if after_digits.len() < word.len() && !after_digits.starts_with('.') {
                return None;
            }
        } else if first.is_ascii_digit() || ".-–:)/*!?$+=>→\"'½".contains(first) {
            word = &word[first.len_utf8()..];
        } else {
            return None;
        }
    }
    Some(moves)
}

/// Without `{comments}`, `(variations)`, ruled lines, and whatever follows `#` or `%` on a line.
fn without_comments(text: &str) -> String {
    let (mut kept, mut closers) = (String::new(), Vec::new());
    for (_, line) in crate::kernel::formats::numbered_lines(text) {
        let is_ruled = line.trim().len() > 2 && line.trim().chars().all(|c| "-=_*".contains(c));
        for character in line.chars().filter(|_| !is_ruled) {
            match (closers.last(), character) {
                (Some(&closer), _) if closer == character => {
                    closers.pop();
                    kept.push(' ');
                }
                (Some('}'), _) => {}
                (_, '{') => closers.push('}'),
                (_, '(') => closers.push(')'),
                (Some(_), _) => {}
                (None, '#' | '%') => break,
                (None, _) => kept.push(character),
            }
        }
        kept.push('\n');
    }
    // An open bracket would hide the rest of the game, so it is left for the reader to name.
    kept.extend(closers.first().map(|&closer| if closer == '}' { '{' } else { '(' }));
    kept
}
