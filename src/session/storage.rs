//! The browser's storage, and the place that an element has in it.

use super::config::{Changes, Config};
use super::open_game::{Entry, OpenGame};
use super::saved_game::{Envelope, SavedGame, SavedPlace};
use crate::kernel::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// These change how a game looks, not which game it is.
const LOOKS: [&str; 2] = ["lang", "theme"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Area {
    Tab,
    Browser,
}

/// What is stored now. The session only reads it, and writes through [`Effect::Store`].
pub(crate) trait Storage {
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// The first characters of a value of the browser's, and its length. Reading all games whole
    /// would hold the page up.
    fn peek(&self, key: &str, characters: usize) -> Option<(String, usize)>;
    /// Those of the browser.
    fn keys(&self) -> Vec<String>;
}

/// Where an element stands.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Place {
    /// The page's path.
    pub(crate) path: String,
    /// Whatever else tells it from an element with the same attributes: the page around its frame,
    /// its name, its turn on the page.
    pub(crate) context: String,
    /// It is one of the site's own pages, and in no frame.
    pub(crate) is_own_page: bool,
    pub(crate) is_framed: bool,
    /// The page was reloaded or gone back to, and not opened from a link.
    pub(crate) is_reload: bool,
}

pub(super) struct Saving {
    pub(super) place: Place,
    pub(super) storage: Box<dyn Storage>,
    attributes: BTreeMap<String, String>,
    pub(super) has_changed: bool,
    /// Something was stored a moment ago, and a timer will say when that is long enough.
    pub(super) is_throttled: bool,
    pub(super) has_warned: bool,
    /// What the person has chosen, if anything.
    pub(super) sound: Option<bool>,
    /// The best score, and the key that it is of.
    pub(super) best: (String, Option<i32>),
}

impl Saving {
    pub(super) fn new(place: Place, storage: Box<dyn Storage>) -> Self {
        let text = storage.get(Area::Browser, "sound").filter(|_| place.is_own_page);
        Self {
            sound: text.as_deref().and_then(Envelope::open).and_then(|envelope| envelope.read()),
            place,
            storage,
            attributes: BTreeMap::new(),
            has_changed: false,
            is_throttled: false,
            has_warned: false,
            best: (String::new(), None),
        }
    }

    pub(super) fn mark_changed(&mut self) {
        self.has_changed = true;
    }

    pub(super) fn end_throttle(&mut self) {
        self.is_throttled = false;
    }

    pub(super) fn note_attributes(&mut self, changes: &Changes) {
        for (name, value) in changes.iter().filter(|(name, _)| !LOOKS.contains(&name.as_str())) {
            match value {
                Some(value) => self.attributes.insert(name.clone(), value.clone()),
                None => self.attributes.remove(name),
            };
        }
    }

    pub(super) fn is_given(&self, name: &str) -> bool {
        self.attributes.contains_key(name)
    }

    /// Whether the attributes could have dealt this game, where they name no one start.
    pub(super) fn fits_address(&self, config: &Config, game: &OpenGame) -> bool {
        !self.is_given("seed") && !self.is_given("load") && self.agrees_with(config, game)
    }

    pub(super) fn agrees_with(&self, config: &Config, game: &OpenGame) -> bool {
        let setup = game.timeline().setup();
        let agrees = |(spec, value): (&crate::kernel::OptionSpec, &str)| {
            let given = self
                .attributes
                .get(spec.name)
                .and_then(|typed| spec.parse(typed, config.game.agents).ok());
            given.is_none_or(|given| given == value)
        };
        self.attributes.get("game").is_none_or(|name| name.trim().eq_ignore_ascii_case(setup.game))
            && setup.options.iter().all(agrees)
    }

    pub(super) fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.attributes).finish()
    }

    pub(super) fn place_key(&self) -> String {
        let path = self.place.path.trim_end_matches("index.html");
        let name = format!("{path}?{}#{}", self.query(), self.place.context);
        format!("place:{:016x}", fingerprint(name.bytes()))
    }

    /// What cannot be read may be a newer version's. It stays, and the next key is used.
    pub(super) fn find(&self, area: Area, mut key: String) -> (String, Option<String>) {
        loop {
            match self.storage.get(area, &key) {
                Some(text) if Envelope::open(&text).is_none() => key.push('+'),
                text => return (key, text),
            }
        }
    }

    pub(super) fn read_place(&self, area: Area) -> Option<SavedPlace> {
        Envelope::open(&self.find(area, self.place_key()).1?)?.read()
    }

    /// With its entry, and the agent that version 1 kept beside it.
    pub(super) fn read_game(
        &self,
        area: Area,
        key: &str,
    ) -> Option<(SavedGame, Entry, Option<String>)> {
        let text = self.storage.get(area, key)?;
        let envelope = Envelope::open(&text)?;
        let (game, agent) = envelope.read_game()?;
        Some((game, Entry { key: key.to_owned(), known: Some(envelope.fingerprint()) }, agent))
    }

    /// The values of a known version whose keys start so, the latest first, each with its time and length.
    pub(super) fn list(&self, starts: &[&str]) -> Vec<(String, f64, usize)> {
        let mut found: Vec<(String, f64, usize)> = Vec::new();
        for key in self
            .storage
            .keys()
            .into_iter()
            .filter(|key| starts.iter().any(|start| key.starts_with(start)))
        {
            let (head, length) = self.storage.peek(&key, Envelope::HEAD_LENGTH).unwrap_or_default();
            if let Some(saved) = Envelope::date_of(&head) {
                found.insert(found.partition_point(|other| other.1 > saved), (key, saved, length));
            }
        }
        found
    }
}
