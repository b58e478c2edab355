//! The Davis–Putnam–Logemann–Loveland procedure, which tells whether some clauses can all be true.
//! It follows every clause that leaves no choice, and then guesses a symbol and tries both values.

use std::ops::{Not, Range};

use super::Tracer;

/// Symbols are numbered from 0, up to this.
pub(crate) const SYMBOLS: usize = 1024;

impl Formula {
    /// By refutation: a claim follows if the clauses cannot be true together with its opposite.
    pub(crate) fn entails(&self, claim: Literal, tracer: &mut impl Tracer<Step>) -> bool {
        tracer.record(|| Step::Assume(!claim));
        let follows = self.model_with(!claim, tracer).is_none();
        tracer.record(|| Step::Conclude { claim, follows });
        follows
    }

    /// Values that make the clauses and the literal true. Symbols that are left open can be false.
    pub(crate) fn model_with(
        &self,
        literal: Literal,
        tracer: &mut impl Tracer<Step>,
    ) -> Option<Self> {
        if self.value(literal) == Some(false) {
            tracer.record(|| Step::Contradict(literal));
            return None;
        }
        let mut formula = self.clone();
        formula.assign(literal, tracer);
        let formula = formula.propagate(tracer)?;
        let Some((_, shortest)) = formula.open.iter().min_by_key(|(_, clause)| clause.len()) else {
            return Some(formula);
        };
        let guess = shortest[0];
        tracer.record(|| Step::Split(guess));
        formula.model_with(guess, tracer).or_else(|| {
            tracer.record(|| Step::Backtrack(!guess));
            formula.model_with(!guess, tracer)
        })
    }

    /// Unit propagation: a clause with one literal left makes that literal true. `None` if a clause
    /// has none left.
    fn propagate(mut self, tracer: &mut impl Tracer<Step>) -> Option<Self> {
        loop {
            let mut has_assigned = false;
            for (index, mut clause) in std::mem::take(&mut self.open) {
                if clause.iter().any(|&literal| self.value(literal) == Some(true)) {
                    continue;
                }
                clause.retain(|&literal| self.value(literal).is_none());
                match clause[..] {
                    [] => {
                        tracer.record(|| Step::Conflict { clause: index });
                        return None;
                    }
                    [literal] => {
                        tracer.record(|| Step::Unit { clause: index, literal });
                        self.assign(literal, tracer);
                        has_assigned = true;
                    }
                    _ => self.open.push((index, clause)),
                }
            }
            if !has_assigned {
                return Some(self);
            }
        }
    }

    /// The literal must not be false already.
    fn assign(&mut self, literal: Literal, tracer: &mut impl Tracer<Step>) {
        self.values[usize::from(literal.symbol)] = Some(literal.is_true);
        if literal.is_true && self.exclusive.contains(&literal.symbol) {
            tracer.record(|| Step::Exclude(literal));
            for other in self.exclusive.clone().filter(|&other| other != literal.symbol) {
                self.values[usize::from(other)] = Some(false);
            }
        }
    }

    /// `None` if propagation alone shows that the clauses contradict each other.
    pub(crate) fn new(
        clauses: Vec<Clause>,
        exclusive: Range<u16>,
        tracer: &mut impl Tracer<Step>,
    ) -> Option<Self> {
        tracer.record(|| Step::Start(clauses.clone(), exclusive.clone()));
        let open = clauses.into_iter().enumerate().collect();
        Self { values: [None; SYMBOLS], open, exclusive }.propagate(tracer)
    }

    pub(crate) fn value(&self, literal: Literal) -> Option<bool> {
        self.values[usize::from(literal.symbol)].map(|value| value == literal.is_true)
    }
}

/// Clauses, simplified by all that unit propagation gives.
#[derive(Clone)]
pub(crate) struct Formula {
    values: [Option<bool>; SYMBOLS],
    /// Those that are not yet true, each with its place among the clauses that were given.
    open: Vec<(usize, Clause)>,
    /// At most one of these symbols is true. As clauses, that would be one for each pair.
    exclusive: Range<u16>,
}

/// At least one of its literals is true.
pub(crate) type Clause = Vec<Literal>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub(crate) symbol: u16,
    pub(crate) is_true: bool,
}

impl Not for Literal {
    type Output = Self;
    fn not(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }
}

#[derive(Clone)]
pub(crate) enum Step {
    /// The clauses, and the exclusive symbols.
    Start(Vec<Clause>, Range<u16>),
    Assume(Literal),
    Unit {
        clause: usize,
        literal: Literal,
    },
    /// This exclusive symbol is true, so the others are false.
    Exclude(Literal),
    Split(Literal),
    /// The latest guess that is still open has failed, and this is its opposite.
    Backtrack(Literal),
    /// The literal that was assumed is known to be false.
    Contradict(Literal),
    /// Every literal of this clause is false.
    Conflict {
        clause: usize,
    },
    /// The assumption, and all that came of it, is taken back.
    Conclude {
        claim: Literal,
        follows: bool,
    },
}
