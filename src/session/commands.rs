//! What a person's commands do, and which of them the page offers.

use super::config::{GUEST, Part, change};
use super::configure::under_options;
use super::event::{Call, Command};
use super::open_game::new_screen;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::view::Input;
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Message, Replay, Setup, msg};

impl Session {
    /// Each command must be placed here, so that a new one cannot leak into an exercise.
    pub(super) fn allows(&self, command: &Command) -> bool {
        use Command::*;
        let part = match command {
            Press(_) | Arrow(..) | Point | Mark | Pencil(_) | TogglePause | Resume | Stop => {
                return true;
            }
            Choose(_) | Sound(_) | Dismiss => return true,
            Retry | PlayAgain if self.exercise().is_some() => return true,
            Undo if self.undo_brings_back() => return true,
            BringBack => return self.can_bring_back(),
            // An instructor can open Inside on a page that has no tabs.
            Inside(_) => return self.offers_analysis() || self.inside_view().is_some(),
            Autoplay(_) => Part::Autoplay,
            Agent(_) | Compare(_) => Part::Agent,
            Speed(_) => Part::Speed,
            Hint | Practise(..) | ShowAnswer | EndPractice => Part::Hint,
            Step | PlayShown(_) => Part::Step,
            Undo | Seek(_) | Visit(..) | Promote => Part::Timeline,
            NewGame | PlayAgain | Retry | Preset(_) | OpenSaved(_) => Part::New,
            Seat(..) | Settings(..) => Part::Settings,
            Paste(_) | OpenFromFile(_) => Part::Files,
            Edit | Tool(_) | FinishEditing | CancelEditing => Part::Edit,
            Reveal(_) => Part::Reveal,
        };
        self.config.shows(part)
    }

