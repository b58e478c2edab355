//! Flips as many discs as it can, right now. It is the beginner's mistake: discs change hands all
//! game long, and owning many early leaves few good moves.

use crate::games::othello::{Move, Othello, Position};
use crate::kernel::{Alternative, DecisionContext, Explanation, Mark, Reflex, Tone, msg};

pub(super) struct Greedy;

impl Reflex for Greedy {
    type Game = Othello;

    fn decide(&self, position: &Position, context: &mut DecisionContext) -> Move {
        let flips = |square| position.flips(square).len();
        let most = position.moves().iter().map(flips).max();
        let best: Vec<_> =
            position.moves().iter().filter(|&square| Some(flips(square)) == most).collect();
        let Some(chosen) = context.rng.pick(&best) else { return Move::Pass };
        context.explain(|| {
            let moves = || position.moves().iter();
            let counts = moves().map(|to| {
                Alternative::new::<Othello>(Move::Place(to), flips(to), to == chosen)
                    .reading(msg!("othello-value-flips", count = flips(to)))
            });
            Explanation::new(msg!(
                "othello-why-greedy",
                square = chosen.name(),
                flips = flips(chosen),
                equals = best.len()
            ))
            .ranking(msg!("othello-measure-flips"), counts.collect())
            .marking(Mark::zone(
                position.flips(chosen).cells(),
                Tone::Good,
                msg!("othello-legend-flipped"),
            ))
            .marking([Mark::Ring { cell: chosen.cell() }])
        });
        Move::Place(chosen)
    }
}
