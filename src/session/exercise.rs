//! A position with a question: what counts as right, and what the student is told.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};

use super::config::Config;
use super::event::ElementEvent;
use super::open_game::OpenGame;
use super::turns::Control;
use super::{Effect, Mode, Session};
use crate::kernel::view::Sound;
use crate::kernel::{Arg, Cell, Mark, Message, Outcome, Tone, msg};

/// An answer that starts with this is in base64url, so that a glance at the address does not tell it.
const SCRAMBLED: &str = "key:";
const MAX_CHOICES: usize = 26;

pub(super) fn scramble(answer: &str) -> String {
    format!("{SCRAMBLED}{}", BASE64.encode(answer))
}

pub(super) enum Goal {
    /// Nothing is judged.
    Explore,
    /// The first move is one of these.
    Moves(Vec<u8>),
    Cells(Vec<Cell>),
    Win,
    /// At least this.
    Score(i32),
}

/// What a student has done so far. It is stored.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Attempts {
    pub(super) count: u32,
    pub(super) verdict: Option<Verdict>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Verdict {
    pub(super) is_correct: bool,
    /// The move, the cell or the score.
    pub(super) answer: String,
}

pub(super) struct Exercise {
    /// The step of the position.
    pub(super) start: u32,
    pub(super) goal: Goal,
    pub(super) choices: Vec<Cell>,
    pub(super) attempts: Attempts,
    /// The answer on the board was asked for, and not found.
    pub(super) is_shown: bool,
}

impl Exercise {
    pub(super) fn new(start: u32, goal: Goal) -> Self {
        Self { start, goal, choices: Vec::new(), attempts: Attempts::default(), is_shown: false }
    }

    /// On the position at the game's cursor. An answer that could never be given is refused.
    pub(super) fn set(config: &Config, game: &OpenGame) -> Result<Self, Message> {
        let unscrambled =
            config.answer.strip_prefix(SCRAMBLED).and_then(|data| BASE64.decode(data).ok());
        let answer = unscrambled
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .unwrap_or(config.answer.clone());
        let (kind, rest) = answer.split_once([':', '：']).unwrap_or((&answer, ""));
        let goal = match (kind.trim().to_ascii_lowercase().as_str(), rest.trim()) {
            ("", "") => Goal::Explore,
            ("win", "") => Goal::Win,
            ("move" | "moves" | "cell" | "cells" | "score", rest)
                if words(rest).next().is_none() =>
            {
                return Err(msg!("error-no-answer"));
            }
            ("move" | "moves", names) => {
                let legal = |name| {
                    let code = game.timeline().code_of(name)?;
                    game.timeline().check_code(code).map(|()| code)
                };
                Goal::Moves(words(names).map(legal).collect::<Result<_, _>>()?)
            }
            ("cell" | "cells", names) => Goal::Cells(cells(game, names)?),
            ("score", least) => {
                Goal::Score(least.replace('−', "-").parse().map_err(|_| msg!("error-bad-score"))?)
            }
            // Students may see this, so it does not repeat the answer.
            _ => return Err(msg!("error-bad-answer")),
        };
        let choices = cells(game, &config.choices)?;
        let can_be_right =
            matches!(&goal, Goal::Cells(right) if right.iter().any(|cell| choices.contains(cell)));
        if !choices.is_empty() && (!can_be_right || choices.len() > MAX_CHOICES) {
            return Err(msg!("error-bad-choices", max = MAX_CHOICES));
        }
        Ok(Self { choices, ..Self::new(game.step(), goal) })
    }

    /// A question about the position itself is for whichever side is to move in it.
    pub(super) fn control(&self) -> Control {
        match self.goal {
            Goal::Moves(_) | Goal::Cells(_) => Control::Paused,
            _ if self.attempts.verdict.is_some() => Control::Paused,
            _ => Control::Person,
        }
    }

    pub(super) fn asks_for_cell(&self) -> bool {
        matches!(self.goal, Goal::Cells(_))
    }

