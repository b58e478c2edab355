//! What a page needs only now and then, and so loads on first use: the readers and writers of
//! files, links and embeds, the levels, the editor's tools, and Race.

pub(crate) mod levels;
pub(crate) mod race;
mod reach;
pub(crate) mod sharing;

use crate::games::catalog::with_game;
use crate::kernel::formats::{self, File, Formats, Imported, Tags};
use crate::kernel::view::View;
use crate::kernel::{Action, AnyTimeline, Cell, Game, Message, Replay, Setup, Timeline, msg};

/// What a file does not settle is as in `setup`.
pub(crate) fn read(setup: &Setup, file: File) -> Result<Imported, Message> {
    with_game!(setup.game, G => formats::import::<G>(setup, file))
}

/// The formats that can hold a game with this start, each with the name of its file.
pub(crate) fn exports(setup: &Setup) -> Vec<(&'static str, &'static str)> {
    fn exports_of<G: Formats>(setup: &Setup) -> Vec<(&'static str, &'static str)> {
        let game = Timeline::<G>::new(setup.clone());
        G::EXPORTS
            .iter()
            .copied()
            .filter(|(format, _)| G::can_export(game.state(), format))
            .collect()
    }
    with_game!(setup.game, G => exports_of::<G>(setup))
}

/// A record is of the main line and its variations. A position is the one on screen.
pub(crate) fn write(replay: &Replay, tags: &Tags, format: &str) -> Result<String, Message> {
    fn write_as<G: Formats>(replay: &Replay, tags: &Tags, format: &str) -> Result<String, Message> {
        let history = replay.history()?;
        let main = timeline::<G>(&history.replay_of(history.main_index()))?;
        let others =
            history.lines().iter().filter(|line| !history.main().codes.starts_with(&line.codes));
        let action = |&code: &u8| G::Action::ALL[usize::from(code)];
        let variations: Vec<Vec<_>> =
            others.map(|line| line.codes.iter().map(action).collect()).collect();
        G::export(&main, &variations, timeline::<G>(replay)?.state(), tags, format)
    }
    with_game!(Setup::of_replay(replay)?.game, G => write_as::<G>(replay, tags, format))
}

/// The start that one of the editor's tools makes of the position on screen.
pub(crate) fn edit(replay: &Replay, tool: &str, cell: Cell) -> Result<Replay, Message> {
    fn edit_as<G: View>(replay: &Replay, tool: &str, cell: Cell) -> Result<Replay, Message> {
        let (editing, game) =
            (G::EDITING.ok_or(msg!("error-only-replays"))?, timeline::<G>(replay)?);
        Ok((editing.edit)(game.state(), tool, cell)?.into_replay(game.setup()))
    }
    with_game!(Setup::of_replay(replay)?.game, G => edit_as::<G>(replay, tool, cell))
}

fn timeline<G: Game>(replay: &Replay) -> Result<Timeline<G>, Message> {
    let mut timeline = Timeline::new(Setup::of_replay(replay)?);
    timeline.restore(replay)?;
    Ok(timeline)
}
