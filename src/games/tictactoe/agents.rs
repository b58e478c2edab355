//! The agents, all from the library, and the move that lost a game.

use super::{Rules, Side, Square, TicTacToe};
use crate::algorithms::alphabeta::alphabeta;
use crate::algorithms::{TwoPlayer, Untraced};
use crate::kernel::{
    Action, Agent, AgentChoice, AgentSpec, Analyse, Cell, DecisiveStep, Kind, Ladder, Mark,
    Message, OptionSpec, Reporter, Rng, Timeline, msg,
};
use crate::two_player::{MctsAgent, Method, MinimaxAgent, RandomAgent, TwoPlayerGame};

/// Every search goes to the end of the game.
const DEPTH: u32 = 9;

impl Ladder for TicTacToe {
    const AGENTS: &[AgentSpec] = &[
        AgentSpec::plain("random"),
        AgentSpec::plain("minimax"),
        AgentSpec { name: "alphabeta", options: &[OptionSpec::new("ordering", "0", Kind::Flag)] },
        AgentSpec {
            name: "mcts",
            options: &[OptionSpec::new(
                "playouts",
                "2000",
                Kind::Integer { min: 1, max: 1_000_000 },
            )],
        },
    ];
    const DEFAULT_AGENT: &str = "alphabeta";

    fn build_agent(choice: &AgentChoice, _: Rules, _: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(RandomAgent),
            "minimax" => Box::new(MinimaxAgent::new(Method::Minimax, DEPTH)),
            "alphabeta" => {
                let orders_moves = choice.options.flag("ordering");
                Box::new(MinimaxAgent::new(Method::AlphaBeta { orders_moves }, DEPTH))
            }
            "mcts" => Box::new(MctsAgent::new(choice.options.integer("playouts"))),
            other => unreachable!("{other} is listed but not built"),
        }
    }
}

impl TwoPlayerGame for TicTacToe {
    const WIN: i32 = 0;

    fn player_name(side: Side) -> Message {
        side.name()
    }

    fn other(side: Side) -> Side {
        side.other()
    }

    fn cell(square: Square) -> Option<Cell> {
        Some(square.cell())
    }

    fn result(lead: i32) -> Message {
        match lead {
            1.. => msg!("tictactoe-result-win"),
            0 => msg!("tictactoe-result-draw"),
            _ => msg!("tictactoe-result-loss"),
        }
    }

    fn utility_meaning(max: Message) -> Message {
        msg!("tictactoe-measure-result", side = max)
    }
}

impl Analyse for TicTacToe {
    type Query = ();
    type Report = ();

    async fn analyse(_: Timeline<Self>, (): (), reporter: Reporter<()>) -> Result<(), Message> {
        reporter.send(());
        Ok(())
    }

    /// The last move that changed the result of perfect play.
    async fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> Result<(), Message> {
        for (step, &played) in timeline.history().iter().enumerate().rev() {
            let position = timeline.state_at(step as u32).position;
            let (side, (value, best)) =
                (position.to_move(), alphabeta(position, DEPTH, true, &mut Untraced).await);
            if let Some(best) = best.filter(|_| value != timeline.state().position.utility(side)) {
                let text = msg!(
                    "tictactoe-decisive",
                    step = step + 1,
                    side = side.name(),
                    played = played.name(),
                    best = best.name(),
                    result = Self::result(value)
                );
                reporter.send(DecisiveStep {
                    step: step as u32,
                    text,
                    marks: vec![Mark::Ring { cell: best.cell() }],
                });
                break;
            }
        }
        Ok(())
    }
}
