//! The list My games.

use super::config::Part;
use super::open_game::restore_screen;
use super::saved_game::SavedGame;
use super::saving::OLD_GAMES;
use super::storage::Area;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::{Message, msg};
use serde::Serialize;

#[derive(Serialize, tsify::Tsify)]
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

impl Session {
    pub(super) fn lists_games(&self) -> bool {
        self.config.resumes
            && [Part::New, Part::Files, Part::Tools, Part::Hint]
                .into_iter()
                .all(|part| self.config.shows(part))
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
            let main = game.variations.map(|lines| lines.main.len() as u32);
            Some(RecentGame {
                is_open: key == self.game.entry.key,
                key,
                saved,
                title: game.title,
                seed: game.replay.seed,
                is_set_up: game.replay.position.is_some(),
                opponent: game.replay.options.get("opponent").cloned(),
                steps: main.filter(|&length| length > 0).unwrap_or(steps),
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
}
