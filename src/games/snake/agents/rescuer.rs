//! Tells whether `planner` would fill the board from a position of one game.

use rustc_hash::FxHashSet;

use super::planner::{Certifier, recovery};
use crate::games::snake::{Rules, Snake, State};
use crate::kernel::{DecisionContext, Game, Rng, Watch, pause};

pub(in crate::games::snake) struct Rescuer {
    certifier: Certifier,
    /// The positions that the planner has been played from. None was saved, or the search would
    /// have ended. Its recovery depends on the position alone, so whatever meets one is lost too.
    tried: FxHashSet<u64>,
}

impl Rescuer {
    pub(in crate::games::snake) fn new(rules: Rules) -> Self {
        Self { certifier: Certifier::new(rules), tried: FxHashSet::default() }
    }

    /// Plays the planner's own moves until the snake lies on a cycle, from where it cannot lose.
    /// Once this is true, it must not be asked again.
    pub(in crate::games::snake) async fn saves(&mut self, mut state: State) -> bool {
        let mut hunger = 0;
        while Snake::ending(&state).is_none() && Some(hunger) < Snake::patience(state.board.rules) {
            pause().await;
            if !self.tried.insert(fingerprint(&state)) {
                return false;
            }
            if self.certifier.certify(&state.board).is_some() {
                return true;
            }
            let length = state.board.len();
            let mut context = DecisionContext::new(Rng::for_agent(0), 0, Watch::Nothing);
            state.apply(recovery::step(&self.certifier.roads, &state.board, &mut context));
            hunger = if state.board.len() > length { 0 } else { hunger + 1 };
        }
        state.board.is_full()
    }
}

fn fingerprint(State { board, .. }: &State) -> u64 {
    let bytes = [&board.food].into_iter().chain(board.body()).flat_map(|cell| [cell.x, cell.y]);
    crate::kernel::fingerprint(bytes)
}
