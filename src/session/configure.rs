//! Turns changed options, or a file, into a game.

use super::config::{Changes, Config, PAGE_OPTIONS, Part, change, parse_flag, value_of};
use super::event::ElementEvent;
use super::exercise::Exercise;
use super::open_game::{OpenGame, Usage, new_screen, restore_screen};
use super::turns::Control;
use super::view_model::Notice;
use super::{Mode, Session};
use crate::catalog;
use crate::kernel::formats::{File, Games, Imported};
use crate::kernel::options::HUMAN;
use crate::kernel::view::screen::AnyScreen;
use crate::kernel::{Message, Replay, Rng, Setup, msg};

/// Where no start is inviting, as with very many pits, the search for one must still end.
const MAX_FRESH_SEEDS: u32 = 200;
const MAX_WARNINGS_SHOWN: usize = 3;

/// The games of the last file that was opened.
pub(super) struct OpenFile {
    pub(super) serial: u32,
    pub(super) games: Games,
    /// The one that was opened last, and its serial as an open game.
    pub(super) shown: usize,
    game_serial: u32,
    /// A person has opened it, and it is not a replay.
    is_others: bool,
}

impl OpenFile {
    fn replay(&self, index: usize) -> Replay {
        if self.is_others { for_both_sides(self.games.get(index)) } else { self.games.get(index) }
    }
}

/// In somebody else's game, the person moves for both sides.
fn for_both_sides(mut replay: Replay) -> Replay {
    if let Some(opponent) =
        replay.options.get_mut("opponent").filter(|_| !replay.actions.is_empty())
    {
        *opponent = HUMAN.to_owned();
    }
    replay
}

/// What some changes lead to, worked out before anything is changed.
struct Plan {
    config: Config,
    game: Option<OpenGame>,
    file: Option<Imported>,
    exercise: Option<Exercise>,
    autoplay: Option<bool>,
}

