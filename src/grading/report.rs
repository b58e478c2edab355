//! A row for each entrant, from the jobs so far.

use serde::Serialize;
use tsify::Tsify;

use super::assignment::QuestionKind;
use super::grader::{Slot, Status, Subject};
use super::host_limits::host_limit;
use super::job::Task;
use super::marks::{QuestionMark, mark};
use super::record::Record;
use super::{Grader, Identity, Measure, ratings};
use crate::arena::contestant::Fault;
use crate::arena::results::Tell;
use crate::arena::seat::Contender;
use crate::arena::statistics::{Estimate, Standing, Tally};
use crate::kernel::Message;

/// Of the chart of how the games' results are spread.
const PERCENTILES: usize = 200;
const MAX_PLOTTED: usize = 6;

#[derive(Serialize, Tsify)]
pub(crate) struct GradeRow {
    #[serde(flatten)]
    pub(crate) standing: Standing,
    #[serde(flatten)]
    pub(crate) identity: Identity,
    /// None without an assignment, and until every question is graded.
    pub(crate) points: Option<f64>,
    pub(crate) max_points: Option<f64>,
    /// Why a student has no points, where that is no verdict on their work.
    pub(crate) not_graded: Option<String>,
    pub(super) questions: Vec<QuestionMark>,
    pub(crate) rating: Option<f64>,
    pub(crate) rating_ci95: Option<f64>,
    /// The mean of its results minus the first row's, game by game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) difference: Option<Estimate>,
    /// The labels of those in the class list who get its mark.
    #[serde(skip)]
    pub(super) people: Vec<String>,
    /// It is a student's, and no agent that is listed for comparison.
    #[serde(skip)]
    pub(super) is_submitted: bool,
}

impl GradeRow {
    /// The points for each question.
    pub(crate) fn marks(&self) -> impl Iterator<Item = Option<f64>> {
        self.questions.iter().map(|mark| mark.points)
    }

    /// For each question that it failed: its number, its title and why.
    pub(crate) fn failures(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let numbered = (1..).zip(&self.questions).filter(|(_, mark)| mark.passed == Some(false));
        numbered.map(|(number, mark)| (number, &*mark.title, &*mark.feedback))
    }
}

/// What the page shows of a contest.
#[derive(Serialize, Tsify)]
pub(crate) struct Report {
    rows: Vec<GradeRow>,
    /// For each row, the score of its worst game.
    worst: Vec<Option<i32>>,
    /// For the first rows, their results from the lowest to the highest.
    spreads: Vec<Vec<f64>>,
    played: f64,
    total: f64,
}

/// A game that can be replayed.
#[derive(Serialize, Tsify)]
pub(crate) struct ListedGame {
    pub(super) opponent: String,
    pub(super) score: i32,
    pub(super) replay: String,
}

impl Grader {
    fn first_series(&self) -> Option<usize> {
        self.tasks.iter().position(|task| matches!(task, Task::Series(_)))
    }

