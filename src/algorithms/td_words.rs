//! One update of TD(0), Q-learning or SARSA, in words.

use super::td::{Rates, Update};
use crate::kernel::learning::decimal;
use crate::kernel::{Message, msg};

/// `later` says which value was looked ahead to.
pub(crate) fn work_out<State>(update: &Update<State>, later: Message) -> [Message; 2] {
    let number = |value| decimal(value, 3);
    let target = match update.later {
        Some(value) => msg!(
            "train-target",
            reward = number(update.reward),
            gamma = decimal(update.rates.gamma, 2),
            what = later,
            later = number(value)
        ),
        None => msg!("train-target-at-end"),
    };
    let step = msg!(
        "train-step-toward",
        old = number(update.old),
        alpha = decimal(update.rates.alpha, 4),
        new = number(update.new)
    );
    [target, step].map(|line| line.with("target", number(update.target)))
}

pub(crate) fn rates_now(rates: Rates) -> Vec<(&'static str, String)> {
    vec![("epsilon", decimal(rates.epsilon, 4)), ("alpha", decimal(rates.alpha, 4))]
}
