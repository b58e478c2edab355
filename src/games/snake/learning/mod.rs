//! A snake that learns a table of Q-values by trial and error.

mod features;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Board, Direction, Rules, Snake, State};
use crate::algorithms::q_learning::{Environment, Pair, QTable, greedy, q_learning, sarsa};
use crate::algorithms::td::{Rates, Update};
use crate::algorithms::td_words;
use crate::kernel::learning::{
    Curriculum, Learned, Learner, Shape, Workings, decimal, fading, share,
};
use crate::kernel::{
    Alternative, Cell, DecisionContext, Explanation, Game, Kind, Mark, Message, OptionSpec,
    Options, Reflex, Rng, Setup, Tone, msg,
};
use features::{Features, STATES, moves};

const FOOD_REWARD: f32 = 1.0;
const CRASH_REWARD: f32 = -10.0;
const STEP_REWARD: f32 = -0.01;
/// On a larger board a good game takes so long that training could not be paused at once.
const MAX_CELLS: usize = 400;

pub(super) const CURRICULUM: Curriculum = Curriculum {
    settings: &[
        OptionSpec::choice("method", &["q-learning", "sarsa"]),
        share("epsilon", "0.2"),
        share("alpha", "0.3"),
        share("gamma", "0.9"),
        OptionSpec::new("fade", "1", Kind::Flag),
        OptionSpec::new("danger", "1", Kind::Flag),
        OptionSpec::new("food", "1", Kind::Flag),
        OptionSpec::new("tail", "1", Kind::Flag),
    ],
    features: &["danger", "food", "tail"],
    tunable: &["epsilon", "alpha", "gamma", "fade"],
    options: &[("size", "10x10")],
    benchmarks: &["random", "greedy", "careful"],
    build: QLearner::build,
};

struct QLearner {
    rules: Rules,
    features: Features,
    /// Of the last game: its last meal, or else its last step.
    example: Option<Update<Pair>>,
}

struct Episode<'a> {
    state: State,
    features: &'a Features,
    steps_without_food: u32,
}

impl Environment for Episode<'_> {
    fn start(&self) -> usize {
        self.features.state(&self.state.board)
    }

    fn step(&mut self, action: usize) -> (f32, Option<usize>) {
        let (patience, length) = (Snake::patience(self.state.board.rules), self.state.board.len());
        self.state.apply(moves(&self.state.board)[action]);
        let has_eaten = self.state.board.len() > length;
        self.steps_without_food = if has_eaten { 0 } else { self.steps_without_food + 1 };
        let reward = match self.state.crash {
            Some(_) => CRASH_REWARD,
            None if has_eaten => FOOD_REWARD,
            None => STEP_REWARD,
        };
        let goes_on =
            Snake::ending(&self.state).is_none() && Some(self.steps_without_food) < patience;
        (reward, goes_on.then(|| self.features.state(&self.state.board)))
    }
}

/// One random move kills a long snake, so ε must fade much faster than α.
fn rates(Learned { settings, episodes, .. }: &Learned) -> Rates {
    let episodes = if settings.flag("fade") { *episodes } else { 0 };
    let rate = |name| settings.decimal(name) as f32;
    let exploring = fading(episodes, 200.0);
    Rates {
        epsilon: rate("epsilon") * exploring * exploring * exploring,
        alpha: rate("alpha") * fading(episodes, 300.0),
        gamma: rate("gamma"),
    }
}

fn turn_name(turn: usize) -> Message {
    match turn {
        0 => msg!("snake-turn-straight"),
        1 => msg!("snake-turn-left"),
        _ => msg!("snake-turn-right"),
    }
}

impl QLearner {
    fn build(setup: &Setup, settings: &Options) -> Result<Box<dyn Learner>, Message> {
        let rules = Snake::rules(&setup.options)?;
        if rules.cells() > MAX_CELLS {
            return Err(msg!("train-board-too-large", cells = MAX_CELLS));
        }
        Ok(Box::new(Self { rules, features: Features::new(settings, rules), example: None }))
    }
}

impl Learner for QLearner {
    fn shape(&self) -> Shape {
        Shape {
            values: 3 * STATES,
            unit: "games",
            episodes: 5000,
            slow_pace: 10,
            curves: &[""],
            episodes_per_point: 5,
        }
    }

    fn episode(&mut self, learned: &mut Learned, rng: &mut Rng) -> (usize, f32) {
        let state = Snake::deal(self.rules, rng.fork());
        let mut episode = Episode { state, features: &self.features, steps_without_food: 0 };
        let mut example = None::<Update<Pair>>;
        let mut keep = |update: Update<Pair>| {
            if update.reward == FOOD_REWARD || example.is_none_or(|kept| kept.reward != FOOD_REWARD)
            {
                example = Some(update);
            }
        };
        let learn = if learned.settings.text("method") == "sarsa" { sarsa } else { q_learning };
        let rates = rates(learned);
        learn(
            &mut episode,
            &mut QTable { values: &mut learned.values, actions: 3 },
            rates,
            rng,
            &mut keep,
        );
        self.example = example;
        (0, Snake::score(&episode.state) as f32)
    }

    fn workings(&self, learned: &Learned, _: Option<Cell>) -> Workings {
        let later = match learned.settings.text("method") {
            "sarsa" => msg!("train-later-taken"),
            _ => msg!("train-later-best"),
        };
        let update = self.example.iter().flat_map(|update| {
            let step = match update.reward {
                FOOD_REWARD => msg!("train-snake-ate"),
                CRASH_REWARD => msg!("train-snake-crashed"),
                _ => msg!("train-snake-stalled"),
            };
            [step.with("turn", turn_name(update.state.1))]
                .into_iter()
                .chain(td_words::work_out(update, later.clone()))
        });
        let met = learned.values.chunks(3).filter(|row| *row != [0.0; 3]).count();
        Workings {
            update: update.collect(),
            note: Some(msg!("train-snake-states", count = met)),
            advice: self.features.implies_danger().then(|| msg!("train-snake-danger-implied")),
            rates: td_words::rates_now(rates(learned)),
            ..Workings::default()
        }
    }
}

/// Makes the move with the highest Q-value, and never a random one.
pub(super) struct QAgent {
    learned: Arc<Learned>,
    features: Features,
}

impl QAgent {
    pub(super) fn new(learned: Arc<Learned>, rules: Rules) -> Self {
        Self { features: Features::new(&learned.settings, rules), learned }
    }
}

impl Reflex for QAgent {
    type Game = Snake;

    fn decide(&self, board: &Board, context: &mut DecisionContext) -> Direction {
        let row = &self.learned.values[3 * self.features.state(board)..][..3];
        let (moves, best) = (moves(board), greedy(row));
        context.explain(|| {
            let reason = match row == [0.0; 3] {
                true => msg!("snake-why-unlearned"),
                false => {
                    msg!("snake-why-learned", turn = turn_name(best))
                }
            };
            let alternatives = (0..3).map(|turn| {
                Alternative::new::<Snake>(moves[turn], row[turn], turn == best)
                    .labelled(turn_name(turn))
                    .reading(msg!("snake-value-q", value = decimal(row[turn], 2)))
            });
            // The value of a move into the wall stands on the head.
            let labels = (0..3).map(|turn| Mark::Label {
                cell: board.rules.neighbour(board.head(), moves[turn]).unwrap_or(board.head()),
                text: decimal(row[turn], 1),
                tone: Tone::chosen_if(turn == best),
            });
            Explanation::new(reason)
                .ranking(msg!("snake-measure-q"), alternatives.collect())
                .marking(labels)
        });
        moves[best]
    }
}
