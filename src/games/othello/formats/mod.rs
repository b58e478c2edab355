//! Game records and positions. Each reader gives [`Entry`]s, whose moves are checked here.

mod ggf;
mod movetext;
pub(super) mod obf;
mod pgn;
#[cfg(test)]
mod tests;
mod transcript;
mod wthor;

use super::{Move, Othello, Position, State};
use crate::kernel::formats::{File, Formats, Record, Records, Tags};
use crate::kernel::{Action, Arg, Message, Timeline, msg};

/// A game as its file has it.
struct Entry {
    title: String,
    tags: Tags,
    start: Position,
    /// A word that is no move stands as its error.
    moves: Vec<Result<Move, Message>>,
}

/// Each game of a file, or why it cannot be read.
type Entries = Vec<Result<Entry, Message>>;

/// The start of a match from this position.
pub(super) fn record(start: Position) -> Record {
    let position = (start != Position::START).then(|| obf::write(start));
    Record { options: vec![("opening", "0".into())], position, ..Record::default() }
}

/// The parts of a title that are known, on one line.
fn title<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_CHARS: usize = 120;
    let known: Vec<&str> = parts
        .into_iter()
        .map(str::trim)
        .filter(|part| !part.trim_matches(['?', '.', '-', '*', ' ', '–']).is_empty())
        .collect();
    known.join(" · ").chars().filter(|c| !c.is_control()).take(MAX_CHARS).collect()
}

/// Those that are known, each on one line.
fn tags<const N: usize>(given: [(&str, impl AsRef<str>); N]) -> Tags {
    let tags = given.into_iter().map(|(name, value)| (name.to_owned(), title([value.as_ref()])));
    // `collect` would bring a whole sort into the first download.
    let mut kept = Tags::new();
    kept.extend(tags.filter(|(_, value)| !value.is_empty()));
    kept
}

impl Entry {
    fn check(self) -> Result<Record, Message> {
        let (mut position, mut played) = (self.start, Vec::new());
        for (ply, action) in (1..).zip(self.moves) {
            let at = |cause| msg!("othello-error-ply", ply = ply, cause = cause);
            let action = action.map_err(at)?;
            if position.is_over() {
                // Some programs end a game with both sides' passes.
                if action == Move::Pass {
                    continue;
                }
                return Err(at(msg!("othello-error-after-end", square = action.name())));
            }
            if action != Move::Pass && position.must_pass() {
                position = position.pass();
            }
            position.check(action).map_err(at)?;
            position = position.after(action);
            played.extend(action.square().map(|square| square.name()));
        }
        Ok(Record {
            title: self.title,
            tags: self.tags,
            actions: played.join(" "),
            ..record(self.start)
        })
    }
}

fn entries(File { bytes, text }: File) -> Result<Entries, Message> {
    if text.contains('\0') {
        return wthor::read(bytes);
    }
    Ok(ggf::read(text)
        .or_else(|| pgn::read(text))
        .or_else(|| obf::read(text))
        .unwrap_or_else(|| transcript::read(text)))
}

/// The moves that led to the cursor, without passes.
fn moves(timeline: &Timeline<Othello>) -> String {
    timeline.history().iter().filter_map(|action| Some(action.square()?.name())).collect()
}

impl Formats for Othello {
    const EXPORTS: &[(&str, &str)] = &[("transcript", "txt"), ("pgn", "pgn"), ("obf", "obf")];

    fn import(file: File) -> Result<Records, Message> {
        let mut read = Records::default();
        for (game, entry) in (1..).zip(entries(file)?) {
            match entry.and_then(Entry::check) {
                Ok(record) => read.records.push(record),
                Err(cause) => {
                    read.warnings.push(msg!("othello-error-game", game = game, cause = cause))
                }
            }
        }
        match read.records.is_empty() {
            true => Err(read.warnings.into_iter().next().unwrap_or(msg!("othello-error-no-game"))),
            false => Ok(read),
        }
    }

    fn export(
        timeline: &Timeline<Self>,
        viewed: &State,
        tags: &Tags,
        format: &str,
    ) -> Result<String, Message> {
        let (start, end) = (timeline.state_at(0).position, timeline.state().position);
        match format {
            "transcript" if start == Position::START && end != start => Ok(moves(timeline) + "\n"),
            "transcript" => Ok(format!("{} {}\n", obf::write(start), moves(timeline))),
            "pgn" => Ok(pgn::write(start, timeline.history(), end, tags)),
            "obf" => Ok(obf::write(viewed.position) + ";\n"),
            _ => Err(msg!("othello-error-format", format = Arg::excerpt(format))),
        }
    }

    fn show(games: impl Iterator<Item = Timeline<Self>>) -> Option<(serde_json::Value, String)> {
        let (mut json, mut text) = (Vec::new(), String::new());
        for (number, timeline) in (1..).zip(games) {
            let (end, moves) = (timeline.state().position, moves(&timeline));
            let [black, white] =
                [super::Side::Black, super::Side::White].map(|side| end.discs(side).len());
            let shown = if moves.is_empty() { obf::write(end) } else { moves.clone() };
            text += &format!(
                "{number:>4}  {black:>2}-{white:<2} {:<11}{shown}\n",
                if end.is_over() { "over" } else { "unfinished" }
            );
            json.push(serde_json::json!({ "moves": moves, "black": black, "white": white, "over": end.is_over(), "position": obf::write(end) }));
        }
        Some((json.into(), text))
    }
}
