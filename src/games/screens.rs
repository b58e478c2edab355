//! The screen of whichever game, and who sits on which side of it.

use super::catalog::with_game;
use crate::kernel::view::screen::{AnyScreen, Chooser, Screen};
use crate::kernel::{Message, Replay, Setup, msg};

pub(crate) fn new_screen(setup: &Setup) -> Box<dyn AnyScreen> {
    with_game!(setup.game, G => Box::new(Screen::<G>::new(setup.clone())) as Box<dyn AnyScreen>)
}

pub(crate) fn restore_screen(replay: &Replay) -> Result<Box<dyn AnyScreen>, Message> {
    let mut screen = new_screen(&Setup::of_replay(replay)?);
    screen.timeline_mut().restore(replay)?;
    Ok(screen)
}

/// The game up to the cursor, with another value for the option of a seat.
pub(crate) fn reseated(
    screen: &dyn AnyScreen,
    option: &str,
    value: &str,
) -> Result<Box<dyn AnyScreen>, Message> {
    let timeline = screen.timeline();
    let mut replay = Replay { step: Some(timeline.step()), ..timeline.replay_so_far() };
    replay.options.insert(option.to_owned(), value.to_owned());
    let start = restore_screen(&Replay { actions: String::new(), step: None, ..replay.clone() })?;
    let pieces = |screen: &dyn AnyScreen| -> Vec<_> {
        screen.sides(0).iter().map(|side| (side.count, side.is_to_move)).collect()
    };
    // A dealt puzzle takes its colours from the player's side.
    if pieces(&*start) != pieces(screen) {
        return Err(msg!("error-sides-fixed"));
    }
    restore_screen(&replay)
}

/// The same with the person on the side that is to move, unless the deal fixes the sides.
pub(crate) fn with_mover_seated(screen: &dyn AnyScreen) -> Option<Box<dyn AnyScreen>> {
    let step = screen.timeline().step();
    let mover = screen.sides(step).into_iter().find(|side| side.is_to_move)?;
    let is_over = screen.timeline().summary().cause.is_some();
    let is_forced = !is_over && matches!(screen.chooser(step), Chooser::Nobody(_));
    reseated(screen, "side", mover.id).ok().filter(|_| !is_forced)
}
