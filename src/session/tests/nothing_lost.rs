//! Two tabs do anything, in any order, and are reloaded and closed. Afterwards a new visit finds all
//! that was played, drawn, trained or typed in them.

use super::properties::{ADDRESSES, any_event};
use super::*;
use crate::kernel::Rng;
use crate::kernel::history::{History, Line};
use crate::learning::Training;
use crate::learning::run::{Run, TrainingCommand};
use crate::store::drafts::{Drafts, Scope};
use crate::store::learners::Learners;
use crate::store::{Kind, Store};

/// A tab with a game, the lab's editor and the Train page.
struct Visit {
    host: Host,
    store: Store,
    drafts: Drafts,
    learners: Learners,
    run: Run,
    has_typed: bool,
}

impl Visit {
    fn of(host: Host) -> Self {
        let store = host.memory.store();
        let learners = Learners::open(&store, "snake", "size=4x4");
        let run =
            Run::start("snake", &[("size".into(), "4x4".into())], learners.file(), |_, _| Ok(0))
                .unwrap();
        let drafts = Drafts::open(&store, "snake", Scope::default());
        Self { host, store, drafts, learners, run, has_typed: false }
    }

    fn text(&mut self) -> String {
        self.drafts.text(&self.store, "python").unwrap_or_default()
    }

    /// As the Train page does it.
    fn train(&mut self, command: TrainingCommand) {
        let first = self.run.command(command).unwrap();
        for status in [first].into_iter().chain(self.run.advance(|| 0.0).unwrap().0) {
            self.learners.follow(&mut self.store, status.replaced, status.file);
        }
    }
}

#[derive(Default)]
struct Work {
    /// The line that the address gives, and so nobody's work.
    given: Vec<u8>,
    /// Each with its start, less the seats.
    lines: Vec<(String, Line)>,
    drawings: Vec<String>,
    learners: Vec<String>,
    texts: Vec<String>,
    /// The exercise was answered rightly.
    was_right: bool,
}

fn start_of(history: &History) -> String {
    let mut start = history.replay_of(0);
    start.options.retain(|name, _| !history.shown().seats.options.contains_key(name));
    format!("{} {:?} {:?}", start.seed, start.options, start.position)
}

impl Work {
    fn note_game(&mut self, host: &Host) {
        let game = &host.session.play.game;
        if host.session.play.permissions().is_exercise {
            self.was_right |= host.session.play.exercise.as_ref().unwrap().attempts.was_right;
        } else if game.has_moves() && !game.is_passing {
            for line in game.history.lines().iter().filter(|line| line.codes != self.given) {
                let noted = (start_of(&game.history), line.clone());
                if !self.lines.contains(&noted) {
                    self.lines.push(noted);
                }
            }
        }
    }

    /// All that a tab has when it is left.
    fn note_leaving(&mut self, visit: &mut Visit) {
        visit.host.send(SessionEvent::SaveNow);
        self.learners.push(visit.run.training.save());
        self.texts.extend(visit.has_typed.then(|| visit.text()));
    }

    fn check(&self, memory: &Memory) {
        let store = memory.new_tab().store();
        let listed = ["wumpus", "snake", "othello"].map(|game| games::recent(&store, game));
        let read = |row: &RecentGame| {
            let saved = SavedGame::parse(&store.read(Kind::Game, &row.key).unwrap()).unwrap();
            saved.replay.history().unwrap()
        };
        let histories: Vec<History> = listed.iter().flatten().map(read).collect();
        for (start, line) in &self.lines {
            let same_start = histories.iter().filter(|history| start_of(history) == *start);
            let is_it = |kept: &Line| match line.is_finished() {
                true => kept == line,
                false => kept.codes.starts_with(&line.codes),
            };
            assert!(same_start.flat_map(History::lines).any(is_it), "{start} {line:?}");
        }

        let drawings =
            ["wumpus", "snake", "othello"].map(|game| games::drawings(&store, game)).concat();
        for drawing in &self.drawings {
            assert!(drawings.iter().any(|(_, kept)| kept == drawing), "{drawing}");
        }

        let versions = Drafts::open(&store, "snake", Scope::default()).versions(&store);
        for text in &self.texts {
            assert!(versions.iter().any(|version| version.text == *text), "{text}");
        }

        // Training repeats itself, so a learner is within any that was trained on from it.
        let others = Learners::open(&store, "snake", "another=address").others(&store);
        let kept: Vec<_> =
            others.iter().flat_map(|each| store.read(Kind::Learner, &each.key)).collect();
        for file in &self.learners {
            let mut training = Training::open("", file, "snake").unwrap();
            let is_empty = training.learned.episodes == 0;
            let is_within =
                (0..200).any(|_| kept.contains(&training.save()) || !training.episode());
            assert!(is_empty || is_within, "{file}");
        }
    }
}

