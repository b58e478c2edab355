//! A game that is searched only to a depth, on a board that is not square.

use super::*;
use crate::games::two_player::reason_tests::{check_minimax, true_value};
use crate::kernel::{AnyTimeline, Mover, Setup, Timeline, Wire, analysis};

const WIN: i32 = 100;
const LENGTH: u8 = 13;

/// Each move puts a piece one or two cells further along a row, and the last cell wins. So a multiple of
/// three cells that are left is a loss for the player to move.
#[derive(Clone, Copy, Default)]
struct Race {
    owners: [Option<Player>; LENGTH as usize],
    moves: u8,
}

#[derive(Clone, Copy, PartialEq)]
struct Stride(u8);

impl Action for Stride {
    const ALL: &[Self] = &[Self(1), Self(2)];
    const NAMES: &[&str] = &["one", "two"];

    fn code(self) -> u8 {
        self.0 - 1
    }
}

impl Race {
    fn left(self) -> u8 {
        self.owners.iter().rev().take_while(|owner| owner.is_none()).count() as u8
    }
}

impl TwoPlayer for Race {
    type Move = Stride;
    type Player = Player;

    fn to_move(self) -> Player {
        Player::BOTH[usize::from(self.moves % 2)]
    }

    fn legal_moves(self) -> impl Iterator<Item = Stride> {
        (1..=self.left().min(2)).map(Stride)
    }

    fn result(mut self, stride: Stride) -> Self {
        self.owners[usize::from(self.cell(stride).x)] = Some(self.to_move());
        self.moves += 1;
        self
    }

    fn is_terminal(self) -> bool {
        self.left() == 0
    }

    fn utility(self, player: Player) -> i32 {
        if player == self.to_move() { -WIN } else { WIN }
    }

    fn evaluate(self, _: Player) -> i32 {
        0
    }
}

impl BoardGame for Race {
    // It borrows that game's messages.
    const NAME: &str = "tictactoe";
    const SIDES: [&str; 2] = ["x", "o"];
    const COLORS: [&str; 2] = ["#ff0000", "#0000ff"];
    const GRID: Grid = Grid { size: (LENGTH, 1), margin: 0.0, is_y_up: false };
    const SEARCH: Search = Search::ToDepth { utility_of_a_win: WIN };
    const WON_BY: &str = "last";

    fn owner(self, cell: Cell) -> Option<Player> {
        self.owners[usize::from(cell.x)]
    }

    fn with_pieces(pieces: &[(Cell, Player)]) -> Option<Self> {
        let mut race = Self { moves: pieces.len() as u8, ..Self::default() };
        pieces.iter().for_each(|&(cell, player)| race.owners[usize::from(cell.x)] = Some(player));
        Some(race)
    }

    fn cell(self, stride: Stride) -> Cell {
        Cell::new(LENGTH - self.left() + stride.0 - 1, 0)
    }

    fn move_at(_: Cell) -> Stride {
        Stride(1)
    }
}

fn play(strides: &[u8]) -> Timeline<GameOf<Race>> {
    let mut game = Timeline::new(Setup::parse::<GameOf<Race>>(0, &[]).unwrap());
    strides.iter().for_each(|&stride| game.play(Stride(stride), Mover::Person).unwrap());
    game
}

#[test]
fn reasons_are_true_at_any_depth_and_positions_cross_the_protocol() {
    let game = play(&[1, 2, 2, 1, 1, 2, 2, 2]);
    for step in 0..game.step() {
        let State { seating, position } = game.state_at(step);
        (1..6).for_each(|depth| check_minimax::<GameOf<Race>>(position, depth, true));
        let read = GameOf::<Race>::read(seating, GameOf::write(&position)).unwrap();
        assert_eq!(read.owners, position.owners);
    }
    assert_eq!((game.summary().outcome, game.summary().score), (Outcome::Loss, -1));
}

#[test]
fn the_decisive_step_threw_a_win_away_and_is_marked_on_the_board_of_that_step() {
    let game = play(&[1, 2, 1, 1, 1, 1, 1, 2, 1, 2]);
    let found = analysis::decisive_step(&game);
    assert_eq!((&found["step"], &found["text"]["key"]), (&4.into(), &"decisive-result".into()));
    assert_eq!(true_value(game.state_at(4).position, LENGTH.into(), Player::First), WIN);
    let ring = crate::kernel::Mark::Ring { cell: Cell::new(6, 0) };
    assert_eq!(found["marks"], serde_json::json!([ring]));
}
