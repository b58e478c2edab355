//! The work on one submission, or one pairing, which a host carries out wherever it likes.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use super::practice_question::{self, Marked};
use super::record::Record;
use super::{function_question, position_question};
use crate::arena::Side;
use crate::arena::contestant::Fault;
use crate::arena::host::{Code, Host};
use crate::arena::results::Conduct;
use crate::arena::seat::{Contender, Seat};
use crate::arena::seats::Seats;
use crate::arena::series::{Finished, Series};
use crate::arena::statistics::Played;
use crate::challenge::practice::{Answers, Set};
use crate::kernel::{Mark, Message, Replay, Setup};

const REPORT_INTERVAL: Duration = Duration::from_millis(200);
/// It rises whenever the cases of a seed change, or how an answer is judged.
pub(super) const CASES_EDITION: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Series(Series),
    Function { game: String, check: String, function: String, cases: u32, seed: u32 },
    Position { replay: Box<Replay>, moves: Vec<u8> },
    Practice { set: Set, index: usize },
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
    /// In a tournament, those of the player and the opponent. Every replay is then kept, with them.
    pub(super) names: Option<[String; 2]>,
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
    /// Of anything but games.
    #[serde(with = "with_edition")]
    pub(super) verdict: Option<Verdict>,
}

/// A verdict of another edition cannot be read, so a resumed run does its job again. Jobs that only
/// played games are still taken over.
mod with_edition {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{CASES_EDITION, Verdict};

    pub(super) fn serialize<S: Serializer>(
        verdict: &Option<Verdict>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        verdict.as_ref().map(|verdict| (CASES_EDITION, verdict)).serialize(out)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Option<Verdict>, D::Error> {
        match Option::deserialize(input)? {
            None => Ok(None),
            Some((CASES_EDITION, verdict)) => Ok(Some(verdict)),
            Some(_) => Err(D::Error::custom("the cases have changed")),
        }
    }
}

impl Outcome {
    pub(super) fn marked(&self) -> Option<&Marked> {
        if let Some(Verdict::Answered(marked)) = &self.verdict { Some(marked) } else { None }
    }

    pub(super) fn has_any_answer(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Passed))
            || self.games.played.len() > self.games.conduct[0].forfeits as usize
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Verdict {
    Passed,
    Failed(Box<Failure>),
    Answered(Marked),
}

/// The smallest case that it got wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Failure {
    /// Otherwise the code could not be loaded, and any case would have failed.
    pub(super) is_about_case: bool,
    pub(super) question: Message,
    pub(super) fault: Fault,
    pub(super) replay: Replay,
    pub(super) marks: Vec<Mark>,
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
        let mut marked = None;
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
                    let suite = function_question::generate(game, check, *cases, *seed);
                    self.judge(function_question::ask(seat, function, &suite).await?)
                }
                Task::Position { replay, moves } => self
                    .judge(position_question::ask(host, &mut seats.player, replay, moves).await?),
                Task::Practice { set, index } => {
                    let all = marked.get_or_insert_with(|| self.mark_answers(set));
                    let verdict = all.get(*index).cloned().map(Verdict::Answered);
                    Some(Outcome { verdict, ..Outcome::default() })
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

    /// None for a player that is no file of answers.
    fn mark_answers(&self, set: &Set) -> Vec<Marked> {
        let Contender::Answers(json) = &self.player else { return Vec::new() };
        Answers::read(json).map_or(Vec::new(), |answers| practice_question::mark(set, &answers))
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
            if let Some([player, opponent]) = &self.names {
                unsent.replays.push(seats.replay(&*game).between(player, opponent).to_json());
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn stored_games_are_read_and_a_verdict_only_on_the_same_cases() {
        let stored: Value =
            serde_json::from_str(include_str!("../../tests/fixtures/stored-all-v2.json")).unwrap();
        let job: Value = serde_json::from_str(stored["jobs"][0][1].as_str().unwrap()).unwrap();
        let with = |verdict: Value| {
            let outcome = json!({ "games": job["outcomes"][0]["games"], "verdict": verdict });
            serde_json::from_value::<Outcome>(outcome)
        };
        assert_eq!(Outcome::deserialize(&job["outcomes"][0]).unwrap().games.played.len(), 2);

        let passed = Outcome { verdict: Some(Verdict::Passed), ..Outcome::default() };
        assert!(matches!(
            with(json!(passed)["verdict"].take()).unwrap().verdict,
            Some(Verdict::Passed)
        ));
        // The first edition wrote no number.
        assert!(with(json!("Passed")).is_err());
        assert!(with(json!([CASES_EDITION + 1, "Passed"])).is_err());
    }
}
