//! Output that cannot command a terminal. Names, reasons and errors come from other people's files
//! and programs, so all that the command line prints goes through here.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

/// Writes each control character as its JSON escape, which leaves the meaning of JSON as it was.
pub(crate) struct Escaped<W>(pub(crate) W);

fn is_command(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders_text || (character.is_control() && !matches!(character, '\n' | '\t'))
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let ends_line = character == '\r' && characters.peek() == Some(&'\n');
        if is_command(character) && !ends_line {
            let _ = write!(escaped, "\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

impl<W: Write> Write for Escaped<W> {
    /// Each call must hold whole characters, as those of `write!` do.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(escape(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// As `eprint!`, but a closed stderr is no failure.
pub(crate) fn print_to_stderr(text: fmt::Arguments) {
    let _ = Escaped(io::stderr()).write_all(text.to_string().as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_character_passes_and_json_keeps_its_meaning() {
        let all: String = ('\0'..='\u{2100}').collect();
        assert!(!escape(&all).contains(is_command));
        let json = escape(&serde_json::to_string(&all).unwrap());
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), all);
        assert_eq!(escape("张三\t1\r\n\x1b[2J\r"), "张三\t1\r\n\\u001b[2J\\u000d");
    }
}
