//! What a player has won, and what there is to go on with.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Kind, Store, name_of, to_json};
use crate::challenge::Entry;
use crate::games::catalog;
use crate::tools::levels;

/// The setting that holds the game that was played last, and its level if it was one.
const LAST_PLAYED: &str = "last-played";

/// A record of [`Kind::Progress`]: the stars, and the result's merit. The greater is the better.
type Best = (u8, i32);

fn name(game: &str, kind: &str, value: &str) -> String {
    format!("{game}/{kind}/{value}")
}

/// Of what the tabs have left.
fn best(store: &Store, name: &str) -> Option<Best> {
    let records = store.revisions(Kind::Progress, name);
    records.iter().filter_map(|(_, json)| serde_json::from_str(json).ok()).max()
}

/// Unless an earlier result is as good. False if it is refused.
pub(crate) fn keep(store: &mut Store, game: &str, (kind, value): &Entry, won: Best) -> bool {
    let name = name(game, kind, value);
    best(store, &name) >= Some(won) || store.set(Kind::Progress, &name, &to_json(&won))
}

/// The stars of each level, as a course platform has kept them. It keeps no results.
pub(crate) fn restore_stars(store: &mut Store, game: &str, stars: &[u8]) {
    for (level, &stars) in (1..).zip(stars).filter(|&(_, &stars)| stars > 0) {
        keep(store, game, &("level".to_owned(), format!("{level}")), (stars, i32::MIN));
    }
}

pub(crate) fn is_won(store: &Store, game: &str, (kind, value): &Entry) -> bool {
    best(store, &name(game, kind, value)).is_some()
}

/// `level` is 0 for free play.
pub(crate) fn note_played(store: &mut Store, game: &str, level: &str) {
    store.set(Kind::Setting, LAST_PLAYED, &format!("\"{game} {level}\""));
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Overview {
    /// Of each level.
    pub(crate) stars: Vec<u8>,
    /// The level to play next, from 1.
    pub(crate) next: u32,
    pub(crate) puzzles: Option<PuzzleCount>,
    /// Once the day's game is won: its result, as a positive number.
    pub(crate) today: Option<u32>,
    /// How many days in a row have a won game of any kind, up to today or else yesterday.
    pub(crate) streak: u32,
    /// If this game was played last: the level to go on with, or 0 for free play.
    pub(crate) resumes: Option<u32>,
}

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct PuzzleCount {
    pub(crate) solved: usize,
    count: u32,
    pub(crate) next: u32,
}

/// `None` for a game without levels. `game` is a listed name.
pub(crate) fn overview(store: &Store, game: &str, today: &str) -> Option<Overview> {
    let offered = levels::of(game)?;
    let stars_of = |kind, count| -> Vec<u8> {
        let stars = |number: u32| best(store, &name(game, kind, &number.to_string()));
        (1..=count).map(|number| stars(number).map_or(0, |(stars, _)| stars)).collect()
    };
    let stars = stars_of("level", offered.count);
    let puzzles = offered.puzzles.map(|puzzles| {
        let stars = stars_of("puzzle", puzzles.count);
        let solved = stars.iter().filter(|&&stars| stars > 0).count();
        PuzzleCount { solved, count: puzzles.count, next: first_open(&stars, 0) }
    });
    let last = store.latest(Kind::Setting, LAST_PLAYED).unwrap_or_default();
    let last = last.trim_matches('"').split_once(' ').filter(|&(last, _)| last == game);
    let resumes = last.and_then(|(_, level)| level.parse::<usize>().ok());
    let won = stars.iter().rposition(|&stars| stars > 0).unwrap_or(0);
    Some(Overview {
        next: first_open(&stars, won),
        resumes: resumes.map(|level| level.checked_sub(1).map_or(0, |at| first_open(&stars, at))),
        today: best(store, &name(game, "daily", today)).map(|(_, merit)| merit.unsigned_abs()),
        streak: streak(store, today),
        stars,
        puzzles,
    })
}

/// The number of the first that has no star, from this index on and then from the start.
fn first_open(stars: &[u8], from: usize) -> u32 {
    let mut indices = (from..stars.len()).chain(0..stars.len());
    1 + indices.find(|&at| stars[at] == 0).unwrap_or(from.min(stars.len() - 1)) as u32
}

fn streak(store: &Store, today: &str) -> u32 {
    let of_game = |game| store.list(Kind::Progress, &name(game, "daily", ""));
    let keys = catalog::names().into_iter().flat_map(of_game);
    let days: BTreeSet<u32> =
        keys.filter_map(|key| levels::day_of(name_of(&key).rsplit('/').next()?)).collect();
    let today = levels::day_of(today).unwrap_or(1);
    let last = if days.contains(&today) { today } else { today - 1 };
    (0..=last).rev().take_while(|day| days.contains(day)).count() as u32
}
