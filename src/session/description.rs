//! What the shell is told of a game, and the session needs without knowing which it is.

use serde::Serialize;

use super::config::Part;
use crate::challenge::Measure;
use crate::games::catalog::{each_game, with_game};
use crate::kernel::view::{Controls, Editor, Headline, Input, View, page_default};
use crate::kernel::{AgentSpec, Kind, Ladder, OptionSpec};

type Pairs = &'static [(&'static str, &'static str)];

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    pub(super) name: &'static str,
    #[tsify(type = "OptionSpec[]")]
    pub(super) options: &'static [OptionSpec],
    /// The options that say who plays, and leave the position as it is.
    #[tsify(type = "string[]")]
    pub(super) seat_options: Vec<&'static str>,
    #[tsify(type = "AgentSpec[]")]
    pub(super) agents: &'static [AgentSpec],
    pub(super) default_agent: &'static str,
    pub(super) controls: Controls,
    headline: Option<Headline>,
    #[tsify(type = "[string, string][]")]
    pub(super) algorithms: Pairs,
    #[serde(skip)]
    pub(super) stand_in: &'static str,
    #[tsify(type = "string[]")]
    pub(super) panels: &'static [&'static str],
    cell_pattern: &'static str,
    #[tsify(type = "string[]")]
    pub(super) pencil_marks: &'static [&'static str],
    #[tsify(type = "[string, [string, string][]][]")]
    pub(super) presets: &'static [crate::kernel::view::Preset],
    pub(super) editor: Option<Editor>,
    /// Those that the game has, and an embed can hide.
    pub(super) parts: Vec<Part>,
    pub(super) has_levels: bool,
    pub(super) has_coach: bool,
    #[serde(skip)]
    pub(super) opponents: &'static [&'static str],
    #[serde(skip)]
    pub(super) measure: Measure,
    #[serde(skip)]
    pub(super) has_log: bool,
    #[serde(skip)]
    pub(super) has_secrets: bool,
    #[serde(skip)]
    pub(super) page_defaults: Pairs,
    #[serde(skip)]
    pub(super) keeps_best: bool,
    #[serde(skip)]
    pub(super) ambient_seconds: f32,
}

impl Description {
    /// `game` is a listed name.
    pub(super) fn of(game: &str) -> Self {
        with_game!(game, G => Self::new::<G>())
    }

    fn new<G: View + Ladder>() -> Self {
        let is_seat = |spec: &&OptionSpec| spec.alternates || matches!(spec.kind, Kind::Opponent);
        let page = G::PAGE;
        // Worked out by the compiler, so that the page is not linked to the editor's code.
        let editor = const {
            match G::EDITING {
                Some(editing) => Some(editing.tools),
                None => None,
            }
        };
        let controls = G::MOVEMENT.controls();
        // A steered game moves too fast for a log to be read.
        let has_log = controls.input != Input::Steering;
        let has_part = |part: &Part| match part {
            Part::Reveal => G::SECRETS.is_some(),
            Part::Log => has_log,
            Part::Edit => editor.is_some(),
            Part::Pad => !controls.buttons.is_empty(),
            Part::Embed => false,
            _ => true,
        };
        Self {
            name: G::NAME,
            options: G::OPTIONS,
            seat_options: G::OPTIONS.iter().filter(is_seat).map(|spec| spec.name).collect(),
            agents: G::AGENTS,
            default_agent: G::DEFAULT_AGENT,
            headline: page.headline,
            algorithms: page.algorithms,
            stand_in: page.stand_in,
            panels: page.panels,
            cell_pattern: page.cell_pattern,
            pencil_marks: G::SECRETS.map_or(&[], |secrets| secrets.pencil_marks),
            presets: page.presets,
            parts: Part::ALL.into_iter().filter(has_part).collect(),
            editor,
            controls,
            has_levels: const { G::LEVELS.is_some() },
            has_coach: const { G::COACH.is_some() },
            opponents: page.opponents,
            measure: if page.counts_steps { Measure::StepsToWin } else { Measure::Score },
            has_log,
            has_secrets: G::SECRETS.is_some(),
            page_defaults: page.defaults,
            keeps_best: page.keeps_best,
            ambient_seconds: page.ambient_seconds,
        }
    }

    pub(super) fn usual(&self, name: &str) -> Option<&'static str> {
        page_default(self.page_defaults, self.options, name)
    }
}

pub(crate) fn describe_games() -> Vec<Description> {
    each_game!(G => Description::new::<G>()).into()
}
