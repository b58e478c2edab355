//! What the Train page shows.

use serde::Serialize;
use tsify::Tsify;

use super::{Training, curriculum};
use crate::games::catalog::with_game;
use crate::kernel::learning::Workings;
use crate::kernel::view::{View, svg};
use crate::kernel::{AgentChoice, Cell, Mark, Message, OptionSpec, Setup, Timeline};

const BENCHMARK_GAMES: u32 = 100;

/// Has an agent play a game to its end, and gives the score.
pub(crate) type PlayGame = fn(&Setup, &AgentChoice) -> Result<i32, Message>;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TrainingReport {
    seed: u32,
    episodes: u32,
    unit: &'static str,
    has_converged: bool,
    settings: Vec<Setting>,
    curves: Vec<Curve>,
    workings: Workings,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Setting {
    spec: &'static OptionSpec,
    value: String,
    is_feature: bool,
    /// It can change without starting again.
    is_tunable: bool,
}

#[derive(Serialize, Tsify)]
struct Curve {
    /// The built-in agent that it is measured against. Empty for none.
    rival: &'static str,
    points: Vec<(u32, f32)>,
}

/// What stays the same until it starts again.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TrainingScene {
    #[tsify(type = "[string, string][]")]
    options: Vec<(&'static str, String)>,
    /// Built-in agents, with their mean scores under these options.
    #[tsify(type = "[string, number][]")]
    benchmarks: Vec<(&'static str, f64)>,
    world: Option<World>,
}

/// The one game that it learns about.
#[derive(Serialize, Tsify)]
struct World {
    replay: String,
    /// A `data:` address.
    picture: String,
    /// It is in the picture, and is to be drawn on the game too.
    scenery: Vec<Mark>,
    /// The frame's share of the picture's width, on each side.
    margin: f32,
}

impl Training {
    pub(crate) fn report(&self, focus: Option<Cell>) -> Result<TrainingReport, Message> {
        let (learned, shape) = (&self.learned, self.learner.shape());
        let (curriculum, workings) =
            (curriculum(learned.setup.game)?, self.learner.workings(learned, focus));
        let setting = |(spec, value): (&'static OptionSpec, &str)| Setting {
            spec,
            value: value.to_owned(),
            is_feature: curriculum.features.contains(&spec.name),
            is_tunable: curriculum.tunable.contains(&spec.name),
        };
        // A method that plans has no rates to tune.
        let is_used = |setting: &Setting| !setting.is_tunable || !workings.rates.is_empty();
        let curve =
            |(index, &rival)| Curve { rival, points: self.curves.points(index, learned.episodes) };
        Ok(TrainingReport {
            seed: learned.setup.seed,
            episodes: learned.episodes,
            unit: shape.unit,
            has_converged: self.learner.has_converged(learned),
            settings: learned.settings.iter().map(setting).filter(is_used).collect(),
            curves: shape.curves.iter().enumerate().map(curve).collect(),
            workings,
        })
    }

    pub(crate) fn scene(&self, play: PlayGame) -> Result<TrainingScene, Message> {
        let setup = &self.learned.setup;
        let benchmark = |&name: &&'static str| {
            let agent = setup.agent(name)?;
            let scores =
                (0..BENCHMARK_GAMES).map(|seed| play(&Setup { seed, ..setup.clone() }, &agent));
            let total: i32 = scores.sum::<Result<_, _>>()?;
            Ok::<_, Message>((name, f64::from(total) / f64::from(BENCHMARK_GAMES)))
        };
        let world = self.own_world().map(|replay| {
            let setup = Setup::of_replay(&replay)?;
            Ok::<_, Message>(with_game!(setup.game, G => {
                let timeline = Timeline::<G>::new(setup.clone());
                let grid = G::grid(timeline.state(), true);
                let scenery = self.learner.scenery();
                let picture = svg::address::<G>(timeline.state(), &scenery, true);
                World { replay: replay.to_json(), picture, scenery, margin: grid.margin / grid.framed_extent().x }
            }))
        });
        Ok(TrainingScene {
            options: setup
                .options
                .iter()
                .map(|(spec, value)| (spec.name, value.to_owned()))
                .collect(),
            benchmarks: curriculum(setup.game)?
                .benchmarks
                .iter()
                .map(benchmark)
                .collect::<Result<_, _>>()?,
            world: world.transpose()?,
        })
    }
}
