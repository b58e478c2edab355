//! `cycle` follows one fixed cycle through every cell. It cannot lose, and it takes about a quarter
//! of the board for each food.
//!
//! `shortcut` is John Tapsell's improvement. Numbered along the cycle, the body stays in order as
//! long as the head skips ahead only to cells before the tail. So it takes the longest such skip
//! that does not pass the food, until it fills half of the board.

use super::drawing;
use super::roads::{self, Cycle, Roads};
use super::tail::{self, Cause};
use crate::games::snake::{Board, Direction, Rules, Snake};
use crate::kernel::{
    Agent, Alternative, Cell, DecisionContext, Explanation, Game, Mark, Tone, msg,
};

/// The cells left between head and tail, for food that turns up just ahead.
const ROOM_TO_GROW: usize = 6;

pub(super) struct FixedCycle {
    roads: [Roads; 2],
    takes_shortcuts: bool,
    /// Laid through the snake as it starts: which roads, the cycle, and each cell's number on it.
    track: Option<(usize, Cycle, Vec<usize>)>,
}

impl FixedCycle {
    pub(super) fn new(rules: Rules, takes_shortcuts: bool) -> Self {
        Self { roads: Roads::both(rules), takes_shortcuts, track: None }
    }
}

impl Agent<Snake> for FixedCycle {
    fn perceive(&mut self, board: &Board) {
        self.track.get_or_insert_with(|| {
            let any = || (0, self.roads[0].certify(&[]).expect("the blocks are connected"));
            let (side, cycle) = roads::certify(&self.roads, board).unwrap_or_else(any);
            let mut numbers = vec![0; board.rules.cells()];
            cycle
                .after(0)
                .zip(0..self.roads[side].length())
                .for_each(|(spot, number)| numbers[usize::from(spot)] = number);
            (side, cycle, numbers)
        });
    }

    fn think(&mut self, board: &Board, context: &mut DecisionContext) -> Option<Direction> {
        let (side, cycle, numbers) = self.track.as_ref()?;
        let (roads, length) = (&self.roads[*side], self.roads[*side].length());
        let number = |cell: Cell| numbers[usize::from(roads.spot(cell))];
        let ahead = |cell: Cell| (number(cell) + length - 1 - number(board.head())) % length + 1;
        let mut longest_skip = 1;
        if self.takes_shortcuts && 2 * board.len() < length {
            let body = board.body().iter().map(|&cell| ahead(cell)).min().unwrap_or(length);
            longest_skip = ahead(board.food).min(body.saturating_sub(ROOM_TO_GROW)).max(1);
        }
        let skip = |direction| {
            let cell = board.try_move(direction).ok()?;
            let is_on_cycle = cell == roads.cell(roads.spot(cell), board.food);
            (is_on_cycle && ahead(cell) <= longest_skip).then(|| (direction, ahead(cell)))
        };
        let skips: Vec<_> = Direction::ALL.into_iter().filter_map(skip).collect();
        let Some(&(best, skipped)) = skips.iter().max_by_key(|(_, skipped)| skipped) else {
            let direction = tail::follow(board, Cause::BlockedCycle, context);
            context.amend(|why| why.marking(drawing::cycle(roads, cycle)));
            return Some(direction);
        };
        context.explain(|| {
            let reason = match skipped {
                1 => msg!("snake-why-cycle", distance = ahead(board.food)),
                _ => msg!("snake-why-shortcut", cells = skipped - 1),
            };
            let alternatives = skips.iter().map(|&(way, cells)| {
                Alternative::new::<Snake>(way, cells as f64, way == best)
                    .reading(msg!("value-cells", count = cells))
            });
            let passed = cycle
                .after(roads.spot(board.head()))
                .take(skipped - 1)
                .map(|spot| roads.cell(spot, board.food));
            Explanation::new(reason.with("action", Snake::label(best)))
                .plainly(match self.takes_shortcuts && 2 * board.len() < length {
                    true => msg!("snake-plain-shortcuts"),
                    false => msg!("snake-plain-cycle"),
                })
                .ranking(msg!("snake-measure-advance"), alternatives.collect())
                .marking(Mark::zone(passed, Tone::Good, msg!("snake-legend-skipped")))
                .marking(drawing::cycle(roads, cycle))
                .marking([Mark::arrow(board.head(), best.step())])
        });
        Some(best)
    }
}