fn do_anything(visit: &mut Visit, work: &mut Work, rng: &mut Rng) {
    match rng.below(40) {
        0..=2 => {
            let text = if rng.chance(0.8) { visit.text() } else { String::new() };
            visit.drafts.save(&mut visit.store, "python", format!("{text}{} ", rng.below(1000)));
            visit.has_typed = true;
        }
        3 | 4 => visit.train(TrainingCommand::TrainOne),
        5 if rng.chance(0.3) => {
            work.learners.push(visit.run.training.save());
            visit.train(TrainingCommand::Set("tail".into(), rng.below(2).to_string()));
        }
        6..=8 => visit.host.edit(),
        _ => {
            let drawn =
                |host: &Host| Some(host.session.draft.as_ref()?.game.as_ref()?.start().to_json());
            let (before, serial) = (drawn(&visit.host), visit.host.session.play.serial);
            any_event(&mut visit.host, rng);
            // Cancel leaves the game that was there, and throws the draft away as asked.
            if visit.host.session.draft.is_none() && visit.host.session.play.serial != serial {
                work.drawings.extend(before);
            }
            work.note_game(&visit.host);
        }
    }
}

#[test]
fn nothing_that_was_played_drawn_trained_or_typed_is_lost_or_changed() {
    let mut totals = [0; 4];
    for seed in 0..80 {
        let (mut rng, memory, mut work) =
            (Rng::for_world(seed), Memory::default(), Work::default());
        let address = ADDRESSES[seed as usize % ADDRESSES.len()];
        let open = || Visit::of(Host::start(address, own_page(), memory.new_tab()));
        let mut tabs = [open(), open()];
        work.given = tabs[0].host.session.play.game.history.shown().codes.clone();
        // Few enough that no limit of the store is reached.
        for _ in 0..240 {
            let visit = &mut tabs[rng.below(2) as usize];
            match rng.below(40) {
                0 | 1 => {
                    work.note_leaving(visit);
                    let before = (visit.host.save(), visit.text());
                    let learner = visit.learners.file().map(|_| visit.run.training.save());
                    *visit = Visit::of(visit.host.reload());
                    assert_eq!(visit.host.save(), before.0);
                    // A tab that had nothing of its own finds what the other has left.
                    assert!(before.1.is_empty() || visit.text() == before.1);
                    assert!(learner.is_none_or(|file| file == visit.run.training.save()));
                }
                2 => {
                    work.note_leaving(visit);
                    let draft =
                        visit.host.session.draft.as_ref().and_then(|draft| draft.to_saved().1);
                    work.drawings.extend(draft.map(|start| start.to_json()));
                    *visit = open();
                }
                _ => do_anything(visit, &mut work, &mut rng),
            }
        }
        tabs.iter_mut().for_each(|visit| work.note_leaving(visit));
        work.check(&memory);
        let exercise = open().host.session.play.exercise;
        assert_eq!(exercise.is_some_and(|each| each.attempts.was_right), work.was_right);
        let counts = [work.lines.len(), work.drawings.len(), work.learners.len(), work.texts.len()];
        totals = std::array::from_fn(|kind| totals[kind] + counts[kind]);
    }
    assert!(totals.iter().all(|&total| total > 30), "{totals:?}");
}
