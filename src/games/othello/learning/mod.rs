//! An evaluation that is learned by TD(0), from games against itself. It looks one move ahead.

mod network;

use std::sync::Arc;

use super::bitboard::Square;
use super::{Move, Othello, Position, Rules, Side};
use crate::algorithms::td::{self, Rates, Update};
use crate::algorithms::td_words;
use crate::kernel::learning::{
    Curriculum, Learned, Learner, Shape, Tile, Workings, decimal, fading, share,
};
use crate::kernel::{
    ALTERNATIVES_SHOWN, AgentChoice, Alternative, Cell, DecisionContext, Explanation, Game, Kind,
    Ladder, Mark, OptionSpec, Reflex, Rng, Tone, Watch, msg,
};
use network::{Network, sign};

/// After each game it plays one of these for the curves, and learns nothing from that.
const RIVALS: [&str; 3] = ["random", "priority", "alphabeta:depth=2"];
/// The update that is shown is the last with at least so many empty squares.
const EXAMPLE_EMPTIES: u32 = 20;

pub(super) const CURRICULUM: Curriculum = Curriculum {
    settings: &[
        share("epsilon", "0.1"),
        share("alpha", "0.8"),
        share("greedy", "0.6"),
        OptionSpec::new("fade", "1", Kind::Flag),
    ],
    features: &[],
    tunable: &["epsilon", "alpha", "greedy", "fade"],
    options: &[("opening", "4")],
    benchmarks: &[],
    build: |setup, _| {
        Ok(Box::new(TupleLearner { rules: Othello::rules(&setup.options)?, example: None }))
    },
};

struct TupleLearner {
    rules: Rules,
    example: Option<Update<Position>>,
}

/// With any pass that must follow.
fn after(position: Position, square: Square) -> Position {
    let next = position.play(square);
    if next.must_pass() { next.pass() } else { next }
}

/// Black's reward, once the game is over.
fn result(position: Position) -> Option<f32> {
    position.is_over().then(|| position.lead(Side::Black).signum() as f32)
}

/// Each move, with its value for the side that makes it.
fn weigh(weights: &[f32], position: Position) -> impl Iterator<Item = (Square, f32)> {
    position.moves().iter().map(move |square| {
        let next = after(position, square);
        (square, sign(position) * result(next).unwrap_or_else(|| network::value(weights, next)))
    })
}

fn best_move(weights: &[f32], position: Position) -> Option<(Square, f32)> {
    weigh(weights, position).reduce(|best, other| if other.1 > best.1 { other } else { best })
}

fn either_side(rng: &mut Rng) -> Side {
    if rng.chance(0.5) { Side::Black } else { Side::White }
}

fn rates(Learned { settings, episodes, .. }: &Learned) -> Rates {
    let episodes = if settings.flag("fade") { *episodes } else { 0 };
    let rate = |name, half_life| settings.decimal(name) as f32 * fading(episodes, half_life);
    Rates { epsilon: rate("epsilon", 200_000.0), alpha: rate("alpha", 10_000.0), gamma: 1.0 }
}

impl TupleLearner {
    /// A learner that only meets itself never sees all its discs taken early, and then loses a third
    /// of its games against `priority` in that way. So a `greedy` side may flip all that it can.
    fn play_itself(
        &mut self,
        weights: &mut [f32],
        rates: Rates,
        greedy: Option<Side>,
        rng: &mut Rng,
    ) {
        let mut position = Othello::deal(self.rules, rng.fork()).position;
        let mut keep = |update: Update<Position>| {
            if update.state.empty().len() >= EXAMPLE_EMPTIES {
                self.example = Some(update);
            }
        };
        while let Some((best, _)) = best_move(weights, position) {
            let next = after(position, best);
            let step =
                result(next).map_or((position, 0.0, Some(next)), |reward| (position, reward, None));
            td::update(&mut Network(weights), step, rates, &mut keep);
            // An exploring move says nothing of the position's value, so the best one was learned from.
            let explored = if greedy == Some(position.turn) {
                position
                    .moves()
                    .iter()
                    .max_by_key(|&square| (position.flips(square).len(), rng.below(64)))
            } else if rng.chance(rates.epsilon.into()) {
                rng.pick(&position.moves().iter().collect::<Vec<_>>())
            } else {
                None
            };
            position = explored.map_or(next, |square| after(position, square));
        }
    }

