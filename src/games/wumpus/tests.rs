use super::Action::{Climb, Forward, Grab, Left, Release, Right, Shoot};
use super::cave::Cave;
use super::cell_set::CellSet;
use super::pose::{Facing, Pose};
use super::view::{Thing, things};
use super::*;
use crate::kernel::Setup;
use crate::kernel::view::View;

pub(super) fn rules(options: &[(&str, &str)]) -> Rules {
    Rules::new(&Setup::new("wumpus", 0, options).unwrap().options)
}

/// From 1, as people write it.
pub(super) fn at(x: u8, y: u8) -> Cell {
    Cell::new(x - 1, y - 1)
}

pub(super) fn cave(wumpus: Cell, gold: Cell, pits: &[Cell]) -> Cave {
    Cave { size: (4, 4), wumpus, gold, pits: pits.iter().copied().collect() }
}

pub(super) fn textbook_cave() -> Cave {
    cave(at(1, 3), at(2, 3), &[at(3, 1), at(3, 3), at(4, 4)])
}

pub(super) fn play(variant: &str, cave: Cave, actions: &[Action]) -> State {
    let mut state = State::new(rules(&[("rules", variant)]), cave);
    for &action in actions {
        assert_eq!(state.fate, None);
        state.apply(action);
    }
    state
}

/// A state, with the action that led to it.
pub(super) type Visit = (Option<Action>, State);

/// Lucky explorers, who wander and shoot at random but never die, so that much gets known.
pub(super) fn explorations(games: u32) -> impl Iterator<Item = Vec<Visit>> {
    (0..games).map(|seed| {
        let options = [[("size", "4x4")], [("size", "6x3")], [("rules", "uci")]][seed as usize % 3];
        let (rules, mut rng) = (rules(&options), Rng::for_agent(seed));
        let mut steps = vec![(None, Wumpus::deal(rules, Rng::for_world(seed)))];
        for _ in 0..120 {
            let action = if rng.chance(0.02) {
                Shoot
            } else {
                rng.pick(&[Forward, Forward, Forward, Left, Right]).unwrap()
            };
            let mut state = steps[steps.len() - 1].1.clone();
            state.apply(action);
            steps.extend(state.fate.is_none().then_some((Some(action), state)));
        }
        steps
    })
}

fn dealt(options: &[(&str, &str)]) -> impl Iterator<Item = Cave> {
    let rules = rules(options);
    (0..20_000).map(move |seed| Cave::deal(rules, &mut Rng::for_world(seed)))
}

fn share(caves: impl Iterator<Item = Cave>, holds: impl Fn(&Cave) -> bool) -> f64 {
    caves.filter(holds).count() as f64 / 20_000.0
}

#[test]
fn the_textbook_cave_can_be_won() {
    let there = [Forward, Left, Forward, Forward, Grab];
    assert!(play("textbook", textbook_cave(), &there[..4]).percept.glitter);
    let back = [Left, Left, Forward, Forward, Right, Forward, Climb];
    let state = play("textbook", textbook_cave(), &[&there[..], &back].concat());
    assert_eq!((state.fate, state.score), (Some(Fate::LeftWithGold), 988));
}

#[test]
fn a_pit_and_the_live_wumpus_kill() {
    let fell = play("textbook", textbook_cave(), &[Forward, Forward]);
    assert_eq!((fell.fate, fell.score), (Some(Fate::Fell), -1002));
    let eaten = play("textbook", textbook_cave(), &[Left, Forward, Forward]);
    assert_eq!((eaten.fate, eaten.score), (Some(Fate::Eaten), -1003));
}

#[test]
fn bump_and_scream_last_one_turn() {
    let percept = |actions: &[Action]| play("textbook", textbook_cave(), actions).percept;
    assert!(percept(&[Right, Forward]).bump && !percept(&[Right, Forward, Grab]).bump);
    assert!(percept(&[Left, Shoot]).scream && !percept(&[Left, Shoot, Shoot]).scream);
}

