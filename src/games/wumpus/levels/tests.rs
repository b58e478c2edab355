use std::collections::BTreeSet;

use super::*;
use crate::games::wumpus::provable::is_inviting;
use crate::kernel::Outcome;

fn steps_to_win(setup: &Setup, agent: &str) -> Option<u32> {
    let mut game = crate::arena::open(setup);
    game.finish(&setup.agent(agent).unwrap()).unwrap();
    let summary = game.timeline().summary();
    (summary.outcome == Outcome::Win).then_some(summary.steps)
}

#[test]
fn agents_that_see_only_percepts_win_every_level_within_its_par() {
    for number in 1..=LEVELS.count {
        let Level { setup, terms } = level(number);
        let (par, _) = terms.par.unwrap_or_else(|| panic!("level {number} needs luck"));
        for agent in ["bayes", "optimal"] {
            let steps = steps_to_win(&setup, agent);
            assert!(steps.is_some_and(|steps| steps <= par), "{number}, {agent}: {steps:?}/{par}");
        }
        // Level 8 starts with a shot at a wumpus that is not located.
        assert_eq!(is_provable(&start_of(&setup)), number < FIRST_GAMBLE && number != 8);
    }
}

#[test]
fn a_year_of_daily_caves_differ_and_proof_wins_each_within_its_par() {
    let (mut caves, mut seeds) = (BTreeSet::new(), Vec::new());
    for day in 20_819..20_819 + 366 {
        let Level { setup, terms } = daily(day);
        assert!(caves.insert(format!("{:?}", start_of(&setup).cave)), "day {day}");
        let steps = steps_to_win(&setup, "logic").unwrap();
        assert!(steps <= terms.par.unwrap().0, "day {day}");
        seeds.extend(setup.seed.to_le_bytes());
    }
    // What a day deals must not change.
    assert_eq!(crate::kernel::fingerprint(seeds), 11_572_122_551_196_316_165);
}

#[test]
fn a_cave_is_provable_just_when_the_logic_agent_wins_it() {
    let mut offered = 0;
    for seed in 0..600 {
        let size = ["4x4", "2x3", "6x5"][seed as usize % 3];
        let rules = if seed % 4 == 0 { "uci" } else { "textbook" };
        let setup = level::start::<Wumpus>(seed, &[("size", size), ("rules", rules)], None);
        let (start, wins) = (start_of(&setup), steps_to_win(&setup, "logic").is_some());
        // Under a hidden size, bumps can tell the agent more.
        assert!(is_provable(&start) == wins || (wins && rules == "uci"), "seed {seed}");
        offered += u32::from(is_inviting(&start));
        assert!(wins || !is_inviting(&start));
    }
    assert!(offered > 60, "{offered}");
}
