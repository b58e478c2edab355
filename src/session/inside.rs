//! Whose steps the Inside tab shows, which of them, and their playback. The steps themselves load
//! on first use.

use serde::{Deserialize, Serialize};

use super::algorithms::{self, has_steps};
use super::config::{Changes, Config, bad_value, change};
use super::event::{Call, Effect, Presence, Timer};
use super::play::{Control, LineId, Play};
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Message, msg};

/// Steps count from 1, and any number past the end is the last.
pub(super) const LAST_STEP: u32 = u32::MAX;
/// Steps a second.
const SPEEDS: [u32; 7] = [1, 2, 5, 20, 100, 1000, 20_000];
const MAX_TICKS_A_SECOND: u32 = 20;

#[derive(Clone, Copy, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum InsideCommand {
    Go(u32),
    /// So many steps forward, or back.
    Move(i32),
    TogglePlayback,
    Speed(u32),
    /// Which side of a comparison is explained, from 0.
    Follow(usize),
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InsideView {
    /// It may lie past the last.
    pub(super) step: u32,
    pub(super) is_playing: bool,
    speed: u32,
    speeds: Vec<u32>,
    /// One, or two that are compared on the same position.
    pub(super) sides: Vec<InsideSide>,
    /// The side whose sentence, code and move are shown.
    pub(super) followed: usize,
    /// The first is shown in place of the chosen agent, which has no steps to show.
    is_stand_in: bool,
    /// The agent is asked in the opponent's place.
    is_opponents_turn: bool,
    /// The options that tell the algorithms apart, which therefore need no field.
    #[tsify(type = "string[]")]
    selectors: Vec<&'static str>,
    /// What the followed side can be compared with, under its options.
    rivals: Vec<InsideSide>,
}

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct InsideSide {
    pub(super) agent: String,
    algorithm: &'static str,
    title: Message,
}

pub(super) fn parse_step(text: &str) -> Result<Option<u32>, Message> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" => Ok(Some(1)),
        "last" => Ok(Some(LAST_STEP)),
        number => match number.parse() {
            Ok(step) => Ok((step > 0).then_some(step)),
            Err(_) => Err(bad_value("inside", text, msg!("allowed-inside"))),
        },
    }
}

pub(super) struct Inside {
    is_open: bool,
    /// It stays while Inside is closed, for as long as the position does.
    step: u32,
    position: (LineId, u32),
    /// How many steps there are, once they are worked out.
    pub(super) count: Option<u32>,
    is_playing: bool,
    speed: u32,
    follows_second: bool,
}

