//! Hands out jobs and keeps what comes of them. A host runs as many at once as it likes.

use serde::{Deserialize, Serialize};

use super::assignment::QuestionKind;
use super::host_limits::host_limit;
use super::job::{Job, News, Outcome, Progress, Task};
use super::{Entrant, Plan};
use crate::arena::host::Code;
use crate::arena::seat::Contender;
use crate::kernel::{Message, fingerprint, fingerprint_of_json, msg};

/// Every replay of a tournament is kept.
const MAX_TOURNAMENT_GAMES: u64 = 100_000;

pub(crate) struct Grader {
    pub(super) plan: Plan,
    pub(super) tasks: Vec<Task>,
    /// For each question, its task.
    pub(super) answered_by: Vec<usize>,
    pub(super) entrants: Vec<Entrant>,
    pub(super) slots: Vec<Slot>,
}

/// A job, with what has come of it.
pub(super) struct Slot {
    pub(super) subject: Subject,
    pub(super) status: Status,
    /// One for each of its tasks.
    pub(super) outcomes: Vec<Outcome>,
    /// It changes with anything that could change the outcomes.
    pub(super) key: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Subject {
    /// The built-in agent that a question compares with, on that question's task.
    Baseline(String, usize),
    Entrant(usize),
    Pair(usize, usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Waiting,
    Running,
    /// It is to be run again, with nothing else running.
    Doubted,
    Done,
}

/// A finished job, as a line that a host keeps so that grading can be resumed.
#[derive(Serialize, Deserialize)]
struct Finished {
    key: String,
    outcomes: Vec<Outcome>,
}

/// Where nothing worked or the host lacked something, the cure may be outside the submission.
fn is_final(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(Outcome::has_any_answer)
        && outcomes.iter().all(|outcome| host_limit(outcome).is_none())
}

impl Slot {
    fn journal_line(&self) -> Option<String> {
        let key =
            self.key.clone().filter(|_| self.status == Status::Done && is_final(&self.outcomes))?;
        let finished = Finished { key, outcomes: self.outcomes.clone() };
        Some(serde_json::to_string(&finished).expect("plain data"))
    }
}

/// `None` for a file or a command, which may change without our knowing.
fn identify(name: &str, player: &Contender) -> Option<u64> {
    let of = |text: &str| fingerprint(name.bytes().chain([0]).chain(text.bytes()));
    match player {
        Contender::BuiltIn(agent) => Some(of(agent)),
        Contender::Program(Code::Files { main, files }) => {
            let each = files
                .iter()
                .flat_map(|file| [of(&file.path), fingerprint(file.bytes.iter().copied())]);
            Some(fingerprint(each.chain([of(main)]).flat_map(u64::to_le_bytes)))
        }
        Contender::Program(Code::Project(project)) => Some(of(&project.fingerprint().to_string())),
        _ => None,
    }
}

impl Grader {
    pub(crate) fn new(plan: Plan, mut entrants: Vec<Entrant>) -> Result<Self, Message> {
        let (tasks, answered_by) = plan.tasks()?;
        let setup = plan.conditions.setup()?;
        for entrant in &mut entrants {
            if let Contender::BuiltIn(agent) = &mut entrant.player {
                *agent = setup.agent(agent)?.to_string();
            }
        }
        let mut subjects = Vec::new();
        for (question, &task) in plan.questions().iter().zip(&answered_by) {
            if let QuestionKind::Performance { against: Some(agent), .. } = &question.kind {
                let baseline = Subject::Baseline(agent.clone(), task);
                subjects.extend((!subjects.contains(&baseline)).then_some(baseline));
            }
        }
        if plan.is_tournament {
            // Those who cannot play would only hand out wins.
            let able: Vec<usize> = (0..entrants.len())
                .filter(|&index| !matches!(entrants[index].player, Contender::Unusable(_)))
                .collect();
            let pairs = able.len() as u64 * (able.len() as u64).saturating_sub(1) / 2;
            if pairs == 0 || pairs.saturating_mul(tasks[0].length()) > MAX_TOURNAMENT_GAMES {
                return Err(msg!("grade-tournament-size", most = MAX_TOURNAMENT_GAMES));
            }
            subjects.extend(able.iter().enumerate().flat_map(|(at, &first)| {
                able[at + 1..].iter().map(move |&second| Subject::Pair(first, second))
            }));
        } else {
            subjects.extend((0..entrants.len()).map(Subject::Entrant));
        }

        let settings = (env!("CARGO_PKG_VERSION"), plan.conditions.seconds, &tasks);
        let settings = plan.conditions.opponent.is_none().then(|| fingerprint_of_json(&settings));
        let identities: Vec<_> =
            entrants.iter().map(|entrant| identify(&entrant.label, &entrant.player)).collect();
        let slot = |subject: Subject| {
            let parts = match &subject {
                Subject::Baseline(agent, task) => {
                    vec![identify("", &Contender::BuiltIn(agent.clone())), Some(*task as u64)]
                }
                Subject::Entrant(index) => vec![identities[*index]],
                Subject::Pair(first, second) => vec![identities[*first], identities[*second]],
            };
            let parts: Option<Vec<u64>> = parts.into_iter().chain([settings]).collect();
            let key = parts.map(|parts| {
                format!("{:016x}", fingerprint(parts.into_iter().flat_map(u64::to_le_bytes)))
            });
            let count = if let Subject::Baseline(..) = subject { 1 } else { tasks.len() };
            Slot {
                subject,
                status: Status::Waiting,
                outcomes: vec![Outcome::default(); count],
                key,
            }
        };
        let slots = subjects.into_iter().map(slot).collect();
        Ok(Self { plan, tasks, answered_by, entrants, slots })
    }

    /// The next job, if one may start now.
    pub(crate) fn take(&mut self) -> Option<Job> {
        let find = |status| self.slots.iter().position(|slot| slot.status == status);
        let id = find(Status::Waiting)
            .or_else(|| find(Status::Doubted).filter(|_| find(Status::Running).is_none()))?;
        let is_alone = self.slots[id].status == Status::Doubted;
        let player = |index: &usize| self.entrants[*index].player.clone();
        let opponent = self.plan.conditions.opponent.as_ref().map(|other| other.contender.clone());
        let (player, opponent, tasks) = match &self.slots[id].subject {
            Subject::Baseline(agent, task) => {
                (Contender::BuiltIn(agent.clone()), opponent, vec![self.tasks[*task].clone()])
            }
            Subject::Entrant(index) => (player(index), opponent, self.tasks.clone()),
            Subject::Pair(first, second) => {
                (player(first), Some(player(second)), self.tasks.clone())
            }
        };
        let function_files = match self.slots[id].subject {
            Subject::Entrant(index) => self.entrants[index].function_files.clone(),
            _ => Default::default(),
        };
        let names = match self.slots[id].subject {
            Subject::Pair(first, second) => {
                Some([first, second].map(|index| self.entrants[index].name.clone()))
            }
            _ => None,
        };
        self.slots[id].status = Status::Running;
        self.slots[id].outcomes.fill(Outcome::default());
        Some(Job {
            id,
            game: self.plan.conditions.game.clone(),
            player,
            opponent,
            names,
            function_files,
            seconds: self.plan.conditions.seconds,
            is_alone,
            tasks,
        })
    }

    /// Says whether the job has ended. For one that is done, it may also give a line for [`Grader::resume`].
    pub(crate) fn record(&mut self, Progress { job, news }: Progress) -> (bool, Option<String>) {
        let slot = &mut self.slots[job];
        match news {
            News::Task(task, outcome) => {
                slot.outcomes[task].games.extend(outcome.games);
                slot.outcomes[task].verdict = outcome.verdict;
                return (false, None);
            }
            News::Doubted => {
                slot.status = Status::Doubted;
                slot.outcomes.fill(Outcome::default());
            }
            News::Done => slot.status = Status::Done,
        }
        (true, slot.journal_line())
    }

    /// The lines for [`Grader::resume`] of all jobs that are done.
    pub(crate) fn journal(&self) -> impl Iterator<Item = String> {
        self.slots.iter().filter_map(Slot::journal_line)
    }

    /// Takes over the jobs that an earlier run finished with the same code and settings, and says
    /// how many. A line that is cut off or belongs to another run is passed over.
    pub(crate) fn resume<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) -> usize {
        let finished = lines.into_iter().filter_map(|line| serde_json::from_str(line).ok());
        let mut finished: std::collections::BTreeMap<_, _> =
            finished.map(|Finished { key, outcomes }| (key, outcomes)).collect();
        let mut count = 0;
        for slot in self.slots.iter_mut().filter(|slot| slot.status != Status::Done) {
            let outcomes = slot.key.as_ref().and_then(|key| finished.remove(key));
            if let Some(outcomes) = outcomes
                .filter(|outcomes| outcomes.len() == slot.outcomes.len() && is_final(outcomes))
            {
                (slot.status, slot.outcomes, count) = (Status::Done, outcomes, count + 1);
            }
        }
        count
    }

    pub(crate) fn gives_marks(&self) -> bool {
        self.plan.gives_marks()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.slots.iter().all(|slot| slot.status == Status::Done)
    }

    /// How many games are played, and how many there are. A function or a position counts as one.
    pub(crate) fn progress(&self) -> (u64, u64) {
        let outcomes = self.slots.iter().flat_map(|slot| &slot.outcomes);
        let done = outcomes.map(|outcome| {
            outcome.games.played.len() as u64 + u64::from(outcome.verdict.is_some())
        });
        let whole: u64 = self.tasks.iter().map(Task::length).sum();
        let all = self.slots.iter().map(|slot| {
            if let Subject::Baseline(_, task) = slot.subject {
                self.tasks[task].length()
            } else {
                whole
            }
        });
        (done.sum(), all.sum())
    }
}
