//! The position editor.

use super::event::Command;
use super::open_game::new_screen;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::{Message, Setup};

impl Session {
    pub(super) fn edit(&mut self, command: &Command) -> Result<(), Message> {
        let game = self.config.game.clone();
        let Some(editor) = &game.editor else { return Ok(()) };
        match (command, &mut self.mode) {
            (Command::Edit, Mode::Play | Mode::Practice(_)) => {
                self.hand_to(Control::Paused);
                self.board.is_pencil_on = false;
                self.mode = Mode::Edit { brush: editor.brushes[0], earlier: self.replaced.len() };
            }
            (Command::Tool(tool), Mode::Edit { brush, .. }) => {
                match editor.brushes.iter().find(|name| *name == tool) {
                    Some(chosen) => *brush = chosen,
                    None => self.apply_tool(tool)?,
                }
            }
            (Command::FinishEditing, Mode::Edit { .. }) => {
                self.mode = Mode::Play;
                self.hand_to(Control::Person);
            }
            (Command::CancelEditing, &mut Mode::Edit { earlier, .. }) => {
                self.mode = Mode::Play;
                self.bring_back(earlier);
            }
            _ => {}
        }
        Ok(())
    }

    /// Each edit starts a game from the changed position. The edits of one sitting are stored as one.
    pub(super) fn apply_tool(&mut self, tool: &str) -> Result<(), Message> {
        let Mode::Edit { brush, earlier } = self.mode else { return Ok(()) };
        let setup = Setup::of_replay(&self.game.screen.edit(tool, self.cursor())?)?;
        self.save_now();
        let mut game = self.game_on(new_screen(&setup));
        if self.replaced.len() > earlier {
            game.entry = self.game.entry.clone();
        }
        self.replace_game(game, Mode::Edit { brush, earlier }, Control::Paused);
        Ok(())
    }
}
