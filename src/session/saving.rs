//! What is stored, when, and what a reload or a later visit goes on with.
//!
//! A tab keeps its own copy of the game on screen, so a reload never meets another tab's. The
//! browser keeps the recent games, and for each place the game to go on with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::config::{Changes, Config, MAX_OWN_SPEED, Part, parse_speed, write_speed};
use super::event::Timer;
use super::exercise::Exercise;
use super::open_game::{Entry, OpenGame, restore_screen};
use super::saved_game::{Envelope, SavedGame, SavedPlace, VERSION};
use super::turns::Control;
use super::view_model::Notice;
use super::{Effect, Mode, Session};
use crate::kernel::{Message, Replay, fingerprint, msg};

const SAVE_INTERVAL_MS: f64 = 1000.0;
const MAX_GAMES: usize = 50;
const MAX_PLACES: usize = 200;
/// Storage holds about five million characters for the whole site.
const MAX_CHARACTERS: usize = 500_000;
const MAX_TOTAL_CHARACTERS: usize = 3_000_000;
/// These change how a game looks, not which game it is.
const LOOKS: [&str; 2] = ["lang", "theme"];
/// Version 1 kept one game for each place, under this prefix.
const OLD_GAMES: &str = "game:";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Area {
    Tab,
    Browser,
}

/// What is stored now. The session only reads it, and writes through [`Effect::Store`].
pub(crate) trait Storage {
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// Those of the browser.
    fn keys(&self) -> Vec<String>;
}

/// Where an element stands.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Place {
    /// The page's path.
    pub(crate) path: String,
    /// Whatever else tells it from an element with the same attributes: the page around its frame,
    /// its name, its turn on the page.
    pub(crate) context: String,
    /// It is one of the site's own pages, and in no frame.
    pub(crate) is_own_page: bool,
    /// The page was reloaded or gone back to, and not opened from a link.
    pub(crate) is_reload: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RecentGame {
    pub(super) key: String,
    saved: f64,
    title: String,
    seed: u32,
    is_set_up: bool,
    opponent: Option<String>,
    steps: u32,
    score: i32,
    is_over: bool,
    is_open: bool,
}

pub(super) struct Saving {
    place: Place,
    storage: Box<dyn Storage>,
    attributes: BTreeMap<String, String>,
    has_changed: bool,
    /// Something was stored a moment ago, and a timer will say when that is long enough.
    is_resting: bool,
    has_warned: bool,
    /// What the person has chosen, if anything.
    sound: Option<bool>,
    /// The best score, and the key that it is of.
    best: (String, Option<i32>),
}

impl Saving {
    pub(super) fn new(place: Place, storage: Box<dyn Storage>) -> Self {
        let text = storage.get(Area::Browser, "sound").filter(|_| place.is_own_page);
        Self {
            sound: text.as_deref().and_then(Envelope::open).and_then(|envelope| envelope.read()),
            place,
            storage,
            attributes: BTreeMap::new(),
            has_changed: false,
            is_resting: false,
            has_warned: false,
            best: (String::new(), None),
        }
    }

    pub(super) fn mark_changed(&mut self) {
        self.has_changed = true;
    }

    pub(super) fn end_rest(&mut self) {
        self.is_resting = false;
    }

    pub(super) fn note_attributes(&mut self, changes: &Changes) {
        for (name, value) in changes.iter().filter(|(name, _)| !LOOKS.contains(&name.as_str())) {
            match value {
                Some(value) => self.attributes.insert(name.clone(), value.clone()),
                None => self.attributes.remove(name),
            };
        }
    }

    pub(super) fn is_given(&self, name: &str) -> bool {
        self.attributes.contains_key(name)
    }

    /// Whether the attributes could have dealt this game, where they name no one start.
    pub(super) fn fits_address(&self, config: &Config, game: &OpenGame) -> bool {
        !self.is_given("seed") && !self.is_given("load") && self.agrees_with(config, game)
    }

    fn agrees_with(&self, config: &Config, game: &OpenGame) -> bool {
        let setup = game.timeline().setup();
        let agrees = |(spec, value): (&crate::kernel::OptionSpec, &str)| {
            let given = self
                .attributes
                .get(spec.name)
                .and_then(|typed| spec.parse(typed, config.game.agents).ok());
            given.is_none_or(|given| given == value)
        };
        self.attributes.get("game").is_none_or(|name| name.trim().eq_ignore_ascii_case(setup.game))
            && setup.options.iter().all(agrees)
    }

    fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.attributes).finish()
    }

    fn place_key(&self) -> String {
        let path = self.place.path.trim_end_matches("index.html");
        let name = format!("{path}?{}#{}", self.query(), self.place.context);
        format!("place:{:016x}", fingerprint(name.bytes()))
    }

    /// What cannot be read may be a newer version's. It stays, and the next key is used.
    fn find(&self, area: Area, mut key: String) -> (String, Option<String>) {
        loop {
            match self.storage.get(area, &key) {
                Some(text) if Envelope::open(&text).is_none() => key.push('+'),
                text => return (key, text),
            }
        }
    }

    fn read_place(&self, area: Area) -> Option<SavedPlace> {
        Envelope::open(&self.find(area, self.place_key()).1?)?.read()
    }

    /// With its entry, and the agent that version 1 kept beside it.
    fn read_game(&self, area: Area, key: &str) -> Option<(SavedGame, Entry, Option<String>)> {
        let text = self.storage.get(area, key)?;
        let envelope = Envelope::open(&text)?;
        let (game, agent) = envelope.read_game()?;
        Some((game, Entry { key: key.to_owned(), known: Some(envelope.fingerprint()) }, agent))
    }

    /// The readable values whose keys start so, the latest first, each with its time and length.
    fn list(&self, starts: &[&str]) -> Vec<(String, f64, usize)> {
        let mut found: Vec<(String, f64, usize)> = Vec::new();
        for key in self
            .storage
            .keys()
            .into_iter()
            .filter(|key| starts.iter().any(|start| key.starts_with(start)))
        {
            let text = self.storage.get(Area::Browser, &key).unwrap_or_default();
            if let Some(Envelope { saved, .. }) = Envelope::open(&text) {
                found.insert(
                    found.partition_point(|other| other.1 > saved),
                    (key, saved, text.len()),
                );
            }
        }
        found
    }
}

impl Session {
    fn store(&mut self, area: Area, key: String, version: u32, json: &str) {
        let value = Some(Envelope::wrap(version, self.time.date, json));
        self.effects.push(Effect::Store { area, key, value });
    }

    fn remove(&mut self, area: Area, key: String) {
        self.effects.push(Effect::Store { area, key, value: None });
    }

    pub(super) fn save_soon(&mut self) {
        self.read_best();
        if !self.saving.is_resting {
            self.save_now();
        }
    }

    pub(super) fn save_now(&mut self) {
        if !std::mem::take(&mut self.saving.has_changed) || !self.config.resumes {
            return;
        }
        self.saving.is_resting = true;
        self.effects.push(Effect::SetTimer {
            timer: Timer::Save,
            ticket: 0,
            milliseconds: SAVE_INTERVAL_MS,
        });
        let Some(json) = self.write_game() else {
            self.remove(Area::Tab, format!("{}:game", self.saving.place_key()));
            return self.warn_once(msg!("notice-too-long-to-keep"));
        };
        if self.is_worth_keeping() {
            self.save_game(&json);
        }
        let place = self.save_to_tab(&json);
        if self.game.fits_address {
            let (key, old) = self.saving.find(Area::Browser, self.saving.place_key());
            if old.is_none() {
                self.prune(&["place:"], MAX_PLACES);
            }
            self.store(Area::Browser, key, VERSION, &place);
        }
    }

    fn is_worth_keeping(&self) -> bool {
        let timeline = self.game.timeline();
        timeline.length() > 0
            || timeline.setup().position.is_some()
            || !self.game.pencil_marks.is_empty()
            || self.config.is_exercise
    }

    /// `None` if it is too long.
    fn write_game(&self) -> Option<String> {
        let (game, summary) = (&self.game, self.game.timeline().summary());
        if game.timeline().length() as usize >= MAX_CHARACTERS {
            return None;
        }
        let mut replay = game.replay();
        replay.step = Some(game.step());
        let is_without_help = self.config.is_sealed() || !self.config.shows(Part::Hint);
        let saved = SavedGame {
            replay,
            title: game.title.clone(),
            variations: Some(game.variations.clone()),
            pencil_marks: game.pencil_marks.clone(),
            is_unaided: game.is_unaided,
            is_listed: !is_without_help,
            result: Some((game.timeline().length(), summary.score, game.is_over())),
            exercise: self
                .exercise()
                .filter(|_| self.config.is_exercise)
                .map(|each| (each.start, each.attempts.clone())),
        };
        serde_json::to_string(&saved).ok().filter(|json| json.len() <= MAX_CHARACTERS)
    }

    fn save_game(&mut self, json: &str) {
        let Entry { key, known } = self.game.entry.clone();
        let latest = Some(fingerprint(json.bytes()));
        let text = self.saving.storage.get(Area::Browser, &key);
        let found =
            text.as_deref().map(|text| Envelope::open(text).map(|envelope| envelope.fingerprint()));
        if found.is_some() && known == latest {
            return;
        }
        let is_old = key.starts_with(OLD_GAMES);
        // Another tab has gone on with the same game, and both are kept.
        let is_taken = found.is_some_and(|found| found != known);
        if is_old || is_taken {
            self.game.entry = Entry::fresh(&mut self.rng);
        }
        if is_old && !is_taken {
            self.remove(Area::Browser, key);
        } else if is_taken || found.is_none() {
            self.prune(&["saved:", OLD_GAMES], MAX_GAMES);
        }
        self.game.entry.known = latest;
        self.store(Area::Browser, self.game.entry.key.clone(), VERSION, json);
    }

