//! Looks for the best way to the food: a few guided trials, then many variations of the best one.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use self::Roaming::{Hugging, Random, Straight};
use super::guide::{Guide, Taste};
use super::outlook::Outlook;
use super::shape::Shape;
use super::trail::{Time, Trail};
use crate::games::snake::agents::roads::{self, Cycle, INNER, OUTER, Roads, Spot};
use crate::games::snake::{Board, Direction};
use crate::kernel::{Cell, Rng, WORK_BETWEEN_PAUSES, pause};

const RIVALS_SHOWN: usize = 3;
/// How many steps worse a variation may be and still be varied further. It falls to nothing.
const FIRST_TOLERANCE: f32 = 3.0;
/// After this many known plans in a row, the search moves to one of them even if it is much worse.
const MAX_REPEATS: u32 = 20;
const ESCAPE_TOLERANCE: f32 = 10.0;

/// A certified way to the food.
#[derive(Clone)]
pub(super) struct Candidate {
    /// Without the head.
    pub(super) path: Vec<Spot>,
    /// The steps that it takes, and a penalty for the body that it leaves.
    pub(super) score: f32,
}

pub(super) struct Plan {
    pub(super) moves: Vec<Direction>,
    /// The chosen one first, and then those that had led before it.
    pub(super) candidates: Vec<Candidate>,
    pub(super) compared: usize,
    /// The roads and the cycle that the snake will lie on after eating.
    pub(super) certificate: (usize, Cycle),
}

pub(super) async fn plan(
    both: Rc<[Roads; 2]>,
    board: Board,
    (side, cycle): (usize, Cycle),
    effort: u32,
    rng: Rng,
) -> Plan {
    let roads = &both[side];
    let mut search = Search::new(roads, &board, cycle, rng);
    let budget = Budget::new(effort, &board);
    let mut guides = Vec::new();
    for round in 0..budget.guides {
        guides.push(search.guide(round));
        search.try_guide(&guides[round]);
    }
    for trial in 0..budget.trials {
        let guide = search.rng.below(guides.len() as u32) as usize;
        search.try_variation(
            &guides[guide],
            FIRST_TOLERANCE * (1.0 - trial as f32 / budget.trials as f32),
        );
        search.pace().await;
    }
    let mut certificate = (side, search.cycle.clone());
    if board.len() < SHORT_SNAKE {
        for _ in 0..budget.trials / 2 {
            certificate = search.try_cross_country(&both, &board).unwrap_or(certificate);
            search.pace().await;
        }
    }

    let candidates: Vec<Candidate> =
        search.leaders.into_iter().rev().take(1 + RIVALS_SHOWN).collect();
    let cells: Vec<Cell> = [board.head()]
        .into_iter()
        .chain(candidates[0].path.iter().map(|&spot| roads.cell(spot, board.food)))
        .collect();
    let moves = cells
        .windows(2)
        .map(|pair| board.rules.direction(pair[0], pair[1]).expect("roads join neighbours"));
    Plan { moves: moves.collect(), candidates, compared: search.seen.len(), certificate }
}

/// Only the cells that the body ends on must follow the roads, so a short snake can cut across.
const SHORT_SNAKE: usize = 16;
/// No mean distance is larger, on the largest board.
const FARTHEST: f32 = 1e4;

struct Budget {
    guides: usize,
    trials: usize,
}

impl Budget {
    /// Each level of effort doubles the work. Trials get fewer where there is little room to vary a
    /// plan, and beyond 30×30, where they get dear.
    fn new(effort: u32, board: &Board) -> Self {
        let cells = board.rules.cells();
        let room = (cells - board.len()).min(50);
        let trials = (6 << effort) * room / 50 * 900 / cells.max(900);
        Self { guides: (1 + effort as usize).min(4), trials }
    }
}

/// How a variation picks its exits, until it makes for the food again.
#[derive(Clone, Copy)]
enum Roaming {
    /// Always the same kind where it can, which follows the edge of whatever is in the way.
    Hugging(usize),
    Straight,
    Random,
}

struct Search<'a> {
    roads: &'a Roads,
    body: Vec<Spot>,
    food: Spot,
    start: Trail,
    /// The fewest steps that it can take.
    soonest: Time,
    rng: Rng,
    outlook: Outlook,
    shape: Shape,
    /// Each beat the one before. The first follows the present cycle, so there always is one.
    leaders: Vec<Candidate>,
    cycle: Cycle,
    /// The plan that is being varied, which may be a little worse than the best.
    current: Candidate,
    /// For each cell of the current plan, the cell after it.
    habits: Vec<Option<Spot>>,
    trail: Trail,
    path: Vec<Spot>,
    seen: FxHashSet<u64>,
    repeats: u32,
    /// Since the last pause.
    work: usize,
}

