//! All that one element is doing: events go in, and effects come out.
//!
//! The host owns the clock, the workers and the downloads, and lends its storage. It reads a
//! `ViewModel` to draw the page. [`Session`] only joins the parts, each of which has its own data.

mod algorithms;
mod board;
mod challenge_view;
mod challenges;
mod commands;
mod config;
mod description;
mod draft;
mod editing;
mod event;
mod inside;
mod keys;
mod open_game;
mod opening;
mod outbox;
mod permissions;
mod plan;
mod play;
mod present;
mod reason_view;
mod resume;
mod saver;
pub(crate) mod sharing;
mod tabs;
#[cfg(test)]
mod tests;
pub(crate) mod tools;
mod undo;
mod view_model;

use board::Board;
use config::{Changes, Config, MAX_OWN_SPEED, View};
use draft::Draft;
use event::{Command, ElementEvent, Presence, State, Timer};
pub(crate) use event::{Effect, SessionEvent};
use inside::Inside;
use open_game::OpenGame;
use plan::OpenFile;
use play::Play;
use resume::{OnScreen, Resumed};
use saver::{Saver, Switch};
use tabs::{EDIT, PROOFS, STEPS, Tab, Tabs};
use tools::{LazyTools, Tools};
use undo::Undo;
pub(crate) use {
    board::paint, config::PAGE_OPTIONS, description::describe_games, keys::command_for,
    reason_view::legend, view_model::Shown,
};

use crate::kernel::{Message, Rng};
use crate::store::Store;
use crate::store::place::Place;

/// What the host brings to a session.
pub(crate) struct Host {
    pub(crate) place: Place,
    pub(crate) store: Store,
    /// They must be there if the attributes need them.
    pub(crate) tools: Option<Box<dyn Tools>>,
    /// The name of an agent that it answers for.
    pub(crate) guest: Option<String>,
    pub(crate) entropy: u32,
}

pub(crate) struct Session {
    play: Play,
    /// While Edit is open.
    draft: Option<Draft>,
    undo: Undo,
    file: Option<OpenFile>,
    tabs: Tabs,
    inside: Inside,
    pub(crate) board: Board,
    saver: Saver,
    tools: LazyTools,
    /// For fresh seeds.
    rng: Rng,
}

impl Session {
    /// Starts from an element's attributes, and from what was stored for its place. The effects
    /// come with the first event's.
    pub(crate) fn start(attributes: Changes, host: Host, now: f64) -> Self {
        let mut rng = Rng::for_world(host.entropy);
        let config = Config::of_first_game(host.guest);
        let game = plan::deal(&config, &mut rng).expect("a game's defaults go together");
        let mut session = Self {
            play: Play::new(config, game, now),
            draft: None,
            undo: Undo::default(),
            file: None,
            tabs: Tabs::new(),
            inside: Inside::new(),
            board: Board::default(),
            saver: Saver::new(host.store, host.place),
            tools: LazyTools { tools: host.tools, waiting: Vec::new() },
            rng,
        };
        session.apply_attributes(attributes);
        session.play.game.fits_address = true;
        // A game that comes with moves is there to be gone through.
        let Self { play, saver, tabs, .. } = &mut session;
        let is_usual = saver.is_on(Switch::Study, &play.config) || play.game.has_moves();
        if play.config.view.is_none() && is_usual {
            tabs.set_view(View::Study, play.permissions());
        }
        session.follow_address();
        session.resume();
        session.saver.place.is_reload = false;
        session.undo = Undo::default();
        session.follow_tabs();
        let Self { play, saver, draft, inside, board, tabs, .. } = &mut session;
        saver.save_start(
            play,
            draft.as_ref(),
            resume::describe_place(play, tabs, inside, board.is_revealed),
        );
        saver.follow_best(play, false);
        play.outbox.effects.retain(|effect| {
            matches!(effect, Effect::Emit(ElementEvent::Error(_)) | Effect::Address(_))
        });
        play.outbox.emit(ElementEvent::Step(play.state()));
        session
    }

