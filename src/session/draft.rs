//! A position that is being drawn. The game that it began from stays as it is.

use super::open_game::OpenGame;
use super::tools::Tools;
use crate::kernel::{Cell, Message, Replay, Setup, msg};

const MAX_UNDONE: usize = 200;

pub(super) struct Draft {
    pub(super) brush: &'static str,
    /// The start after each edit, and how many of them are in force.
    edits: Vec<Replay>,
    count: usize,
    /// What it would become. There is none until it differs from the game.
    pub(super) game: Option<OpenGame>,
    /// Of its record among the drawings.
    pub(super) key: Option<String>,
    guest: Option<String>,
}

impl Draft {
    pub(super) fn new(brush: &'static str, guest: Option<String>) -> Self {
        Self { brush, edits: Vec::new(), count: 0, game: None, key: None, guest }
    }

    pub(super) fn apply(
        &mut self,
        tools: &dyn Tools,
        original: &OpenGame,
        tool: &str,
        cell: Cell,
    ) -> Result<(), Message> {
        let game = self.game.as_ref().unwrap_or(original);
        let position = Replay { step: Some(game.step()), ..game.timeline().replay_so_far() };
        self.push(tools.edit(&position, tool, cell)?)
    }

    /// Takes an earlier drawing, with the seats of the game.
    pub(super) fn open(&mut self, drawing: &str, original: &OpenGame) -> Result<(), Message> {
        let mut start = Replay::unplayed(&Setup::of_replay(&Replay::parse(drawing)?)?);
        let expected = original.timeline().setup().game;
        if start.game != expected {
            return Err(msg!("error-other-replay", game = start.game, expected = expected));
        }
        start.options.extend(original.history.shown().seats.options.clone());
        self.push(start)
    }

    /// The key of its record, and its start once it differs.
    pub(super) fn to_saved(&self) -> (Option<String>, Option<Replay>) {
        (self.key.clone(), self.game.as_ref().map(OpenGame::start))
    }

    pub(super) fn push(&mut self, start: Replay) -> Result<(), Message> {
        self.game = Some(OpenGame::at_start(start.clone(), self.guest.clone())?);
        self.edits.truncate(self.count);
        self.edits.push(start);
        if self.edits.len() > MAX_UNDONE {
            self.edits.remove(0);
        }
        self.count = self.edits.len();
        Ok(())
    }

    pub(super) fn can_undo(&self) -> bool {
        self.count > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.count < self.edits.len()
    }

    /// Undoes so many edits or, above 0, redoes them.
    pub(super) fn go(&mut self, edits: isize) -> Result<(), Message> {
        self.count = self.count.saturating_add_signed(edits).min(self.edits.len());
        let start = self.edits[..self.count].last().cloned();
        self.game = start.map(|start| OpenGame::at_start(start, self.guest.clone())).transpose()?;
        Ok(())
    }
}
