//! Why a game was lost, and the last step at which `planner` could still have saved it.

use serde::{Deserialize, Serialize};

use super::agents::Rescuer;
use super::flood::Flood;
use super::{Board, Direction, Snake};
use crate::kernel::{Analyse, AnyTimeline, Mark, Message, Reporter, Timeline, Tone, msg, pause};

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum SnakeQuery {
    /// About a game that has ended. Gives an `Inquest`.
    Inquest,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Inquest {
    cause: Message,
    marks: Vec<Mark>,
    /// Absent while it is being looked for.
    rescue: Option<u32>,
}

impl Analyse for Snake {
    type Query = SnakeQuery;

    async fn analyse(
        timeline: Timeline<Self>,
        _: SnakeQuery,
        reporter: Reporter,
    ) -> Result<(), Message> {
        let mut inquest = match timeline.state().crash {
            Some(_) => crash(&timeline).await,
            None => stall(&timeline),
        };
        reporter.send(&inquest);
        let rescuer = Rescuer::new(timeline.rules());
        for step in (0..timeline.step()).rev() {
            if rescuer.saves(timeline.state_at(step)).await {
                inquest.rescue = Some(step);
                break;
            }
        }
        reporter.send(&inquest);
        Ok(())
    }
}

async fn crash(timeline: &Timeline<Snake>) -> Inquest {
    let (mut step, mut pocket) = (timeline.step() - 1, None);
    loop {
        let board = timeline.state_at(step).board;
        let search = Flood::until(&board, board.tail());
        if step == 0 || search.path_to(board.tail()).is_some() {
            break;
        }
        pocket = Some((step, search.cells().collect::<Vec<_>>(), board.len()));
        step -= 1;
        pause().await;
    }
    let last = &timeline.state().board;
    let had_a_move = Direction::ALL.into_iter().any(|direction| last.try_move(direction).is_ok());
    match pocket.filter(|_| !had_a_move) {
        Some((step, cells, length)) => Inquest {
            cause: msg!("snake-cause-pocket", step = step, room = cells.len(), length = length),
            marks: Mark::zone(cells, Tone::Danger, msg!("snake-legend-pocket"))
                .into_iter()
                .collect(),
            rescue: None,
        },
        None => Inquest { cause: msg!("snake-cause-blunder"), marks: Vec::new(), rescue: None },
    }
}

fn stall(timeline: &Timeline<Snake>) -> Inquest {
    let last: &Board = &timeline.state().board;
    let first = timeline.step().saturating_sub(2 * last.rules.cells() as u32);
    let (mut state, mut heads) = (timeline.state_at(first), None);
    for &direction in &timeline.history()[first as usize..] {
        if state.board.body() == last.body() {
            heads = Some(vec![last.head()]);
        }
        state.apply(direction);
        heads.iter_mut().for_each(|heads| heads.push(state.board.head()));
    }
    Inquest {
        cause: heads.as_ref().map_or(msg!("snake-cause-wander"), |heads| {
            msg!("snake-cause-loop", steps = heads.len() - 1)
        }),
        marks: heads.map(|heads| Mark::path(heads, Tone::Danger)).into_iter().collect(),
        rescue: None,
    }
}
