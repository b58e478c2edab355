//! The Inside tab: has an agent decide with its tracer on, and shows the steps.

#[cfg(test)]
mod tests;

use crate::kernel::view::screen::{Picture, paint_board};
use crate::kernel::view::{AXES, Painter, Place, View};
use crate::kernel::walkthrough::{Focus, Frame, Surface, Walkthrough};
use crate::kernel::{
    Action, AgentCache, AgentChoice, AnyTimeline, Ladder, Mark, Message, Setup, Timeline, Watch,
    msg,
};

pub(crate) fn open<G: View + Ladder>(setup: &Setup) -> Box<dyn AnyInside> {
    Box::new(Inside::<G> {
        timeline: Timeline::new(setup.clone()),
        agents: AgentCache::new(),
        walkthrough: None,
    })
}

struct Inside<G: Ladder> {
    timeline: Timeline<G>,
    agents: AgentCache<G>,
    walkthrough: Option<Box<dyn Walkthrough>>,
}

/// An [`Inside`] of whichever game.
pub(crate) trait AnyInside {
    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline;
    /// Works on the decision at the cursor. Once it is made, gives its action, and has its steps.
    fn think(&mut self, agent: &AgentChoice, budget: u32) -> Result<Option<&'static str>, Message>;
    /// Of the last decision that was made.
    fn walkthrough(&self) -> Option<&dyn Walkthrough>;
    /// The diagram if there is one, or else the board with the step on it, as large as fits.
    fn paint(&self, focus: &Focus, painter: &mut dyn Painter, surface: &Surface);
    /// The board of the diagram's node that is being looked at.
    fn paint_node(&self, focus: &Focus, painter: &mut dyn Painter, surface: &Surface);
}

impl<G: View + Ladder> AnyInside for Inside<G> {
    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline {
        &mut self.timeline
    }

    fn think(&mut self, agent: &AgentChoice, budget: u32) -> Result<Option<&'static str>, Message> {
        let (action, context) = self.agents.consult(agent, &self.timeline, budget, Watch::Steps)?;
        let Some(action) = action else { return Ok(None) };
        // A forced move, or a walk home, takes no algorithm.
        let only_step = || -> Box<dyn Walkthrough> {
            let (sentence, marks) =
                context.explanation.map_or((msg!("why-unexplained"), Vec::new()), |why| {
                    (why.basis.unwrap_or(why.reason), why.marks)
                });
            Box::new(vec![Frame {
                marks,
                action: Some(action.name()),
                ..Frame::new(sentence, None, 0)
            }])
        };
        self.walkthrough = Some(context.walkthrough.unwrap_or_else(only_step));
        Ok(Some(action.name()))
    }

    fn walkthrough(&self) -> Option<&dyn Walkthrough> {
        self.walkthrough.as_deref()
    }

    fn paint(&self, focus: &Focus, painter: &mut dyn Painter, surface: &Surface) {
        let Some(walkthrough) = self.walkthrough() else { return };
        if let Some(diagram) = walkthrough.diagram() {
            return diagram.paint(focus, painter, surface);
        }
        let marks = walkthrough.frame(focus).marks;
        paint_state::<G>(self.timeline.state(), &marks, painter, surface, |painter, pixel| {
            walkthrough.paint_on_board(
                focus.step,
                painter,
                G::grid(self.timeline.state(), false),
                pixel,
            );
        });
    }

    fn paint_node(&self, focus: &Focus, painter: &mut dyn Painter, surface: &Surface) {
        let Some(Frame { node: Some(node), marks, .. }) =
            self.walkthrough().map(|each| each.frame(focus))
        else {
            return;
        };
        let mut state = self.timeline.state().clone();
        node.moves.iter().for_each(|&code| G::apply(&mut state, G::Action::ALL[usize::from(code)]));
        paint_state::<G>(&state, &marks, painter, surface, |_, _| {});
    }
}

/// In the middle of the surface, and with nothing revealed.
fn paint_state<G: View>(
    state: &G::State,
    marks: &[Mark],
    painter: &mut dyn Painter,
    surface: &Surface,
    paint_over: impl FnOnce(&mut dyn Painter, f32),
) {
    // In large type the axes need a wider frame, which is a share of the board without it.
    let margin = 0.85 * painter.least_type();
    let axes =
        AXES.max(margin / (surface.size.x.min(surface.size.y) - 2.0 * margin).max(margin + 1.0));
    let extent = G::grid(state, false).framed_by(axes).framed_extent();
    let scale = (surface.size.x / extent.x).min(surface.size.y / extent.y);
    let picture = Picture {
        width: scale * extent.x,
        axes,
        marks,
        is_dark: surface.is_dark,
        ..Picture::default()
    };
    painter.within(Place::at((surface.size - extent * scale) * 0.5), |painter| {
        paint_board::<G>(state, None, &picture, painter, paint_over);
    });
}
