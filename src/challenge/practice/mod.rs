//! Practice sets: five questions that a student's ID deals, and then any exercises of the instructor's.

mod answers;
#[cfg(test)]
mod oracle_tests;
mod round;
#[cfg(test)]
pub(crate) mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use answers::{Answers, Given};
pub(crate) use round::{Practice, PracticeCommand};

use crate::games::catalog::{self, each_game};
use crate::kernel::problem::{Problem, Topic, half_width};
use crate::kernel::view::View;
use crate::kernel::{Arg, Message, Rng, fingerprint, link, msg};

/// The set that has only the instructor's exercises.
const OWN: &str = "own";
const MAX_EXERCISES: usize = 10;
/// These may be corrected after the students have answered.
const WORDING: [&str; 6] = ["question", "answer", "choices", "exercise", "lang", "theme"];

/// An exercise's options, by name.
pub(crate) type Options = Vec<(String, String)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Set {
    pub(crate) name: String,
    exercises: Vec<Options>,
}

pub(crate) enum Item<'a> {
    Dealt(Problem),
    Own(&'a Options),
}

fn topics() -> impl Iterator<Item = &'static Topic> {
    each_game!(G => G::TOPICS).into_iter().flatten()
}

/// As on an element, the last one that is given.
pub(crate) fn option<'a>(options: &'a Options, name: &str) -> Option<&'a str> {
    options.iter().rfind(|(given, _)| given == name).map(|(_, value)| &**value)
}

fn read_query(query: &str) -> Options {
    let pairs = form_urlencoded::parse(query.trim().as_bytes());
    pairs.map(|(name, value)| (name.to_lowercase(), value.into_owned())).collect()
}

/// Two ways of typing one ID deal the same questions.
pub(crate) fn plain_id(student: &str) -> String {
    half_width(student).to_lowercase().split_whitespace().collect()
}

impl Set {
    /// From the options `practice` and `exercises`.
    pub(crate) fn new(name: &str, exercises: &str) -> Result<Self, Message> {
        let (typed, name) = (name, name.trim().to_lowercase());
        if name != OWN && topics().all(|topic| topic.name != name) {
            let names = Arg::list(topics().map(|topic| topic.name).chain([OWN]));
            return Err(msg!("set-error-name", name = Arg::excerpt(typed), names = names));
        }
        if exercises.len() > link::MAX_MEGABYTES << 20 {
            return Err(msg!("error-too-large", megabytes = link::MAX_MEGABYTES));
        }
        let queries = exercises.split('|').filter(|query| !query.trim().is_empty());
        let set = Self { name, exercises: queries.map(read_query).collect() };
        if set.len() == 0 || set.exercises.len() > MAX_EXERCISES {
            return Err(msg!("set-error-count", most = MAX_EXERCISES));
        }
        for (number, options) in (1_u32..).zip(&set.exercises) {
            let has = |name| option(options, name).is_some_and(|value| !value.trim().is_empty());
            if !has("answer") || !(has("load") || has("seed")) {
                return Err(msg!("set-error-exercise", number = number));
            }
            catalog::find(option(options, "game").unwrap_or_default())?;
        }
        Ok(set)
    }

    /// The one in an address, an embed's code or `practice=NAME`, if the text has one.
    pub(crate) fn find(text: &str) -> Option<Result<Self, Message>> {
        let value = |name: &str| {
            let start = format!("{name}=");
            let is_whole = |&(at, _): &(usize, _)| !text[..at].ends_with(char::is_alphanumeric);
            let (at, _) = text.match_indices(&start).find(is_whole)?;
            let rest = &text[at + start.len()..];
            Some(match rest.strip_prefix('"') {
                Some(attribute) => attribute.split('"').next()?.replace("&amp;", "&"),
                None => {
                    let end = |each: char| each.is_whitespace() || "&#\"".contains(each);
                    read_query(&format!("={}", rest.split(end).next()?)).pop()?.1
                }
            })
        };
        Some(Self::new(&value("practice")?, &value("exercises").unwrap_or_default()))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn title(&self) -> Message {
        Message::new(format!("set-{}-title", self.name))
    }

    fn topic(&self) -> Option<&'static Topic> {
        topics().find(|topic| topic.name == self.name)
    }

    fn dealt(&self) -> usize {
        self.topic().map_or(0, |topic| topic.questions.len())
    }

    pub(crate) fn len(&self) -> usize {
        self.dealt() + self.exercises.len()
    }

    /// Stands for the positions of its exercises. It is empty without any.
    pub(crate) fn digest(&self) -> String {
        let of_exercise = |options: &Options| {
            let start = options.iter().filter(|(name, _)| !WORDING.contains(&&**name));
            let each = start.map(|(name, value)| fingerprint(format!("{name}={value}").bytes()));
            each.fold(0, u64::wrapping_add).to_le_bytes()
        };
        match self.exercises.is_empty() {
            true => String::new(),
            false => format!("{:016x}", fingerprint(self.exercises.iter().flat_map(of_exercise))),
        }
    }

    /// What a question is about, whoever it is dealt to.
    pub(crate) fn heading(&self, index: usize) -> Arg {
        match (self.topic(), index.checked_sub(self.dealt())) {
            (Some(topic), None) => {
                Message::new(format!("set-kind-{}", topic.questions[index].0)).into()
            }
            (_, own) => option(&self.exercises[own.unwrap_or(index)], "question")
                .filter(|question| !question.trim().is_empty())
                .map_or(msg!("set-kind-own").into(), Arg::excerpt),
        }
    }

    pub(crate) fn item(&self, student: &str, round: u32, index: usize) -> Item<'_> {
        let Some((kind, deal)) = self.topic().and_then(|topic| topic.questions.get(index)) else {
            return Item::Own(&self.exercises[index - self.dealt()]);
        };
        let seed = fingerprint(format!("{kind} {round} {}", plain_id(student)).bytes());
        let mut rng = Rng::for_decision((seed >> 32) as u32, seed as u32);
        loop {
            if let Some(problem) = deal(&mut rng) {
                return Item::Dealt(problem);
            }
        }
    }
}
