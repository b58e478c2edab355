//! Puts another game on screen: one that is dealt, loaded, reopened or brought back.

use super::Session;
use super::config::{Changes, Part, View, change, value_of};
use super::event::Command;
use super::open_game::OpenGame;
use super::outbox::Notice;
use super::plan::{Plan, Planner, Salvage, Source};
use super::play::Control;
use super::resume;
use super::tabs::{FILES, STEPS, Tab};
use super::undo::{Target, Undo};
use crate::challenge::Exercise;
use crate::kernel::{Message, Replay, msg};
use crate::store::games::{self, SavedGame};

impl Session {
    /// Applies what it can, and reports the rest: a typo should not cost a course page its game.
    pub(super) fn apply_attributes(&mut self, changes: Changes) {
        self.saver.note_attributes(&changes);
        let (serial, mut problems) = (self.play.serial, Vec::new());
        if self.configure(&changes, false).is_err() {
            let (good, breaks_exercise);
            Salvage { good, problems, breaks_exercise } = self.planner(None).salvage(changes);
            problems.extend(self.configure(&good, false).err());
            if breaks_exercise && self.play.permissions().is_exercise {
                self.play.hand_to(Control::Paused);
                self.play.exercise = Some(Exercise::broken(self.play.game.step()));
            }
        }
        self.play.game.fits_address |= self.play.serial != serial;
        if !problems.is_empty() {
            self.play.outbox.report(problems);
        }
    }

    fn planner<'a>(&'a mut self, bytes: Option<&'a [u8]>) -> Planner<'a> {
        Planner {
            play: &self.play,
            rng: &mut self.rng,
            tools: self.tools.tools.as_deref(),
            today: &self.saver.place.today,
            names_agent: self.saver.is_given("agent") && bytes.is_none(),
            names_opponent: self.saver.is_given("opponent"),
            names_side: self.saver.is_given("side"),
            bytes,
        }
    }

    /// Applies all of the changes or, if one is bad, none.
    pub(super) fn configure(&mut self, changes: &Changes, wants_game: bool) -> Result<(), Message> {
        let plan = self.planner(None).plan(changes, wants_game)?;
        self.carry_out(plan, changes);
        Ok(())
    }

    /// A page's call. Unlike a form, it names an opponent only if it means that one.
    pub(super) fn reset(&mut self, changes: &Changes, wants_game: bool) -> Result<(), Message> {
        let mut planner = self.planner(None);
        planner.names_opponent |= value_of(changes, "opponent").flatten().is_some();
        let plan = planner.plan(changes, wants_game)?;
        self.carry_out(plan, changes);
        Ok(())
    }

    fn carry_out(&mut self, plan: Plan, changes: &Changes) {
        self.adopt(plan);
        if let Some(view) = value_of(changes, "view").and(self.play.config.view) {
            let lists_games = view == View::Play && self.file.is_some();
            self.set_view(if lists_games { View::Study } else { view });
        }
        if value_of(changes, "inside").is_some() {
            self.open_inside(self.play.config.inside);
        }
    }

