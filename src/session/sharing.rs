//! What carries a game elsewhere: a file, a link, an embed's settings. Here `load` is a plain
//! replay, which the tools pack.

use serde::Deserialize;

use super::Shown;
use super::config::{Config, write_speed};
use crate::challenge::{Exercise, scramble};
use crate::kernel::options::HUMAN;
use crate::kernel::{Message, Replay, msg};
use crate::store::to_json;

/// No game of more steps packs small enough for a link, except by repeating itself.
const MAX_LINKED_STEPS: usize = 1_000_000;

const EXERCISE_OPTIONS: [&str; 4] = ["exercise", "question", "answer", "choices"];
const PLAY_OPTIONS: [&str; 3] = ["agent", "autoplay", "hide"];

/// Options by name, for an address or an element.
type Settings = Vec<(String, String)>;

#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EmbedChoices {
    pub(super) start: Start,
    /// Page options as typed. An empty one is left out, and so is one that does not apply.
    pub(super) options: Vec<(String, String)>,
    /// A file also gets the options and the seed, for an address that sets its position aside.
    pub(super) is_file: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Start {
    Position,
    Seed,
    Random,
}

/// The replay as the command line would write it, with the other lines.
pub(crate) fn plain_replay(shown: Shown) -> String {
    Replay { agents: None, ..shown.game.replay() }.to_json()
}

/// The replay with who played which steps.
pub(crate) fn full_replay(shown: Shown) -> String {
    shown.game.replay().to_json()
}

/// The game as it is stored, for a writer of files.
pub(crate) fn record(shown: Shown) -> String {
    to_json(&shown.game.to_saved())
}

fn replay_to_link(shown: Shown) -> Result<Replay, Message> {
    let game = shown.game;
    (game.history.steps() <= MAX_LINKED_STEPS).then(|| game.replay()).ok_or(msg!("share-too-long"))
}

/// The game, and its agent and speed where they are not the usual ones.
fn play_settings(config: &Config, agent: &str) -> Settings {
    let mut settings = vec![("game".to_owned(), config.game.name.to_owned())];
    if agent != config.game.default_agent && !config.is_guest(agent) {
        settings.push(("agent".to_owned(), agent.to_owned()));
    }
    if config.speed != config.usual_speed() {
        settings.push(("speed".to_owned(), write_speed(config.speed)));
    }
    settings
}

/// The whole game, at the step on screen.
pub(crate) fn link_settings(shown: Shown) -> Result<Settings, Message> {
    let config = &shown.play.config;
    let mut settings = play_settings(config, &config.agent);
    // A link from a page without help must not be the way to get some.
    let hidden: Vec<&str> = config.hidden.iter().map(|part| part.name()).collect();
    settings.extend((!hidden.is_empty()).then(|| ("hide".to_owned(), hidden.join(","))));
    settings.extend(shown.inside.settings(config));
    settings.push(("load".to_owned(), replay_to_link(shown)?.to_json()));
    Ok(settings)
}

pub(crate) fn embed_settings(shown: Shown, mut choices: EmbedChoices) -> Result<Settings, Message> {
    let config = &shown.play.config;
    choices.options.retain(|(_, value)| !value.is_empty());
    let is_exercise = choices.options.iter().any(|(name, _)| name == "exercise");
    let unused: &[&str] = if is_exercise { &PLAY_OPTIONS } else { &EXERCISE_OPTIONS };
    choices.options.retain(|(name, _)| !unused.contains(&name.as_str()));
    if is_exercise {
        choices.start = Start::Position;
        let mut config = config.clone();
        for (name, value) in &choices.options {
            config.set(name, Some(value), false)?;
        }
        Exercise::set(&config.wording, &*shown.game.screen)?;
    }
    let agent = choices.options.iter().find(|(name, _)| name == "agent");
    let agent = agent.map_or(config.game.default_agent, |(_, agent)| agent);
    let mut settings = play_settings(config, &config.canonical_agent(agent)?);
    if !is_exercise {
        settings.extend(shown.inside.settings(config));
    }
    let mut start = shown.game.start();
    if choices.start == Start::Position {
        start = if is_exercise { exercise_start(shown) } else { replay_to_link(shown)? };
        settings.push(("load".to_owned(), start.to_json()));
    }
    if choices.start != Start::Position || choices.is_file {
        let is_changed = |(name, value): &(String, String)| config.game.usual(name) != Some(value);
        settings.extend(start.options.into_iter().filter(is_changed));
        settings.extend(
            (choices.start != Start::Random).then(|| ("seed".to_owned(), start.seed.to_string())),
        );
    }
    for (name, value) in choices.options.into_iter().filter(|(name, _)| name != "agent") {
        let value = if name == "answer" { scramble(&value) } else { value };
        settings.push((name, value));
    }
    Ok(settings)
}

/// The position on screen, with no later move and no other line, and with somebody to play against.
fn exercise_start(Shown { game, play, .. }: Shown) -> Replay {
    let (mut replay, config) = (game.timeline().replay_so_far(), &play.config);
    if replay.options.get("opponent").is_some_and(|opponent| opponent == HUMAN) {
        let chosen = config.options.get("opponent").filter(|&chosen| chosen != HUMAN);
        let chosen = chosen.map(|chosen| config.for_rules("opponent", chosen));
        let opponent = chosen.or(config.game.usual("opponent")).unwrap_or(HUMAN);
        replay.options.insert("opponent".to_owned(), opponent.to_owned());
        let mover = game.screen.sides(game.step()).into_iter().find(|side| side.is_to_move);
        replay.options.extend(mover.map(|side| ("side".to_owned(), side.id.to_owned())));
    }
    replay
}
