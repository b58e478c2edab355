//! Generated tests of a student's functions. Each classic mistake has a model, and cases are drawn
//! until one fails that model: its trap. The same models then tell which mistake a student made.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::{Arg, Mark, Message, Replay, Rng};

/// Room for a trap for each mistake of any check.
pub(crate) const MIN_CASES: u32 = 20;
/// After so many draws without a trap, cases have half of their full size.
const DRAWS_TO_HALF_SIZE: u32 = 30;
/// Only a mistake's name depends on such a case, and never a verdict.
const MAX_DRAWS_TO_TELL_APART: u32 = 10_000;
/// A number that is rounded to three places is right.
const TOLERANCE: f64 = 0.001;

/// Something that an assignment can ask a student to write.
pub(crate) struct Check {
    pub(crate) name: &'static str,
    /// What the function is called, unless the assignment says otherwise.
    pub(crate) function: &'static str,
    /// Draws so many cases.
    pub(crate) suite: fn(u32, &mut Rng) -> Suite,
}

pub(crate) trait Case {
    /// The smallest cases are tried first.
    fn size(&self) -> usize;
    /// Each as `{kind: value}`, from which a harness builds what the function is given.
    fn arguments(&self) -> Vec<Value>;
    /// What it asks, in words.
    fn question(&self) -> Message;
    /// The board that it is about.
    fn replay(&self) -> Replay;
    /// What the question adds to that board.
    fn marks(&self) -> Vec<Mark>;
    fn judge(&self, returned: &Returned) -> Result<(), Mismatch>;
}

/// What a function with one mistake does. `None` stands for raising an error.
pub(crate) trait Model<C: Case> {
    /// In how many styles a trap must fail it. Styles differ in what is left to the student, such
    /// as how ties are broken.
    const STYLES: u32;

    /// Any number is a style.
    fn answer(&self, case: &C, style: u32) -> Option<Returned>;
    /// Whether this could have come from it, in some style.
    fn fits(&self, case: &C, returned: Option<&Returned>) -> bool;

    fn passes(&self, case: &C, style: u32) -> bool {
        self.answer(case, style).is_some_and(|answer| case.judge(&answer).is_ok())
    }
}

/// It comes from the student's process, so a judge checks that the work proves the answer.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Returned {
    pub(crate) value: Value,
    /// How often it expanded a state or read a node's value.
    pub(crate) work: usize,
    /// Which ones, each once, in the order in which it first did.
    pub(crate) touched: Vec<usize>,
}

impl Returned {
    pub(crate) fn written(&self) -> Arg {
        Arg::excerpt(&self.value.to_string())
    }

    /// True and false count as 1 and 0.
    pub(crate) fn is_near(&self, expected: f64) -> bool {
        let number = self.value.as_f64().or(self.value.as_bool().map(f64::from));
        number.is_some_and(|number| (number - expected).abs() <= TOLERANCE)
    }
}

/// What was expected and what came, with marks for the board.
pub(crate) struct Mismatch {
    pub(crate) text: Message,
    pub(crate) marks: Vec<Mark>,
}

impl From<Message> for Mismatch {
    fn from(text: Message) -> Self {
        Self { text, marks: Vec::new() }
    }
}

/// The cases of one question.
pub(crate) struct Suite {
    /// From the smallest to the largest.
    pub(crate) cases: Vec<Rc<dyn Case>>,
    pub(crate) mistakes: Vec<Box<dyn Mistake>>,
}

/// A [`Model`] on the cases of a suite, which it knows by their index.
pub(crate) trait Mistake {
    fn description(&self) -> Message;
    fn fits(&self, case: usize, returned: Option<&Returned>) -> bool;
    #[cfg(test)]
    fn answer(&self, case: usize, style: u32) -> Option<Returned>;
}

struct Modelled<C, M> {
    description: Message,
    model: M,
    cases: Vec<Rc<C>>,
}

impl<C: Case, M: Model<C>> Mistake for Modelled<C, M> {
    fn description(&self) -> Message {
        self.description.clone()
    }

    fn fits(&self, case: usize, returned: Option<&Returned>) -> bool {
        self.model.fits(&self.cases[case], returned)
    }

    #[cfg(test)]
    fn answer(&self, case: usize, style: u32) -> Option<Returned> {
        self.model.answer(&self.cases[case], style)
    }
}

impl Suite {
    /// A trap for each mistake, then cases that tell two mistakes apart, and then cases of all sizes.
    /// `draw` is given a growth, from 0 for the smallest case toward 1 for the largest.
    pub(crate) fn draw<C: Case + 'static, M: Model<C> + 'static>(
        mistakes: Vec<(Message, M)>,
        count: u32,
        mut draw: impl FnMut(f64) -> C,
    ) -> Self {
        let growth = |draws: u32| f64::from(draws) / f64::from(draws + DRAWS_TO_HALF_SIZE);
        let mut cases: Vec<Rc<C>> = Vec::new();
        let mut untrapped: Vec<&M> = mistakes.iter().map(|(_, model)| model).collect();
        let mut draws = 0;
        while !untrapped.is_empty() {
            let case = draw(growth(draws));
            let is_trapped = |model: &&M| !(0..M::STYLES).any(|style| model.passes(&case, style));
            if let Some(index) = untrapped.iter().position(is_trapped) {
                untrapped.remove(index);
                cases.push(Rc::new(case));
            }
            draws += 1;
        }
        for (index, (description, model)) in mistakes.iter().enumerate() {
            for (_, earlier) in mistakes[..index].iter().filter(|(other, _)| other != description) {
                let tells_apart = |case: &C| !earlier.fits(case, model.answer(case, 0).as_ref());
                if cases.len() < count as usize && !cases.iter().any(|case| tells_apart(case)) {
                    let mut drawn = (0..MAX_DRAWS_TO_TELL_APART).map(|draws| draw(growth(draws)));
                    cases.extend(drawn.find(tells_apart).map(Rc::new));
                }
            }
        }
        let others = count.saturating_sub(cases.len() as u32);
        cases.extend((0..others).map(|index| Rc::new(draw(f64::from(index) / f64::from(others)))));
        cases.sort_by_key(|case| case.size());

        let modelled = |(description, model)| {
            Box::new(Modelled { description, model, cases: cases.clone() }) as Box<dyn Mistake>
        };
        Self {
            mistakes: mistakes.into_iter().map(modelled).collect(),
            cases: cases.into_iter().map(|case| case as Rc<dyn Case>).collect(),
        }
    }
}

/// The model of a function that returns a number, and whose work does not count.
pub(crate) type Formula<C> = fn(&C) -> Option<f64>;

impl<C: Case> Model<C> for Formula<C> {
    /// As it is, and rounded to three places.
    const STYLES: u32 = 2;

    fn answer(&self, case: &C, style: u32) -> Option<Returned> {
        let exact = self(case)?;
        let value = if style.is_multiple_of(2) { exact } else { (1000.0 * exact).round() / 1000.0 };
        Some(Returned { value: value.into(), ..Returned::default() })
    }

    fn fits(&self, case: &C, returned: Option<&Returned>) -> bool {
        match (self(case), returned) {
            (Some(number), Some(returned)) => returned.is_near(number),
            (Some(_), None) => false,
            // In JavaScript the same code goes on, with NaN or an infinity.
            (None, returned) => returned.is_none_or(|returned| !returned.value.is_number()),
        }
    }
}