    /// Gives the place, as JSON.
    fn save_to_tab(&mut self, game: &str) -> String {
        let config = &self.config;
        let mut settings = config.options.clone();
        let own = [
            ("game", config.game.name.to_owned()),
            ("agent", config.agent.clone()),
            ("speed", write_speed(config.speed)),
        ];
        settings.extend(
            own.into_iter()
                .chain(config.seed.clone().map(|seed| ("seed", seed)))
                .map(|(name, value)| (name.to_owned(), value)),
        );
        let activity = match self.control {
            _ if matches!(self.mode, Mode::Edit { .. }) => "editing",
            Control::Paused => "paused",
            Control::Autoplay => "autoplay",
            Control::AutoplayPaused => "autoplay-paused",
            Control::Person | Control::Walking(_) | Control::Steering => "person",
        };
        let place = SavedPlace {
            key: self.game.entry.key.clone(),
            known: self.game.entry.known,
            settings,
            own_speed: write_speed(config.own_speed),
            activity: activity.to_owned(),
            is_revealed: self.board.is_revealed,
            fits_address: self.game.fits_address,
        };
        let (key, place) =
            (self.saving.place_key(), serde_json::to_string(&place).expect("plain data"));
        self.store(Area::Tab, format!("{key}:game"), VERSION, game);
        self.store(Area::Tab, self.saving.find(Area::Tab, key).0, VERSION, &place);
        place
    }

    /// Makes room for one more.
    fn prune(&mut self, starts: &[&str], max: usize) {
        let mut total = 0;
        for (index, (key, _, length)) in self.saving.list(starts).into_iter().enumerate() {
            total += length;
            if index + 1 >= max || total > MAX_TOTAL_CHARACTERS {
                self.remove(Area::Browser, key);
            }
        }
    }

    /// Edits share an entry, so the one that Undo has brought back goes on from the one undone.
    pub(super) fn inherit_entry(&mut self, undone: OpenGame) {
        if undone.entry.key == self.game.entry.key {
            self.game.entry = undone.entry;
        }
    }

    pub(super) fn storage_failed(&mut self) {
        // It is tried again with the next change.
        self.game.entry.known = self
            .saving
            .read_game(Area::Browser, &self.game.entry.key)
            .and_then(|(_, entry, _)| entry.known);
        if !self.game.is_untouched || !self.replaced.is_empty() {
            self.warn_once(msg!("notice-not-kept"));
        }
    }

