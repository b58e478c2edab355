//! The odds of `bayes`, step by step: the worlds that fit the breezes, and how their weights add up.
//!
//! The agent sums the worlds as paths through a graph, many at once. Here those paths are read out.

use super::logic_steps::hazard_marks;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::logic::Hazard;
use crate::games::wumpus::odds::{Cluster, Odds};
use crate::games::wumpus::overlays::{self, percent, weight};
use crate::games::wumpus::{Action, name};
use crate::kernel::walkthrough::{Frame, Row, Table};
use crate::kernel::{Action as _, Arg, Cell, CompactSort, Explanation, Mark, Message, Tone, msg};

/// Of each cluster. The rest are added in one step.
const MAX_WORLDS: usize = 24;
const MAX_ROWS: usize = 8;

type World = (CellSet, f64);

fn frame(sentence: Message, line: u8) -> Frame {
    Frame::new(sentence, msg!("inside-code-bayes"), line)
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Arg {
    Arg::list(cells.into_iter().map(name))
}

pub(super) fn frames(
    known: &Knowledge,
    odds: &Odds,
    why: &Explanation,
    action: Action,
) -> Vec<Frame> {
    let frontier = known.frontier();
    let suspects: CellSet =
        odds.clusters().iter().flat_map(|cluster| cluster.cells.clone()).collect();
    let opening =
        msg!("inside-bayes-start", count = suspects.len(), prior = percent(odds.pit_chance));
    let cleared = hazard_marks(Hazard::Pit, frontier - suspects, CellSet::default());
    let mut frames =
        vec![Frame { marks: cleared.chain(suspected(suspects)).collect(), ..frame(opening, 1) }];
    for cluster in odds.clusters() {
        add_worlds(cluster, odds.pit_chance, &mut frames);
    }

    let lairs = known.lairs();
    let wumpus = match lairs.len() {
        0 => msg!("inside-bayes-no-wumpus"),
        _ if known.smallest_size() != known.size => {
            msg!("inside-bayes-wumpus-sizes", count = lairs.len())
        }
        count => {
            msg!("inside-bayes-wumpus", count = count, chance = percent(1.0 / f64::from(count)))
        }
    };
    let marks =
        Mark::zone(lairs.iter(), Tone::Unknown, msg!("inside-legend-lairs")).into_iter().collect();
    frames.push(Frame { marks, ..frame(wumpus, 7) });
    let table = Some(chances(known, odds));
    let marks = overlays::heat(odds, known, frontier);
    frames.push(Frame { table: table.clone(), marks, ..frame(msg!("inside-bayes-either"), 8) });
    frames.push(Frame {
        table,
        marks: why.marks.clone(),
        action: Some(action.name()),
        ..frame(why.in_own_terms().clone(), 9)
    });
    frames
}

fn suspected(cells: CellSet) -> Option<Mark> {
    Mark::zone(cells.iter(), Tone::Unknown, msg!("inside-legend-suspects"))
}

fn add_worlds(cluster: &Cluster, prior: f64, frames: &mut Vec<Frame>) {
    let (worlds, count) = cluster.worlds(MAX_WORLDS);
    let cells: CellSet = cluster.cells.iter().copied().collect();
    let is_cut = count > worlds.len() as f64;
    let cut = is_cut.then(|| msg!("inside-cut-worlds", cap = MAX_WORLDS, all = count));
    let totals = |done: f64, total: f64| {
        vec![
            (done.into(), msg!("inside-count-worlds", count = done)),
            (weight(total).into(), msg!("inside-count-weight")),
        ]
    };
    for (index, &(pits, own)) in worlds.iter().enumerate() {
        let so_far = &worlds[..=index];
        let sum = |cell: Option<Cell>| -> f64 {
            so_far
                .iter()
                .filter(|(pits, _)| cell.is_none_or(|cell| pits.contains(cell)))
                .map(|world| world.1)
                .sum()
        };
        let product = product(pits.len(), cells.len() - pits.len(), prior);
        let sentence = msg!(
            "inside-bayes-world",
            count = pits.len(),
            cells = names(pits.iter()),
            product = product,
            weight = weight(own)
        );
        let sprites = pits.iter().map(|cell| Mark::Sprite { cell, sprite: "pit".into() });
        let sums = cells.iter().filter(|&cell| sum(Some(cell)) > 0.0);
        let sums = sums.map(|cell| Mark::Label {
            cell,
            text: weight(sum(Some(cell))),
            tone: Tone::chosen_if(pits.contains(cell)),
        });
        frames.push(Frame {
            table: Some(listing(so_far, index.saturating_sub(MAX_ROWS - 1), |row, _| row == index)),
            marks: suspected(cells).into_iter().chain(sprites).chain(sums).collect(),
            counts: totals(so_far.len() as f64, sum(None)),
            cut: cut.clone(),
            ..frame(sentence, 5)
        });
    }
    let (whole, mut labels) = (cluster.weight(), Vec::new());
    let summed = |sentence, line, table, marks| Frame {
        table: Some(table),
        marks,
        counts: totals(count, whole),
        cut: cut.clone(),
        ..frame(sentence, line)
    };
    if is_cut {
        let rest = whole - worlds.iter().map(|world| world.1).sum::<f64>();
        let sentence =
            msg!("inside-bayes-rest", count = count - worlds.len() as f64, weight = weight(rest));
        frames.push(summed(
            sentence,
            5,
            listing(&worlds, 0, |_, _| false),
            suspected(cells).into_iter().collect(),
        ));
    }
    for (depth, &cell) in cluster.cells.iter().enumerate() {
        let part = cluster.weight_with_pit(depth);
        let chance = percent(part / whole);
        labels.push(Mark::Label { cell, text: chance.clone(), tone: Tone::Neutral });
        let sentence = msg!(
            "inside-bayes-share",
            cell = name(cell),
            part = weight(part),
            whole = weight(whole),
            chance = chance
        );
        let marks = suspected(cells)
            .into_iter()
            .chain(labels.clone())
            .chain([Mark::Ring { cell }])
            .collect();
        frames.push(summed(sentence, 6, listing(&worlds, 0, |_, pits| pits.contains(cell)), marks));
    }
}

/// A factor for each cell, as in `0.2 × 0.8 × 0.8`.
fn product(pits: u32, others: u32, prior: f64) -> String {
    let factors = |(count, chance): (u32, f64)| {
        let chance = (1e4 * chance).round() / 1e4;
        match count {
            0..=3 => vec![chance.to_string(); count as usize],
            _ => vec![format!("{chance}^{count}")],
        }
    };
    [(pits, prior), (others, 1.0 - prior)].map(factors).concat().join(" × ")
}

fn listing(worlds: &[World], first: usize, is_lit: impl Fn(usize, CellSet) -> bool) -> Table {
    let shown = worlds.iter().enumerate().skip(first).take(MAX_ROWS);
    let row = |(index, &(pits, own)): (usize, &World)| {
        Row::plain([names(pits.iter()), weight(own).into()], is_lit(index, pits))
    };
    let more = worlds.len().saturating_sub(MAX_ROWS);
    Table {
        title: msg!("inside-bayes-worlds"),
        columns: vec![
            msg!("inside-bayes-column-pits").into(),
            msg!("inside-bayes-column-weight").into(),
        ],
        rows: shown.map(row).collect(),
        notes: (more > 0).then(|| msg!("inside-more", count = more)).into_iter().collect(),
    }
}

fn chances(known: &Knowledge, odds: &Odds) -> Table {
    let mut cells: Vec<Cell> = known.frontier().iter().collect();
    cells.compact_sort_by_key(|&cell| super::bayes::rounded(odds.death(cell)));
    let row = |&cell: &Cell| {
        let chances = [odds.pit(cell), odds.wumpus(CellSet::of(cell)), odds.death(cell)];
        Row::plain(
            [name(cell)].into_iter().chain(chances.map(|chance| percent(chance).into())),
            false,
        )
    };
    let columns = [
        msg!("inside-column-cell"),
        msg!("wumpus-tool-pit"),
        msg!("wumpus-tool-wumpus"),
        msg!("wumpus-odds-column-death"),
    ];
    let more = cells.len().saturating_sub(MAX_ROWS);
    let sizes = (known.smallest_size() != known.size).then(|| msg!("inside-bayes-sizes"));
    Table {
        title: msg!("inside-bayes-chances"),
        columns: columns.map(Arg::from).into(),
        rows: cells.iter().take(MAX_ROWS).map(row).collect(),
        notes: (more > 0)
            .then(|| msg!("inside-more", count = more))
            .into_iter()
            .chain(sizes)
            .collect(),
    }
}
