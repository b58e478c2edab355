//! The Inside tab's exports. They come with the game's module, which the page starts a copy of, so
//! that a step can be drawn at once.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;
use web_time::Instant;

use super::canvas::Canvas;
use super::link::Linked;
use super::worker::{BUDGET, SLICE};
use super::{JsResult, throw, to_js};
use crate::inside::AnyInside;
use crate::kernel::Arg;
use crate::kernel::view::{Painter, point};
use crate::kernel::walkthrough::{Diagram, Focus, Surface};

#[wasm_bindgen]
pub struct Inside {
    game: Linked,
    inner: Box<dyn AnyInside>,
    focus: Focus,
}

#[wasm_bindgen]
impl Inside {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> JsResult<Self> {
        let (game, setup) = Linked::read(setup).map_err(throw)?;
        Ok(Self { game, inner: (game.inside)(&setup), focus: Focus::default() })
    }

    /// Goes to the position that `codes` reach from the start.
    pub fn follow(&mut self, codes: &[u8]) -> JsResult<()> {
        self.inner.timeline_mut().mirror(0, codes).map_err(throw)
    }

    /// Works for one slice. Once the agent has decided, gives the number of steps.
    pub fn think(&mut self, agent: &str) -> JsResult<Option<usize>> {
        let agent = (self.game.agent)(self.inner.timeline_mut().setup(), agent).map_err(throw)?;
        let began = Instant::now();
        while self.inner.think(&agent, BUDGET).map_err(throw)?.is_none() {
            if began.elapsed() >= SLICE {
                return Ok(None);
            }
        }
        self.focus = Focus::default();
        Ok(self.inner.walkthrough().map(|walkthrough| walkthrough.steps()))
    }

    /// Goes to a step, or to the last if there are fewer. Another step lets go of the picked node.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn show(&mut self, step: usize, is_overview: bool, least_type: f32) -> JsValue {
        let frame = self.inner.walkthrough().map(|walkthrough| {
            let step = step.min(walkthrough.steps() - 1);
            let node = self.focus.node.take().filter(|_| step == self.focus.step);
            self.focus = Focus { step, node, is_overview, least_type };
            walkthrough.frame(&self.focus)
        });
        to_js(&frame)
    }

    #[wasm_bindgen(js_name = pickAt)]
    pub fn pick_at(&mut self, width: f32, height: f32, x: f32, y: f32) {
        self.pick(|diagram, focus| diagram.node_at(focus, point(width, height), point(x, y)));
    }

    #[wasm_bindgen(js_name = pickBeside)]
    pub fn pick_beside(&mut self, dx: i8, dy: i8) {
        self.pick(|diagram, focus| diagram.node_beside(focus, (dx, dy)).or(focus.node.clone()));
    }

    /// The step's picture or, with `is_node`, the board of the node that is being looked at.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        width: f32,
        height: f32,
        is_dark: bool,
        is_node: bool,
        #[wasm_bindgen(unchecked_param_type = "(arg: Arg) => string")] say: &js_sys::Function,
    ) {
        let say = |arg: &Arg| match arg {
            Arg::Text(text) => text.clone(),
            _ => say
                .call1(&JsValue::NULL, &to_js(arg))
                .ok()
                .and_then(|text| text.as_string())
                .unwrap_or_default(),
        };
        let surface = Surface { size: point(width, height), is_dark, say: &say };
        let painter: &mut dyn Painter =
            &mut Canvas::new(context).with_least_type(self.focus.least_type);
        match is_node {
            true => self.inner.paint_node(&self.focus, painter, &surface),
            false => self.inner.paint(&self.focus, painter, &surface),
        }
    }
}

impl Inside {
    fn pick(&mut self, find: impl FnOnce(&dyn Diagram, &Focus) -> Option<Vec<u8>>) {
        let diagram = self.inner.walkthrough().and_then(|walkthrough| walkthrough.diagram());
        self.focus.node = diagram.and_then(|diagram| find(diagram, &self.focus));
    }
}
