//! How fast the game goes.

use super::Play;
use crate::kernel::question::Answer;
use crate::kernel::view::Input;

/// Unless a speed is chosen, a steered game gains its usual speed again with every so many points.
const POINTS_PER_GAIN: f64 = 10.0;
/// In the play view, a sentence stays this long before autoplay brings another.
const READING_MS: f64 = 1600.0;

impl Play {
    /// An agent's steps a second.
    pub(in crate::session) fn speed(&self) -> f64 {
        let config = &self.config;
        let rises = config.game.controls.input == Input::Steering && self.challenge().is_none();
        let score = if rises { self.game.timeline().summary().score } else { 0 };
        config.speed.unwrap_or(config.usual_speed() * (1.0 + f64::from(score) / POINTS_PER_GAIN))
    }

    /// Those of a person who steers.
    pub(in crate::session) fn own_speed(&self) -> f64 {
        let config = &self.config;
        let of_level = self.challenge().and_then(|challenge| challenge.terms.speed);
        config.own_speed.or(of_level.map(f64::from)).unwrap_or(config.usual_speed())
    }

    /// Whether this answer would put another sentence in place of the one on show.
    pub(super) fn changes_sentence(&self, answer: &Answer) -> bool {
        let shown = self.game.last_choice().and_then(|step| self.game.reason_at(step)?);
        let reason = |answer: &Answer| answer.explanation.as_ref().map(|why| why.reason.clone());
        shown.and_then(reason) != reason(answer)
    }

    /// The earliest time for an answer in autoplay. A snake does not stop to let anybody read.
    pub(super) fn when_read(&self, answer: &Answer) -> f64 {
        let waits = self.control.is_autoplay()
            && !self.is_studied
            && self.config.speed.is_none()
            && self.config.game.controls.input != Input::Steering
            && self.changes_sentence(answer);
        if waits { self.last_sentence_at + READING_MS } else { f64::MIN }
    }
}