    fn adopt(&mut self, Plan { config, game, source, exercise, is_exercise, autoplay }: Plan) {
        if game.is_some() || autoplay.is_some() {
            self.leave_editor();
            self.save();
        }
        let was_exercise = self.play.permissions().is_exercise;
        let play = &mut self.play;
        let old = std::mem::replace(&mut play.config, config);
        let is_other_game = old.game.name != play.config.game.name;
        if let Some(game) = game {
            let guest = play.config.guest_opponent().filter(|_| source.is_none());
            // A challenge brings its own options, and leaves those of free play as they are.
            if exercise.as_ref().and_then(Exercise::challenge).is_none() {
                play.config.options = game.start().options;
                play.config.options.extend(guest.map(|guest| ("opponent".to_owned(), guest)));
            }
            let control = match &exercise {
                Some(exercise) if exercise.is_set() => Control::of(exercise),
                Some(_) => play.control_for_new_game(),
                None if source.is_some() => Control::Paused,
                None => play.control_for_new_game(),
            };
            self.replace_game(game, exercise, control);
            self.tabs.uncover_new_game();
            if was_exercise || is_exercise || is_other_game {
                (self.undo, self.file) = (Undo::default(), None);
            }
        } else if was_exercise && !is_exercise {
            play.exercise = None;
        } else if old.agent != play.config.agent {
            play.interrupt();
        } else if old.written_speed() != play.config.written_speed() {
            play.follow_speed();
        }
        if let Some(Source { file, mut warnings, notes }) = source {
            let is_error = !warnings.is_empty();
            warnings.extend(notes.into_iter().filter(|_| !is_exercise));
            self.play.outbox.notice = (!warnings.is_empty()).then_some(Notice {
                lines: warnings,
                is_error,
                ..Notice::default()
            });
            self.file = file;
            if self.file.is_some() {
                self.tabs.show(Tab::More, Some(FILES), self.play.permissions());
            }
        }
        if let Some(is_on) = autoplay.filter(|_| !is_exercise) {
            self.play.set_autoplay(is_on);
        }
    }

    /// At a step or, without one, not at all.
    pub(super) fn open_inside(&mut self, step: Option<u32>) {
        let permissions = self.play.permissions();
        match step {
            Some(step) => {
                self.tabs.show(Tab::Inside, Some(STEPS), permissions);
                self.follow_tabs();
                self.inside.start_at(step, &self.play);
            }
            None if self.tabs.section(permissions) == Some(STEPS) => self.tabs.close(),
            None => {}
        }
    }

    /// The game that was on screen is stored, and Undo leads back to it.
    pub(super) fn replace_game(
        &mut self,
        mut game: OpenGame,
        exercise: Option<Exercise>,
        control: Control,
    ) {
        self.save();
        // A guest plays game after game while it is tried out or trained.
        game.is_passing |= self.play.config.guest.is_some();
        let challenge = exercise.as_ref().and_then(Exercise::challenge);
        let is_challenge = challenge.is_some();
        game.fits_address |= challenge.is_none_or(|challenge| challenge.is_dealt)
            && self.saver.could_deal(&self.play.config, &game);
        let was_challenge = self.play.challenge().is_some();
        self.undo.push(self.play.show(game, exercise, control));
        // Undo would bring a game back without its goal. It is stored with it.
        if is_challenge || was_challenge {
            (self.undo, self.board.is_revealed) = (Undo::default(), false);
        }
        self.begin_attempt();
        if !is_challenge {
            self.follow_new_game();
        }
    }

    /// Settings show the options of the game on screen. Who sits where is the person's choice.
    fn follow_new_game(&mut self) {
        let (config, mut options) = (&mut self.play.config, self.play.game.start().options);
        options.retain(|name, _| !config.game.seat_options.contains(&name.as_str()));
        config.options.extend(options);
    }

    pub(super) fn go_to(&mut self, target: Option<Target>) -> Result<(), Message> {
        let Some(target) = target else { return Ok(()) };
        self.save();
        let swap = |game| self.play.show(game, None, Control::Paused);
        match target {
            Target::Step(step) => return self.play.seek(step),
            Target::EarlierGame => {
                self.undo.go_back(swap);
                self.play.outbox.announce(msg!("notice-brought-back"));
                self.play.outbox.offer("redo", Command::Redo);
            }
            Target::LaterGame => self.undo.go_forward(swap),
        }
        self.follow_new_game();
        Ok(())
    }

    /// Says that another game is on screen.
    pub(super) fn announce(&mut self, news: Message) {
        self.play.outbox.announce(news);
        if self.undo.has_earlier() && self.play.permissions().changes_games() {
            self.play.outbox.offer("undo", Command::BringBack);
        }
    }