    pub(super) fn check_move(&self) -> Result<(), Message> {
        match self.attempts.verdict {
            Some(_) => Err(msg!("error-answered")),
            None if self.asks_for_cell() => Err(msg!("exercise-task-cell")),
            None => Ok(()),
        }
    }

    /// What is asked for, where the instructor's own words do not say.
    pub(super) fn task(&self) -> Message {
        match self.goal {
            Goal::Explore => msg!("exercise-task-explore"),
            Goal::Moves(_) => msg!("exercise-task-moves"),
            Goal::Cells(_) => msg!("exercise-task-cell"),
            Goal::Win => msg!("exercise-task-win"),
            Goal::Score(least) => msg!("exercise-task-score", score = least),
        }
    }

    /// It says what was answered and where to look, but never what is right.
    pub(super) fn feedback(&self, game: &OpenGame) -> Option<Message> {
        let Verdict { is_correct, answer } = self.attempts.verdict.as_ref()?;
        let result = if *is_correct { "right" } else { "wrong" };
        let feedback = match self.goal {
            Goal::Explore => return None,
            Goal::Moves(_) => {
                msg!(
                    "exercise-move",
                    action = game.screen.label(game.timeline().code_of(answer).ok()?)
                )
            }
            Goal::Cells(_) => {
                let clue = game
                    .cell_named(answer)
                    .filter(|_| !is_correct)
                    .and_then(|cell| game.screen.clue(cell));
                clue.unwrap_or(msg!("exercise-cell", cell = answer.as_str()))
            }
            Goal::Win => msg!("exercise-win"),
            Goal::Score(least) => {
                msg!("exercise-score", score = game.timeline().summary().score, least = least)
            }
        };
        Some(feedback.with("result", result))
    }

    /// In a practice the right moves are in order, the best first.
    pub(super) fn practice_feedback(&self, game: &OpenGame) -> Option<Message> {
        let Goal::Moves(better) = &self.goal else { return None };
        let code = game.timeline().code_of(&self.attempts.verdict.as_ref()?.answer).ok()?;
        let rank = match better.iter().position(|&each| each == code) {
            Some(0) => "best",
            Some(_) => "close",
            None => "far",
        };
        Some(msg!("practice-move", action = game.screen.label(code), rank = rank))
    }

    pub(super) fn marks(&self, game: &OpenGame) -> Vec<Mark> {
        let verdict = self.attempts.verdict.as_ref().filter(|_| self.asks_for_cell());
        let picked = verdict.and_then(|verdict| {
            Some((
                game.cell_named(&verdict.answer)?,
                if verdict.is_correct { Tone::Good } else { Tone::Danger },
            ))
        });
        let open = self
            .choices
            .iter()
            .zip('A'..)
            .filter(|&(&cell, _)| picked.is_none_or(|(other, _)| other != cell));
        open.map(|(&cell, letter)| Mark::Choice { cell, text: letter.into(), tone: Tone::Neutral })
            .chain(picked.map(|(cell, tone)| Mark::Choice { cell, text: String::new(), tone }))
            .collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;，；、[]()".contains(c))
        .filter(|word| !word.is_empty())
}

/// A name is one word, such as `e3`, or two numbers.
fn cells(game: &OpenGame, text: &str) -> Result<Vec<Cell>, Message> {
    let mut words = words(text);
    let names = std::iter::from_fn(|| {
        let word = words.next()?;
        Some(match word.parse::<u32>() {
            Ok(_) => format!("[{word},{}]", words.next().unwrap_or_default()),
            Err(_) => word.to_owned(),
        })
    });
    names
        .map(|name| {
            game.cell_named(&name)
                .ok_or_else(|| msg!("error-unknown-cell", cell = Arg::excerpt(&name)))
        })
        .collect()
}

impl Session {
    pub(super) fn exercise(&self) -> Option<&Exercise> {
        match &self.mode {
            Mode::Exercise(exercise) | Mode::Practice(exercise) => Some(exercise),
            Mode::Play | Mode::Edit { .. } => None,
        }
    }

