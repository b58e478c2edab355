//! What a reload or a later visit goes on with.

use super::config::{MAX_OWN_SPEED, Part, parse_speed};
use super::exercise::Exercise;
use super::open_game::{Entry, OpenGame, restore_screen};
use super::saved_game::{SavedGame, SavedPlace};
use super::saving::OLD_GAMES;
use super::storage::Area;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::{Message, Replay};

impl Session {
    /// Goes on with what this place showed last, in place of what its attributes have just dealt.
    pub(super) fn resume(&mut self) {
        self.saving.has_changed = false;
        if !self.config.resumes {
            return;
        }
        let saving = &self.saving;
        let is_link_followed = saving.place.is_own_page && !saving.place.is_reload;
        // A link to a step shows that step, whatever was played from it before.
        let is_shared_step =
            is_link_followed && self.game.timeline().length() > 0 && !self.config.is_exercise;
        // A frame is not always told that the page around it was reloaded. One that is to play by
        // itself has more to lose from a wrong guess than from a fresh start.
        let is_reload =
            saving.place.is_reload || (saving.place.is_framed && !self.control.is_autoplay());
        let in_tab = saving
            .read_place(Area::Tab)
            .zip(saving.read_game(Area::Tab, &format!("{}:game", saving.place_key())));
        if let Some((place, (game, ..))) = in_tab.filter(|_| is_reload) {
            self.restore(
                &place,
                Some((game, Entry { key: place.key.clone(), known: place.known })),
                true,
            );
        } else if let Some(place) = saving.read_place(Area::Browser).filter(|_| !is_shared_step) {
            let game =
                saving.read_game(Area::Browser, &place.key).map(|(game, entry, _)| (game, entry));
            // A game that was left at its end gives way to a new one, and stays among My games.
            let is_spent = |(game, _): &(SavedGame, Entry)| {
                let is_at = |steps| game.replay.step.is_none_or(|step| step == steps);
                game.exercise.is_none()
                    && game.result.is_some_and(|(steps, _, is_over)| is_over && is_at(steps))
            };
            self.restore(&place, game.filter(|game| !is_spent(game)), false);
        } else {
            self.resume_old_game();
        }
    }

    /// After a reload all is as it was. On a later visit, the attributes beat what was stored.
    fn restore(
        &mut self,
        place: &SavedPlace,
        game: Option<(SavedGame, Entry)>,
        is_reload: bool,
    ) -> Option<()> {
        let mut config =
            self.config.for_game(crate::catalog::find(place.settings.get("game")?).ok()?);
        if is_reload {
            (config.seed, config.inside, config.compare) = (None, None, None);
        }
        let applies = |name: &str| {
            is_reload
                || !(self.saving.is_given(name) || ["seed", "inside", "compare"].contains(&name))
        };
        for (name, value) in place.settings.iter().filter(|(name, _)| applies(name)) {
            config.set(name, Some(value), true).ok()?;
        }
        if applies("speed") {
            config.own_speed = parse_speed(&place.own_speed).ok()?.min(MAX_OWN_SPEED);
        }
        let Some((saved, entry)) = game else {
            let has_own_options =
                config.options != self.config.options && !self.saving.is_given("load");
            let screen = super::configure::deal(&config, &mut self.rng).ok()?;
            self.config = config;
            if has_own_options && !self.config.is_exercise {
                self.game = self.game_on(screen);
                self.game.fits_address = true;
            }
            return Some(());
        };
        let mut game = self
            .game_from(&saved, entry)
            .ok()
            .filter(|game| game.timeline().setup().game == config.game.name)?;
        game.fits_address = place.fits_address;
        let wants_autoplay = self.control.is_autoplay();
        let mut control = match place.activity.as_str() {
            "autoplay" if is_reload => Control::Autoplay,
            "autoplay-paused" if is_reload => Control::AutoplayPaused,
            _ if wants_autoplay && !is_reload => Control::Autoplay,
            "paused" | "editing" => Control::Paused,
            _ => Control::Person,
        };
        let mode = match (saved.exercise, &config.game.editor) {
            (Some((start, attempts)), _) if config.is_exercise => {
                let (step, is_unaided) = (game.step(), game.is_unaided);
                game.seek(start).ok()?;
                let exercise = Exercise { attempts, ..Exercise::set(&config, &game).ok()? };
                game.seek(step).ok()?;
                (game.is_unaided, control) = (is_unaided, exercise.control());
                Mode::Exercise(exercise)
            }
            (exercise, _) if exercise.is_some() || config.is_exercise => return None,
            (_, Some(editor))
                if is_reload && place.activity == "editing" && config.shows(Part::Edit) =>
            {
                Mode::Edit { brush: editor.brushes[0], earlier: 0 }
            }
            _ => Mode::Play,
        };
        self.config = config;
        self.board.is_revealed = is_reload && place.is_revealed;
        self.show_game(game, mode, control);
        Some(())
    }

    fn resume_old_game(&mut self) -> Option<()> {
        let key = format!("{OLD_GAMES}{}?{}", self.saving.place.path, self.saving.query());
        let (saved, entry, agent) =
            self.saving.read_game(Area::Browser, &self.saving.find(Area::Browser, key).0)?;
        let mut game = self.game_from(&saved, entry).ok()?;
        let (stored, dealt) = (game.timeline().setup(), self.game.timeline().setup());
        let fits = stored.game == dealt.game
            && (!self.saving.is_given("seed") || stored.seed == dealt.seed)
            && (!self.saving.is_given("load") || stored.position == dealt.position)
            && self.saving.agrees_with(&self.config, &game);
        if !fits || self.config.is_exercise {
            return None;
        }
        self.config.options = Replay::unplayed(stored).options;
        if let Some(agent) = agent
            .filter(|_| !self.saving.is_given("agent"))
            .and_then(|agent| self.config.canonical_agent(&agent).ok())
        {
            self.config.agent = agent;
        }
        game.fits_address = true;
        let is_at_end = game.step() == game.timeline().length();
        let control = match self.control {
            Control::Autoplay => Control::Autoplay,
            _ if is_at_end => Control::Person,
            _ => Control::Paused,
        };
        self.show_game(game, Mode::Play, control);
        Some(())
    }

    pub(super) fn game_from(
        &mut self,
        saved: &SavedGame,
        entry: Entry,
    ) -> Result<OpenGame, Message> {
        let mut game = self.game_of(&saved.replay)?;
        // Opening plays a forced move, which in an edited position has not been played yet.
        if saved.result.is_some_and(|(steps, ..)| steps < game.timeline().length()) {
            game.screen.timeline_mut().drop_later_steps();
        }
        let is_legal = |line: &Vec<u8>| {
            let start = restore_screen(&Replay::unplayed(game.timeline().setup()));
            start.is_ok_and(|mut screen| screen.timeline_mut().mirror(0, line).is_ok())
        };
        if let Some(variations) = saved
            .variations
            .as_ref()
            .filter(|lines| lines.others.iter().chain([&lines.main]).all(is_legal))
        {
            game.variations = variations.clone();
        }
        game.variations.is_main_fixed &= saved.variations.is_some();
        (game.title, game.tags) = (saved.title.clone(), saved.tags.clone());
        game.pencil_marks.clone_from(&saved.pencil_marks);
        (game.is_unaided, game.entry) = (saved.is_unaided, entry);
        Ok(game)
    }
}
