//! Hands each command and call to the part that it is for.

use super::Session;
use super::config::{Part, View, change};
use super::event::{Call, Command};
use super::inside::Inside;
use super::plan;
use super::play::Control;
use super::saver::Switch;
use super::tabs::{STEPS, Tab};
use super::undo::Target;
use crate::kernel::{Message, msg};

impl Session {
    pub(super) fn command(&mut self, command: Command) -> Result<(), Message> {
        if !self.play.permissions().allows(&command) {
            return Ok(());
        }
        self.play
            .outbox
            .notice
            .take_if(|notice| !notice.is_lasting || matches!(command, Command::Dismiss));
        if self.edit(&command)? {
            return Ok(());
        }
        let is_coached = !self.play.is_studied
            && self.play.permissions().shows(Part::Hint)
            && self.saver.is_on(Switch::Coach, &self.play.config);
        let play = &mut self.play;
        match command {
            Command::Press(action) => play.press(&action)?,
            Command::Arrow(dx, dy) => self.arrow(dx, dy)?,
            Command::Point(cell) if self.board.is_aiming && play.is_persons_turn() => {
                play.play_by_hand(&play.game.screen.aim(cell)?)?
            }
            Command::Point(cell) if !self.board.is_pencil_on => {
                let step = play.game.step();
                play.point(cell)?;
                if is_coached && play.game.step() > step {
                    play.coach(step);
                }
            }
            Command::Point(_) | Command::Mark => {
                let cell = self.shown().cursor();
                self.play.game.cycle_pencil_mark(cell, self.play.config.game.pencil_marks.len())
            }
            Command::Pencil(is_on) => {
                self.board.is_pencil_on = is_on && !play.config.game.pencil_marks.is_empty();
                self.board.is_aiming = false;
            }
            Command::Aim(is_on) => {
                let can_aim = play.game.screen.offers().iter().any(|offer| offer.is_aimed);
                (self.board.is_aiming, self.board.is_pencil_on) = (is_on && can_aim, false);
            }
            Command::Study(is_on) => {
                play.stop_steering();
                play.resume_if_warned();
                self.board.is_aiming = false;
                self.board.is_revealed &= is_on;
                self.set_view(if is_on { View::Study } else { View::Play });
                self.saver.set(Switch::Study, is_on);
            }
            Command::Present(is_on) => {
                play.stop_steering();
                self.set_view(if is_on { View::Present } else { View::Study });
            }
            Command::Turn(turn) => super::present::turn(turn, play, &mut self.inside)?,
            Command::Coach(is_on) => {
                play.resume_if_warned();
                self.saver.set(Switch::Coach, is_on);
            }
            Command::Open(changes) => self.open(&changes)?,
            Command::FreePlay => self.open_free_play()?,
            Command::Watch => {
                self.try_again()?;
                self.play.set_autoplay(true);
            }
            Command::TogglePause => play.toggle_pause(),
            Command::Resume => play.resume(),
            Command::Stop => play.stop(),
            Command::Autoplay(is_on) => play.set_autoplay(is_on),
            Command::Agent(agent) => {
                let mut changes =
                    Inside::changes_for(0, &play.config.canonical_agent(&agent)?, play);
                changes.push(change("agent", &agent));
                self.configure(&changes, false)?
            }
            Command::Speed(speed) => self.configure(&vec![change("speed", &speed)], false)?,
            Command::Algorithm(name) => {
                if let Some((side, agent)) = self.inside.by_algorithm(&name, play) {
                    self.command(Command::Side(side, agent))?;
                    self.command(Command::Tab(Tab::Inside, Some(STEPS.to_owned())))?;
                }
            }
            Command::Side(side, agent) => {
                let changes =
                    Inside::changes_for(side, &play.config.canonical_agent(&agent)?, play);
                self.configure(&changes, false)?
            }
            Command::Compare(agent) => self.configure(&vec![change("compare", &agent)], false)?,
            Command::Hint => {
                play.set_autoplay(false);
                play.call(None, Call::Hint(None));
            }
            Command::Step => {
                play.end_question();
                play.call(None, Call::StepAndPause);
            }
            Command::Inside(command) => self.inside.command(command, play),
            Command::PlayShown(action) => self.inside.play_shown(play, &action)?,
            Command::Undo => {
                self.go_to(self.undo.back(&self.play.game, self.play.permissions()))?
            }
            Command::Redo => {
                self.go_to(self.undo.forward(&self.play.game, self.play.permissions()))?
            }
            Command::BringBack => {
                self.go_to(self.undo.has_earlier().then_some(Target::EarlierGame))?
            }
            Command::Seek(step) => play.seek(step)?,
            Command::Visit(line, step) => play.visit(line, step)?,
            Command::Promote => play.game.history.promote(),
            // A position that someone has set up is played again, and a dealt one gives way.
            Command::PlayAgain if play.exercise.is_some() || play.game.is_set_up() => {
                self.try_again()?
            }
            Command::Retry => self.try_again()?,
            Command::NewGame | Command::PlayAgain => {
                self.start_with(&vec![("seed".into(), None)])?
            }
            Command::Preset(name) => {
                if let Some(changes) = plan::preset(&play.config, &name) {
                    self.start_with(&changes)?;
                    (self.play.control, self.board.is_revealed) = (Control::Person, false);
                }
            }
            Command::Seat(option, _) if !play.config.game.seat_options.contains(&&*option) => {}
            // After the end there is no move left that somebody else could make.
            Command::Seat(option, value) if play.game.is_over() => {
                self.configure(&vec![change(&option, &value)], true)?;
                self.announce(msg!("notice-new-game"));
            }
            Command::Seat(option, value) => play.reseat(&option, &value)?,
            Command::Settings(changes, keeps_position) => {
                match keeps_position {
                    true => self.restart_under(&changes)?,
                    false => self.start_with(&changes)?,
                }
                self.tabs.close();
            }
            Command::Paste(text) => self.open_own(&text, text.as_bytes())?,
            Command::Show(replay) => self.show_replay(&replay)?,
            Command::OpenFromFile(index) => self.open_from_file(index)?,
            Command::OpenSaved(key) => self.open_saved(&key)?,
            Command::Tab(tab, section) => {
                let before = self.tabs.section(play.permissions());
                self.tabs.show(tab, section.as_deref(), play.permissions());
                if self.tabs.is_presenting() && self.tabs.section(play.permissions()) != before {
                    self.inside.start_at(1, play);
                }
                if self.tabs.covers_controls() {
                    play.stop_steering();
                }
            }
            Command::CloseTabs => self.tabs.close(),
            Command::Reveal(is_on) => self.board.is_revealed = is_on,
            Command::Sound(is_on) => self.saver.set(Switch::Sound, is_on),
            Command::Practise(step, better) => play.practise(step, &better)?,
            Command::Choose(index) => {
                let choice =
                    play.exercise.as_ref().and_then(|each| each.choices.get(index).copied());
                choice.map_or(Ok(()), |cell| play.point(cell))?;
            }
            Command::ShowAnswer => play.show_answer()?,
            Command::EndPractice => {
                if let Some(practice) = play.exercise.as_ref().filter(|each| each.is_practice) {
                    play.visit(None, practice.start)?;
                }
            }
            Command::OpenDrawing(_)
            | Command::Tool(_)
            | Command::FinishEditing
            | Command::CancelEditing
            | Command::Accept
            | Command::Dismiss => {}
        }
        Ok(())
    }

