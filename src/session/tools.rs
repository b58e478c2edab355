//! The session's end of [`crate::tools`], which a page loads only when something needs them.

use super::config::{Changes, value_of};
use super::event::{Call, Command, SessionEvent};
use super::{Shown, plan};
use crate::challenge::{Challenge, ENTRIES};
use crate::kernel::formats::File;
use crate::kernel::{Cell, Message, Replay};

pub(crate) trait Tools {
    /// What the file does not settle is as in `start`.
    fn read(&self, start: &Replay, file: File) -> Result<ReadFile, Message>;
    fn edit(&self, game: &Replay, tool: &str, cell: Cell) -> Result<Replay, Message>;
    /// The start and the terms of a level, a puzzle or a day's game.
    fn find(&self, game: &str, entry: &str, value: &str) -> Result<(Replay, Challenge), Message>;
}

pub(crate) struct ReadFile {
    pub(crate) games: Box<dyn FileGames>,
    pub(crate) warnings: Vec<Message>,
    pub(crate) notes: Vec<Message>,
}

/// They stay with the tools, since there may be hundreds of thousands.
pub(crate) trait FileGames {
    fn count(&self) -> usize;
    fn game(&self, index: usize) -> Result<Replay, Message>;
    fn titles(&self) -> Vec<String>;
}

/// The session reads a sound replay itself. The tools read anything else, or say what is wrong with it.
fn needs_reader(text: &str) -> bool {
    Replay::parse(text).is_err()
}

/// Whether they load something other than a sound replay, or name a challenge.
pub(crate) fn changes_need_tools(changes: &Changes) -> bool {
    value_of(changes, "load").flatten().is_some_and(needs_reader)
        || ENTRIES.iter().any(|entry| value_of(changes, entry).flatten().is_some())
}

/// The tools once they are there, and until then the requests that wait for them, in their order.
#[derive(Default)]
pub(super) struct LazyTools {
    pub(super) tools: Option<Box<dyn Tools>>,
    pub(super) waiting: Vec<SessionEvent>,
}

impl LazyTools {
    pub(super) fn are_needed_for(&self, event: &SessionEvent, shown: Shown) -> bool {
        self.tools.is_none()
            && match event {
                SessionEvent::Attributes(changes)
                | SessionEvent::Command(Command::Open(changes))
                | SessionEvent::Call { call: Call::Reset(changes), .. } => {
                    changes_need_tools(changes)
                }
                SessionEvent::Command(Command::Paste(text))
                | SessionEvent::Call { call: Call::Load(text), .. } => needs_reader(text),
                SessionEvent::Command(Command::Point(_) | Command::Tool(_)) => {
                    shown.draft.is_some()
                }
                SessionEvent::Command(Command::Preset(name)) => {
                    plan::preset(&shown.play.config, name)
                        .is_some_and(|set| changes_need_tools(&set))
                }
                _ => false,
            }
    }

    /// A request must not overtake one that waits.
    pub(super) fn holds_up(&self, event: &SessionEvent, shown: Shown) -> bool {
        use SessionEvent::{Attributes, Call, Command};
        let is_request = matches!(event, Command(_) | Call { .. } | Attributes(_));
        self.are_needed_for(event, shown) || (is_request && !self.waiting.is_empty())
    }
}
