//! A revealed cave as a Markov decision process. The gold, the pits and the wumpus end it.

use crate::algorithms::mdp::Mdp;
use crate::algorithms::q_learning::Environment;
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::pose::Facing;
use crate::games::wumpus::{Action, Wumpus};
use crate::kernel::{Cell, Options, Rng, Setup, Timeline};

/// An episode in which no exit is worth taking would never end.
const MAX_STEPS: u32 = 1000;

pub(super) struct GridWorld {
    pub(super) cave: Cave,
    pub(super) wall: Option<Cell>,
    pub(super) discount: f32,
    /// The chance of slipping to the left, and again of slipping to the right.
    pub(super) slip: f32,
    pub(super) gold: f32,
    pub(super) death: f32,
    pub(super) step: f32,
}

/// There is no arrow here, so it takes the first cave from the seed on whose wumpus is not in the way.
fn open_cave(setup: &Setup) -> Cave {
    let deal = |later| {
        Timeline::<Wumpus>::new(Setup { seed: setup.seed.wrapping_add(later), ..setup.clone() })
            .state()
            .cave
    };
    let is_open =
        |cave: &Cave| Cave { pits: cave.pits | CellSet::of(cave.wumpus), ..*cave }.is_solvable();
    (0..100).map(deal).find(is_open).unwrap_or_else(|| deal(0))
}

impl GridWorld {
    pub(super) fn new(setup: &Setup, settings: &Options) -> Self {
        let (cave, wall) = match settings.text("world") {
            // Russell and Norvig's, with the wumpus as its bad exit.
            "4x3" => (
                Cave {
                    size: (4, 3),
                    pits: CellSet::default(),
                    wumpus: Cell::new(3, 1),
                    gold: Cell::new(3, 2),
                },
                Some(Cell::new(1, 1)),
            ),
            _ => (open_cave(setup), None),
        };
        let [discount, slip, gold, death, step] =
            ["gamma", "slip", "gold", "death", "step"].map(|name| settings.decimal(name) as f32);
        Self { cave, wall, discount, slip, gold, death, step }
    }

    pub(super) fn cell(&self, state: usize) -> Cell {
        let width = usize::from(self.cave.size.0);
        Cell::new((state % width) as u8, (state / width) as u8)
    }

    pub(super) fn state(&self, cell: Cell) -> Option<usize> {
        let (width, height) = self.cave.size;
        (cell.x < width && cell.y < height && Some(cell) != self.wall)
            .then(|| usize::from(cell.y) * usize::from(width) + usize::from(cell.x))
    }

    /// All but the wall.
    pub(super) fn states(&self) -> impl Iterator<Item = usize> {
        Cell::all(self.cave.size).filter_map(|cell| self.state(cell))
    }

    fn exit(&self, cell: Cell) -> Option<f32> {
        let is_deadly = self.cave.pits.contains(cell) || self.cave.wumpus == cell;
        is_deadly.then_some(self.death).or((cell == self.cave.gold).then_some(self.gold))
    }

    /// An episode from any cell, so that all of them are learned.
    pub(super) fn walk(&self, mut rng: Rng) -> Walk<'_> {
        let state = rng.pick(&self.states().collect::<Vec<_>>()).unwrap_or(0);
        Walk { world: self, state, steps: 0, rng }
    }
}

impl Mdp for GridWorld {
    fn state_count(&self) -> usize {
        usize::from(self.cave.size.0) * usize::from(self.cave.size.1)
    }

    fn action_count(&self, state: usize) -> usize {
        let cell = self.cell(state);
        if self.exit(cell).is_some() || Some(cell) == self.wall { 0 } else { Facing::ALL.len() }
    }

    fn reward(&self, state: usize) -> f32 {
        self.exit(self.cell(state)).unwrap_or(self.step)
    }

    fn transitions(&self, state: usize, action: usize) -> impl Iterator<Item = (usize, f32)> {
        let ways = [
            (Action::Forward, 1.0 - 2.0 * self.slip),
            (Action::Left, self.slip),
            (Action::Right, self.slip),
        ];
        ways.into_iter().filter(|&(_, chance)| chance > 0.0).map(move |(turn, chance)| {
            let beside =
                self.cell(state).offset(Facing::ALL[action].after(turn).step(), self.cave.size);
            (beside.and_then(|cell| self.state(cell)).unwrap_or(state), chance)
        })
    }

    fn discount(&self) -> f32 {
        self.discount
    }
}

/// The same world for a learner that is not told its rules. In an exit, any action ends the episode.
pub(super) struct Walk<'a> {
    world: &'a GridWorld,
    state: usize,
    steps: u32,
    rng: Rng,
}

impl Environment for Walk<'_> {
    fn start(&self) -> usize {
        self.state
    }

    fn step(&mut self, action: usize) -> (f32, Option<usize>) {
        let (world, state) = (self.world, self.state);
        self.steps += 1;
        if world.action_count(state) == 0 || self.steps > MAX_STEPS {
            return (world.reward(state), None);
        }
        let mut luck = self.rng.unit() as f32;
        for (next, chance) in world.transitions(state, action) {
            (self.state, luck) = (next, luck - chance);
            if luck < 0.0 {
                break;
            }
        }
        (world.reward(state), Some(self.state))
    }
}
