//! What a page offers. A control that is hidden is also refused.

use super::config::{Config, Part};
use super::event::Command;

#[derive(Clone, Copy)]
pub(super) struct Permissions<'a> {
    pub(super) config: &'a Config,
    /// An instructor's. It has the few parts that it needs, whatever is added to the page later.
    pub(super) is_exercise: bool,
    pub(super) is_practice: bool,
    pub(super) is_challenge: bool,
}

impl Permissions<'_> {
    pub(super) fn shows(self, part: Part) -> bool {
        let Config { game, hidden, is_embedded, .. } = self.config;
        let is_hidden = |part| hidden.contains(&part);
        // The editor and the files would show a hidden cave.
        let is_secret = game.has_secrets && is_hidden(Part::Reveal);
        !is_hidden(part)
            && match part {
                Part::Embed => !is_embedded && !self.is_exercise,
                _ if !game.parts.contains(&part) => false,
                Part::Status | Part::Help | Part::Pad => true,
                _ if self.is_exercise => false,
                Part::Edit => !is_secret && !is_hidden(Part::Tools),
                Part::Files => !is_secret,
                _ => true,
            }
    }

    pub(super) fn shows_any(self, parts: &[Part]) -> bool {
        parts.iter().any(|&part| self.shows(part))
    }

    /// Not even the end of a game uncovers its secrets.
    pub(super) fn never_reveals(self) -> bool {
        self.config.game.has_secrets && !self.shows(Part::Reveal)
    }

    pub(super) fn offers_help(self) -> bool {
        self.shows(Part::Hint) && !self.never_reveals()
    }

    pub(super) fn offers_analysis(self) -> bool {
        self.shows(Part::Hint) && self.shows(Part::Tools)
    }

    /// An instructor can open Inside on a page that has no tabs.
    pub(super) fn offers_steps(self) -> bool {
        self.offers_analysis() || (self.config.inside.is_some() && !self.is_exercise)
    }

    pub(super) fn lists_games(self) -> bool {
        self.config.resumes
            && self.offers_analysis()
            && self.shows(Part::New)
            && self.shows(Part::Files)
    }

    /// Elsewhere only the host page may put another game on screen.
    pub(super) fn changes_games(self) -> bool {
        self.shows_any(&[Part::New, Part::Files, Part::Edit])
    }

    /// Each command must be placed here, so that a new one cannot leak into an exercise.
    pub(super) fn allows(self, command: &Command) -> bool {
        use Command::*;
        let part = match command {
            Press(_) | Arrow(..) | Point(_) | Mark | Pencil(_) | TogglePause | Resume | Stop
            | Aim(_) | Choose(_) | Sound(_) | Tab(..) | CloseTabs | Accept | Dismiss => {
                return true;
            }
            Retry | PlayAgain if self.is_exercise || self.is_practice || self.is_challenge => {
                return true;
            }
            Study(_) => return !self.is_exercise,
            // A lecture shows and plays only what the page allows anyway.
            Present(_) | Turn(_) => return true,
            Undo | Redo => return self.changes_games() || self.shows(Part::Timeline),
            BringBack => return self.changes_games(),
            Inside(_) => return self.offers_steps(),
            OpenSaved(_) => return self.lists_games(),
            Autoplay(_) | Watch => Part::Autoplay,
            Agent(_) | Algorithm(_) | Side(..) | Compare(_) => Part::Agent,
            Speed(_) => Part::Speed,
            Hint | Coach(_) | Practise(..) | ShowAnswer | EndPractice => Part::Hint,
            Step | PlayShown(_) => Part::Step,
            Seek(_) | Visit(..) | Promote => Part::Timeline,
            NewGame | PlayAgain | Retry | Preset(_) | Open(_) | FreePlay => Part::New,
            Seat(..) | Settings(..) => Part::Settings,
            Paste(_) | Show(_) | OpenFromFile(_) => Part::Files,
            OpenDrawing(_) | Tool(_) | FinishEditing | CancelEditing => Part::Edit,
            Reveal(_) => Part::Reveal,
        };
        self.shows(part)
    }
}
