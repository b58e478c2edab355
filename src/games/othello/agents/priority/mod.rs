//! A club player's advice as arithmetic: take corners, do not give them away, like edges, and
//! only then count flips. Each move gets a priority from eight rules, and the highest is played.
//!
//! With `depth=N`, a move is worth its priority minus the worth of the best reply, N plies deep.

mod lookahead;
mod points;

use super::plain_reason;
use crate::games::othello::bitboard::Square;
use crate::games::othello::{Move, Othello, Position};
use crate::kernel::{
    ALTERNATIVES_SHOWN, Agent, Alternative, Arg, DecisionContext, Explanation, Mark, Message, Tone,
    msg,
};
use lookahead::Lookahead;
use points::Points;

pub(super) struct Priority {
    depth: u32,
    /// The search of the present position, finished or not.
    search: Option<Lookahead>,
}

impl Priority {
    pub(super) fn new(depth: u32) -> Self {
        Self { depth, search: None }
    }
}

impl Agent<Othello> for Priority {
    fn perceive(&mut self, _: &Position) {
        self.search = None;
    }

    fn think(&mut self, &position: &Position, context: &mut DecisionContext) -> Option<Move> {
        let search = self.search.get_or_insert_with(|| Lookahead::new(position, self.depth));
        let is_done = search.advance(context.budget);
        let worths = &search.worths();
        if !is_done {
            let (done, all) = (worths.len(), position.moves().len());
            let progress =
                msg!("othello-why-searching", done = done, all = all, depth = self.depth);
            context.explain(|| show(Explanation::new(progress), position, worths, None));
            return None;
        }
        let most = worths.iter().map(|&(_, worth)| worth).max();
        let best: Vec<_> =
            worths.iter().copied().filter(|&(_, worth)| Some(worth) == most).collect();
        let Some((square, worth)) = context.rng.pick(&best) else { return Some(Move::Pass) };
        context.explain(|| {
            let points = Points::of(position, square);
            let reason = match self.depth {
                1 => msg!("othello-why-priority", rules = Arg::list(points.itemise())),
                depth => msg!("othello-why-lookahead", depth = depth),
            };
            let reason = reason.with("square", square.name()).with("worth", Arg::signed(worth));
            show(
                Explanation::new(reason.with("equals", best.len()))
                    .plainly(plain_reason::of(position, square)),
                position,
                worths,
                Some(square),
            )
        });
        Some(Move::Place(square))
    }
}

fn show(
    explanation: Explanation,
    position: Position,
    worths: &[(Square, i32)],
    chosen: Option<Square>,
) -> Explanation {
    let alternatives = worths.iter().map(|&(square, worth)| {
        let points = Points::of(position, square);
        let later = worth - points.total();
        let replies = (later != 0).then(|| msg!("othello-rule-replies", points = later));
        Alternative::new::<Othello>(Move::Place(square), worth, chosen == Some(square))
            .reading(Message::points(worth))
            .detailing(points.itemise().chain(replies))
    });
    let mut ranked = worths.to_vec();
    ranked.sort_by_key(|&(square, worth)| (-worth, chosen != Some(square)));
    let labels = ranked.into_iter().take(ALTERNATIVES_SHOWN).map(|(square, worth)| {
        Mark::number(square.cell(), worth, Tone::chosen_if(chosen == Some(square)))
    });
    explanation
        .ranking(msg!("othello-measure-priority"), alternatives.collect())
        .marking(labels)
        .marking(chosen.map(|square| Mark::Ring { cell: square.cell() }))
}
