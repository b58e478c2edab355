//! A learner from its first episode on, for the Train page and the command line alike. It has no I/O.

mod curves;
pub(crate) mod file;
pub(crate) mod report;
pub(crate) mod run;
#[cfg(test)]
mod tests;

use curves::Curves;

use crate::games::catalog::{self, with_game};
use crate::kernel::learning::{Curriculum, Learned, Learner};
use crate::kernel::{AgentChoice, Arg, Ladder, Message, Options, Replay, Rng, Setup, msg};

pub(crate) const MAX_EPISODES: u32 = 100_000_000;

pub(crate) struct Training {
    pub(crate) learned: Learned,
    pub(crate) learner: Box<dyn Learner>,
    curves: Curves,
}

pub(crate) fn curriculum(game: &str) -> Result<Curriculum, Message> {
    with_game!(game, G => G::CURRICULUM).ok_or_else(|| msg!("train-no-learner", game = game))
}

impl Training {
    /// Each pair is a setting, `features`, `seed` or one of the game's options.
    pub(crate) fn new(game: &str, pairs: &[(&str, &str)]) -> Result<Self, Message> {
        let game = catalog::find(game)?;
        let curriculum = curriculum(game)?;
        let (mut options, mut settings) = (curriculum.options.to_vec(), Vec::new());
        for &(name, value) in pairs {
            let is = |known: &str| known.eq_ignore_ascii_case(name.trim());
            // A feature is set only through `features`, since Snake has an option `tail` too.
            if is("features") {
                settings.extend(features(&curriculum, value)?);
            } else if curriculum
                .settings
                .iter()
                .any(|spec| is(spec.name) && !curriculum.features.contains(&spec.name))
            {
                settings.push((name, value));
            } else {
                options.push((name, value));
            }
        }
        Self::from_nothing(
            Setup::new(game, 1, &options)?,
            Options::parse(game, curriculum.settings, &[], settings)?,
        )
    }

    fn from_nothing(setup: Setup, settings: Options) -> Result<Self, Message> {
        let learner = (curriculum(setup.game)?.build)(&setup, &settings)?;
        let shape = learner.shape();
        Ok(Self {
            learned: Learned { setup, settings, episodes: 0, values: vec![0.0; shape.values] },
            learner,
            curves: Curves::new(shape.curves.len(), shape.episodes_per_point),
        })
    }

    /// Changes a setting or the seed. Where that means starting again from nothing, it gives
    /// the new learner and stays as it is.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<Option<Self>, Message> {
        let Learned { setup, settings, .. } = &self.learned;
        if name == "seed" {
            let setup = Setup { seed: Setup::parse_seed(value)?, ..setup.clone() };
            return Self::from_nothing(setup, settings.clone()).map(Some);
        }
        let curriculum = curriculum(setup.game)?;
        let pairs = settings.iter().map(|(spec, value)| (spec.name, value)).chain([(name, value)]);
        let settings = Options::parse(setup.game, curriculum.settings, &[], pairs)?;
        if !curriculum.tunable.contains(&name) {
            return Self::from_nothing(setup.clone(), settings).map(Some);
        }
        self.learned.settings = settings;
        Ok(None)
    }

    /// False, and nothing is done, where there is no more to learn.
    pub(crate) fn episode(&mut self) -> bool {
        let Learned { episodes, setup: Setup { seed, .. }, .. } = self.learned;
        if episodes >= MAX_EPISODES || self.learner.has_converged(&self.learned) {
            return false;
        }
        // Its worlds are forked from this stream, so none of them is one that a seed deals.
        let (curve, result) =
            self.learner.episode(&mut self.learned, &mut Rng::for_decision(seed, episodes));
        self.curves.add(episodes, curve, result);
        self.learned.episodes += 1;
        true
    }

    /// Of each curve that has begun: the agent that it is against, if any, and its last point.
    pub(crate) fn results(&self) -> Vec<(&'static str, f32)> {
        let last = |(curve, &name)| {
            Some((name, self.curves.points(curve, self.learned.episodes).last()?.1))
        };
        self.learner.shape().curves.iter().enumerate().filter_map(last).collect()
    }

    /// As it plays now.
    pub(crate) fn agent(&self, label: &str) -> AgentChoice {
        AgentChoice::of_learned(label, self.learned.clone())
    }

    /// The one game that it has learned about, if there is just one.
    pub(crate) fn own_world(&self) -> Option<Replay> {
        Some(self.learner.own_world()?.into_replay(&self.learned.setup))
    }
}

/// A flag for each feature, from a list of those that are on.
fn features(
    curriculum: &Curriculum,
    list: &str,
) -> Result<Vec<(&'static str, &'static str)>, Message> {
    let (known, typed) = (curriculum.features, list.to_ascii_lowercase());
    let named: Vec<&str> = typed
        .split([',', ';', '+', ' ', '，'])
        .filter(|name| !["", "none"].contains(name))
        .collect();
    if known.is_empty() {
        return Err(msg!("train-no-features"));
    }
    if let Some(unknown) = named.iter().find(|name| !known.contains(name)) {
        let allowed = msg!("allowed-choices", choices = Arg::list(known.iter().copied()));
        return Err(msg!(
            "error-bad-value",
            option = "features",
            value = Arg::excerpt(unknown),
            allowed = allowed
        ));
    }
    Ok(known.iter().map(|&name| (name, if named.contains(&name) { "1" } else { "0" })).collect())
}
