use super::*;
use crate::games::wumpus::Action::{Forward, Left, Right};
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::state::State;
use crate::games::wumpus::tests::{Visit, at, cave, explorations, play};

#[test]
fn the_textbooks_inference() {
    let cave = cave(at(4, 4), at(4, 3), &[at(2, 2)]);
    let odds =
        Odds::new(&play("textbook", cave, &[Forward, Left, Left, Forward, Right, Forward]).sensed);
    for (cell, expected) in [(at(1, 3), 0.310345), (at(2, 2), 0.862069), (at(3, 1), 0.310345)] {
        assert!((odds.pit(cell) - expected).abs() < 1e-6);
    }
    let (worlds, count) = odds.cluster(at(2, 2)).unwrap().worlds(10);
    assert_eq!((worlds.len(), count), (5, 5.0));
    assert!((worlds.iter().map(|(_, weight)| weight).sum::<f64>() - 0.232).abs() < 1e-12);
}

/// The chance that each frontier cell kills, by listing every size, wumpus and layout of the frontier.
fn brute_force(steps: &[Visit]) -> Vec<f64> {
    let known = &steps[steps.len() - 1].1.sensed;
    let frontier: Vec<Cell> = known.frontier().iter().collect();
    let (mut total, mut deadly) = (0.0, vec![0.0; frontier.len()]);
    let sizes = known
        .rules
        .size
        .map_or((0..16).map(|at| (4 + at % 4, 4 + at / 4)).collect(), |size| vec![size]);
    for size in sizes {
        let cells = CellSet::rectangle(size);
        let replays = |&wumpus: &Cell| {
            let mut state = State::new(known.rules, Cave { size, wumpus, ..steps[0].1.cave });
            let felt = |State { pose, percept, .. }: &State| {
                (*pose, percept.stench, percept.bump, percept.scream)
            };
            steps.iter().all(|(action, real)| {
                action.iter().for_each(|&action| state.apply(action));
                felt(&state) == felt(real) && (state.pose.cell != wumpus || !state.is_wumpus_alive)
            })
        };
        let lairs: Vec<Cell> = cells.iter().skip(1).filter(replays).collect();
        let gold_places =
            if known.has_gold || known.gold.is_some() { 1 } else { (cells - known.visited).len() };
        let prior = f64::from(gold_places) / f64::from(cells.len() - 1).powi(2);
        let open: Vec<Cell> = (known.frontier() & cells).iter().collect();
        for layout in 0..1_u32 << open.len() {
            let pits: CellSet =
                (0..open.len()).filter(|bit| layout >> bit & 1 == 1).map(|bit| open[bit]).collect();
            if pits.neighbours() & known.visited != known.breezy {
                continue;
            }
            let weight = prior
                * 0.2_f64.powi(pits.len() as i32)
                * 0.8_f64.powi(open.len() as i32 - pits.len() as i32);
            for &lair in &lairs {
                total += weight;
                for (sum, &cell) in deadly.iter_mut().zip(&frontier) {
                    *sum += weight
                        * f64::from(pits.contains(cell) || (cell == lair && !known.is_wumpus_dead));
                }
            }
        }
    }
    deadly.into_iter().map(|sum| sum / total).collect()
}

#[test]
fn probabilities_agree_with_brute_force() {
    let mut checked = 0;
    for steps in explorations(240) {
        for end in (1..=steps.len())
            .step_by(9)
            .filter(|&end| steps[end - 1].1.sensed.frontier().len() <= 10)
        {
            let known = &steps[end - 1].1.sensed;
            let odds = Odds::new(known);
            for (cell, expected) in known.frontier().iter().zip(brute_force(&steps[..end])) {
                assert!(
                    (odds.death(cell) - expected).abs() < 1e-9,
                    "{cell:?}: {} for {expected}",
                    odds.death(cell)
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn samples_follow_the_probabilities() {
    let mut rng = Rng::for_agent(0);
    for steps in explorations(12) {
        let known = &steps[steps.len() / 2].1.sensed;
        let odds = Odds::new(known);
        let samples: Vec<Sample> = (0..4000).map(|_| odds.sample(&mut rng)).collect();
        for cell in known.frontier().iter() {
            let deaths =
                samples.iter().filter(|cave| (cave.pits | cave.wumpus).contains(cell)).count();
            assert!((deaths as f64 / 4000.0 - odds.death(cell)).abs() < 0.035);
        }
    }
}
