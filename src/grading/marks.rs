//! What a question asks, and the points for what came of it. A question is passed whole or not at all.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::assignment::{AssignedQuestion, QuestionKind};
use super::job::{Outcome, Task, Verdict};
use super::record::Record;
use crate::arena::results::Tell;
use crate::arena::statistics::{Estimate, Played};
use crate::kernel::{Arg, Mark, Message, Replay, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Measure {
    #[default]
    Score,
    /// In percent.
    Wins,
    /// Fewer are better.
    Steps,
}

impl Measure {
    pub(super) fn name(self) -> &'static str {
        ["score", "wins", "steps"][self as usize]
    }

    pub(super) fn values(self, games: &[Played]) -> Vec<f64> {
        let value = |game: &Played| match self {
            Self::Score => game.score.into(),
            Self::Wins => 100.0 * f64::from(game.sign > 0),
            Self::Steps => game.steps.into(),
        };
        games.iter().map(value).collect()
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub(super) struct QuestionMark {
    pub(super) title: String,
    /// What is checked.
    pub(super) demand: String,
    /// None until it has been graded.
    pub(super) points: Option<f64>,
    pub(super) max_points: f64,
    pub(super) passed: Option<bool>,
    pub(super) feedback: String,
    /// What the code printed before it failed, and any traceback.
    pub(super) output: String,
    /// The failing case, or the worst game.
    #[serde(skip)]
    pub(super) board: Option<(Replay, Vec<Mark>)>,
}

/// Results that differ by no more are equal, but for the rounding of floating-point sums.
const TIE: f64 = 1e-9;
const MAX_PLACES: i32 = 9;

fn round(number: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (scale * number).round() / scale + 0.0
}

fn to_places(number: f64, places: i32) -> Arg {
    Arg::signed(round(number, places))
}

/// A threshold, as its assignment has it.
fn rounded(number: f64) -> Arg {
    to_places(number, MAX_PLACES)
}

/// So that a result that just misses does not read as a tie.
fn places_that_differ(own: f64, needed: f64) -> i32 {
    let differ = |&places: &i32| round(own, places) != round(needed, places);
    (1..=MAX_PLACES).find(differ).filter(|_| (own - needed).abs() > TIE).unwrap_or(1)
}

fn demand(kind: &QuestionKind, task: &Task) -> Message {
    match (kind, task) {
        (_, Task::Function { check, function, cases, .. }) => {
            Message::new(format!("grade-check-{}", check.replace('_', "-")))
                .with("function", function.as_str())
                .with("cases", *cases)
        }
        (
            QuestionKind::Performance { measure, against, value, steps, .. },
            Task::Series(series),
        ) => {
            let threshold = match against {
                None => rounded(*value),
                Some(agent) if *value == 0.0 => {
                    msg!("grade-same-as", agent = agent.as_str()).into()
                }
                Some(agent) if *value < 0.0 => {
                    msg!("grade-less-than", agent = agent.as_str(), value = rounded(-value)).into()
                }
                Some(agent) => {
                    msg!("grade-more-than", agent = agent.as_str(), value = rounded(*value)).into()
                }
            };
            let games = msg!("grade-games", games = series.length(), steps = steps.unwrap_or(0));
            Message::new(format!("grade-demand-{}", measure.name()))
                .with("threshold", threshold)
                .with("games", games)
        }
        (QuestionKind::Practice { .. }, _) => msg!("set-demand"),
        _ => msg!("grade-demand-position"),
    }
}

fn title(kind: &QuestionKind, task: &Task) -> Message {
    match (kind, task) {
        (_, Task::Function { check, .. }) => {
            Message::new(format!("grade-check-{}-title", check.replace('_', "-")))
        }
        (QuestionKind::Position { .. }, _) => msg!("grade-kind-position"),
        _ => msg!("grade-kind-performance"),
    }
}

/// Students read their marks, and a secret seed may be used again for late work.
fn without_seed(cause: &Message) -> Message {
    match cause.args().last() {
        Some((_, Arg::Message(inner))) if cause.key() == "agent-forfeit" => inner.clone(),
        _ => cause.clone(),
    }
}

/// `outcome` and, where the question has one, `baseline` are there once they are complete.
pub(super) fn mark(
    question: &AssignedQuestion,
    task: &Task,
    outcome: Option<&Outcome>,
    baseline: Option<&Record>,
    is_seed_public: bool,
    tell: Tell,
) -> QuestionMark {
    let (mut output, mut board) = (String::new(), None);
    let result = outcome.and_then(|Outcome { games, verdict }| match (&question.kind, verdict) {
        (_, Some(Verdict::Passed)) => Some((true, tell(&msg!("grade-passed")))),
        (_, Some(Verdict::Answered(marked))) => {
            Some((marked.is_right, marked.feedback.iter().map(tell).collect::<Vec<_>>().join(" ")))
        }
        (_, Some(Verdict::Failed(failure))) if !failure.is_about_case => {
            output = failure.fault.output.clone();
            Some((false, tell(&failure.fault.cause)))
        }
        (_, Some(Verdict::Failed(failure))) => {
            (output, board) = (
                failure.fault.output.clone(),
                Some((failure.replay.clone(), failure.marks.clone())),
            );
            Some((false, format!("{} {}", tell(&failure.question), tell(&failure.fault.cause))))
        }
        (QuestionKind::Performance { measure, against, value, .. }, None) => {
            let mean = |games: &Record| {
                Estimate::of(&measure.values(&games.played)).map(|estimate| estimate.mean)
            };
            let (own, base) =
                (mean(games)?, if against.is_some() { mean(baseline?)? } else { 0.0 });
            // Otherwise dying at once would be the quickest way.
            let lost = games
                .played
                .iter()
                .filter(|game| *measure == Measure::Steps && game.sign <= 0)
                .count();
            let needed = base + value;
            let lead = if *measure == Measure::Steps { needed - own } else { own - needed };
            let is_met = lost == 0 && lead >= -TIE;
            let places = places_that_differ(own, needed);
            let first_forfeit = games.conduct[0].first_forfeit.as_ref();
            let lines = [
                Some(msg!(
                    "grade-result",
                    own = to_places(own, places),
                    needed = to_places(needed, places)
                )),
                against.as_ref().map(|agent| {
                    msg!("grade-baseline", agent = agent.as_str(), base = to_places(base, places))
                }),
                (lost > 0).then(|| msg!("grade-not-all-won", count = lost)),
                first_forfeit.map(|fault| {
                    msg!(
                        "grade-forfeited",
                        count = games.conduct[0].forfeits,
                        cause = if is_seed_public {
                            fault.cause.clone()
                        } else {
                            without_seed(&fault.cause)
                        }
                    )
                }),
            ];
            output = first_forfeit.map(|fault| fault.output.clone()).unwrap_or_default();
            let worst = games.worst.as_ref().filter(|_| {
                (!is_met || first_forfeit.is_some())
                    && games.played.iter().any(|game| game.steps > 0)
            });
            board = worst.and_then(|(_, replay)| Some((Replay::parse(replay).ok()?, Vec::new())));
            Some((is_met, lines.iter().flatten().map(tell).collect::<Vec<_>>().join(" ")))
        }
        _ => None,
    });
    let (passed, feedback) = result.unzip();
    QuestionMark {
        title: Some(question.title.trim().to_owned())
            .filter(|own| !own.is_empty())
            .unwrap_or_else(|| tell(&title(&question.kind, task))),
        demand: tell(&demand(&question.kind, task)),
        points: passed.map(|passed| if passed { question.points } else { 0.0 }),
        max_points: question.points,
        passed,
        feedback: feedback.unwrap_or_default(),
        output,
        board,
    }
}