    /// After a move: a person's, if its code is given.
    pub(super) fn judge_move(&mut self, own: Option<u8>) {
        let Some(exercise) = self.exercise() else { return };
        let (summary, is_over) = (self.game.timeline().summary(), self.game.is_over());
        match (&exercise.goal, own) {
            (Goal::Moves(right), Some(code)) => {
                self.judge(
                    right.contains(&code),
                    self.game.timeline().names()[usize::from(code)].to_owned(),
                );
            }
            (Goal::Win, _) if is_over => {
                self.judge(summary.outcome == Outcome::Win, summary.score.to_string())
            }
            (&Goal::Score(least), _)
                if is_over || (self.config.game.keeps_best && summary.score >= least) =>
            {
                self.judge(summary.score >= least, summary.score.to_string());
            }
            _ => {}
        }
    }

    pub(super) fn pick(&mut self, cell: Cell) {
        let Some(Exercise { goal: Goal::Cells(right), choices, attempts, .. }) = self.exercise()
        else {
            return;
        };
        let is_solved = attempts.verdict.as_ref().is_some_and(|verdict| verdict.is_correct);
        if !is_solved && (choices.is_empty() || choices.contains(&cell)) {
            self.judge(right.contains(&cell), self.game.cell_name(cell));
        }
    }

    fn judge(&mut self, is_correct: bool, answer: String) {
        let (Mode::Exercise(exercise) | Mode::Practice(exercise)) = &mut self.mode else { return };
        exercise.attempts.count += 1;
        exercise.attempts.verdict = Some(Verdict { is_correct, answer: answer.clone() });
        let attempt = exercise.attempts.count;
        self.stop_steering();
        self.control = Control::Paused;
        if self.config.is_exercise {
            self.emit(ElementEvent::Answer { correct: is_correct, answer, attempt });
        }
        if self.has_sound() {
            self.effects.push(Effect::Sound(if is_correct { Sound::Gain } else { Sound::Warning }));
        }
    }

    /// Back to the position. A practice keeps the attempt as a variation.
    pub(super) fn try_again(&mut self) -> Result<(), Message> {
        self.interrupt();
        let (Mode::Exercise(exercise) | Mode::Practice(exercise)) = &mut self.mode else {
            return Ok(());
        };
        (exercise.attempts.verdict, exercise.is_shown) = (None, false);
        self.control = exercise.control();
        if self.config.is_exercise {
            self.game.cut(exercise.start)?;
        } else {
            self.game.follow(&self.game.variations.main.clone())?;
            self.game.seek(exercise.start)?;
        }
        self.board.start_anew(self.time.now);
        self.emit(ElementEvent::Step(self.state()));
        Ok(())
    }

    pub(super) fn practise(&mut self, step: u32, better: &[String]) -> Result<(), Message> {
        let codes = better
            .iter()
            .map(|name| self.game.timeline().code_of(name))
            .collect::<Result<_, _>>()?;
        if step as usize >= self.game.variations.main.len() {
            return Err(msg!(
                "error-bad-step",
                step = step.to_string(),
                last = self.game.variations.main.len()
            ));
        }
        self.hand_to(Control::Paused);
        self.game.variations.is_main_fixed = true;
        self.mode = Mode::Practice(Exercise::new(step, Goal::Moves(codes)));
        self.try_again()
    }

    pub(super) fn show_answer(&mut self) -> Result<(), Message> {
        let Mode::Practice(Exercise { goal: Goal::Moves(better), .. }) = &self.mode else {
            return Ok(());
        };
        let best = Vec::from_iter(better.first().copied());
        self.try_again()?;
        self.play_by_hand(&best)?;
        if let Mode::Practice(exercise) = &mut self.mode {
            exercise.is_shown = true;
        }
        Ok(())
    }
}
