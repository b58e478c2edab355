//! Taking back a move, and bringing back a game that another has replaced.

use super::config::Part;
use super::event::Command;
use super::open_game::{Entry, OpenGame, Usage};
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::{Message, Replay};

/// Of the games that can be brought back. The latest is kept whatever its length.
const MAX_REPLACED: usize = 200;
const MAX_REPLACED_STEPS: u32 = 200_000;

impl Session {
    /// The game that was on screen is stored, and can be brought back.
    pub(super) fn replace_game(&mut self, mut game: OpenGame, mode: Mode, control: Control) {
        self.save_now();
        self.take_options_of(&game);
        game.fits_address |= self.saving.fits_address(&self.config, &game);
        let old = self.show_game(game, mode, control);
        self.replaced.push(old);
        let is_too_many = |games: &[OpenGame]| {
            let steps: u32 = games.iter().map(|game| game.timeline().length()).sum();
            games.len() > MAX_REPLACED || (games.len() > 1 && steps > MAX_REPLACED_STEPS)
        };
        while is_too_many(&self.replaced) {
            // Cancel needs the game from before the editing.
            self.replaced.remove(usize::from(matches!(self.mode, Mode::Edit { earlier: 0, .. })));
            if let Mode::Edit { earlier, .. } = &mut self.mode {
                *earlier = earlier.saturating_sub(1);
            }
        }
    }

    /// Settings show the options of the game on screen. Who sits where is the person's choice.
    fn take_options_of(&mut self, game: &OpenGame) {
        let mut options = Replay::unplayed(game.timeline().setup()).options;
        options.retain(|name, _| !self.config.game.seat_options.contains(&name.as_str()));
        self.config.options.extend(options);
    }

    /// Not where only the host page may change the game.
    pub(super) fn can_bring_back(&self) -> bool {
        let earlier = if let Mode::Edit { earlier, .. } = self.mode { earlier } else { 0 };
        self.replaced.len() > earlier
            && [Part::New, Part::Files, Part::Edit].into_iter().any(|part| self.config.shows(part))
    }

    pub(super) fn undo_brings_back(&self) -> bool {
        self.can_bring_back() && self.game.usage == Usage::Opened
    }

    pub(super) fn can_undo(&self) -> bool {
        let takes_back =
            !matches!(self.mode, Mode::Edit { .. }) && self.game.step_before_last_move().is_some();
        self.undo_brings_back() || (takes_back && self.allows(&Command::Undo))
    }

    pub(super) fn undo(&mut self) -> Result<(), Message> {
        if self.undo_brings_back() {
            self.bring_back(self.replaced.len() - 1);
        } else if let Some(step) = self.game.step_before_last_move().filter(|_| self.can_undo()) {
            self.seek(step)?;
        }
        Ok(())
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        self.save_now();
        let Some(game) = self.replaced.drain(index..).next() else { return };
        let mode = match std::mem::replace(&mut self.mode, Mode::Play) {
            editing @ Mode::Edit { .. } => editing,
            _ => Mode::Play,
        };
        self.take_options_of(&game);
        let undone = self.show_game(game, mode, Control::Paused);
        // Edits share an entry, and so do a file's games, until one of them is played.
        if undone.entry.key == self.game.entry.key {
            let is_played = undone.usage == Usage::Played;
            self.game.entry = if is_played { Entry::fresh(&mut self.rng) } else { undone.entry };
        }
    }
}
