//! What each key means.

use super::config::Part;
use super::event::Command;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::view::Input;

impl Session {
    /// Whether the arrow keys move a cursor, and Enter points at its cell.
    pub(super) fn has_cursor(&self) -> bool {
        self.config.game.controls.input == Input::Cursor
            || self.board.is_pencil_on
            || matches!(self.mode, Mode::Edit { .. })
            || self.exercise().is_some_and(|exercise| exercise.asks_for_cell())
    }

    /// `key` is a `KeyboardEvent.key`, with letters in lower case. `None` leaves it to the page.
    pub(crate) fn command_for(&self, key: &str, is_repeat: bool) -> Option<Command> {
        let arrows =
            [("ArrowUp", 0, -1), ("ArrowDown", 0, 1), ("ArrowLeft", -1, 0), ("ArrowRight", 1, 0)];
        let arrow = arrows
            .into_iter()
            .find(|&(name, ..)| name == key)
            .map(|(_, dx, dy)| Command::Arrow(dx, dy));
        let controls = &self.config.game.controls;
        let button = controls.buttons.iter().find(|button| button.keys.contains(&key));
        let is_editing = matches!(self.mode, Mode::Edit { .. });
        let is_steered = controls.input == Input::Steering;
        let has_ended = self.game.is_over()
            || self.exercise().is_some_and(|each| each.attempts.verdict.is_some());
        let (step, length) = (self.game.step(), self.game.timeline().length());
        let command = match key {
            _ if arrow.is_some() && self.has_cursor() => return arrow,
            "," if self.config.shows(Part::Timeline) => {
                return Some(Command::Seek(step.saturating_sub(1)));
            }
            "." if self.config.shows(Part::Timeline) => {
                return Some(Command::Seek(length.min(step + 1)));
            }
            // A held key must not walk the explorer into a pit.
            _ if is_repeat => return None,
            "Enter" | " " if self.has_cursor() => Command::Point,
            "Enter" | " " if is_steered && has_ended => Command::PlayAgain,
            " " | "p" if is_steered => Command::TogglePause,
            "n" if has_ended && self.config.is_exercise => Command::Retry,
            "n" if has_ended => Command::NewGame,
            "h" if !has_ended => Command::Hint,
            "u" | "Undo" if self.control != Control::Steering => Command::Undo,
            "m" if !self.config.game.pencil_marks.is_empty() => {
                Command::Pencil(!self.board.is_pencil_on)
            }
            "Escape" if self.board.is_pencil_on => Command::Pencil(false),
            _ if is_editing => return None,
            _ => button.map(|button| Command::Press(button.action.to_owned())).or(arrow)?,
        };
        self.allows(&command).then_some(command)
    }
}
