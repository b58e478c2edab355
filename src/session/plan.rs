//! Works out what changed options, or a file, lead to, before anything is changed.

use super::config::{
    Changes, Config, PAGE_OPTIONS, bad_value, parse_flag, starts_a_game, value_of,
};
use super::open_game::OpenGame;
use super::play::Play;
use super::tools::{FileGames, ReadFile, Tools};
use crate::challenge::{Challenge, ENTRIES, Exercise};
use crate::games::catalog;
use crate::games::screens::new_screen;
use crate::kernel::formats::File;
use crate::kernel::level::{Aim, Terms};
use crate::kernel::options::HUMAN;
use crate::kernel::{Message, Replay, Rng, Setup, msg};

/// Where no start is inviting, as with very many pits, the search for one must still end.
const MAX_FRESH_SEEDS: u32 = 2000;
const MAX_WARNINGS_SHOWN: usize = 3;

/// A file with several games.
pub(super) struct OpenFile {
    pub(super) games: Box<dyn FileGames>,
    /// The session's serial when it was opened, and the game that was opened last.
    pub(super) serial: u32,
    pub(super) shown: usize,
    is_others: bool,
}

impl OpenFile {
    pub(super) fn game(&self, index: usize) -> Result<OpenGame, Message> {
        let mut replay = self.games.game(index)?;
        // In somebody else's game, the person moves for both sides.
        let is_record = self.is_others && !replay.actions.is_empty();
        if let Some(opponent) = replay.options.get_mut("opponent").filter(|_| is_record) {
            *opponent = HUMAN.to_owned();
        }
        let mut game = OpenGame::read(&replay)?;
        game.is_passing = self.games.count() > 1;
        Ok(game)
    }
}

pub(super) struct Plan {
    pub(super) config: Config,
    pub(super) game: Option<OpenGame>,
    /// Of a game that was loaded.
    pub(super) source: Option<Source>,
    /// It is set on `game`. Without a new game, one that is there stays if `is_exercise`.
    pub(super) exercise: Option<Exercise>,
    pub(super) is_exercise: bool,
    pub(super) autoplay: Option<bool>,
}

#[derive(Default)]
pub(super) struct Salvage {
    pub(super) good: Changes,
    pub(super) problems: Vec<Message>,
    /// A part of the position or of the answer is lost.
    pub(super) breaks_exercise: bool,
}

#[derive(Default)]
pub(super) struct Source {
    pub(super) file: Option<OpenFile>,
    pub(super) warnings: Vec<Message>,
    pub(super) notes: Vec<Message>,
}

/// Without a seed, it looks for a fresh one with an inviting start.
pub(super) fn deal(config: &Config, rng: &mut Rng) -> Result<OpenGame, Message> {
    let mut options = config.game.page_defaults.to_vec();
    options.extend(
        config.options.iter().map(|(name, value)| (&**name, config.for_rules(name, value))),
    );
    options.extend(config.seed.as_deref().map(|seed| ("seed", seed)));
    let mut tries = 0;
    loop {
        // Six digits are easy to read out to a class.
        let setup = Setup::new(config.game.name, rng.below(1_000_000), &options)?;
        tries += 1;
        if config.seed.is_some() || tries == MAX_FRESH_SEEDS || new_screen(&setup).is_inviting() {
            return OpenGame::at_start(Replay::unplayed(&setup), config.guest_opponent());
        }
    }
}

/// A game that has just been dealt is a challenge if it is a puzzle, whoever the usual opponent is.
/// It stays a plain position where a page has said how it is to be played.
pub(super) fn as_puzzle(game: &mut OpenGame, is_plain: bool) -> Result<Option<Challenge>, Message> {
    let is_played = game.screen.opponent().is_some() && game.history.shown().seats.guest.is_none();
    let Some((number, opponent)) = game.screen.puzzle().filter(|_| is_played && !is_plain) else {
        return Ok(None);
    };
    let mut start = game.start();
    start.options.insert("opponent".to_owned(), opponent.to_owned());
    *game = OpenGame::at_start(start, None)?;
    let entry = Some(("puzzle".to_owned(), number.to_string()));
    let terms = Terms { aim: Aim::Puzzle, ..Terms::default() };
    Ok(Some(Challenge { entry, is_dealt: true, terms, ..Challenge::default() }))
}

