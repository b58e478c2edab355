//! Propositional reasoning about the cave: a knowledge base, DPLL, and proofs that people can read.

mod base;
mod dpll;
mod proof;
#[cfg(test)]
mod tests;

pub(super) use base::{Fact, Hazard, KnowledgeBase, Survey};
pub(super) use proof::Step;
