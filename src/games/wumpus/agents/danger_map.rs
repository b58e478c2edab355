//! A first attempt, by rule of thumb. Each cell has a score, and the explorer enters the neighbour
//! whose score minus visits is highest. A cell beside two breezes is taken for a pit, and one
//! beside two stenches for the wumpus. That is unsound: two breezes can come from two other pits.
//! It never turns back without the gold.

use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::pose::Facing;
use crate::games::wumpus::rules::LARGEST_SIDE;
use crate::games::wumpus::{Action, HOME, Percept, Rules, Wumpus, name};
use crate::kernel::{
    Agent, Alternative, Cell, DecisionContext, Explanation, Mark, Message, Rng, Tone, msg,
};

const SAFE: i32 = 3;
const DANGEROUS: i32 = -100;
const PULL_PER_STEP_HOME: i32 = 500;

#[derive(Clone, Copy, Default)]
struct Entry {
    score: i32,
    visits: i32,
}

pub(super) struct DangerMap {
    known: Knowledge,
    map: [[Entry; LARGEST_SIDE as usize]; LARGEST_SIDE as usize],
    marked_pits: CellSet,
    marked_wumpus: CellSet,
    /// Breaks ties. It is drawn once per arrival, so that the explorer does not dither in a turn.
    preference: [Facing; 4],
    rng: Rng,
}

impl Agent<Wumpus> for DangerMap {
    fn perceive(&mut self, percept: &Percept) {
        let was_at = (!self.known.visited.is_empty()).then_some(self.known.pose.cell);
        let had_gold = self.known.has_gold;
        self.known.perceive(*percept);
        if was_at != Some(self.known.pose.cell) {
            self.arrive();
        }
        if self.known.has_gold && !had_gold {
            self.lay_trail_home();
        }
    }

    fn acted(&mut self, action: Action) {
        self.known.acted(action);
    }

    fn think(&mut self, percept: &Percept, context: &mut DecisionContext) -> Option<Action> {
        let pose = self.known.pose;
        let target = pose.ahead(self.known.size).filter(|&cell| self.marked_wumpus.contains(cell));
        let action = if let Some(cell) = target.filter(|_| self.known.has_arrow) {
            context.explain(|| self.explain(msg!("wumpus-why-map-shoot", cell = name(cell)), None));
            Action::Shoot
        } else if percept.glitter {
            context.explain(|| self.explain(msg!("wumpus-why-grab"), None));
            Action::Grab
        } else if self.known.has_gold && pose.cell == HOME {
            context.explain(|| self.explain(msg!("wumpus-why-climb"), None));
            Action::Climb
        } else if let Some((facing, cell)) = self.neighbours().max_by_key(|&(_, c)| self.appeal(c))
        {
            context.explain(|| self.explain(self.reason_to_enter(cell), Some(facing)));
            pose.facing.action_toward(facing)
        } else {
            // Only percepts that no cave could give leave it walled in.
            Action::Climb
        };
        Some(action)
    }
}

impl DangerMap {
    pub(super) fn new(rules: Rules, rng: Rng) -> Self {
        Self {
            known: Knowledge::new(rules),
            map: Default::default(),
            marked_pits: CellSet::default(),
            marked_wumpus: CellSet::default(),
            preference: Facing::ALL,
            rng,
        }
    }

    fn arrive(&mut self) {
        self.rng.shuffle(&mut self.preference);
        let here = self.entry_mut(self.known.pose.cell);
        here.visits += 1;
        here.score = SAFE;
        if self.known.has_gold {
            return;
        }
        self.marked_pits = self.beside_two(self.known.breezy);
        self.marked_wumpus = self.beside_two(self.known.smelly);
        for cell in (self.marked_pits | self.marked_wumpus).iter() {
            self.entry_mut(cell).score = DANGEROUS;
        }
        let quiet = self.known.visited - self.known.breezy - self.known.smelly;
        for cell in quiet.neighbours().iter() {
            self.entry_mut(cell).score = SAFE;
        }
    }

    /// The unvisited cells that have two of these cells beside them.
    fn beside_two(&self, sensed: CellSet) -> CellSet {
        let has_two = |&cell: &Cell| (CellSet::of(cell).neighbours() & sensed).len() >= 2;
        self.known.frontier().iter().filter(has_two).collect()
    }

    fn lay_trail_home(&mut self) {
        let (gold, (width, height)) = (self.known.pose.cell, self.known.size);
        for cell in (self.known.visited & CellSet::rectangle((gold.x + 1, gold.y + 1))).iter() {
            let nearness = width + height - (cell.x + 1) - (cell.y + 1);
            self.entry_mut(cell).score = PULL_PER_STEP_HOME * i32::from(nearness);
        }
    }

    fn neighbours(&self) -> impl Iterator<Item = (Facing, Cell)> {
        let beside = |facing: Facing| self.known.pose.cell.offset(facing.step(), self.known.size);
        self.preference.into_iter().filter_map(move |facing| Some((facing, beside(facing)?)))
    }

    fn appeal(&self, cell: Cell) -> i32 {
        self.entry(cell).score - self.entry(cell).visits
    }

    fn entry(&self, cell: Cell) -> Entry {
        self.map[usize::from(cell.y)][usize::from(cell.x)]
    }

    fn entry_mut(&mut self, cell: Cell) -> &mut Entry {
        &mut self.map[usize::from(cell.y)][usize::from(cell.x)]
    }

    fn reason_to_enter(&self, cell: Cell) -> Message {
        let value = self.appeal(cell);
        let equals = self.neighbours().filter(|&(_, other)| self.appeal(other) == value).count();
        let reason = match self.entry(cell).score {
            score if score > SAFE => msg!("wumpus-why-map-home"),
            SAFE => msg!("wumpus-why-map-safe"),
            DANGEROUS => msg!("wumpus-why-map-desperate"),
            _ => msg!("wumpus-why-map-gamble"),
        };
        reason.with("cell", name(cell)).with("value", value).with("equals", equals)
    }

    fn explain(&self, reason: Message, chosen: Option<Facing>) -> Explanation {
        let pose = self.known.pose;
        let alternatives = self.neighbours().map(|(facing, cell)| {
            let Entry { score, visits } = self.entry(cell);
            let action = pose.facing.action_toward(facing);
            Alternative::new::<Wumpus>(action, score - visits, chosen == Some(facing))
                .labelled(msg!("wumpus-enter", cell = name(cell)))
                .detailing([msg!("wumpus-map-entry", score = score, visits = visits)])
        });
        let frontier = self.known.frontier();
        let cleared: CellSet = frontier.iter().filter(|&c| self.entry(c).score == SAFE).collect();
        let (pits, wumpus) = (self.marked_pits & frontier, self.marked_wumpus & frontier);
        let zones = [
            Mark::zone(cleared.iter(), Tone::Good, msg!("wumpus-legend-cleared")),
            Mark::zone((pits - cleared).iter(), Tone::Danger, msg!("wumpus-legend-marked-pit")),
            Mark::zone((wumpus - pits).iter(), Tone::Caution, msg!("wumpus-legend-marked-wumpus")),
        ];
        let labels = self.neighbours().map(|(facing, cell)| {
            Mark::number(cell, self.appeal(cell), Tone::chosen_if(chosen == Some(facing)))
        });
        Explanation::new(reason)
            .ranking(msg!("wumpus-measure-map"), alternatives.collect())
            .marking(zones.into_iter().flatten().chain(labels))
            .marking(chosen.map(|facing| Mark::arrow(pose.cell, facing.step())))
            .noting((!(pits - cleared).is_empty()).then(|| msg!("wumpus-map-unsound")))
    }
}