    pub(super) fn call(&mut self, id: u32, call: Call) {
        let is_exercise = self.play.permissions().is_exercise;
        let is_named = self.play.challenge().is_some_and(|challenge| !challenge.is_dealt);
        let done = match call {
            Call::Load(text) => self.configure(&vec![change("load", &text)], true),
            Call::Reset(changes) if changes.is_empty() && is_named => self.try_again(),
            Call::Reset(changes) => self.reset(&changes, !is_exercise).and_then(|()| {
                let starts_again = is_exercise && self.play.permissions().is_exercise;
                if starts_again { self.play.try_again() } else { Ok(()) }
            }),
            call => {
                self.leave_editor();
                return self.play.call(Some(id), call);
            }
        };
        self.play.outbox.settle(Some(id), done.into());
    }

    fn arrow(&mut self, dx: i8, dy: i8) -> Result<(), Message> {
        let shown = self.shown();
        let (grid, cursor) = (shown.grid(), shown.cursor());
        let step = (dx, if grid.is_y_up { dy.saturating_neg() } else { dy });
        if shown.has_cursor() {
            self.board.set_cursor(Some(cursor.offset(step, grid.size).unwrap_or(cursor)));
        } else if self.play.takes_moves() {
            self.play.play_by_hand(&self.play.game.screen.walk(step))?;
        }
        Ok(())
    }
}
