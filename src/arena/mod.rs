//! Agents at play. There is one way to play games: [`conditions::Conditions`] give a
//! [`series::Series`] of games and the [`seats::Seats`] of those who play them, and
//! [`seats::Seats::play`] is the loop that plays each.

pub(crate) mod conditions;
pub(crate) mod contestant;
pub(crate) mod host;
pub(crate) mod loaded;
mod matches;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
pub(crate) mod referee;
pub(crate) mod results;
mod runner;
pub(crate) mod seat;
pub(crate) mod seats;
pub(crate) mod series;
#[cfg(any(feature = "lab", not(target_arch = "wasm32")))]
pub(crate) mod spreadsheet;
pub(crate) mod statistics;

pub use matches::{Hint, Match};
pub(crate) use runner::{AnyRunner, Side, Thinker, final_score, open, open_as, restore};
