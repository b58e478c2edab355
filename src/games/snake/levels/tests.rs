use std::collections::BTreeSet;

use super::*;
use crate::arena::{self, Thinker};
use crate::games::snake::walls;
use crate::kernel::Mover;

/// The moves of one of the ladder's agents, up to a score.
fn moves_of(setup: &Setup, agent: &str, apples: i32) -> Vec<u8> {
    let (mut game, agent) = (arena::open(setup), setup.agent(agent).unwrap());
    while game.timeline().summary().score < apples {
        let code = game.decide(Thinker::Only(&agent), false).unwrap().action;
        game.timeline_mut().play_code(code, Mover::Agent).unwrap();
    }
    game.timeline().codes(0, game.timeline().step())
}

fn assert_winnable_at_par(Level { setup, terms }: &Level) {
    let (Aim::Reach(apples), Some(ghost), Some((par, fair))) = (terms.aim, &terms.ghost, terms.par)
    else {
        panic!("it is no race")
    };
    assert_eq!(moves_of(setup, &ghost.agent, apples), ghost.codes);
    assert!(moves_of(setup, "pathfinder", apples).len() as u32 <= par);
    assert!(par <= fair && fair <= ghost.finish());
}

#[test]
fn every_level_can_be_won_at_par_and_each_ghost_is_its_agent_and_faster_than_the_last() {
    (1..=LEVELS.count).for_each(|number| assert_winnable_at_par(&level(number)));
    assert!(RACES.windows(2).all(|pair| pair[0].ghost.1 < pair[1].ghost.1));
}

#[test]
fn a_year_of_sprints_differ_and_can_be_won_at_par() {
    let mut boards = BTreeSet::new();
    for day in 20_819..20_819 + 366 {
        let sprint = daily(day);
        assert_winnable_at_par(&sprint);
        let board = Timeline::<Snake>::new(sprint.setup).state_at(0).board;
        assert!(boards.insert(walls::write(board.rules.size, board.walls())), "day {day}");
    }
    // A change to an agent must not change what a day deals.
    assert_eq!(
        crate::kernel::fingerprint(boards.iter().flat_map(|board| board.bytes())),
        2_692_549_942_816_864_195
    );
}
