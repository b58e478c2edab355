//! The work on one submission, or one pairing, which a host carries out wherever it likes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use web_time::{Duration, Instant};

use crate::arena;
use crate::arena::contestant::{Blame, Fault};
use crate::arena::host::{Code, Host};
use crate::arena::referee::Round;
use crate::arena::seat::{Contender, Seat};
use crate::arena::series::{Record, Series};
use crate::catalog::with_game;
use crate::kernel::case::{Case, Mismatch};
use crate::kernel::{Arg, Mark, Message, Replay, Rng, Setup, Wire, msg};

const REPORT_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Series(Series),
    Function { game: String, check: String, function: String, cases: u32, seed: u32 },
    Position { replay: Replay, moves: Vec<u8> },
}

impl Task {
    /// For a progress bar, in games.
    pub(super) fn length(&self) -> u64 {
        if let Self::Series(series) = self { series.length() } else { 1 }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(super) id: usize,
    pub(super) game: String,
    /// One, or two who play each other.
    pub(super) players: Vec<Contender>,
    /// Where the first has those of its functions that are not in its main file.
    pub(super) function_files: BTreeMap<String, String>,
    pub(super) seconds: f64,
    /// No other job runs meanwhile, so a timeout counts.
    pub(super) is_alone: bool,
    pub(super) tasks: Vec<Task>,
}

/// What has come of a task so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) games: Record,
    /// Of a function or a position.
    pub(super) verdict: Option<Verdict>,
}

impl Outcome {
    pub(super) fn has_any_answer(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Passed))
            || self.games.played.len() > self.games.conduct[0].forfeits as usize
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Verdict {
    Passed,
    Failed(Box<Failure>),
}

/// The smallest case that it got wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Failure {
    /// Otherwise there was nothing to run, and any case would have failed.
    pub(super) is_about_case: bool,
    pub(super) question: Message,
    pub(super) fault: Fault,
    pub(super) replay: Replay,
    pub(super) marks: Vec<Mark>,
}

impl Failure {
    fn new<H: Host>(
        seat: &mut Seat<H>,
        question: Message,
        fault: Fault,
        replay: Replay,
        marks: Vec<Mark>,
    ) -> Self {
        let is_about_case = seat.contestant().is_ok()
            && !["agent-missing", "agent-lacks-function", "agent-has-no-functions"]
                .contains(&&*fault.cause.key);
        Self { is_about_case, question, fault, replay, marks }
    }
}

/// What a job reports, for [`super::Grader::record`].
#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub(super) job: usize,
    pub(super) news: News,
}

#[derive(Serialize, Deserialize)]
pub(super) enum News {
    Task(usize, Box<Outcome>),
    Done,
    /// It timed out or was killed, which may be the machine's fault.
    Doubted,
}

impl Job {
    /// The first player, started from another file where that has the function.
    fn player_of(&self, function: &str) -> Option<Contender> {
        let Contender::Program(Code::Files { files, .. }) = &self.players[0] else { return None };
        let main = self.function_files.get(function)?.clone();
        Some(Contender::Program(Code::Files { main, files: files.clone() }))
    }

