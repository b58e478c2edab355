//! What carries a game elsewhere: a link, an embed's settings, a file.

use serde::Deserialize;

use super::Session;
use super::config::{GUEST, write_speed};
use super::exercise::{Exercise, scramble};
use crate::kernel::options::HUMAN;
use crate::kernel::{AnyTimeline, Message, Replay, link, msg};

/// No game of more steps packs that small, except by repeating itself.
const MAX_LINKED_STEPS: u32 = 1_000_000;

const EXERCISE_OPTIONS: [&str; 4] = ["exercise", "question", "answer", "choices"];
const PLAY_OPTIONS: [&str; 3] = ["agent", "autoplay", "hide"];

/// Options by name, for an address or an element.
type Settings = Vec<(String, String)>;

#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EmbedChoices {
    pub(super) start: Start,
    /// Page options as typed. An empty one is left out, and so is one that does not apply.
    pub(super) options: Vec<(String, String)>,
    /// A file also gets the options and the seed, for an address that sets its position aside.
    pub(super) is_file: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Start {
    Position,
    Seed,
    Random,
}

fn pack(replay: &Replay) -> Result<String, Message> {
    Some(link::pack(&replay.to_json()))
        .filter(|packed| packed.len() <= link::MAX_QUERY_CHARACTERS)
        .ok_or(msg!("share-too-long"))
}

impl Session {
    pub(crate) fn timeline(&self) -> &dyn AnyTimeline {
        self.game.timeline()
    }

    /// The line that is reviewed and exported, where it is not simply the timeline.
    pub(crate) fn main_line(&self) -> Option<&[u8]> {
        self.game.has_sides().then_some(&self.game.variations.main)
    }

    pub(crate) fn export(&self, format: &str) -> Result<String, Message> {
        self.game.screen.export(self.main_line(), &self.game.tags, format)
    }

    pub(crate) fn canonical_agent(&self, agent: &str) -> Result<String, Message> {
        self.config.canonical_agent(agent)
    }

    pub(crate) fn file_titles(&self) -> Vec<String> {
        self.file.as_ref().map(|file| file.games.titles()).unwrap_or_default()
    }

    fn replay_to_link(&self) -> Result<Replay, Message> {
        (self.timeline().length() <= MAX_LINKED_STEPS)
            .then(|| self.game.replay())
            .ok_or(msg!("share-too-long"))
    }

    /// The game, and its agent and speed where they are not the usual ones.
    fn play_settings(&self, agent: &str) -> Settings {
        let config = &self.config;
        let mut settings = vec![("game".to_owned(), config.game.name.to_owned())];
        if agent != config.game.default_agent && agent != GUEST {
            settings.push(("agent".to_owned(), agent.to_owned()));
        }
        if config.speed != config.usual_speed() {
            settings.push(("speed".to_owned(), write_speed(config.speed)));
        }
        settings
    }

    /// The whole game, at the step on screen.
    pub(crate) fn link_settings(&self) -> Result<Settings, Message> {
        let mut settings = self.play_settings(&self.config.agent);
        // A link from a page without help must not be the way to get some.
        let hidden: Vec<&str> = self.config.hidden.iter().map(|part| part.name()).collect();
        settings.extend((!hidden.is_empty()).then(|| ("hide".to_owned(), hidden.join(","))));
        settings.extend(self.config.inside_settings());
        settings.push(("load".to_owned(), pack(&self.replay_to_link()?)?));
        Ok(settings)
    }

    pub(crate) fn embed_settings(&self, mut choices: EmbedChoices) -> Result<Settings, Message> {
        choices.options.retain(|(_, value)| !value.is_empty());
        let is_exercise = choices.options.iter().any(|(name, _)| name == "exercise");
        let unused: &[&str] = if is_exercise { &PLAY_OPTIONS } else { &EXERCISE_OPTIONS };
        choices.options.retain(|(name, _)| !unused.contains(&name.as_str()));
        if is_exercise {
            choices.start = Start::Position;
            let mut config = self.config.for_game(self.config.game.name);
            for (name, value) in &choices.options {
                config.set(name, Some(value), false)?;
            }
            Exercise::set(&config, &self.game)?;
        }
        let agent = choices.options.iter().find(|(name, _)| name == "agent");
        let agent = agent.map_or(self.config.game.default_agent, |(_, agent)| agent);
        let mut settings = self.play_settings(&self.config.canonical_agent(agent)?);
        if !is_exercise {
            settings.extend(self.config.inside_settings());
        }
        let mut start = Replay::unplayed(self.timeline().setup());
        if choices.start == Start::Position {
            start = if is_exercise { self.exercise_start() } else { self.replay_to_link()? };
            settings.push(("load".to_owned(), pack(&start)?));
        }
        if choices.start != Start::Position || choices.is_file {
            let is_changed =
                |(name, value): &(String, String)| self.config.game.usual(name) != Some(value);
            settings.extend(start.options.into_iter().filter(is_changed));
            settings.extend(
                (choices.start != Start::Random)
                    .then(|| ("seed".to_owned(), start.seed.to_string())),
            );
        }
        for (name, value) in choices.options.iter().filter(|(name, _)| name != "agent") {
            settings.push((
                name.clone(),
                if name == "answer" { scramble(value) } else { value.clone() },
            ));
        }
        Ok(settings)
    }

    /// The position on screen, with no later move, and with somebody to play against.
    fn exercise_start(&self) -> Replay {
        let mut replay = self.timeline().replay_so_far();
        if replay.options.get("opponent").is_some_and(|opponent| opponent == HUMAN) {
            let chosen = self
                .config
                .options
                .get("opponent")
                .map(String::as_str)
                .filter(|&chosen| chosen != HUMAN);
            let opponent = chosen.or(self.config.game.usual("opponent")).unwrap_or(HUMAN);
            replay.options.insert("opponent".to_owned(), opponent.to_owned());
            let mover =
                self.game.screen.sides(self.game.step()).into_iter().find(|side| side.is_to_move);
            replay.options.extend(mover.map(|side| ("side".to_owned(), side.id.to_owned())));
        }
        replay
    }
}
