//! Cases for a student's inference, in the textbook's 4×4 cave with the wumpus alive.

mod mistakes;

use serde_json::{Value, json};

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::learning::cases::{backups, updates};
use super::odds::Odds;
use super::routes::Routes;
use super::{Wumpus, name};
use crate::kernel::case::{Case, Check, Mismatch, Returned, Suite};
use crate::kernel::{
    AnyTimeline, Cell, Mark, Message, Mover, Replay, Rng, Setup, Timeline, Tone, msg,
};

pub(super) const CHECKS: &[Check] = &[
    Check { name: "is_safe", function: "is_safe", suite: proofs },
    Check { name: "pit_chance", function: "pit_chance", suite: chances },
    Check { name: "bellman", function: "bellman", suite: backups::suite },
    Check { name: "q_update", function: "q_update", suite: updates::suite },
];

fn proofs(count: u32, rng: &mut Rng) -> Suite {
    Suite::draw(mistakes::of_proofs(), count, |growth| Query::draw(Asked::IsSafe, growth, rng))
}

fn chances(count: u32, rng: &mut Rng) -> Suite {
    Suite::draw(mistakes::of_chances(), count, |growth| Query::draw(Asked::PitChance, growth, rng))
}

#[derive(Clone, Copy)]
enum Asked {
    IsSafe,
    PitChance,
}

/// A question about a cell beside a visited one.
struct Query {
    asked: Asked,
    game: Timeline<Wumpus>,
    odds: Odds,
    cell: Cell,
}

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

impl Query {
    fn draw(asked: Asked, growth: f64, rng: &mut Rng) -> Self {
        let game = explore(rng.below(2 + (10.0 * growth) as u32), rng);
        let known = &game.state().sensed;
        // A cell beside a warning takes some reasoning.
        let warned = known.frontier() & (known.breezy | known.smelly).neighbours();
        let cells = if warned.is_empty() { known.frontier() } else { warned };
        let cell = rng.pick(&cells.iter().collect::<Vec<_>>()).expect("some cells are unvisited");
        Self { asked, odds: Odds::new(known), cell, game }
    }

    fn known(&self) -> &Knowledge {
        &self.game.state().sensed
    }
}

impl Case for Query {
    fn size(&self) -> usize {
        self.known().visited.len() as usize
    }

    fn arguments(&self) -> Vec<Value> {
        let known = self.known();
        let place = |cell: Cell| [cell.x + 1, cell.y + 1];
        let percept = |cell| {
            let (breeze, stench) = (known.breezy.contains(cell), known.smelly.contains(cell));
            json!({ "cell": place(cell), "breeze": breeze, "stench": stench })
        };
        vec![
            json!({ "percepts": known.visited.iter().map(percept).collect::<Vec<_>>() }),
            json!({ "cell": place(self.cell) }),
        ]
    }

    fn question(&self) -> Message {
        match self.asked {
            Asked::IsSafe => msg!("grade-ask-safe", cell = name(self.cell)),
            Asked::PitChance => msg!("grade-ask-chance", cell = name(self.cell)),
        }
    }

    fn replay(&self) -> Replay {
        self.game.replay()
    }

    fn marks(&self) -> Vec<Mark> {
        vec![Mark::Choice { cell: self.cell, text: "?".into(), tone: Tone::Chosen }]
    }

    fn judge(&self, returned: &Returned) -> Result<(), Mismatch> {
        let (is_safe, chance) = (self.odds.death(self.cell) == 0.0, self.odds.pit(self.cell));
        let text = match self.asked {
            Asked::IsSafe if returned.is_near(is_safe.into()) => return Ok(()),
            Asked::IsSafe if is_safe => msg!("grade-is-safe"),
            Asked::IsSafe if chance > 0.0 => msg!("grade-may-be-pit"),
            Asked::IsSafe => msg!("grade-may-be-wumpus"),
            Asked::PitChance if returned.is_near(chance) => return Ok(()),
            Asked::PitChance => msg!("grade-chance-wrong", expected = format!("{chance:.4}")),
        };
        Err(text.with("got", returned.written()).into())
    }
}
