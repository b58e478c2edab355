//! What a student has answered. It is what the browser keeps, and the file that is handed in.

use serde::{Deserialize, Serialize};

use super::{Item, Set, plain_id};
use crate::kernel::problem::half_width;
use crate::kernel::{Arg, Message, msg};

const FORMAT: &str = "agent-arcade-practice";
const VERSION: u32 = 1;
const MAX_MEGABYTES: usize = 1;
/// Of an ID, a name or a typed number.
pub(super) const MAX_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answers {
    format: String,
    version: u32,
    pub(crate) practice: String,
    /// The set's digest.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) exercises: String,
    pub(crate) student: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    pub(crate) round: u32,
    pub(super) answers: Vec<Given>,
    /// The first round, and the best of those between it and this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Round {
    round: u32,
    answers: Vec<Given>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Given {
    /// It is empty where the student gave up.
    pub(crate) answer: String,
    /// What the student was told. No mark is made from it.
    #[serde(default)]
    pub(crate) correct: bool,
    /// Of an exercise's game, as a replay has them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) actions: String,
}

fn score(answers: &[Given]) -> usize {
    answers.iter().filter(|given| given.correct).count()
}

impl Answers {
    pub(super) fn new(set: &Set, student: &str) -> Result<Self, Message> {
        if plain_id(student).is_empty() || student.chars().count() > MAX_CHARACTERS {
            return Err(msg!("set-error-student", most = MAX_CHARACTERS));
        }
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            practice: set.name.clone(),
            exercises: set.digest(),
            student: student.trim().to_owned(),
            name: String::new(),
            round: 1,
            answers: Vec::new(),
            earlier: Vec::new(),
        })
    }

    /// Whether a text is meant to be one, though it may be damaged.
    pub(crate) fn is_in(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
    }

    pub(crate) fn read(text: &str) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        if text.len() > MAX_MEGABYTES << 20 {
            return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
        } else if !Self::is_in(text) {
            return Err(msg!("set-error-format"));
        } else if serde_json::from_str(text).is_ok_and(|Header { version }| version > VERSION) {
            return Err(msg!("set-error-newer"));
        }
        let read = serde_json::from_str::<Self>(text).ok();
        let is_short = |text: &String| text.chars().count() <= MAX_CHARACTERS;
        read.filter(|own| own.earlier.len() <= 2 && is_short(&own.student) && is_short(&own.name))
            .ok_or(msg!("set-error-damaged"))
    }

    /// Fails unless they answer this set.
    pub(crate) fn check(&self, set: &Set) -> Result<(), Message> {
        if self.practice != set.name {
            return Err(msg!("set-error-other", name = Arg::excerpt(&self.practice)));
        }
        let is_too_long = self.rounds().any(|(_, answers)| answers.len() > set.len());
        match is_too_long || !(self.exercises.is_empty() || self.exercises == set.digest()) {
            true => Err(msg!("set-error-other-exercises")),
            false => Ok(()),
        }
    }

    /// Answers that are marked must also say which exercises they are for.
    pub(crate) fn handed_in_for(self, set: &Set) -> Result<Self, Message> {
        self.check(set)?;
        (self.exercises == set.digest()).then_some(self).ok_or(msg!("set-error-other-exercises"))
    }

    pub(super) fn judge_anew(&mut self, set: &Set) {
        let earlier = self.earlier.iter_mut().map(|each| (each.round, &mut each.answers));
        for (round, answers) in earlier.chain([(self.round, &mut self.answers)]) {
            for (index, given) in answers.iter_mut().enumerate() {
                if let Item::Dealt(problem) = set.item(&self.student, round, index) {
                    given.correct = problem.key.judge(&given.answer) == Ok(true);
                }
            }
        }
    }

    /// Each with its number, the first first.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = (u32, &[Given])> {
        let earlier = self.earlier.iter().map(|each| (each.round, &each.answers[..]));
        earlier.chain([(self.round, &self.answers[..])])
    }

    pub(crate) fn count(&self) -> usize {
        self.answers.len()
    }

    pub(super) fn score(&self) -> usize {
        score(&self.answers)
    }

    pub(crate) fn best(&self) -> usize {
        self.rounds().map(|(_, answers)| score(answers)).max().unwrap_or(0)
    }

    pub(super) fn begin_round(&mut self) {
        if self.earlier.is_empty()
            || self.earlier.iter().all(|old| score(&old.answers) < self.score())
        {
            self.earlier.truncate(1);
            self.earlier.push(Round { round: self.round, answers: self.answers.clone() });
        }
        self.answers.clear();
        self.round = self.round.saturating_add(1);
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain data")
    }

    pub(crate) fn file_name(&self) -> String {
        let is_plain = |each: &char| each.is_alphanumeric() || "-.@".contains(*each);
        let id: String = half_width(&self.student).chars().filter(is_plain).collect();
        format!("practice-{}-{id}.json", self.practice)
    }
}
