//! A learner as a file, from which it can play or go on learning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::curves::Curves;
use super::{MAX_EPISODES, Training, curriculum};
use crate::kernel::{Arg, Message, Options, Setup, msg};

const FORMAT: &str = "agent-arcade-learner";
const VERSION: u32 = 1;
pub(crate) const MAX_MEGABYTES: usize = 4;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    game: String,
    seed: u32,
    options: BTreeMap<String, String>,
    settings: BTreeMap<String, String>,
    episodes: u32,
    curves: Curves,
    values: Vec<f32>,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
}

fn written(options: &Options) -> BTreeMap<String, String> {
    options.iter().map(|(spec, value)| (spec.name.to_owned(), value.to_owned())).collect()
}

impl Training {
    pub(crate) fn save(&self) -> String {
        let learned = &self.learned;
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: learned.setup.game.to_owned(),
            seed: learned.setup.seed,
            options: written(&learned.setup.options),
            settings: written(&learned.settings),
            episodes: learned.episodes,
            curves: self.curves.clone(),
            values: learned.values.clone(),
        };
        serde_json::to_string(&file).expect("plain data")
    }

    /// A refusal has the file's name.
    pub(crate) fn open(name: &str, text: &str, game: &str) -> Result<Self, Message> {
        Self::read(text.trim_start_matches('\u{feff}'), game)
            .map_err(|cause| msg!("train-bad-file", file = Arg::excerpt(name), cause = cause))
    }

    fn read(text: &str, game: &str) -> Result<Self, Message> {
        if text.len() > MAX_MEGABYTES << 20 {
            return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
        }
        let damaged = |error: serde_json::Error| {
            msg!("train-file-damaged", detail = Arg::excerpt(&error.to_string()))
        };
        // The header is read alone first, since a newer version may have other fields.
        let Header { format, version } = serde_json::from_str(text).map_err(damaged)?;
        if format != FORMAT {
            return Err(msg!("train-not-a-learner"));
        }
        if version > VERSION {
            return Err(msg!("train-file-newer"));
        }
        let file: File = serde_json::from_str(text).map_err(damaged)?;
        let setup = Setup::of_options(&file.game, file.seed, &file.options)?;
        if setup.game != game {
            return Err(msg!("train-other-game", game = setup.game, expected = game));
        }
        let pairs = file.settings.iter().map(|(name, value)| (&**name, &**value));
        let settings = Options::parse(game, curriculum(game)?.settings, &[], pairs)?;
        let mut training = Self::from_nothing(setup, settings)?;
        let shape = training.learner.shape();
        let is_whole = file.values.len() == shape.values
            && file.values.iter().all(|value| value.abs() < 1e12)
            && file.episodes <= MAX_EPISODES
            && file.curves.fit(shape.curves.len(), file.episodes);
        if !is_whole {
            return Err(msg!("train-file-unfit"));
        }
        (training.learned.values, training.learned.episodes, training.curves) =
            (file.values, file.episodes, file.curves);
        Ok(training)
    }
}
