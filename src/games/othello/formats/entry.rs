//! Checks each game as it is read, and keeps note of whatever is left out.

use super::movetext::Moves;
use crate::games::othello::{Move, Position};
use crate::kernel::formats::{NumberedLine, Record, Records, Skipped};
use crate::kernel::{Action, Message, msg};

/// Every tournament game on record is under a third of this.
const MAX_GAMES: usize = 500_000;
const MAX_GAMES_NAMED: usize = 100;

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
}

impl Entry {
    pub(super) fn new(start: Position, moves: Moves) -> Self {
        Self { title: String::new(), tags: Vec::new(), start, moves }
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
        let (mut position, mut names) = (start, String::with_capacity(3 * self.moves.played.len()));
        let at = |index: usize, cause| msg!("othello-error-ply", ply = index + 1, cause = cause);
        for (index, &action) in self.moves.played.iter().enumerate() {
            if position.check(action).is_err() && position.moves().is_empty()
                || action == Move::Pass && position.is_over()
            {
                match action {
                    _ if !position.is_over() => position = position.pass(),
                    // Some programs end a game with both sides' passes.
                    Move::Pass => continue,
                    _ => {
                        return Err(at(
                            index,
                            msg!("othello-error-after-end", square = action.name()),
                        ));
                    }
                }
            }
            position.check(action).map_err(|cause| at(index, cause))?;
            position = position.after(action);
            if action != Move::Pass {
                names.extend([if names.is_empty() { "" } else { " " }, action.name()]);
            }
        }
        self.moves
            .fault
            .clone()
            .map_or(Ok((start, names)), |fault| Err(at(self.moves.played.len(), fault)))
    }
}

#[derive(Default)]
pub(super) struct Reading {
    read: Records,
    games: usize,
    skipped: Skipped,
    mirrored: usize,
    with_variations: usize,
}

impl Reading {
    /// A bad game becomes a warning. Only one game too many is an error.
    pub(super) fn add(&mut self, entry: Result<Entry, Message>) -> Result<(), Message> {
        self.games += 1;
        if self.games > MAX_GAMES {
            return Err(msg!("othello-error-many-games", most = MAX_GAMES));
        }
        match entry.and_then(|entry| Ok((entry.check()?, entry))) {
            Ok(((start, actions), Entry { title, tags, moves, start: given })) => {
                self.mirrored += usize::from(start != given);
                self.with_variations += usize::from(moves.has_variations);
                self.read.records.push(Record { title, tags, actions, ..super::record(start) });
            }
            Err(_) if self.read.warnings.len() == MAX_GAMES_NAMED => {}
            Err(cause) => self.read.warnings.push(msg!(
                "othello-error-game",
                game = self.games,
                cause = cause
            )),
        }
        Ok(())
    }

    pub(super) fn skip(&mut self, line: NumberedLine) {
        self.skipped.add(line);
    }

    pub(super) fn finish(self) -> Result<Records, Message> {
        let Records { records, mut warnings, .. } = self.read;
        if records.is_empty() {
            return Err(warnings.into_iter().next().unwrap_or(msg!("othello-error-no-game")));
        }
        let counted =
            |(count, message): (usize, Message)| (count > 0).then(|| message.with("count", count));
        warnings.extend(counted((
            self.games - records.len() - warnings.len(),
            msg!("othello-warning-more-games"),
        )));
        let notes = [
            (self.mirrored, msg!("othello-note-mirrored")),
            (self.with_variations, msg!("othello-note-variations")),
        ];
        let notes = notes.into_iter().filter_map(counted).chain(self.skipped.note()).collect();
        Ok(Records { records, warnings, notes })
    }
}
