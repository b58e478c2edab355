//! Looks for the best way to the food, by simulated annealing from two of a proposer's
//! suggestions, and then from the best path so far.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::certifier::{Certificate, Certifier};
use super::draft::{Draft, Proposer};
use super::grid_proposer::GridProposer;
use super::road_proposer::RoadProposer;
use super::score::Scorer;
use super::trail::Trail;
use crate::games::snake::agents::roads::{Roads, Spot};
use crate::games::snake::{Board, Direction};
use crate::kernel::{Cell, Rng, WORK_BETWEEN_PAUSES, pause};

const RIVALS_SHOWN: usize = 3;
/// How many steps worse a variation may be and still be varied further. It falls to nothing.
const FIRST_TOLERANCE: f32 = 4.0;
/// After this many known plans in a row, the search moves to one of them even if it is much worse.
const MAX_REPEATS: u32 = 20;
const ESCAPE_TOLERANCE: f32 = 10.0;
/// Only the cells that the body ends on must follow the roads, so a short snake can cut across.
const SHORT_SNAKE: usize = 16;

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
    /// The cycle that the snake will lie on after eating.
    pub(super) certificate: Certificate,
}

pub(super) async fn plan(
    certifier: Rc<Certifier>,
    board: Board,
    certificate: Certificate,
    effort: u32,
    rng: Rng,
) -> Plan {
    let grid = &certifier.grid;
    // Off the roads, either side serves to keep the trail.
    let roads = &certifier.roads[if certifier.takes_any_cycle { 0 } else { certificate.side }];
    let mut draft = Draft::new(roads, roads.body(&board), roads.spot(board.food), rng);
    let mut scorer = Scorer::new(roads, certifier.takes_any_cycle.then_some(grid), board.len() + 1);
    let soonest = scorer.soonest(roads, &draft.start, draft.food);
    let guides = (1 + effort as usize).min(4);
    let proposer: Box<dyn Proposer> = match certifier.takes_any_cycle {
        true => Box::new(GridProposer::new(&draft, grid, soonest)),
        false => Box::new(RoadProposer::new(&mut draft, grid, soonest, guides)),
    };

    let mut search = Search::new(&certifier, draft, scorer, certificate);
    for round in 0..2 * guides {
        if proposer.suggest(&mut search.draft, round) {
            search.consider(0.0);
        }
    }
    let trials = trials(effort, &board, search.best().path.len());
    for round in 0..2 {
        if proposer.suggest(&mut search.draft, round) {
            search.restart();
        }
        search.anneal(&*proposer, trials / 3).await;
    }
    search.return_to_best();
    search.anneal(&*proposer, trials / 3).await;
    if !certifier.takes_any_cycle && board.len() < SHORT_SNAKE {
        search.cut_across(&GridProposer::new(&search.draft, grid, soonest), trials).await;
    }

    let candidates: Vec<Candidate> =
        search.leaders.into_iter().rev().take(1 + RIVALS_SHOWN).collect();
    let cells: Vec<Cell> = [board.head()]
        .into_iter()
        .chain(candidates[0].path.iter().map(|&spot| roads.cell(spot, board.food)))
        .collect();
    let moves = cells
        .windows(2)
        .map(|pair| board.rules.direction(pair[0], pair[1]).expect("a path joins neighbours"));
    let (compared, certificate) = (search.seen.len(), search.certificate);
    Plan { moves: moves.collect(), candidates, compared, certificate }
}

/// Each level of effort doubles the work. Trials get more with the `steps` that there are to vary.
/// They get fewer where there is little room for that, and beyond 30×30, where they get dear.
fn trials(effort: u32, board: &Board, steps: usize) -> usize {
    let cells = board.rules.cells();
    let room = (cells - board.len()).min(50);
    let side = cells.isqrt();
    let steps = steps.clamp(side / 2, 3 * side);
    (5 << effort) * steps / side * room / 50 * 900 / cells.max(900)
}

struct Search<'a> {
    certifier: &'a Certifier,
    draft: Draft<'a>,
    scorer: Scorer<'a>,
    /// Each beat the one before. The first follows the present cycle, so there always is one.
    leaders: Vec<Candidate>,
    /// That of the last leader.
    certificate: Certificate,
    /// The score of the draft's model, which may be worse than the best.
    model_score: f32,
    seen: FxHashSet<u64>,
    repeats: u32,
    /// Since the last pause.
    work: usize,
}

