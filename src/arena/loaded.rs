//! The starts that a series takes from files.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::kernel::Replay;
use crate::kernel::formats::Games;

/// A replay takes several times the memory of its record, so each is made only when it is played.
/// All copies share the records.
#[derive(Clone, Debug, Default)]
pub(crate) struct Loaded {
    /// Each with how many games the earlier ones have.
    files: Arc<[(usize, Games)]>,
}

impl Loaded {
    pub(crate) fn of_files(files: impl IntoIterator<Item = Games>) -> Self {
        let mut count = 0;
        let place = |games: Games| {
            count += games.len();
            (count - games.len(), games)
        };
        Self { files: files.into_iter().map(place).collect() }
    }

    pub(crate) fn of_replays(replays: impl IntoIterator<Item = Replay>) -> Self {
        Self::of_files(replays.into_iter().map(Games::of))
    }

    pub(crate) fn len(&self) -> usize {
        self.files.last().map_or(0, |(earlier, games)| earlier + games.len())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub(crate) fn get(&self, index: usize) -> Option<Replay> {
        let file = self.files.partition_point(|(earlier, games)| earlier + games.len() <= index);
        self.files.get(file).map(|(earlier, games)| games.get(index - earlier))
    }
}

/// As a list of replays.
impl Serialize for Loaded {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq((0..self.len()).filter_map(|index| self.get(index)))
    }
}

impl<'de> Deserialize<'de> for Loaded {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Vec::<Replay>::deserialize(input).map(Self::of_replays)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::formats::File;
    use crate::kernel::{Setup, fingerprint, fingerprint_of_json};

    #[test]
    fn the_games_of_several_files_come_in_order_and_copies_share_them() {
        let setup = Setup::new("othello", 0, &[]).unwrap();
        let read = |text: &str| {
            crate::tools::read(&setup, File { text, bytes: text.as_bytes() }).unwrap().games
        };
        let loaded = Loaded::of_files(["f5d6\nf5f6", "e6", "c4c3\nd3c3"].map(read));
        let replays: Vec<Replay> = (0..9).filter_map(|index| loaded.get(index)).collect();
        let actions: Vec<&str> = replays.iter().map(|replay| &*replay.actions).collect();
        assert_eq!(actions, ["f5 d6", "f5 f6", "e6", "c4 c3", "d3 c3"]);
        assert!(Arc::ptr_eq(&loaded.files, &loaded.clone().files));

        let json = serde_json::to_vec(&replays).unwrap();
        assert_eq!(serde_json::from_slice::<Loaded>(&json).unwrap().len(), 5);
        assert_eq!(fingerprint_of_json(&loaded), fingerprint(json));
    }
}
