//! One step of value iteration or of Q-learning, from whole numbers on the board.

use super::grid_world::GridWorld;
use super::workings::ARROWS;
use crate::algorithms::mdp::{Mdp, best_action, expected_utility};
use crate::algorithms::q_learning::{QTable, greedy};
use crate::algorithms::td::{self, Rates};
use crate::algorithms::{Untraced, value_iteration};
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::pose::Facing;
use crate::games::wumpus::practice::{RULES, any_of};
use crate::games::wumpus::{State, Wumpus, name};
use crate::kernel::problem::{BoardFigure, Choice, Figure, Key, Problem, TIMES, Topic, written};
use crate::kernel::view::{Color, Painter, Point, Shape, View, point};
use crate::kernel::{Arg, Cell, Mark, Message, Rng, msg};

const SLIP: f32 = 0.1;
const EXIT: f32 = 10.0;

pub(in crate::games::wumpus) const TOPIC: Topic = Topic {
    name: "learning",
    questions: [
        ("expected", expected),
        ("action", action),
        ("backup", |rng| backup(false, rng)),
        ("edge", |rng| backup(true, rng)),
        ("q", q_update),
    ],
};

struct Valued {
    world: GridWorld,
    values: Vec<f32>,
    cell: Cell,
    state: usize,
}

fn small_number(rng: &mut Rng) -> f32 {
    rng.below(15) as f32 - 5.0
}

impl Valued {
    fn deal(is_at_edge: bool, rng: &mut Rng) -> Option<Self> {
        let cave = Cave::deal(RULES, rng);
        let exits = cave.pits | CellSet::of(cave.wumpus) | CellSet::of(cave.gold);
        (exits.len() == cave.pits.len() + 2 && exits.len() <= 4).then_some(())?;
        let (discount, step) = (rng.pick(&[0.5, 0.8, 0.9])?, rng.pick(&[-1.0, -2.0])?);
        let world =
            GridWorld { cave, wall: None, discount, slip: SLIP, gold: EXIT, death: -EXIT, step };
        let value = |state| match world.action_count(state) {
            0 => world.reward(state),
            _ => small_number(rng),
        };
        let values = world.states().map(value).collect();
        let cell = any_of(CellSet::rectangle(cave.size) - exits, rng)?;
        let is_inside = Facing::ALL.iter().all(|way| cell.offset(way.step(), cave.size).is_some());
        (is_inside != is_at_edge).then_some(Self { state: world.state(cell)?, world, values, cell })
    }

    fn expected(&self, action: usize) -> f32 {
        expected_utility(&self.world, &self.values, self.state, action)
    }

    fn best(&self) -> Option<(usize, f32)> {
        best_action(&self.world, &self.values, self.state, &mut Untraced)
    }

    fn weigh(&self, action: usize) -> Message {
        let term =
            |(next, chance)| format!("{}{TIMES}{}", written(chance), operand(self.values[next]));
        let terms: Vec<String> = self.world.transitions(self.state, action).map(term).collect();
        let (way, sum) = (ARROWS[action].to_string(), written(self.expected(action)));
        msg!("set-step-action", way = way, terms = terms.join(" + "), sum = sum)
    }

    fn weigh_all(&self) -> Vec<Message> {
        (0..ARROWS.len()).map(|action| self.weigh(action)).collect()
    }

    /// Each number stands at a cell, moved from its centre by a share of its side.
    fn figure(
        &self,
        numbers: Vec<(Cell, Point, f32)>,
        facing: usize,
        ways: [Option<usize>; 2],
    ) -> Box<dyn Figure> {
        let cave = self.world.cave;
        // All is lit, and no percept is shown, since none matters here.
        let mut state = State::new(RULES, cave);
        state.pose.cell = self.cell;
        state.pose.facing = Facing::ALL[facing];
        state.sensed.visited = CellSet::rectangle(cave.size);
        (state.sensed.breezy, state.sensed.smelly) = Default::default();
        let marks = ways.map(|way| {
            let sprite = |cell, sprite: &str| Mark::Sprite { cell, sprite: sprite.into() };
            let pits = cave.pits.iter().map(|cell| sprite(cell, "pit"));
            let arrow = way.map(|way| Mark::arrow(self.cell, Facing::ALL[way].step()));
            let others = [sprite(cave.wumpus, "wumpus"), Mark::Ring { cell: self.cell }];
            pits.chain(others).chain(arrow).collect()
        });
        let grid = Wumpus::grid(&state, false);
        let overlay = move |painter: &mut dyn Painter, _, _| {
            for &(cell, offset, value) in &numbers {
                let at = grid.center(cell) + offset;
                painter.solid(
                    Shape::centered(at, point(if value < -9.0 { 0.46 } else { 0.36 }, 0.26), 0.1),
                    Color::WHITE,
                );
                painter.text(&written(value), at, 0.19, Color::rgb(0x14121c));
            }
        };
        Box::new(BoardFigure::<Wumpus> { state, marks, overlay: Some(Box::new(overlay)) })
    }

