//! Each claim of a reason, against a list of all the 4×4 caves that fit the game so far.

use std::collections::VecDeque;

use super::Optimal;
use super::explorer::Explorer;
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::overlays::percent;
use crate::games::wumpus::pose::Pose;
use crate::games::wumpus::{Action, Fate, HOME, State, Wumpus};
use crate::kernel::testing::each_decision;
use crate::kernel::{
    AnyTimeline, Cell, DecisionContext, Explanation, Mark, Message, Rng, Timeline, Watch, msg,
};

/// Pits and the wumpus are independent, so each has its own list.
struct Oracle {
    visited: Vec<Cell>,
    /// A bit for each cell, and the layout's prior.
    pits: Vec<(u16, f64)>,
    wumpuses: Vec<Cell>,
    is_wumpus_alive: bool,
    pose: Pose,
}

fn bit(cell: Cell) -> u16 {
    1 << (4 * cell.y + cell.x)
}

fn is_beside(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1
}

fn cells() -> impl Iterator<Item = Cell> {
    Cell::all((4, 4))
}

/// The states of the same moves in another cave, as long as they are sensed alike.
fn replay(game: &Timeline<Wumpus>, cave: Cave) -> Option<State> {
    let (mut real, mut other) = (game.state_at(0), State::new(game.rules(), cave));
    for &action in game.history() {
        (real.percept == other.percept).then_some(())?;
        real.apply(action);
        other.apply(action);
        other.fate.is_none().then_some(())?;
    }
    (real.percept == other.percept).then_some(other)
}

impl Oracle {
    fn new(game: &Timeline<Wumpus>) -> Self {
        let (state, mut visited) = (game.state(), vec![HOME]);
        let mut walker = game.state_at(0);
        for &action in game.history() {
            walker.apply(action);
            visited.extend(Some(walker.pose.cell).filter(|cell| !visited.contains(cell)));
        }
        let around = |cell| cells().filter(|&other| is_beside(cell, other)).map(bit).sum::<u16>();
        let sensed: Vec<_> =
            visited.iter().map(|&cell| (bit(cell), around(cell), state.is_breezy(cell))).collect();
        let fits = |pits: &u16| {
            sensed.iter().all(|&(own, around, is_breezy)| {
                pits & own == 0 && (pits & around != 0) == is_breezy
            })
        };
        let prior = |pits: u16| (pits, 0.25_f64.powi(pits.count_ones() as i32));
        Self {
            pits: (0..=u16::MAX).step_by(2).filter(fits).map(prior).collect(),
            wumpuses: cells()
                .skip(1)
                .filter(|&wumpus| replay(game, Cave { wumpus, ..state.cave }).is_some())
                .collect(),
            visited,
            is_wumpus_alive: state.is_wumpus_alive,
            pose: state.pose,
        }
    }

    fn wumpus(&self, is_among: impl Fn(Cell) -> bool) -> f64 {
        let count =
            self.wumpuses.iter().filter(|&&cell| self.is_wumpus_alive && is_among(cell)).count();
        count as f64 / self.wumpuses.len() as f64
    }

    fn death(&self, cell: Cell) -> f64 {
        let weight = |mask: u16| {
            self.pits.iter().filter(|(pits, _)| pits & mask == 0).map(|each| each.1).sum::<f64>()
        };
        1.0 - weight(bit(cell)) / weight(0) * (1.0 - self.wumpus(|other| other == cell))
    }

    fn frontier(&self) -> Vec<Cell> {
        cells()
            .filter(|cell| {
                !self.visited.contains(cell)
                    && self.visited.iter().any(|&each| is_beside(each, *cell))
            })
            .collect()
    }

    fn safe_frontier(&self) -> Vec<Cell> {
        self.frontier().into_iter().filter(|&cell| self.death(cell) == 0.0).collect()
    }

