//! The Davis–Putnam–Logemann–Loveland procedure: propagate unit clauses, then guess and backtrack.

use std::ops::{Not, Range};

pub(super) const SYMBOLS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal {
    pub(super) symbol: u16,
    pub(super) is_true: bool,
}

impl Not for Literal {
    type Output = Self;
    fn not(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }
}

pub(super) type Clause = Vec<Literal>;

/// Clauses that are not known to be contradictory, simplified by all that unit propagation gives.
#[derive(Clone)]
pub(super) struct Formula {
    values: [Option<bool>; SYMBOLS],
    open: Vec<Clause>,
    /// At most one of these symbols is true. As clauses, that would be one for each pair.
    exclusive: Range<u16>,
}

impl Formula {
    /// `None` if propagation alone finds a contradiction.
    pub(super) fn new(clauses: Vec<Clause>, exclusive: Range<u16>) -> Option<Self> {
        Self { values: [None; SYMBOLS], open: clauses, exclusive }.propagate()
    }

    /// An assignment that satisfies the clauses and the literal. Symbols left open can be false.
    pub(super) fn model_with(&self, literal: Literal) -> Option<Self> {
        if self.value(literal) == Some(false) {
            return None;
        }
        let mut formula = self.clone();
        formula.assign(literal)?;
        let formula = formula.propagate()?;
        match formula.open.iter().min_by_key(|clause| clause.len()) {
            Some(shortest) => {
                formula.model_with(shortest[0]).or_else(|| formula.model_with(!shortest[0]))
            }
            None => Some(formula),
        }
    }

    /// By refutation: the clauses entail what they cannot do without.
    pub(super) fn entails(&self, literal: Literal) -> bool {
        self.model_with(!literal).is_none()
    }

    pub(super) fn value(&self, literal: Literal) -> Option<bool> {
        self.values[usize::from(literal.symbol)].map(|value| value == literal.is_true)
    }

    fn assign(&mut self, literal: Literal) -> Option<()> {
        if literal.is_true && self.exclusive.contains(&literal.symbol) {
            for other in self.exclusive.clone().filter(|&other| other != literal.symbol) {
                self.assign(Literal { symbol: other, is_true: false })?;
            }
        }
        let value = self.values[usize::from(literal.symbol)].get_or_insert(literal.is_true);
        (*value == literal.is_true).then_some(())
    }

    fn propagate(mut self) -> Option<Self> {
        loop {
            let mut has_learnt = false;
            for mut clause in std::mem::take(&mut self.open) {
                if clause.iter().any(|&literal| self.value(literal) == Some(true)) {
                    continue;
                }
                clause.retain(|&literal| self.value(literal).is_none());
                match clause[..] {
                    [] => return None,
                    [unit] => {
                        self.assign(unit)?;
                        has_learnt = true;
                    }
                    _ => self.open.push(clause),
                }
            }
            if !has_learnt {
                return Some(self);
            }
        }
    }
}
