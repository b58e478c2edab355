//! Calls one of a student's functions on generated cases, and finds the mistake in one that fails.

use serde_json::json;

use super::job::Failure;
use super::plan::checks;
use crate::arena::contestant::{Blame, Fault};
use crate::arena::host::Host;
use crate::arena::seat::Seat;
use crate::kernel::case::{Case, Mismatch, Mistake, Returned, Suite};
use crate::kernel::{Mark, Message, Rng, msg};

pub(super) fn generate(game: &str, check: &str, count: u32, seed: u32) -> Suite {
    let check = checks(game).iter().find(|each| each.name == check).expect("the plan has found it");
    (check.suite)(count, &mut Rng::for_agent(seed))
}

/// The mistakes that fit all that a function has done so far.
pub(super) struct Suspects<'a>(Vec<&'a dyn Mistake>);

impl<'a> Suspects<'a> {
    pub(super) fn all(suite: &'a Suite) -> Self {
        Self(suite.mistakes.iter().map(Box::as_ref).collect())
    }

    /// `None` stands for an error that it raised.
    pub(super) fn narrow(&mut self, case: usize, returned: Option<&Returned>) {
        self.0.retain(|mistake| mistake.fits(case, returned));
    }

    pub(super) fn first(&self) -> Option<Message> {
        self.0.first().map(|mistake| mistake.description())
    }
}

/// A student's own fault, or else the host's.
pub(super) fn blame<T>(result: Result<T, Blame>) -> Result<Result<T, Fault>, Message> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Blame::Student(fault)) => Ok(Err(*fault)),
        Err(Blame::Host(cause)) => Err(cause),
    }
}

/// Without arguments a harness only loads the code, and looks for the function if one is named.
pub(super) async fn load<H: Host>(seat: &mut Seat<H>, function: Option<&str>) -> Result<(), Blame> {
    seat.contestant()?.call(&json!({ "function": function })).await.map(drop)
}

/// What it returned, and what is wrong with that.
async fn call<H: Host>(
    seat: &mut Seat<H>,
    function: &str,
    case: &dyn Case,
) -> Result<(Returned, Option<(Fault, Vec<Mark>)>), Blame> {
    let contestant = seat.contestant()?;
    let request = json!({ "function": function, "arguments": case.arguments() });
    let returned = serde_json::from_value(contestant.call(&request).await?).unwrap_or_default();
    let wrong = case.judge(&returned).err();
    Ok((returned, wrong.map(|Mismatch { text, marks }| (contestant.fault(text), marks))))
}

fn failure(case: &dyn Case, fault: Fault, marks: Vec<Mark>) -> Failure {
    Failure {
        is_about_case: true,
        question: case.question(),
        fault,
        replay: case.replay(),
        marks: case.marks().into_iter().chain(marks).collect(),
    }
}

pub(super) async fn ask<H: Host>(
    seat: &mut Seat<H>,
    function: &str,
    suite: &Suite,
) -> Result<Option<Failure>, Message> {
    if let Err(fault) = blame(load(seat, Some(function)).await)? {
        let failure = failure(&*suite.cases[0], fault, Vec::new());
        return Ok(Some(Failure { is_about_case: false, ..failure }));
    }
    let mut suspects = Suspects::all(suite);
    let mut first: Option<Failure> = None;
    // One wrong answer fits many mistakes, so it goes on for as long as any fits.
    for (index, case) in suite.cases.iter().enumerate() {
        let wrong = match blame(call(seat, function, &**case).await)? {
            Ok((returned, wrong)) => {
                suspects.narrow(index, Some(&returned));
                wrong
            }
            Err(fault) if fault.cause.key().starts_with("agent-raised") => {
                suspects.narrow(index, None);
                Some((fault, Vec::new()))
            }
            // Such as a timeout, which says nothing of the mistake.
            Err(fault) => return Ok(first.or_else(|| Some(failure(&**case, fault, Vec::new())))),
        };
        first = first.or_else(|| wrong.map(|(fault, marks)| failure(&**case, fault, marks)));
        if first.is_some() && suspects.first().is_none() {
            break;
        }
    }
    if let (Some(Failure { question, .. }), Some(mistake)) = (&mut first, suspects.first()) {
        *question = msg!("grade-mistake-found", mistake = mistake, question = question.clone());
    }
    Ok(first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::job::CASES_EDITION;
    use crate::kernel::case::MIN_CASES;
    use crate::kernel::fingerprint;

    fn all_checks() -> impl Iterator<Item = (&'static str, &'static str)> {
        let games = ["snake", "othello", "wumpus"].into_iter();
        games.flat_map(|game| checks(game).iter().map(move |check| (game, check.name)))
    }

    /// Each seed has a style of its own, which the traps of a search were not drawn for.
    #[test]
    fn on_100_seeds_each_mistake_fails_and_is_named_even_with_the_fewest_cases() {
        let mut faults = Vec::new();
        for (game, check) in all_checks() {
            for seed in (0..100).map(|index| 1_000_000 + 7919 * index) {
                let suite = generate(game, check, MIN_CASES, seed);
                assert_eq!(suite.cases.len(), MIN_CASES as usize);
                for mistake in &suite.mistakes {
                    let (mut suspects, mut has_failed) = (Suspects::all(&suite), false);
                    for (index, case) in suite.cases.iter().enumerate() {
                        let answer = mistake.answer(index, seed);
                        suspects.narrow(index, answer.as_ref());
                        has_failed |= answer.is_none_or(|answer| case.judge(&answer).is_err());
                    }
                    let (made, named) = (mistake.description(), suspects.first());
                    if !has_failed || named.as_ref() != Some(&made) {
                        let named = named.as_ref().map(Message::key);
                        faults
                            .push(format!("{check} {seed} {}: {has_failed} {named:?}", made.key()));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn every_case_can_be_told_and_shown() {
        for (game, check) in all_checks() {
            let suite = generate(game, check, 40, 5);
            let descriptions = suite.mistakes.iter().map(|mistake| mistake.description());
            for message in descriptions.chain(suite.cases.iter().map(|case| case.question())) {
                let text = message.to_string();
                assert!(!text.contains("{grade-") && !text.contains("{$"), "{text}");
            }
            for case in &suite.cases {
                assert!(crate::grading::feedback::picture(&case.replay(), &case.marks()).is_some());
            }
        }
    }

    #[test]
    fn other_cases_are_another_edition() {
        let cases = all_checks().flat_map(|(game, check)| generate(game, check, 40, 1).cases);
        let written: String = cases.map(|case| json!(case.arguments()).to_string()).collect();
        assert_eq!(
            (CASES_EDITION, fingerprint(written.bytes())),
            (2, 12242347676890079233),
            "change both"
        );
    }
}