    fn beats(&self, rival: &str, weights: &[f32], rng: &mut Rng) -> bool {
        let choice = AgentChoice::parse(rival, Othello::AGENTS).expect("it is on the ladder");
        let mut rival = Othello::build_agent(&choice, self.rules, rng.fork());
        let side = either_side(rng);
        let mut position = Othello::deal(self.rules, rng.fork()).position;
        while !position.is_over() {
            let square = if position.turn == side {
                best_move(weights, position).map(|(square, _)| square)
            } else {
                rival.perceive(&position);
                let context = &mut DecisionContext::new(rng.fork(), u32::MAX, Watch::Nothing);
                rival.think(&position, context).and_then(Move::square)
            };
            position = after(position, square.expect("the game goes on"));
        }
        position.lead(side) > 0
    }
}

impl Learner for TupleLearner {
    fn shape(&self) -> Shape {
        Shape {
            values: network::WEIGHTS,
            unit: "games",
            episodes: 30_000,
            slow_pace: 100,
            curves: &RIVALS,
            episodes_per_point: 150,
        }
    }

    fn episode(&mut self, learned: &mut Learned, rng: &mut Rng) -> (usize, f32) {
        let (rates, curve) = (rates(learned), learned.episodes as usize % RIVALS.len());
        let greedy = rng.chance(learned.settings.decimal("greedy")).then(|| either_side(rng));
        self.play_itself(&mut learned.values, rates, greedy, rng);
        (curve, 100.0 * f32::from(self.beats(RIVALS[curve], &learned.values, rng)))
    }

    fn workings(&self, learned: &Learned, _: Option<Cell>) -> Workings {
        let worths = network::square_worths(&learned.values);
        let most = worths.iter().fold(0.05, |most: f32, worth| most.max(worth.abs()));
        let tile = |square: Square| {
            let worth = worths[usize::from(square.0)];
            let (cell, name, value) =
                (square.cell(), square.name().into(), decimal(100.0 * worth, 0));
            Tile {
                cell,
                name,
                value,
                level: worth / most,
                arrow: None,
                exact: None,
                is_focused: false,
            }
        };
        let update = self.example.iter().flat_map(|update| {
            let step = msg!("train-othello-step", empty = update.state.empty().len());
            let [target, mut change] = td_words::work_out(update, msg!("train-later-position"));
            // Through the weights and the tanh, the value moves only about as far as is asked.
            change.reword(msg!("train-shared-step"));
            [step, target, change]
        });
        Workings {
            update: update.collect(),
            note: Some(msg!("train-othello-weights", count = network::WEIGHTS)),
            advice: None,
            tiles: (0..8).map(|y| (0..8).map(|x| tile(Square(8 * y + x))).collect()).collect(),
            rates: td_words::rates_now(rates(learned)),
        }
    }
}

pub(super) struct TupleAgent(pub(super) Arc<Learned>);

impl Reflex for TupleAgent {
    type Game = Othello;

    fn decide(&self, &position: &Position, context: &mut DecisionContext) -> Move {
        let Some((best, value)) = best_move(&self.0.values, position) else { return Move::Pass };
        context.explain(|| {
            let mut values: Vec<_> = weigh(&self.0.values, position).collect();
            values.sort_by(|(_, a), (_, b)| b.total_cmp(a));
            let percent = |value: f32| decimal(50.0 * (1.0 + value), 0);
            let alternatives = values.iter().map(|&(square, value)| {
                Alternative::new::<Othello>(Move::Place(square), value, square == best)
                    .reading(msg!("othello-value-learned", percent = percent(value)))
            });
            let labels = values.iter().take(ALTERNATIVES_SHOWN).map(|&(square, value)| {
                Mark::number(square.cell(), percent(value) + "%", Tone::chosen_if(square == best))
            });
            Explanation::new(msg!(
                "othello-why-learned",
                square = best.name(),
                percent = percent(value)
            ))
            .ranking(msg!("othello-measure-learned"), alternatives.collect())
            .marking(labels)
            .marking([Mark::Ring { cell: best.cell() }])
        });
        Move::Place(best)
    }
}
