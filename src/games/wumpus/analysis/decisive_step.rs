//! The step that decided a game: the fatal one, the choice to leave, or the boldest gamble.

use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::overlays::{self, percent};
use crate::games::wumpus::{Fate, Wumpus, name};
use crate::kernel::{AnyTimeline, Cell, DecisiveStep, Mark, Message, Timeline, Tone, msg};

pub(super) fn find(timeline: &Timeline<Wumpus>) -> Option<DecisiveStep> {
    let last = timeline.step().checked_sub(1)?;
    let known = timeline.state_at(last).sensed;
    match timeline.state().fate? {
        Fate::Fell | Fate::Eaten => Some(gamble(&known, last, timeline.state().pose.cell)),
        Fate::LeftEmptyHanded => Some(retreat(&known, last)),
        Fate::LeftWithGold => boldest_step(timeline),
        Fate::OutOfTime => None,
    }
}

/// With the cells that were safe to explore, and the name of the nearest.
fn beside_safe_cells(known: &Knowledge, step: u32, text: Message) -> DecisiveStep {
    let (safe, here) = (known.safe_frontier(), known.pose.cell);
    let nearest = safe.iter().min_by_key(|cell| cell.x.abs_diff(here.x) + cell.y.abs_diff(here.y));
    let other = nearest.map_or(msg!("wumpus-decisive-none-safe"), |cell| {
        msg!("wumpus-decisive-safe", cell = known.name(cell))
    });
    let text = text.with("step", step + 1).with("other", other);
    DecisiveStep { step, text, marks: overlays::safe(safe, known).collect() }
}

fn gamble(known: &Knowledge, step: u32, cell: Cell) -> DecisiveStep {
    let risk = percent(Odds::new(known).death(cell));
    let text = msg!("wumpus-decisive-gamble", cell = name(cell), risk = risk.clone());
    let mut found = beside_safe_cells(known, step, text);
    let label = Mark::Label { cell, text: risk, tone: Tone::Danger };
    found.marks.extend([Mark::Ring { cell }, label]);
    found
}

fn retreat(known: &Knowledge, step: u32) -> DecisiveStep {
    match known.gold {
        Some(cell) => DecisiveStep {
            step,
            text: msg!("wumpus-decisive-gold-left", step = step + 1, cell = name(cell)),
            marks: vec![Mark::Ring { cell }],
        },
        None => beside_safe_cells(known, step, msg!("wumpus-decisive-left")),
    }
}

/// The greatest risk that paid off or, without any, the step onto the gold.
fn boldest_step(timeline: &Timeline<Wumpus>) -> Option<DecisiveStep> {
    let (mut state, mut boldest) = (timeline.state_at(0), (0.0, None));
    for (step, &action) in (0..).zip(timeline.history()) {
        let known = state.sensed.clone();
        state.apply(action);
        let cell = state.pose.cell;
        if known.visited.contains(cell) {
            continue;
        }
        let is_safe = known.safe_frontier().contains(cell);
        let risk = if is_safe { 0.0 } else { Odds::new(&known).death(cell) };
        if risk > boldest.0 {
            boldest = (risk, Some(gamble(&known, step, cell)));
        } else if state.percept.glitter && boldest.1.is_none() {
            let text = msg!("wumpus-decisive-gold", step = step + 1, cell = name(cell));
            boldest.1 = Some(DecisiveStep { step, text, marks: vec![Mark::Ring { cell }] });
        }
    }
    boldest.1
}
