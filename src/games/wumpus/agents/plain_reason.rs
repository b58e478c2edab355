//! A goal and a true fact about the cave, as a person would say them. The sentence depends only on
//! what is known, so it stays the same all the way there.

use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::overlays::percent;
use crate::games::wumpus::pose::Pose;
use crate::games::wumpus::routes::Goal;
use crate::games::wumpus::{HOME, name};
use crate::kernel::{Cell, Message, msg};

pub(super) fn of(known: &Knowledge, goal: Goal) -> Message {
    match goal {
        Goal::Shoot(pose) => shot(known, pose),
        Goal::Leave if known.has_gold && known.pose.cell == HOME => msg!("wumpus-why-climb"),
        Goal::Leave if known.has_gold => msg!("wumpus-plain-carry"),
        Goal::Leave => retreat(known),
        Goal::Fetch(pose) if pose.cell == known.pose.cell => msg!("wumpus-why-grab"),
        Goal::Fetch(pose) => msg!("wumpus-why-fetch", cell = name(pose.cell)),
        Goal::Enter(Pose { cell, .. }) if known.safe_frontier().contains(cell) => {
            safety(known, cell).with("cell", known.name(cell))
        }
        Goal::Enter(Pose { cell, .. }) => risk(known, cell).with("cell", name(cell)),
    }
}

fn safety(known: &Knowledge, cell: Cell) -> Message {
    let beside = CellSet::around(cell) & known.visited;
    let (still, fresh) = (beside - known.breezy, beside - known.smelly);
    let first = |cells: CellSet| cells.iter().next().map(name);
    let pit_free = first(still).expect("only a still cell rules a pit out");
    match (first(still & fresh), first(fresh)) {
        _ if known.is_wumpus_dead => msg!("wumpus-plain-safe-dead", still = pit_free),
        (Some(calm), _) => msg!("wumpus-plain-safe-calm", still = calm),
        (None, Some(fresh)) => msg!("wumpus-plain-safe-mixed", still = pit_free, fresh = fresh),
        (None, None) => msg!("wumpus-plain-safe-elsewhere", still = pit_free),
    }
}

fn risk(known: &Knowledge, cell: Cell) -> Message {
    let beside = CellSet::around(cell) & known.visited;
    let (sign, signs) = match (beside - known.breezy).is_empty() {
        true => ("breeze", beside),
        false => ("stench", beside & known.smelly),
    };
    match percent(Odds::new(known).death(cell)) {
        certain if certain == "100%" => msg!("wumpus-plain-deadly"),
        chance => {
            let near = name(signs.iter().next().unwrap_or(known.pose.cell));
            msg!("wumpus-plain-risk", sign = sign, near = near, chance = chance)
        }
    }
}

fn shot(known: &Knowledge, pose: Pose) -> Message {
    let crossed: CellSet = pose.line_of_fire(known.size).collect();
    let reason = match (known.lairs() & crossed).iter().next() {
        Some(lair) if known.lairs().len() == 1 => msg!("wumpus-plain-shoot", lair = name(lair)),
        _ => msg!("wumpus-plain-guess", chance = percent(Odds::new(known).wumpus(crossed))),
    };
    reason.with("facing", pose.facing.name()).with("cell", name(pose.cell))
}

fn retreat(known: &Knowledge) -> Message {
    let odds = Odds::new(known);
    let least = known.frontier().iter().map(|cell| odds.death(cell)).reduce(f64::min);
    match least.filter(|&risk| risk > 0.0) {
        Some(risk) => msg!("wumpus-plain-too-risky", chance = percent(risk)),
        None => msg!("wumpus-plain-leave"),
    }
}
