//! A lecture by clicker: each position has some pages, and after the last of them comes a move.

use serde::{Deserialize, Serialize};

use super::config::Part;
use super::event::Call;
use super::inside::{Inside, LAST_STEP};
use super::play::{Control, Play};
use crate::kernel::Message;

/// To another page: a step of an algorithm, or a line of a proof.
#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
pub(crate) struct Turn {
    /// From 1. Before the first lies the position before, and past the last the next.
    pub(super) page: u32,
    /// Of this position. The open panel has worked them out.
    pub(super) pages: u32,
    /// The move that they arrive at, if they do.
    pub(super) action: Option<String>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PresentView {
    /// It may lie past the last.
    pub(super) page: u32,
    pub(super) has_move_before: bool,
    pub(super) has_move_after: bool,
    /// An agent is choosing the move that was turned to.
    is_waiting: bool,
}

fn can_seek(play: &Play) -> bool {
    play.permissions().shows(Part::Timeline) && !play.is_asking()
}

fn can_move(play: &Play) -> bool {
    play.permissions().shows(Part::Step) && !play.is_asking() && !play.has_ended()
}

pub(super) fn view(play: &Play, inside: &Inside) -> PresentView {
    let step = play.game.step();
    PresentView {
        page: inside.step(),
        has_move_before: can_seek(play) && step > 0,
        has_move_after: can_move(play) || can_seek(play) && step < play.game.length(),
        is_waiting: !play.calls.is_empty(),
    }
}

/// One move at a time, so nobody replies by themselves.
pub(super) fn turn(turn: Turn, play: &mut Play, inside: &mut Inside) -> Result<(), Message> {
    if play.is_asking() {
        return Ok(());
    }
    play.hand_to(Control::Paused);
    inside.pause();
    let step = play.game.step();
    if turn.page > turn.pages {
        return move_on(turn.action.as_deref(), play, inside);
    } else if turn.page > 0 {
        inside.start_at(turn.page, play);
    } else if can_seek(play) && step > 0 {
        play.seek(step - 1)?;
        inside.start_at(LAST_STEP, play);
    }
    Ok(())
}

/// Along the game's line, unless the steps that were shown have chosen another move.
fn move_on(shown: Option<&str>, play: &mut Play, inside: &Inside) -> Result<(), Message> {
    let step = play.game.step();
    let code = shown.map(|action| play.game.timeline().code_of(action)).transpose()?;
    let is_on_line = play.game.code_at(step).is_some_and(|next| code.unwrap_or(next) == next);
    match code {
        _ if is_on_line && can_seek(play) => play.seek(step + 1)?,
        _ if !can_move(play) => {}
        Some(code) if !inside.shows_own_move(play) => {
            play.play_by_hand(&[code])?;
            play.hand_to(Control::Paused);
        }
        _ => play.call(None, Call::StepAndPause),
    }
    Ok(())
}
