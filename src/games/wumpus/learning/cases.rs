//! Cases for a student's Bellman backup and Q update, in a 4×4 cave with made-up values.

use serde_json::{Map, Value, json};

use super::CURRICULUM;
use super::grid_world::GridWorld;
use crate::algorithms::Untraced;
use crate::algorithms::mdp::Mdp;
use crate::algorithms::q_learning::{Environment, QTable, greedy};
use crate::algorithms::td::{self, Rates};
use crate::algorithms::value_iteration::backup;
use crate::games::wumpus::{Wumpus, name};
use crate::kernel::case::{Case, Mismatch, Returned};
use crate::kernel::{Mark, Message, Options, Replay, Rng, Setup, Tone, msg};

const WAYS: [&str; 4] = ["east", "north", "west", "south"];
const TOLERANCE: f64 = 0.001;

/// The arguments, the right answer, the cell, and what is asked.
type Posed = (Vec<Value>, f32, usize, Message);

/// As the short decimal that it stands for.
fn exact(value: f32) -> Value {
    json!((f64::from(value) * 1e4).round() / 1e4)
}

fn key(world: &GridWorld, state: usize) -> String {
    let cell = world.cell(state);
    format!("{},{}", cell.x + 1, cell.y + 1)
}

fn by_way(each: impl Fn(usize) -> Value, count: usize) -> Value {
    (0..count).map(|action| (WAYS[action].to_owned(), each(action))).collect::<Map<_, _>>().into()
}

fn pose_bellman(world: &GridWorld, values: &[f32], rng: &mut Rng) -> Posed {
    let state = rng.below(16) as usize;
    let outcome = |(next, chance)| json!([exact(chance), key(world, next)]);
    let outcomes = by_way(
        |action| world.transitions(state, action).map(outcome).collect(),
        world.action_count(state),
    );
    let utilities: Map<_, _> =
        (0..16).map(|state| (key(world, state), exact(values[state]))).collect();
    let (reward, gamma) = (exact(world.reward(state)), exact(world.discount));
    let question = msg!(
        "grade-ask-bellman",
        reward = reward.to_string(),
        gamma = gamma.to_string(),
        outcomes = outcomes.to_string()
    );
    (
        vec![reward, outcomes, utilities.into(), gamma],
        backup(world, values, state, &mut Untraced),
        state,
        question,
    )
}

fn pose_q_update(world: &GridWorld, values: &mut [f32], rng: &mut Rng) -> Posed {
    let (mut walk, action) = (world.walk(rng.fork()), rng.below(4) as usize);
    let (state, (reward, next)) = (walk.start(), walk.step(action));
    let rates =
        Rates { alpha: (1 + rng.below(4)) as f32 / 10.0, gamma: world.discount, epsilon: 0.0 };
    let row = |state: usize| by_way(|action| exact(values[4 * state + action]), 4);
    let q: Map<_, _> =
        [state].into_iter().chain(next).map(|state| (key(world, state), row(state))).collect();
    let arguments = vec![
        q.into(),
        key(world, state).into(),
        WAYS[action].into(),
        exact(reward),
        next.map(|next| key(world, next)).into(),
        exact(rates.alpha),
        exact(rates.gamma),
    ];
    let names = ["q", "state", "action", "reward", "next_state", "alpha", "gamma"];
    let named =
        |(name, value): (&&str, &Value)| format!("{name} = {value}").replace("null", "None");
    let written: Vec<String> = names.iter().zip(&arguments).map(named).collect();
    let best_next = next.map(|next| (next, greedy(&values[4 * next..][..4])));
    td::update(
        &mut QTable { values, actions: 4 },
        ((state, action), reward, best_next),
        rates,
        &mut Untraced,
    );
    (
        arguments,
        values[4 * state + action],
        state,
        msg!("grade-ask-q-update", arguments = written.join(", ")),
    )
}

pub(in crate::games::wumpus) fn generate(check: &str, growth: f64, rng: &mut Rng) -> Case {
    let setup = Setup::parse::<Wumpus>(rng.below(u32::MAX), &[]).expect("the defaults go together");
    // The first cases have no discount and no slipping.
    let level = (4.0 * growth) as usize;
    let pairs =
        [("gamma", ["1", "0.9", "0.5", "0.8"][level]), ("slip", ["0", "0", "0.1", "0.2"][level])];
    let settings = Options::parse("", CURRICULUM.settings, &[], pairs).expect("they are in range");
    let world = GridWorld::new(&setup, &settings);
    // Some cases have only values below 0, so that a max that starts from 0 fails.
    let span = if rng.chance(0.3) { 9 } else { 19 };
    let mut values: Vec<f32> = (0..64).map(|_| (rng.below(span) as f32 - 9.0) / 10.0).collect();
    let is_bellman = check == "bellman";
    let (arguments, expected, state, question) = if is_bellman {
        pose_bellman(&world, &values, rng)
    } else {
        pose_q_update(&world, &mut values, rng)
    };
    let cell = world.cell(state);
    let labels = (0..16)
        .filter(|_| is_bellman)
        .map(|state| Mark::number(world.cell(state), values[state], Tone::Neutral));
    let marks: Vec<Mark> = labels.chain([Mark::Ring { cell }]).collect();
    let judge = move |returned: &Returned| match returned.value.as_f64() {
        Some(got) if (got - f64::from(expected)).abs() <= TOLERANCE => Ok(()),
        _ => Err(Mismatch {
            text: msg!(
                "grade-chance-wrong",
                expected = exact(expected).to_string(),
                got = returned.written()
            ),
            marks: marks.clone(),
        }),
    };
    Case {
        replay: Replay::unplayed(&setup),
        arguments: arguments.into_iter().map(|value| json!({ "plain": value })).collect(),
        size: level,
        question: question.with("cell", name(cell)),
        judge: Box::new(judge),
    }
}
