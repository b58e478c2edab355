//! What logic and probability make of the cave, as marks. Agents and the coach show the same.

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::logic::{Fact, Survey};
use super::odds::Odds;
use crate::kernel::{Mark, Tone, msg};

pub(super) fn verdicts(survey: &Survey, frontier: CellSet) -> impl Iterator<Item = Mark> + use<> {
    let unknown = frontier - survey.safe - survey.pits - survey.wumpus;
    let zones = [
        Mark::zone(survey.safe.iter(), Tone::Good, msg!("wumpus-legend-proved-safe")),
        Mark::zone(survey.pits.iter(), Tone::Danger, msg!("wumpus-legend-proved-pit")),
        Mark::zone(
            (survey.wumpus - survey.pits).iter(),
            Tone::Caution,
            msg!("wumpus-legend-proved-wumpus"),
        ),
        Mark::zone(unknown.iter(), Tone::Neutral, msg!("wumpus-legend-unknown")),
    ];
    zones.into_iter().flatten()
}

pub(super) fn evidence(facts: &[Fact]) -> Option<Mark> {
    let cells: CellSet = facts.iter().map(|fact| fact.cell()).collect();
    Mark::zone(cells.iter(), Tone::Chosen, msg!("wumpus-legend-evidence"))
}

/// Each unvisited cell's chance of killing. In a large cave only the frontier has room for numbers.
pub(super) fn heat(odds: &Odds, known: &Knowledge) -> Vec<Mark> {
    const MAX_NUMBERED_CELLS: u32 = 49;
    let cave = CellSet::rectangle(known.size);
    let frontier = known.frontier();
    let mut marks = Vec::new();
    for cell in (cave - known.visited).iter() {
        let chance = odds.death(cell);
        marks.push(Mark::Heat { cell, level: chance as f32 });
        if frontier.contains(cell) || cave.len() <= MAX_NUMBERED_CELLS {
            let tone = if chance == 0.0 { Tone::Good } else { Tone::Neutral };
            marks.push(Mark::Label { cell, text: two_places(chance), tone });
        }
    }
    marks
}

/// Only a certainty is written as 0 or 1.
pub(super) fn two_places(chance: f64) -> String {
    match chance {
        0.0 => "0".to_owned(),
        ..0.005 => "<0.01".to_owned(),
        0.999_999_999.. => "1".to_owned(),
        0.995.. => ">0.99".to_owned(),
        _ => format!("{chance:.2}"),
    }
}
