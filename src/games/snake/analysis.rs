//! Why a game was lost, and the last step at which `planner` could still have saved it.

use serde::{Deserialize, Serialize};

use super::agents::Rescuer;
use super::paths::way_to_tail;
use super::{Board, Direction, Snake};
use crate::kernel::{
    Analyse, AnyTimeline, DecisiveStep, Game, Mark, Message, Outcome, Reporter, Timeline, Tone,
    msg, pause,
};

#[derive(Deserialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum SnakeQuery {
    Review,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum SnakeReport {
    Review(SnakeReview),
}

#[derive(Clone, Serialize, tsify::Tsify)]
pub(crate) struct SnakeReview {
    cause: Message,
    marks: Vec<Mark>,
    /// Absent while it is being looked for, and in a game that was not lost.
    rescue: Option<u32>,
}

impl Analyse for Snake {
    type Query = SnakeQuery;
    type Report = SnakeReport;

    async fn analyse(
        timeline: Timeline<Self>,
        _: SnakeQuery,
        reporter: Reporter<SnakeReport>,
    ) -> Result<(), Message> {
        if !is_lost(&timeline) {
            let cause = msg!("snake-review-waiting");
            reporter.send(SnakeReport::Review(SnakeReview {
                cause,
                marks: Vec::new(),
                rescue: None,
            }));
            return Ok(());
        }
        let review = match timeline.state().crash {
            Some(_) => crash(&timeline).await,
            None => stall(&timeline),
        };
        reporter.send(SnakeReport::Review(review.clone()));
        let rescue = last_step_to_save(&timeline, &reporter).await;
        reporter.send(SnakeReport::Review(SnakeReview { rescue, ..review }));
        Ok(())
    }

    async fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> Result<(), Message> {
        if is_lost(&timeline)
            && let Some(step) = last_step_to_save(&timeline, &reporter).await
        {
            let (state, action) = (timeline.state_at(step), timeline.history()[step as usize]);
            let text = msg!("snake-decisive", step = step + 1, action = Snake::label(action));
            let marks = vec![Mark::arrow(state.board.head(), action.step())];
            reporter.send(DecisiveStep { step, text, marks });
        }
        Ok(())
    }
}

/// The worker is not told of a stall, so it is recognised by the steps since the last meal.
fn is_lost(timeline: &Timeline<Snake>) -> bool {
    let hungry_since =
        Snake::patience(timeline.rules()).and_then(|steps| timeline.step().checked_sub(steps));
    let has_stalled = |step| timeline.state_at(step).board.len() == timeline.state().board.len();
    timeline.summary().outcome == Outcome::Loss || hungry_since.is_some_and(has_stalled)
}

async fn last_step_to_save<R: Serialize>(
    timeline: &Timeline<Snake>,
    reporter: &Reporter<R>,
) -> Option<u32> {
    // The planner does not play among walls.
    (timeline.rules().walls == 0).then_some(())?;
    let mut rescuer = Rescuer::new(timeline.rules());
    for step in (0..timeline.step()).rev() {
        reporter.progress(timeline.step() - step, timeline.step());
        if rescuer.saves(timeline.state_at(step)).await {
            return Some(step);
        }
    }
    None
}

async fn crash(timeline: &Timeline<Snake>) -> SnakeReview {
    let (mut step, mut pocket) = (timeline.step() - 1, None);
    loop {
        let board = timeline.state_at(step).board;
        let Some(room) = way_to_tail(&board).err().filter(|_| step > 0) else { break };
        pocket = Some((step, room, board.len()));
        step -= 1;
        pause().await;
    }
    let last = &timeline.state().board;
    let had_a_move = Direction::ALL.into_iter().any(|direction| last.try_move(direction).is_ok());
    match pocket.filter(|_| !had_a_move) {
        Some((step, cells, length)) => SnakeReview {
            cause: msg!("snake-cause-pocket", step = step, room = cells.len(), length = length),
            marks: Mark::zone(cells, Tone::Danger, msg!("snake-legend-pocket"))
                .into_iter()
                .collect(),
            rescue: None,
        },
        None => SnakeReview { cause: msg!("snake-cause-blunder"), marks: Vec::new(), rescue: None },
    }
}

fn stall(timeline: &Timeline<Snake>) -> SnakeReview {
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
    SnakeReview {
        cause: heads.as_ref().map_or(msg!("snake-cause-wander"), |heads| {
            msg!("snake-cause-loop", steps = heads.len() - 1)
        }),
        marks: heads.map(|heads| Mark::path(heads, Tone::Danger)).into_iter().collect(),
        rescue: None,
    }
}