    fn resume(&mut self) {
        if !self.play.config.resumes || self.play.is_broken() {
            return;
        }
        self.saver.take_over_former_names();
        let Some(found) = resume::find(&self.saver, &self.play, &mut self.rng) else {
            return resume::recall_free_options(&self.saver, &mut self.play);
        };
        let Resumed { config, game, screen, is_warned } = found;
        self.play.config = config;
        // A reload has this tab's own.
        if screen.is_none() {
            resume::recall_free_options(&self.saver, &mut self.play);
        }
        if let Some((game, exercise, control)) = game {
            self.play.show(game, exercise, control);
            if let Some(step) = self.play.game.last_choice().filter(|_| is_warned) {
                self.play.coach(step);
            }
        }
        let Some(OnScreen { view, is_revealed, inside, proof_line, editing }) = screen else {
            return self.inside.stay(&self.play);
        };
        self.board.is_revealed = is_revealed;
        if let Some(view) = view {
            self.tabs.close();
            self.set_view(view);
        }
        self.open_inside(inside);
        match proof_line {
            Some(line) => self.inside.start_at(line, &self.play),
            None if self.tabs.section(self.play.permissions()) == Some(PROOFS) => self.tabs.close(),
            None => {}
        }
        if let Some((key, start)) = editing {
            self.tabs.show(Tab::More, Some(EDIT), self.play.permissions());
            self.follow_tabs();
            if let Some(draft) = &mut self.draft {
                draft.key = key.filter(|_| start.is_some_and(|start| draft.push(start).is_ok()));
            }
        }
    }

    /// An event that is refused has changed nothing but the notice.
    pub(crate) fn handle(&mut self, event: SessionEvent, now: f64) -> Vec<Effect> {
        self.play.now = now;
        self.dispatch(event);
        self.finish_event()
    }

    /// Carries out the requests that have waited for them.
    pub(crate) fn supply(&mut self, tools: Box<dyn Tools>, now: f64) -> Vec<Effect> {
        (self.play.now, self.tools.tools) = (now, Some(tools));
        let mut effects = Vec::new();
        for event in std::mem::take(&mut self.tools.waiting) {
            effects.extend(self.handle(event, now));
        }
        effects
    }

    /// A file that a person has chosen. It is no [`SessionEvent`] only so that its bytes are not copied.
    pub(crate) fn open_file(&mut self, text: &str, bytes: &[u8], now: f64) -> Vec<Effect> {
        self.play.now = now;
        let opened = self.open_own(text, bytes);
        self.saver.has_changed |= opened.is_ok();
        self.play.outbox.report_failure(opened);
        self.finish_event()
    }

    fn dispatch(&mut self, event: SessionEvent) {
        if self.tools.holds_up(&event, self.shown()) {
            self.play
                .outbox
                .effects
                .extend(self.tools.waiting.is_empty().then_some(Effect::LoadTools));
            return self.tools.waiting.push(event);
        }
        match event {
            SessionEvent::Command(Command::Accept) => {
                let offer = self.play.outbox.notice.take().and_then(|notice| notice.offer);
                self.dispatch(SessionEvent::Command(offer.unwrap_or(Command::Dismiss)));
            }
            SessionEvent::Command(command) => {
                let done = self.command(command);
                let done = done.map_err(|problem| self.play.config.with_label(problem));
                self.saver.has_changed |= done.is_ok();
                self.play.outbox.report_failure(done);
            }
            SessionEvent::Call { id, call } => {
                self.call(id, call);
                self.saver.has_changed = true;
            }
            SessionEvent::Attributes(changes) => {
                self.save();
                self.apply_attributes(changes);
                self.saver.has_changed = true;
            }
            SessionEvent::Answer { ticket, answer } => {
                self.play.answered(ticket, answer);
                self.saver.has_changed |= self.play.game.hint.is_some();
            }
            SessionEvent::DecisiveStep { ticket, found } => {
                self.play.found_decisive_step(ticket, found)
            }
            SessionEvent::PlayedOut { ticket, finish } => self.play.played_out(ticket, finish),
            SessionEvent::Progress { ticket, progress } => self.play.progressed(ticket, progress),
            SessionEvent::Failure { ticket, cause } => {
                self.saver.has_changed |= self.play.control.is_autoplay();
                self.play.failed(ticket, cause);
            }
            SessionEvent::Timer { timer: Timer::Play, ticket } => self.play.timer_fired(ticket),
            SessionEvent::Timer { timer: Timer::Save, .. } => self.saver.is_throttled = false,
            SessionEvent::Timer { timer: Timer::Inside, .. } => {
                self.inside.tick(&mut self.play);
                self.saver.has_changed = true;
            }
            SessionEvent::Presence(presence) => {
                self.play.set_presence(presence);
                // A panel's workers would keep an element that is gone alive.
                if presence == Presence::Removed && self.draft.is_none() && !self.inside.is_open() {
                    self.tabs.close();
                }
                if presence != Presence::Visible {
                    self.save();
                }
            }
            SessionEvent::Wide(is_wide) => self.tabs.set_wide(is_wide, self.play.permissions()),
            SessionEvent::InsideSteps(count) => self.inside.count = count,
            SessionEvent::Blur => self.play.stop_steering(),
            SessionEvent::SaveNow => self.save(),
            SessionEvent::ToolsFailed(cause) => self.refuse_waiting(cause),
            SessionEvent::Problem(problem) => self.play.outbox.report(vec![problem]),
        }
    }