    fn warn_once(&mut self, warning: Message) {
        if !std::mem::replace(&mut self.saving.has_warned, true) {
            self.notice.get_or_insert_with(Notice::default).lines.push(warning);
        }
    }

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
        let in_tab = saving
            .read_place(Area::Tab)
            .zip(saving.read_game(Area::Tab, &format!("{}:game", saving.place_key())));
        if let Some((place, (game, ..))) = in_tab.filter(|_| !is_link_followed) {
            self.restore(
                &place,
                Some((game, Entry { key: place.key.clone(), known: place.known })),
                true,
            );
        } else if let Some(place) = saving.read_place(Area::Browser).filter(|_| !is_shared_step) {
            let game =
                saving.read_game(Area::Browser, &place.key).map(|(game, entry, _)| (game, entry));
            // A demonstration that has run to its end starts again.
            let is_spent = |(game, _): &(SavedGame, Entry)| {
                self.control.is_autoplay() && game.result.is_some_and(|(.., is_over)| is_over)
            };
            self.restore(&place, game.filter(|game| !is_spent(game)), false);
        } else {
            self.resume_old_game();
        }
    }

    /// What a reload must bring back, even if nobody has moved yet.
    pub(super) fn save_start(&mut self) {
        if let Some(json) = self.write_game().filter(|_| self.config.resumes) {
            self.save_to_tab(&json);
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
            config.seed = None;
        }
        let applies = |name: &str| is_reload || (!self.saving.is_given(name) && name != "seed");
        for (name, value) in place.settings.iter().filter(|(name, _)| applies(name)) {
            config.set(name, Some(value), true).ok()?;
        }
        if applies("speed") {
            config.own_speed = parse_speed(&place.own_speed).ok()?.min(MAX_OWN_SPEED);
        }
        let Some((saved, entry)) = game else {
            let has_own_options =
                config.options != self.config.options && !self.saving.is_given("load");
            let screen = super::opening::deal(&config, &mut self.rng).ok()?;
            self.config = config;
            if has_own_options && !self.config.is_exercise {
                self.game = OpenGame { fits_address: true, ..self.game_on(screen) };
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
            .and_then(|agent| self.config.spell(&agent).ok())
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

    fn game_from(&mut self, saved: &SavedGame, entry: Entry) -> Result<OpenGame, Message> {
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
        (game.title, game.pencil_marks) = (saved.title.clone(), saved.pencil_marks.clone());
        (game.is_unaided, game.entry) = (saved.is_unaided, entry);
        Ok(game)
    }

    pub(super) fn lists_games(&self) -> bool {
        self.config.resumes
            && [Part::New, Part::Files, Part::Tools].into_iter().all(|part| self.config.shows(part))
    }

    /// Those of the game on screen, the latest first.
    pub(crate) fn recent_games(&self) -> Vec<RecentGame> {
        let describe = |(key, saved, _): (String, f64, usize)| {
            let (game, ..) = self.saving.read_game(Area::Browser, &key)?;
            if !game.is_listed || game.replay.game != self.config.game.name || !self.lists_games() {
                return None;
            }
            let (steps, score, is_over) = game.result.or_else(|| {
                let summary = restore_screen(&game.replay).ok()?.timeline().summary();
                Some((summary.steps, summary.score, summary.cause.is_some()))
            })?;
            Some(RecentGame {
                is_open: key == self.game.entry.key,
                key,
                saved,
                title: game.title,
                seed: game.replay.seed,
                is_set_up: game.replay.position.is_some(),
                opponent: game.replay.options.get("opponent").cloned(),
                steps,
                score,
                is_over,
            })
        };
        self.saving.list(&["saved:", OLD_GAMES]).into_iter().filter_map(describe).collect()
    }

    pub(super) fn open_saved(&mut self, key: &str) -> Result<(), Message> {
        if key == self.game.entry.key || !self.lists_games() {
            return Ok(());
        }
        let is_offered = |(game, ..): &(SavedGame, _, _)| {
            game.is_listed && game.replay.game == self.config.game.name
        };
        let (saved, entry, _) = self
            .saving
            .read_game(Area::Browser, key)
            .filter(is_offered)
            .ok_or(msg!("error-game-gone"))?;
        let game = self.game_from(&saved, entry)?;
        let is_at_end = game.step() == game.timeline().length();
        self.replace_game(
            game,
            Mode::Play,
            if is_at_end { Control::Person } else { Control::Paused },
        );
        self.announce(msg!("notice-reopened"));
        Ok(())
    }

    /// A game on somebody else's page is silent until it is asked not to be.
    pub(super) fn has_sound(&self) -> bool {
        self.saving.sound.unwrap_or(self.saving.place.is_own_page && !self.config.is_embedded)
    }

    pub(super) fn set_sound(&mut self, is_on: bool) {
        self.saving.sound = Some(is_on);
        if self.saving.place.is_own_page {
            self.store(Area::Browser, "sound".to_owned(), 1, &is_on.to_string());
        }
    }

    /// A person's best score under the game's options, at their speed.
    pub(super) fn best(&self) -> Option<i32> {
        self.saving.best.1
    }

    /// The key of the best score, up to the speed.
    fn best_prefix(&self) -> String {
        let options = Replay::unplayed(self.game.timeline().setup()).options;
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(options).finish();
        format!("best:{}?{query}&speed=", self.config.game.name)
    }

    fn read_best(&mut self) {
        let prefix = self.best_prefix();
        let key = format!("{prefix}{}", self.config.own_speed);
        if key != self.saving.best.0 {
            self.saving.best = (key, self.stored_best(&prefix));
        }
    }

    /// Version 1 has keys for speeds above a person's fastest, at which it played the fastest.
    fn stored_best(&self, prefix: &str) -> Option<i32> {
        let keys =
            if self.config.game.keeps_best { self.saving.storage.keys() } else { Vec::new() };
        let score = |key: String| {
            let speed: f64 = key.strip_prefix(prefix)?.trim_end_matches('+').parse().ok()?;
            let text = self
                .saving
                .storage
                .get(Area::Browser, &key)
                .filter(|_| speed.min(MAX_OWN_SPEED) == self.config.own_speed)?;
            Envelope::open(&text)?.read()
        };
        keys.into_iter().filter_map(score).max()
    }

    pub(super) fn raise_best(&mut self) {
        let score = self.game.timeline().summary().score;
        if self.config.game.keeps_best && self.game.is_unaided && score > self.best().unwrap_or(0) {
            // Another tab may have done better meanwhile.
            let best = score.max(self.stored_best(&self.best_prefix()).unwrap_or(0));
            self.saving.best.1 = Some(best);
            self.store(
                Area::Browser,
                self.saving.find(Area::Browser, self.saving.best.0.clone()).0,
                1,
                &best.to_string(),
            );
        }
    }
}
