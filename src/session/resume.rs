//! What a reload or a later visit goes on with.

use super::config::{Config, MAX_OWN_SPEED, View, parse_speed, write_speed};
use super::inside::{Inside, parse_step};
use super::open_game::OpenGame;
use super::plan::{as_puzzle, deal};
use super::play::{Control, Play};
use super::saver::{Found, Saver};
use super::tabs::{PROOFS, Tabs};
use crate::challenge::{Challenge, Exercise};
use crate::kernel::{Replay, Rng};
use crate::store::games::{SavedGame, SavedPlace};

/// All but its game and its draft, which have records of their own.
pub(super) fn describe_place(
    play: &Play,
    tabs: &Tabs,
    inside: &Inside,
    is_revealed: bool,
) -> SavedPlace {
    let config = &play.config;
    let mut settings = config.options.clone();
    settings.insert("game".to_owned(), config.game.name.to_owned());
    settings.insert("agent".to_owned(), config.agent.clone());
    settings.insert("speed".to_owned(), config.written_speed());
    let view = if play.is_studied { View::Study } else { View::Play };
    let view = if tabs.is_presenting() { View::Present } else { view };
    let shows_proofs = tabs.is_presenting() && tabs.section(play.permissions()) == Some(PROOFS);
    settings.insert("view".to_owned(), view.name().to_owned());
    settings.extend(config.seed.clone().map(|seed| ("seed".to_owned(), seed)));
    settings.extend(inside.settings(config));
    let activity = match play.control {
        Control::Paused if play.warning.is_some() => "warned",
        Control::Paused => "paused",
        Control::Autoplay => "autoplay",
        Control::AutoplayPaused => "autoplay-paused",
        Control::Person | Control::Walking(_) | Control::Steering => "person",
    };
    SavedPlace {
        settings,
        own_speed: config.own_speed.map(write_speed),
        activity: activity.to_owned(),
        is_revealed,
        proof_line: shows_proofs.then(|| inside.step()),
        is_passing: play.game.is_passing,
        fits_address: play.game.fits_address,
        ..SavedPlace::default()
    }
}

pub(super) struct Resumed {
    pub(super) config: Config,
    pub(super) game: Option<(OpenGame, Option<Exercise>, Control)>,
    /// Only after a reload.
    pub(super) screen: Option<OnScreen>,
    /// The coach was holding the game.
    pub(super) is_warned: bool,
}

pub(super) struct OnScreen {
    pub(super) view: Option<View>,
    pub(super) is_revealed: bool,
    pub(super) inside: Option<u32>,
    pub(super) proof_line: Option<u32>,
    pub(super) editing: Option<(Option<String>, Option<Replay>)>,
}

/// `play` has what the attributes have just dealt. After a reload all is as it was. On a later
/// visit, the attributes beat what was stored.
pub(super) fn find(saver: &Saver, play: &Play, rng: &mut Rng) -> Option<Resumed> {
    let (place, is_exercise) = (&saver.place, play.permissions().is_exercise);
    let wants_autoplay = play.control.is_autoplay();
    // A frame is not always told that the page around it was reloaded. Only a game that was
    // playing by itself, and is to do so again, loses nothing by a fresh start.
    let is_reload = |(stored, _): &(SavedPlace, _)| {
        place.is_reload
            || place.frame.is_some() && !(wants_autoplay && stored.activity == "autoplay")
    };
    if let Some((stored, game)) = saver.find_in_tab().filter(is_reload) {
        let key = stored.game.clone();
        return restore(saver, play, rng, (Some(stored), Some((game, key))), true);
    }
    if is_exercise {
        return restore(saver, play, rng, saver.find_answer(), false);
    }
    // A link to a step shows that step, whatever was played from it before.
    if place.is_own_page && !place.is_reload && play.game.has_moves() {
        return None;
    }
    let (stored, game) = saver.find_game();
    // A finished game gives way to a new one, and so does a person's where autoplay is asked for.
    let is_persons = stored.as_ref().is_some_and(|stored| stored.activity != "autoplay");
    let is_asked_for = |game: &SavedGame| {
        game.challenge.as_ref().and_then(Challenge::address)
            == play.challenge().and_then(Challenge::address)
    };
    let game = game.filter(|(game, _)| {
        is_asked_for(game) && !(game.is_spent() || wants_autoplay && is_persons)
    });
    restore(saver, play, rng, (Some(stored?), game), false)
}