    /// What does not need the tools is carried out all the same.
    fn refuse_waiting(&mut self, cause: Message) {
        for event in std::mem::take(&mut self.tools.waiting) {
            if !self.tools.are_needed_for(&event, self.shown()) {
                self.dispatch(event);
                continue;
            }
            let outbox = &mut self.play.outbox;
            match event {
                SessionEvent::Call { id, .. } => outbox.settle(Some(id), Err(cause.clone()).into()),
                SessionEvent::Command(command) => {
                    outbox.report(vec![cause.clone()]);
                    outbox.offer_retry(command);
                }
                _ => outbox.report(vec![cause.clone()]),
            }
        }
    }

    fn finish_event(&mut self) -> Vec<Effect> {
        self.follow_tabs();
        self.follow_address();
        let config = &mut self.play.config;
        // The fastest that a person may go is only a cap on a speed that was meant for an agent.
        if self.play.control.is_autoplay() && config.speed > Some(MAX_OWN_SPEED) {
            config.own_speed.take_if(|speed| *speed == MAX_OWN_SPEED);
        }
        self.play.advance();
        self.inside.follow(&mut self.play);
        let has_moved = std::mem::take(&mut self.play.has_moved);
        if has_moved {
            self.undo.forget_later();
            (self.board.highlight, self.board.is_aiming) = (None, false);
            self.keep_progress();
            self.saver.has_changed = true;
        }
        self.saver.follow_best(&self.play, has_moved);
        if !self.saver.is_throttled {
            self.save();
        }
        let mut effects = std::mem::take(&mut self.play.outbox.effects);
        if !self.saver.is_on(Switch::Sound, &self.play.config) {
            effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        }
        effects
    }

    /// The steps keep their place in a lecture, and anything else begins with its first page.
    fn set_view(&mut self, view: View) {
        self.tabs.set_view(view, self.play.permissions());
        if self.tabs.is_presenting() && self.tabs.section(self.play.permissions()) != Some(STEPS) {
            self.inside.start_at(1, &self.play);
        }
    }

    /// Opens or closes Edit and Inside, as their sections come into view or leave it.
    fn follow_tabs(&mut self) {
        let section = self.tabs.section(self.play.permissions());
        if section == Some(EDIT) {
            self.start_editing();
        } else {
            self.stop_editing();
        }
        self.inside.set_open(section == Some(STEPS), &mut self.play);
        let permissions = self.play.permissions();
        let is_uncovered = self.draft.is_some() && self.play.config.game.has_secrets;
        let tells = self.board.is_revealed || is_uncovered || self.tabs.shows_analysis(permissions);
        self.play.is_studied = self.tabs.is_study(permissions);
        // A challenge that is lost can be taken back and won.
        let is_decided =
            self.play.challenge().map_or(self.play.has_ended(), |_| self.play.is_won());
        self.play.game.is_helped |= tells && !is_decided;
    }

    fn save(&mut self) {
        if self.saver.has_changed {
            let place = resume::describe_place(
                &self.play,
                &self.tabs,
                &self.inside,
                self.board.is_revealed,
            );
            self.saver.save(&mut self.play, self.draft.as_mut(), place);
        }
    }

    /// The game on the board: the draft once it differs, and otherwise the one being played.
    fn game(&self) -> &OpenGame {
        self.draft.as_ref().and_then(|draft| draft.game.as_ref()).unwrap_or(&self.play.game)
    }

    pub(crate) fn state(&self) -> State {
        State::of(self.game().timeline().summary(), self.play.control.is_autoplay())
    }

    pub(crate) fn shown(&self) -> Shown<'_> {
        Shown::of(self)
    }
}
