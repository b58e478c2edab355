//! What a game offers so that an agent can learn it while someone watches.

use serde::Serialize;
use tsify::Tsify;

use super::formats::Record;
use super::{Arg, Cell, Kind, Mark, Message, OptionSpec, Options, Rng, Setup};

pub(crate) struct Curriculum {
    pub(crate) settings: &'static [OptionSpec],
    /// The flags among them that say what it can see.
    pub(crate) features: &'static [&'static str],
    /// The settings that can change while it learns. Any other starts it again.
    pub(crate) tunable: &'static [&'static str],
    /// The game's options that differ from their usual defaults.
    pub(crate) options: &'static [(&'static str, &'static str)],
    /// Built-in agents whose mean scores stand beside its curve.
    pub(crate) benchmarks: &'static [&'static str],
    pub(crate) build: Build,
}

/// Fails where the options and the settings do not go together.
type Build = fn(&Setup, &Options) -> Result<Box<dyn Learner>, Message>;

pub(crate) const fn share(name: &'static str, default: &'static str) -> OptionSpec {
    OptionSpec::new(name, default, Kind::Decimal { min: 0.0, max: 1.0 })
}

/// All that a learner knows. Its values start as zeros.
#[derive(Clone, Debug)]
pub(crate) struct Learned {
    pub(crate) setup: Setup,
    pub(crate) settings: Options,
    pub(crate) episodes: u32,
    pub(crate) values: Vec<f32>,
}

/// It keeps nothing between episodes that could change the next, so a run can go on from a file.
pub(crate) trait Learner {
    fn shape(&self) -> Shape;
    /// One game or sweep. Gives a result for one of its curves, by that curve's number.
    fn episode(&mut self, learned: &mut Learned, rng: &mut Rng) -> (usize, f32);
    /// Whether more episodes would change nothing.
    fn has_converged(&self, _learned: &Learned) -> bool {
        false
    }
    /// `focus` is the cell that someone has picked.
    fn workings(&self, learned: &Learned, focus: Option<Cell>) -> Workings;
    /// Where what it learns holds for one start alone, that start.
    fn own_world(&self) -> Option<Record> {
        None
    }
    /// What stands in that world and is no part of the game, such as a wall.
    fn scenery(&self) -> Vec<Mark> {
        Vec::new()
    }
}

pub(crate) struct Shape {
    pub(crate) values: usize,
    /// `games`, `sweeps` or `rounds`.
    pub(crate) unit: &'static str,
    /// How many episodes a run has, unless someone asks for another number.
    pub(crate) episodes: u32,
    /// Episodes a second, for someone who watches each.
    pub(crate) slow_pace: u32,
    /// For each curve, the built-in agent that it is measured against, if any.
    pub(crate) curves: &'static [&'static str],
    /// The fewest episodes that make a point of a curve.
    pub(crate) episodes_per_point: u32,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Workings {
    /// One update, worked out.
    pub(crate) update: Vec<Message>,
    pub(crate) note: Option<Message>,
    /// What to expect of the features that are chosen, where it may surprise.
    pub(crate) advice: Option<Message>,
    /// A value for each cell of the board, row by row from the top.
    pub(crate) tiles: Vec<Vec<Tile>>,
    /// Each of the rates as it has faded by now.
    #[tsify(type = "[string, string][]")]
    pub(crate) rates: Vec<(&'static str, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tile {
    pub(crate) cell: Cell,
    pub(crate) name: Arg,
    /// Empty for a wall.
    pub(crate) value: String,
    /// From −1 for the worst to 1 for the best.
    pub(crate) level: f32,
    pub(crate) arrow: Option<char>,
    pub(crate) exact: Option<String>,
    pub(crate) is_focused: bool,
}

/// With a true minus sign, and none on a zero.
pub(crate) fn decimal(value: f32, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let is_negative = value < 0.0 && digits.bytes().any(|digit| digit > b'0');
    if is_negative { format!("−{digits}") } else { digits }
}

/// 1 at first, and a half after so many episodes.
pub(crate) fn fading(episodes: u32, half_life: f32) -> f32 {
    half_life / (half_life + episodes as f32)
}