/// A level has an address of its own, but what is dealt after it follows the choices of free play.
pub(super) fn recall_free_options(saver: &Saver, play: &mut Play) {
    let is_named = play.challenge().is_some_and(|challenge| challenge.address().is_some());
    let config = &mut play.config;
    if is_named && let Some(mut place) = saver.find_free_place(config.game.name) {
        place.settings.retain(|name, _| config.game.usual(name).is_some());
        config.options = place.settings;
    }
}

fn restore(
    saver: &Saver,
    play: &Play,
    rng: &mut Rng,
    (place, game): Found,
    is_reload: bool,
) -> Option<Resumed> {
    let config = match &place {
        Some(place) => settings(saver, &play.config, place, is_reload)?,
        None => play.config.clone(),
    };
    let place = place.unwrap_or(SavedPlace { fits_address: true, ..SavedPlace::default() });
    let control = match place.activity.as_str() {
        "autoplay" if is_reload => Control::Autoplay,
        "autoplay-paused" if is_reload => Control::AutoplayPaused,
        _ if play.control.is_autoplay() && !is_reload => Control::Autoplay,
        "paused" | "warned" => Control::Paused,
        _ => Control::Person,
    };
    let is_exercise = play.permissions().is_exercise;
    let game = match game {
        Some((saved, key)) => {
            let (mut game, exercise) = open(saved, key, &config)?;
            if exercise.iter().any(Exercise::is_set) != is_exercise {
                return None;
            }
            game.fits_address = place.fits_address;
            game.is_passing = place.is_passing && game.key.is_none();
            let decides = |exercise: &&Exercise| exercise.is_set() || exercise.holds_still();
            let control = exercise.as_ref().filter(decides).map_or(control, Control::of);
            Some((game, exercise, control))
        }
        None if config.options != play.config.options
            && !saver.is_given("load")
            && play.challenge().is_none_or(|challenge| challenge.is_dealt) =>
        {
            let mut game = deal(&config, rng).ok()?;
            let puzzle = as_puzzle(&mut game, saver.is_given("opponent")).ok()?;
            let puzzle = puzzle.map(Exercise::of_challenge);
            game.fits_address = true;
            Some((game, puzzle, play.control.clone()))
        }
        None => None,
    };
    let is_warned = place.activity == "warned";
    let screen = is_reload.then(|| OnScreen {
        view: place.settings.get("view").and_then(|view| View::parse(view).ok()),
        proof_line: place.proof_line,
        is_revealed: place.is_revealed,
        inside: place.settings.get("inside").and_then(|step| parse_step(step).ok()?),
        editing: place.editing,
    });
    Some(Resumed { config, game, screen, is_warned })
}

fn settings(saver: &Saver, given: &Config, place: &SavedPlace, is_reload: bool) -> Option<Config> {
    let mut config = given.for_game(crate::games::catalog::find(place.settings.get("game")?).ok()?);
    if is_reload {
        (config.seed, config.compare) = (None, None);
    }
    let applies = |name: &str| {
        name != "inside"
            && name != "view"
            && (is_reload || !saver.is_given(name) && name != "seed" && name != "compare")
    };
    for (name, value) in place.settings.iter().filter(|(name, _)| applies(name)) {
        // An agent that is gone must not cost the game.
        let _ = config.set(name, Some(value), true);
    }
    if let Some(speed) = place.own_speed.as_ref().filter(|_| applies("speed")) {
        config.own_speed = Some(parse_speed(speed).ok()?.min(MAX_OWN_SPEED));
    }
    Some(config)
}

pub(super) fn open(
    mut saved: SavedGame,
    key: Option<String>,
    config: &Config,
) -> Option<(OpenGame, Option<Exercise>)> {
    let (asked, challenge) = (saved.exercise.take(), saved.challenge.take());
    let game = OpenGame::of_saved(saved, key).ok()?;
    if game.timeline().setup().game != config.game.name {
        return None;
    }
    let Some((start, attempts)) = asked else { return Some((game, None)) };
    let mut exercise = match challenge {
        Some(challenge) => Exercise::of_challenge(challenge),
        None => {
            let position = OpenGame::read(&game.history.replay(start)).ok()?;
            Exercise::set(&config.wording, &*position.screen).ok()?
        }
    };
    exercise.attempts = attempts;
    Some((game, Some(exercise)))
}