#[test]
fn a_dead_wumpus_is_harmless_and_smells_unless_there_is_no_retreat() {
    for (variant, smells) in [("textbook", true), ("no-retreat", false)] {
        let state = play(variant, textbook_cave(), &[Left, Shoot, Forward, Forward]);
        assert_eq!((state.fate, state.percept.stench), (None, smells));
    }
}

#[test]
fn the_arrow_is_paid_for_once() {
    assert_eq!(play("textbook", textbook_cave(), &[Shoot, Shoot]).score, -12);
    assert_eq!(play("holder", textbook_cave(), &[Shoot, Shoot]).score, -11);
}

#[test]
fn every_shot_ends_and_hits_exactly_what_is_in_line() {
    for (wumpus, cell) in Cell::all((4, 4)).flat_map(|a| Cell::all((4, 4)).map(move |b| (a, b))) {
        for facing in Facing::ALL {
            let mut state = play("textbook", cave(wumpus, at(4, 4), &[]), &[]);
            state.pose = Pose { cell, facing };
            state.apply(Shoot);
            let is_in_line = match facing {
                Facing::East => wumpus.y == cell.y && wumpus.x > cell.x,
                Facing::West => wumpus.y == cell.y && wumpus.x < cell.x,
                Facing::North => wumpus.x == cell.x && wumpus.y > cell.y,
                Facing::South => wumpus.x == cell.x && wumpus.y < cell.y,
            };
            assert_eq!(state.percept.scream, is_in_line);
        }
    }
}

#[test]
fn released_gold_lies_where_it_was_put_and_earns_nothing() {
    let near = cave(at(4, 4), at(2, 1), &[]);
    let state = play("textbook", near, &[Forward, Grab, Left, Left, Forward, Release]);
    assert!(state.percept.glitter);
    let state = play("textbook", near, &[Forward, Grab, Left, Left, Forward, Release, Climb]);
    assert_eq!((state.fate, state.score), (Some(Fate::LeftEmptyHanded), -7));
    assert_eq!(play("textbook", near, &[Forward, Climb]).fate, None);
}

#[test]
fn without_retreat_only_the_gold_opens_the_way_out() {
    let near = cave(at(4, 4), at(2, 1), &[]);
    let state = play("no-retreat", near, &[Climb, Left, Left, Forward]);
    assert!(state.fate.is_none() && state.percept.bump);
    let walk_out = [Forward, Grab, Left, Left, Forward, Forward];
    assert_eq!(play("no-retreat", near, &walk_out).fate, Some(Fate::LeftWithGold));
    assert!(play("textbook", near, &walk_out).percept.bump);
}

#[test]
fn an_idle_game_ends_by_actions_or_by_score() {
    assert_eq!(play("textbook", textbook_cave(), &[Grab; 1000]).fate, Some(Fate::OutOfTime));
    assert_eq!(play("uci", textbook_cave(), &[Grab; 1000]).fate, None);
    assert_eq!(play("uci", textbook_cave(), &[Grab; 1001]).fate, Some(Fate::OutOfTime));
}

#[test]
fn caves_are_dealt_as_the_rules_say() {
    assert!(dealt(&[]).all(|c| !c.pits.contains(HOME) && c.wumpus != HOME && c.gold != HOME));
    assert!((share(dealt(&[]), |c| c.pits.contains(c.gold)) - 0.2).abs() < 0.01);
    assert!((share(dealt(&[]), |c| c.wumpus == c.gold) - 1.0 / 15.0).abs() < 0.01);
    assert!(dealt(&[("rules", "no-retreat"), ("pits", "0.9")]).all(|c| !c.pits.contains(c.gold)));
    assert!(dealt(&[("solvable", "1")]).all(|c| c.is_solvable()));
    for size in Cell::all((4, 4)).map(|cell| (cell.x + 4, cell.y + 4)) {
        assert!((share(dealt(&[("rules", "uci")]), |c| c.size == size) - 1.0 / 16.0).abs() < 0.01);
    }
}

