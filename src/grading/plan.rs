//! What everyone in a class is put through, checked and turned into tasks.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::assignment::{AssignedQuestion, QuestionKind};
use super::job::Task;
use super::ready::PUBLISHED_SEED;
use super::{Assignment, practice_question};
use crate::arena;
use crate::arena::conditions::{Conditions, DEFAULT_GAMES, check_range};
use crate::arena::series::Series;
use crate::challenge::practice::Set;
use crate::games::catalog::with_game;
use crate::kernel::case::{Check, MIN_CASES};
use crate::kernel::formats::{self, File};
use crate::kernel::{self, Arg, Message, Setup, Wire, fingerprint, msg};

const DEFAULT_TOURNAMENT_GAMES: u32 = 10;
const DEFAULT_CASES: u32 = 40;
const MAX_CASES: u32 = 1000;
const MAX_QUESTIONS: usize = 50;
const MAX_POINTS: f64 = 1000.0;

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Plan {
    #[serde(flatten)]
    pub(crate) conditions: Conditions,
    #[tsify(optional)]
    pub(crate) assignment: Option<Assignment>,
    /// Everyone meets everyone else.
    pub(crate) is_tournament: bool,
}

/// What tells one assignment from another.
#[derive(Serialize, Deserialize)]
pub(crate) struct Coursework {
    /// Or the game's name, where there is none.
    pub(crate) title: String,
    /// A fingerprint of what is asked. Points, thresholds, right answers and the cases are no part of it.
    pub(crate) questions: u64,
}

/// The tasks, and for each question the one that answers it.
pub(super) type Tasks = (Vec<Task>, Vec<usize>);

impl Plan {
    pub(crate) fn new(game: &str) -> Self {
        Self { conditions: Conditions::new(game), assignment: None, is_tournament: false }
    }

    /// On the assignment's public cases.
    pub(crate) fn of(assignment: Assignment) -> Self {
        let conditions = Conditions {
            options: assignment.options.clone(),
            seed: assignment.seed,
            seconds: assignment.seconds,
            ..Conditions::new(&assignment.game)
        };
        Self { conditions, assignment: Some(assignment), is_tournament: false }
    }

    /// The assignment's, if it has one.
    pub(crate) fn title(&self) -> Option<&str> {
        let title = self.assignment.as_ref()?.title.trim();
        (!title.is_empty()).then_some(title)
    }

    pub(crate) fn coursework(&self) -> Coursework {
        let asked = |question: &AssignedQuestion| match &question.kind {
            QuestionKind::Function { check, function, .. } => json!([check, function]),
            QuestionKind::Position { position, .. } => json!(position),
            QuestionKind::Performance { measure, .. } => json!(measure),
            QuestionKind::Practice { set, .. } => json!([set.name, set.digest()]),
        };
        let game = self.conditions.game.to_lowercase();
        let options = self.assignment.as_ref().map(|assignment| &assignment.options);
        let questions = Vec::from_iter(self.questions().iter().map(asked));
        let all = json!([game, options, self.is_tournament, questions]);
        Coursework {
            title: self.title().map_or(game, str::to_owned),
            questions: fingerprint(all.to_string().bytes()),
        }
    }

    pub(crate) fn practice(&self) -> Option<&Set> {
        self.assignment.as_ref()?.practice()
    }

    pub(super) fn questions(&self) -> &[AssignedQuestion] {
        self.assignment
            .as_ref()
            .filter(|_| !self.is_tournament)
            .map_or(&[], |assignment| &assignment.questions)
    }

    /// The first one. A `seed` among the options beats the one beside them.
    pub(crate) fn seed(&self) -> u32 {
        self.conditions.setup().map_or(self.conditions.seed, |setup| setup.seed)
    }

    /// In place of the assignment's public one, wherever that is written.
    pub(crate) fn set_seed(&mut self, seed: u32) {
        self.conditions.options.retain(|name, _| !name.trim().eq_ignore_ascii_case("seed"));
        self.conditions.seed = seed;
    }

