//! Tic-tac-toe, whose whole game tree is small enough to draw. Squares are named as in Othello,
//! from a1 at the top left.

mod agents;
mod position;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::algorithms::TwoPlayer;
use crate::kernel::formats::{File, Formats, Record, Records};
use crate::kernel::options::HUMAN;
use crate::kernel::{
    Action, Arg, Cell, Ending, Game, Kind, Message, OptionSpec, Options, Outcome, Rng, Wire, msg,
};
use position::{Position, Side, Square};

pub(crate) struct TicTacToe;

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    player: Side,
    /// With no opponent's agent, the player holds both sides.
    has_opponent: bool,
}

#[derive(Clone)]
pub(crate) struct State {
    rules: Rules,
    position: Position,
}

impl Game for TicTacToe {
    const NAME: &str = "tictactoe";
    const OPTIONS: &[OptionSpec] = &[
        OptionSpec::new("opponent", "random", Kind::Opponent),
        OptionSpec { alternates: true, ..OptionSpec::choice("side", &["x", "o"]) },
    ];

    type Rules = Rules;
    type State = State;
    type Observation = Position;
    type Action = Square;

    fn rules(options: &Options) -> Result<Rules, Message> {
        let player = if options.text("side") == "o" { Side::O } else { Side::X };
        Ok(Rules { player, has_opponent: options.text("opponent") != HUMAN })
    }

    fn deal(rules: Rules, _: Rng) -> State {
        State { rules, position: Position::default() }
    }

    fn observe(state: &State) -> &Position {
        &state.position
    }

    fn check(state: &State, square: Square) -> Result<(), Message> {
        match state.position.owner(square) {
            Some(_) => Err(msg!("tictactoe-error-taken", square = square.name())),
            None => Ok(()),
        }
    }

    fn apply(state: &mut State, square: Square) {
        state.position = state.position.result(square);
    }

    fn is_opponents_turn(state: &State) -> bool {
        state.rules.has_opponent && state.position.to_move() != state.rules.player
    }

    fn score(state: &State) -> i32 {
        state.position.utility(state.rules.player)
    }

    fn forfeited_score(state: &State) -> i32 {
        if Self::is_opponents_turn(state) { 1 } else { -1 }
    }

    fn ending(state: &State) -> Option<Ending> {
        state.position.is_terminal().then(|| match Self::score(state) {
            1 => Ending::win("line"),
            0 => Ending { outcome: Outcome::Draw, cause: "full" },
            _ => Ending::loss("line"),
        })
    }

    fn epilogue(state: &State) -> Vec<Message> {
        vec![match state.position.line() {
            Some((side, _)) => msg!("tictactoe-end-win", side = side.name()),
            None => msg!("tictactoe-end-draw"),
        }]
    }

    fn label(square: Square) -> Arg {
        square.name().into()
    }
}

impl Formats for TicTacToe {
    /// The moves, such as `b2 a1`.
    fn import(file: File) -> Result<Records, Message> {
        let record = Record { actions: file.text.to_owned(), ..Record::default() };
        Ok(Records { records: vec![record], ..Records::default() })
    }
}

impl Wire for TicTacToe {
    fn cell(json: &Value) -> Option<Cell> {
        Some(Square::parse(json.as_str()?).ok()?.cell())
    }

    fn write(position: &Position) -> Value {
        let letters =
            Square::ALL.iter().map(|&square| position.owner(square).map_or('-', Side::letter));
        let legal: Vec<_> = position.legal_moves().map(Square::name).collect();
        json!({ "board": letters.collect::<String>(), "turn": position.to_move().letter(), "legal": legal })
    }

    fn read(_: Rules, json: Value) -> Result<Position, Message> {
        let board = String::deserialize(&json["board"]).map_err(Message::bad_json)?;
        Position::read(&board)
            .filter(|position| !position.is_terminal())
            .ok_or(msg!("tictactoe-error-board"))
    }
}
