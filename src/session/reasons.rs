//! Which agent made which move, and why, so that a rewind can show it again.

use std::collections::VecDeque;

use crate::kernel::Stretch;
use crate::kernel::question::Answer;

/// Others can be had by asking the agent again.
const MAX_KEPT: usize = 200;

#[derive(Default)]
pub(super) struct Reasons {
    /// By the step at which the move was chosen. `None` where asking again brought nothing.
    kept: VecDeque<(u32, Option<Answer>)>,
    pub(super) stretches: Vec<Stretch>,
}

impl Reasons {
    /// The steps from this one on are new.
    pub(super) fn forget_from(&mut self, step: u32) {
        self.kept.retain(|&(kept, _)| kept < step);
        while self.stretches.pop_if(|(from, ..)| *from >= step).is_some() {}
        if let Some((_, to, _)) = self.stretches.last_mut() {
            *to = step.min(*to);
        }
    }

    pub(super) fn credit(&mut self, from: u32, to: u32, agent: &str) {
        match self.stretches.last_mut() {
            Some((_, end, last)) if *end == from && last == agent => *end = to,
            _ => self.stretches.push((from, to, agent.to_owned())),
        }
    }

    pub(super) fn keep(&mut self, step: u32, answer: Option<Answer>) {
        self.kept.push_back((step, answer));
        if self.kept.len() > MAX_KEPT {
            self.kept.pop_front();
        }
    }

    /// `None` if the agent has not been asked about this step.
    pub(super) fn at(&self, step: u32) -> Option<Option<&Answer>> {
        self.kept.iter().rfind(|&&(kept, _)| kept == step).map(|(_, answer)| answer.as_ref())
    }

    pub(super) fn agent_at(&self, step: u32) -> Option<&str> {
        let stretch = self.stretches.iter().rfind(|(from, to, _)| (*from..*to).contains(&step));
        stretch.map(|(.., agent)| agent.as_str())
    }
}
