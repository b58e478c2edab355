//! Game records and positions. Each reader gives [`Entry`]s, whose moves a [`Reading`] checks.

mod board;
mod captions;
mod entry;
mod line;
mod movetext;
pub(super) mod obf;
mod pgn;
mod quest;
mod rav;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod transcript;
mod variations;
mod wthor;

use std::borrow::Cow;

use super::{Move, Othello, Position, Side, State};
use crate::kernel::formats::{File, Formats, Record, Records, Shown, Tags};
use crate::kernel::{Arg, Message, Timeline, msg};
use entry::{Entry, MIRRORED_START, Reading};

/// The start of a match from this position.
pub(super) fn record(start: Position) -> Record {
    let position = (start != Position::START).then(|| obf::write(start));
    Record {
        options: Cow::Borrowed(&[
            ("opening", Cow::Borrowed("0")),
            ("start", Cow::Borrowed("usual")),
        ]),
        position,
        ..Record::default()
    }
}

/// The parts of a title that are known, on one line.
fn title<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_CHARS: usize = 120;
    let known: Vec<&str> = parts
        .into_iter()
        .map(str::trim)
        .filter(|part| !part.trim_matches(['?', '.', '-', '*', ' ', '–']).is_empty())
        .take(MAX_CHARS)
        .collect();
    known.join(" · ").chars().filter(|c| !c.is_control()).take(MAX_CHARS).collect()
}

/// Those that are known, each on one line.
fn tags<const N: usize>(
    given: [(&'static str, impl AsRef<str>); N],
) -> Vec<(&'static str, String)> {
    let tags = given.into_iter().map(|(name, value)| (name, title([value.as_ref()])));
    tags.filter(|(_, value)| !value.is_empty()).collect()
}

/// The moves that led to the cursor, without passes.
fn moves(timeline: &Timeline<Othello>) -> String {
    timeline.history().iter().filter_map(|action| Some(action.square()?.name())).collect()
}

impl Formats for Othello {
    const EXPORTS: &[(&str, &str)] =
        &[("transcript", "othello.txt"), ("pgn", "othello.pgn"), ("obf", "othello.obf")];

    fn import(File { bytes, text }: File) -> Result<Records, Message> {
        let mut reading = Reading::default();
        match text {
            _ if text.contains('\0') => wthor::read(bytes, &mut reading),
            _ if quest::is_meant(text) => quest::read(text, &mut reading),
            _ if sgf::is_meant(text) => sgf::read(text, &mut reading),
            _ if pgn::is_meant(text) => pgn::read(text, &mut reading),
            _ => text::read(text, &mut reading),
        }?;
        reading.finish()
    }

    fn export(
        timeline: &Timeline<Self>,
        variations: &[Vec<Move>],
        viewed: &State,
        tags: &Tags,
        format: &str,
    ) -> Result<String, Message> {
        let (start, end) = (timeline.state_at(0).position, timeline.state().position);
        match format {
            "transcript" if start == Position::START && end != start => Ok(moves(timeline) + "\n"),
            "transcript" => Ok(format!("{} {}\n", obf::write(start), moves(timeline))),
            "pgn" => Ok(pgn::write(start, timeline.history(), variations, end, tags)),
            "obf" => Ok(obf::write(viewed.position) + ";\n"),
            _ => Err(msg!("othello-error-format", format = Arg::excerpt(format))),
        }
    }

    fn show(timeline: &Timeline<Self>, number: usize) -> Option<Shown> {
        let (end, moves) = (timeline.state().position, moves(timeline));
        let [black, white] = [Side::Black, Side::White].map(|side| end.discs(side).len());
        let (position, state) =
            (obf::write(end), if end.is_over() { "over" } else { "unfinished" });
        let shown = if moves.is_empty() { &position } else { &moves };
        Some(Shown {
            text: format!("{number:>4}  {black:>2}-{white:<2} {state:<11}{shown}\n"),
            json: serde_json::json!({ "moves": moves, "black": black, "white": white, "over": end.is_over(), "position": position }),
            is_in_list: true,
        })
    }
}
