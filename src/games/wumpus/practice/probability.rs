//! Chances that can be worked out by hand, from a few possible worlds.

use std::ops::RangeInclusive;

use super::{Explored, any_of, asked, names};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::odds::{Cluster, Odds};
use crate::games::wumpus::{name, overlays};
use crate::kernel::problem::{Key, Problem, TIMES, Topic, percent, written};
use crate::kernel::{Cell, Mark, Message, Rng, Tone, msg};

const MAX_WORLDS: usize = 7;

pub(super) const TOPIC: Topic = Topic {
    name: "probability",
    questions: [
        ("worlds", worlds),
        ("one-breeze", |rng| pit(1..=1, rng)),
        ("breezes", |rng| pit(2..=3, rng)),
        ("death", death),
        ("safest", safest),
    ],
};

fn deal(rng: &mut Rng) -> Option<(Explored, Odds)> {
    let cave = Explored::deal(rng.pick(&[0.1, 0.2, 0.3, 0.4, 0.5])?, rng)?;
    let odds = Odds::new(cave.known());
    Some((cave, odds))
}

fn is_small(cluster: &Cluster) -> bool {
    cluster.cells.len() <= 4 && cluster.worlds(1).1 <= MAX_WORLDS as f64
}

/// A frontier cell that may or may not hold a pit, and the cells that breezes tie to it.
fn suspect<'a>(cave: &Explored, odds: &'a Odds, rng: &mut Rng) -> Option<(Cell, &'a Cluster)> {
    let cell = any_of(cave.known().frontier(), rng)?;
    let cluster = odds.cluster(cell).filter(|cluster| is_small(cluster))?;
    let is_certain = |&other: &Cell| odds.pit(other) > 0.999;
    (!cluster.cells.iter().any(is_certain)).then_some((cell, cluster))
}

fn cells_of(cluster: &Cluster) -> CellSet {
    cluster.cells.iter().copied().collect()
}

fn outlined(cells: CellSet) -> Vec<Mark> {
    Vec::from_iter(Mark::zone(cells.iter(), Tone::Caution, msg!("wumpus-legend-unknown")))
}

fn problem(
    cave: Explored,
    prompt: Message,
    key: Key,
    working: Vec<Message>,
    marks: [Vec<Mark>; 2],
) -> Option<Problem> {
    let rules = msg!("set-rules-probability", prior = written(cave.known().rules.pit_chance));
    Some(cave.problem([prompt, rules], key, working, marks))
}

fn sum_worlds(odds: &Odds, cluster: &Cluster, cell: Cell) -> Vec<Message> {
    let mut lines = vec![msg!("set-step-suspects", cells = names(cells_of(cluster)))];
    let mut part = 0.0;
    for (pits, weight) in cluster.worlds(MAX_WORLDS).0 {
        let prior =
            |cell| if pits.contains(cell) { odds.pit_chance } else { 1.0 - odds.pit_chance };
        let terms: Vec<String> = cells_of(cluster).iter().map(prior).map(written).collect();
        let (cells, terms) = (names(pits), terms.join(TIMES));
        lines.push(msg!("set-step-weight", cells = cells, terms = terms, weight = written(weight)));
        part += if pits.contains(cell) { weight } else { 0.0 };
    }
    lines.push(msg!(
        "set-step-share",
        cell = name(cell),
        part = written(part),
        whole = written(cluster.weight()),
        chance = percent(odds.pit(cell))
    ));
    lines
}