    pub(super) fn start_with(&mut self, changes: &Changes) -> Result<(), Message> {
        let game = &self.play.game;
        let was_under_way = !game.is_over() && (game.has_moves() || game.is_set_up());
        self.configure(changes, true)?;
        if was_under_way {
            self.announce(msg!("notice-new-game"));
        }
        Ok(())
    }

    /// The position that was set up, under other options.
    pub(super) fn restart_under(&mut self, changes: &Changes) -> Result<(), Message> {
        let mut start = self.play.game.start();
        for (name, value) in changes.iter().filter(|(name, _)| name != "seed") {
            match value {
                Some(value) => start.options.insert(name.clone(), value.clone()),
                None => start.options.remove(name),
            };
        }
        let game = OpenGame::at_start(start, self.play.config.guest_opponent())?;
        self.replace_game(game, None, self.play.control_for_new_game());
        Ok(())
    }

    /// What a person has pasted, dropped or chosen.
    pub(super) fn open_own(&mut self, text: &str, bytes: &[u8]) -> Result<(), Message> {
        if !self.play.permissions().shows(Part::Files) {
            return Ok(());
        }
        // The next game is against the opponent that the person has chosen, whoever played this one.
        let config = &self.play.config;
        let (name, usual) = (config.game.name, config.game.usual("opponent"));
        let opponent = config.options.get("opponent").cloned().or(usual.map(str::to_owned));
        let plan = self.planner(Some(bytes)).plan(&vec![change("load", text)], true)?;
        self.adopt(plan);
        let opponent = opponent.filter(|_| name == self.play.config.game.name);
        self.play.config.options.extend(opponent.map(|agent| ("opponent".to_owned(), agent)));
        let game = &self.play.game;
        // A position that was typed in is as much a person's work as one that was drawn.
        if game.is_set_up() && !game.has_moves() && !game.is_passing && self.play.config.resumes {
            self.saver.keep_drawing(Some(game), &mut None);
        }
        let games = self.file.as_ref().map_or(1, |file| file.games.count());
        self.announce(msg!("notice-loaded", games = games, steps = self.play.game.length()));
        Ok(())
    }

    /// A replay that the page shows. The next game is dealt as if it had not been there.
    pub(super) fn show_replay(&mut self, text: &str) -> Result<(), Message> {
        let (game, options) =
            (OpenGame::read(&Replay::parse(text)?)?, self.play.config.options.clone());
        if game.timeline().setup().game == self.play.config.game.name {
            self.replace_game(game, None, Control::Paused);
            self.play.config.options = options;
        }
        Ok(())
    }

    pub(super) fn open_from_file(&mut self, index: usize) -> Result<(), Message> {
        if let Some(file) = self.file.as_mut().filter(|file| index < file.games.count()) {
            let game = file.game(index)?;
            file.shown = index;
            self.replace_game(game, None, Control::Paused);
        }
        Ok(())
    }

    pub(super) fn open_saved(&mut self, key: &str) -> Result<(), Message> {
        self.save();
        let (key, json) = games::follow(&self.saver.store, key).ok_or(msg!("error-game-gone"))?;
        if self.play.game.key.as_ref() == Some(&key) {
            return Ok(());
        }
        let is_offered =
            |saved: &SavedGame| saved.is_listed && saved.replay.game == self.play.config.game.name;
        let saved = SavedGame::parse(&json).filter(is_offered).ok_or(msg!("error-game-gone"))?;
        let (game, exercise) =
            resume::open(saved, Some(key), &self.play.config).ok_or(msg!("error-game-gone"))?;
        let goes_on = game.step() == game.length() && !exercise.iter().any(Exercise::holds_still);
        self.replace_game(game, exercise, if goes_on { Control::Person } else { Control::Paused });
        self.tabs.uncover_new_game();
        self.announce(msg!("notice-reopened"));
        let line = self.play.game.history.shown();
        if line.seats.guest.is_some() && line.seats.guest != self.play.config.guest {
            self.play.outbox.warn(msg!("notice-guest-absent"));
        }
        Ok(())
    }
}
