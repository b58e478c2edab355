//! Storage in maps, for tests. Clones share them, as the elements of one tab do.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Area, Storage, Store};

type Map = Rc<RefCell<BTreeMap<String, String>>>;

#[derive(Clone, Default)]
pub(crate) struct Memory {
    tab: Map,
    local: Map,
    large: Map,
    /// How many characters local storage takes, where that is limited.
    pub(crate) quota: Rc<Cell<Option<usize>>>,
    clock: Rc<Cell<u32>>,
}

impl Memory {
    pub(crate) fn of(&self, area: Area) -> &Map {
        match area {
            Area::Tab => &self.tab,
            Area::Local => &self.local,
            Area::Large => &self.large,
        }
    }

    pub(crate) fn new_tab(&self) -> Self {
        Self { tab: Map::default(), ..self.clone() }
    }

    /// A number that it has not given before.
    pub(crate) fn tick(&self) -> u32 {
        self.clock.replace(self.clock.get() + 1)
    }

    pub(crate) fn store(&self) -> Store {
        Store::new(Box::new(self.clone()), self.tick())
    }

    pub(crate) fn local_characters(&self) -> usize {
        self.local.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// As a fixture has it: `storage` is local storage, and `tab` is session storage.
    pub(crate) fn of_fixture(json: &str) -> Self {
        let (memory, fixture) =
            (Self::default(), serde_json::from_str::<serde_json::Value>(json).unwrap());
        for (area, name) in [(Area::Local, "storage"), (Area::Tab, "tab")] {
            for (key, text) in fixture[name].as_object().into_iter().flatten() {
                memory.put(area, &key.replace("agent-arcade:", ""), text.as_str().unwrap(), None);
            }
        }
        memory
    }
}

impl Storage for Memory {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.of(area).borrow().get(key).cloned()
    }

    fn length(&self, area: Area, key: &str) -> usize {
        self.of(area).borrow().get(key).map_or(0, String::len)
    }

    fn keys(&self, area: Area, prefix: &str) -> Vec<String> {
        self.of(area).borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn put(&self, area: Area, key: &str, text: &str, replaced: Option<(Area, &str)>) -> bool {
        if let (Area::Local, Some(quota)) = (area, self.quota.get()) {
            let freed = replaced.map_or(0, |(area, old)| old.len() + self.length(area, old));
            if self.local_characters() + key.len() + text.len() > quota + freed {
                return false;
            }
        }
        if let Some((area, old)) = replaced {
            self.remove(area, old);
        }
        self.of(area).borrow_mut().insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, area: Area, key: &str) {
        self.of(area).borrow_mut().remove(key);
    }

    fn date(&self) -> f64 {
        1.8e12 + f64::from(self.tick())
    }
}