/// Without a seed, it looks for a fresh one with an inviting start.
pub(super) fn deal(config: &Config, rng: &mut Rng) -> Result<Box<dyn AnyScreen>, Message> {
    let mut options = config.game.page_defaults.to_vec();
    options.extend(config.options.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    options.extend(config.seed.as_deref().map(|seed| ("seed", seed)));
    let mut tries = 0;
    loop {
        // Six digits are easy to read out to a class.
        let screen = new_screen(&Setup::new(config.game.name, rng.below(1_000_000), &options)?);
        tries += 1;
        if config.seed.is_some() || screen.is_inviting() || tries == MAX_FRESH_SEEDS {
            return Ok(screen);
        }
    }
}

/// The same match, with the same seed, under other options.
pub(super) fn under_options(
    mut replay: Replay,
    changes: &Changes,
) -> Result<Box<dyn AnyScreen>, Message> {
    for (name, value) in changes {
        match value {
            _ if name == "seed" => {}
            Some(value) => drop(replay.options.insert(name.clone(), value.clone())),
            None => drop(replay.options.remove(name)),
        }
    }
    restore_screen(&replay)
}

fn starts_a_game(name: &str) -> bool {
    !PAGE_OPTIONS.contains(&name) || ["game", "seed", "load"].contains(&name)
}

impl Session {
    /// `bytes` are those of the file whose text is the change `load`.
    fn plan(
        &mut self,
        changes: &Changes,
        wants_game: bool,
        bytes: Option<&[u8]>,
    ) -> Result<Plan, Message> {
        let text = value_of(changes, "load").flatten();
        // A replay names its own game. Anything else is read under the seed and options in force.
        let replay = text.filter(|text| Replay::is_meant(text)).map(Replay::parse).transpose()?;
        let named =
            replay.as_ref().map(|replay| &*replay.game).or(value_of(changes, "game").flatten());
        let mut config =
            self.config.for_game(named.map_or(Ok(self.config.game.name), catalog::find)?);
        let autoplay = value_of(changes, "autoplay")
            .map(|flag| parse_flag("autoplay", flag.unwrap_or("0")))
            .transpose()?;
        for (name, value) in changes {
            config.set(name, value.as_deref(), autoplay.unwrap_or(self.control.is_autoplay()))?;
        }
        let file = match (replay, text) {
            (Some(mut replay), _) => {
                for &seat in &config.game.seat_options {
                    let given = value_of(changes, seat).flatten();
                    replay.options.extend(given.map(|value| (seat.to_owned(), value.to_owned())));
                }
                Some(replay.into())
            }
            (None, Some(text)) => {
                let file = File { text, bytes: bytes.unwrap_or(text.as_bytes()) };
                Some(deal(&config, &mut self.rng)?.import(file)?)
            }
            (None, None) => None,
        };
        let wants_game = wants_game || changes.iter().any(|(name, _)| starts_a_game(name));
        let is_set_anew = |name| value_of(changes, name).is_some();
        let sets_exercise =
            config.is_exercise && ["exercise", "answer", "choices"].into_iter().any(is_set_anew);
        let mut game = match &file {
            Some(file) => Some(self.game_of(&file.games.get(0))?),
            None if wants_game => {
                Some(deal(&config, &mut self.rng).map(|screen| self.game_on(screen))?)
            }
            None if sets_exercise => {
                let mut replay = self.game.replay();
                replay.step =
                    Some(self.exercise().map_or(self.game.step(), |exercise| exercise.start));
                Some(self.game_of(&replay)?)
            }
            None => None,
        };
        let mut exercise = None;
        if let Some(game) = game.as_mut().filter(|_| config.is_exercise) {
            game.cut(game.step())?;
            exercise = Some(Exercise::set(&config, game)?);
        }
        Ok(Plan { config, game, file, exercise, autoplay })
    }

    pub(super) fn game_on(&mut self, screen: Box<dyn AnyScreen>) -> OpenGame {
        OpenGame::new(screen, self.next_serial(), &mut self.rng)
    }

    pub(super) fn game_of(&mut self, replay: &Replay) -> Result<OpenGame, Message> {
        let mut game = self.game_on(restore_screen(replay)?);
        (game.title, game.tags) = (replay.title.clone(), replay.tags.clone());
        game.reasons.stretches = replay.agents.clone().unwrap_or_default();
        Ok(game)
    }

    /// Applies all of the changes or, if one is bad, none.
    pub(super) fn configure(&mut self, changes: &Changes, wants_game: bool) -> Result<(), Message> {
        let plan = self.plan(changes, wants_game, None)?;
        if value_of(changes, "inside").is_some() {
            self.inside_position = None;
        }
        self.adopt(plan);
        Ok(())
    }

    /// Applies what it can, and reports the rest: a typo should not cost a course page its game.
    pub(super) fn apply_attributes(&mut self, mut changes: Changes) {
        self.saving.note_attributes(&changes);
        let (serial, mut problems) = (self.game.serial, Vec::new());
        if self.configure(&changes, false).is_err() {
            let game =
                value_of(&changes, "game").flatten().and_then(|name| catalog::find(name).ok());
            let own = self.config.for_game(game.unwrap_or(self.config.game.name)).game.options;
            let names = PAGE_OPTIONS.iter().copied();
            let order: Vec<&str> = names
                .clone()
                .take(2)
                .chain(own.iter().map(|spec| spec.name))
                .chain(names.skip(2))
                .collect();
            let rank =
                |name: &str| order.iter().position(|known| *known == name).unwrap_or(order.len());
            let mut good = Changes::new();
            while let Some(first) = (0..changes.len()).min_by_key(|&index| rank(&changes[index].0))
            {
                good.push(changes.remove(first));
                if let Err(problem) = self.plan(&good, false, None) {
                    problems.push(problem);
                    good.pop();
                }
            }
            problems.extend(self.configure(&good, false).err());
        }
        self.game.fits_address |= self.game.serial != serial || serial == 0;
        if !problems.is_empty() {
            self.report(problems);
        }
    }

    fn adopt(&mut self, Plan { config, game, file, exercise, autoplay }: Plan) {
        if game.is_some() {
            self.save_now();
        }
        let old = std::mem::replace(&mut self.config, config);
        if old.game.name != self.config.game.name {
            self.file = None;
        }
        if old.own_speed != self.config.own_speed && self.game.step() > 0 {
            // A best score is for one speed.
            self.game.is_unaided = false;
        }
        if let Some(game) = game {
            self.config.options = Replay::unplayed(game.timeline().setup()).options;
            let control = match &exercise {
                Some(exercise) => exercise.control(),
                None if file.is_some() => Control::Paused,
                None if self.control.is_autoplay() => Control::Autoplay,
                None => Control::Person,
            };
            self.replace_game(game, exercise.map_or(Mode::Play, Mode::Exercise), control);
            if old.is_exercise || self.config.is_exercise || old.game.name != self.config.game.name
            {
                self.replaced.clear();
            }
        } else if old.is_exercise && !self.config.is_exercise {
            self.mode = Mode::Play;
        } else if old.agent != self.config.agent {
            self.interrupt();
        } else if old.speed != self.config.speed
            && self.control == Control::Autoplay
            && self.calls.is_empty()
        {
            self.stop_waiting();
        }
        if let Some(Imported { games, mut warnings, notes }) = file {
            if warnings.len() > MAX_WARNINGS_SHOWN {
                let more = warnings.split_off(MAX_WARNINGS_SHOWN).len();
                warnings.push(msg!("files-more-warnings", count = more));
            }
            let is_error = !warnings.is_empty();
            warnings.extend(notes.into_iter().filter(|_| !self.config.is_exercise));
            self.notice = (!warnings.is_empty()).then_some(Notice {
                lines: warnings,
                is_error,
                ..Notice::default()
            });
            // A link of the first version does not say who played, so the agent beside it is asked.
            if games.base.agents.is_none()
                && self.saving.is_given("agent")
                && !self.config.is_exercise
            {
                self.game.reasons.credit(0, self.game.timeline().length(), &self.config.agent);
            }
            let (serial, game_serial) = (self.next_serial(), self.game.serial);
            self.file = Some(OpenFile { serial, games, shown: 0, game_serial, is_others: false });
        }
        if let Some(is_on) = autoplay.filter(|_| !self.config.is_exercise) {
            self.set_autoplay(is_on);
        }
    }

    /// Looking through a file takes one place among My games, not one for each game.
    pub(super) fn open_from_file(&mut self, index: usize) -> Result<(), Message> {
        let Some(file) = self.file.as_ref().filter(|file| index < file.games.len()) else {
            return Ok(());
        };
        let is_browsing = file.game_serial == self.game.serial && self.game.usage != Usage::Played;
        let mut game = self.game_of(&file.replay(index))?;
        self.save_now();
        if is_browsing {
            game.entry = self.game.entry.clone();
        }
        if let Some(file) = &mut self.file {
            (file.shown, file.game_serial) = (index, game.serial);
        }
        self.replace_game(game, Mode::Play, Control::Paused);
        Ok(())
    }

    /// Gives the game that was on screen.
    pub(super) fn show_game(&mut self, game: OpenGame, mode: Mode, control: Control) -> OpenGame {
        self.interrupt();
        let old = std::mem::replace(&mut self.game, game);
        (self.mode, self.control) = (mode, control);
        self.board.start_anew(self.time.now);
        self.emit(ElementEvent::Step(self.state()));
        old
    }

    /// What a person has pasted, dropped or chosen.
    pub(super) fn open_own(&mut self, text: &str, bytes: &[u8]) -> Result<(), Message> {
        if !self.config.shows(Part::Files) {
            return Ok(());
        }
        let mut plan = self.plan(&vec![change("load", text)], true, Some(bytes))?;
        let opponent = self.config.options.get("opponent").cloned();
        let is_others = !Replay::is_meant(text);
        if let Some(file) = plan.file.as_ref().filter(|_| is_others) {
            plan.game = Some(self.game_of(&for_both_sides(file.games.get(0)))?);
        }
        self.adopt(plan);
        if let Some(file) = &mut self.file {
            file.is_others = is_others;
        }
        if let Some(opponent) = opponent.filter(|_| is_others) {
            self.config.options.insert("opponent".to_owned(), opponent);
        }
        let games = self.file.as_ref().map_or(1, |file| file.games.len());
        self.announce(msg!("notice-loaded", games = games, steps = self.game.timeline().length()));
        Ok(())
    }

    /// Says that another game is on screen, before any warnings.
    pub(super) fn announce(&mut self, news: Message) {
        let mut notice = self.notice.take().unwrap_or_default();
        notice.lines.insert(0, news);
        notice.offers_undo = self.can_bring_back();
        self.notice = Some(notice);
    }
}
