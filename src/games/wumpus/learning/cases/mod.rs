//! Cases for a student's Bellman backup and Q update, in a 4×4 cave with made-up values.

pub(in crate::games::wumpus) mod backups;
pub(in crate::games::wumpus) mod updates;

use serde_json::{Map, Value, json};

use super::CURRICULUM;
use super::grid_world::GridWorld;
use crate::games::wumpus::Wumpus;
use crate::kernel::case::{Mismatch, Returned};
use crate::kernel::{Options, Rng, Setup, msg};

const WAYS: [&str; 4] = ["east", "north", "west", "south"];
const CELLS: usize = 16;

/// What both kinds of case are about.
struct Scene {
    setup: Setup,
    world: GridWorld,
    /// At 0 there is no discount and no slipping.
    level: usize,
    /// Enough for each action in each cell.
    values: Vec<f32>,
}

impl Scene {
    fn draw(growth: f64, rng: &mut Rng) -> Self {
        let setup =
            Setup::parse::<Wumpus>(rng.below(u32::MAX), &[]).expect("the defaults go together");
        let level = (4.0 * growth) as usize;
        let pairs = [
            ("gamma", ["1", "0.9", "0.5", "0.8"][level]),
            ("slip", ["0", "0", "0.1", "0.2"][level]),
        ];
        let settings =
            Options::parse("", CURRICULUM.settings, &[], pairs).expect("they are in range");
        // Some cases have only values below 0, so that a max that starts from 0 fails.
        let span = if rng.chance(0.3) { 9 } else { 19 };
        let values =
            (0..WAYS.len() * CELLS).map(|_| (rng.below(span) as f32 - 9.0) / 10.0).collect();
        Self { world: GridWorld::new(&setup, &settings), setup, level, values }
    }

    fn key(&self, state: usize) -> String {
        let cell = self.world.cell(state);
        format!("{},{}", cell.x + 1, cell.y + 1)
    }
}

/// As the short decimal that it stands for.
fn exact(value: f32) -> f64 {
    (f64::from(value) * 1e4).round() / 1e4
}

fn by_way(each: impl Iterator<Item = Value>) -> Value {
    WAYS.map(str::to_owned).into_iter().zip(each).collect::<Map<_, _>>().into()
}

fn plain(arguments: impl IntoIterator<Item = Value>) -> Vec<Value> {
    arguments.into_iter().map(|value| json!({ "plain": value })).collect()
}

fn max(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    values.into_iter().reduce(f64::max)
}

fn judge(expected: f32, returned: &Returned) -> Result<(), Mismatch> {
    if returned.is_near(expected.into()) {
        return Ok(());
    }
    let expected = json!(exact(expected)).to_string();
    Err(msg!("grade-chance-wrong", expected = expected, got = returned.written()).into())
}