    /// The fewest actions to one of these cells, over safe ones.
    fn distance(&self, goals: &[Cell]) -> usize {
        let safe: Vec<Cell> = cells().filter(|&cell| self.death(cell) == 0.0).collect();
        let (mut seen, mut queue) = (Vec::new(), VecDeque::from([(self.pose, 0)]));
        loop {
            let (pose, cost) = queue.pop_front().unwrap();
            if goals.contains(&pose.cell) {
                return cost;
            }
            if safe.contains(&pose.cell) && !seen.contains(&pose) {
                seen.push(pose);
                queue.extend(pose.ahead((4, 4)).map(|cell| (Pose { cell, ..pose }, cost + 1)));
                queue.extend(
                    [Action::Left, Action::Right]
                        .map(|turn| (Pose { facing: pose.facing.after(turn), ..pose }, cost + 1)),
                );
            }
        }
    }

    fn check_nearest_safe(&self, cell: Cell) {
        assert!(self.safe_frontier().contains(&cell));
        assert_eq!(self.distance(&[cell]), self.distance(&self.safe_frontier()));
    }

    fn least_risk(&self) -> f64 {
        self.frontier().into_iter().map(|cell| self.death(cell)).fold(1.0, f64::min)
    }
}

/// The first cell that a sentence names.
fn named(reason: &Message) -> Cell {
    let text = reason.to_string();
    let (x, y) = text.split(['[', ']']).nth(1).unwrap().split_once(',').unwrap();
    Cell::new(x.parse::<u8>().unwrap() - 1, y.parse::<u8>().unwrap() - 1)
}

fn zone<'a>(why: &'a Explanation, key: &'a str) -> impl Iterator<Item = Cell> + 'a {
    why.marks.iter().flat_map(move |mark| match mark {
        Mark::Zone { cells, legend, .. } if legend == key => cells.clone(),
        _ => Vec::new(),
    })
}

fn check(game: &Timeline<Wumpus>, why: &Explanation) {
    let (oracle, reason, state) = (Oracle::new(game), why.in_own_terms(), game.state());
    let says_chance = |chance: f64| {
        let said = reason.arg("chance").to_string();
        assert!([-1e-9, 0.0, 1e-9].iter().any(|nudge| percent(chance + nudge) == said), "{chance}");
    };
    assert!(zone(why, "wumpus-legend-proved-safe").all(|cell| oracle.death(cell) == 0.0));
    assert!(
        zone(why, "wumpus-legend-proved-pit")
            .all(|cell| oracle.pits.iter().all(|(pits, _)| pits & bit(cell) != 0))
    );
    check_plain(game, &oracle, why);
    match reason.key().trim_start_matches("wumpus-why-") {
        "grab" => assert!(state.percept.glitter),
        "climb" => assert!(state.gold.is_none() && state.pose.cell == HOME),
        "carry-home" => assert_eq!(reason.number("count") as usize, oracle.distance(&[HOME]) + 1),
        "proved-safe" | "no-risk" | "plan-safe" => oracle.check_nearest_safe(named(reason)),
        "proved-wumpus" => assert_eq!(oracle.wumpuses, [named(reason)]),
        "nothing-proved" | "forced-gamble" => assert_eq!(oracle.safe_frontier(), []),
        "small-risk" | "least-risk" => {
            assert!(
                oracle.least_risk() > 0.0
                    && oracle.death(named(reason)) < oracle.least_risk() + 1e-9
            );
            assert!(reason.key().contains("least") || oracle.least_risk() < 0.25);
            says_chance(oracle.least_risk());
        }
        "too-risky" => {
            assert!(oracle.least_risk() > 0.25 - 1e-9);
            says_chance(oracle.least_risk());
        }
        "plan-risk" => says_chance(oracle.death(named(reason))),
        "guess" => {
            let facing = reason.inner("goal").inner("facing");
            let pose =
                Pose::all_at(named(reason)).find(|pose| pose.facing.name() == *facing).unwrap();
            says_chance(
                oracle.wumpus(|cell| pose.line_of_fire((4, 4)).any(|crossed| crossed == cell)),
            );
        }
        "map-safe" => assert!(oracle.safe_frontier().contains(&named(reason))),
        "map-back" | "map-gold-back" | "map-gold-on" => {
            assert_eq!(oracle.visited.contains(&named(reason)), reason.key().ends_with("back"));
            assert_eq!(state.gold.is_none(), reason.key().contains("gold"));
            let best = &why.alternatives[0];
            assert!(
                best.chosen
                    && named(&msg!("why-own-words", text = best.label.clone())) == named(reason)
            );
        }
        "map-shoot" => assert_eq!(Some(named(reason)), state.pose.ahead((4, 4))),
        "map-gamble" => assert!(
            state.gold.is_some()
                && !oracle.visited.contains(&named(reason))
                && marked(why).all(|cell| cell != named(reason))
        ),
        "map-desperate" => assert!(marked(why).any(|cell| cell == named(reason))),
        "map-stuck" | "map-stuck-gamble" => {
            assert_eq!(marked(why).count(), oracle.frontier().len())
        }
        // These give estimates, and say so.
        "plan-shoot" | "plan-leave" => assert_eq!(why.exact, Some(false)),
        other => panic!("{other} is not checked"),
    }
}

