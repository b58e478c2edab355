use std::sync::Arc;

use crate::arena::Match;
use crate::catalog::with_game;
use crate::kernel::formats::{self, File, Formats};
use crate::kernel::{AnyTimeline, Game, Message, Replay, Setup, Timeline, msg};

/// What a file holds: a replay, a cave, or any number of positions or game records.
pub struct Import {
    game: &'static str,
    /// Each is known to open.
    pub(crate) replays: Arc<[Replay]>,
    warnings: Vec<Message>,
}

impl Import {
    /// Reads a file of `setup`'s game, whose seed and options hold where the file gives none.
    pub fn read(setup: &Setup, bytes: &[u8]) -> Result<Self, Message> {
        let file = File { bytes, text: &encoding_rs::UTF_8.decode(bytes).0 };
        let (replays, warnings) = with_game!(setup.game, G => formats::import::<G>(setup, file))?;
        for replay in &replays {
            let game = Match::open(replay)?.summary().game;
            if game != setup.game {
                return Err(msg!("error-other-replay", game = game, expected = setup.game));
            }
        }
        Ok(Self { game: setup.game, replays: replays.into(), warnings })
    }

    /// At least one game, each after its recorded moves.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Match> {
        self.replays.iter().map(|replay| Match::open(replay).expect("it has opened before"))
    }

    /// The games of several files, which must be of one game, without their warnings.
    #[doc(hidden)]
    pub fn join(files: &[Self]) -> Option<Self> {
        Some(Self {
            game: files.first()?.game,
            replays: files.iter().flat_map(|file| file.replays.iter().cloned()).collect(),
            warnings: Vec::new(),
        })
    }

    /// What was left out, and why.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// The contents as JSON and as text for people, where the game has formats of its own.
    #[doc(hidden)]
    pub fn show(&self) -> Result<(String, String), Message> {
        let shown = with_game!(self.game, G => G::show(self.replays.iter().map(restored::<G>)));
        shown.map(|(json, text)| (json.to_string(), text)).ok_or_else(|| msg!("error-only-replays"))
    }
}

fn restored<G: Game>(replay: &Replay) -> Timeline<G> {
    let mut timeline = Timeline::new(Setup::of_replay(replay).expect("it has opened before"));
    timeline.restore(replay).expect("it has opened before");
    timeline
}
