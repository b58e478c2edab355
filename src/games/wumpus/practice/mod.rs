//! Questions about a cave that has been explored for a while.

mod logic;
mod probability;

use super::cave::Cave;
use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::logic::KnowledgeBase;
use super::routes::Routes;
use super::rules::{Rules, Variant};
use super::{State, Wumpus, learning, name};
use crate::kernel::problem::{BoardFigure, Choice, Key, Problem, Topic, listed};
use crate::kernel::view::View;
use crate::kernel::{Arg, Cell, Mark, Message, Rng, Tone, msg};

pub(super) const TOPICS: &[Topic] = &[logic::TOPIC, probability::TOPIC, learning::practice::TOPIC];

pub(super) const RULES: Rules =
    Rules { variant: Variant::Textbook, size: Some((4, 4)), pit_chance: 0.2, only_solvable: false };

pub(super) fn names(cells: CellSet) -> Arg {
    listed(cells.iter().map(name))
}

pub(super) fn any_of(cells: CellSet, rng: &mut Rng) -> Option<Cell> {
    rng.pick(&cells.iter().collect::<Vec<_>>())
}

fn asked(cell: Cell) -> Mark {
    Mark::Choice { cell, text: "?".into(), tone: Tone::Chosen }
}

struct Explored {
    state: State,
    base: KnowledgeBase,
}

impl Explored {
    /// By an explorer who has been lucky, and has not yet found the gold.
    fn deal(pit_chance: f64, rng: &mut Rng) -> Option<Self> {
        let rules = Rules { pit_chance, ..RULES };
        // The prior of a question may be so high that few of its caves could be walked in.
        let cave = Cave::deal(RULES, rng);
        let (mut state, mut base) = (State::new(rules, cave), KnowledgeBase::default());
        base.tell(&state.sensed);
        let avoided = cave.pits | CellSet::of(cave.wumpus) | CellSet::of(cave.gold);
        for _ in 0..2 + rng.below(5) {
            let known = &state.sensed;
            let cell = any_of(known.frontier() - avoided, rng)?;
            for action in Routes::new(known, known.visited | CellSet::of(cell)).walk_to(cell)? {
                state.apply(action);
            }
            base.tell(&state.sensed);
        }
        Some(Self { state, base })
    }

    fn known(&self) -> &Knowledge {
        &self.state.sensed
    }

    fn dark(&self) -> CellSet {
        CellSet::rectangle(self.known().size) - self.known().visited
    }

    fn choices(&self, offered: CellSet, right: CellSet) -> Vec<Choice> {
        let grid = Wumpus::grid(&self.state, false);
        let choice = |cell: Cell| {
            let name = format!("[{},{}]", cell.x + 1, cell.y + 1);
            Choice::on_board(name, grid, cell, right.contains(cell))
        };
        offered.iter().map(choice).collect()
    }

    fn problem(
        self,
        [prompt, rules]: [Message; 2],
        key: Key,
        working: Vec<Message>,
        marks: [Vec<Mark>; 2],
    ) -> Problem {
        let known = self.known();
        let percepts =
            msg!("set-percepts", breezy = names(known.breezy), smelly = names(known.smelly));
        Problem {
            prompt,
            givens: vec![percepts, rules],
            description: msg!("set-cave", visited = names(known.visited)),
            figure: Box::new(BoardFigure::<Wumpus> { state: self.state, marks, overlay: None }),
            key,
            working,
        }
    }
}