    pub(crate) fn gives_marks(&self) -> bool {
        self.assignment.is_some() && !self.is_tournament
    }

    /// The names of the functions that a submission should define.
    pub(crate) fn functions(&self) -> Vec<String> {
        let tasks = self.tasks().map(|(tasks, _)| tasks).unwrap_or_default().into_iter();
        tasks
            .filter_map(|task| {
                if let Task::Function { function, .. } = task { Some(function) } else { None }
            })
            .collect()
    }

    /// Students have seen the default seeds, the assignment's, and those of the manual.
    pub(crate) fn seed_warning(&self) -> Option<Message> {
        let length = |task: &Task| match task {
            Task::Series(series) if series.loaded.is_empty() => series.games,
            Task::Function { cases, .. } => *cases,
            _ => 0,
        };
        let span = self.tasks().ok()?.0.iter().map(length).max()?;
        let seed = self.seed();
        let mut published = [0, PUBLISHED_SEED]
            .into_iter()
            .chain(self.assignment.as_ref().map(|assignment| assignment.seed));
        published
            .any(|first| first.abs_diff(seed) < span)
            .then(|| msg!("grade-public-seeds", seed = seed.to_string()))
    }

    pub(super) fn tasks(&self) -> Result<Tasks, Message> {
        let conditions = &self.conditions;
        check_range("seconds", conditions.seconds, 0.001, 3600.0)?;
        let setup = conditions.setup()?;
        if self.is_tournament {
            conditions.check_two_seats()?;
            let series = paired(conditions.series(DEFAULT_TOURNAMENT_GAMES)?);
            return Ok((vec![Task::Series(series)], Vec::new()));
        }
        // This checks the conditions, even for an assignment that has no games to play.
        let usual = conditions.series(DEFAULT_GAMES)?;
        if self.assignment.is_none() {
            return Ok((vec![Task::Series(usual)], Vec::new()));
        }
        if !(1..=MAX_QUESTIONS).contains(&self.questions().len()) {
            return Err(msg!("grade-question-count", most = MAX_QUESTIONS));
        }
        let (mut tasks, mut answered_by) = (Vec::<Task>::new(), Vec::new());
        for (index, AssignedQuestion { points, kind, .. }) in self.questions().iter().enumerate() {
            let task = check_range("points", *points, 0.0, MAX_POINTS).and_then(|()| match kind {
                QuestionKind::Function { check, function, cases } => function_task(
                    &setup,
                    check,
                    function.as_deref(),
                    cases.unwrap_or(DEFAULT_CASES),
                ),
                QuestionKind::Position { position, moves } => {
                    position_task(&setup, position, moves)
                }
                QuestionKind::Practice { set, index } => practice_question::check(set, *index)
                    .map(|()| Task::Practice { set: set.clone(), index: *index }),
                QuestionKind::Performance { games, against, steps, value, .. } => {
                    check_range("value", *value, -1e9, 1e9)?;
                    check_range("games", (*games).into(), 1.0, 1e6)?;
                    against.as_ref().map(|agent| setup.agent(agent)).transpose()?;
                    let max_steps = steps.unwrap_or(u32::MAX);
                    check_range("steps", max_steps.into(), 1.0, u32::MAX.into())?;
                    Ok(Task::Series(Series { max_steps, ..conditions.series(*games)? }))
                }
            });
            let task = task
                .map_err(|cause| msg!("grade-bad-question", number = index + 1, cause = cause))?;
            let is_same = |other: &Task| matches!((other, &task), (Task::Series(a), Task::Series(b)) if (a.games, a.max_steps) == (b.games, b.max_steps));
            answered_by.push(tasks.iter().position(is_same).unwrap_or(tasks.len()));
            if answered_by.last() == Some(&tasks.len()) {
                tasks.push(task);
            }
        }
        Ok((tasks, answered_by))
    }

