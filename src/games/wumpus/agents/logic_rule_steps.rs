//! Proofs by named rules, a line at a time.

use super::logic_steps::{about, in_words, proved_marks, source_mark};
use crate::algorithms::dpll::Literal;
use crate::games::wumpus::logic::{Deduction, Fact, Hazard, Line, Reason};
use crate::games::wumpus::name;
use crate::kernel::walkthrough::{Emphasis, Frame, Key, Row, Table};
use crate::kernel::{Arg, CompactSort, Mark, Message, Tone, msg};

/// A longer proof shows its latest lines, and those that the last one cites.
const MAX_ROWS: usize = 7;

pub(super) fn frames(proofs: &[Deduction]) -> Vec<Frame> {
    let (mut frames, mut proved) = (Vec::new(), Vec::new());
    for proof in proofs {
        for (count, line) in (1..).zip(&proof.lines) {
            proved.extend(line.proves);
            let sentence = match line.proves {
                Some(literal) => {
                    about(msg!("inside-rules-proves", step = narrate(proof, line)), literal)
                }
                None => narrate(proof, line),
            };
            frames.push(frame(proof, count, sentence, &proved));
        }
        if !proof.undecided.is_empty() {
            let cells = Arg::list(proof.undecided.iter().map(name));
            let sentence = msg!("inside-rules-stuck", line = proof.lines.len(), cells = cells);
            let mut frame = frame(proof, proof.lines.len(), sentence, &proved);
            let legend = msg!("inside-legend-in-question");
            frame.marks.extend(Mark::zone(proof.undecided.iter(), Tone::Unknown, legend));
            frames.push(frame);
        }
    }
    frames
}

/// Why a line may be written.
fn narrate(proof: &Deduction, line: &Line) -> Message {
    let sentence = match line.reason {
        Reason::RuleOfTheCave if proof.hazard == Hazard::Pit => msg!("inside-rules-breeze"),
        Reason::RuleOfTheCave => msg!("inside-rules-stench"),
        Reason::OneWumpus(far) => msg!("inside-rules-one-wumpus", far = name(far)),
        Reason::Known(fact) => msg!("inside-rules-known", fact = fact.in_words()),
        Reason::ProvedEarlier(literal) => msg!("inside-rules-earlier", words = in_words(literal)),
        Reason::BiconditionalElimination(_) => msg!("inside-rules-biconditional"),
        Reason::ModusPonens(..) => msg!("inside-rules-ponens"),
        Reason::ModusTollens(..) => msg!("inside-rules-tollens"),
        Reason::DeMorgan(_) => msg!("inside-rules-morgan"),
        Reason::AndElimination(_) => msg!("inside-rules-and"),
        Reason::Resolution(..) => msg!("inside-rules-resolution"),
    };
    let cited = ["first", "second"].into_iter().zip(line.reason.cited());
    let sentence = sentence.with("cell", name(proof.fact.cell()));
    cited.fold(sentence, |sentence, (which, number)| sentence.with(which, number))
}

/// The rule's name and the lines that it uses, as they stand beside a line.
fn justification(reason: Reason) -> Message {
    let rule = match reason {
        Reason::RuleOfTheCave => msg!("inside-by-cave"),
        Reason::OneWumpus(_) => msg!("inside-by-one-wumpus"),
        Reason::Known(Fact::Survived(..)) => msg!("inside-by-survival"),
        Reason::Known(_) => msg!("inside-by-percept"),
        Reason::ProvedEarlier(_) => msg!("inside-by-earlier"),
        Reason::BiconditionalElimination(_) => msg!("inside-by-biconditional"),
        Reason::ModusPonens(..) => msg!("inside-by-ponens"),
        Reason::ModusTollens(..) => msg!("inside-by-tollens"),
        Reason::DeMorgan(_) => msg!("inside-by-morgan"),
        Reason::AndElimination(_) => msg!("inside-by-and"),
        Reason::Resolution(..) => msg!("inside-by-resolution"),
    };
    rule.with("lines", Arg::list(reason.cited()))
}

/// The proof as far as a line.
fn frame(proof: &Deduction, last: usize, sentence: Message, proved: &[Literal]) -> Frame {
    let cited = proof.lines[last - 1].reason.cited();
    let mut numbers: Vec<usize> = (1..=last).rev().collect();
    numbers.compact_sort_by_key(|number| *number != last && !cited.contains(number));
    numbers.truncate(MAX_ROWS);
    numbers.compact_sort_by(Ord::cmp);
    let row = |&number: &usize| {
        let line = &proof.lines[number - 1];
        let emphasis = if cited.contains(&number) { Emphasis::Strong } else { Emphasis::Plain };
        let cells = vec![
            (number.into(), emphasis),
            (line.formula.as_str().into(), emphasis),
            (justification(line.reason).into(), Emphasis::Plain),
        ];
        Row { cells, is_current: number == last }
    };
    let columns = [
        msg!("inside-rules-column-line"),
        msg!("inside-rules-column-formula"),
        msg!("inside-rules-column-reason"),
    ];
    Frame {
        table: Some(Table {
            title: msg!("inside-rules-title", fact = proof.fact.in_words()),
            columns: columns.map(Arg::from).into(),
            rows: numbers.iter().map(row).collect(),
            notes: Vec::new(),
        }),
        marks: proved_marks(proof.hazard, proved).chain(source_mark(proof.fact)).collect(),
        keys: vec![
            Key::new("", msg!("inside-key-letters")),
            Key::new("", msg!("inside-key-signs")),
        ],
        ..Frame::new(sentence, None, 0)
    }
}
