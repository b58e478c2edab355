//! What a game's page offers around the board.

use serde::Serialize;

use crate::kernel::OptionSpec;

type Pairs = &'static [(&'static str, &'static str)];

pub(crate) struct Page {
    /// A regular expression for the names that `View::describe` gives to cells.
    pub(crate) cell_pattern: &'static str,
    /// The algorithms whose steps Inside can show, each with the agent that plays by it.
    pub(crate) algorithms: Pairs,
    /// The agent whose steps are shown while one without any is chosen.
    pub(crate) stand_in: &'static str,
    /// Without one, a game is a teaching aid: it has a page and can be embedded, but is not on the
    /// home page, in the header or in the lab.
    pub(crate) headline: Option<Headline>,
    /// Options whose default on a page is not the usual one.
    pub(crate) defaults: Pairs,
    /// Further views under Inside, and `review`, which `www/element/panels/GAME` builds.
    pub(crate) panels: &'static [&'static str],
    /// Other starts that are one click away.
    pub(crate) presets: &'static [Preset],
    /// Whether the score only rises, so that a person's best is worth keeping.
    pub(crate) keeps_best: bool,
    /// Whether a result is a win in few steps. Otherwise it is the score.
    pub(crate) counts_steps: bool,
    /// The opponents that have names and faces, from the first level on.
    pub(crate) opponents: &'static [&'static str],
    /// How long the picture keeps drifting after a step. Then it rests, and costs nothing.
    pub(crate) ambient_seconds: f32,
}

impl Page {
    /// With only what every game must have.
    pub(crate) const fn new(
        cell_pattern: &'static str,
        algorithms: Pairs,
        stand_in: &'static str,
    ) -> Self {
        Self {
            cell_pattern,
            algorithms,
            stand_in,
            headline: None,
            defaults: &[],
            panels: &[],
            presets: &[],
            keeps_best: false,
            counts_steps: false,
            opponents: &[],
            ambient_seconds: 0.0,
        }
    }
}

/// A name, and the options that it sets. `load` may be one.
pub(crate) type Preset = (&'static str, Pairs);

/// What the home page and the lab need to know of a game.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Headline {
    /// The options of the game that plays itself on the home page.
    #[tsify(type = "[string, string][]")]
    pub(crate) showcase: &'static [(&'static str, &'static str)],
    /// The lab's usual batch: quick enough for a Python agent, and varied enough to tell agents apart.
    pub(crate) lab_games: u32,
    #[tsify(type = "[string, string][]")]
    pub(crate) lab_options: &'static [(&'static str, &'static str)],
    /// The agents that a student's own is first compared with.
    #[tsify(type = "string[]")]
    pub(crate) rivals: &'static [&'static str],
}

/// An option's value on a page where it is not set. `defaults` are the page's.
pub(crate) fn page_default(
    defaults: Pairs,
    options: &[OptionSpec],
    name: &str,
) -> Option<&'static str> {
    let of_rules = options.iter().map(|spec| (spec.name, spec.default));
    let mut all = defaults.iter().copied().chain(of_rules);
    all.find(|&(option, _)| option == name).map(|(_, value)| value)
}