impl<'a> Search<'a> {
    fn new(roads: &'a Roads, board: &Board, cycle: Cycle, rng: Rng) -> Self {
        let (body, food) = (roads.body(board), roads.spot(board.food));
        let (start, mut outlook) = (Trail::new(roads, &body, 0), Outlook::new(roads));
        outlook.mean_distance(roads, &start, 0, FARTHEST);
        let path: Vec<Spot> =
            cycle.after(start.head).take_while(|&spot| spot != food).chain([food]).collect();
        let mut search = Self {
            roads,
            body,
            food,
            soonest: outlook.arrival(food),
            rng,
            outlook,
            shape: Shape::new(board.rules, board.len()),
            leaders: Vec::new(),
            cycle,
            current: Candidate { path: path.clone(), score: f32::MAX },
            habits: vec![None; roads.places.len()],
            trail: start.clone(),
            start,
            path,
            seen: FxHashSet::default(),
            repeats: 0,
            work: 0,
        };
        search.path.iter().for_each(|&spot| search.trail.enter(roads, spot));
        search.current.score = search.score(roads, f32::MAX).unwrap_or(f32::MAX);
        search.leaders.push(search.current.clone());
        search
    }

    async fn pace(&mut self) {
        if self.work >= WORK_BETWEEN_PAUSES as usize * 4 {
            self.work = 0;
            pause().await;
        }
    }

    fn guide(&mut self, round: usize) -> Guide {
        let slack =
            if round == 0 { 0 } else { self.rng.below(4 + self.soonest as u32 * round as u32 / 8) };
        let costs = [[3, 3, 3], [3, 7, 2], [6, 3, 3], [3, 4, 2]][round % 4];
        let taste = Taste {
            deadline: self.soonest + slack as Time,
            costs,
            detour: [30, 56, 12][round % 3],
        };
        self.work += self.roads.length();
        Guide::new(self.roads, &self.start, self.food, taste)
    }

    fn rewind(&mut self, kept: usize) {
        self.trail.copy_from(&self.start);
        self.path.clear();
        self.path.extend(&self.current.path[..kept]);
        self.path.iter().for_each(|&spot| self.trail.enter(self.roads, spot));
    }

    fn try_guide(&mut self, guide: &Guide) {
        for deadline in [guide.taste.deadline, 0] {
            self.rewind(0);
            self.finish(guide, deadline, None, false, 0.0);
        }
    }

    /// Keeps the start of the current plan, takes the other exit, and roams a little.
    fn try_variation(&mut self, guide: &Guide, tolerance: f32) {
        let (roads, length) = (self.roads, self.current.path.len());
        let kept = self.rng.below(length as u32) as usize;
        self.rewind(kept);
        let deadline = if self.rng.chance(0.2) { 0 } else { length as Time };
        for place in kept..length {
            let planned = self.current.path[place];
            let exits = roads[self.trail.head].exits;
            let other = usize::from(exits[INNER] == planned);
            let is_open = exits[other] != planned && self.trail.can_take(roads, other, deadline);
            let next = if is_open { exits[other] } else { planned };
            self.trail.enter(roads, next);
            self.path.push(next);
            if is_open {
                let ways = [Hugging(INNER), Hugging(OUTER), Straight, Straight, Random];
                let roaming = self.rng.pick(&ways).zip(self.rng.pick(&[0.0, 0.85, 0.96]));
                let rejoins = self.rng.chance(0.7);
                return self.finish(guide, deadline, roaming, rejoins, tolerance);
            }
        }
    }

