//! The Davis–Putnam–Logemann–Loveland procedure, which tells whether some clauses can all be true.
//! It follows every clause that leaves no choice, and then guesses a symbol and tries both values.

use std::ops::{Not, Range};

use super::Tracer;

/// Values that make every clause true, if there are any. Symbols that are left open can be false.
fn dpll(formula: Formula, tracer: &mut impl Tracer<Step>) -> Option<Formula> {
    let formula = propagate_units(formula, tracer)?;
    let Some(clause) = formula.shortest_open_clause() else {
        return Some(formula);
    };
    let guess = clause[0];
    tracer.record(|| Step::Split(guess));
    dpll(formula.with(guess, tracer), tracer).or_else(|| {
        tracer.record(|| Step::Backtrack(!guess));
        dpll(formula.with(!guess, tracer), tracer)
    })
}

/// A clause with one literal left makes that literal true. `None` if a clause has none left.
fn propagate_units(mut formula: Formula, tracer: &mut impl Tracer<Step>) -> Option<Formula> {
    loop {
        let mut has_assigned = false;
        for (index, mut clause) in std::mem::take(&mut formula.open) {
            if clause.iter().any(|&literal| formula.value(literal) == Some(true)) {
                continue;
            }
            clause.retain(|&literal| formula.value(literal).is_none());
            match clause[..] {
                [] => {
                    tracer.record(|| Step::Conflict { clause: index });
                    return None;
                }
                [literal] => {
                    tracer.record(|| Step::Unit { clause: index, literal });
                    formula.assign(literal, tracer);
                    has_assigned = true;
                }
                _ => formula.open.push((index, clause)),
            }
        }
        if !has_assigned {
            return Some(formula);
        }
    }
}

impl Formula {
    /// By refutation: a claim follows if the clauses cannot be true together with its opposite.
    pub(crate) fn entails(&self, claim: Literal, tracer: &mut impl Tracer<Step>) -> bool {
        tracer.record(|| Step::Assume(!claim));
        let follows = self.model_with(!claim, tracer).is_none();
        tracer.record(|| Step::Conclude { claim, follows });
        follows
    }

    /// Values that make the clauses and the literal true.
    pub(crate) fn model_with(
        &self,
        literal: Literal,
        tracer: &mut impl Tracer<Step>,
    ) -> Option<Self> {
        if self.value(literal) == Some(false) {
            tracer.record(|| Step::Contradict(literal));
            return None;
        }
        dpll(self.with(literal, tracer), tracer)
    }

    /// `None` once every clause is true.
    fn shortest_open_clause(&self) -> Option<&Clause> {
        self.open.iter().map(|(_, clause)| clause).min_by_key(|clause| clause.len())
    }

    fn with(&self, literal: Literal, tracer: &mut impl Tracer<Step>) -> Self {
        let mut formula = self.clone();
        formula.assign(literal, tracer);
        formula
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
        propagate_units(Self { values: [None; SYMBOLS], open, exclusive }, tracer)
    }

    pub(crate) fn value(&self, literal: Literal) -> Option<bool> {
        self.values[usize::from(literal.symbol)].map(|value| value == literal.is_true)
    }
}

/// Symbols are numbered from 0, up to this.
pub(crate) const SYMBOLS: usize = 1024;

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
