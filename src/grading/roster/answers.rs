//! Files of answers to a practice set. Each has the ID that dealt its questions, which nobody else may use.

use super::Roster;
use super::matching::Unmatched;
use crate::arena::seat::Contender;
use crate::challenge::practice::{Set, plain_id};
use crate::grading::class_list::listed;
use crate::grading::submission::Submission;
use crate::grading::{Entrant, File};
use crate::kernel::{Arg, Message, msg};

impl Submission {
    /// Of several files, the one that says that it has the most right.
    pub(super) fn answers(&self, set: &Set, entrant: &mut Entrant) -> Result<Contender, Message> {
        let all = self.files.iter().filter_map(File::answers).map(|own| own?.handed_in_for(set));
        let best = all.rev().max_by_key(|own| own.as_ref().ok().map(|own| (own.best(), own.round)));
        let own = best.ok_or(msg!("set-no-file"))??;
        if entrant.people.is_empty() && entrant.id.is_empty() {
            entrant.id = own.student.clone();
            entrant.name = if own.name.is_empty() { &entrant.name } else { &own.name }.clone();
        }
        entrant.answers = Some((plain_id(&own.student), own.best()));
        Ok(Contender::Answers(own.to_json()))
    }
}

impl Roster {
    /// Holds back answers whose ID no list vouches for, if someone else has used it now or earlier.
    pub(crate) fn check_ids(&mut self, set: &Set, earlier: &[Entrant]) {
        let (now, mut unlisted) = (self.entrants(Some(set)), Vec::new());
        for (submission, own) in self.submissions.iter_mut().zip(&now) {
            let Some((id, _)) = &own.answers else { continue };
            let files: Vec<_> =
                self.unlisted.extract_if(.., |file| file.candidates == own.people).collect();
            let is_other =
                |old: &&Entrant| !old.is_continued_by(own) && old.origins.is_disjoint(&own.origins);
            let classmates = now.iter().filter(|one| one.label != own.label);
            let mut others = classmates.chain(earlier.iter().filter(is_other));
            let other = others.find(|one| one.answers.as_ref().is_some_and(|(used, _)| used == id));
            let problem = other.map(|user| {
                msg!("set-shared-id", id = Arg::excerpt(id), person = Arg::excerpt(&user.label))
            });
            match problem {
                _ if files.is_empty() && !own.people.is_empty() => {}
                None => unlisted.extend(files.first().map(|_| format!("{id} ({})", own.label))),
                // Without a list, a mark under that very ID goes to nobody else.
                Some(problem) if plain_id(&own.id) == *id => submission.owner.notes.push(problem),
                Some(problem) => {
                    let doubt = |file| Unmatched { problem: problem.clone(), ..file };
                    self.unmatched.extend(files.into_iter().map(doubt));
                    submission.unsettled = Some(problem);
                }
            }
        }
        let (count, ids) = (unlisted.len(), listed(unlisted));
        self.notes.extend((count > 0).then(|| msg!("set-unlisted-ids", count = count, ids = ids)));
    }
}
