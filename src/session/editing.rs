//! Opens and leaves Edit, and hands its commands to the draft.

use super::Session;
use super::draft::Draft;
use super::event::{Command, ElementEvent};
use super::play::Control;
use super::tabs::EDIT;
use crate::kernel::{Cell, Message, msg};

impl Session {
    /// True if the command was the editor's. One that is about the game leaves the editor first.
    pub(super) fn edit(&mut self, command: &Command) -> Result<bool, Message> {
        let cursor = self.shown().cursor();
        let Some(draft) = &mut self.draft else { return Ok(false) };
        let brushes = self.play.config.game.editor.iter().flat_map(|editor| editor.brushes);
        let apply = |draft: &mut Draft, tool: &str, cell: Cell| {
            let tools = self.tools.tools.as_deref().ok_or(msg!("error-no-tools"))?;
            draft.apply(tools, &self.play.game, tool, cell)
        };
        match command {
            Command::Point(cell) => apply(draft, draft.brush, *cell)?,
            Command::Tool(tool) => match brushes.copied().find(|brush| brush == tool) {
                Some(brush) => draft.brush = brush,
                None => apply(draft, tool, cursor)?,
            },
            Command::OpenDrawing(text) => draft.open(text, &self.play.game)?,
            Command::Undo => draft.go(-1)?,
            Command::Redo => draft.go(1)?,
            Command::CancelEditing => {
                draft.game = None;
                self.leave_editor();
            }
            Command::FinishEditing => {
                self.leave_editor();
                self.play.hand_to(Control::Person);
            }
            Command::Press(_) | Command::Mark | Command::Pencil(_) => return Ok(true),
            Command::Arrow(..)
            | Command::Tab(..)
            | Command::CloseTabs
            | Command::Sound(_)
            | Command::Dismiss => return Ok(false),
            _ => {
                self.leave_editor();
                return Ok(false);
            }
        }
        self.play.outbox.emit(ElementEvent::Step(self.state()));
        Ok(true)
    }

    pub(super) fn start_editing(&mut self) {
        let config = &self.play.config;
        if let (None, Some(editor)) = (&self.draft, &config.game.editor) {
            self.draft = Some(Draft::new(editor.brushes[0], config.guest_opponent()));
            self.board.is_pencil_on = false;
            self.play.end_question();
            self.play.hand_to(Control::Paused);
        }
    }

    /// A draft that differs becomes a new game, in which nobody moves until asked.
    pub(super) fn stop_editing(&mut self) {
        let Some(Draft { game, mut key, .. }) = self.draft.take() else { return };
        if self.play.config.resumes {
            self.saver.keep_drawing(game.as_ref(), &mut key);
        }
        if let Some(game) = game {
            self.replace_game(game, None, Control::Paused);
        }
        self.saver.has_changed = true;
    }

    pub(super) fn leave_editor(&mut self) {
        if self.tabs.section(self.play.permissions()) == Some(EDIT) {
            self.tabs.close();
        }
        self.stop_editing();
    }
}
