//! What carries a game elsewhere: a file, or what the tools make a link or an embed of.

use std::collections::BTreeMap;

use super::Shown;
use super::config::write_speed;
use crate::challenge::Challenge;
use crate::kernel::Replay;
use crate::kernel::view::Input;
use crate::store::to_json;
use crate::tools::sharing::Shared;

/// The replay as the command line would write it, with the other lines.
pub(crate) fn plain_replay(shown: Shown) -> String {
    Replay { agents: None, ..shown.game.replay() }.to_json()
}

/// The replay with who played which steps.
pub(crate) fn full_replay(shown: Shown) -> String {
    shown.game.replay().to_json()
}

/// The game as it is stored, for a writer of files.
pub(crate) fn record(shown: Shown) -> String {
    to_json(&shown.game.to_saved(&shown.game.history))
}

/// The game, and the page's options where they are not the usual ones. A guest stays behind.
pub(crate) fn shared(shown: Shown) -> Shared {
    let config = &shown.play.config;
    let hidden: Vec<&str> = config.hidden.iter().map(|part| part.name()).collect();
    let agent = Some(&config.agent).filter(|&agent| agent != config.game.default_agent);
    let is_steered = config.game.controls.input == Input::Steering;
    let speed = if is_steered { config.own_speed } else { config.speed };
    let chosen = [
        ("agent", agent.cloned()),
        ("opponent", config.options.get("opponent").cloned()),
        ("speed", speed.map(write_speed)),
        ("hide", (!hidden.is_empty()).then(|| hidden.join(","))),
    ];
    let mut options = BTreeMap::new();
    for (name, value) in chosen {
        options.extend(
            value.filter(|value| !config.is_guest(value)).map(|value| (name.into(), value)),
        );
    }
    options.extend(shown.play.challenge().and_then(Challenge::address).cloned());
    options.extend(shown.inside.settings(config));
    Shared { replay: shown.game.replay(), options, autoplay_speed: config.speed.map(write_speed) }
}