#[test]
fn a_clairvoyant_wins_73_667_percent() {
    let others: Vec<Cell> = Cell::all((4, 4)).skip(1).collect();
    let mut chance = 0.0;
    for bits in 0..1_u32 << 15 {
        let pits: CellSet = (0..15).filter(|i| bits >> i & 1 == 1).map(|i| others[i]).collect();
        let prior = 0.2_f64.powi(pits.len() as i32) * 0.8_f64.powi(15 - pits.len() as i32);
        let fetchable = |&&gold: &&Cell| Cave { pits, gold, ..textbook_cave() }.is_solvable();
        chance += prior * others.iter().filter(fetchable).count() as f64 / 15.0;
    }
    assert!((chance - 0.73667).abs() < 1e-5, "{chance}");
}

#[test]
fn what_the_explorer_takes_for_certain_is_true() {
    for (seed, variant) in (0..3000).zip(["textbook", "no-retreat", "uci"].iter().cycle()) {
        let mut state = Wumpus::deal(rules(&[("rules", variant)]), Rng::for_world(seed));
        let mut rng = Rng::for_agent(seed);
        while state.fate.is_none() {
            let (sensed, cave) = (&state.sensed, state.cave);
            assert_eq!((sensed.pose, sensed.has_gold), (state.pose, state.gold.is_none()));
            assert_eq!(sensed.lairs().contains(cave.wumpus), state.is_wumpus_alive);
            assert!((sensed.safe_frontier() & cave.pits).is_empty());
            let actions = [Forward, Forward, Forward, Left, Right, Grab, Release, Shoot];
            state.apply(rng.pick(&actions).unwrap());
        }
    }
}

#[test]
fn things_that_share_a_cell_are_each_shown_but_only_once_revealed() {
    let state = play("textbook", cave(at(3, 3), at(3, 3), &[at(3, 3)]), &[]);
    assert_eq!(things(&state, at(3, 3), true), [Thing::Pit, Thing::Wumpus, Thing::Gold]);
    assert_eq!(things(&state, at(3, 3), false), []);
}

#[test]
fn a_hidden_size_stays_hidden_until_a_bump() {
    let size = |actions: &[Action]| {
        Wumpus::grid(&play("uci", cave(at(4, 4), at(4, 4), &[]), actions), false).size
    };
    assert_eq!((size(&[Forward; 3]), size(&[Forward; 4])), ((7, 7), (4, 7)));
}

#[test]
fn a_player_with_no_safe_move_is_told() {
    let notice = |variant, actions: &[Action]| {
        Wumpus::notice(&play(variant, cave(at(4, 4), at(4, 3), &[at(2, 2)]), actions))
    };
    assert_eq!(notice("textbook", &[Forward]), None);
    let both = [Forward, Left, Left, Forward, Right, Forward];
    assert_eq!(notice("textbook", &both), Some(msg!("wumpus-notice-no-safe-move")));
    assert_eq!(notice("no-retreat", &both), Some(msg!("wumpus-notice-must-gamble")));
}

#[test]
fn the_end_says_when_the_gold_was_out_of_reach() {
    let last_word = |pits: &[Cell]| {
        Wumpus::epilogue(&play("textbook", cave(at(2, 2), at(4, 4), pits), &[Climb])).pop()
    };
    assert_eq!(last_word(&[]), Some(msg!("wumpus-end-retreat")));
    assert_eq!(last_word(&[at(4, 4)]), Some(msg!("wumpus-end-gold-in-pit")));
    assert_eq!(last_word(&[at(3, 4), at(4, 3)]), Some(msg!("wumpus-end-gold-cut-off")));
}

#[test]
fn a_click_walks_over_visited_cells_only() {
    let state = play("textbook", textbook_cave(), &[Forward]);
    assert_eq!(Wumpus::pointed(&state, at(1, 2)).unwrap(), [Left, Left, Forward, Right, Forward]);
    assert!(Wumpus::pointed(&state, at(3, 3)).is_err());
}
