//! What is stored, and when.
//!
//! A tab keeps its own copy of the game on screen, so a reload never meets another tab's. The
//! browser keeps the recent games, and for each place the game to go on with.

use super::config::{Part, write_speed};
use super::event::Timer;
use super::open_game::{Entry, Usage};
use super::saved_game::{Envelope, SavedGame, SavedPlace, VERSION};
use super::storage::Area;
use super::turns::Control;
use super::view_model::Notice;
use super::{Effect, Mode, Session};
use crate::kernel::{Message, fingerprint, msg};

const SAVE_INTERVAL_MS: f64 = 1000.0;
const MAX_GAMES: usize = 50;
const MAX_PLACES: usize = 200;
/// Storage holds about five million characters for the whole site.
const MAX_CHARACTERS: usize = 500_000;
const MAX_TOTAL_CHARACTERS: usize = 3_000_000;
/// Version 1 kept one game for each place, under this prefix.
pub(super) const OLD_GAMES: &str = "game:";

impl Session {
    pub(super) fn store(&mut self, area: Area, key: String, version: u32, json: &str) {
        let value = Some(Envelope::wrap(version, self.time.date, json));
        self.effects.push(Effect::Store { area, key, value });
    }

    fn remove(&mut self, area: Area, key: String) {
        self.effects.push(Effect::Store { area, key, value: None });
    }

    pub(super) fn save_soon(&mut self) {
        self.read_best();
        if !self.saving.is_throttled {
            self.save_now();
        }
    }

    pub(super) fn save_now(&mut self) {
        if !std::mem::take(&mut self.saving.has_changed) || !self.config.resumes {
            return;
        }
        self.saving.is_throttled = true;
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
        let (game, timeline) = (&self.game, self.game.timeline());
        // Writing a game only to find it too long would hold the page up.
        if timeline.length() as usize >= MAX_CHARACTERS
            || timeline.is_written_longer_than(MAX_CHARACTERS)
        {
            return None;
        }
        let (score, is_over) = game.result();
        let mut replay = game.replay();
        replay.step = Some(game.step());
        let is_without_help = self.config.never_reveals() || !self.config.shows(Part::Hint);
        let saved = SavedGame {
            replay,
            title: game.title.clone(),
            tags: game.tags.clone(),
            variations: Some(game.variations.clone()),
            pencil_marks: game.pencil_marks.clone(),
            is_unaided: game.is_unaided,
            is_listed: !is_without_help,
            result: Some((game.timeline().length(), score, is_over)),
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
        settings.extend(config.inside_settings());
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
            let is_readable = || {
                let text = self.saving.storage.get(Area::Browser, &key);
                text.is_some_and(|text| Envelope::open(&text).is_some())
            };
            if (index + 1 >= max || total > MAX_TOTAL_CHARACTERS) && is_readable() {
                self.remove(Area::Browser, key);
            }
        }
    }

    pub(super) fn storage_failed(&mut self) {
        // It is tried again with the next change.
        self.game.entry.known = self
            .saving
            .read_game(Area::Browser, &self.game.entry.key)
            .and_then(|(_, entry, _)| entry.known);
        if self.game.usage != Usage::Opened || !self.replaced.is_empty() {
            self.warn_once(msg!("notice-not-kept"));
        }
    }

    fn warn_once(&mut self, warning: Message) {
        if !std::mem::replace(&mut self.saving.has_warned, true) {
            let notice = self.notice.get_or_insert_with(Notice::default);
            notice.lines.push(warning);
            notice.is_lasting = true;
        }
    }

    /// What a reload must bring back, even if nobody has moved yet.
    pub(super) fn save_start(&mut self) {
        if let Some(json) = self.write_game().filter(|_| self.config.resumes) {
            self.save_to_tab(&json);
        }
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
}
