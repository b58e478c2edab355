use super::Direction::{Down, Left, Right, Up};
use super::*;
use crate::kernel::view::{TurnQueue, View};
use crate::kernel::{Cell, DecisionContext, Ladder, Setup, Watch};
use crate::{Match, Outcome};

fn setup(options: &[(&str, &str)]) -> Setup {
    Setup::new("snake", 1, options).unwrap()
}

fn board(options: &[(&str, &str)], body: &[(u8, u8)], food: (u8, u8)) -> Board {
    let rules = Rules::new(&setup(options).options).unwrap();
    Board::new(rules, body.iter().map(|&(x, y)| Cell::new(x, y)), Cell::new(food.0, food.1))
}

fn choice(agent: &str, board: &Board) -> Direction {
    let mut agent =
        Snake::build_agent(&setup(&[]).agent(agent).unwrap(), board.rules, Rng::for_agent(0));
    agent
        .think(board, &mut DecisionContext::new(Rng::for_decision(0, 0), 1, Watch::Nothing))
        .unwrap()
}

/// The actions that ticks play, after keys pressed within one tick.
fn after_keys(keys: &[&str], ticks: u32) -> Vec<&'static str> {
    use crate::kernel::Action;
    let mut state = Snake::deal(Rules::new(&setup(&[]).options).unwrap(), Rng::for_world(1));
    let mut turns = TurnQueue::of(Snake::MOVEMENT).unwrap();
    for key in keys {
        turns.steer(&state, Direction::parse(key).unwrap());
    }
    let tick = |_| {
        let direction = turns.next(&state).unwrap();
        state.apply(direction);
        direction.name()
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn two_quick_turns_are_both_played_in_order() {
    assert_eq!(after_keys(&["up", "left"], 3), ["up", "left", "left"]);
}

#[test]
fn a_key_into_the_neck_is_ignored() {
    assert_eq!(after_keys(&["left"], 1), ["right"]);
    assert_eq!(after_keys(&["up", "down"], 2), ["up", "up"]);
}

#[test]
fn mashed_keys_do_not_pile_up() {
    let keys = ["right", "right", "up", "up", "left", "down", "right", "up"];
    assert_eq!(after_keys(&keys, 4), ["up", "left", "left", "left"]);
}

#[test]
fn the_leaving_tail_is_free_or_solid() {
    let ring = [(0, 0), (1, 0), (1, 1), (0, 1)];
    assert_eq!(board(&[], &ring, (3, 3)).try_move(Down), Ok(Cell::new(0, 1)));
    assert_eq!(board(&[("tail", "solid")], &ring, (3, 3)).try_move(Down), Err(Crash::Body));
}

#[test]
fn the_neck_kills_even_where_it_is_the_tail() {
    assert_eq!(board(&[], &[(2, 2), (1, 2)], (0, 0)).try_move(Left), Err(Crash::Body));
    assert!(Direction::ALL.iter().all(|&way| board(&[], &[(2, 2)], (0, 0)).try_move(way).is_ok()));
}

#[test]
fn edges_kill_or_wrap() {
    assert_eq!(board(&[], &[(0, 0)], (3, 3)).try_move(Up), Err(Crash::Wall));
    let wrapping = board(&[("edges", "wrap"), ("size", "5x7")], &[(0, 0)], (3, 3));
    assert_eq!(wrapping.try_move(Up), Ok(Cell::new(0, 6)));
    assert_eq!(wrapping.try_move(Left), Ok(Cell::new(4, 0)));
}

#[test]
fn food_is_uniform_on_the_free_cells() {
    let rules = Rules::new(&setup(&[("size", "9x9")]).options).unwrap();
    let mut counts = [0; 81];
    for seed in 0..78_000 {
        counts[rules.index(State::new(rules, Rng::for_world(seed)).board.food)] += 1;
    }
    let start = State::new(rules, Rng::for_world(0)).board;
    for (index, count) in counts.into_iter().enumerate() {
        let expected = if start.is_occupied(rules.cell(index)) { 0..1 } else { 860..1140 };
        assert!(expected.contains(&count), "{count} at {index}");
    }
}

#[test]
fn filling_the_board_wins_and_places_no_more_food() {
    for tail in ["free", "solid"] {
        let mut game = Match::new(&setup(&[("size", "4x4"), ("tail", tail)]));
        let cycle =
            "right down left left left up up up right right right down left left down right";
        for action in cycle.split(' ').cycle() {
            if game.play(action).is_err() {
                break;
            }
        }
        assert_eq!((game.summary().outcome, game.summary().score), (Outcome::Win, 13));
    }
}

#[test]
fn greedy_prefers_vertical_on_a_tie_and_avoids_instant_death() {
    let body = [(5, 5), (4, 5), (3, 5)];
    assert_eq!(choice("greedy", &board(&[], &body, (9, 9))), Down);
    assert_eq!(choice("greedy", &board(&[], &body, (9, 5))), Right);
    assert_eq!(choice("greedy", &board(&[], &[(15, 5), (14, 5), (13, 5)], (0, 5))), Up);
}

#[test]
fn careful_turns_around_where_greedy_runs_on() {
    let behind = board(&[], &[(5, 5), (4, 5), (3, 5)], (0, 5));
    assert_eq!((choice("greedy", &behind), choice("careful", &behind)), (Right, Up));
}

#[test]
fn careful_refuses_a_pocket_that_greedy_enters() {
    let body = [(2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4)];
    let baited = board(&[], &body, (0, 0));
    assert_eq!((choice("greedy", &baited), choice("careful", &baited)), (Left, Right));
}

#[test]
fn dealt_walls_never_seal_food_off_and_drawn_ones_that_would_are_refused() {
    use crate::kernel::{Setup, Timeline};
    for seed in 0..300 {
        let (size, count) =
            (format!("{}x{}", 4 + seed % 13, 4 + seed % 9), (1 + seed % 40).to_string());
        let options =
            [("size", &*size), ("walls", &count), ("length", ["1", "3"][seed as usize % 2])];
        let mut state =
            Timeline::<Snake>::new(Setup::new("snake", seed, &options).unwrap()).state_at(0);
        let (rules, dealt) = (state.board.rules, state.board.walls().to_vec());
        let read = super::walls::read(rules, &super::walls::write(rules.size, &dealt)).unwrap();
        assert!(read.len() == dealt.len() && (rules.cells() < 100 || !dealt.is_empty()));
        for _ in 0..200 {
            assert!(!dealt.contains(&state.board.food) && !dealt.contains(&state.board.head()));
            if Snake::ending(&state).is_none() {
                state.apply(super::agents::Pathfinder::direction(&state.board));
            }
        }
    }
    let setup = Setup::new("snake", 0, &[("size", "5x5"), ("walls", "1")]).unwrap();
    for (position, key) in [
        (".#.../##.../...../...../.....", "snake-error-sealed"),
        (".#.../...../...../...../.....", "snake-error-dead-end"),
        ("...../...../..#../...../.....", "snake-error-on-start"),
        ("...../.....", "snake-error-position"),
    ] {
        assert_eq!(setup.clone().placed::<Snake>(Some(position.into())).unwrap_err().key(), key);
    }
    assert_eq!(setup.agent("planner").unwrap_err().key(), "snake-error-needs-loop");
}