impl<'a> Search<'a> {
    fn new(
        certifier: &'a Certifier,
        mut draft: Draft<'a>,
        scorer: Scorer<'a>,
        certificate: Certificate,
    ) -> Self {
        let mut ahead = certificate.cycle.after(draft.start.head);
        while !draft.has_arrived() {
            draft.enter(ahead.next().expect("a cycle has no end"));
        }
        drop(ahead);
        let roads = draft.roads;
        let mut search = Self {
            certifier,
            draft,
            scorer,
            leaders: Vec::new(),
            certificate,
            model_score: f32::MAX,
            seen: FxHashSet::default(),
            repeats: 0,
            work: 0,
        };
        let score = search.score(roads, f32::MAX).unwrap_or(f32::MAX);
        search.leaders.push(Candidate { path: search.draft.path.clone(), score });
        search.return_to_best();
        search.is_new();
        search
    }

    fn best(&self) -> &Candidate {
        &self.leaders[self.leaders.len() - 1]
    }

    fn return_to_best(&mut self) {
        let best = self.best().clone();
        self.draft.set_model(&best.path);
        self.model_score = best.score;
    }

    async fn pace(&mut self) {
        self.work += self.draft.path.len() + 1;
        if self.work >= WORK_BETWEEN_PAUSES as usize * 4 {
            self.work = 0;
            pause().await;
        }
    }

    async fn anneal(&mut self, proposer: &dyn Proposer, trials: usize) {
        for trial in 0..trials {
            if proposer.vary(&mut self.draft) {
                self.consider(FIRST_TOLERANCE * (1.0 - trial as f32 / trials as f32));
            }
            self.pace().await;
        }
    }

    /// Tries paths off the roads that end on them, whichever way round those run.
    async fn cut_across(&mut self, proposer: &dyn Proposer, trials: usize) {
        self.return_to_best();
        for trial in 0..trials {
            let has_path = match trial % 2 {
                0 => proposer.suggest(&mut self.draft, 0),
                _ => proposer.vary(&mut self.draft),
            };
            if has_path && self.is_new() {
                let body = self.draft.fed_body();
                self.work += self.draft.roads.length();
                if let Some(certificate) = self.certifier.certify_body(&body) {
                    let roads = &self.certifier.roads[certificate.side];
                    let mut trail = Trail::new(roads, &body, 0);
                    // As at the end of a path, where the growth is not yet counted.
                    (trail.now, trail.length) = (1, trail.length - 1);
                    self.draft.trail = trail;
                    if let Some(score) = self.score(roads, self.model_score) {
                        self.accept(score, certificate);
                    }
                }
            }
            self.pace().await;
        }
    }

    /// Goes on from the path on trial, however bad, if it is certified.
    fn restart(&mut self) {
        self.is_new();
        self.accept_within(f32::MAX);
    }

    /// Goes on from the path on trial if it is new, good and certified.
    fn consider(&mut self, tolerance: f32) {
        let mut limit = self.model_score + tolerance * self.draft.rng.unit() as f32;
        if !self.is_new() {
            self.repeats += 1;
            if self.repeats < MAX_REPEATS {
                return;
            }
            limit += ESCAPE_TOLERANCE;
        }
        self.repeats = 0;
        self.accept_within(limit);
    }

    fn accept_within(&mut self, limit: f32) {
        let Some(score) = self.score(self.draft.roads, limit) else { return };
        self.work += self.draft.roads.length() * if self.certifier.takes_any_cycle { 8 } else { 1 };
        if let Some(certificate) = self.certifier.certify_body(&self.draft.fed_body()) {
            self.accept(score, certificate);
        }
    }

    fn accept(&mut self, score: f32, certificate: Certificate) {
        let path = self.draft.path.clone();
        self.draft.set_model(&path);
        self.model_score = score;
        if score < self.best().score {
            self.leaders.push(Candidate { path, score });
            self.certificate = certificate;
        }
    }

    fn score(&mut self, roads: &Roads, most: f32) -> Option<f32> {
        self.work += roads.length();
        self.scorer.score(roads, &self.draft.trail, self.draft.path.len(), most)
    }

    fn is_new(&mut self) -> bool {
        let hash = self.draft.path.iter().fold(1, |hash: u64, &spot| {
            (hash.rotate_left(5) ^ u64::from(spot)).wrapping_mul(0x517c_c1b7_2722_0a95)
        });
        self.seen.insert(hash)
    }
}