    /// A plan for each task, with the indices of the questions that it answers. Games come last,
    /// since they take the longest.
    pub(crate) fn parts(&self) -> Result<Vec<(Vec<usize>, Self)>, Message> {
        let (tasks, answered_by) = self.tasks()?;
        let mut order: Vec<usize> = (0..tasks.len()).collect();
        order.sort_by_key(|&task| matches!(tasks[task], Task::Series(_)));
        let part = |task: usize| {
            let indices: Vec<usize> =
                (0..answered_by.len()).filter(|&index| answered_by[index] == task).collect();
            let questions = indices.iter().map(|&index| self.questions()[index].clone()).collect();
            let assignment = self.assignment.clone().map(|whole| Assignment { questions, ..whole });
            (indices, Self { assignment, ..self.clone() })
        };
        Ok(order.into_iter().map(part).collect())
    }

    /// The options as the tasks have them, for a spreadsheet.
    pub(super) fn written_options(&self, tasks: &[Task]) -> String {
        let mut options = self.conditions.options.clone();
        if let Some(Task::Series(series)) = tasks.first().filter(|_| self.is_tournament) {
            options = series.options.clone();
            options.remove("opponent");
        }
        if let Some(opponent) = &self.conditions.opponent {
            options.insert("opponent".to_owned(), opponent.name.clone());
        }
        options.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }
}

/// Both sides of each opening. Without openings, two agents would play the same game again and again.
fn paired(mut series: Series) -> Series {
    let headline = with_game!(&*series.game, G => <G as kernel::view::View>::PAGE.headline);
    for &(name, value) in headline.map_or(&[][..], |headline| headline.lab_options) {
        series.options.entry(name.to_owned()).or_insert(value.to_owned());
    }
    series.options.remove("side");
    Series {
        games: series.games.saturating_add(series.games % 2),
        tries: 1,
        is_paired: true,
        ..series
    }
}

pub(crate) fn checks(game: &str) -> &'static [Check] {
    with_game!(game, G => G::CHECKS)
}

fn function_task(
    setup: &Setup,
    check: &str,
    function: Option<&str>,
    cases: u32,
) -> Result<Task, Message> {
    let Some(found) = checks(setup.game).iter().find(|each| each.name == check) else {
        let allowed = msg!(
            "allowed-choices",
            choices = Arg::list(checks(setup.game).iter().map(|each| each.name))
        );
        return Err(msg!(
            "error-bad-value",
            option = "check",
            value = Arg::excerpt(check),
            allowed = allowed
        ));
    };
    check_range("cases", cases.into(), 1.0, MAX_CASES.into())?;
    let function =
        function.map(str::trim).filter(|name| !name.is_empty()).unwrap_or(found.function);
    if !function.chars().all(|character| character.is_alphanumeric() || character == '_') {
        return Err(msg!("grade-bad-function-name", name = Arg::excerpt(function)));
    }
    Ok(Task::Function {
        game: setup.game.to_owned(),
        check: check.to_owned(),
        function: function.to_owned(),
        cases: cases.max(MIN_CASES),
        seed: setup.seed,
    })
}

fn position_task(setup: &Setup, position: &str, moves: &[String]) -> Result<Task, Message> {
    if position.trim().is_empty() {
        return Err(msg!("grade-no-position"));
    }
    let file = File { bytes: position.as_bytes(), text: position };
    let mut replay = with_game!(setup.game, G => formats::import::<G>(setup, file))?.games.get(0);
    let runner = arena::restore(&replay)?;
    let timeline = runner.timeline();
    if timeline.setup().game != setup.game {
        return Err(msg!(
            "error-other-replay",
            game = timeline.setup().game,
            expected = setup.game
        ));
    }
    if moves.is_empty() {
        return Err(msg!("grade-no-moves"));
    }
    let legal = |name: &String| {
        timeline.code_of(name).and_then(|code| timeline.check_code(code).map(|()| code))
    };
    let moves = moves.iter().map(legal).collect::<Result<_, _>>()?;
    // Later steps would give the answer away.
    replay = timeline.replay_so_far();
    Ok(Task::Position { replay: replay.into(), moves })
}
