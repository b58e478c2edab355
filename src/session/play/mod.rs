//! The game that is being played, and who has it in hand. It knows nothing of tabs or storage.

mod calls;
mod goal;
mod moves;
mod pace;
mod turns;
mod waiting;

use std::collections::VecDeque;

use waiting::Waiting;

use super::config::Config;
use super::event::{Call, CallOutcome, ElementEvent, Presence, Progress, State};
use super::open_game::OpenGame;
use super::outbox::Outbox;
use super::permissions::Permissions;
use crate::challenge::Exercise;
use crate::kernel::view::Warning;
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Message, msg};

/// Who has the game in hand.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Control {
    /// Nobody moves by themselves, not even the opponent. A person may move for either side.
    Paused,
    /// A person moves, and the opponent replies. A snake waits for a key.
    Person,
    /// The rest of a route that a person has asked for.
    Walking(VecDeque<u8>),
    /// The clock moves, and a person steers.
    Steering,
    Autoplay,
    /// The switch is on, but nobody moves.
    AutoplayPaused,
}

impl Control {
    pub(super) fn is_autoplay(&self) -> bool {
        matches!(self, Self::Autoplay | Self::AutoplayPaused)
    }

    pub(super) fn of(exercise: &Exercise) -> Self {
        if exercise.holds_still() { Self::Paused } else { Self::Person }
    }
}

/// How the picture moves from an earlier step to the cursor.
#[derive(Clone, Copy, Default)]
pub(super) struct Motion {
    pub(super) from_step: u32,
    pub(super) began: f64,
    pub(super) milliseconds: f64,
}

/// While this stays the same, the line on screen only grows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct LineId {
    pub(super) serial: u32,
    pub(super) screen: u32,
    pub(super) branch: u32,
}

pub(super) struct Play {
    pub(super) config: Config,
    pub(super) game: OpenGame,
    /// Changes with each game that is put on screen.
    pub(super) serial: u32,
    pub(super) exercise: Option<Exercise>,
    pub(super) control: Control,
    pub(super) presence: Presence,
    pub(super) motion: Motion,
    /// In milliseconds, on a clock that never jumps.
    pub(super) now: f64,
    pub(super) outbox: Outbox,
    /// Since somebody last took note of it.
    pub(super) has_moved: bool,
    /// The study view is on screen.
    pub(super) is_studied: bool,
    /// The coach's, about the last move. The game is held while it stands.
    pub(super) warning: Option<Warning>,
    waiting: Waiting,
    /// Calls that need an agent, each with the host's number for it. The first is being served.
    pub(super) calls: VecDeque<(Option<u32>, Call)>,
    /// When the last move was played, or was due.
    last_move_at: f64,
    last_sentence_at: f64,
}

impl Play {
    pub(super) fn new(config: Config, game: OpenGame, now: f64) -> Self {
        Self {
            config,
            game,
            serial: 0,
            exercise: None,
            control: Control::Person,
            presence: Presence::Hidden,
            motion: Motion::default(),
            now,
            outbox: Outbox::default(),
            has_moved: false,
            waiting: Waiting::default(),
            calls: VecDeque::new(),
            last_move_at: f64::MIN,
            last_sentence_at: f64::MIN,
            is_studied: true,
            warning: None,
        }
    }

