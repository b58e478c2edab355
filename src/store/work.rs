//! Something that a person goes on with in one tab, such as a draft or a learner.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Kind, Store};

/// A reload brings this back, whatever other tabs have done with the record meanwhile.
#[derive(Serialize, Deserialize)]
pub(super) struct TabCopy {
    pub(super) key: Option<String>,
    pub(super) value: Box<RawValue>,
}

pub(crate) struct Work {
    kind: Kind,
    name: String,
    /// The record that the next save replaces.
    key: Option<String>,
    json: Option<String>,
}

impl Work {
    /// The tab's own copy, or else the latest record.
    pub(crate) fn open(store: &Store, kind: Kind, name: &str) -> Self {
        Self::open_or(store, kind, name, || store.revisions(kind, name).into_iter().next())
    }

    /// The tab's own copy, or else the key and the JSON that `choose` gives.
    pub(super) fn open_or(
        store: &Store,
        kind: Kind,
        name: &str,
        choose: impl FnOnce() -> Option<(String, String)>,
    ) -> Self {
        let copy = store.tab_copy(kind, name).and_then(|json| serde_json::from_str(&json).ok());
        let (key, json) = match copy {
            Some(TabCopy { key, value }) => (key, Some(value.get().to_owned())),
            None => choose().unzip(),
        };
        let work = Self { kind, name: name.to_owned(), key, json };
        work.copy_to_tab(store);
        work
    }

    pub(crate) fn json(&self) -> Option<&str> {
        self.json.as_deref()
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// The key and the JSON of each other record of its name that differs from it, the latest first.
    pub(crate) fn others(&self, store: &Store) -> Vec<(String, String)> {
        let mut records = store.revisions(self.kind, &self.name);
        records.retain(|(_, json)| Some(json.as_str()) != self.json());
        records
    }

    /// False if it could not be kept beyond this tab.
    pub(crate) fn save(&mut self, store: &mut Store, json: String) -> bool {
        let is_kept = store.update(self.kind, &self.name, &json, &mut self.key);
        self.hold(store, json);
        is_kept
    }

    /// Leaves the last record as it is. The next save replaces this one, or starts another.
    pub(crate) fn go_on_from(&mut self, key: Option<String>) {
        self.key = key;
    }

    /// Keeps it in this tab alone.
    pub(super) fn hold(&mut self, store: &Store, json: String) {
        self.json = Some(json);
        self.copy_to_tab(store);
    }

    fn copy_to_tab(&self, store: &Store) {
        let value = self.json.clone().and_then(|json| RawValue::from_string(json).ok());
        let copy = value.map(|value| super::to_json(&TabCopy { key: self.key.clone(), value }));
        store.set_tab_copy(self.kind, &self.name, copy.as_deref());
    }
}