    pub(super) fn command(&mut self, command: Command) -> Result<(), Message> {
        if !self.allows(&command) {
            return Ok(());
        }
        self.notice.take_if(|notice| !notice.is_lasting || matches!(command, Command::Dismiss));
        match command {
            Command::Press(action) => self.press(&action)?,
            Command::Arrow(dx, dy) => self.arrow(dx, dy)?,
            Command::Point => self.point()?,
            Command::Mark => self.mark(),
            Command::Pencil(is_on) => {
                self.board.is_pencil_on = is_on && !self.config.game.pencil_marks.is_empty()
            }
            Command::TogglePause => self.toggle_pause(),
            Command::Resume => self.resume_play(),
            Command::Stop => self.stop(),
            Command::Autoplay(is_on) => self.set_autoplay(is_on),
            Command::Agent(agent) => self.configure(&vec![change("agent", &agent)], false)?,
            Command::Speed(speed) => self.configure(&vec![change("speed", &speed)], false)?,
            Command::Hint => {
                self.set_autoplay(false);
                self.call(None, Call::Hint(None));
            }
            Command::Step => {
                self.mode = Mode::Play;
                self.call(None, Call::StepAndPause);
            }
            Command::Inside(step) => self.show_inside(step),
            Command::Compare(agent) => self.configure(&vec![change("compare", &agent)], false)?,
            Command::PlayShown(action) => self.play_shown(action),
            Command::Undo => self.undo()?,
            Command::BringBack => self.bring_back(self.replaced.len() - 1),
            Command::Seek(step) => self.seek(step)?,
            Command::Visit(variation, step) => self.visit(variation, step)?,
            Command::Promote if self.game.has_sides() => {
                self.game.variations.promote(self.game.line())
            }
            Command::Promote | Command::Dismiss => {}
            Command::Retry | Command::PlayAgain if self.exercise().is_some() => self.try_again()?,
            // A position that someone has set up is played again, and a dealt one gives way.
            Command::PlayAgain if self.game.timeline().setup().position.is_some() => self.retry(),
            Command::Retry => self.retry(),
            Command::NewGame | Command::PlayAgain => {
                self.start_with(vec![("seed".to_owned(), None)])?
            }
            Command::Preset(name) => {
                let game = self.config.game.clone();
                let Some((_, options)) = game.presets.iter().find(|(preset, _)| *preset == name)
                else {
                    return Ok(());
                };
                // A seat stays as it is, unless it was an earlier preset that filled it.
                let is_in_force = |&(name, value): &(&str, &str)| {
                    self.config.options.get(name).is_some_and(|now| now == value)
                };
                let earlier =
                    game.presets.iter().find(|(_, options)| options.iter().all(is_in_force));
                let is_from_preset = |name: &&str| {
                    earlier.is_some_and(|(_, options)| options.iter().any(|(set, _)| set == name))
                };
                let unseated = game
                    .options
                    .iter()
                    .map(|spec| spec.name)
                    .filter(|name| !game.seat_options.contains(name) || is_from_preset(name));
                let is_unset = |name: &&str| options.iter().all(|(set, _)| set != name);
                let defaults =
                    unseated.chain(["seed"]).filter(is_unset).map(|name| (name.to_owned(), None));
                self.start_with(
                    defaults
                        .chain(options.iter().map(|(name, value)| change(name, value)))
                        .collect(),
                )?;
                self.control = Control::Person;
                self.board.is_revealed = false;
            }
            Command::Seat(option, value) => self.change_seat(&option, &value)?,
            Command::Settings(changes, false) => self.start_with(changes)?,
            Command::Settings(changes, true) => {
                let start = Replay::unplayed(self.game.timeline().setup());
                let setup = under_options(start, &changes)?.timeline().setup().clone();
                self.config.options = Replay::unplayed(&setup).options;
                self.restart(&setup);
            }
            Command::Paste(text) => self.open_own(&text, text.as_bytes())?,
            Command::OpenFromFile(index) => self.open_from_file(index)?,
            Command::OpenSaved(key) => self.open_saved(&key)?,
            Command::Edit | Command::Tool(_) | Command::FinishEditing | Command::CancelEditing => {
                self.edit(&command)?
            }
            Command::Reveal(is_on) => self.board.is_revealed = is_on,
            Command::Sound(is_on) => self.set_sound(is_on),
            Command::Practise(step, better) => self.practise(step, &better)?,
            Command::Choose(index) => {
                if let Some(&cell) =
                    self.exercise().and_then(|exercise| exercise.choices.get(index))
                {
                    self.pick(cell);
                }
            }
            Command::ShowAnswer => self.show_answer()?,
            Command::EndPractice => {
                if let Mode::Practice(exercise) = &self.mode {
                    self.visit(None, exercise.start)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a person's move would be taken now. Otherwise keys and clicks do nothing.
    pub(super) fn takes_moves(&self) -> bool {
        !self.game.is_over()
            && !matches!(self.mode, Mode::Edit { .. })
            && self.exercise().is_none_or(|exercise| exercise.check_move().is_ok())
    }

    /// After a rewind or a load, a person may move for the opponent too.
    pub(super) fn is_persons_turn(&self) -> bool {
        let is_free = self.control == Control::Paused
            && self.exercise().is_none_or(|each| each.control() == Control::Paused);
        self.takes_moves()
            && !self.control.is_autoplay()
            && match self.game.chooser() {
                Some(Chooser::Player) => true,
                Some(Chooser::Opponent) => is_free,
                _ => false,
            }
    }

    fn press(&mut self, action: &str) -> Result<(), Message> {
        let code = self.game.timeline().code_of(action)?;
        match self.config.game.controls.input {
            _ if !self.takes_moves() => Ok(()),
            Input::Steering => self.steer(code),
            Input::Cursor if !self.is_persons_turn() => Ok(()),
            Input::Cursor | Input::Walking => self.play_by_hand(&[code]),
        }
    }

    fn arrow(&mut self, dx: i8, dy: i8) -> Result<(), Message> {
        let grid = self.grid();
        let step = (dx, if grid.is_y_up { dy.saturating_neg() } else { dy });
        if self.has_cursor() {
            let cursor = self.cursor();
            self.set_cursor(Some(cursor.offset(step, grid.size).unwrap_or(cursor)));
        } else if self.takes_moves() {
            self.play_by_hand(&self.game.screen.walk(step))?;
        }
        Ok(())
    }

    fn mark(&mut self) {
        self.game.cycle_pencil_mark(self.cursor(), self.config.game.pencil_marks.len());
    }

    /// During autoplay, a click on the board only focuses it.
    fn point(&mut self) -> Result<(), Message> {
        let cell = self.cursor();
        if let Mode::Edit { brush, .. } = self.mode {
            return self.apply_tool(brush);
        }
        if self.board.is_pencil_on {
            self.mark();
        } else if self.exercise().is_some_and(|exercise| exercise.asks_for_cell()) {
            self.pick(cell);
        } else if self.is_opponent_held()
            && (!self.is_persons_turn() || self.game.screen.pointed(cell).is_err())
        {
            self.resume_play();
        } else if self.is_persons_turn() {
            let actions = self.game.screen.pointed(cell)?;
            match (self.config.game.controls.input, actions.as_slice()) {
                (Input::Steering, &[turn]) => self.steer(turn)?,
                // The next move of a recorded game is a step along it.
                (_, &[code]) if self.is_next_of_record(code) => {
                    let next = self.game.step() + 1;
                    let is_forced = matches!(self.game.screen.chooser(next), Chooser::Nobody(_));
                    self.seek((next + u32::from(is_forced)).min(self.game.timeline().length()))?;
                }
                _ => self.walk(&actions)?,
            }
        }
        Ok(())
    }

    fn is_next_of_record(&self, code: u8) -> bool {
        matches!(self.mode, Mode::Play)
            && self.game.has_sides()
            && self.game.screen.opponent().is_none()
            && self.game.code_at(self.game.step()) == Some(code)
    }

    /// Whether the opponent, or a forced move, waits to be let go on.
    pub(super) fn is_opponent_held(&self) -> bool {
        let is_free = matches!(self.mode, Mode::Play)
            || self.exercise().is_some_and(|each| each.control() == Control::Person);
        is_free
            && self.control == Control::Paused
            && self.calls.is_empty()
            && self.game.chooser().is_some_and(|chooser| chooser != Chooser::Player)
    }

    fn resume_play(&mut self) {
        if self.is_opponent_held() {
            self.hand_to(Control::Person);
        }
    }

    fn toggle_pause(&mut self) {
        if self.config.game.controls.input == Input::Steering && self.takes_moves() {
            self.hand_to(match self.control {
                Control::Autoplay => Control::AutoplayPaused,
                Control::AutoplayPaused => Control::Autoplay,
                Control::Steering => Control::Person,
                _ => Control::Steering,
            });
        }
    }

    fn visit(&mut self, variation: Option<usize>, step: u32) -> Result<(), Message> {
        let lines = &self.game.variations;
        let line = variation.map_or(Some(&lines.main), |index| lines.others.get(index));
        let Some(line) =
            line.filter(|line| self.game.has_sides() && step as usize <= line.len()).cloned()
        else {
            return self.seek(step);
        };
        let from = self.game.step();
        self.game.follow(&line)?;
        self.game.seek(step)?;
        self.stop_at(from);
        Ok(())
    }

    fn start_with(&mut self, changes: Vec<(String, Option<String>)>) -> Result<(), Message> {
        let was_under_way = self.is_under_way();
        self.configure(&changes, true)?;
        if was_under_way {
            self.announce(msg!("notice-new-game"));
        }
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        let timeline = self.game.timeline();
        !self.game.is_over() && (timeline.length() > 0 || timeline.setup().position.is_some())
    }

    fn retry(&mut self) {
        let fits_address = self.game.fits_address;
        self.restart(&self.game.timeline().setup().clone());
        self.game.fits_address = fits_address;
        // Whoever has seen where the food falls has had help.
        self.game.is_unaided = false;
    }

    fn restart(&mut self, setup: &Setup) {
        let control = if self.control.is_autoplay() { Control::Autoplay } else { Control::Person };
        let game = self.game_on(new_screen(setup));
        self.replace_game(game, Mode::Play, control);
    }

    fn change_seat(&mut self, option: &str, value: &str) -> Result<(), Message> {
        if !self.config.game.seat_options.contains(&option) {
            return Ok(());
        }
        let is_guest = self.config.has_guest && value == GUEST;
        if option == "opponent" {
            self.config.is_guest_opponent = is_guest;
        }
        let value = self.config.game.usual(option).filter(|_| is_guest).unwrap_or(value);
        let changes = vec![change(option, value)];
        // A result stays with the agent that it was had against.
        if self.game.is_over() && self.game.screen.opponent().is_some() {
            self.configure(&changes, true)?;
            self.announce(msg!("notice-new-game"));
            return Ok(());
        }
        let mut replay = self.game.timeline().replay();
        replay.step = Some(self.game.step());
        let screen = under_options(replay, &changes)?;
        let is_at_end = screen.timeline().step() == screen.timeline().length();
        self.config
            .options
            .insert(option.to_owned(), screen.timeline().setup().options.text(option).to_owned());
        self.interrupt();
        (self.game.screen, self.game.serial) = (screen, self.next_serial());
        if self.control == Control::Paused && is_at_end && matches!(self.mode, Mode::Play) {
            self.control = Control::Person;
        }
        Ok(())
    }
}
