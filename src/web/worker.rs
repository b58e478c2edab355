//! The worker's exports: a copy of the match on screen, and the agents that follow it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::link::Linked;
use super::{JsResult, from_js, throw, to_js};
use crate::arena::{AnyRunner, Thinker};
use crate::kernel::analysis::Progress;
use crate::kernel::question::{Answer, Finish, Question};
use crate::kernel::{Message, Mover, Reporter, Task, Thought, pause};

/// How long the worker is deaf to messages, and so how soon a cancellation takes effect.
pub(super) const SLICE: Duration = Duration::from_millis(12);
/// The work between two looks at the clock.
pub(super) const BUDGET: u32 = 2000;

#[wasm_bindgen]
pub struct Mirror {
    game: Linked,
    runner: Box<dyn AnyRunner>,
}

/// What one slice of work has brought.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Slice {
    /// Absent if there is nothing new. The query tells its type.
    #[tsify(type = "object | undefined")]
    report: Option<serde_json::Value>,
    /// How much of the work is done, from 0 to 1.
    share: Option<f32>,
    is_done: bool,
}

/// A query, being worked on.
#[wasm_bindgen]
pub struct Analysis {
    task: Task<Result<(), Message>>,
    progress: Rc<RefCell<Progress>>,
}

#[wasm_bindgen]
impl Analysis {
    /// Works for one slice.
    #[wasm_bindgen(unchecked_return_type = "Slice")]
    pub fn advance(&mut self) -> JsResult<JsValue> {
        let began = Instant::now();
        let mut result = None;
        while result.is_none() && began.elapsed() < SLICE {
            result = self.task.advance(BUDGET).cloned();
        }
        let is_done = result.transpose().map_err(throw)?.is_some();
        let mut progress = self.progress.borrow_mut();
        Ok(to_js(&Slice { report: progress.report.take(), share: progress.share, is_done }))
    }
}

/// Hands over a file that an answer was refused for.
#[wasm_bindgen]
pub fn supply(name: &str, bytes: &[u8]) {
    Linked::supply_all(name, bytes);
}

#[wasm_bindgen]
impl Mirror {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> JsResult<Self> {
        let (game, setup) = Linked::read(setup).map_err(throw)?;
        Ok(Self { game, runner: (game.runner)(&setup) })
    }

    /// Goes to the position that `codes` reach from step `from`.
    pub fn follow(&mut self, from: u32, codes: &[u8]) -> JsResult<()> {
        self.runner.timeline_mut().mirror(from, codes).map_err(throw)
    }

    /// Without a query, it looks for the step that decided the game.
    pub fn analyse(&self, query: JsValue) -> JsResult<Analysis> {
        let progress = Rc::default();
        Ok(Analysis {
            task: self.runner.analyse(from_js(query)?, &progress).map_err(throw)?,
            progress,
        })
    }

    /// Has an agent play the whole game from its start, and reports how that ends.
    #[wasm_bindgen(js_name = playOut)]
    pub fn play_out(&self, agent: String) -> Analysis {
        let (progress, setup) = (Rc::default(), self.runner.timeline().setup().clone());
        let reporter = Reporter::<Finish>::new(&progress);
        let linked = self.game;
        let work = async move {
            let (mut game, agent) = ((linked.runner)(&setup), (linked.agent)(&setup, &agent)?);
            while game.timeline().summary().cause.is_none() {
                if let Thought::Decided(step) =
                    game.think(Thinker::SeatOf(&agent), BUDGET, false)?
                {
                    game.timeline_mut().play_code(step.action, Mover::Agent)?;
                }
                pause().await;
            }
            reporter.send(game.timeline().summary().into());
            Ok(())
        };
        Analysis { task: Task::new(work), progress }
    }

    /// Thinks for one slice, through as many moves as are wanted and fit.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn think(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Question")] question: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.answer(&from_js(question)?).map_err(throw)?))
    }
}

impl Mirror {
    fn answer(&mut self, question: &Question) -> Result<Answer, Message> {
        let agent = (self.game.agent)(self.runner.timeline().setup(), &question.agent)?;
        let thinker =
            if question.is_hint { Thinker::Only(&agent) } else { Thinker::SeatOf(&agent) };
        let began = Instant::now();
        let mut codes = Vec::new();
        let explanation = loop {
            let is_late = began.elapsed() >= SLICE;
            // Only the last move of a batch is shown, so only that one is explained.
            let is_last = is_late || codes.len() as u32 + 1 >= question.max_moves;
            match self.runner.think(thinker, BUDGET, is_last)? {
                Thought::Decided(decision) => {
                    codes.push(decision.action);
                    if is_last {
                        break decision.explanation;
                    }
                    // Stalls are for the page to declare, so here no agent is said to move.
                    self.runner.timeline_mut().play_code(decision.action, Mover::Person)?;
                    if self.runner.timeline().summary().cause.is_some() {
                        break None;
                    }
                }
                Thought::Pending(progress) if is_late => {
                    break progress.filter(|_| codes.is_empty());
                }
                Thought::Pending(_) => {}
            }
        };
        Ok(Answer { codes, explanation, agent: self.runner.who(thinker) })
    }
}
