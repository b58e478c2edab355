//! The part of the view model that says why an agent moved.

use super::config::Part;
use super::turns::{Control, Purpose, Waiting};
use super::{Mode, Session};
use crate::kernel::question::Answer;
use crate::kernel::{Alternative, DecisiveStep, Mark, Message, Tone};
use serde::Serialize;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reason {
    kind: ReasonKind,
    pub(super) agent: Option<String>,
    text: Option<Message>,
    measure: Option<Message>,
    /// Best first.
    alternatives: Vec<Alternative>,
    note: Option<Message>,
    legend: Vec<LegendEntry>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
enum ReasonKind {
    Move,
    Hint,
    Thinking,
    Decisive,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LegendEntry {
    key: String,
    tone: Tone,
    is_line: bool,
}

/// Each kind of mark once.
pub(crate) fn legend(marks: &[Mark]) -> Vec<LegendEntry> {
    let mut entries: Vec<LegendEntry> = Vec::new();
    for mark in marks {
        let (key, tone, is_line) = match mark {
            Mark::Zone { legend, tone, .. } => (legend, *tone, false),
            Mark::Path { legend: Some(legend), tone, .. } | Mark::Lines { legend, tone, .. } => {
                (legend, *tone, true)
            }
            _ => continue,
        };
        if entries.iter().all(|entry| entry.key != *key) {
            entries.push(LegendEntry { key: key.clone(), tone, is_line });
        }
    }
    entries
}

/// Of rows that read alike, the first stands for all.
fn merged(alternatives: &[Alternative]) -> Vec<Alternative> {
    let mut rows: Vec<Alternative> = Vec::new();
    for each in alternatives {
        if rows.iter().all(|row| (&row.label, &row.text) != (&each.label, &each.text)) {
            rows.push(each.clone());
        }
    }
    rows
}

impl Session {
    /// The agent's answer that is on show, and the step that it is about.
    pub(super) fn answer_shown(&self) -> Option<(&Answer, u32)> {
        let game = &self.game;
        let now = self.thinking().or(game.hint.as_ref()).map(|answer| (answer, game.step()));
        let last = || game.last_choice().and_then(|step| Some((game.reasons.at(step)??, step)));
        now.or_else(last).filter(|_| matches!(self.mode, Mode::Play))
    }

    /// How far an agent has come with the next move.
    fn thinking(&self) -> Option<&Answer> {
        match &self.waiting {
            Waiting::Worker { purpose: Purpose::Recall(_), .. } => None,
            Waiting::Worker { progress: Some(progress), .. } => progress.answer.as_ref(),
            _ => None,
        }
    }

    /// While the cursor stands before it.
    pub(super) fn decisive_step_shown(&self) -> Option<&DecisiveStep> {
        let found = self.game.decisive_step.as_ref()?.as_ref()?;
        let is_shown = found.step == self.game.step()
            && self.game.hint.is_none()
            && self.control == Control::Paused;
        (is_shown && matches!(self.mode, Mode::Play) && self.offers_analysis()).then_some(found)
    }

    pub(super) fn reason(&self) -> Option<Reason> {
        let plain = |kind, agent, text| Reason {
            kind,
            agent,
            text,
            measure: None,
            alternatives: Vec::new(),
            note: None,
            legend: legend(self.reason_marks()),
        };
        if let Some(found) = self.decisive_step_shown() {
            return Some(plain(ReasonKind::Decisive, None, Some(found.text.clone())));
        }
        let (answer, _) = self.answer_shown().filter(|_| self.config.shows(Part::Why))?;
        let kind = match self.thinking() {
            Some(_) => ReasonKind::Thinking,
            None if self.game.hint.is_some() => ReasonKind::Hint,
            None => ReasonKind::Move,
        };
        let why = answer.explanation.as_ref();
        Some(Reason {
            measure: why.and_then(|why| why.measure.clone()),
            alternatives: why.map(|why| merged(&why.alternatives)).unwrap_or_default(),
            note: why.and_then(|why| why.note.clone()),
            ..plain(kind, Some(answer.agent.clone()), why.map(|why| why.reason.clone()))
        })
    }
}
