//! Where Undo and Redo lead. They only move about: no move and no game is ever taken away.

use super::config::Part;
use super::open_game::OpenGame;
use super::permissions::Permissions;
use crate::kernel::view::screen::Chooser;

/// Of the games that Undo reaches. The latest is kept whatever its length.
const MAX_GAMES: usize = 200;
const MAX_STEPS: usize = 200_000;

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// Of the line on screen.
    Step(u32),
    EarlierGame,
    LaterGame,
}

/// The other games that have been on screen since the page was opened.
#[derive(Default)]
pub(super) struct Undo {
    /// The latest last.
    earlier: Vec<OpenGame>,
    /// The next last, each with the step at which the game before it was left.
    later: Vec<(u32, OpenGame)>,
}

impl Undo {
    pub(super) fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Until a person has done something in a game, their last deed was to open it.
    pub(super) fn back(&self, game: &OpenGame, permissions: Permissions) -> Option<Target> {
        if self.has_earlier() && !game.is_touched && permissions.changes_games() {
            return Some(Target::EarlierGame);
        }
        before_last_move(game).filter(|_| permissions.shows(Part::Timeline)).map(Target::Step)
    }

    pub(super) fn forward(&self, game: &OpenGame, permissions: Permissions) -> Option<Target> {
        let left_at = self.later.last().map(|&(step, _)| step);
        if left_at.is_some_and(|step| game.step() >= step) && permissions.changes_games() {
            return Some(Target::LaterGame);
        }
        let step = after_next_move(game).filter(|_| permissions.shows(Part::Timeline))?;
        Some(Target::Step(step.min(left_at.filter(|&left| left > game.step()).unwrap_or(step))))
    }

    /// Takes a game that a new one has replaced.
    pub(super) fn push(&mut self, game: OpenGame) {
        self.forget_later();
        self.earlier.push(game);
        let steps =
            |games: &[OpenGame]| games.iter().map(|game| game.history.steps()).sum::<usize>();
        while self.earlier.len() > MAX_GAMES
            || (self.earlier.len() > 1 && steps(&self.earlier) > MAX_STEPS)
        {
            self.earlier.remove(0);
        }
    }

    /// `swap` puts a game on screen, and gives the one that was there.
    pub(super) fn go_back(&mut self, swap: impl FnOnce(OpenGame) -> OpenGame) {
        if let Some(game) = self.earlier.pop() {
            self.later.push((game.step(), swap(game)));
        }
    }

    pub(super) fn go_forward(&mut self, swap: impl FnOnce(OpenGame) -> OpenGame) {
        self.earlier.extend(self.later.pop().map(|(_, game)| swap(game)));
    }

    pub(super) fn forget_later(&mut self) {
        self.later.clear();
    }
}

fn is_own(game: &OpenGame, step: u32) -> bool {
    game.screen.chooser(step) == Chooser::Player
}

fn prepares(game: &OpenGame, step: u32) -> bool {
    game.code_at(step).is_some_and(|code| game.screen.is_preparation(code))
}

/// Before the player's last move, and the turns that prepared it.
fn before_last_move(game: &OpenGame) -> Option<u32> {
    let last = (0..game.step()).rev().find(|&step| is_own(game, step))?;
    let turns = (0..last).rev().take_while(|&step| prepares(game, step) && !prepares(game, last));
    Some(turns.last().unwrap_or(last))
}

/// After the player's next move, with the turns that prepare it and the replies to it.
fn after_next_move(game: &OpenGame) -> Option<u32> {
    let (step, length) = (game.step(), game.length());
    let next = (step..length).find(|&step| !prepares(game, step)).unwrap_or(step);
    (step < length).then(|| (next + 1..length).find(|&step| is_own(game, step)).unwrap_or(length))
}