fn worlds(rng: &mut Rng) -> Option<Problem> {
    let (cave, odds) = deal(rng)?;
    let (_, cluster) =
        suspect(&cave, &odds, rng).filter(|(_, own)| own.cells.len() > 2 || rng.chance(0.15))?;
    let (cells, (worlds, count)) = (cells_of(cluster), cluster.worlds(MAX_WORLDS));
    // Two breezes that share a cell are by far the commonest.
    (count != 5.0 || rng.chance(0.3)).then_some(())?;
    let working = worlds.iter().map(|&(pits, _)| msg!("set-step-world", cells = names(pits)));
    let (prompt, marks) = (msg!("set-ask-worlds", cells = names(cells)), outlined(cells));
    let texts = [prompt, msg!("set-rules-worlds")];
    Some(cave.problem(texts, Key::Number(count), working.collect(), [marks.clone(), marks]))
}

fn pit(breezes: RangeInclusive<u32>, rng: &mut Rng) -> Option<Problem> {
    let (cave, odds) = deal(rng)?;
    let (cell, cluster) = suspect(&cave, &odds, rng)?;
    let cells = cells_of(cluster);
    breezes.contains(&(cells.neighbours() & cave.known().breezy).len()).then_some(())?;
    let chance = |cell| {
        let text = percent(odds.pit(cell));
        Mark::Label { cell, text, tone: Tone::Neutral }
    };
    let mut solved = outlined(cells);
    solved.extend(cells.iter().map(chance).chain([Mark::Ring { cell }]));
    let (prompt, key) = (msg!("set-ask-pit", cell = name(cell)), Key::Chance(odds.pit(cell)));
    problem(cave, prompt, key, sum_worlds(&odds, cluster, cell), [vec![asked(cell)], solved])
}

fn death(rng: &mut Rng) -> Option<Problem> {
    let (cave, odds) = deal(rng)?;
    let (cell, cluster) = suspect(&cave, &odds, rng).filter(|(_, own)| own.cells.len() <= 3)?;
    let lairs = cave.known().lairs();
    (lairs.contains(cell) && (2..=3).contains(&lairs.len())).then_some(())?;
    let (mut working, chance) = (sum_worlds(&odds, cluster, cell), odds.death(cell));
    working.push(msg!("set-step-lairs", cells = names(lairs), count = lairs.len()));
    let pit = written((1e3 * odds.pit(cell)).round() / 1e3);
    working.push(msg!("set-step-death", pit = pit, count = lairs.len(), chance = percent(chance)));
    let solved = overlays::heat(&odds, cave.known(), cells_of(cluster) | lairs);
    let prompt = msg!("set-ask-death", cell = name(cell));
    problem(cave, prompt, Key::Chance(chance), working, [vec![asked(cell)], solved])
}

fn safest(rng: &mut Rng) -> Option<Problem> {
    const TIE: f64 = 1e-9;
    const CLEAR_LEAD: f64 = 0.03;
    let (cave, odds) = deal(rng)?;
    let frontier = cave.known().frontier();
    let least = frontier.iter().map(|cell| odds.death(cell)).fold(1.0, f64::min);
    let within = |lead: f64| -> CellSet {
        frontier.iter().filter(|&cell| odds.death(cell) <= least + lead).collect()
    };
    let is_fair = least > 0.0 && within(TIE) == within(CLEAR_LEAD);
    let is_open = within(1.0 - least - CLEAR_LEAD) != within(TIE) && least < 0.9;
    (is_fair && is_open && odds.clusters().iter().all(is_small)).then_some(())?;
    let line = |cell| {
        let [pit, wumpus, death] =
            [odds.pit(cell), odds.wumpus(CellSet::of(cell)), odds.death(cell)].map(percent);
        msg!("wumpus-odds-cell", cell = name(cell), pit = pit, wumpus = wumpus, death = death)
    };
    let key = Key::One(cave.choices(frontier, within(TIE)));
    let marks = [Vec::new(), overlays::heat(&odds, cave.known(), frontier)];
    let mut working: Vec<_> = frontier.iter().map(line).collect();
    let best = within(TIE).iter().next()?;
    working.extend(odds.cluster(best).into_iter().flat_map(|own| sum_worlds(&odds, own, best)));
    problem(cave, msg!("set-ask-safest"), key, working, marks)
}