/// The sentence that everybody is shown, where it is not the agent's own.
fn check_plain(game: &Timeline<Wumpus>, oracle: &Oracle, why: &Explanation) {
    let (reason, state) = (&why.reason, game.state());
    let Some(key) = reason.key().strip_prefix("wumpus-plain-") else { return };
    let cell = |name| named(&msg!("why-own-words", text = reason.arg(name).clone()));
    let witness = |name| {
        assert!(oracle.visited.contains(&cell(name)) && is_beside(cell(name), cell("cell")));
        cell(name)
    };
    let says_chance = |chance: f64| {
        let said = reason.arg("chance").to_string();
        assert!([-1e-9, 0.0, 1e-9].iter().any(|nudge| percent(chance + nudge) == said), "{chance}");
    };
    let hits = || {
        let is_it = |pose: &Pose| pose.facing.name() == *reason.inner("facing");
        let pose = Pose::all_at(cell("cell")).find(is_it).unwrap();
        oracle.wumpus(|lair| pose.line_of_fire((4, 4)).any(|crossed| crossed == lair))
    };
    if key.starts_with("safe") {
        assert!(oracle.death(cell("cell")) == 0.0 && !state.is_breezy(witness("still")));
        assert_eq!(state.is_wumpus_alive, key != "safe-dead");
    }
    match key {
        "safe-calm" => assert!(!state.is_smelly(witness("still"))),
        "safe-mixed" => assert!(!state.is_smelly(witness("fresh"))),
        "safe-dead" | "safe-elsewhere" => {}
        "risk" => {
            says_chance(oracle.death(cell("cell")));
            let is_breeze = reason.arg("sign").to_string() == "breeze";
            assert!([State::is_smelly, State::is_breezy][usize::from(is_breeze)](
                state,
                witness("near")
            ));
        }
        "deadly" => assert!(oracle.death(cell("cell")) > 1.0 - 1e-9),
        "shoot" => assert!(oracle.wumpuses == [cell("lair")] && hits() == 1.0),
        "guess" => says_chance(hits()),
        "carry" => assert!(state.gold.is_none()),
        "too-risky" => says_chance(oracle.least_risk()),
        "leave" => assert!(state.gold.is_some()),
        other => panic!("{other} is not checked"),
    }
}

#[test]
fn one_true_sentence_serves_the_optimal_agent_for_a_whole_errand() {
    let mut names_a_percept = 0;
    for seed in 0..120 {
        let mut last: Option<(Message, u32)> = None;
        each_decision::<Wumpus>(seed, &[], "optimal", |game, _, why| {
            check_plain(game, &Oracle::new(game), why);
            let state = game.state();
            let deeds = state.sensed.visited.len() + u32::from(!state.has_arrow);
            let deeds = deeds + u32::from(state.gold.is_none());
            let is_over = why.reason.key() == "wumpus-why-climb";
            assert!(last.iter().all(|last| last.1 != deeds || last.0 == why.reason || is_over));
            last = Some((why.reason.clone(), deeds));
            names_a_percept += u32::from(why.reason.to_string().contains("breeze"));
        });
    }
    assert!(names_a_percept > 500, "{names_a_percept}");
}

#[test]
fn danger_map_tells_the_truth_when_it_is_lost_with_the_gold() {
    for seed in [41, 301] {
        each_decision::<Wumpus>(seed, &[], "danger-map", |game, _, why| check(game, why));
    }
}