impl Inside {
    pub(super) fn new() -> Self {
        let position = Default::default();
        Self {
            is_open: false,
            step: 1,
            position,
            count: None,
            is_playing: false,
            speed: SPEEDS[1],
            follows_second: false,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn step(&self) -> u32 {
        self.step
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
    }

    pub(super) fn set_open(&mut self, is_open: bool, play: &mut Play) {
        if is_open && !self.is_open {
            play.stop_steering();
            if play.control.is_autoplay() {
                self.step = LAST_STEP;
            }
        }
        self.is_open = is_open;
    }

    pub(super) fn start_at(&mut self, step: u32, play: &Play) {
        (self.step, self.position) = (step, play.position_id());
    }

    /// Keeps its step for the position that is on screen now.
    pub(super) fn stay(&mut self, play: &Play) {
        self.start_at(self.step, play);
    }

    /// A new position starts at its first step or, in autoplay, shows the finished search.
    pub(super) fn follow(&mut self, play: &mut Play) {
        if self.position != play.position_id() {
            self.start_at(if play.control.is_autoplay() { LAST_STEP } else { 1 }, play);
        }
        self.follows_second &= play.config.compare.is_some();
        play.game.is_unaided &= !self.is_open;
        self.is_playing &= self.is_open
            && play.control != Control::Autoplay
            && play.presence != Presence::Removed
            && !play.game.is_over();
    }

    pub(super) fn command(&mut self, command: InsideCommand, play: &mut Play) {
        let step = self.step.min(self.count.unwrap_or(LAST_STEP));
        let was_playing = std::mem::take(&mut self.is_playing);
        match command {
            InsideCommand::Go(step) => self.go(step, play),
            InsideCommand::Move(steps) => self.go(step.saturating_add_signed(steps), play),
            InsideCommand::TogglePlayback => {
                self.is_playing = !was_playing;
                self.go(if self.is_playing && Some(step) == self.count { 1 } else { step }, play);
            }
            InsideCommand::Follow(side) => {
                (self.is_playing, self.follows_second) = (was_playing, side == 1)
            }
            InsideCommand::Speed(speed) => {
                self.is_playing = was_playing;
                self.speed = if SPEEDS.contains(&speed) { speed } else { self.speed };
            }
        }
        self.set_timer(play);
    }

    pub(super) fn tick(&mut self, play: &mut Play) {
        if self.is_playing {
            self.go(self.step.saturating_add(self.speed.div_ceil(MAX_TICKS_A_SECOND)), play);
            self.is_playing = self.step != LAST_STEP;
            self.set_timer(play);
        }
    }

    /// The game waits while someone goes through the steps.
    fn go(&mut self, step: u32, play: &mut Play) {
        let Some(count) = self.count.filter(|_| self.is_open) else { return };
        play.set_autoplay(false);
        if play.game.chooser() == Some(Chooser::Opponent) {
            play.hand_to(Control::Paused);
        }
        // The last step stays the last under another algorithm.
        self.step = if step >= count { LAST_STEP } else { step.max(1) };
    }

    fn set_timer(&self, play: &mut Play) {
        let milliseconds = 1000.0 / f64::from(self.speed.min(MAX_TICKS_A_SECOND));
        let timer = Effect::SetTimer { timer: Timer::Inside, ticket: u32::MAX, milliseconds };
        play.outbox.effects.extend(self.is_playing.then_some(timer));
    }

    /// As options, for a link and for storage.
    pub(super) fn settings(&self, config: &Config) -> Vec<(String, String)> {
        let step = if self.step == LAST_STEP { "last".to_owned() } else { self.step.to_string() };
        let compare =
            config.compare.as_ref().map(|agent| algorithms::with_all_shared(config, agent));
        let compare = compare.map(|agent| ("compare".to_owned(), agent));
        [("inside".to_owned(), step)].into_iter().chain(compare).filter(|_| self.is_open).collect()
    }

    pub(super) fn view(&self, play: &Play) -> Option<InsideView> {
        let config = &play.config;
        if !self.is_open || play.is_asking() {
            return None;
        }
        let side = |agent: String| InsideSide {
            algorithm: algorithms::entry(config, &agent).0,
            title: algorithms::title(config, &agent),
            agent,
        };
        let (sides, followed) = (Self::sides(play), self.followed(config));
        let rivals = config.game.algorithms.iter();
        let rivals = rivals.map(|(_, listed)| algorithms::like(config, listed, &sides[followed]));
        Some(InsideView {
            step: self.step,
            is_playing: self.is_playing,
            speed: self.speed,
            speeds: SPEEDS.into(),
            rivals: rivals.filter(|rival| !sides.contains(rival)).map(side).collect(),
            sides: sides.into_iter().map(side).collect(),
            followed,
            is_stand_in: !has_steps(config, play.agent()),
            is_opponents_turn: play.game.chooser() == Some(Chooser::Opponent),
            selectors: config
                .game
                .algorithms
                .iter()
                .filter_map(|(_, listed)| listed.split([':', '=']).nth(1))
                .collect(),
        })
    }

    fn sides(play: &Play) -> Vec<String> {
        let first = algorithms::or_stand_in(&play.config, play.agent()).to_owned();
        [first].into_iter().chain(play.config.compare.clone()).collect()
    }

    fn followed(&self, config: &Config) -> usize {
        usize::from(self.follows_second && config.compare.is_some())
    }

    /// The followed side's agent with another of the game's algorithms, and that side.
    pub(super) fn by_algorithm(&self, name: &str, play: &Play) -> Option<(usize, String)> {
        let (config, side) = (&play.config, self.followed(&play.config));
        let (_, listed) = config.game.algorithms.iter().find(|(each, _)| *each == name)?;
        Some((side, algorithms::like(config, listed, &Self::sides(play)[side])))
    }

    /// The options that give a side to this agent. What it changes of the problem reaches both.
    pub(super) fn changes_for(side: usize, agent: &str, play: &Play) -> Changes {
        let (config, old) = (&play.config, Self::sides(play));
        let mut changes = Changes::new();
        for (index, (option, was)) in ["agent", "compare"].into_iter().zip(&old).enumerate() {
            let now = match old.get(side).filter(|_| index != side) {
                Some(changed) => algorithms::follow(config, was, changed, agent),
                None if index == side => agent.to_owned(),
                None => continue,
            };
            // The first may be a stand-in, which is not chosen by being left as it is.
            if index == 1 {
                changes.push(change(option, &algorithms::with_all_shared(config, &now)));
            } else if now != *was {
                changes.push(change(option, &now));
            }
        }
        changes
    }

    /// Whether the move that the steps arrive at is the one that the chosen agent is about to make.
    pub(super) fn shows_own_move(&self, play: &Play) -> bool {
        self.followed(&play.config) == 0
            && has_steps(&play.config, play.agent())
            && play.game.chooser() == Some(Chooser::Player)
    }

    /// Plays the move that the steps have arrived at, as the chosen agent's own if it is.
    pub(super) fn play_shown(&self, play: &mut Play, action: &str) -> Result<(), Message> {
        if self.shows_own_move(play) {
            play.call(None, Call::Step);
            return Ok(());
        }
        play.play_by_hand(&[play.game.timeline().code_of(action)?])
    }
}
