//! A whole game from its rules and its drawing, where two players take turns to put a piece on a
//! grid, and nobody passes. [`GameOf`] implements every trait that the catalog asks for.

mod analysis;
mod ladder;
#[cfg(test)]
mod tests;
mod view;
mod wire;

use std::marker::PhantomData;

use super::TwoPlayerGame;
use super::seats::{self, Seat, Seating, opponent_option, side_option};
use crate::algorithms::TwoPlayer;
use crate::kernel::view::Grid;
use crate::kernel::{
    Action, Agent, AgentChoice, AgentSpec, Arg, Cell, Ending, Game, Message, OptionSpec, Options,
    Outcome, Rng, msg,
};
pub(crate) use ladder::{Search, library_agent};
pub(crate) use view::BoardView;

/// A position. Its default is the start.
pub(crate) trait BoardGame: TwoPlayer<Move: Action, Player = Player> + Default {
    const NAME: &'static str;
    /// The values of the option `side`, for the first player and the second.
    const SIDES: [&'static str; 2];
    /// Of their pieces, as `#rrggbb`.
    const COLORS: [&'static str; 2];
    /// Its cells are named from `a1`.
    const GRID: Grid;
    const SEARCH: Search;
    /// The `cause` of a game that somebody has won. A draw's is `full`.
    const WON_BY: &'static str;
    const AGENTS: &'static [AgentSpec] = Self::SEARCH.agents();

    fn owner(self, cell: Cell) -> Option<Player>;
    /// The position with these pieces, if the rules allow it. Their numbers have been checked.
    fn with_pieces(pieces: &[(Cell, Player)]) -> Option<Self>;
    /// Where a legal move puts its piece.
    fn cell(self, action: Self::Move) -> Cell;
    /// The move that a person means by pointing at a cell. It need not be legal.
    fn move_at(cell: Cell) -> Self::Move;

    fn build_agent(choice: &AgentChoice) -> Box<dyn Agent<GameOf<Self>>> {
        library_agent(choice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    First,
    Second,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

pub(crate) struct GameOf<B>(PhantomData<B>);

#[derive(Clone)]
pub(crate) struct State<B> {
    seating: Seating<Player>,
    pub(crate) position: B,
}

/// The message `GAME-KEY`.
fn own_message<B: BoardGame>(key: &str) -> Message {
    Message::new(format!("{}-{key}", B::NAME))
}

impl<B: BoardGame> Game for GameOf<B> {
    const NAME: &'static str = B::NAME;
    const OPTIONS: &'static [OptionSpec] = &[opponent_option("random"), side_option(&B::SIDES)];

    type Rules = Seating<Player>;
    type State = State<B>;
    type Observation = B;
    type Action = B::Move;

    fn rules(options: &Options) -> Result<Seating<Player>, Message> {
        Ok(Seating::of::<Self>(options))
    }

    fn deal(seating: Seating<Player>, _: Rng) -> State<B> {
        State { seating, position: B::default() }
    }

    fn observe(state: &State<B>) -> &B {
        &state.position
    }

    fn check(state: &State<B>, action: B::Move) -> Result<(), Message> {
        if state.position.legal_moves().any(|legal| legal == action) {
            return Ok(());
        }
        Err(own_message::<B>("error-illegal").with("action", action.name()))
    }

    fn apply(state: &mut State<B>, action: B::Move) {
        state.position = state.position.result(action);
    }

    fn is_opponents_turn(state: &State<B>) -> bool {
        state.seating.is_opponent(state.position.to_move())
    }

    fn score(State { seating, position }: &State<B>) -> i32 {
        if position.is_terminal() { position.utility(seating.player).signum() } else { 0 }
    }

    fn forfeited_score(state: &State<B>) -> i32 {
        if Self::is_opponents_turn(state) { 1 } else { -1 }
    }

    fn ending(state: &State<B>) -> Option<Ending> {
        let outcome = Outcome::of_lead(Self::score(state));
        let cause = if outcome == Outcome::Draw { "full" } else { B::WON_BY };
        state.position.is_terminal().then_some(Ending { outcome, cause })
    }

    fn epilogue(state: &State<B>) -> Vec<Message> {
        let winner = Player::BOTH.into_iter().find(|&player| state.position.utility(player) > 0);
        vec![match winner {
            Some(winner) => own_message::<B>("end-win").with("side", seats::name::<Self>(winner)),
            None => own_message::<B>("end-draw"),
        }]
    }

    fn label(action: B::Move) -> Arg {
        action.name().into()
    }
}

impl<B: BoardGame> TwoPlayerGame for GameOf<B> {
    const WIN: i32 = B::SEARCH.utility_of_a_win() - 1;
    const SEATS: [Seat<Player>; 2] = [
        Seat { player: Player::First, id: B::SIDES[0], color: B::COLORS[0] },
        Seat { player: Player::Second, id: B::SIDES[1], color: B::COLORS[1] },
    ];

    fn pieces(position: B, player: Player) -> u32 {
        Cell::all(B::GRID.size).filter(|&cell| position.owner(cell) == Some(player)).count() as u32
    }

    fn cell(position: B, action: B::Move) -> Option<Cell> {
        Some(position.cell(action))
    }

    fn result(lead: i32) -> Message {
        match lead {
            1.. => msg!("result-win"),
            0 => msg!("result-draw"),
            _ => msg!("result-loss"),
        }
    }

    fn utility_meaning(max: Message) -> Message {
        msg!("measure-result", side = max)
    }
}

/// Such as `a1`.
pub(crate) fn cell_name(cell: Cell) -> String {
    format!("{}{}", char::from(b'a' + cell.x), cell.y + 1)
}
