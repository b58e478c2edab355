//! A cell's chance of killing, with the possible worlds that it is summed from.

use serde::Serialize;

use super::{Sketch, asked_mark};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::name;
use crate::games::wumpus::odds::{Cluster, Odds};
use crate::games::wumpus::overlays::{self, percent};
use crate::kernel::{Arg, Cell, Mark, Message, msg};

const MAX_WORLDS: usize = 12;

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct OddsReport {
    marks: Vec<Mark>,
    size: (u8, u8),
    frontier: Vec<Chances>,
    /// About the cell that was asked for.
    lines: Vec<Message>,
    worlds: Vec<Sketch>,
}

#[derive(Serialize, tsify::Tsify)]
struct Chances {
    cell: Cell,
    pit: String,
    wumpus: String,
    death: String,
}

pub(super) fn report(known: &Knowledge, cell: Option<Cell>) -> OddsReport {
    let odds = Odds::new(known);
    let chances = |cell| {
        let [pit, wumpus, death] =
            [odds.pit(cell), odds.wumpus(CellSet::of(cell)), odds.death(cell)].map(percent);
        Chances { cell, pit, wumpus, death }
    };
    let mut report = OddsReport {
        marks: overlays::heat(&odds, known, CellSet::rectangle(known.size) - known.visited)
            .into_iter()
            .chain(asked_mark(cell))
            .collect(),
        size: known.size,
        frontier: known.frontier().iter().map(chances).collect(),
        lines: Vec::new(),
        worlds: Vec::new(),
    };
    let Some(cell) = cell else { return report };
    let Chances { pit, wumpus, death, .. } = chances(cell);
    report.lines.push(msg!(
        "wumpus-odds-cell",
        cell = name(cell),
        pit = pit,
        wumpus = wumpus,
        death = death
    ));
    let lairs = known.lairs();
    report
        .lines
        .extend(lairs.contains(cell).then(|| msg!("wumpus-odds-lairs", count = lairs.len())));
    report.lines.extend((known.smallest_size() != known.size).then(|| msg!("wumpus-odds-sizes")));
    match odds.cluster(cell) {
        Some(cluster) => list_worlds(cluster, cell, &mut report),
        None if odds.pit(cell) == 0.0 => report.lines.push(msg!("wumpus-odds-cleared")),
        None => report.lines.push(msg!("wumpus-odds-prior")),
    }
    report
}

fn list_worlds(cluster: &Cluster, cell: Cell, report: &mut OddsReport) {
    let (worlds, count) = cluster.worlds(MAX_WORLDS);
    let depth = cluster.cells.iter().position(|&other| other == cell).unwrap_or(0);
    let (part, whole) = (cluster.weight_with_pit(depth), cluster.weight());
    let cells = Arg::list(cluster.cells.iter().copied().map(name));
    report.lines.push(msg!(
        "wumpus-odds-worlds",
        cells = cells,
        count = count,
        part = overlays::weight(part),
        whole = overlays::weight(whole),
        chance = percent(part / whole)
    ));
    report.lines.extend(
        (count > worlds.len() as f64).then(|| msg!("wumpus-odds-likeliest", count = worlds.len())),
    );
    let sketch = |(pits, weight): (CellSet, f64)| {
        let caption =
            if pits.contains(cell) { msg!("wumpus-world-with-pit") } else { msg!("wumpus-world") };
        Sketch::new(
            caption.with("weight", overlays::weight(weight)),
            cell,
            pits,
            CellSet::default(),
        )
    };
    report.worlds = worlds.into_iter().map(sketch).collect();
}
