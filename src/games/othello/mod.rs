//! Othello on the standard 8×8 board.

mod agents;
mod analysis;
mod bitboard;
mod cases;
mod coach;
mod editor;
mod engine;
mod evaluation;
mod formats;
mod learning;
mod levels;
mod moves;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod nboard;
mod openings;
mod position;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod solve;
pub(crate) mod starts;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod train;
mod two_player;
mod verdict;
mod view;
mod wire;

use crate::games::two_player::{Seating, opponent_option, side_option};
use crate::kernel::{
    Action, Arg, Ending, Game, Kind, Message, OptionSpec, Options, Outcome, Rng, msg,
};
use moves::Move;
use position::{Position, Side};
use starts::Start;

pub(crate) struct Othello;

/// How many move sequences of this length there are from the start. A pass counts as a move, and
/// a game that ends sooner counts once.
pub fn othello_perft(depth: u8) -> u64 {
    Position::START.perft(depth)
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    seating: Seating<Side>,
    start: Start,
}

#[derive(Clone)]
pub(crate) struct State {
    rules: Rules,
    position: Position,
    last_placed: Option<bitboard::Square>,
}

impl Game for Othello {
    const NAME: &str = "othello";
    const OPTIONS: &[OptionSpec] = &[
        opponent_option("priority"),
        side_option(&["black", "white"]),
        OptionSpec::new("opening", "0", Kind::Integer { min: 0, max: 50 }),
        OptionSpec::choice("start", &["usual", "balanced", "puzzle"]),
    ];

    type Rules = Rules;
    type State = State;
    type Observation = Position;
    type Action = Move;

    fn rules(options: &Options) -> Result<Rules, Message> {
        Ok(Rules {
            seating: Seating::of::<Self>(options),
            start: match options.text("start") {
                "balanced" => Start::Balanced,
                "puzzle" => Start::Puzzle,
                _ => Start::Usual(options.integer("opening")),
            },
        })
    }

    fn deal(rules: Rules, mut world: Rng) -> State {
        State {
            rules,
            position: rules.start.deal(rules.seating.player, &mut world),
            last_placed: None,
        }
    }

    fn place(rules: Rules, position: &str, _: Rng) -> Result<State, Message> {
        Ok(State { rules, position: formats::obf::parse(position)?, last_placed: None })
    }

    fn observe(state: &State) -> &Position {
        &state.position
    }

    fn check(state: &State, action: Move) -> Result<(), Message> {
        state.position.check(action)
    }

    fn apply(state: &mut State, action: Move) {
        state.position = state.position.after(action);
        state.last_placed = action.square().or(state.last_placed);
    }

    fn forced(state: &State) -> Option<Move> {
        state.position.must_pass().then_some(Move::Pass)
    }

    fn is_opponents_turn(state: &State) -> bool {
        state.rules.seating.is_opponent(state.position.turn)
    }

    fn score(state: &State) -> i32 {
        state.position.lead(state.rules.seating.player)
    }

    fn forfeited_score(state: &State) -> i32 {
        if Self::is_opponents_turn(state) { 64 } else { -64 }
    }

    fn ending(state: &State) -> Option<Ending> {
        let outcome = || Outcome::of_lead(Self::score(state));
        state.position.is_over().then(|| Ending { outcome: outcome(), cause: "discs" })
    }

    fn epilogue(state: &State) -> Vec<Message> {
        let (black, white) = state.position.tally(Side::Black);
        let winner = if black > white { Side::Black } else { Side::White };
        let (most, fewest) = (black.max(white), black.min(white));
        let mut lines = vec![match black == white {
            true => msg!("othello-end-draw", discs = black),
            false => msg!("othello-end-win", side = winner.name(), most = most, fewest = fewest),
        }];
        let empty = state.position.empty().len();
        lines.extend(
            (empty > 0 && black != white).then(|| msg!("othello-end-empty", count = empty)),
        );
        lines
    }

    fn label(action: Move) -> Arg {
        match action {
            Move::Place(_) => action.name().into(),
            Move::Pass => msg!("othello-action-pass").into(),
        }
    }
}
