//! What a student has typed in the lab. A draft's earlier records are its earlier versions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::work::Work;
use super::{Kind, Store, digest, name_of, time_of, to_json};

/// Of one game's earlier versions. The latest of each draft is kept besides.
const MAX_VERSIONS: usize = 40;
const MAX_CHARACTERS: usize = 400_000;
/// Typing goes into one version for so long.
const VERSION_MS: f64 = 300_000.0;

/// A record of [`Kind::Draft`], named `GAME/SCOPE/LANGUAGE`.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedDraft {
    /// Of its assignment.
    pub(super) title: String,
    pub(super) text: String,
}

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct Version {
    time: f64,
    title: String,
    language: String,
    pub(crate) text: String,
}

/// Which assignment is open, if any.
#[derive(Default, Deserialize, tsify::Tsify)]
#[serde(default)]
pub(crate) struct Scope {
    pub(crate) title: String,
    /// The name of a ready one, whose title changes with the language.
    #[tsify(optional)]
    pub(crate) ready: Option<String>,
    /// The JSON of its link.
    #[tsify(optional)]
    pub(crate) link: Option<String>,
}

impl Scope {
    /// A corrected link keeps its title, and so its draft. Without a title, only the same link does.
    pub(crate) fn name(&self) -> String {
        match (&self.ready, &self.link) {
            (Some(ready), _) => titled(ready),
            (None, Some(link)) if self.title.is_empty() => digest(link),
            (None, Some(_)) => titled(&self.title),
            (None, None) => digest(""),
        }
    }

    /// Version 2 kept all untitled assignments as one, and version 1 each by a hash of its link.
    fn former_names(&self) -> Vec<String> {
        let Some(link) = &self.link else { return Vec::new() };
        let untitled = self.title.is_empty().then(|| titled(""));
        untitled.into_iter().chain(super::migration::first_scope(link)).collect()
    }
}

fn titled(title: &str) -> String {
    digest(&format!("“{title}”"))
}

pub(crate) struct Drafts {
    game: String,
    /// `GAME/SCOPE`.
    name: String,
    title: String,
    language: Work,
    texts: BTreeMap<String, Work>,
    /// When the version that is being typed was begun.
    began: Option<f64>,
}

impl Drafts {
    pub(crate) fn open(store: &Store, game: &str, scope: Scope) -> Self {
        let name = format!("{game}/{}", scope.name());
        for former in scope.former_names() {
            for kind in [Kind::Draft, Kind::Setting] {
                store.rename(kind, &format!("{game}/{former}"), &name);
            }
        }
        Self {
            game: game.to_owned(),
            language: Work::open(store, Kind::Setting, &name),
            name,
            title: scope.title,
            texts: BTreeMap::new(),
            began: None,
        }
    }

    pub(crate) fn language(&self) -> Option<String> {
        serde_json::from_str(self.language.json()?).ok()
    }

    pub(crate) fn choose(&mut self, store: &mut Store, language: &str) {
        self.begin_version();
        self.language.save(store, to_json(&language));
    }

    /// From now on, what another tab saves changes nothing here.
    pub(crate) fn text(&mut self, store: &Store, language: &str) -> Option<String> {
        let saved: SavedDraft = serde_json::from_str(self.work(store, language).json()?).ok()?;
        Some(saved.text)
    }

    /// The next change leaves what is there as a version of its own.
    pub(crate) fn begin_version(&mut self) {
        self.began = None;
    }

    /// False if it could not be kept.
    pub(crate) fn save(&mut self, store: &mut Store, language: &str, text: String) -> bool {
        let now = store.storage.date();
        // Much going at once is more likely a slip than an edit.
        let is_slip = self.text(store, language).is_some_and(|old| text.len() <= old.len() / 2);
        if is_slip || self.began.is_none_or(|began| now - began >= VERSION_MS) {
            self.began = Some(now);
            self.work(store, language).go_on_from(None);
            self.drop_old_versions(store);
        }
        let json = to_json(&SavedDraft { title: self.title.clone(), text });
        self.work(store, language).save(store, json)
    }

    /// Of this game, from every tab and assignment, the latest first.
    pub(crate) fn versions(&self, store: &Store) -> Vec<Version> {
        let describe = |(key, json): (String, String)| {
            let SavedDraft { title, text } = serde_json::from_str(&json).ok()?;
            let language = name_of(&key).rsplit('/').next()?.to_owned();
            Some(Version { time: time_of(&key) as f64, title, language, text })
        };
        let mut versions: Vec<Version> =
            store.revisions(Kind::Draft, &self.game).into_iter().filter_map(describe).collect();
        let mut seen = std::collections::BTreeSet::new();
        versions.retain(|version| seen.insert(version.text.clone()));
        versions
    }

    fn work(&mut self, store: &Store, language: &str) -> &mut Work {
        let open = || Work::open(store, Kind::Draft, &format!("{}/{language}", self.name));
        self.texts.entry(language.to_owned()).or_insert_with(open)
    }

    fn drop_old_versions(&self, store: &Store) {
        let mut names = std::collections::BTreeSet::new();
        let records = store.revisions(Kind::Draft, &self.game);
        let earlier = records.iter().filter(|(key, _)| !names.insert(name_of(key)));
        let mut characters = 0;
        for (count, (key, json)) in (1..).zip(earlier) {
            characters += json.len();
            if count >= MAX_VERSIONS || characters > MAX_CHARACTERS {
                store.remove(Kind::Draft, key);
            }
        }
    }
}
