//! The work on one submission, or one pairing, which a host carries out wherever it likes.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::json;
use web_time::{Duration, Instant};

use super::record::Record;
use crate::arena::contestant::{Blame, Fault};
use crate::arena::host::{Code, Host};
use crate::arena::results::Conduct;
use crate::arena::seat::{Contender, Seat};
use crate::arena::seats::Seats;
use crate::arena::series::{Finished, Series};
use crate::arena::statistics::Played;
use crate::arena::{self, Side};
use crate::games::catalog::with_game;
use crate::kernel::case::{Case, Mismatch};
use crate::kernel::{Arg, Mark, Message, Replay, Rng, Setup, Wire, msg};

const REPORT_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Series(Series),
    Function { game: String, check: String, function: String, cases: u32, seed: u32 },
    Position { replay: Box<Replay>, moves: Vec<u8> },
}

impl Task {
    /// For a progress bar, in games.
    pub(super) fn length(&self) -> u64 {
        if let Self::Series(series) = self { series.length() } else { 1 }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub(super) id: usize,
    pub(super) game: String,
    pub(super) player: Contender,
    /// In place of the game's own.
    pub(super) opponent: Option<Contender>,
    /// Where the player has those of its functions that are not in its main file.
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
                .contains(&fault.cause.key());
        Self { is_about_case, question, fault, replay, marks }
    }
}

/// What a job reports, for [`super::Grader::record`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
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
    /// The player, started from another file where that has the function.
    fn player_of(&self, function: &str) -> Option<Contender> {
        let Contender::Program(Code::Files { files, .. }) = &self.player else { return None };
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
        let seat = |contender: &Contender| Seat::new(contender, &setup, host, self.seconds);
        let mut seats = Seats {
            host: host.clone(),
            player: seat(&self.player)?,
            opponent: self.opponent.as_ref().map(seat).transpose()?,
        };
        let mut report = |news| report(Progress { job: self.id, news });
        let mut ending = News::Done;
        for (index, task) in self.tasks.iter().enumerate() {
            let outcome = match task {
                Task::Series(series) => {
                    let send = |games| {
                        report(News::Task(index, Outcome { games, verdict: None }.into()));
                    };
                    self.play(series, &mut seats, send).await?
                }
                Task::Function { game, check, function, cases, seed } => {
                    let mut other = self.player_of(function).as_ref().map(seat).transpose()?;
                    let seat = other.as_mut().unwrap_or(&mut seats.player);
                    self.judge(call(seat, function, generate(game, check, *cases, *seed)).await?)
                }
                Task::Position { replay, moves } => {
                    self.judge(pose(&mut seats, replay, moves).await?)
                }
            };
            let Some(outcome) = outcome else {
                ending = News::Doubted;
                break;
            };
            report(News::Task(index, outcome.into()));
        }
        // Its processes must have ended before a job that has to run alone is started.
        drop(seats);
        report(ending);
        Ok(())
    }

    fn doubts(&self, fault: &Fault) -> bool {
        fault.is_doubtful && !self.is_alone
    }

    /// Sends the record of the games now and then, and gives the rest of it, or `None` after a fault
    /// that it doubts.
    async fn play<H: Host>(
        &self,
        series: &Series,
        seats: &mut Seats<H>,
        mut send: impl FnMut(Record),
    ) -> Result<Option<Outcome>, Message> {
        let mut unsent = Record::default();
        let mut began = Instant::now();
        let mut lowest_rank = None;
        let mut is_doubted = false;
        let on_game = |seats: &Seats<H>, Finished { game, forfeit }| {
            let summary = game.timeline().summary();
            let has_forfeited =
                forfeit.as_ref().is_some_and(|forfeit| forfeit.side == Side::Player);
            let rank = if has_forfeited { i32::MIN } else { summary.score };
            unsent.played.push(Played::of(&summary));
            unsent.seconds = began.elapsed().as_secs_f64();
            if series.is_paired {
                unsent.replays.push(seats.replay(&*game).to_json());
            } else if lowest_rank.is_none_or(|lowest| rank < lowest) {
                lowest_rank = Some(rank);
                unsent.worst = Some((summary.score, seats.replay(&*game).to_json()));
            }
            if let Some(forfeit) = forfeit {
                if self.doubts(&forfeit.fault) {
                    is_doubted = true;
                    return ControlFlow::Break(());
                }
                unsent.conduct[forfeit.side as usize].extend(Conduct::of(forfeit, summary.seed));
            }
            if began.elapsed() >= REPORT_INTERVAL {
                send(std::mem::take(&mut unsent));
                began = Instant::now();
            }
            ControlFlow::Continue(())
        };
        series.play(0..series.games, seats, None, on_game).await?;
        if is_doubted {
            return Ok(None);
        }
        for (conduct, fault) in unsent.conduct.iter_mut().zip(seats.close().await) {
            is_doubted |= fault.as_ref().is_some_and(|fault| self.doubts(fault));
            conduct.fault_at_end = fault;
        }
        Ok((!is_doubted).then_some(Outcome { games: unsent, verdict: None }))
    }

    /// `None` for a failure that it doubts.
    fn judge(&self, failure: Option<Failure>) -> Option<Outcome> {
        let verdict = match failure {
            None => Verdict::Passed,
            Some(failure) if self.doubts(&failure.fault) => return None,
            Some(failure) => Verdict::Failed(failure.into()),
        };
        Some(Outcome { games: Record::default(), verdict: Some(verdict) })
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
    Seats { host, player: seat, .. }: &mut Seats<H>,
    replay: &Replay,
    moves: &[u8],
) -> Result<Option<Failure>, Message> {
    let mut runner = arena::restore(replay)?;
    let fault = match seat.answer(host, &mut *runner).await {
        Ok(code) if moves.contains(&code) => return Ok(None),
        Ok(code) => {
            let name = |&code: &u8| runner.timeline().names()[usize::from(code)];
            let text = msg!(
                "grade-move-wrong",
                got = name(&code),
                expected = Arg::list(moves.iter().map(name))
            );
            seat.contestant().map_or(text.clone().into(), |contestant| contestant.fault(text))
        }
        Err(Blame::Student(fault)) => *fault,
        Err(Blame::Host(cause)) => return Err(cause),
    };
    Ok(Some(Failure::new(seat, msg!("grade-ask-move"), fault, replay.clone(), Vec::new())))
}
