//! Any of the seven actions, each as likely as the next. It keeps track of where it stands only
//! to show that on the board.

use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::{Action, Percept, Rules, Wumpus};
use crate::kernel::{Action as _, Agent, DecisionContext, Explanation, Mark};

pub(super) struct Random(Knowledge);

impl Random {
    pub(super) fn new(rules: Rules) -> Self {
        Self(Knowledge::new(rules))
    }
}

impl Agent<Wumpus> for Random {
    fn perceive(&mut self, percept: &Percept) {
        self.0.perceive(*percept);
    }

    fn acted(&mut self, action: Action) {
        self.0.acted(action);
    }

    fn think(&mut self, _: &Percept, context: &mut DecisionContext) -> Option<Action> {
        let action = context.rng.pick(Action::ALL)?;
        context.explain(|| {
            let pose = self.0.pose;
            let mark = match action {
                Action::Grab | Action::Release | Action::Climb => Mark::Ring { cell: pose.cell },
                _ => Mark::arrow(pose.cell, pose.facing.after(action).step()),
            };
            Explanation::lottery::<Wumpus>(Action::ALL, action).marking([mark])
        });
        Some(action)
    }
}
