//! Othello as the library's minimax, alpha-beta and Monte Carlo search see it.

use super::evaluation::Evaluation;
use super::{Move, Othello, Position, Side};
use crate::algorithms::TwoPlayer;
use crate::games::two_player::{Seat, TwoPlayerGame};
use crate::kernel::{Cell, Message, Rng, msg};

impl TwoPlayer for Position {
    type Move = Move;
    type Player = Side;

    fn to_move(self) -> Side {
        self.turn
    }

    fn legal_moves(self) -> impl Iterator<Item = Move> {
        self.actions()
    }

    fn result(self, action: Move) -> Self {
        self.after(action)
    }

    fn is_terminal(self) -> bool {
        self.is_over()
    }

    fn utility(self, side: Side) -> i32 {
        let lead = self.lead(side);
        lead.signum() * Othello::WIN + lead
    }

    fn evaluate(self, side: Side) -> i32 {
        Evaluation::of(self, side).total()
    }

    /// Works the moves out once, where the usual way would do it four times.
    fn random_move(self, rng: &mut Rng) -> Option<Move> {
        let moves = self.moves();
        let square = moves.iter().nth(rng.below(moves.len().max(1)) as usize);
        square.map(Move::Place).or_else(|| self.must_pass().then_some(Move::Pass))
    }
}

impl TwoPlayerGame for Othello {
    const WIN: i32 = 1000;
    const HAS_MARGINS: bool = true;
    const SEATS: [Seat<Side>; 2] = [
        Seat { player: Side::Black, id: "black", color: "#1b1c23" },
        Seat { player: Side::White, id: "white", color: "#f7f5ee" },
    ];

    fn pieces(position: Position, side: Side) -> u32 {
        position.discs(side).len()
    }

    fn cell(_: Position, action: Move) -> Option<Cell> {
        action.square().map(|square| square.cell())
    }

    fn result(lead: i32) -> Message {
        let result = match lead {
            1.. => msg!("othello-result-win"),
            0 => msg!("othello-result-draw"),
            _ => msg!("othello-result-loss"),
        };
        result.with("discs", lead.abs())
    }

    fn utility_meaning(max: Message) -> Message {
        msg!("othello-measure-lead", side = max)
    }

    fn evaluation_parts(position: Position, side: Side) -> Option<Message> {
        Some(Evaluation::of(position, side).itemise())
    }
}
