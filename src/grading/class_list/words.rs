//! Names and IDs as words, so that case, spaces and punctuation make no difference.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(super) struct Word {
    /// In lower case, and a number without the leading zeros that a spreadsheet drops.
    pub(super) text: String,
    /// Its bytes in the text that it is from.
    pub(super) place: Range<usize>,
}

impl Word {
    pub(super) fn is_of_letters(&self) -> bool {
        self.text.chars().next().and_then(script) == Some(Script::Letters)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Digits,
    Letters,
    /// Chinese, Japanese and Korean, which are joined to other words without a space.
    EastAsian,
}

fn script(character: char) -> Option<Script> {
    match character {
        _ if character.is_numeric() => Some(Script::Digits),
        _ if !character.is_alphabetic() => None,
        '\u{1100}'..='\u{11ff}' | '\u{2e80}'.. => Some(Script::EastAsian),
        _ => Some(Script::Letters),
    }
}

pub(super) fn words(text: &str) -> Vec<Word> {
    let mut places: Vec<Range<usize>> = Vec::new();
    let mut previous = None;
    for (at, character) in text.char_indices() {
        let own = if is_combining_mark(character) { previous } else { script(character) };
        let end = at + character.len_utf8();
        match places.last_mut() {
            _ if own.is_none() => {}
            Some(place) if own == previous => place.end = end,
            _ => places.push(at..end),
        }
        previous = own;
    }
    let word = |place: Range<usize>| {
        let plain = text[place.clone()].nfkc().collect::<String>().to_lowercase();
        let zeros = plain.len() - plain.trim_start_matches('0').len();
        Word { text: plain[zeros.min(plain.len() - 1)..].to_owned(), place }
    };
    places.into_iter().map(word).collect()
}

/// As one word, since platforms drop the spaces from names. Two numbers stay apart.
pub(super) fn join<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    let mut joined = String::new();
    for Word { text, .. } in words {
        if joined.ends_with(char::is_numeric) && text.starts_with(char::is_numeric) {
            joined.push(' ');
        }
        joined += text;
    }
    joined
}

pub(crate) fn key(text: &str) -> String {
    join(&words(text))
}

/// With any of its words first, and with its accents or with none.
pub(super) fn spellings(name: &str) -> Vec<String> {
    let unaccented: String = name.nfd().filter(|&each| !is_combining_mark(each)).collect();
    let orders = |words: Vec<Word>| {
        (0..words.len()).map(move |first| join(words[first..].iter().chain(&words[..first])))
    };
    [words(name), words(&unaccented)].into_iter().flat_map(orders).collect()
}
