//! Propositional reasoning about the cave: a knowledge base for DPLL, and proofs that people can read.

mod base;
mod proof;
#[cfg(test)]
mod tests;

pub(super) use base::{Fact, Hazard, KnowledgeBase, Survey, meaning, write};
pub(super) use proof::Step;