fn parse_beat(text: &str) -> Result<i32, Message> {
    text.trim()
        .replace('−', "-")
        .parse()
        .map_err(|_| bad_value("beat", text, msg!("allowed-result")))
}

pub(super) struct Planner<'a> {
    pub(super) play: &'a Play,
    pub(super) rng: &'a mut Rng,
    pub(super) tools: Option<&'a dyn Tools>,
    /// What `daily=today` stands for.
    pub(super) today: &'a str,
    /// The address names an agent, or an opponent.
    pub(super) names_agent: bool,
    pub(super) names_opponent: bool,
    /// It says which side is the person's.
    pub(super) names_side: bool,
    /// Those of the file whose text is the change `load`, where a person has brought it.
    pub(super) bytes: Option<&'a [u8]>,
}

impl Planner<'_> {
    pub(super) fn plan(&mut self, changes: &Changes, wants_game: bool) -> Result<Plan, Message> {
        let play = self.play;
        let flag = |name| value_of(changes, name).map(|text| parse_flag(name, text.unwrap_or("0")));
        let autoplay = flag("autoplay").transpose()?;
        let is_exercise = flag("exercise").transpose()?.unwrap_or(play.permissions().is_exercise);
        let text = value_of(changes, "load").flatten();
        // A replay names its own game. Anything else is read under the seed and options in force.
        let replay = text.and_then(|text| Replay::parse(text).ok());
        let named =
            replay.as_ref().map(|replay| &*replay.game).or(value_of(changes, "game").flatten());
        let mut config =
            play.config.for_game(named.map_or(Ok(play.config.game.name), catalog::find)?);
        for (name, value) in changes {
            config.set(name, value.as_deref(), autoplay.unwrap_or(play.control.is_autoplay()))?;
        }

        let is_entry = |name: &str| ENTRIES.contains(&name);
        let entry = changes.iter().rfind(|(name, value)| is_entry(name) && value.is_some());
        let (mut game, source) = match (replay, text) {
            _ if entry.is_some() => None,
            (Some(replay), _) => Some(self.open_replay(replay, &config, changes)?),
            (None, Some(text)) => Some(self.open_file(text, &config)?),
            (None, None) => None,
        }
        .unzip();
        let sets_exercise = ["exercise", "answer", "choices"].map(|name| value_of(changes, name));
        let mut challenge = None;
        if let Some((name, Some(value))) = entry {
            let is_today = value.trim().is_empty() || value.trim().eq_ignore_ascii_case("today");
            let value = if name == "daily" && is_today { self.today } else { value };
            let tools = self.tools.ok_or(msg!("error-no-tools"))?;
            let (start, found) = tools.find(config.game.name, name, value)?;
            (game, challenge) = (Some(OpenGame::at_start(start, None)?), Some(found));
        } else if game.is_none()
            && (wants_game || changes.iter().any(|(name, _)| starts_a_game(name)))
        {
            challenge = as_puzzle(
                game.insert(deal(&config, self.rng)?),
                is_exercise || self.names_opponent,
            )?;
        } else if game.is_none() && is_exercise && sets_exercise.iter().any(Option::is_some) {
            let step = play.exercise.as_ref().map_or(play.game.step(), |exercise| exercise.start);
            game = Some(OpenGame::read(&play.game.history.replay(step))?);
        }
        if let Some(beat) = value_of(changes, "beat").flatten().map(parse_beat).transpose()? {
            let terms = Terms { aim: Aim::Match, ..Terms::default() };
            challenge.get_or_insert(Challenge { terms, ..Challenge::default() }).beat = Some(beat);
        }
        let mut exercise = challenge.map(Exercise::of_challenge);
        if let Some(game) = game.as_mut().filter(|_| is_exercise) {
            if !self.names_side && value_of(changes, "side").is_none() {
                game.seat_mover();
            }
            game.cut(game.step())?;
            exercise = Some(Exercise::set(&config.wording, &*game.screen)?);
        }
        Ok(Plan { config, game, source, exercise, is_exercise, autoplay })
    }

    fn open_replay(
        &self,
        mut replay: Replay,
        config: &Config,
        changes: &Changes,
    ) -> Result<(OpenGame, Source), Message> {
        for &seat in &config.game.seat_options {
            let given = value_of(changes, seat).flatten();
            replay.options.extend(given.map(|value| (seat.to_owned(), value.to_owned())));
        }
        // A link of the first version does not say who played, so the agent beside it is asked.
        if replay.agents.is_none() && self.names_agent {
            let steps = replay.timeline()?.length();
            replay.agents =
                Some(Vec::from_iter((steps > 0).then(|| (0, steps, config.agent.clone()))));
        }
        let notes = Vec::from_iter(replay.note());
        Ok((OpenGame::read(&replay)?, Source { notes, ..Source::default() }))
    }

    fn open_file(&mut self, text: &str, config: &Config) -> Result<(OpenGame, Source), Message> {
        let tools = self.tools.ok_or(msg!("error-no-tools"))?;
        let file = File { text, bytes: self.bytes.unwrap_or(text.as_bytes()) };
        let ReadFile { games, mut warnings, notes } =
            tools.read(&deal(config, self.rng)?.start(), file)?;
        if warnings.len() > MAX_WARNINGS_SHOWN {
            let more = warnings.split_off(MAX_WARNINGS_SHOWN).len();
            warnings.push(msg!("files-more-warnings", count = more));
        }
        let is_others = self.bytes.is_some();
        let file = OpenFile { games, serial: self.play.serial, shown: 0, is_others };
        let game = file.game(0)?;
        Ok((game, Source { file: (file.games.count() > 1).then_some(file), warnings, notes }))
    }

    /// The changes that go together, and what is wrong with the others.
    pub(super) fn salvage(&mut self, mut changes: Changes) -> Salvage {
        let config = &self.play.config;
        let game = value_of(&changes, "game").flatten().and_then(|name| catalog::find(name).ok());
        let own = config.for_game(game.unwrap_or(config.game.name)).game.options;
        let (first, later) = PAGE_OPTIONS.split_at(2);
        let order: Vec<&str> =
            first.iter().chain(own.iter().map(|spec| &spec.name)).chain(later).copied().collect();
        let mut in_order = Changes::new();
        for name in order {
            in_order.extend(changes.extract_if(.., |(given, _)| given == name));
        }
        let Salvage { mut good, mut problems, mut breaks_exercise } = Salvage::default();
        for change in in_order.into_iter().chain(changes) {
            let name = change.0.as_str();
            let is_answer = matches!(name, "answer" | "choices");
            let is_start = own.iter().any(|spec| spec.name == name)
                || PAGE_OPTIONS.contains(&name) && starts_a_game(name);
            // What is wrong with it on another position would only give it away.
            if is_answer && breaks_exercise {
                continue;
            }
            good.push(change);
            if let Err(problem) = self.plan(&good, false) {
                problems.push(problem);
                good.pop();
                breaks_exercise |= is_start || is_answer;
            }
        }
        Salvage { good, problems, breaks_exercise }
    }
}

pub(super) fn preset(config: &Config, name: &str) -> Option<Changes> {
    let (_, options) = config.game.presets.iter().find(|(preset, _)| *preset == name)?;
    Some(with_options(config, options))
}

/// These options, and the defaults for all others but the seats.
pub(super) fn with_options(config: &Config, options: &[(&str, &str)]) -> Changes {
    let game = &config.game;
    let names = game.options.iter().map(|spec| spec.name);
    let unseated = names.filter(|name| !game.seat_options.contains(name));
    let unset = unseated.chain(["seed"]).filter(|name| options.iter().all(|(set, _)| set != name));
    let given = options.iter().map(|&(name, value)| (name, Some(value.to_owned())));
    let changes = unset.map(|name| (name, None)).chain(given);
    changes.map(|(name, value)| (name.to_owned(), value)).collect()
}
