//! The Train page's learner: when it trains, how fast, and when the page hears of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::report::{PlayGame, TrainingReport, TrainingScene};
use super::{MAX_EPISODES, Training, curriculum};
use crate::games::catalog::{self, with_game};
use crate::kernel::{Arg, Cell, Game, Message, msg};

const REPORTS_A_SECOND: u32 = 10;
const SAVE_INTERVAL_MS: f64 = 1000.0;
/// How long the worker is deaf to commands.
const SLICE_MS: f64 = 12.0;
const MAX_EARLIER_BYTES: usize = 32 << 20;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TrainingCommand {
    /// A learner's file.
    Open {
        name: String,
        text: String,
    },
    Set(String, String),
    /// To the end of a run.
    Train,
    TrainOne,
    /// To where it stood one episode ago.
    TrainBack,
    Pause,
    Slow(bool),
    Focus(Cell),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TrainingStatus {
    report: TrainingReport,
    is_running: bool,
    is_slow: bool,
    can_go_back: bool,
    /// Only of a learner that has just come on screen.
    scene: Option<TrainingScene>,
    /// The file of the learner that it has replaced.
    pub(crate) replaced: Option<String>,
    /// Its own file, now and then, and always when it comes to rest.
    pub(crate) file: Option<String>,
}

pub(crate) struct Run {
    pub(crate) training: Training,
    play: PlayGame,
    /// While it trains, the number of episodes at which it pauses.
    until: Option<u32>,
    is_slow: bool,
    focus: Option<Cell>,
    /// Its files from before each of the latest single episodes, the oldest first.
    earlier: Vec<String>,
    reported_at: f64,
    saved_at: f64,
}

impl Run {
    /// From what an earlier visit left or else from an address's parameters, of which it takes
    /// those that it knows.
    pub(crate) fn start(
        game: &str,
        parameters: &[(String, String)],
        stored: Option<&str>,
        play: PlayGame,
    ) -> Result<Self, Message> {
        let game = catalog::find(game)?;
        let typed =
            parameters.iter().rfind(|(name, _)| name == "episodes").map_or("0", |pair| &pair.1);
        let episodes = typed.trim().parse().ok().filter(|&episodes| episodes < MAX_EPISODES);
        let episodes =
            episodes.ok_or_else(|| msg!("train-bad-episodes", value = Arg::excerpt(typed)))?;
        let specs = curriculum(game)?.settings.iter().chain(with_game!(game, G => G::OPTIONS));
        let known: Vec<&str> = specs.map(|spec| spec.name).chain(["seed", "features"]).collect();
        let pairs = parameters.iter().map(|(name, value)| (&**name, &**value));
        let pairs: Vec<_> = pairs.filter(|(name, _)| known.contains(name)).collect();
        let opened = stored.and_then(|file| Training::open("", file, game).ok());
        let training = opened.map_or_else(|| Training::new(game, &pairs), Ok)?;
        let until = (episodes > training.learned.episodes).then_some(episodes);
        // Sweeps are over in an instant, and it is their order that there is to see.
        let is_slow = until.is_none() && training.learner.shape().unit != "games";
        Ok(Self {
            training,
            play,
            until,
            is_slow,
            focus: None,
            earlier: Vec::new(),
            reported_at: 0.0,
            saved_at: 0.0,
        })
    }

    /// It has no file, since merely opening the page stores nothing.
    pub(crate) fn first_status(&self) -> Result<TrainingStatus, Message> {
        Ok(TrainingStatus { scene: Some(self.training.scene(self.play)?), ..self.status()? })
    }

    pub(crate) fn command(&mut self, command: TrainingCommand) -> Result<TrainingStatus, Message> {
        let next = self.training.learned.episodes + 1;
        if matches!(
            command,
            TrainingCommand::Open { .. } | TrainingCommand::Set(..) | TrainingCommand::Train
        ) {
            self.earlier.clear();
        }
        match command {
            TrainingCommand::Open { name, text } => {
                let opened = Training::open(&name, &text, self.training.learned.setup.game)?;
                return self.replace(opened);
            }
            TrainingCommand::Set(name, value) => {
                return match self.training.set(&name, &value)? {
                    Some(restarted) => self.replace(restarted),
                    None => self.status_with_file(),
                };
            }
            TrainingCommand::Pause if self.until.take().is_some() => {
                return self.status_with_file();
            }
            TrainingCommand::Pause => {}
            TrainingCommand::Train => {
                self.until = Some(next.next_multiple_of(self.training.learner.shape().episodes))
            }
            TrainingCommand::TrainOne if self.until == Some(next) => {}
            TrainingCommand::TrainOne => {
                self.earlier.push(self.training.save());
                while self.earlier.iter().map(String::len).sum::<usize>() > MAX_EARLIER_BYTES {
                    self.earlier.remove(0);
                }
                self.until = Some(next)
            }
            TrainingCommand::TrainBack => {
                if let Some(file) = self.earlier.pop() {
                    self.training = Training::open("", &file, self.training.learned.setup.game)?;
                    self.until = None;
                    return self.status_with_file();
                }
            }
            TrainingCommand::Slow(is_slow) => self.is_slow = is_slow,
            TrainingCommand::Focus(cell) => self.focus = Some(cell),
        }
        self.status()
    }

    /// Trains for one slice. Gives any status that is due, and the milliseconds until the next
    /// slice if there is to be one.
    pub(crate) fn advance(
        &mut self,
        clock: impl Fn() -> f64,
    ) -> Result<(Option<TrainingStatus>, Option<f64>), Message> {
        let Some(until) = self.until else { return Ok((None, None)) };
        let (began, pace) = (clock(), self.training.learner.shape().slow_pace);
        let share = pace.div_ceil(REPORTS_A_SECOND);
        let last =
            if self.is_slow { until.min(self.training.learned.episodes + share) } else { until };
        while self.training.learned.episodes < last && clock() - began < SLICE_MS {
            if !self.training.episode() || self.training.learned.episodes == until {
                self.until = None;
                return Ok((Some(self.status_with_file()?), None));
            }
        }
        let now = clock();
        let mut status = None;
        if now - self.saved_at >= SAVE_INTERVAL_MS {
            (self.saved_at, self.reported_at, status) = (now, now, Some(self.status_with_file()?));
        } else if self.is_slow || now - self.reported_at >= 1000.0 / f64::from(REPORTS_A_SECOND) {
            (self.reported_at, status) = (now, Some(self.status()?));
        }
        Ok((status, Some(if self.is_slow { f64::from(1000 * share / pace) } else { 0.0 })))
    }

    fn replace(&mut self, training: Training) -> Result<TrainingStatus, Message> {
        let scene = Some(training.scene(self.play)?);
        let replaced = Some(std::mem::replace(&mut self.training, training).save());
        self.until = None;
        Ok(TrainingStatus { scene, replaced, ..self.status_with_file()? })
    }

    fn status_with_file(&self) -> Result<TrainingStatus, Message> {
        Ok(TrainingStatus { file: Some(self.training.save()), ..self.status()? })
    }

    fn status(&self) -> Result<TrainingStatus, Message> {
        Ok(TrainingStatus {
            report: self.training.report(self.focus)?,
            is_running: self.until.is_some(),
            is_slow: self.is_slow,
            can_go_back: !self.earlier.is_empty(),
            scene: None,
            replaced: None,
            file: None,
        })
    }
}
