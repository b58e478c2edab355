//! What the shell is told of a game, and the session needs without knowing which it is.

use serde::Serialize;

use super::config::Part;
use crate::catalog::{each_game, with_game};
use crate::kernel::view::{Controls, Editor, Headline, View};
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
    #[serde(skip)]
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
    /// A name and a file extension each.
    #[tsify(type = "[string, string][]")]
    exports: Pairs,
    /// Those that the game has, and an embed can hide.
    pub(super) parts: Vec<Part>,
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
        let has_part = |part: &Part| match part {
            Part::Reveal => G::HAS_SECRETS,
            Part::Log => G::HAS_LOG,
            Part::Edit => G::EDITOR.is_some(),
            Part::Pad => !G::CONTROLS.buttons.is_empty(),
            Part::Embed => false,
            _ => true,
        };
        Self {
            name: G::NAME,
            options: G::OPTIONS,
            seat_options: G::OPTIONS.iter().filter(is_seat).map(|spec| spec.name).collect(),
            agents: G::AGENTS,
            default_agent: G::DEFAULT_AGENT,
            controls: G::CONTROLS,
            headline: G::HEADLINE,
            algorithms: G::ALGORITHMS,
            stand_in: G::STAND_IN,
            panels: G::PANELS,
            cell_pattern: G::CELL_PATTERN,
            pencil_marks: G::PENCIL_MARKS,
            presets: G::PRESETS,
            editor: G::EDITOR,
            exports: G::EXPORTS,
            parts: Part::ALL.into_iter().filter(has_part).collect(),
            has_log: G::HAS_LOG,
            has_secrets: G::HAS_SECRETS,
            page_defaults: G::PAGE_DEFAULTS,
            keeps_best: G::KEEPS_BEST,
            ambient_seconds: G::AMBIENT_SECONDS,
        }
    }

    /// An option's value on a page where it is not set.
    pub(super) fn usual(&self, name: &str) -> Option<&'static str> {
        let on_page = self.page_defaults.iter().copied();
        let mut all = on_page.chain(self.options.iter().map(|spec| (spec.name, spec.default)));
        all.find(|&(option, _)| option == name).map(|(_, value)| value)
    }
}

pub(crate) fn describe_games() -> Vec<Description> {
    each_game!(G => Description::new::<G>()).into()
}