    /// Drives on to the food, and keeps the plan if it is good and certified. At each fork it goes
    /// on roaming with the chance given.
    fn finish(
        &mut self,
        guide: &Guide,
        deadline: Time,
        mut roaming: Option<(Roaming, f64)>,
        rejoins: bool,
        tolerance: f32,
    ) {
        let roads = self.roads;
        let mut limit = self.current.score + tolerance * self.rng.unit() as f32;
        let longest = self.current.path.len() + self.current.path.len() / 2 + 16;
        while self.path.last() != Some(&self.food) {
            let head = usize::from(self.trail.head);
            let exits = roads.places[head].exits;
            let kind = match [INNER, OUTER].map(|kind| self.trail.can_take(roads, kind, deadline)) {
                _ if self.path.len() >= longest => return,
                [true, true] => {
                    roaming = roaming.filter(|&(_, chance)| self.rng.chance(chance));
                    match (roaming, self.habits[head].filter(|_| rejoins), guide.onward[head]) {
                        (Some((way, _)), ..) => self.roam(way),
                        (_, Some(habit), _) => usize::from(habit == exits[OUTER]),
                        (.., [inner, outer]) if inner == outer => self.roam(Random),
                        (.., [inner, outer]) => usize::from(outer < inner),
                    }
                }
                [false, true] => OUTER,
                // On a wrapping board a loop of junctions may cut nothing off. The certificate tells.
                _ if self.trail.opens[usize::from(exits[INNER])] <= self.trail.now + 1 => INNER,
                _ => return,
            };
            self.trail.enter(roads, exits[kind]);
            self.path.push(exits[kind]);
        }
        self.work += self.path.len();
        if !self.is_new() {
            self.repeats += 1;
            if self.repeats < MAX_REPEATS {
                return;
            }
            limit += ESCAPE_TOLERANCE;
        }
        self.repeats = 0;
        let Some(score) = self.score(roads, limit) else { return };
        let Some(cycle) = roads.certify(&self.fed_body()) else { return };
        self.current.path.iter().for_each(|&spot| self.habits[usize::from(spot)] = None);
        self.path.windows(2).for_each(|pair| self.habits[usize::from(pair[0])] = Some(pair[1]));
        self.current = Candidate { path: self.path.clone(), score };
        if self.leaders.last().is_some_and(|best| score < best.score) {
            self.leaders.push(self.current.clone());
            self.cycle = cycle;
        }
    }

    fn roam(&mut self, way: Roaming) -> usize {
        match way {
            Hugging(kind) => kind,
            // A straight road takes each kind of exit in turn.
            Straight => {
                let before = self.path.iter().nth_back(1).unwrap_or(&self.start.head);
                usize::from(self.roads[*before].exits[INNER] == self.trail.head)
            }
            Random => self.rng.below(2) as usize,
        }
    }

    /// Heads for the food off the roads. Gives the certificate if that is the new best.
    fn try_cross_country(&mut self, both: &[Roads; 2], board: &Board) -> Option<(usize, Cycle)> {
        let (mut board, distance) = (board.clone(), |cell| {
            let (right, down) = board.rules.displacement(cell, board.food);
            right.abs() + down.abs()
        });
        self.path.clear();
        let (mut course, swerving) = (0, 2.0 / f64::from(4 + distance(board.head())));
        while board.head() != board.food {
            course = if self.rng.chance(0.3) || self.path.is_empty() {
                self.rng.below(4) as usize
            } else {
                course
            };
            let cells =
                (0..4).filter_map(|turn| board.try_move(Direction::ALL[(course + turn) % 4]).ok());
            let mut cells =
                cells.filter(|&cell| cell == self.roads.cell(self.roads.spot(cell), board.food));
            let swerves = self.rng.chance(swerving);
            let next = cells.find(|&cell| swerves || distance(cell) < distance(board.head()))?;
            board.advance(next);
            self.path.push(self.roads.spot(next));
        }
        self.is_new().then_some(())?;
        self.work += self.roads.length();
        let (side, cycle) = roads::certify(both, &board)?;
        self.trail = Trail::new(&both[side], &self.fed_body(), 0);
        // As after a drive, where the growth is not yet counted.
        (self.trail.now, self.trail.length) = (1, self.trail.length - 1);
        let best = self.leaders.last()?.score;
        let score = self.score(&both[side], best).filter(|&score| score < best)?;
        self.leaders.push(Candidate { path: self.path.clone(), score });
        Some((side, cycle))
    }

    /// The steps of the path on trial, and a penalty for what it leaves. `None` if above `most`.
    fn score(&mut self, roads: &Roads, most: f32) -> Option<f32> {
        self.work += roads.length() / 2;
        let known = self.path.len() as f32 + self.shape.cost(&self.trail);
        let weight = self.shape.outlook_weight();
        let farthest = ((most - known) / weight).min(FARTHEST);
        Some(known + weight * self.outlook.mean_distance(roads, &self.trail, 1, farthest)?)
    }

    fn is_new(&mut self) -> bool {
        let hash = self.path.iter().fold(0, |hash: u64, &spot| {
            (hash.rotate_left(5) ^ u64::from(spot)).wrapping_mul(0x517c_c1b7_2722_0a95)
        });
        self.seen.insert(hash)
    }

    /// The body after the path on trial, from the tail to the head.
    fn fed_body(&self) -> Vec<Spot> {
        self.body.iter().chain(&self.path).skip(self.path.len() - 1).copied().collect()
    }
}
