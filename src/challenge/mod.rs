//! A start, a goal and a verdict: what counts as right, and what the person is told.

mod level;
pub(crate) mod practice;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};

pub(crate) use level::{Challenge, ENTRIES, Entry, Measure};

use crate::kernel::view::screen::AnyScreen;
use crate::kernel::{Arg, Cell, Mark, Message, Outcome, Tone, msg};

/// An answer that starts with this is in base64url, so that a glance at the address does not tell it.
const SCRAMBLED: &str = "key:";
const MAX_CHOICES: usize = 26;

pub(crate) fn scramble(answer: &str) -> String {
    format!("{SCRAMBLED}{}", BASE64.encode(answer))
}

/// An exercise as its author has typed it.
#[derive(Clone, Default)]
pub(crate) struct Wording {
    pub(crate) question: String,
    pub(crate) answer: String,
    pub(crate) choices: String,
}

/// A result that the game is played on for.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Win,
    /// At least this.
    Score(i32),
}

impl Target {
    /// If that is what an answer asks for, and it can be read.
    pub(crate) fn of(answer: &str) -> Option<Self> {
        match answer.split_once(':') {
            Some(("score", least)) => parse_score(least).ok().map(Self::Score),
            _ => (answer == "win").then_some(Self::Win),
        }
    }
}

fn parse_score(text: &str) -> Result<i32, Message> {
    text.trim().replace('−', "-").parse().map_err(|_| msg!("error-bad-score"))
}

enum Goal {
    /// Its position or its answer was refused, so nothing is asked.
    Broken,
    /// Nothing is judged.
    Explore,
    /// The first move is one of these.
    Moves(Vec<u8>),
    Cells(Vec<Cell>),
    Win,
    /// At least this.
    Score(i32),
    Challenge(Box<Challenge>),
}

/// What a student has done so far. It is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Attempts {
    pub(crate) count: u32,
    /// Trying again does not take this away.
    pub(crate) was_right: bool,
    pub(crate) verdict: Option<Verdict>,
}