    /// Fails only for a fault of the host.
    pub(crate) async fn run<H: Host>(
        &self,
        host: &H,
        mut report: impl FnMut(Progress),
    ) -> Result<(), Message> {
        let setup = Setup::new(&self.game, 0, &[])?;
        let seats = self.players.iter().map(|player| Seat::new(player, &setup, host, self.seconds));
        let mut seats = seats.collect::<Result<Vec<_>, _>>()?;
        let mut report = |news| report(Progress { job: self.id, news });
        let doubts = |fault: &Fault| fault.is_doubtful && !self.is_alone;
        for (index, task) in self.tasks.iter().enumerate() {
            let (mut unsent, mut sent_at, mut is_doubted) =
                (Outcome::default(), Instant::now(), false);
            let failure = match task {
                Task::Series(series) => {
                    let mut opponents_fault = None;
                    let goes_on = |game: Record| {
                        // Otherwise everyone would win every game.
                        if game.conduct[1].is_stopped && !series.is_paired {
                            opponents_fault = game.conduct[1].first_forfeit.clone();
                        }
                        is_doubted = game
                            .conduct
                            .iter()
                            .flat_map(|seat| seat.first_forfeit.iter().chain(&seat.fault_at_end))
                            .any(doubts);
                        unsent.games.extend(game);
                        if sent_at.elapsed() >= REPORT_INTERVAL {
                            sent_at = Instant::now();
                            report(News::Task(index, std::mem::take(&mut unsent).into()));
                        }
                        !is_doubted && opponents_fault.is_none()
                    };
                    series.play(&mut seats, goes_on).await?;
                    if let Some(fault) = opponents_fault.filter(|_| !is_doubted) {
                        return Err(msg!("grade-opponent-broken", cause = fault.cause));
                    }
                    None
                }
                Task::Function { game, check, function, cases, seed } => {
                    let player = self.player_of(function);
                    let seat = player.map(|player| Seat::new(&player, &setup, host, self.seconds));
                    let mut seat = seat.transpose()?;
                    let cases = generate(game, check, *cases, *seed);
                    Some(call(seat.as_mut().unwrap_or(&mut seats[0]), function, cases).await?)
                }
                Task::Position { replay, moves } => Some(pose(&mut seats[0], replay, moves).await?),
            };
            if is_doubted || failure.iter().flatten().any(|failure| doubts(&failure.fault)) {
                drop(seats);
                report(News::Doubted);
                return Ok(());
            }
            unsent.verdict = failure.map(|failure| {
                failure.map_or(Verdict::Passed, |failure| Verdict::Failed(failure.into()))
            });
            report(News::Task(index, unsent.into()));
        }
        drop(seats);
        report(News::Done);
        Ok(())
    }
}

/// From the smallest to the largest.
pub(super) fn generate(game: &str, check: &str, count: u32, seed: u32) -> Vec<Case> {
    let case = |index: u32| {
        let (growth, rng) =
            (f64::from(index) / f64::from(count), &mut Rng::for_agent(seed.wrapping_add(index)));
        with_game!(game, G => G::case(check, growth, rng))
    };
    let mut cases: Vec<Case> = (0..count).map(case).collect();
    cases.sort_by_key(|case| case.size);
    cases
}

async fn call<H: Host>(
    seat: &mut Seat<H>,
    function: &str,
    cases: Vec<Case>,
) -> Result<Option<Failure>, Message> {
    for Case { replay, arguments, question, judge, .. } in cases {
        let attempt = async {
            let contestant = seat.contestant()?;
            let answer =
                contestant.call(&json!({ "function": function, "arguments": arguments })).await?;
            let mismatch = judge(&serde_json::from_value(answer).unwrap_or_default()).err();
            Ok(mismatch.map(|Mismatch { text, marks }| (contestant.fault(text), marks)))
        };
        let (fault, marks) = match attempt.await {
            Ok(None) => continue,
            Ok(Some(wrong)) => wrong,
            Err(Blame::Student(fault)) => (*fault, Vec::new()),
            Err(Blame::Host(cause)) => return Err(cause),
        };
        return Ok(Some(Failure::new(seat, question, fault, replay, marks)));
    }
    Ok(None)
}

async fn pose<H: Host>(
    seat: &mut Seat<H>,
    replay: &Replay,
    moves: &[u8],
) -> Result<Option<Failure>, Message> {
    let mut runner = arena::restore(replay)?;
    let fault = match seat.choose(runner.as_mut(), Some(Round::default()), false).await {
        Ok(decision) if moves.contains(&decision.action) => return Ok(None),
        Ok(decision) => {
            let name = |&code: &u8| runner.timeline().names()[usize::from(code)];
            let text = msg!(
                "grade-move-wrong",
                got = name(&decision.action),
                expected = Arg::list(moves.iter().map(name))
            );
            seat.contestant().map_or(text.clone().into(), |contestant| contestant.fault(text))
        }
        Err(Blame::Student(fault)) => *fault,
        Err(Blame::Host(cause)) => return Err(cause),
    };
    Ok(Some(Failure::new(seat, msg!("grade-ask-move"), fault, replay.clone(), Vec::new())))
}
