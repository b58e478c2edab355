//! The game on screen, as a state machine with no I/O: events go in, and effects come out.
//!
//! The host owns the clock, the workers and the storage. It reads a `ViewModel` to draw the page.

mod best_score;
mod board;
mod calls;
mod commands;
mod config;
mod configure;
mod description;
mod editing;
mod event;
mod exercise;
mod inside;
mod keys;
mod moves;
mod open_game;
mod race;
mod reason_view;
mod reasons;
mod recent_games;
mod resume;
mod saved_game;
mod saving;
mod sharing;
mod storage;
#[cfg(test)]
mod tests;
mod turns;
mod undo;
mod variations;
mod view_model;

use std::collections::VecDeque;

use board::Board;
use config::{Changes, Config};
use configure::OpenFile;
use event::{Call, CallOutcome, ElementEvent, Presence, Timer};
pub(crate) use event::{Effect, SessionEvent, Time};
use exercise::Exercise;
use open_game::OpenGame;
use storage::Saving;
pub(crate) use storage::{Area, Place, Storage};
use turns::{Control, Waiting};
use view_model::Notice;
pub(crate) use {
    config::PAGE_OPTIONS, description::describe_games, race::Race, reason_view::legend,
};

use crate::kernel::{Message, Rng};

/// What the board is being used for.
enum Mode {
    Play,
    /// `earlier` is how many games could be brought back before the editing began.
    Edit {
        brush: &'static str,
        earlier: usize,
    },
    /// An instructor's. Only what [`commands`] lists for it can be done.
    Exercise(Exercise),
    /// A move from the review, to be bettered. Anything else that the person does ends it.
    Practice(Exercise),
}

pub(crate) struct Session {
    config: Config,
    game: OpenGame,
    mode: Mode,
    control: Control,
    waiting: Waiting,
    /// Calls that need an agent, each with the host's number for it. The first is being served.
    calls: VecDeque<(Option<u32>, Call)>,
    /// The games that New game, a load or an edit has replaced, the latest last.
    replaced: Vec<OpenGame>,
    file: Option<OpenFile>,
    presence: Presence,
    notice: Option<Notice>,
    board: Board,
    saving: Saving,
    /// The position that the step of Inside was chosen on.
    inside_position: Option<(u32, u32, u32)>,
    /// For fresh seeds, and the names of saved games.
    rng: Rng,
    /// The last of the numbers that tell questions, timers and games apart.
    serial: u32,
    time: Time,
    effects: Vec<Effect>,
}

impl Session {
    /// Starts from an element's attributes, and from what was stored for its place.
    pub(crate) fn start(
        attributes: Changes,
        place: Place,
        storage: Box<dyn Storage>,
        entropy: u32,
        time: Time,
    ) -> (Self, Vec<Effect>) {
        let mut rng = Rng::for_world(entropy);
        let config = Config::of_first_game();
        let screen = configure::deal(&config, &mut rng).expect("a game's defaults go together");
        let mut session = Self {
            game: OpenGame::new(screen, 0, &mut rng),
            config,
            mode: Mode::Play,
            control: Control::Person,
            waiting: Waiting::Nothing,
            calls: VecDeque::new(),
            replaced: Vec::new(),
            file: None,
            presence: Presence::Hidden,
            notice: None,
            board: Board::default(),
            saving: Saving::new(place, storage),
            inside_position: None,
            rng,
            serial: 0,
            time,
            effects: Vec::new(),
        };
        session.apply_attributes(attributes);
        session.resume();
        session.replaced.clear();
        session.effects.retain(|effect| matches!(effect, Effect::Emit(ElementEvent::Error(_))));
        session.save_start();
        session.emit(ElementEvent::Step(session.state()));
        let effects = session.finish_event();
        (session, effects)
    }

    /// An event that is refused has changed nothing but the notice.
    pub(crate) fn handle(&mut self, event: SessionEvent, time: Time) -> Vec<Effect> {
        self.time = time;
        match event {
            SessionEvent::Command(command) => self.attempt(|session| {
                session.command(command).map_err(|problem| session.config.with_label(problem))
            }),
            SessionEvent::Call { id, call } => self.call(Some(id), call),
            SessionEvent::Attributes(changes) => {
                self.save_now();
                self.apply_attributes(changes);
                self.saving.mark_changed();
            }
            SessionEvent::Answer { ticket, answer } => self.answered(ticket, answer),
            SessionEvent::DecisiveStep { ticket, found } => self.found_decisive_step(ticket, found),
            SessionEvent::Progress { ticket, progress } => self.progressed(ticket, progress),
            SessionEvent::Failure { ticket, cause } => self.failed(ticket, cause),
            SessionEvent::Timer { timer: Timer::Play, ticket } => self.timer_fired(ticket),
            SessionEvent::Timer { timer: Timer::Save, .. } => self.saving.end_throttle(),
            SessionEvent::Presence(presence) => self.set_presence(presence),
            SessionEvent::Blur => self.stop_steering(),
            SessionEvent::Leaving => self.save_now(),
            SessionEvent::StorageFailed => self.storage_failed(),
            SessionEvent::Problem(problem) => self.report(vec![problem]),
            SessionEvent::AllowGuest => self.config.has_guest = true,
        }
        self.finish_event()
    }

    /// A file that a person has chosen. It is no [`SessionEvent`] only so that its bytes are not copied.
    pub(crate) fn open_file(&mut self, text: &str, bytes: &[u8], time: Time) -> Vec<Effect> {
        self.time = time;
        self.attempt(|session| session.open_own(text, bytes));
        self.finish_event()
    }

    fn attempt(&mut self, request: impl FnOnce(&mut Self) -> Result<(), Message>) {
        match request(self) {
            Ok(()) => self.saving.mark_changed(),
            Err(problem) => self.report(vec![problem]),
        }
    }

    fn finish_event(&mut self) -> Vec<Effect> {
        self.advance();
        self.follow_position_inside();
        self.save_soon();
        std::mem::take(&mut self.effects)
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    fn emit(&mut self, event: ElementEvent) {
        self.effects.push(Effect::Emit(event));
    }

    fn settle(&mut self, id: Option<u32>, outcome: CallOutcome) {
        if let CallOutcome::Refused(problem) = &outcome {
            self.report(vec![problem.clone()]);
        }
        self.effects.extend(id.map(|id| Effect::Settle { id, outcome }));
    }

    fn report(&mut self, problems: Vec<Message>) {
        self.effects.extend(problems.iter().cloned().map(ElementEvent::Error).map(Effect::Emit));
        self.notice = Some(Notice { lines: problems, is_error: true, ..Notice::default() });
    }
}
