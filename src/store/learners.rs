//! The learners of the Train page. Each that has learned anything stays until it is deleted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::place::{telling_parameters, write_query};
use super::work::Work;
use super::{Kind, Store, digest, name_of, time_of};

/// What a list needs of a learner's file.
#[derive(Deserialize, Serialize, tsify::Tsify)]
struct Header {
    version: u32,
    seed: u32,
    #[tsify(type = "Record<string, string>")]
    settings: BTreeMap<String, String>,
    episodes: u32,
}

impl Header {
    /// A file of a newer version is left alone.
    fn of(file: &str) -> Option<Self> {
        serde_json::from_str(file).ok().filter(|head: &Self| head.version == 1)
    }

    /// Whether the two are one learner, at two points of its training.
    fn is_twin(&self, other: &Self) -> bool {
        self.seed == other.seed && self.settings == other.settings
    }
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListedLearner {
    pub(crate) key: String,
    saved: f64,
    /// It was trained at this address.
    is_own: bool,
    head: Header,
}

/// A record of [`Kind::Learner`] is a learner's file, under this name.
pub(super) fn name(game: &str, query: &str) -> String {
    let mut parameters = telling_parameters(query);
    parameters.remove("game");
    format!("{game}/{}", digest(&write_query(&parameters)))
}

pub(crate) struct Learners {
    game: String,
    name: String,
    work: Work,
}

impl Learners {
    /// A later visit goes on with the address's latest learner or, where two tabs have trained
    /// that one, with the one that came further.
    pub(crate) fn open(store: &Store, game: &str, query: &str) -> Self {
        let name = name(game, query);
        let furthest = || {
            let records = store.revisions(Kind::Learner, &name).into_iter();
            let found: Vec<_> =
                records.filter_map(|each| Some((Header::of(&each.1)?, each))).collect();
            let (latest, _) = found.first()?;
            let restart =
                store.list(Kind::Setting, &format!("{name}/")).first().map(|key| time_of(key));
            let twins = found
                .iter()
                .filter(|(head, (key, _))| head.is_twin(latest) && Some(time_of(key)) > restart);
            let furthest = twins.rev().max_by_key(|(head, _)| head.episodes);
            furthest.or(found.first()).map(|(_, record)| record.clone())
        };
        let work = Work::open_or(store, Kind::Learner, &name, furthest);
        Self { game: game.to_owned(), name, work }
    }

    pub(crate) fn file(&self) -> Option<&str> {
        self.work.json()
    }

    /// Takes the files of a status: that of a learner that has been replaced, and the latest.
    pub(crate) fn follow(
        &mut self,
        store: &mut Store,
        replaced: Option<String>,
        file: Option<String>,
    ) {
        if let Some(replaced) = replaced {
            let heads = Header::of(&replaced).zip(file.as_deref().and_then(Header::of));
            self.save(store, replaced);
            if heads.is_some_and(|(old, new)| old.is_twin(&new)) {
                // Its time tells a learner that was started over from one that another tab has.
                store.set(Kind::Setting, &self.name, "null");
            }
            // One that comes from the list goes on as its own record.
            let mut records = store.revisions(Kind::Learner, &self.name).into_iter();
            let same = records.find(|(_, stored)| Some(stored) == file.as_ref());
            self.work.go_on_from(same.map(|(key, _)| key));
        }
        if let Some(file) = file {
            self.save(store, file);
        }
    }

    fn save(&mut self, store: &mut Store, file: String) {
        if Header::of(&file).is_some_and(|head| head.episodes > 0) {
            self.work.save(store, file);
        } else {
            self.work.hold(store, file);
        }
    }

    /// This game's, but for the one on screen, the latest first.
    pub(crate) fn others(&self, store: &Store) -> Vec<ListedLearner> {
        let describe = |key: String| {
            let file =
                store.read(Kind::Learner, &key).filter(|file| Some(&**file) != self.file())?;
            let head = Header::of(&file)?;
            let (saved, is_own) = (time_of(&key) as f64, name_of(&key) == self.name);
            Some(ListedLearner { key, saved, is_own, head })
        };
        let keys = store.list(Kind::Learner, &format!("{}/", self.game)).into_iter();
        keys.filter(|key| Some(&**key) != self.work.key()).filter_map(describe).collect()
    }
}
