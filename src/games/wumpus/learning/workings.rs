//! Each cell's value and arrow, and one cell's update in words.

use super::grid_world::GridWorld;
use super::{CaveLearner, Method, rates};
use crate::algorithms::mdp::{Mdp, Step};
use crate::algorithms::td_words;
use crate::algorithms::value_iteration::backup;
use crate::games::wumpus::pose::Facing;
use crate::games::wumpus::{HOME, name};
use crate::kernel::learning::{Learned, Tile, Workings, decimal};
use crate::kernel::{Cell, Message, msg};

/// In the order of [`Facing::ALL`].
pub(super) const ARROWS: [char; 4] = ['→', '↑', '←', '↓'];

pub(super) fn of(learner: &CaveLearner, learned: &Learned, focus: Option<Cell>) -> Workings {
    let (model, world, values) = (&learner.model, &learner.model.world, &learned.values);
    let focus = world.state(focus.unwrap_or(HOME)).unwrap_or(0);
    let most =
        world.states().fold(f32::MIN_POSITIVE, |most, state| most.max(learner.exact[state].abs()));
    // Three places of a reward of 1000 would not fit.
    let number = |value| decimal(value, if most < 10.0 { 3 } else { usize::from(most < 100.0) });
    let tile = |cell: Cell| {
        let state = world.state(cell);
        let utility = state.map(|state| model.utility(values, state));
        let arrow =
            state.filter(|_| learned.episodes > 0).and_then(|state| model.policy(values, state));
        Tile {
            cell,
            name: name(cell),
            value: utility.map(number).unwrap_or_default(),
            level: (utility.unwrap_or(0.0) / most).clamp(-1.0, 1.0),
            arrow: arrow.map(|action| ARROWS[action]),
            exact: state.filter(|_| model.has_q()).map(|state| number(learner.exact[state])),
            is_focused: state == Some(focus),
        }
    };
    let (width, height) = world.cave.size;
    let update = match (model.method, learner.updates[focus]) {
        (Method::ValueIteration | Method::PolicyIteration, _) => bellman(world, values, focus),
        (_, None) => Vec::new(),
        (method, Some(update)) => {
            let step = match update.later {
                Some(_) => msg!("train-wumpus-tried", way = Facing::ALL[update.state.1].name()),
                None => msg!("train-wumpus-ended"),
            };
            let later = if method == Method::Sarsa {
                msg!("train-later-taken")
            } else {
                msg!("train-later-best")
            };
            [step.with("cell", name(world.cell(focus)))]
                .into_iter()
                .chain(td_words::work_out(&update, later))
                .collect()
        }
    };
    Workings {
        update,
        note: Some(if model.has_q() {
            msg!("train-wumpus-exact-below")
        } else {
            msg!("train-wumpus-pick")
        }),
        advice: None,
        tiles: (0..height)
            .rev()
            .map(|y| (0..width).map(|x| tile(Cell::new(x, y))).collect())
            .collect(),
        rates: if model.has_q() { td_words::rates_now(rates(learned, world)) } else { Vec::new() },
    }
}

/// The cell's next update, from the values on the board.
fn bellman(world: &GridWorld, utilities: &[f32], state: usize) -> Vec<Message> {
    let (number, cell) = (|value| decimal(value, 3), name(world.cell(state)));
    if world.action_count(state) == 0 {
        return vec![msg!("train-wumpus-exit", cell = cell, reward = number(world.reward(state)))];
    }
    let mut lines = vec![msg!("train-wumpus-weigh", cell = cell)];
    let mut tell = |step| {
        lines.push(match step {
            Step::Weigh { state, action, expected } => {
                let term = |(next, chance): (usize, f32)| {
                    format!("{} × {}", decimal(chance, 2), number(utilities[next]))
                };
                let terms: Vec<String> = world.transitions(state, action).map(term).collect();
                let way = ARROWS[action].to_string();
                msg!(
                    "train-wumpus-action",
                    way = way,
                    terms = terms.join(" + "),
                    sum = number(expected)
                )
            }
            Step::Update { state, expected, utility } => msg!(
                "train-wumpus-backup",
                reward = number(world.reward(state)),
                gamma = decimal(world.discount, 2),
                best = number(expected),
                value = number(utility)
            ),
        })
    };
    backup(world, utilities, state, &mut tell);
    lines
}
