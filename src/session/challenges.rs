//! Goes from one level to another, keeps the page's address on it, and stores what is won.

use super::Session;
use super::config::{Changes, change};
use super::event::Effect;
use super::plan;
use super::play::{Control, Play};
use crate::challenge::{Challenge, Entry};
use crate::kernel::{Message, Outcome, msg};
use crate::store::progress;

impl Session {
    /// On the site's own page it is as if its address had been opened, so what was left there goes on.
    pub(super) fn open(&mut self, changes: &Changes) -> Result<(), Message> {
        let was_challenge = self.play.challenge().is_some();
        let address = self.play.challenge().and_then(Challenge::address);
        let is_open = address.is_some_and(|(name, value)| *changes == [change(name, value)]);
        if is_open && !self.play.has_ended() {
            return Ok(());
        }
        self.start_with(changes)?;
        if was_challenge || self.play.challenge().is_some() {
            self.play.hand_to(Control::Person);
            self.play.outbox.notice = None;
        }
        if self.follow_address() {
            self.resume();
        }
        Ok(())
    }

    /// It goes on where it was left, unless that was a puzzle too.
    pub(super) fn open_free_play(&mut self) -> Result<(), Message> {
        self.open(&vec![("seed".into(), None)])?;
        if self.play.challenge().is_some() {
            self.open(&plan::with_options(&self.play.config, &[]))?;
        }
        Ok(())
    }

    pub(super) fn try_again(&mut self) -> Result<(), Message> {
        self.play.try_again()?;
        self.begin_attempt();
        Ok(())
    }

    /// What was left open must not count as help with another attempt.
    pub(super) fn begin_attempt(&mut self) {
        self.board.is_aiming = false;
        if self.play.challenge().is_some() {
            self.board.is_revealed = false;
            if self.tabs.shows_analysis(self.play.permissions()) {
                self.tabs.close();
            }
        }
    }

    /// True if the address had named another challenge than the one on screen.
    pub(super) fn follow_address(&mut self) -> bool {
        let Self { play, saver, .. } = self;
        if !saver.place.is_own_page || play.permissions().is_exercise {
            return false;
        }
        let mut wanted = vec![change("game", play.config.game.name)];
        if let Some(challenge) = play.challenge() {
            wanted.extend(challenge.address().map(|(name, value)| change(name, value)));
            wanted.extend(challenge.beat.map(|result| change("beat", &result.to_string())));
        }
        let Some(changes) = saver.move_to(wanted) else { return false };
        play.game.fits_address = true;
        play.outbox.effects.push(Effect::Address(changes));
        true
    }

    /// After a move.
    pub(super) fn keep_progress(&mut self) {
        let Self { play, saver, .. } = self;
        if !play.config.resumes || !play.is_own_work() || play.is_asking() {
            return;
        }
        let game = play.config.game.name;
        let level = match play.challenge().map(|challenge| challenge.address()) {
            None => (play.config.game.has_levels && saver.is_free_play()).then_some("0"),
            Some(entry) => entry.filter(|(kind, _)| kind == "level").map(|(_, level)| &**level),
        };
        if let Some(level) = level.filter(|_| saver.place.is_own_page) {
            saver.note_played(game, level);
        }
        if let Some((entry, stars)) = won(play) {
            let result = play.measure().result(play.game.timeline().summary().into());
            let won = (stars, play.measure().merit(result.unwrap_or(0)));
            if !progress::keep(&mut saver.store, game, &entry, won) {
                play.outbox.warn(msg!("notice-not-kept"));
            }
        }
    }
}

/// What the position on screen has won, with its stars.
pub(super) fn won(play: &Play) -> Option<(Entry, u8)> {
    let Some(challenge) = play.challenge() else {
        let is_win = play.game.timeline().summary().outcome == Outcome::Win;
        return level_of_free_game(play).filter(|_| is_win).map(|level| (level, 1));
    };
    let entry = challenge.entry.clone().filter(|_| play.is_won())?;
    Some((entry, challenge.stars(play.game.step())))
}

/// A free game from the usual start against one of the named opponents is as good as that level.
fn level_of_free_game(play: &Play) -> Option<Entry> {
    let (game, description) = (&play.game, &play.config.game);
    let is_usual = |(name, value): (&String, &String)| {
        description.seat_options.contains(&&**name) || description.usual(name) == Some(value)
    };
    let is_plain = !game.is_set_up()
        && game.history.shown().seated_since == 0
        && game.start().options.iter().all(is_usual);
    let rank = play.opponents_rank().filter(|_| is_plain)?;
    Some(("level".to_owned(), rank.to_string()))
}