impl Attempts {
    pub(crate) fn add(&mut self, verdict: Verdict) {
        self.count += 1;
        self.was_right |= verdict.is_correct;
        self.verdict = Some(verdict);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Verdict {
    pub(crate) is_correct: bool,
    /// The move, the cell or the score.
    pub(crate) answer: String,
}

pub(crate) struct Exercise {
    /// The step of the position.
    pub(crate) start: u32,
    goal: Goal,
    /// A move from the review, to be bettered. Anything else that the person does ends it.
    pub(crate) is_practice: bool,
    pub(crate) choices: Vec<Cell>,
    pub(crate) attempts: Attempts,
    /// The answer on the board was asked for, and not found.
    pub(crate) is_shown: bool,
}

impl Exercise {
    fn new(start: u32, goal: Goal) -> Self {
        let attempts = Attempts::default();
        Self { start, goal, is_practice: false, choices: Vec::new(), attempts, is_shown: false }
    }

    /// `better` has the best move first.
    pub(crate) fn practice(start: u32, better: Vec<u8>) -> Self {
        Self { is_practice: true, ..Self::new(start, Goal::Moves(better)) }
    }

    pub(crate) fn of_challenge(challenge: Challenge) -> Self {
        Self::new(0, Goal::Challenge(Box::new(challenge)))
    }

    pub(crate) fn broken(start: u32) -> Self {
        Self::new(start, Goal::Broken)
    }

    pub(crate) fn is_broken(&self) -> bool {
        matches!(self.goal, Goal::Broken)
    }

    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        let Goal::Challenge(challenge) = &self.goal else { return None };
        Some(challenge)
    }

    /// An instructor has set it, so the page offers no help.
    pub(crate) fn is_set(&self) -> bool {
        !self.is_practice && self.challenge().is_none()
    }

    /// On the position at the game's cursor. An answer that could never be given is refused.
    pub(crate) fn set(wording: &Wording, game: &dyn AnyScreen) -> Result<Self, Message> {
        let unscrambled =
            wording.answer.strip_prefix(SCRAMBLED).and_then(|data| BASE64.decode(data).ok());
        let answer = unscrambled
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .unwrap_or(wording.answer.clone());
        let (kind, rest) = answer.split_once([':', '：']).unwrap_or((&answer, ""));
        let is_over = game.timeline().summary().cause.is_some();
        let goal = match (kind.trim().to_ascii_lowercase().as_str(), rest.trim()) {
            ("", "") => Goal::Explore,
            ("move" | "moves" | "win" | "score", _) if is_over => {
                return Err(msg!("error-exercise-over"));
            }
            ("win", "") => Goal::Win,
            ("move" | "moves" | "cell" | "cells" | "score", rest)
                if words(rest).next().is_none() =>
            {
                return Err(msg!("error-no-answer"));
            }
            ("move" | "moves", names) => {
                let legal = |name| {
                    let code = game.timeline().code_of(name)?;
                    game.timeline().check_code(code)?;
                    let reverse = || msg!("error-reverse", action = game.label(code));
                    if game.is_reverse(code) { Err(reverse()) } else { Ok(code) }
                };
                Goal::Moves(words(names).map(legal).collect::<Result<_, _>>()?)
            }
            ("cell" | "cells", names) => Goal::Cells(cells(game, names)?),
            ("score", least) => Goal::Score(parse_score(least)?),
            // Students may see this, so it does not repeat the answer.
            _ => return Err(msg!("error-bad-answer")),
        };
        let choices = cells(game, &wording.choices)?;
        let can_be_right =
            matches!(&goal, Goal::Cells(right) if right.iter().any(|cell| choices.contains(cell)));
        if !choices.is_empty() && (!can_be_right || choices.len() > MAX_CHOICES) {
            return Err(msg!("error-bad-choices", max = MAX_CHOICES));
        }
        Ok(Self { choices, ..Self::new(game.timeline().step(), goal) })
    }

    /// Whether the opponent and the clock wait. A question about the position itself is for
    /// whichever side is to move in it.
    pub(crate) fn holds_still(&self) -> bool {
        matches!(self.goal, Goal::Broken | Goal::Moves(_) | Goal::Cells(_))
            || self.attempts.verdict.is_some()
    }

    pub(crate) fn best_move(&self) -> Option<u8> {
        let Goal::Moves(moves) = &self.goal else { return None };
        moves.first().copied()
    }

    /// After a move: a person's, if its code is given. `None` while the attempt goes on.
    pub(crate) fn judge_move(
        &self,
        game: &dyn AnyScreen,
        own: Option<u8>,
        score_only_rises: bool,
        measure: Measure,
    ) -> Option<Verdict> {
        let summary = game.timeline().summary();
        let is_over = summary.outcome != Outcome::Unfinished;
        let (is_correct, answer) = match (&self.goal, own) {
            (Goal::Challenge(challenge), _) => return challenge.judge(game, measure),
            (Goal::Moves(right), Some(code)) => {
                (right.contains(&code), game.timeline().names()[usize::from(code)].to_owned())
            }
            (Goal::Win, _) if is_over => {
                (summary.outcome == Outcome::Win, summary.score.to_string())
            }
            (&Goal::Score(least), _) if is_over || (score_only_rises && summary.score >= least) => {
                (summary.score >= least, summary.score.to_string())
            }
            _ => return None,
        };
        Some(Verdict { is_correct, answer })
    }

    /// `None` if the cell is no answer, or none is wanted any more.
    pub(crate) fn judge_cell(&self, game: &dyn AnyScreen, cell: Cell) -> Option<Verdict> {
        let Goal::Cells(right) = &self.goal else { return None };
        let is_solved = self.attempts.verdict.as_ref().is_some_and(|verdict| verdict.is_correct);
        let is_offered = self.choices.is_empty() || self.choices.contains(&cell);
        (is_offered && !is_solved)
            .then(|| Verdict { is_correct: right.contains(&cell), answer: game.cell_name(cell) })
    }

    pub(crate) fn asks_for_cell(&self) -> bool {
        matches!(self.goal, Goal::Cells(_))
    }

    pub(crate) fn check_move(&self) -> Result<(), Message> {
        match self.attempts.verdict {
            Some(_) => Err(msg!("error-answered")),
            None if self.asks_for_cell() || self.is_broken() => Err(self.task()),
            None => Ok(()),
        }
    }

    /// What is asked for, where the instructor's own words do not say.
    pub(crate) fn task(&self) -> Message {
        match self.goal {
            Goal::Broken => msg!("exercise-task-broken"),
            Goal::Explore | Goal::Challenge(_) => msg!("exercise-task-explore"),
            Goal::Moves(_) => msg!("exercise-task-moves"),
            Goal::Cells(_) => msg!("exercise-task-cell"),
            Goal::Win => msg!("exercise-task-win"),
            Goal::Score(least) => msg!("exercise-task-score", score = least),
        }
    }

    /// It says what was answered and where to look, but never what is right.
    pub(crate) fn feedback(&self, game: &dyn AnyScreen) -> Option<Message> {
        if self.is_practice {
            return self.practice_feedback(game);
        }
        let Verdict { is_correct, answer } = self.attempts.verdict.as_ref()?;
        let result = if *is_correct { "right" } else { "wrong" };
        let feedback = match self.goal {
            Goal::Broken | Goal::Explore | Goal::Challenge(_) => return None,
            Goal::Moves(_) => {
                msg!("exercise-move", action = game.label(game.timeline().code_of(answer).ok()?))
            }
            Goal::Cells(_) => {
                let clue = game
                    .cell_named(answer)
                    .filter(|_| !is_correct)
                    .and_then(|cell| game.clue(cell));
                clue.unwrap_or(msg!("exercise-cell", cell = answer.as_str()))
            }
            Goal::Win => msg!("exercise-win"),
            Goal::Score(least) => {
                msg!("exercise-score", score = game.timeline().summary().score, least = least)
            }
        };
        Some(feedback.with("result", result))
    }

    fn practice_feedback(&self, game: &dyn AnyScreen) -> Option<Message> {
        let Goal::Moves(better) = &self.goal else { return None };
        let code = game.timeline().code_of(&self.attempts.verdict.as_ref()?.answer).ok()?;
        let rank = match better.iter().position(|&each| each == code) {
            Some(0) => "best",
            Some(_) => "close",
            None => "far",
        };
        Some(msg!("practice-move", action = game.label(code), rank = rank))
    }

    pub(crate) fn marks(&self, game: &dyn AnyScreen) -> Vec<Mark> {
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
fn cells(game: &dyn AnyScreen, text: &str) -> Result<Vec<Cell>, Message> {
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