    /// `ways` are the actions that the question and the working point along.
    fn problem(
        &self,
        prompt: Message,
        key: Key,
        working: Vec<Message>,
        ways: [Option<usize>; 2],
    ) -> Problem {
        let cells = || self.world.states().map(|at| (self.world.cell(at), self.values[at]));
        let told = |(cell, value)| msg!("set-value-at", cell = name(cell), value = written(value));
        let numbers = cells().map(|(cell, value)| (cell, point(0.24, 0.32), value));
        Problem {
            prompt: prompt.with("cell", name(self.cell)),
            givens: vec![msg!("set-rules-slip")],
            description: msg!("set-values", values = Arg::list(cells().map(told))),
            figure: self.figure(numbers.collect(), ways[0].unwrap_or(0), ways),
            key,
            working,
        }
    }
}

fn operand(number: f32) -> String {
    if number < 0.0 { format!("({})", written(number)) } else { written(number) }
}

fn expected(rng: &mut Rng) -> Option<Problem> {
    let (valued, way) = (Valued::deal(false, rng)?, rng.below(4) as usize);
    let prompt = msg!("set-ask-expected", way = ARROWS[way].to_string());
    let key = Key::Number(valued.expected(way).into());
    Some(valued.problem(prompt, key, vec![valued.weigh(way)], [Some(way); 2]))
}

fn action(rng: &mut Rng) -> Option<Problem> {
    let valued = Valued::deal(false, rng)?;
    let (best, most) = valued.best()?;
    let ahead = |way| {
        let (next, _) = valued.world.transitions(valued.state, way).next()?;
        Some(valued.values[next])
    };
    // Mostly, heading for the highest number must not be enough.
    let is_subtle = (0..4).any(|way| ahead(way) > ahead(best));
    (is_subtle || rng.chance(0.05)).then_some(())?;
    let choice = |(way, label): (usize, Message)| {
        let is_right = most - valued.expected(way) < 0.01;
        Choice::in_words(&ARROWS[way].to_string(), label, is_right)
    };
    let labels = [msg!("set-right"), msg!("set-up"), msg!("set-left"), msg!("set-down")];
    let key = Key::One(labels.into_iter().enumerate().map(choice).collect());
    Some(valued.problem(msg!("set-ask-action"), key, valued.weigh_all(), [None, Some(best)]))
}

fn backup(is_at_edge: bool, rng: &mut Rng) -> Option<Problem> {
    let valued = Valued::deal(is_at_edge, rng)?;
    let Valued { world, values, state, .. } = &valued;
    let (best, most) = valued.best()?;
    (!is_at_edge || world.transitions(*state, best).any(|(next, _)| next == *state))
        .then_some(())?;
    let value = value_iteration::backup(world, values, *state, &mut Untraced);
    let with_rates = |message: Message| {
        message.with("reward", written(world.step)).with("gamma", written(world.discount))
    };
    let mut working = valued.weigh_all();
    working.push(with_rates(msg!("set-step-backup", best = operand(most), value = written(value))));
    let key = Key::Number(value.into());
    let mut problem = valued.problem(msg!("set-ask-backup"), key, working, [None, Some(best)]);
    problem.givens.insert(0, with_rates(msg!("set-rules-backup")));
    Some(problem)
}

fn q_update(rng: &mut Rng) -> Option<Problem> {
    let (valued, way) = (Valued::deal(rng.chance(0.5), rng)?, rng.below(4) as usize);
    let Valued { world, cell, .. } = &valued;
    let next = cell.offset(Facing::ALL[way].step(), world.cave.size)?;
    (world.action_count(world.state(next)?) > 0).then_some(())?;
    let rates = Rates { alpha: rng.pick(&[0.1, 0.2, 0.5])?, gamma: world.discount, epsilon: 0.0 };
    // A row for the cell that is left, and one for the cell that is reached.
    let mut values: [f32; 8] = std::array::from_fn(|_| small_number(rng));
    let (old, later) = (values[way], values[4..].to_vec());
    let best = greedy(&later);
    let step = ((0, way), world.step, Some((1, best)));
    td::update(&mut QTable { values: &mut values, actions: 4 }, step, rates, &mut Untraced);
    let with_rates = |message: Message| {
        let numbers = [("alpha", rates.alpha), ("gamma", rates.gamma), ("reward", world.step)];
        let with = |message: Message, (name, number)| message.with(name, written(number));
        numbers.into_iter().chain([("old", old)]).fold(message, with)
    };
    let told = |way: usize| format!("{} {}", ARROWS[way], written(later[way]));
    let side = |way: usize| {
        let (dx, dy) = Facing::ALL[way].step();
        point(0.29 * f32::from(dx), -0.33 * f32::from(dy))
    };
    let numbers = (0..4).map(|way| (next, side(way), later[way])).chain([(*cell, side(way), old)]);
    let arrow = || ARROWS[way].to_string();
    let target = world.step + rates.gamma * later[best];
    Some(Problem {
        prompt: msg!("set-ask-q", cell = name(*cell), way = arrow()),
        givens: vec![
            with_rates(msg!("set-rules-q", next = name(next))),
            msg!("set-rules-q-next", next = name(next), values = Arg::list((0..4).map(told))),
        ],
        description: msg!("set-step-taken", cell = name(*cell), next = name(next)),
        figure: valued.figure(numbers.collect(), way, [None; 2]),
        key: Key::Number(values[way].into()),
        working: vec![
            with_rates(msg!(
                "set-step-target",
                best = operand(later[best]),
                target = written(target)
            )),
            with_rates(msg!(
                "set-step-q",
                target = written(target),
                less = operand(old),
                value = written(values[way])
            )),
        ],
    })
}
