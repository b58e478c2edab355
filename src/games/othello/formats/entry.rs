//! Checks each game as it is read, and keeps note of whatever is left out.

use super::movetext::Moves;
use super::variations::{MAX_VARIATIONS, OtherLines};
use crate::games::othello::{Move, Position};
use crate::kernel::formats::{NumberedLine, Record, Records, Skipped, Variations};
use crate::kernel::{Action, Arg, Message, msg};

/// Every tournament game on record is under a third of this.
const MAX_GAMES: usize = 500_000;
const MAX_WARNINGS: usize = 100;
const MAX_NOTES: usize = 3;

/// The four discs the other way round, as a real board is sometimes set up.
pub(super) const MIRRORED_START: Position =
    Position { own: Position::START.other, other: Position::START.own, ..Position::START };

/// A game as its file has it.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) title: String,
    pub(super) tags: Vec<(&'static str, String)>,
    pub(super) start: Position,
    pub(super) moves: Moves,
    pub(super) others: OtherLines,
    /// What does not fit it, though it can be read.
    pub(super) note: Option<Message>,
}

impl Entry {
    pub(super) fn new(start: Position, moves: Moves) -> Self {
        Self {
            title: String::new(),
            tags: Vec::new(),
            start,
            moves,
            others: OtherLines::default(),
            note: None,
        }
    }

    pub(super) fn is_legal(&self) -> bool {
        self.check().is_ok()
    }

    /// The start from which its moves are legal, and their names without passes.
    fn check(&self) -> Result<(Position, String), Message> {
        let is_mirrored = self.start == Position::START
            && self.moves.played.len() > 1
            && MIRRORED_START.check(self.moves.played[0]).is_ok();
        let start = if is_mirrored { MIRRORED_START } else { self.start };
        Ok((start, names(start, &self.moves)?))
    }
}

/// Without passes. Fails unless the moves are legal.
fn names(start: Position, moves: &Moves) -> Result<String, Message> {
    let (mut position, mut names) = (start, String::with_capacity(3 * moves.played.len()));
    let at = |index: usize, cause| msg!("othello-error-ply", ply = index + 1, cause = cause);
    for (index, &action) in moves.played.iter().enumerate() {
        if position.check(action).is_err() && position.moves().is_empty()
            || action == Move::Pass && position.is_over()
        {
            match action {
                _ if !position.is_over() => position = position.pass(),
                // Some programs end a game with both sides' passes.
                Move::Pass => continue,
                _ => {
                    return Err(at(index, msg!("othello-error-after-end", square = action.name())));
                }
            }
        }
        position.check(action).map_err(|cause| at(index, cause))?;
        position = position.after(action);
        if action != Move::Pass {
            names.extend([if names.is_empty() { "" } else { " " }, action.name()]);
        }
    }
    moves.fault.clone().map_or(Ok(names), |fault| Err(at(moves.played.len(), fault)))
}

#[derive(Default)]
pub(super) struct Reading {
    read: Records,
    games: usize,
    skipped: Skipped,
    /// The first line that was left out, though it may be part of a game.
    unread: Option<Message>,
    mirrored: usize,
    with_asides: usize,
    /// The first warnings about variations, and how many there were in all.
    variation_warnings: Vec<Message>,
    variation_faults: usize,
}

impl Reading {
    /// A bad game becomes a warning. Only one game too many is an error.
    pub(super) fn add(&mut self, entry: Result<Entry, Message>) -> Result<(), Message> {
        self.games += 1;
        if self.games > MAX_GAMES {
            return Err(msg!("othello-error-many-games", most = MAX_GAMES));
        }
        match entry.and_then(|entry| Ok((entry.check()?, entry))) {
            Ok(((start, actions), Entry { title, tags, moves, others, note, start: given })) => {
                self.read.notes.extend(note.filter(|_| self.read.notes.len() < MAX_NOTES));
                self.mirrored += usize::from(start != given);
                self.with_asides += usize::from(moves.has_asides);
                let variations = self.check_variations(start, &actions, &others);
                let tags = tags.into();
                self.read.records.push(Record {
                    title,
                    tags,
                    actions,
                    variations,
                    ..super::record(start)
                });
            }
            Err(_) if self.read.warnings.len() == MAX_WARNINGS => {}
            Err(cause) => self.read.warnings.push(msg!(
                "othello-error-game",
                game = self.games,
                cause = cause
            )),
        }
        Ok(())
    }

    /// Those that are legal, each once.
    fn check_variations(&mut self, start: Position, main: &str, others: &OtherLines) -> Variations {
        let mut lines = Vec::new();
        for moves in &others.lines {
            match names(start, moves) {
                Ok(line) if line == main || lines.contains(&line) => {}
                Ok(line) => lines.push(line),
                Err(cause) => self.warn(msg!("othello-warning-variation", cause = cause)),
            }
        }
        if others.has_more {
            self.warn(msg!("othello-warning-many-variations", most = MAX_VARIATIONS));
        }
        Variations::new(main, &lines)
    }

    fn warn(&mut self, cause: Message) {
        self.variation_faults += 1;
        if self.variation_warnings.len() < MAX_WARNINGS {
            self.variation_warnings.push(msg!(
                "othello-error-game",
                game = self.games,
                cause = cause
            ));
        }
    }

    pub(super) fn skip(&mut self, line: NumberedLine) {
        self.skipped.add(line);
    }

    /// A line that belongs to none of the games that are read.
    pub(super) fn leave_out(&mut self, line: NumberedLine) {
        if !super::text::could_be_game(line.1) {
            self.skip(line);
        } else if self.unread.is_none() {
            self.unread = Some(msg!("othello-warning-unread", text = Arg::excerpt(line.1.trim())));
        }
    }

    pub(super) fn finish(self) -> Result<Records, Message> {
        let Records { records, mut warnings, mut notes } = self.read;
        if records.is_empty() {
            return Err(warnings.into_iter().next().unwrap_or(msg!("othello-error-no-game")));
        }
        let counted =
            |(count, message): (usize, Message)| (count > 0).then(|| message.with("count", count));
        warnings.extend(counted((
            self.games - records.len() - warnings.len(),
            msg!("othello-warning-more-games"),
        )));
        let unnamed = self.variation_faults - self.variation_warnings.len();
        warnings.extend(self.variation_warnings);
        warnings.extend(counted((unnamed, msg!("othello-warning-more-variations"))));
        warnings.extend(self.unread);
        let counts = [
            (self.mirrored, msg!("othello-note-mirrored")),
            (self.with_asides, msg!("othello-note-asides")),
        ];
        notes.extend(counts.into_iter().filter_map(counted).chain(self.skipped.note()));
        Ok(Records { records, warnings, notes })
    }
}
