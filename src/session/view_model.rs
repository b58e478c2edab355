//! All that the shell shows around the board. It decides nothing more.

use std::collections::BTreeMap;

use serde::Serialize;

use super::config::{MAX_OWN_SPEED, Part, write_speed};
use super::event::State;
use super::exercise::Exercise;
use super::inside::InsideView;
use super::reason_view::Reason;
use super::turns::{Control, Waiting};
use super::variations::shared_steps;
use super::{Mode, Session};
use crate::kernel::view::{Chip, Input, Side};
use crate::kernel::{Arg, Message, Replay, Summary, msg};

/// Steps a second.
const SPEEDS: [f64; 12] =
    [0.5, 1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 20.0, 60.0, 250.0, 1000.0, f64::INFINITY];

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ViewModel {
    pub(super) summary: Summary,
    /// The number of steps on the timeline, those after the cursor included.
    length: u32,
    /// Changes with each game that is opened.
    serial: u32,
    /// While this stays the same, the line on screen only grows.
    line: String,
    /// Changes with the main line, which is the one that is reviewed.
    main_line: String,
    main_length: u32,
    /// The board's width over its height.
    aspect: f32,
    lang: Option<&'static str>,
    theme: &'static str,
    pub(super) parts: Vec<Part>,
    offers_analysis: bool,
    pub(super) inside: Option<InsideView>,
    lists_games: bool,
    pub(super) mode: ModeView,
    activity: Activity,
    is_persons_turn: bool,
    takes_moves: bool,
    can_undo: bool,
    agent: String,
    has_guest: bool,
    /// The speed in effect, and those on offer.
    pub(super) speed: String,
    speeds: Vec<String>,
    /// Of the next game, and its seed if one is set.
    #[tsify(type = "Record<string, string>")]
    pub(super) options: BTreeMap<String, String>,
    next_seed: Option<String>,
    /// The start was edited or loaded.
    is_set_up: bool,
    facts: Vec<Message>,
    percepts: Vec<Chip>,
    best: Option<i32>,
    /// The other side first, and the player's last.
    players: Vec<Player>,
    pub(super) moves: Option<MoveList>,
    /// What has just happened, and what the player ought to know before moving.
    narration: Vec<Message>,
    pub(super) advice: Option<Message>,
    pub(super) reason: Option<Reason>,
    work: Option<Work>,
    pub(super) ending: Option<EndingView>,
    pub(super) notice: Option<Notice>,
    is_revealed: bool,
    /// The player is in the lower half of the board, so a prompt goes in the upper.
    is_player_low: bool,
    is_pencil_on: bool,
    has_sound: bool,
    /// Of a file with several games: its own number, and that of the game last opened.
    file: Option<(u32, usize)>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ModeView {
    Play,
    Edit { brush: &'static str },
    Exercise(ExerciseView),
    Practice(ExerciseView),
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExerciseView {
    /// The instructor's own words, which may be empty.
    question: String,
    task: Message,
    asks_for_cell: bool,
    choices: Vec<String>,
    answer: Option<String>,
    is_correct: Option<bool>,
    feedback: Option<Message>,
    can_try_again: bool,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
enum Activity {
    /// For a person's move or key.
    Waiting,
    /// The opponent, or a forced move, waits to be let go on.
    Held,
    Running,
    Autoplay,
    AutoplayPaused,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Player {
    side: Side,
    /// The option `opponent`, on the side that is not the player's.
    opponent: Option<String>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveList {
    /// 1 if the second side moves first.
    offset: u32,
    sides: Vec<Message>,
    pub(super) main: Vec<Arg>,
    pub(super) variations: Vec<Variation>,
    /// The variation that the cursor is on.
    current: Option<usize>,
}

#[derive(Serialize, tsify::Tsify)]
pub(super) struct Variation {
    /// The step at which it leaves the main line.
    from: u32,
    moves: Vec<Arg>,
}

/// Something that is taking a while, and can be stopped.
#[derive(Serialize, tsify::Tsify)]
struct Work {
    share: Option<f32>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct EndingView {
    pub(super) lines: Vec<Message>,
    /// The step, and what it decided.
    decisive: Option<(u32, Message)>,
}

#[derive(Clone, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Notice {
    pub(super) lines: Vec<Message>,
    pub(super) is_error: bool,
    pub(super) offers_undo: bool,
    /// It is said only once, so the next key does not take it away.
    pub(super) is_lasting: bool,
}

impl Session {
    pub(crate) fn state(&self) -> State {
        let Summary { game, seed, steps: step, score, cause, .. } = self.game.timeline().summary();
        State {
            game,
            seed,
            step,
            score,
            over: cause.is_some(),
            autoplay: self.control.is_autoplay(),
        }
    }

    /// Whether an answer or a timer is waited for. If not, nothing will happen by itself.
    pub(crate) fn is_busy(&self) -> bool {
        !matches!(self.waiting, Waiting::Nothing)
    }

    pub(crate) fn line_id(&self) -> String {
        format!("{}.{}", self.game.serial, self.game.timeline().branches())
    }

    pub(crate) fn view(&self) -> ViewModel {
        let (config, game, timeline) = (&self.config, &self.game, self.game.timeline());
        let extent = self.grid().framed_extent();
        let is_own_speed =
            config.game.controls.input == Input::Steering && !self.control.is_autoplay();
        let speed = if is_own_speed { config.own_speed } else { config.speed };
        let mut speeds: Vec<f64> = SPEEDS
            .into_iter()
            .filter(|&each| each != speed && (!is_own_speed || each <= MAX_OWN_SPEED))
            .collect();
        speeds.insert(speeds.partition_point(|&each| each < speed), speed);
        // Where a game has secrets, its advice draws conclusions for the player.
        let may_advise = !self.control.is_autoplay()
            && self.takes_moves()
            && (!config.game.has_secrets || config.shows(Part::Hint));
        let (main_line, main_length) = match game.has_sides() {
            true => (
                format!("{}:{:?}", game.serial, game.variations.main),
                game.variations.main.len() as u32,
            ),
            false => (format!("{}:{}", self.line_id(), timeline.length()), timeline.length()),
        };
        let mut options = BTreeMap::new();
        for spec in config.game.options {
            let value =
                config.options.get(spec.name).map(String::as_str).or(config.game.usual(spec.name));
            options.insert(spec.name.to_owned(), value.unwrap_or_default().to_owned());
        }
        let last_entry = config.game.has_log.then(|| game.screen.log(1).pop()).flatten();
        ViewModel {
            summary: timeline.summary(),
            length: timeline.length(),
            serial: game.serial,
            line: self.line_id(),
            main_line,
            main_length,
            aspect: extent.x / extent.y,
            lang: config.lang,
            theme: config.theme,
            parts: Part::ALL.into_iter().filter(|&part| config.shows(part)).collect(),
            offers_analysis: self.offers_analysis(),
            inside: self.inside_view(),
            lists_games: self.lists_games(),
            mode: match &self.mode {
                Mode::Play => ModeView::Play,
                Mode::Edit { brush, .. } => ModeView::Edit { brush },
                Mode::Exercise(exercise) => ModeView::Exercise(self.exercise_view(exercise)),
                Mode::Practice(exercise) => ModeView::Practice(self.exercise_view(exercise)),
            },
            activity: match self.control {
                Control::Autoplay => Activity::Autoplay,
                Control::AutoplayPaused => Activity::AutoplayPaused,
                Control::Steering | Control::Walking(_) => Activity::Running,
                _ if self.is_opponent_held() => Activity::Held,
                Control::Paused | Control::Person => Activity::Waiting,
            },
            is_persons_turn: self.is_persons_turn(),
            takes_moves: self.takes_moves(),
            can_undo: self.can_undo(),
            agent: config.agent.clone(),
            has_guest: config.has_guest,
            speed: write_speed(speed),
            speeds: speeds.into_iter().map(write_speed).collect(),
            options,
            next_seed: config.seed.clone(),
            is_set_up: timeline.setup().position.is_some(),
            facts: game.screen.facts(),
            percepts: game.screen.percepts(),
            best: self.best(),
            players: self.players(),
            moves: (game.has_sides() && config.shows(Part::Log)).then(|| self.move_list()),
            narration: last_entry.map(|entry| entry.lines).unwrap_or_default(),
            advice: may_advise.then(|| game.screen.notice()).flatten(),
            reason: self.reason(),
            work: match &self.waiting {
                Waiting::Worker { progress: Some(progress), .. } => {
                    Some(Work { share: progress.share })
                }
                _ => None,
            },
            ending: (game.is_over() && !matches!(self.mode, Mode::Edit { .. }))
                .then(|| self.ending()),
            notice: self.notice.clone(),
            is_player_low: game
                .screen
                .player_cell()
                .is_some_and(|cell| (cell.y >= self.grid().size.1 / 2) != self.grid().is_y_up),
            is_revealed: self.board.is_revealed,
            is_pencil_on: self.board.is_pencil_on,
            has_sound: self.has_sound(),
            file: self
                .file
                .as_ref()
                .filter(|file| file.games.len() > 1)
                .map(|file| (file.serial, file.shown)),
        }
    }

    fn players(&self) -> Vec<Player> {
        let options = Replay::unplayed(self.game.timeline().setup()).options;
        let mut players = Vec::new();
        for side in self.game.screen.sides(self.game.step()) {
            match options.get("side").is_some_and(|own| own == side.id) {
                true => players.push(Player { side, opponent: None }),
                false => {
                    let is_guest =
                        self.config.is_guest_opponent && self.game.screen.opponent().is_some();
                    let opponent = if is_guest {
                        Some(super::config::GUEST.to_owned())
                    } else {
                        options.get("opponent").cloned()
                    };
                    players.insert(0, Player { side, opponent })
                }
            }
        }
        players
    }

    fn move_list(&self) -> MoveList {
        let (game, lines) = (&self.game, &self.game.variations);
        let labels = |codes: &[u8]| codes.iter().map(|&code| game.screen.label(code)).collect();
        let variation = |line: &Vec<u8>| {
            let from = shared_steps(line, &lines.main);
            Variation { from, moves: labels(&line[from as usize..]) }
        };
        let sides = game.screen.sides(0);
        MoveList {
            offset: sides.iter().position(|side| side.is_to_move).unwrap_or(0) as u32,
            sides: sides.into_iter().map(|side| side.name).collect(),
            main: labels(&lines.main),
            variations: lines.others.iter().map(variation).collect(),
            current: lines
                .holding(&game.timeline().codes(0, game.step()))
                .and(lines.holding(&game.line())),
        }
    }

    fn ending(&self) -> EndingView {
        let mut lines = self.game.timeline().epilogue();
        // The rest may tell of what was never seen.
        if self.config.never_reveals() {
            lines.truncate(1);
        }
        let found =
            self.game.decisive_step.iter().flatten().next().filter(|_| self.offers_analysis());
        EndingView { lines, decisive: found.map(|found| (found.step, found.text.clone())) }
    }

    fn exercise_view(&self, exercise: &Exercise) -> ExerciseView {
        let (game, verdict) = (&self.game, exercise.attempts.verdict.as_ref());
        let played =
            game.variations.main.get(exercise.start as usize).filter(|_| !self.config.is_exercise);
        let mover = game.screen.sides(exercise.start).into_iter().find(|side| side.is_to_move);
        ExerciseView {
            question: if self.config.is_exercise {
                self.config.question.clone()
            } else {
                String::new()
            },
            task: match played.zip(mover) {
                Some((&code, side)) => {
                    msg!("practice-task", side = side.name, played = game.screen.label(code))
                }
                None => exercise.task(),
            },
            asks_for_cell: exercise.asks_for_cell(),
            choices: exercise.choices.iter().map(|&cell| game.cell_name(cell)).collect(),
            answer: verdict.map(|verdict| verdict.answer.clone()),
            is_correct: verdict.filter(|_| !exercise.is_shown).map(|verdict| verdict.is_correct),
            feedback: match self.mode {
                Mode::Practice(_) => exercise.practice_feedback(game),
                _ => exercise.feedback(game),
            },
            can_try_again: verdict.is_some() || game.step() > exercise.start,
        }
    }
}
