use super::*;
use crate::games::snake::paths::way_to_tail;

#[test]
fn the_flood_fill_agrees_with_search_on_whether_the_tail_is_in_reach() {
    let (settings, rng) =
        (Options::parse("", CURRICULUM.settings, &[], []).unwrap(), &mut Rng::for_agent(1));
    let mut answers = [0; 2];
    for size in ["4x4", "7x5", "16x8"] {
        let rules =
            Snake::rules(&Setup::parse::<Snake>(0, &[("size", size)]).unwrap().options).unwrap();
        let features = Features::new(&settings, rules);
        for _ in 0..20 {
            let mut state = Snake::deal(rules, rng.fork());
            for _ in 0..1500 {
                let (board, mut safe) = (&state.board, Vec::new());
                for (direction, cell) in moves(board)
                    .into_iter()
                    .filter_map(|way| Some((way, board.try_move(way).ok()?)))
                {
                    let expected = way_to_tail(&board.after(&[cell])).is_ok();
                    assert_eq!(features.keeps_tail(board, cell), expected);
                    answers[usize::from(expected)] += 1;
                    safe.extend(expected.then_some(direction));
                }
                let Some(direction) = rng.pick(&safe).filter(|_| !board.is_full()) else { break };
                state.apply(direction);
            }
        }
    }
    assert!(answers[0] > 1000 && answers[1] > 1000);
}
