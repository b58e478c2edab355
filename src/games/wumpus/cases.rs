//! Cases for a student's inference, in the textbook's 4×4 cave with the wumpus alive.

use serde_json::json;

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::odds::Odds;
use super::routes::Routes;
use super::{Wumpus, name};
use crate::kernel::case::{Case, Check, Mismatch, Returned};
use crate::kernel::{AnyTimeline, Cell, Mark, Mover, Rng, Setup, Timeline, Tone, msg};

pub(super) const CHECKS: &[Check] = &[
    Check { name: "is_safe", function: "is_safe" },
    Check { name: "pit_chance", function: "pit_chance" },
    Check { name: "bellman", function: "bellman" },
    Check { name: "q_update", function: "q_update" },
];
/// A chance that is rounded to three places is right.
const TOLERANCE: f64 = 0.001;
/// For a cell of the wanted kind, which a small case may be unable to have.
const MAX_TRIES: u32 = 200;

/// An explorer who has been lucky in up to so many new cells.
fn explore(cells: u32, rng: &mut Rng) -> Timeline<Wumpus> {
    let setup = Setup::parse::<Wumpus>(rng.below(u32::MAX), &[]).expect("the defaults go together");
    let mut game = Timeline::<Wumpus>::new(setup);
    for _ in 0..cells {
        let (known, cave) = (&game.state().sensed, game.state().cave);
        let harmless: Vec<Cell> =
            (known.frontier() - cave.pits - CellSet::of(cave.wumpus)).iter().collect();
        let Some(cell) = rng.pick(&harmless) else { break };
        for action in
            Routes::new(known, known.visited | CellSet::of(cell)).walk_to(cell).unwrap_or_default()
        {
            game.play(action, Mover::Person).expect("the game goes on");
        }
    }
    game
}

/// The cells of one of four kinds, each of which catches its own mistake.
fn cells_of_kind(check: &str, kind: u32, known: &Knowledge, odds: &Odds) -> Vec<Cell> {
    let fits = |&cell: &Cell| {
        let (beside, is_safe) = (CellSet::around(cell) & known.visited, odds.death(cell) == 0.0);
        match (check, kind) {
            ("is_safe", 0) => !is_safe,
            // It needs both a cell without a breeze and another without a stench.
            ("is_safe", 1) => is_safe && (beside - known.breezy - known.smelly).is_empty(),
            // It needs the rule that there is only one wumpus.
            ("is_safe", 2) => is_safe && (beside - known.smelly).is_empty(),
            (_, 3) => true,
            _ => {
                odds.pit(cell) < 1.0
                    && odds
                        .cluster(cell)
                        .is_some_and(|cluster| cluster.cells.len() > 1 + kind as usize)
            }
        }
    };
    known.frontier().iter().filter(fits).collect()
}

pub(super) fn generate(check: &str, growth: f64, rng: &mut Rng) -> Case {
    let (kind, mut tries) = (rng.below(4), 0);
    let (game, odds, cell) = loop {
        let game = explore((10.0 * growth) as u32, rng);
        let known = &game.state().sensed;
        let odds = Odds::new(known);
        if let Some(cell) =
            rng.pick(&cells_of_kind(check, if tries < MAX_TRIES { kind } else { 3 }, known, &odds))
        {
            break (game, odds, cell);
        }
        tries += 1;
    };
    let known = &game.state().sensed;
    let place = |cell: Cell| [cell.x + 1, cell.y + 1];
    let percept = |cell| json!({ "cell": place(cell), "breeze": known.breezy.contains(cell), "stench": known.smelly.contains(cell) });
    let (is_logic, is_safe, chance) = (check == "is_safe", odds.death(cell) == 0.0, odds.pit(cell));
    let judge = move |returned: &Returned| {
        let number = returned.value.as_f64().or(returned.value.as_bool().map(f64::from));
        let text = match is_logic {
            true if number == Some(is_safe.into()) => return Ok(()),
            true if is_safe => msg!("grade-is-safe"),
            true if chance > 0.0 => msg!("grade-may-be-pit"),
            true => msg!("grade-may-be-wumpus"),
            false if number.is_some_and(|number| (number - chance).abs() <= TOLERANCE) => {
                return Ok(());
            }
            false => msg!("grade-chance-wrong", expected = format!("{chance:.4}")),
        };
        Err(Mismatch {
            text: text.with("got", returned.written()),
            marks: vec![Mark::Choice { cell, text: "?".into(), tone: Tone::Chosen }],
        })
    };
    let question = if is_logic { msg!("grade-ask-safe") } else { msg!("grade-ask-chance") };
    Case {
        replay: game.replay(),
        arguments: vec![
            json!({ "percepts": known.visited.iter().map(percept).collect::<Vec<_>>() }),
            json!({ "cell": place(cell) }),
        ],
        size: known.visited.len() as usize,
        question: question.with("cell", name(cell)),
        judge: Box::new(judge),
    }
}
