//! Marks a file of answers anew, by dealing its questions again and replaying its exercises.

use serde::{Deserialize, Serialize};

use super::assignment::{AssignedQuestion, QuestionKind};
use super::{Assignment, Grader};
use crate::arena::results::Tell;
use crate::challenge::practice::{Answers, Given, Item, Options, Set, option};
use crate::challenge::{Exercise, Measure, Wording};
use crate::games::catalog::{self, with_game};
use crate::games::screens::{restore_screen, with_mover_seated};
use crate::kernel::formats::{self, File};
use crate::kernel::view::View;
use crate::kernel::view::screen::AnyScreen;
use crate::kernel::{Arg, Ladder, Message, Mover, Replay, Setup, msg};

/// One question of the round that counts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Marked {
    pub(super) is_right: bool,
    /// In the first round, which shows best what a class finds hard.
    was_right: bool,
    pub(super) feedback: Vec<Message>,
}

/// A point for each question.
pub(super) fn assignment(set: Set, tell: Tell) -> Assignment {
    let question = |index| AssignedQuestion {
        title: tell(&msg!("set-heading", heading = set.heading(index))),
        points: 1.0,
        kind: QuestionKind::Practice { set: set.clone(), index },
    };
    Assignment {
        title: tell(&set.title()),
        brief: String::new(),
        game: catalog::names()[0].to_owned(),
        options: Default::default(),
        seed: 0,
        seconds: 1.0,
        starters: Default::default(),
        questions: (0..set.len()).map(question).collect(),
    }
}

/// Fails for a question that could not be marked.
pub(super) fn check(set: &Set, index: usize) -> Result<(), Message> {
    match (index < set.len()).then(|| set.item("", 1, index)).ok_or(msg!("set-error-damaged"))? {
        Item::Dealt(_) => Ok(()),
        Item::Own(options) => open(options).map(drop),
    }
}

struct Opened {
    game: Box<dyn AnyScreen>,
    exercise: Exercise,
    score_only_rises: bool,
}

fn open(options: &Options) -> Result<Opened, Message> {
    with_game!(catalog::find(option(options, "game").unwrap_or_default())?, G => open_as::<G>(options))
}

fn open_as<G: View + Ladder>(options: &Options) -> Result<Opened, Message> {
    let given = |name: &'static str| Some((name, option(options, name)?));
    let own = G::OPTIONS.iter().map(|spec| spec.name).chain(["seed"]).filter_map(given);
    let setup =
        Setup::new(G::NAME, 0, &Vec::from_iter(G::PAGE.defaults.iter().copied().chain(own)))?;
    let mut replay = match option(options, "load") {
        None => Replay::unplayed(&setup),
        Some(text) => Replay::parse(text).or_else(|_| {
            formats::import::<G>(&setup, File { text, bytes: text.as_bytes() })
                .map(|file| file.games.get(0))
        })?,
    };
    if replay.game != G::NAME {
        return Err(msg!("error-other-replay", game = replay.game, expected = G::NAME));
    }
    let side = option(options, "side").filter(|_| G::SIDES.is_some());
    replay.options.extend(side.map(|side| ("side".to_owned(), side.to_owned())));
    let game = restore_screen(&replay)?;
    let game = with_mover_seated(&*game).filter(|_| side.is_none()).unwrap_or(game);
    let [question, answer, choices] = ["question", "answer", "choices"]
        .map(|name| option(options, name).unwrap_or_default().trim().to_owned());
    let exercise = Exercise::set(&Wording { question, answer, choices }, &*game)?;
    Ok(Opened { game, exercise, score_only_rises: G::PAGE.keeps_best })
}

/// `None` for moves that cannot be played, or that come to no verdict.
fn replay_exercise(options: &Options, given: &Given) -> Option<bool> {
    let Opened { mut game, exercise, score_only_rises } = open(options).ok()?;
    if exercise.asks_for_cell() {
        return Some(exercise.judge_cell(&*game, game.cell_named(&given.answer)?)?.is_correct);
    }
    let start = Replay::unplayed(game.timeline().setup());
    let played = Replay { actions: given.actions.clone(), ..start }.timeline().ok()?;
    let codes = played.codes(0, played.length());
    codes.starts_with(&game.timeline().codes(0, exercise.start)).then_some(())?;
    // A move also plays any pass that it forces.
    while let Some(&code) = codes.get(game.timeline().step() as usize) {
        game.timeline_mut().play_code(code, Mover::Person).ok()?;
        let verdict = exercise.judge_move(&*game, Some(code), score_only_rises, Measure::Score);
        if let Some(verdict) = verdict {
            return Some(verdict.is_correct);
        }
    }
    None
}

fn judge(item: Item, given: Option<&Given>) -> (bool, Vec<Message>) {
    let Some(given) = given.filter(|given| !given.answer.is_empty()) else {
        return (false, vec![msg!("set-unanswered")]);
    };
    match item {
        Item::Own(options) => (
            replay_exercise(options, given) == Some(true),
            vec![msg!("set-given", answer = Arg::excerpt(&given.answer))],
        ),
        Item::Dealt(problem) => {
            let told = msg!("set-given", answer = problem.key.read_out(&given.answer));
            let is_right = problem.key.judge(&given.answer) == Ok(true);
            (is_right, vec![problem.prompt, told, problem.key.in_words()])
        }
    }
}

/// The best round counts.
pub(super) fn mark(set: &Set, answers: &Answers) -> Vec<Marked> {
    let of_round = |(round, given): (u32, &[Given])| {
        let each = |index| judge(set.item(&answers.student, round, index), given.get(index));
        (round, Vec::from_iter((0..set.len()).map(each)))
    };
    let rounds: Vec<_> = answers.rounds().map(of_round).collect();
    let best = rounds.iter().rev().max_by_key(|(_, all)| all.iter().filter(|one| one.0).count());
    let (round, counted) = best.expect("there is always a round");
    let marked =
        |((is_right, lines), (was_right, _)): (&(bool, Vec<Message>), &(bool, _))| Marked {
            is_right: *is_right,
            was_right: *was_right,
            feedback: [msg!("set-of-round", round = *round)]
                .into_iter()
                .chain(lines.clone())
                .collect(),
        };
    counted.iter().zip(&rounds[0].1).map(marked).collect()
}

impl Grader {
    /// A line for each question of a practice set, the hardest first.
    pub(super) fn difficulties(&self) -> Vec<Message> {
        let count = |(number, (question, &task)): (usize, (&AssignedQuestion, &usize))| {
            let verdicts = self.slots.iter().filter_map(|slot| slot.outcomes.get(task)?.marked());
            let (all, right) =
                (verdicts.clone().count(), verdicts.filter(|one| one.was_right).count());
            let title = question.title.as_str();
            let line =
                msg!("set-difficulty", number = number, title = title, right = right, all = all);
            (all > 1).then_some((right, line))
        };
        let questions = (1..).zip(self.plan.questions().iter().zip(&self.answered_by));
        let mut lines: Vec<_> = questions.filter_map(count).collect();
        lines.sort_by_key(|(right, _)| *right);
        lines.into_iter().map(|(_, line)| line).collect()
    }
}
