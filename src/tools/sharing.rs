//! The settings of a link and of an embed. A link's `load` is a plain replay, until it is packed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{edit, reach, timeline};
use crate::challenge::{ENTRIES, Target, scramble};
use crate::games::catalog::with_game;
use crate::kernel::options::HUMAN;
use crate::kernel::view::{Coach, Movement, View, page_default};
use crate::kernel::{AnyTimeline, Cell, Ladder, Message, Replay, Rng, Setup, Timeline, link, msg};

/// Options by name, for an address or an element.
type Settings = Vec<(String, String)>;

/// What a session has to share.
#[derive(Serialize, Deserialize)]
pub(crate) struct Shared {
    pub(crate) replay: Replay,
    /// Those of `agent`, `speed`, `hide`, `inside`, `compare` and `opponent` that were chosen, and
    /// the option that names a level. Where a person steers, `speed` is the person's.
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) autoplay_speed: Option<String>,
}

#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EmbedChoices {
    pub(crate) purpose: Purpose,
    /// An exercise always starts from the position.
    pub(crate) start: Start,
    /// Page options as typed. An empty one is left out.
    pub(crate) options: Vec<(String, String)>,
    /// A file also gets the options and the seed, for an address that sets its position aside.
    pub(crate) is_file: bool,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct Embed {
    #[tsify(type = "[string, string][]")]
    pub(crate) settings: Settings,
    pub(crate) warning: Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Purpose {
    /// To be played or watched.
    Game,
    /// Those of the next decision, from the one that is on screen.
    Steps,
    Exercise,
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

    /// An answer that cannot be read or given is refused when these settings are opened.
    pub(crate) fn embed(&self, choices: EmbedChoices) -> Result<Embed, Message> {
        with_game!(Setup::of_replay(&self.replay)?.game, G => self.embed_as::<G>(&choices))
    }

    fn embed_as<G: View + Ladder>(&self, choices: &EmbedChoices) -> Result<Embed, Message> {
        let EmbedChoices { purpose, start, is_file, .. } = *choices;
        let mut options = choices.options.clone();
        options.retain(|(_, value)| !value.is_empty());
        let (mut settings, mut warning) = (vec![setting("game", G::NAME)], None);
        if purpose == Purpose::Exercise {
            let game = self.exercise_start::<G>()?;
            let answer = options.iter_mut().find(|(name, _)| name == "answer");
            let asked = answer.as_ref().map_or("", |(_, answer)| answer);
            if game.ending().is_some() && !asked.starts_with("cell") {
                return Err(msg!("error-exercise-over"));
            } else if let Some(target) = Target::of(asked) {
                warning = reach::check(&game, target)?;
            }
            if let Some((_, answer)) = answer {
                *answer = scramble(answer);
            }
            settings.extend(start_of::<G>(game.replay(), Start::Position, is_file));
            // A speed for watching a game is none for answering in it.
            let is_steered = matches!(G::MOVEMENT, Movement::Steering(_));
            settings.extend(self.chosen(if is_steered { &["speed"] } else { &[] }));
            settings.push(setting("exercise", "1"));
        } else {
            if let Some(at) = options.iter().position(|(name, _)| name == "agent") {
                let agent = Setup::of_replay(&self.replay)?.agent_of::<G>(&options.remove(at).1)?;
                let agent = Some(agent.to_string()).filter(|agent| agent != G::DEFAULT_AGENT);
                settings.extend(agent.map(|agent| setting("agent", &agent)));
            }
            if options.iter().any(|(name, _)| name == "autoplay") {
                settings.extend(self.autoplay_speed.iter().map(|speed| setting("speed", speed)));
            } else {
                settings.extend(self.chosen(&["speed"]));
            }
            if purpose == Purpose::Steps {
                let step = self.options.get("inside").map_or("1", String::as_str);
                settings.push(setting("inside", step));
                settings.extend(self.chosen(&["compare"]));
            }
            // The start of a level is that level.
            let is_start =
                start == Start::Seed || start == Start::Position && self.replay.actions.is_empty();
            match self.chosen(if is_start { &ENTRIES } else { &[] }) {
                entry if !entry.is_empty() => settings.extend(entry),
                _ => settings.extend(start_of::<G>(self.replay.clone(), start, is_file)),
            }
        }
        settings.extend(options);
        // Whether they fit an address depends on the rest of it, and a file needs none.
        for (_, replay) in settings.iter_mut().filter(|(name, _)| name == "load") {
            *replay = packed(replay).unwrap_or(std::mem::take(replay));
        }
        Ok(Embed { settings, warning })
    }

    fn chosen(&self, names: &[&str]) -> Settings {
        names.iter().filter_map(|&name| Some(setting(name, self.options.get(name)?))).collect()
    }

    /// The position on screen, with no later move and no other line. The student has the side that
    /// is to move, and somebody to play against.
    fn exercise_start<G: View>(&self) -> Result<Timeline<G>, Message> {
        let shown = timeline::<G>(&self.replay)?;
        // Read anew, a pass that is forced here has been played.
        let game = timeline::<G>(&shown.replay_so_far())?;
        let Some(sides) = G::SIDES else { return Ok(game) };
        let mut replay = game.replay();
        let mover = (sides.both)(game.state()).into_iter().find(|side| side.is_to_move);
        let side = mover.map(|side| side.id).filter(|&id| id != game.setup().options.text("side"));
        let puzzle = |coach: Coach<G>| (coach.puzzle)(game.rules(), Rng::for_world(replay.seed));
        // A puzzle's deal takes its colours from the side, so it is written as a position.
        if side.is_some() && G::COACH.and_then(puzzle).is_some() {
            replay = edit(&replay, "", Cell::new(0, 0))?;
        }
        replay.options.extend(side.map(|side| setting("side", side)));
        if game.setup().options.text("opponent") == HUMAN {
            let chosen = self.options.get("opponent").map(String::as_str);
            let opponent = chosen.filter(|&chosen| chosen != HUMAN).or(usual::<G>("opponent"));
            replay.options.extend(opponent.map(|opponent| setting("opponent", opponent)));
        }
        timeline::<G>(&replay)
    }
}

fn start_of<G: View>(replay: Replay, start: Start, is_file: bool) -> Settings {
    let mut settings = Settings::new();
    if start == Start::Position {
        settings.push(setting("load", &replay.to_json()));
    }
    if start != Start::Position || is_file {
        let is_changed = |(name, value): &(String, String)| usual::<G>(name) != Some(value);
        settings.extend(replay.options.into_iter().filter(is_changed));
        if start != Start::Random {
            settings.push(setting("seed", &replay.seed.to_string()));
        }
    }
    settings
}

/// Unless it is more than a reader will unpack.
fn packed(replay: &str) -> Option<String> {
    (replay.len() <= link::MAX_MEGABYTES << 20).then(|| link::pack(replay))
}

/// The same settings, with their replay packed for an address.
pub(crate) fn pack(mut settings: Settings) -> Result<Settings, Message> {
    for (_, replay) in settings.iter_mut().filter(|(name, _)| name == "load") {
        let packed = packed(replay).filter(|packed| packed.len() <= link::MAX_QUERY_CHARACTERS);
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
