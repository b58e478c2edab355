//! Why `bayes` chose as it did.

use super::bayes::{Choice, rounded};
use super::{explorer, plain_reason};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::overlays::{self, percent};
use crate::games::wumpus::routes::{Goal, Routes};
use crate::kernel::{Explanation, msg};

pub(super) fn explain(
    known: &Knowledge,
    odds: &Odds,
    routes: &Routes,
    choice: &Choice,
) -> Explanation {
    let &Choice { goal, chance, limit, .. } = choice;
    let reason = match goal {
        Goal::Enter(pose) => match chance {
            0.0 => msg!("wumpus-why-no-risk"),
            _ if limit.is_finite() => msg!("wumpus-why-small-risk"),
            _ => msg!("wumpus-why-least-risk"),
        }
        .with("cell", known.name(pose.cell)),
        Goal::Shoot(_) => msg!("wumpus-why-guess", goal = explorer::label(goal)),
        Goal::Fetch(_) | Goal::Leave => msg!("wumpus-why-too-risky"),
    };
    let entering = choice.entrances.iter().map(|&(other, cell)| {
        let risk = f64::from(rounded(odds.death(cell))) / 1e7;
        let [pit, wumpus] = [odds.pit(cell), odds.wumpus(CellSet::of(cell))].map(percent);
        explorer::alternative(routes, other, 0.0 - risk, other == goal)
            .reading(percent(odds.death(cell)))
            .detailing([msg!("wumpus-chances", pit = pit, wumpus = wumpus)])
    });
    let other = (!matches!(goal, Goal::Enter(_)))
        .then(|| explorer::alternative(routes, goal, 0.0, true).reading(percent(0.0)));
    let limit = format!("{}%", (1e6 * limit).round() / 1e4);
    Explanation::new(reason.with("chance", percent(chance)).with("limit", limit))
        .plainly(plain_reason::of(known, goal))
        .ranking_costs(msg!("wumpus-measure-death"), entering.chain(other).collect())
        .marking(overlays::heat(odds, known, known.frontier()))
        .marking(explorer::route(routes, goal))
}
