//! The stored forms of games and settings, in their versions.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::exercise::Attempts;
use super::variations::Variations;
use crate::kernel::formats::Tags;
use crate::kernel::view::PencilMark;
use crate::kernel::{Replay, fingerprint};

/// Of games and places. Best scores and the sound are plain values, and still at version 1.
pub(super) const VERSION: u32 = 2;

/// What every stored value is wrapped in.
#[derive(Deserialize)]
pub(super) struct Envelope<'a> {
    pub(super) version: u32,
    /// When, in milliseconds since 1970.
    pub(super) saved: f64,
    #[serde(borrow)]
    value: &'a RawValue,
}

impl<'a> Envelope<'a> {
    /// The version and the date come first, and are no longer than this.
    pub(super) const HEAD_LENGTH: usize = 64;

    pub(super) fn date_of(head: &str) -> Option<f64> {
        let (fields, _) = head.split_once(r#""value":"#)?;
        Some(Envelope::open(&format!(r#"{fields}"value":0}}"#))?.saved)
    }

    /// `None` for what is damaged, or of a later version.
    pub(super) fn open(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|envelope: &Self| envelope.version <= VERSION)
    }

    pub(super) fn wrap(version: u32, date: f64, json: &str) -> String {
        format!(r#"{{"version":{version},"saved":{},"value":{json}}}"#, date as u64)
    }

    pub(super) fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.value.get()).ok()
    }

    pub(super) fn fingerprint(&self) -> u64 {
        fingerprint(self.value.get().bytes())
    }

    /// A game of any version. Version 1 also has the agent that was chosen.
    pub(super) fn read_game(&self) -> Option<(SavedGame, Option<String>)> {
        if self.version == VERSION {
            return Some((self.read()?, None));
        }
        let mut fields: BTreeMap<String, String> = self.read()?;
        let replay = Replay::parse(fields.get("replay")?).ok()?;
        let game = SavedGame {
            replay,
            title: String::new(),
            tags: Tags::new(),
            variations: None,
            pencil_marks: Vec::new(),
            is_unaided: false,
            is_listed: true,
            result: None,
            exercise: None,
        };
        Some((game, fields.remove("agent")))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedGame {
    pub(super) replay: Replay,
    pub(super) title: String,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub(super) tags: Tags,
    pub(super) variations: Option<Variations>,
    pub(super) pencil_marks: Vec<PencilMark>,
    pub(super) is_unaided: bool,
    /// A game that was played without help must not be opened where there is some.
    pub(super) is_listed: bool,
    /// The timeline's steps, and the main line's last score and whether it ends the game, so that a
    /// list need not play each game.
    pub(super) result: Option<(u32, i32, bool)>,
    /// The step of an exercise's position, and what the student has answered.
    pub(super) exercise: Option<(u32, Attempts)>,
}

/// What an element was set to and showed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedPlace {
    /// The key of its game, and the fingerprint of what was last stored there.
    pub(super) key: String,
    pub(super) known: Option<u64>,
    /// `game`, `agent`, `speed`, `seed` and the game's own options, as typed.
    pub(super) settings: BTreeMap<String, String>,
    /// The speed at which the person steers.
    pub(super) own_speed: String,
    /// `paused`, `person`, `autoplay`, `autoplay-paused` or `editing`.
    pub(super) activity: String,
    pub(super) is_revealed: bool,
    pub(super) fits_address: bool,
}
