//! Snake. Cells count from 0 at the top left.

mod agents;
mod analysis;
mod board;
mod cases;
mod learning;
mod levels;
mod paths;
mod practice;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod walls;
mod wire;

use crate::kernel::{self, Ending, Game, Message, OptionSpec, Options, Rng, msg};
use board::{Board, Crash};
use rules::Rules;
use state::State;

pub(crate) struct Snake;

/// Vertical before horizontal, which is the order that the simple agents break ties in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    fn step(self) -> (i8, i8) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// As the snake itself sees them: straight on, left and right.
    fn turns(self) -> [Self; 3] {
        let left = [Self::Left, Self::Right, Self::Down, Self::Up][self as usize];
        [self, left, left.reverse()]
    }

    fn reverse(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl kernel::Action for Direction {
    const ALL: &[Self] = &Direction::ALL;
    const NAMES: &[&str] = &["up", "down", "left", "right"];

    fn code(self) -> u8 {
        self as u8
    }
}

impl Game for Snake {
    const NAME: &str = "snake";
    const OPTIONS: &[OptionSpec] = rules::OPTIONS;

    type Rules = Rules;
    type State = State;
    type Observation = Board;
    type Action = Direction;

    fn rules(options: &Options) -> Result<Rules, Message> {
        Rules::new(options)
    }

    fn deal(rules: Rules, world: Rng) -> State {
        State::new(rules, world)
    }

    fn place(rules: Rules, position: &str, world: Rng) -> Result<State, Message> {
        State::among(rules, walls::read(rules, position)?, world)
    }

    fn observe(state: &State) -> &Board {
        &state.board
    }

    fn apply(state: &mut State, direction: Direction) {
        state.apply(direction);
    }

    fn score(state: &State) -> i32 {
        state.board.len() as i32 - i32::from(state.board.rules.length)
    }

    fn ending(state: &State) -> Option<Ending> {
        match state.crash {
            Some(Crash::Wall) => Some(Ending::loss("wall")),
            Some(Crash::Body) => Some(Ending::loss("body")),
            None => state.board.is_full().then_some(Ending::win("full")),
        }
    }

    fn epilogue(state: &State) -> Vec<Message> {
        let what_happened = match state.crash {
            Some(Crash::Wall) => msg!("snake-end-wall"),
            Some(Crash::Body) => msg!("snake-end-body"),
            None => msg!("snake-end-full"),
        };
        let board = &state.board;
        let is_at_the_limit = board.rules.lacks_last_cell() && board.len() + 1 == board.room();
        let what_happened =
            if is_at_the_limit { msg!("snake-end-last-cell") } else { what_happened };
        vec![what_happened.with("length", board.len()).with("cells", board.room())]
    }

    fn patience(rules: Rules) -> Option<u32> {
        Some(4 * rules.cells() as u32)
    }
}

impl kernel::formats::Formats for Snake {}