    pub(super) fn permissions(&self) -> Permissions<'_> {
        Permissions {
            config: &self.config,
            is_exercise: self.exercise.iter().any(Exercise::is_set),
            is_practice: self.exercise.iter().any(|exercise| exercise.is_practice),
            is_challenge: self.challenge().is_some(),
        }
    }

    pub(super) fn state(&self) -> State {
        State::of(self.game.timeline().summary(), self.control.is_autoplay())
    }

    pub(super) fn line_id(&self) -> LineId {
        let (screen, branch) = self.game.line_id();
        LineId { serial: self.serial, screen, branch }
    }

    /// Changes whenever another position is on screen.
    pub(super) fn position_id(&self) -> (LineId, u32) {
        (self.line_id(), self.game.step())
    }

    pub(super) fn opponent(&self) -> Option<&str> {
        self.game.opponent(self.config.guest.as_deref())
    }

    /// Whether it can play under the rules of the game on screen.
    pub(super) fn offers_agent(&self, agent: &str) -> bool {
        self.config.is_guest(agent) || self.game.screen.can_play(agent).is_ok()
    }

    /// The chosen one or, where the rules break its promise, the best that can play.
    pub(super) fn agent(&self) -> &str {
        let others = self.config.game.agents.iter().rev().map(|agent| agent.name);
        let chosen = self.config.agent.as_str();
        [chosen].into_iter().chain(others).find(|agent| self.offers_agent(agent)).unwrap_or(chosen)
    }

    /// Whether an answer or a timer is waited for. If not, nothing will happen by itself.
    pub(super) fn is_busy(&self) -> bool {
        !self.waiting.is_idle()
    }

    /// Of the work that is waited for, and whether it is on the next move.
    pub(super) fn progress(&self) -> Option<(&Progress, bool)> {
        self.waiting.progress()
    }

    /// Whether a person's move would be taken now. Otherwise keys and clicks do nothing.
    pub(super) fn takes_moves(&self) -> bool {
        !self.game.is_over() && self.exercise.iter().all(|exercise| exercise.check_move().is_ok())
    }

    /// After a rewind or a load, a person may move for the opponent too.
    pub(super) fn is_persons_turn(&self) -> bool {
        let is_free = self.control == Control::Paused
            && self.warning.is_none()
            && self.exercise.iter().all(Exercise::holds_still);
        self.takes_moves()
            && !self.control.is_autoplay()
            && match self.game.chooser() {
                Some(Chooser::Player) => true,
                Some(Chooser::Opponent) => is_free,
                _ => false,
            }
    }

    /// Whether the opponent, or a forced move, waits to be let go on.
    pub(super) fn is_opponent_held(&self) -> bool {
        self.control == Control::Paused
            && !self.exercise.iter().any(Exercise::holds_still)
            && self.calls.is_empty()
            && self.game.chooser().is_some_and(|chooser| chooser != Chooser::Player)
    }

    /// Gives the game that was on screen.
    pub(super) fn show(
        &mut self,
        game: OpenGame,
        exercise: Option<Exercise>,
        control: Control,
    ) -> OpenGame {
        self.interrupt();
        let old = std::mem::replace(&mut self.game, game);
        (self.exercise, self.control) = (exercise, control);
        self.serial += 1;
        self.jump();
        old
    }

    /// The control under which a new start goes on as the last game did.
    pub(super) fn control_for_new_game(&self) -> Control {
        if self.control.is_autoplay() { Control::Autoplay } else { Control::Person }
    }

    /// A step of a line or, without one, of the main line. Afterwards nobody moves until asked.
    pub(super) fn visit(&mut self, line: Option<usize>, step: u32) -> Result<(), Message> {
        let (history, from) = (&self.game.history, self.game.step());
        let line =
            line.filter(|&line| line < history.lines().len()).unwrap_or(history.main_index());
        let is_next = line == history.shown_index() && step == from + 1;
        self.game.visit(line, step)?;
        self.game.is_touched = true;
        self.judge_again();
        self.hand_to(Control::Paused);
        self.move_from(from, if is_next { self.motion_ms() } else { 0.0 });
        Ok(())
    }

    pub(super) fn seek(&mut self, step: u32) -> Result<(), Message> {
        self.visit(Some(self.game.history.shown_index()), step)
    }

    /// Back to the start, or to an exercise's position. Outside an instructor's exercise, the last
    /// attempt stays as a line.
    pub(super) fn try_again(&mut self) -> Result<(), Message> {
        self.interrupt();
        if self.challenge().is_some() {
            self.game.start_again()?;
            self.judge_again();
            self.control = Control::Person;
        } else if let Some(exercise) = &mut self.exercise {
            (exercise.attempts.verdict, exercise.is_shown) = (None, false);
            self.control = Control::of(exercise);
            match exercise.is_practice {
                true => self.game.visit(self.game.history.main_index(), exercise.start)?,
                false => self.game.cut(exercise.start)?,
            }
        } else {
            self.game.start_again()?;
            self.game.is_touched = true;
            self.control = self.control_for_new_game();
        }
        self.jump();
        Ok(())
    }

    /// At a step of the main line. `better` has the best move first.
    pub(super) fn practise(&mut self, step: u32, better: &[String]) -> Result<(), Message> {
        let code = |name: &String| self.game.timeline().code_of(name);
        let better = better.iter().map(code).collect::<Result<_, _>>()?;
        let last = self.game.history.main().end.steps;
        if step >= last {
            return Err(msg!("error-bad-step", step = step.to_string(), last = last));
        }
        self.game.history.is_main_fixed = true;
        self.exercise = Some(Exercise::practice(step, better));
        self.try_again()
    }

    /// Gives `opponent` or `side` to somebody else, from the cursor on.
    pub(super) fn reseat(&mut self, option: &str, value: &str) -> Result<(), Message> {
        let was_at_end = self.game.step() == self.game.length();
        let opponent = if option == "opponent" { Some(value) } else { self.opponent() };
        let guest = opponent.filter(|agent| self.config.is_guest(agent)).map(str::to_owned);
        self.game.reseat(option, self.config.for_rules(option, value), guest)?;
        // With other players it is no longer the same challenge.
        self.exercise.take_if(|exercise| exercise.challenge().is_some());
        let checked = self.game.timeline().setup().options.text(option);
        let chosen = if self.config.is_guest(value) { value } else { checked };
        self.config.options.insert(option.to_owned(), chosen.to_owned());
        self.interrupt();
        if self.control == Control::Paused && was_at_end && self.exercise.is_none() {
            self.control = Control::Person;
        }
        Ok(())
    }

    /// Calls off all thinking and all calls, and stops a person's clock.
    pub(super) fn interrupt(&mut self) {
        self.waiting.stop(&mut self.outbox);
        self.warning = None;
        self.stop_steering();
        for (id, _) in std::mem::take(&mut self.calls) {
            self.outbox.settle(id, CallOutcome::Overtaken);
        }
        self.game.screen.timeline_mut().hand_over();
    }

    pub(super) fn stop_steering(&mut self) {
        if matches!(self.control, Control::Steering | Control::Walking(_)) {
            self.control = Control::Person;
            self.game.screen.drop_turns();
            self.waiting.stop(&mut self.outbox);
        }
    }

    pub(super) fn hand_to(&mut self, control: Control) {
        self.interrupt();
        self.control = control;
    }

    pub(super) fn set_autoplay(&mut self, is_on: bool) {
        if is_on != self.control.is_autoplay() || self.control == Control::AutoplayPaused {
            self.end_question();
            // A challenge can end before its game does, and then there is only its start to play.
            if is_on && self.has_ended() && self.challenge().is_some() {
                let restarted = self.try_again();
                self.outbox.report_failure(restarted);
            }
            self.game.is_touched |= is_on;
            self.hand_to(if is_on { Control::Autoplay } else { Control::Person });
        }
    }

    fn jump(&mut self) {
        (self.last_move_at, self.last_sentence_at) = (f64::MIN, f64::MIN);
        self.move_from(0, 0.0);
    }

    fn move_from(&mut self, from_step: u32, milliseconds: f64) {
        self.motion = Motion { from_step, began: self.now, milliseconds };
        self.outbox.emit(ElementEvent::Step(self.state()));
    }
}
