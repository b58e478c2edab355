//! A first attempt, by rule of thumb. Each cell has a score, and the explorer enters the neighbour
//! whose score minus visits is highest. A cell beside two breezes is taken for a pit, and one
//! beside two stenches for the wumpus. That is unsound: two breezes can come from two other pits.
//! It turns back without the gold only when its map has marked every way on as deadly.

use super::explorer;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::pose::Facing;
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::rules::LARGEST_SIDE;
use crate::games::wumpus::{Action, HOME, Percept, Rules, Wumpus, name};
use crate::kernel::{
    Agent, Alternative, Arg, Cell, DecisionContext, Explanation, Mark, Message, Rng, Tone, msg,
};

const SAFE: i32 = 3;
const DANGEROUS: i32 = -100;
const PULL_PER_STEP_HOME: i32 = 500;

/// Where it may not leave, it first walks about for this many actions for each visited cell: it may
/// come to face the wumpus, and shoot it.
const PATIENCE: u32 = 20;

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
    /// The actions since it last entered a new cell.
    idle: u32,
}

impl Agent<Wumpus> for DangerMap {
    fn perceive(&mut self, percept: &Percept) {
        let was_at = (!self.known.visited.is_empty()).then_some(self.known.pose.cell);
        let had_gold = self.known.has_gold;
        let visited = self.known.visited;
        self.known.perceive(*percept);
        self.idle = if visited == self.known.visited { self.idle + 1 } else { 0 };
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
        } else if self.is_stuck() {
            self.give_up(context)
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
            idle: 0,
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

    fn is_stuck(&self) -> bool {
        let known = &self.known;
        let is_patient =
            !known.rules.allows_retreat() && self.idle < PATIENCE * known.visited.len();
        !known.has_gold
            && !is_patient
            && known.frontier().iter().all(|cell| self.entry(cell).score == DANGEROUS)
    }

    fn give_up(&self, context: &mut DecisionContext) -> Action {
        let routes = Routes::new(&self.known, self.known.visited);
        let nearest = explorer::entrances(&routes, self.known.frontier()).first().copied();
        let (goal, reason) = match nearest.filter(|_| !self.known.rules.allows_retreat()) {
            Some(goal @ Goal::Enter(pose)) => {
                (goal, msg!("wumpus-why-map-stuck-gamble", cell = name(pose.cell)))
            }
            _ => (Goal::Leave, msg!("wumpus-why-map-stuck")),
        };
        context.explain(|| {
            Explanation::new(reason).marking(self.zones()).marking(explorer::route(&routes, goal))
        });
        routes.first_action(goal)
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
        let is_visited = self.known.visited.contains(cell);
        let reason = match self.entry(cell).score {
            // With the gold it marks no more cells, and its pull toward home can be a dead end.
            _ if self.known.has_gold && is_visited => msg!("wumpus-why-map-gold-back"),
            _ if self.known.has_gold => msg!("wumpus-why-map-gold-on"),
            _ if is_visited => msg!("wumpus-why-map-back"),
            SAFE => msg!("wumpus-why-map-safe"),
            DANGEROUS => msg!("wumpus-why-map-desperate"),
            _ => msg!("wumpus-why-map-gamble"),
        };
        reason.with("cell", self.known.name(cell))
    }

    /// The frontier cells that it takes to be deadly.
    fn zones(&self) -> impl Iterator<Item = Mark> {
        let deadly: CellSet = self
            .known
            .frontier()
            .iter()
            .filter(|&cell| self.entry(cell).score == DANGEROUS)
            .collect();
        let zones = [
            Mark::zone(
                (deadly & self.marked_pits).iter(),
                Tone::Danger,
                msg!("wumpus-legend-marked-pit"),
            ),
            Mark::zone(
                (deadly - self.marked_pits).iter(),
                Tone::Caution,
                msg!("wumpus-legend-marked-wumpus"),
            ),
        ];
        zones.into_iter().flatten()
    }

    /// Only a choice among the neighbours ranks them.
    fn explain(&self, reason: Message, chosen: Option<Facing>) -> Explanation {
        let (pose, explanation) = (self.known.pose, Explanation::new(reason).marking(self.zones()));
        let Some(chosen) = chosen else {
            return explanation.marking([Mark::Ring { cell: pose.cell }]);
        };
        let alternatives = self.neighbours().map(|(facing, cell)| {
            let Entry { score, visits } = self.entry(cell);
            let action = pose.facing.action_toward(facing);
            Alternative::new::<Wumpus>(action, score - visits, chosen == facing)
                .labelled(msg!("wumpus-enter", cell = name(cell)))
                .reading(Message::points(score - visits))
                .detailing([msg!("wumpus-map-entry", score = Arg::signed(score), visits = visits)])
        });
        let fears_pit = self.marked_pits.iter().any(|cell| self.entry(cell).score == DANGEROUS);
        explanation
            .ranking(msg!("wumpus-measure-map"), alternatives.collect())
            .marking([Mark::arrow(pose.cell, chosen.step())])
            .noting(match self.known.has_gold {
                true => Some(msg!("wumpus-map-frozen")),
                false => fears_pit.then(|| msg!("wumpus-map-unsound")),
            })
    }
}