fn marked(why: &Explanation) -> impl Iterator<Item = Cell> {
    zone(why, "wumpus-legend-marked-pit").chain(zone(why, "wumpus-legend-marked-wumpus"))
}

#[test]
fn every_reason_holds_in_all_the_caves_that_fit() {
    for agent in ["danger-map", "logic", "bayes", "planner"] {
        let mut checked = 0;
        for seed in 0..160 {
            let rules = if seed % 4 == 3 { "no-retreat" } else { "textbook" };
            each_decision::<Wumpus>(seed, &[("rules", rules)], agent, |game, _, why| {
                check(game, why);
                checked += 1;
            });
        }
        assert!(checked > 1200, "{agent}: {checked}");
    }
}

#[test]
fn the_way_home_cuts_across_safe_cells() {
    let game = each_decision::<Wumpus>(15, &[], "logic", |_, _, _| {});
    assert_eq!(game.length(), 16 + 7);
}

#[test]
fn danger_map_never_wanders_to_the_limit() {
    for (seed, rules) in (0..2000).zip(["textbook", "no-retreat", "uci"].into_iter().cycle()) {
        let game = each_decision::<Wumpus>(seed, &[("rules", rules)], "danger-map", |_, _, _| {});
        assert_ne!(game.state().fate, Some(Fate::OutOfTime), "seed {seed}, {rules}");
    }
}

#[test]
fn no_cell_outside_a_hidden_wall_is_simply_called_safe() {
    let mut hedged = 0;
    for (seed, agent) in
        (0..400).zip(["danger-map", "logic", "bayes", "planner"].into_iter().cycle())
    {
        each_decision::<Wumpus>(seed, &[("rules", "uci")], agent, |game, _, why| {
            let (cave, text) = (game.state().cave, why.reason.to_string());
            let is_inside = |cell: Cell| cell.x < cave.size.0 && cell.y < cave.size.1;
            assert!(zone(why, "wumpus-legend-proved-safe").all(is_inside));
            if text.contains('[')
                && !is_inside(named(&why.reason))
                && (text.contains("safe") || text.contains("no chance"))
            {
                assert!(text.contains("if no wall"));
                hedged += 1;
            }
        });
    }
    assert!(hedged > 20, "{hedged}");
}

/// What `optimal` goes on to score from the cursor, if the cave is this one.
fn score_to_come(game: &Timeline<Wumpus>, cave: Cave) -> Option<f64> {
    let before = replay(game, cave)?.score;
    let (mut state, mut agent) = (
        State::new(game.rules(), cave),
        Explorer::build_agent(game.rules(), Optimal::new(Rng::for_agent(0))),
    );
    let mut given = game.history().iter().copied();
    while state.fate.is_none() {
        agent.perceive(&state.percept);
        let think = || {
            agent.think(
                &state.percept,
                &mut DecisionContext::new(Rng::for_agent(0), u32::MAX, Watch::Nothing),
            )
        };
        let action = given.next().or_else(think).unwrap();
        agent.acted(action);
        state.apply(action);
    }
    Some((state.score - before).into())
}

#[test]
fn the_optimal_agent_gets_the_average_that_it_promises() {
    let mut checked = 0;
    for seed in 0..250 {
        each_decision::<Wumpus>(seed, &[], "optimal", |game, _, why| {
            let oracle = Oracle::new(game);
            if oracle.pits.len() * oracle.wumpuses.len() > 48 || game.step() % 3 != 0 {
                return;
            }
            let (mut sum, mut total) = (0.0, 0.0);
            for (&(pits, prior), &wumpus) in oracle
                .pits
                .iter()
                .flat_map(|pits| oracle.wumpuses.iter().map(move |cell| (pits, cell)))
            {
                let pits = cells().filter(|&cell| pits & bit(cell) != 0).collect();
                for score in cells().skip(1).filter_map(|gold| {
                    score_to_come(game, Cave { size: (4, 4), pits, wumpus, gold })
                }) {
                    (sum, total) = (sum + prior * score, total + prior);
                }
            }
            assert!(
                (why.in_own_terms().inner("value").number("text") - sum / total).abs() <= 0.051,
                "{}",
                sum / total
            );
            checked += 1;
        });
    }
    assert!(checked > 100, "{checked}");
}
