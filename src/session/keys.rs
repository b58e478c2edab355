//! What each key means.

use super::Shown;
use super::challenge_view;
use super::config::Part;
use super::event::Command;
use super::play::Control;
use crate::kernel::view::Input;

/// `key` is a `KeyboardEvent.key`, with letters in lower case. `None` leaves it to the page.
pub(crate) fn command_for(shown: Shown, key: &str, is_repeat: bool) -> Option<Command> {
    let Shown { play, game, board, permissions, .. } = shown;
    let arrows =
        [("ArrowUp", 0, -1), ("ArrowDown", 0, 1), ("ArrowLeft", -1, 0), ("ArrowRight", 1, 0)];
    let arrow = arrows.into_iter().find(|&(name, ..)| name == key);
    let arrow = arrow.map(|(_, dx, dy)| Command::Arrow(dx, dy));
    let controls = &play.config.game.controls;
    let button = controls.buttons.iter().find(|button| button.keys.contains(&key));
    let is_steered = controls.input == Input::Steering;
    let has_ended = play.has_ended();
    let again = |free| match challenge_view::next(shown) {
        _ if !permissions.is_challenge => free,
        Some((_, changes)) if play.is_won() => Command::Open(changes),
        _ => Command::Retry,
    };
    let seeks = permissions.shows(Part::Timeline) && shown.draft.is_none();
    let command = match key {
        _ if arrow.is_some() && shown.has_cursor() => return arrow,
        "," if seeks => Command::Seek(game.step().saturating_sub(1)),
        "." if seeks => Command::Seek(game.length().min(game.step() + 1)),
        // A held key must not walk the explorer into a pit.
        _ if is_repeat => return None,
        "Enter" | " " if shown.has_cursor() => Command::Point(shown.cursor()),
        "u" | "Undo" if play.control != Control::Steering => Command::Undo,
        "y" | "Redo" if play.control != Control::Steering => Command::Redo,
        _ if shown.draft.is_some() => return None,
        "Enter" | " " if is_steered && has_ended => again(Command::PlayAgain),
        " " | "p" if is_steered => Command::TogglePause,
        "n" if has_ended && permissions.is_exercise => Command::Retry,
        "n" if has_ended => again(Command::NewGame),
        "h" if !has_ended => Command::Hint,
        "m" if !play.config.game.pencil_marks.is_empty() => Command::Pencil(!board.is_pencil_on),
        "Escape" if board.is_aiming => Command::Aim(false),
        "Escape" if board.is_pencil_on => Command::Pencil(false),
        _ => button.map(|button| Command::Press(button.action.to_owned())).or(arrow)?,
    };
    permissions.allows(&command).then_some(command)
}
