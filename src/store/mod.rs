//! All that a browser keeps.
//!
//! A record never changes. Its key is `kind/name/revision`, and each save writes a new revision and
//! removes only the one that it was made from. So two tabs that go on from one record leave two,
//! and neither can overwrite the other's work.

pub(crate) mod drafts;
pub(crate) mod games;
pub(crate) mod grading;
pub(crate) mod learners;
#[cfg(test)]
pub(crate) mod memory;
pub(crate) mod migration;
pub(crate) mod place;
pub(crate) mod practice;
pub(crate) mod progress;
#[cfg(test)]
mod tests;
pub(crate) mod work;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::kernel::{Rng, fingerprint};

const VERSION: u32 = 3;
/// Local storage holds about five million characters for the whole site.
const MAX_CHARACTERS_OF_GAMES: usize = 3_000_000;
/// A revision is the time in so many hexadecimal digits, and then a random number.
const TIME_DIGITS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Area {
    /// Session storage: one tab's own copy of what it has on screen.
    Tab,
    Local,
    /// IndexedDB.
    Large,
}

/// The browser's storage, which may be full, forbidden or damaged.
pub(crate) trait Storage {
    fn get(&self, area: Area, key: &str) -> Option<String>;
    fn length(&self, area: Area, key: &str) -> usize;
    /// Those that start so, in ascending order.
    fn keys(&self, area: Area, prefix: &str) -> Vec<String>;
    /// Removes `replaced` once the text is safe. False, with nothing changed, if it is refused.
    fn put(&self, area: Area, key: &str, text: &str, replaced: Option<(Area, &str)>) -> bool;
    fn remove(&self, area: Area, key: &str);
    /// Milliseconds since 1970.
    fn date(&self) -> f64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Game,
    /// The settings of an address or an embed, and which game it goes on with.
    Place,
    Setting,
    Best,
    /// A level, a puzzle or a day's game that was won.
    Progress,
    /// An exercise or a practice set, and how it was answered.
    Answer,
    /// A position that someone has drawn.
    Drawing,
    Draft,
    Form,
    /// Which of a student's files is to be graded.
    Choice,
    Learner,
    /// A finished job of grading.
    Job,
}

impl Kind {
    /// Its name, its area, and how many are kept. Without a limit, nothing pushes one out.
    const fn spec(self) -> (&'static str, Area, Option<usize>) {
        match self {
            Self::Game => ("game", Area::Local, Some(50)),
            Self::Place => ("place", Area::Local, Some(200)),
            Self::Setting => ("setting", Area::Local, Some(500)),
            Self::Best => ("best", Area::Local, None),
            Self::Progress => ("progress", Area::Local, None),
            Self::Answer => ("answer", Area::Local, None),
            Self::Drawing => ("drawing", Area::Local, None),
            Self::Draft => ("draft", Area::Local, None),
            Self::Form => ("form", Area::Local, None),
            Self::Choice => ("choice", Area::Local, None),
            Self::Learner => ("learner", Area::Large, None),
            Self::Job => ("job", Area::Large, None),
        }
    }

    fn area(self) -> Area {
        self.spec().1
    }

    pub(crate) fn holds(self, key: &str) -> bool {
        key.starts_with(&self.key(""))
    }

    /// How the keys of its records start, and the key of a tab's copy.
    fn key(self, name: &str) -> String {
        format!("{}/{name}", self.spec().0)
    }

    fn record_key(self, name: &str, time: u64, unique: &str) -> String {
        format!("{}/{time:0TIME_DIGITS$x}{unique}", self.key(name))
    }
}

/// What every stored value is wrapped in.
#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    /// When, in milliseconds since 1970.
    #[serde(default)]
    saved: f64,
    #[serde(borrow)]
    value: &'a RawValue,
}

impl Envelope<'_> {
    fn wrap(time: u64, json: &str) -> String {
        format!(r#"{{"version":{VERSION},"saved":{time},"value":{json}}}"#)
    }

    /// `None` for what is damaged, or of another version. That is never changed or removed.
    fn open(text: &str) -> Option<String> {
        let envelope: Envelope = serde_json::from_str(text).ok()?;
        (envelope.version == VERSION).then(|| envelope.value.get().to_owned())
    }
}

