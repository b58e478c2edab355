//! The students whom a run has graded, without their code, so that a later run can keep their marks.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::class_list::listed;
use super::grader::{Slot, Status, Subject};
use super::job::CASES_EDITION;
use super::{Batch, Entrant, Grader, Plan};
use crate::arena::host::Code;
use crate::arena::seat::Contender;
use crate::kernel::{Message, fingerprint, msg};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Graded {
    basis: u64,
    students: Vec<Student>,
}

#[derive(Serialize, Deserialize)]
struct Student {
    entrant: Entrant,
    key: Option<String>,
    /// They can be read only on the same basis.
    outcomes: Value,
}

/// All that must be the same for results to stand side by side. Points and thresholds may differ,
/// since marks are worked out anew.
fn basis(plan: &Plan, has_list: bool) -> Result<u64, Message> {
    let opponent = plan.conditions.opponent.as_ref().map(|opponent| &opponent.name);
    let all = json!([CASES_EDITION, plan.tasks()?.0, plan.conditions.seconds, opponent, has_list]);
    Ok(fingerprint(all.to_string().bytes()))
}

impl Graded {
    /// Leaves those whom the batch spares. It fails if their results cannot stand beside the batch's.
    pub(crate) fn give_way(
        &mut self,
        batch: &mut Batch,
        plan: &Plan,
        has_list: bool,
    ) -> Result<(), Message> {
        self.students.retain_mut(|student| batch.spares(&mut student.entrant));
        let earlier = std::mem::replace(&mut self.basis, basis(plan, has_list)?);
        if earlier == self.basis && !plan.is_tournament {
            return Ok(());
        }
        self.students.retain(|student| student.entrant.problem().is_none());
        match self.students.len() {
            0 => Ok(()),
            count => Err(msg!(
                "grade-other-basis",
                count = count,
                people = listed(self.entrants().map(Entrant::label))
            )),
        }
    }

    pub(crate) fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.students.iter().map(|student| &student.entrant)
    }

    pub(crate) fn note(&self) -> Option<Message> {
        let (count, people) = (self.students.len(), listed(self.entrants().map(Entrant::label)));
        (count > 0).then(|| msg!("grade-earlier-kept", count = count, people = people))
    }
}

impl Grader {
    /// Adds those who are left after [`Graded::give_way`], as finished jobs.
    pub(crate) fn keep(&mut self, graded: Graded) -> serde_json::Result<()> {
        for Student { entrant, key, outcomes } in graded.students {
            let subject = Subject::Entrant(self.entrants.len());
            let outcomes = serde_json::from_value(outcomes)?;
            self.slots.push(Slot { subject, status: Status::Done, outcomes, key });
            self.entrants.push(entrant);
        }
        Ok(())
    }

    /// Once it is done. A file whose owner is not settled stays, so that it is not forgotten.
    pub(crate) fn graded(&self, has_list: bool) -> Result<Graded, Message> {
        let student = |(index, entrant): (usize, &Entrant)| {
            let mut entrant = entrant.clone();
            if entrant.problem().is_none() {
                let files = Code::Files { main: String::new(), files: Vec::new() };
                entrant.player = Contender::Program(files);
            }
            let slot = self.slot(&Subject::Entrant(index));
            let key = slot.and_then(|slot| slot.key.clone());
            Student { entrant, key, outcomes: json!(slot.map(|slot| &slot.outcomes)) }
        };
        let all = self.entrants.iter().enumerate();
        let students = all.filter(|(_, one)| one.is_submitted);
        Ok(Graded {
            basis: basis(&self.plan, has_list)?,
            students: students.map(student).collect(),
        })
    }
}
