//! A file's bytes as text. The encoding is the one that the file states, or UTF-8, and is never guessed.

use std::borrow::Cow;

use super::{Arg, Message, msg};

/// A file with a zero byte is for a reader of bytes, and this is all of its text.
const BINARY: &str = "\0";
const BYTE_ORDER_MARKS: [(&[u8], &str); 3] =
    [(b"\xef\xbb\xbf", "UTF-8"), (b"\xff\xfe", "UTF-16LE"), (b"\xfe\xff", "UTF-16BE")];

/// `decode` is the host's decoder. It takes a label of the Encoding Standard, and gives `None` for
/// an unknown label or a malformed byte.
pub(crate) fn text_of<'a>(
    bytes: &'a [u8],
    decode: impl Fn(&str, &'a [u8]) -> Option<Cow<'a, str>>,
) -> Result<Cow<'a, str>, Message> {
    let marked = BYTE_ORDER_MARKS
        .iter()
        .find_map(|(mark, label)| Some((*label, bytes.strip_prefix(*mark)?)));
    let (label, bytes) = match (marked, sgf_label(bytes)) {
        (Some(marked), _) => marked,
        _ if bytes.contains(&0) => return Ok(BINARY.into()),
        (_, Some(label)) => {
            // ASCII reads the same under any name, known or not.
            let ascii = || str::from_utf8(bytes).ok().filter(|text| text.is_ascii());
            let text = decode(label, bytes).or_else(|| ascii().map(Cow::from));
            return text.ok_or_else(|| msg!("error-stated-encoding", label = Arg::excerpt(label)));
        }
        _ => ("UTF-8", bytes),
    };
    decode(label, bytes).ok_or_else(|| msg!("error-encoding"))
}

/// The property `CA` of the first game, if these are in the Smart Game Format.
fn sgf_label(bytes: &[u8]) -> Option<&str> {
    let opens_game =
        |&at: &usize| bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";");
    let game = &bytes[(0..bytes.len()).find(opens_game)?..];
    let is_property =
        |four: &[u8]| !four[0].is_ascii_alphabetic() && four[1..].eq_ignore_ascii_case(b"CA[");
    let value = &game[game.windows(4).position(is_property)? + 4..];
    str::from_utf8(value.split(|&byte| byte == b']').next()?.trim_ascii()).ok()
}
