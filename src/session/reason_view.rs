//! The part of the view model that says why an agent moved.

use serde::Serialize;

use super::Shown;
use super::config::Part;
use super::play::{Control, Play};
use crate::kernel::question::Answer;
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Alternative, DecisiveStep, Mark, Message, Tone};

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reason {
    kind: ReasonKind,
    pub(super) agent: Option<String>,
    text: Option<Message>,
    basis: Option<Message>,
    measure: Option<Message>,
    ranks_costs: bool,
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

/// How far an agent has come with the next move.
fn thinking(play: &Play) -> Option<&Answer> {
    play.progress().filter(|&(_, is_on_next_move)| is_on_next_move)?.0.answer.as_ref()
}

/// The agent's answer that is on show, and the step that it is about.
fn answer(shown: Shown<'_>) -> Option<(&Answer, u32)> {
    let game = shown.game;
    let now = thinking(shown.play).or(game.hint.as_ref()).map(|answer| (answer, game.step()));
    let last = || game.last_choice().and_then(|step| Some((game.reason_at(step)??, step)));
    now.or_else(last).filter(|_| shown.is_free_play())
}

/// While the cursor stands before it.
fn decisive_step(shown: Shown<'_>) -> Option<&DecisiveStep> {
    let Shown { play, game, permissions, .. } = shown;
    let found = game.decisive_step.as_ref()?.as_ref()?;
    let is_at = found.step == game.step() && game.hint.is_none() && play.control == Control::Paused;
    (is_at && shown.is_free_play() && permissions.offers_analysis()).then_some(found)
}

/// Those of the reason that is shown, where they are wanted.
pub(super) fn reason_marks(shown: Shown<'_>) -> &[Mark] {
    let Shown { play, game, board, permissions, .. } = shown;
    if let Some(found) = decisive_step(shown) {
        return &found.marks;
    }
    let Some((answer, step)) = answer(shown) else { return &[] };
    let is_reply =
        play.control == Control::Person && game.screen.chooser(step) == Chooser::Opponent;
    let is_wanted = game.hint.is_some()
        || (permissions.shows(Part::Why) && (!is_reply || board.overlay.shows_replies));
    answer.explanation.as_ref().filter(|_| is_wanted).map_or(&[], |why| &why.marks)
}

pub(super) fn reason(shown: Shown) -> Option<Reason> {
    let plain = |kind, agent, text| Reason {
        kind,
        agent,
        text,
        basis: None,
        measure: None,
        ranks_costs: false,
        alternatives: Vec::new(),
        note: None,
        legend: legend(reason_marks(shown)),
    };
    if let Some(found) = decisive_step(shown) {
        return Some(plain(ReasonKind::Decisive, None, Some(found.text.clone())));
    }
    let (answer, _) = answer(shown).filter(|_| shown.permissions.shows(Part::Why))?;
    let kind = match thinking(shown.play) {
        Some(_) => ReasonKind::Thinking,
        None if shown.game.hint.is_some() => ReasonKind::Hint,
        None => ReasonKind::Move,
    };
    let why = answer.explanation.as_ref();
    Some(Reason {
        basis: why.and_then(|why| why.basis.clone()),
        ranks_costs: why.is_some_and(|why| why.ranks_costs),
        measure: why.and_then(|why| why.measure.clone()),
        alternatives: why.map(|why| merged(&why.alternatives)).unwrap_or_default(),
        note: why.and_then(|why| why.note.clone()),
        ..plain(kind, Some(answer.agent.clone()), why.map(|why| why.reason.clone()))
    })
}
