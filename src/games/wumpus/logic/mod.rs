//! Propositional reasoning about the cave: a knowledge base for DPLL, and proofs that people can read.

mod base;
mod by_hand;
mod deduction;
mod proof;
#[cfg(test)]
mod tests;
mod truth_table;

pub(super) use base::{Fact, Hazard, KnowledgeBase, Survey, meaning, write};
pub(super) use deduction::{Deduction, Line, Reason};
pub(super) use proof::Step;
pub(super) use truth_table::{Premise, TruthTable};