/// A short name that stands for a long text.
pub(crate) fn digest(text: &str) -> String {
    format!("{:016x}", fingerprint(text.bytes()))
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

fn split(key: &str) -> Option<(&str, &str)> {
    key.split_once('/')?.1.rsplit_once('/')
}

pub(crate) fn name_of(key: &str) -> &str {
    split(key).map_or("", |(name, _)| name)
}

/// When a record was written, in milliseconds since 1970.
pub(crate) fn time_of(key: &str) -> u64 {
    let digits = split(key).and_then(|(_, revision)| revision.get(..TIME_DIGITS));
    digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(0)
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    rng: Rng,
    /// Of the last revision, so that the next is later even within one millisecond.
    last_time: u64,
}

impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>, entropy: u32) -> Self {
        Self { storage, rng: Rng::for_agent(entropy), last_time: 0 }
    }

    /// A name that nothing has yet.
    pub(crate) fn fresh_name(&mut self) -> String {
        format!("{:08x}", self.rng.below(u32::MAX))
    }

    /// The keys of the records whose names start so, the latest first.
    pub(crate) fn list(&self, kind: Kind, start: &str) -> Vec<String> {
        let mut by_time = BTreeMap::new();
        for key in self.storage.keys(kind.area(), &kind.key(start)) {
            by_time
                .insert(format!("{}{key}", split(&key).map_or("", |(_, revision)| revision)), key);
        }
        by_time.into_values().rev().collect()
    }

    /// The key and the JSON of each readable record of this name, the latest first.
    pub(crate) fn revisions(&self, kind: Kind, name: &str) -> Vec<(String, String)> {
        let keys = self.list(kind, &format!("{name}/")).into_iter();
        keys.filter_map(|key| self.read(kind, &key).map(|json| (key, json))).collect()
    }

    pub(crate) fn latest(&self, kind: Kind, name: &str) -> Option<String> {
        self.revisions(kind, name).into_iter().next().map(|(_, json)| json)
    }

    pub(crate) fn read(&self, kind: Kind, key: &str) -> Option<String> {
        Envelope::open(&self.storage.get(kind.area(), key).filter(|_| kind.holds(key))?)
    }

    /// Brings the record that `key` names up to date, or writes a first one. False if it is refused.
    pub(crate) fn update(
        &mut self,
        kind: Kind,
        name: &str,
        json: &str,
        key: &mut Option<String>,
    ) -> bool {
        if key.as_ref().and_then(|key| self.read(kind, key)).as_deref() == Some(json) {
            return true;
        }
        self.write(kind, name, json, key.as_deref()).map(|written| *key = Some(written)).is_some()
    }

    /// Writes a record in place of the one that it was made from, and gives its key. Where storage
    /// is full, the oldest games make room.
    pub(crate) fn write(
        &mut self,
        kind: Kind,
        name: &str,
        json: &str,
        parent: Option<&str>,
    ) -> Option<String> {
        let earliest = self.last_time.max(parent.map_or(0, time_of)) + 1;
        self.last_time = earliest.max(self.storage.date() as u64);
        let key = kind.record_key(name, self.last_time, &self.fresh_name());
        let text = Envelope::wrap(self.last_time, json);
        let parent = parent.filter(|parent| self.read(kind, parent).is_some());
        let replaced = parent.map(|parent| (kind.area(), parent));
        let mut removed: Vec<(String, String)> = Vec::new();
        while !self.storage.put(kind.area(), &key, &text, replaced) {
            let mut games = self.list(Kind::Game, "").into_iter().rev();
            let is_spare =
                |game: &String| Some(&**game) != parent && self.read(Kind::Game, game).is_some();
            let Some(game) = games.find(is_spare).filter(|_| kind.area() == Area::Local) else {
                // They have not made enough room, and so need not have gone.
                for (game, text) in removed {
                    self.storage.put(Area::Local, &game, &text, None);
                }
                return None;
            };
            removed.extend(self.storage.get(Area::Local, &game).map(|text| (game.clone(), text)));
            self.storage.remove(Area::Local, &game);
        }
        self.keep_within_limit(kind, &key);
        Some(key)
    }

    /// For a value of which only the latest counts.
    pub(crate) fn set(&mut self, kind: Kind, name: &str, json: &str) -> bool {
        let old = self.revisions(kind, name);
        let key = self.write(kind, name, json, old.first().map(|(key, _)| key.as_str()));
        for (older, _) in old.iter().skip(1).filter(|_| key.is_some()) {
            self.remove(kind, older);
        }
        key.is_some()
    }

    pub(crate) fn remove(&self, kind: Kind, key: &str) {
        if self.read(kind, key).is_some() {
            self.storage.remove(kind.area(), key);
        }
    }

    pub(crate) fn tab_copy(&self, kind: Kind, name: &str) -> Option<String> {
        Envelope::open(&self.storage.get(Area::Tab, &kind.key(name))?)
    }

    /// If it is refused there is none, since an older copy would come back in place of a record.
    pub(crate) fn set_tab_copy(&self, kind: Kind, name: &str, json: Option<&str>) {
        let key = kind.key(name);
        self.storage.remove(Area::Tab, &key);
        if let Some(json) = json {
            self.storage.put(
                Area::Tab,
                &key,
                &Envelope::wrap(self.storage.date() as u64, json),
                None,
            );
        }
    }

    /// Gives the records of a former name their present one. An
    /// earlier version's names are digests, so only a visit can tell whose they are.
    pub(crate) fn rename(&self, kind: Kind, former: &str, name: &str) {
        for (area, end) in [(kind.area(), "/"), (Area::Tab, "")] {
            let [from, to] = [former, name].map(|name| kind.key(name) + end);
            if area == Area::Tab && self.storage.get(area, &to).is_some() {
                continue;
            }
            for key in self.storage.keys(area, &from) {
                let text = self.storage.get(area, &key).unwrap_or_default();
                self.storage.put(area, &key.replacen(&from, &to, 1), &text, Some((area, &key)));
            }
        }
    }

    fn keep_within_limit(&self, kind: Kind, newest: &str) {
        let Some(limit) = kind.spec().2 else { return };
        let mut characters = self.storage.length(kind.area(), newest);
        for (count, key) in (2..).zip(self.list(kind, "").iter().filter(|key| *key != newest)) {
            if kind == Kind::Game {
                characters += self.storage.length(kind.area(), key);
            }
            if count > limit || characters > MAX_CHARACTERS_OF_GAMES {
                self.remove(kind, key);
            }
        }
    }
}
