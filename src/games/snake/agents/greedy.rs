//! Heads for the food, and looks one step ahead. It works in three stages: *weigh* each direction,
//! *correct* the weights of moves that kill, and *arbitrate* by taking the highest.
//!
//! It has two faults, and they are the lesson. It enters pockets that it cannot leave, and with
//! the food straight behind it, it runs on until something is in the way.

use crate::games::snake::{Board, Crash, Direction, Snake};
use crate::kernel::{Alternative, DecisionContext, Explanation, Game, Mark, Message, Reflex, msg};

pub(in crate::games::snake) struct Greedy;

impl Reflex for Greedy {
    type Game = Snake;

    fn decide(&self, board: &Board, context: &mut DecisionContext) -> Direction {
        let mut weights = weigh(board);
        correct(board, &mut weights);
        let best = arbitrate(&weights);
        context.explain(|| explain(board, &weights, best));
        best
    }
}

/// One for each of [`Direction::ALL`].
pub(super) type Weights = [Weight; 4];

#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub(super) value: f64,
    /// The last rule that set the value.
    pub(super) rule: Rule,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Straight,
    Side,
    Backward,
    TowardFood,
    Aligned,
    Kills(Crash),
    /// This and the next are `careful`'s.
    TurnAround,
    Pocket {
        room: usize,
    },
}

pub(super) fn weigh(board: &Board) -> Weights {
    let (right, down) = board.rules.displacement(board.head(), board.food);
    let distance = f64::from(right.abs() + down.abs());
    let heading = board.heading();
    Direction::ALL.map(|direction| {
        let (dx, dy) = direction.step();
        let (value, rule) = match i32::from(dx) * right + i32::from(dy) * down {
            1.. => (distance, Rule::TowardFood),
            0 => (0.0, Rule::Aligned),
            _ if heading == Some(direction) => (1.0, Rule::Straight),
            _ if heading == Some(direction.reverse()) => (-1.0, Rule::Backward),
            _ => (0.0, Rule::Side),
        };
        Weight { value, rule }
    })
}

pub(super) fn correct(board: &Board, weights: &mut Weights) {
    for (direction, weight) in Direction::ALL.into_iter().zip(weights) {
        if let Err(crash) = board.try_move(direction) {
            *weight = Weight { value: -1.0, rule: Rule::Kills(crash) };
        }
    }
}

/// The first of the highest, so vertical wins a tie.
pub(super) fn arbitrate(weights: &Weights) -> Direction {
    let value = |direction: Direction| weights[direction as usize].value;
    let higher = |best, next| if value(next) > value(best) { next } else { best };
    Direction::ALL.into_iter().fold(Direction::Up, higher)
}

pub(super) fn explain(board: &Board, weights: &Weights, best: Direction) -> Explanation {
    let chosen = weights[best as usize];
    let reason = match chosen.rule {
        Rule::TowardFood => msg!("snake-why-toward", distance = chosen.value),
        Rule::Straight | Rule::Side | Rule::Aligned | Rule::Backward => {
            let is_straight = board.heading() == Some(best);
            let reason =
                if is_straight { msg!("snake-why-straight") } else { msg!("snake-why-side") };
            reason.with("cause", obstacle(board, weights))
        }
        Rule::Kills(_) => msg!("snake-why-trapped"),
        Rule::TurnAround => msg!("snake-why-turn-around"),
        Rule::Pocket { room } => msg!("snake-why-largest-pocket", room = room),
    };
    let weighted = || Direction::ALL.into_iter().zip(weights);
    let alternatives = weighted().map(|(direction, weight)| {
        Alternative::new::<Snake>(direction, weight.value, direction == best)
            .reading(match weight.rule {
                Rule::Kills(_) => msg!("snake-value-kills"),
                Rule::Pocket { room } => msg!("snake-value-pocket", room = room),
                _ => Message::points(weight.value),
            })
            .detailing([describe(weight.rule)])
    });
    Explanation::new(reason.with("action", Snake::label(best)))
        .ranking(msg!("snake-measure-weight"), alternatives.collect())
        .marking([Mark::arrow(board.head(), best.step())])
}

/// Why it takes no move toward the food.
fn obstacle(board: &Board, weights: &Weights) -> Message {
    let direct =
        weigh(board).into_iter().zip(weights).filter(|(first, _)| first.rule == Rule::TowardFood);
    match direct.into_iter().any(|(_, last)| matches!(last.rule, Rule::Pocket { .. })) {
        true => msg!("snake-because-pocket"),
        false => msg!("snake-because-body"),
    }
}

fn describe(rule: Rule) -> Message {
    match rule {
        Rule::Straight => msg!("snake-rule-straight"),
        Rule::Side => msg!("snake-rule-side"),
        Rule::Backward => msg!("snake-rule-backward"),
        Rule::TowardFood => msg!("snake-rule-toward"),
        Rule::Aligned => msg!("snake-rule-aligned"),
        Rule::Kills(Crash::Wall) => msg!("snake-rule-wall"),
        Rule::Kills(Crash::Body) => msg!("snake-rule-body"),
        Rule::TurnAround => msg!("snake-rule-turn-around"),
        Rule::Pocket { room } => msg!("snake-rule-pocket", room = room),
    }
}
