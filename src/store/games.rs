//! The stored forms of games, settings and answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Kind, Store, name_of, time_of};
use crate::challenge::{Attempts, Challenge};
use crate::kernel::formats::Tags;
use crate::kernel::history::{History, Line};
use crate::kernel::view::PencilMark;
use crate::kernel::{Outcome, Replay, Summary};

/// Of one game.
pub(crate) const MAX_CHARACTERS: usize = 500_000;

/// A record of [`Kind::Game`], named `GAME/ID`, or of [`Kind::Answer`], named by its place.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedGame {
    pub(crate) replay: Replay,
    pub(crate) title: String,
    pub(crate) tags: Tags,
    pub(crate) pencil_marks: Vec<PencilMark>,
    pub(crate) is_main_fixed: bool,
    pub(crate) is_unaided: bool,
    #[serde(default)]
    pub(crate) is_helped: bool,
    /// The lowest speed at which a person has steered in it.
    pub(crate) slowest: Option<f64>,
    /// A game that was played without help must not be opened where there is some.
    pub(crate) is_listed: bool,
    /// So that a list need not play each game.
    pub(crate) results: Vec<LineResult>,
    /// The step of an exercise's position, and what the student has answered.
    pub(crate) exercise: Option<(u32, Attempts)>,
    /// The exercise, where no address has to say what it is.
    pub(crate) challenge: Option<Challenge>,
}

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct LineResult {
    pub(crate) steps: u32,
    pub(crate) score: i32,
    pub(crate) outcome: Outcome,
    pub(crate) opponent: Option<String>,
    /// The step from which that was the opponent, on that side.
    pub(crate) since: u32,
}

impl LineResult {
    pub(crate) fn of(line: &Line) -> Self {
        let Summary { steps, score, outcome, .. } = line.end;
        let opponent = line.seats.opponent().map(str::to_owned);
        Self { steps, score, outcome, opponent, since: line.seated_since }
    }
}

impl SavedGame {
    /// With no more than its lines.
    pub(crate) fn of(history: &History, step: u32) -> Self {
        let lines = history.lines().iter().enumerate();
        let counts = |at, line: &Line| line.is_finished() || at == history.main_index();
        let others = lines.filter(|&(at, line)| at != history.shown_index() && counts(at, line));
        let results = [history.shown()].into_iter().chain(others.rev().map(|(_, line)| line));
        Self {
            replay: history.replay(step),
            title: String::new(),
            tags: Tags::new(),
            pencil_marks: Vec::new(),
            is_main_fixed: history.is_main_fixed,
            is_unaided: false,
            is_helped: true,
            slowest: None,
            is_listed: true,
            results: results.map(LineResult::of).collect(),
            exercise: None,
            challenge: None,
        }
    }

    pub(crate) fn parse(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// Whether it was left at the end of a finished line, or with a verdict.
    pub(crate) fn is_spent(&self) -> bool {
        let is_over = self.results.first().is_some_and(|end| end.outcome != Outcome::Unfinished);
        let is_judged = self.exercise.iter().any(|(_, attempts)| attempts.verdict.is_some());
        is_judged || (is_over && self.replay.step.is_none())
    }
}

/// A record of [`Kind::Place`]: what an element was set to and showed.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedPlace {
    /// The key of its game's record.
    pub(crate) game: Option<String>,
    /// In place of that, a position that was set up and has not been played.
    pub(crate) start: Option<Replay>,
    /// `game`, `agent`, `speed`, `seed`, `inside`, `compare`, `view` and the game's own options, as typed.
    pub(crate) settings: BTreeMap<String, String>,
    /// The speed at which the person steers, where it was chosen.
    pub(crate) own_speed: Option<String>,
    /// `paused`, `warned` by the coach, `person`, `autoplay` or `autoplay-paused`.
    pub(crate) activity: String,
    pub(crate) is_revealed: bool,
    /// The page that a lecture on proofs has come to.
    pub(crate) proof_line: Option<u32>,
    /// Its game is one of many that are only being looked at.
    pub(crate) is_passing: bool,
    pub(crate) fits_address: bool,
    /// While Edit is open: the key of the draft's record, and the draft once it has changed.
    pub(crate) editing: Option<(Option<String>, Option<Replay>)>,
}

impl SavedPlace {
    pub(crate) fn parse(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// The record of this key or, where another tab has gone on with the game, what it has become.
pub(crate) fn follow(store: &Store, key: &str) -> Option<(String, String)> {
    let itself = store.read(Kind::Game, key).map(|json| (key.to_owned(), json));
    itself.or_else(|| store.revisions(Kind::Game, name_of(key)).into_iter().next())
}

/// A row of My games.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RecentGame {
    pub(crate) key: String,
    saved: f64,
    title: String,
    /// Of a game that was dealt.
    seed: Option<u32>,
    /// The line on screen, and then the main one and the finished ones, the latest first.
    pub(crate) results: Vec<LineResult>,
    /// For its picture.
    replay: String,
}

/// The latest first.
pub(crate) fn recent(store: &Store, game: &str) -> Vec<RecentGame> {
    let describe = |key: String| {
        let saved = SavedGame::parse(&store.read(Kind::Game, &key)?)?;
        let SavedGame { mut replay, title, results, is_listed, .. } = saved;
        replay.variations.clear();
        is_listed.then(|| RecentGame {
            saved: time_of(&key) as f64,
            key,
            title,
            seed: replay.position.is_none().then_some(replay.seed),
            results,
            replay: replay.to_json(),
        })
    };
    store.list(Kind::Game, &format!("{game}/")).into_iter().filter_map(describe).collect()
}

/// The key and the replay of each position that was drawn, the latest first.
pub(crate) fn drawings(store: &Store, game: &str) -> Vec<(String, String)> {
    let mut drawings = store.revisions(Kind::Drawing, game);
    let mut seen = std::collections::BTreeSet::new();
    drawings.retain(|(_, replay)| seen.insert(replay.clone()));
    drawings
}

/// Every record of the same position goes with it.
pub(crate) fn remove_drawing(store: &Store, key: &str) {
    let drawing = store.read(Kind::Drawing, key);
    for (key, replay) in store.revisions(Kind::Drawing, name_of(key)) {
        if drawing.as_ref() == Some(&replay) {
            store.remove(Kind::Drawing, &key);
        }
    }
}