    pub(super) fn slot(&self, subject: &Subject) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.subject == *subject)
    }

    /// Each entrant's games in the first series, or in the whole tournament.
    fn records(&self) -> Vec<Record> {
        let mut records = vec![Record::default(); self.entrants.len()];
        let Some(task) = self.first_series() else { return records };
        for slot in &self.slots {
            match slot.subject {
                Subject::Baseline(..) => {}
                Subject::Entrant(index) => records[index] = slot.outcomes[task].games.clone(),
                Subject::Pair(first, second) => {
                    let Record { played, conduct: [a, b], seconds, .. } =
                        &slot.outcomes[task].games;
                    let flipped = played.iter().map(|game| game.for_opponent()).collect();
                    for (index, played, conduct) in
                        [(first, played.clone(), a), (second, flipped, b)]
                    {
                        let conduct = [conduct.clone(), Default::default()];
                        records[index].extend(Record {
                            played,
                            conduct,
                            seconds: *seconds,
                            ..Record::default()
                        });
                    }
                }
            }
        }
        records
    }

    /// What kept a student's work from being judged on a task, other than the work itself.
    fn obstacle(&self, entrant: usize, task: usize) -> Option<Message> {
        let student = Some(&self.entrants[entrant]).filter(|each| each.is_submitted)?;
        let outcome = &self.slot(&Subject::Entrant(entrant))?.outcomes[task];
        student.problem().cloned().or_else(|| host_limit(outcome))
    }

    pub(super) fn marks(&self, entrant: usize, tell: Tell) -> Vec<QuestionMark> {
        let done = |subject| self.slot(&subject).filter(|slot| slot.status == Status::Done);
        let own = done(Subject::Entrant(entrant));
        let each = |(question, &task): (&super::assignment::AssignedQuestion, &usize)| {
            let baseline = match &question.kind {
                QuestionKind::Performance { against: Some(agent), .. } => {
                    done(Subject::Baseline(agent.clone(), task))
                }
                _ => None,
            };
            let mark = mark(
                question,
                &self.tasks[task],
                own.map(|slot| &slot.outcomes[task]),
                baseline.map(|slot| &slot.outcomes[0].games),
                self.plan
                    .assignment
                    .as_ref()
                    .is_some_and(|public| public.seed == self.plan.conditions.seed),
                tell,
            );
            match mark.passed {
                _ if self.obstacle(entrant, task).is_none() => mark,
                Some(true) if self.entrants[entrant].problem().is_none() => mark,
                _ => QuestionMark { points: None, passed: None, ..mark },
            }
        };
        self.plan.questions().iter().zip(&self.answered_by).map(each).collect()
    }

    pub(crate) fn rows(&self, tell: Tell) -> Vec<GradeRow> {
        self.compared_rows(&self.records(), None, tell)
    }

    pub(crate) fn rows_by(&self, compared: Option<Measure>, tell: Tell) -> Vec<GradeRow> {
        self.compared_rows(&self.records(), compared, tell)
    }

    fn compared_rows(
        &self,
        records: &[Record],
        compared: Option<Measure>,
        tell: Tell,
    ) -> Vec<GradeRow> {
        let meeting = |slot: &Slot| {
            let Subject::Pair(first, second) = slot.subject else { return None };
            let played = &slot.outcomes[0].games.played;
            Some((
                first,
                second,
                played.len() as f64,
                played.iter().map(|game| f64::from(game.sign + 1) / 2.0).sum(),
            ))
        };
        let ratings = ratings::rate(
            records.len(),
            &self.slots.iter().filter_map(meeting).collect::<Vec<_>>(),
        );
        let tries = match self.first_series().map(|task| &self.tasks[task]) {
            Some(Task::Series(series)) => series.tries,
            _ => 1,
        };
        let row = |(index, record): (usize, &Record)| {
            let (entrant, questions) = (&self.entrants[index], self.marks(index, tell));
            let [own, opponent] = &record.conduct;
            let tally = Tally::of(&record.played, tries);
            let mut standing = own.standing(&entrant.label, tally, record.seconds, tell);
            if let Contender::Unusable(problem) = &entrant.player {
                standing.error = Some(tell(problem));
            }
            let mut identity = entrant.identity(tell);
            let notes = [own.fault_at_end.as_ref().map(Fault::at_end), opponent.note_on_opponent()];
            identity.notes.extend(notes.iter().flatten().map(tell));
            let difference =
                compared.filter(|_| index > 0 && !self.plan.is_tournament).and_then(|measure| {
                    let pairs = measure
                        .values(&record.played)
                        .into_iter()
                        .zip(measure.values(&records[0].played));
                    Estimate::of(&pairs.map(|(own, first)| own - first).collect::<Vec<_>>())
                });
            // Points such as 0.1 do not add up exactly.
            let tidy = |sum: f64| (1e6 * sum).round() / 1e6 + 0.0;
            let has_questions = !questions.is_empty();
            let mut unmarked =
                questions.iter().zip(&self.answered_by).filter(|(mark, _)| mark.points.is_none());
            let not_graded =
                unmarked.find_map(|(_, &task)| self.obstacle(index, task)).as_ref().map(tell);
            GradeRow {
                not_graded,
                standing,
                identity,
                points: questions
                    .iter()
                    .map(|mark| mark.points)
                    .sum::<Option<f64>>()
                    .filter(|_| has_questions)
                    .map(tidy),
                max_points: has_questions
                    .then(|| tidy(questions.iter().map(|mark| mark.max_points).sum())),
                questions,
                rating: ratings[index].map(|rating| rating.mean),
                rating_ci95: ratings[index].and_then(|rating| rating.margin),
                difference,
                people: entrant.people.clone(),
                is_submitted: entrant.is_submitted,
            }
        };
        records.iter().enumerate().map(row).collect()
    }

    pub(crate) fn report(&self, compared: Option<Measure>, tell: Tell) -> Report {
        let (records, (played, total)) = (self.records(), self.progress());
        let spread = |record: &Record| {
            let mut values = compared.unwrap_or_default().values(&record.played);
            values.sort_unstable_by(f64::total_cmp);
            (0..=PERCENTILES)
                .filter_map(|point| {
                    values.get((values.len().max(1) - 1) * point / PERCENTILES).copied()
                })
                .collect()
        };
        let is_runnable =
            |index: usize| !matches!(self.entrants[index].player, Contender::Unusable(_));
        Report {
            rows: self.compared_rows(&records, compared, tell),
            worst: (0..)
                .zip(&records)
                .map(|(index, record)| {
                    record.worst.as_ref().filter(|_| is_runnable(index)).map(|worst| worst.0)
                })
                .collect(),
            spreads: records
                .iter()
                .take(if compared.is_some() { MAX_PLOTTED } else { 0 })
                .map(spread)
                .collect(),
            played: played as f64,
            total: total as f64,
        }
    }

    /// An entrant's games in a tournament, or else its worst one.
    pub(crate) fn games_of(&self, entrant: usize) -> Vec<ListedGame> {
        let mut listed = Vec::new();
        for (slot, task) in self.slots.iter().zip(self.first_series().into_iter().cycle()) {
            let (other, sign) = match slot.subject {
                Subject::Pair(first, second) if first == entrant => (second, 1),
                Subject::Pair(first, second) if second == entrant => (first, -1),
                Subject::Entrant(index) if index == entrant => {
                    let worst = slot.outcomes[task].games.worst.clone();
                    listed.extend(worst.map(|(score, replay)| ListedGame {
                        opponent: String::new(),
                        score,
                        replay,
                    }));
                    continue;
                }
                _ => continue,
            };
            let Record { played, replays, .. } = &slot.outcomes[task].games;
            let opponent = &self.entrants[other].name;
            listed.extend(played.iter().zip(replays).map(|(game, replay)| ListedGame {
                opponent: opponent.clone(),
                score: sign * game.score,
                replay: replay.clone(),
            }));
        }
        listed
    }

    /// The board of a question that was failed: its replay, and its picture as an address.
    pub(crate) fn board_of(&self, entrant: usize, question: usize) -> Option<(String, String)> {
        let (replay, marks) =
            self.marks(entrant, &|_| String::new()).into_iter().nth(question)?.board?;
        Some((replay.to_json(), super::feedback::picture(&replay, &marks)?))
    }
}
