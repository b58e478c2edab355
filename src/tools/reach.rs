//! Whether the result that an exercise asks for can still be reached. What is too large to work
//! out is taken to be within reach, so a refusal is always true.

use crate::challenge::Target;
use crate::kernel::view::View;
use crate::kernel::{AnyTimeline, Ladder, Message, Outcome, Timeline, msg};

/// The Embed dialog waits for the search.
const MAX_POSITIONS: u32 = 200_000;
/// A line that is longer is one of a game that need never end.
const MAX_DEPTH: u32 = 40;

/// Gives a warning if it takes a mistake of the opponent's.
pub(super) fn check<G: View + Ladder>(
    game: &Timeline<G>,
    target: Target,
) -> Result<Option<Message>, Message> {
    let state = game.state();
    let ceiling = (G::LIMITS.ceiling)(state);
    let out_of_reach = match target {
        Target::Score(least) if least > ceiling.score => {
            return Err(msg!("embed-score-too-high", most = ceiling.score));
        }
        Target::Win if !ceiling.can_win => return Err(msg!("embed-no-win")),
        Target::Score(_) => msg!("embed-no-score"),
        Target::Win => msg!("embed-no-win"),
    };
    let reaches = |is_helped| {
        Search { target, is_helped, positions: 0 }.reaches::<G>(state, 0) != Some(false)
    };
    let is_perfect = |opponent: String| (G::LIMITS.is_perfect)(state, &opponent);
    if reaches(false) {
        Ok(None)
    } else if !reaches(true) {
        Err(out_of_reach)
    } else if game.setup().opponent::<G>().is_some_and(|agent| is_perfect(agent.to_string())) {
        Err(msg!("embed-perfect-opponent"))
    } else {
        Ok(Some(msg!("embed-needs-mistake")))
    }
}

struct Search {
    target: Target,
    /// The opponent plays whatever suits the student.
    is_helped: bool,
    positions: u32,
}

impl Search {
    /// `None` if it gave up.
    fn reaches<G: View>(&mut self, state: &G::State, depth: u32) -> Option<bool> {
        if let Some(ending) = G::ending(state) {
            return Some(match self.target {
                Target::Win => ending.outcome == Outcome::Win,
                Target::Score(least) => G::score(state) >= least,
            });
        }
        self.positions += 1;
        if self.positions > MAX_POSITIONS || depth > MAX_DEPTH {
            return None;
        }
        let wanted = self.is_helped || !G::is_opponents_turn(state);
        for action in (G::LIMITS.actions)(state) {
            let mut next = state.clone();
            G::apply(&mut next, action);
            if self.reaches::<G>(&next, depth + 1)? == wanted {
                return Some(wanted);
            }
        }
        Some(!wanted)
    }
}
