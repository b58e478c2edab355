use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use super::*;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::tests::explorations;
use crate::kernel::Cell;

/// The textbook's axioms, written out for an outside solver without any of this module's code.
struct Referee {
    solver: BasicSolver,
    symbols: Vec<Lit>,
}

impl Referee {
    fn new(facts: &[Fact], size: (u8, u8)) -> Self {
        let mut solver = BasicSolver::default();
        let symbols = (0..512).map(|_| Lit::new(solver.new_var_default(), true)).collect();
        let mut referee = Self { solver, symbols };
        let lairs: Vec<Lit> =
            Cell::all(size).map(|cell| referee.at(Hazard::Wumpus, cell)).collect();
        let mut clauses = vec![lairs.clone()];
        for (index, &first) in lairs.iter().enumerate() {
            clauses.extend(lairs[..index].iter().map(|&second| vec![!first, !second]));
        }
        for &fact in facts {
            match fact {
                Fact::Survived(hazard, cell) => clauses.push(vec![!referee.at(hazard, cell)]),
                Fact::Sensed(hazard, cell, is_sensed) => {
                    let distance =
                        |other: &Cell| other.x.abs_diff(cell.x) + other.y.abs_diff(cell.y);
                    let near = Cell::all(size).filter(|other| {
                        distance(other) == 1 || (distance(other) == 0 && hazard == Hazard::Wumpus)
                    });
                    let near = near.map(|other| referee.at(hazard, other));
                    match is_sensed {
                        true => clauses.push(near.collect()),
                        false => clauses.extend(near.map(|source| vec![!source])),
                    }
                }
                Fact::Missed(pose) => clauses.extend(
                    pose.line_of_fire(size).map(|cell| vec![!referee.at(Hazard::Wumpus, cell)]),
                ),
                Fact::Killed(_) => {}
            }
        }
        for mut clause in clauses {
            referee.solver.add_clause_reuse(&mut clause);
        }
        referee
    }

    fn at(&self, hazard: Hazard, cell: Cell) -> Lit {
        self.symbols[hazard as usize * 256 + usize::from(cell.y * 16 + cell.x)]
    }

    fn entails(&mut self, hazard: Hazard, cell: Cell, is_there: bool) -> bool {
        let opposite = if is_there { !self.at(hazard, cell) } else { self.at(hazard, cell) };
        self.solver.solve_limited(&[opposite]) == lbool::FALSE
    }
}

fn for_each_base(games: u32, check: impl Fn(&Knowledge, &KnowledgeBase)) {
    for steps in explorations(games) {
        let mut base = KnowledgeBase::default();
        for (_, state) in steps {
            let before = base.facts().len();
            base.tell(&state.sensed);
            if base.facts().len() > before {
                check(&state.sensed, &base);
            }
        }
    }
}

#[test]
fn conclusions_agree_with_an_outside_sat_solver() {
    for_each_base(150, |known, base| {
        let (mut referee, cells) =
            (Referee::new(base.facts(), known.size), CellSet::rectangle(known.size));
        let mut entailed = |hazard, is_there| {
            cells
                .iter()
                .filter(|&cell| referee.entails(hazard, cell, is_there))
                .collect::<CellSet>()
        };
        let survey = base.survey(cells, &mut crate::algorithms::Untraced);
        assert_eq!(
            (survey.pit_free, survey.pits),
            (entailed(Hazard::Pit, false), entailed(Hazard::Pit, true))
        );
        if !known.is_wumpus_dead {
            assert_eq!(survey.safe, survey.pit_free & entailed(Hazard::Wumpus, false));
            assert_eq!(survey.wumpus, entailed(Hazard::Wumpus, true));
        }
        assert_eq!(survey.safe & known.frontier(), known.safe_frontier());
    });
}

#[test]
fn a_proof_rests_on_enough_facts_and_on_none_to_spare() {
    for_each_base(25, |known, base| {
        let hazards = [Hazard::Pit, Hazard::Wumpus].into_iter().take(if known.is_wumpus_dead {
            1
        } else {
            2
        });
        for (hazard, cell) in
            hazards.flat_map(|hazard| known.frontier().iter().map(move |cell| (hazard, cell)))
        {
            for is_there in [false, true] {
                let follows = |facts: &[Fact]| {
                    Referee::new(facts, known.size).entails(hazard, cell, is_there)
                };
                let Some(proof) = base.prove(hazard, cell, is_there) else {
                    assert_eq!(
                        base.example(hazard, cell, !is_there).unwrap().contains(cell),
                        !is_there
                    );
                    continue;
                };
                assert!(follows(&proof.facts) && !proof.steps.is_empty());
                assert!(
                    (0..proof.facts.len())
                        .all(|at| !follows(&[&proof.facts[..at], &proof.facts[at + 1..]].concat()))
                );
                assert!(proof.steps.iter().all(|step| !step.words.to_string().contains('{')));
            }
        }
    });
}
