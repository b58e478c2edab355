//! The settings of a link and of an embed. Here `load` is a plain replay, until it is packed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::timeline;
use crate::challenge::{ENTRIES, scramble};
use crate::games::catalog::with_game;
use crate::kernel::options::HUMAN;
use crate::kernel::view::{View, page_default};
use crate::kernel::{AnyTimeline, Ladder, Message, Replay, Setup, link, msg};

const EXERCISE_OPTIONS: [&str; 4] = ["exercise", "question", "answer", "choices"];
const PLAY_OPTIONS: [&str; 3] = ["agent", "autoplay", "hide"];

/// Options by name, for an address or an element.
type Settings = Vec<(String, String)>;

/// What a session has to share.
#[derive(Serialize, Deserialize)]
pub(crate) struct Shared {
    pub(crate) replay: Replay,
    /// Those of `agent`, `speed`, `hide`, `inside`, `compare` and `opponent` that were chosen, and
    /// the option that names a level.
    pub(crate) options: BTreeMap<String, String>,
}

#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EmbedChoices {
    pub(crate) start: Start,
    /// Page options as typed. An empty one is left out, and so is one that does not apply.
    pub(crate) options: Vec<(String, String)>,
    /// A file also gets the options and the seed, for an address that sets its position aside.
    pub(crate) is_file: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Start {
    Position,
    Seed,
    Random,
}

impl Shared {
    /// The whole game, at the step on screen. It hides what the page hides, because a link from a
    /// page without help must not be the way to get some.
    pub(crate) fn link(&self) -> Settings {
        let mut settings = vec![setting("game", &self.replay.game)];
        settings.extend(self.chosen(&["agent", "speed", "hide", "inside", "compare"]));
        settings.push(setting("load", &self.replay.to_json()));
        settings
    }

    /// The start alone, with nothing of what was played or found.
    pub(crate) fn challenge(&self, beat: i32) -> Result<Settings, Message> {
        let (setup, entry) = (Setup::of_replay(&self.replay)?, self.chosen(&ENTRIES));
        let (start, mut settings) = (Replay::unplayed(&setup), vec![setting("game", setup.game)]);
        if !entry.is_empty() {
            settings.extend(entry);
        } else if start.position.is_some() {
            settings.push(setting("load", &start.to_json()));
        } else {
            // The usual opponent may be another one day.
            let is_telling = |(name, value): &(String, String)| {
                name == "opponent" || with_game!(setup.game, G => usual::<G>(name)) != Some(value)
            };
            settings.push(setting("seed", &start.seed.to_string()));
            settings.extend(start.options.into_iter().filter(is_telling));
        }
        settings.push(setting("beat", &beat.to_string()));
        settings.extend(self.chosen(&["hide"]));
        Ok(settings)
    }

    /// Whether an exercise can be answered shows when these settings are opened.
    pub(crate) fn embed(&self, choices: EmbedChoices) -> Result<Settings, Message> {
        with_game!(Setup::of_replay(&self.replay)?.game, G => self.embed_as::<G>(&choices))
    }

    fn embed_as<G: View + Ladder>(&self, choices: &EmbedChoices) -> Result<Settings, Message> {
        let (start, mut options) = (choices.start, choices.options.clone());
        options.retain(|(_, value)| !value.is_empty());
        let is_exercise = options.iter().any(|(name, _)| name == "exercise");
        let unused: &[&str] = if is_exercise { &PLAY_OPTIONS } else { &EXERCISE_OPTIONS };
        options.retain(|(name, _)| !unused.contains(&name.as_str()));
        let start = if is_exercise { Start::Position } else { start };
        let replay = if is_exercise { self.exercise_start::<G>()? } else { self.replay.clone() };

        let mut settings = vec![setting("game", G::NAME)];
        if let Some(at) = options.iter().position(|(name, _)| name == "agent") {
            let agent = Setup::of_replay(&replay)?.agent_of::<G>(&options.remove(at).1)?;
            let agent = Some(agent.to_string()).filter(|agent| agent != G::DEFAULT_AGENT);
            settings.extend(agent.map(|agent| setting("agent", &agent)));
        }
        settings.extend(self.chosen(&["speed"]));
        if !is_exercise {
            settings.extend(self.chosen(&["inside", "compare"]));
        }
        // The start of a level is that level.
        let is_start =
            start == Start::Seed || start == Start::Position && replay.actions.is_empty();
        let entry = self.chosen(if is_start && !is_exercise { &ENTRIES } else { &[] });
        if start == Start::Position && entry.is_empty() {
            settings.push(setting("load", &replay.to_json()));
        }
        if !entry.is_empty() {
            settings.extend(entry.into_iter().chain([setting("view", "play")]));
        } else if start != Start::Position || choices.is_file {
            let is_changed = |(name, value): &(String, String)| usual::<G>(name) != Some(value);
            settings.extend(replay.options.into_iter().filter(is_changed));
            if start != Start::Random {
                settings.push(setting("seed", &replay.seed.to_string()));
            }
        }
        for (name, value) in options {
            let value = if name == "answer" { scramble(&value) } else { value };
            settings.push((name, value));
        }
        Ok(settings)
    }

    fn chosen(&self, names: &[&str]) -> Settings {
        names.iter().filter_map(|&name| Some(setting(name, self.options.get(name)?))).collect()
    }

    /// The position on screen, with no later move and no other line, and with somebody to play
    /// against.
    fn exercise_start<G: View>(&self) -> Result<Replay, Message> {
        let game = timeline::<G>(&self.replay)?;
        let mut replay = game.replay_so_far();
        if replay.options.get("opponent").is_some_and(|opponent| opponent == HUMAN) {
            let chosen = self.options.get("opponent").map(String::as_str);
            let opponent = chosen.filter(|&chosen| chosen != HUMAN).or(usual::<G>("opponent"));
            replay.options.extend(opponent.map(|opponent| setting("opponent", opponent)));
            let mut sides = G::SIDES.into_iter().flat_map(|sides| (sides.both)(game.state()));
            let mover = sides.find(|side| side.is_to_move);
            replay.options.extend(mover.map(|side| setting("side", side.id)));
        }
        Ok(replay)
    }
}

/// The same settings, with their replay packed for an address.
pub(crate) fn pack(mut settings: Settings) -> Result<Settings, Message> {
    for (_, replay) in settings.iter_mut().filter(|(name, _)| name == "load") {
        let packed = (replay.len() <= link::MAX_MEGABYTES << 20).then(|| link::pack(replay));
        let packed = packed.filter(|packed| packed.len() <= link::MAX_QUERY_CHARACTERS);
        *replay = packed.ok_or(msg!("share-too-long"))?;
    }
    Ok(settings)
}

fn setting(name: &str, value: &str) -> (String, String) {
    (name.to_owned(), value.to_owned())
}

fn usual<G: View>(option: &str) -> Option<&'static str> {
    page_default(G::PAGE.defaults, G::OPTIONS, option)
}
