//! What logic and probability make of the cave, as marks. Agents and the coach show the same.

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::logic::{Fact, Survey};
use super::odds::Odds;
use crate::kernel::{Mark, Tone, msg};

pub(super) fn verdicts(survey: &Survey, known: &Knowledge) -> impl Iterator<Item = Mark> + use<> {
    let deadly = [
        Mark::zone(survey.pits.iter(), Tone::Danger, msg!("wumpus-legend-proved-pit")),
        Mark::zone(
            (survey.wumpus - survey.pits).iter(),
            Tone::Caution,
            msg!("wumpus-legend-proved-wumpus"),
        ),
    ];
    safe(survey.safe, known).chain(deadly.into_iter().flatten())
}

pub(super) fn safe(cells: CellSet, known: &Knowledge) -> impl Iterator<Item = Mark> + use<> {
    let certain = known.certain_cells();
    let zones = [
        Mark::zone((cells & certain).iter(), Tone::Good, msg!("wumpus-legend-proved-safe")),
        Mark::zone((cells - certain).iter(), Tone::Good, msg!("wumpus-legend-safe-or-wall")),
    ];
    zones.into_iter().flatten()
}

pub(super) fn unknown(survey: &Survey, frontier: CellSet) -> Option<Mark> {
    let cells = frontier - survey.safe - survey.pits - survey.wumpus;
    Mark::zone(cells.iter(), Tone::Unknown, msg!("wumpus-legend-unknown"))
}

pub(super) fn evidence(facts: &[Fact]) -> Option<Mark> {
    let cells: CellSet = facts.iter().map(|fact| fact.cell()).collect();
    Mark::zone(cells.iter(), Tone::Chosen, msg!("wumpus-legend-evidence"))
}

/// These cells' chances of killing. In a large cave only the frontier has room for numbers.
pub(super) fn heat(odds: &Odds, known: &Knowledge, cells: CellSet) -> Vec<Mark> {
    const MAX_NUMBERED_CELLS: u32 = 49;
    let has_room = CellSet::rectangle(known.size).len() <= MAX_NUMBERED_CELLS;
    let frontier = known.frontier();
    let mut marks = Vec::new();
    for cell in cells.iter() {
        let chance = odds.death(cell);
        marks.push(Mark::Heat { cell, level: chance as f32 });
        if has_room || frontier.contains(cell) {
            let tone = if chance == 0.0 { Tone::Good } else { Tone::Neutral };
            marks.push(Mark::Label { cell, text: percent(chance), tone });
        }
    }
    marks
}

/// Only a certainty is written as 0% or 100%.
pub(super) fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".to_owned(),
        ..0.005 => "<1%".to_owned(),
        0.999_999_999.. => "100%".to_owned(),
        0.995.. => ">99%".to_owned(),
        _ => format!("{:.0}%", 100.0 * chance),
    }
}

/// The prior chance of a world, or of several.
pub(super) fn weight(weight: f64) -> String {
    if weight >= 0.001 { format!("{weight:.3}") } else { format!("{weight:.1e}") }
}
