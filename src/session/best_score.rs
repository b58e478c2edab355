//! A person's best score, for each set of options and speed.

use super::Session;
use super::config::MAX_OWN_SPEED;
use super::saved_game::Envelope;
use super::storage::Area;
use crate::kernel::Replay;

impl Session {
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

    pub(super) fn read_best(&mut self) {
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
            let written = key.strip_prefix(prefix)?.trim_end_matches('+');
            let speed: f64 = written.parse().ok()?;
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
