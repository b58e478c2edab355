//! What comes of a series: the sums of its games, and what went wrong in each seat.

use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};

use super::contestant::Fault;
use super::host::Host;
use super::referee::MAX_FORFEITS_IN_A_ROW;
use super::seat::Forfeit;
use super::seats::Seats;
use super::series::{Finished, Series};
use super::statistics::{Played, Standing, Tally};
use crate::kernel::{Message, msg};

/// Puts a message into words, in the reader's language.
pub(crate) type Tell<'a> = &'a dyn Fn(&Message) -> String;

/// What went wrong in one seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Conduct {
    pub(crate) forfeits: u32,
    pub(crate) first_forfeit: Option<Fault>,
    pub(crate) is_stopped: bool,
    pub(crate) fault_at_end: Option<Fault>,
}

impl Conduct {
    pub(crate) fn of(forfeit: Forfeit, seed: u32) -> Self {
        let Forfeit { mut fault, is_about_game, is_stopped, .. } = forfeit;
        if is_about_game {
            fault.cause = msg!("agent-forfeit", seed = seed.to_string(), cause = fault.cause);
        }
        Self { forfeits: 1, first_forfeit: Some(*fault), is_stopped, fault_at_end: None }
    }

    pub(crate) fn extend(&mut self, later: Self) {
        self.forfeits += later.forfeits;
        self.first_forfeit = self.first_forfeit.take().or(later.first_forfeit);
        self.is_stopped |= later.is_stopped;
        self.fault_at_end = self.fault_at_end.take().or(later.fault_at_end);
    }

    pub(crate) fn standing(&self, agent: &str, tally: Tally, seconds: f64, tell: Tell) -> Standing {
        let stop = self.is_stopped.then(|| msg!("agent-stopped", count = MAX_FORFEITS_IN_A_ROW));
        let errors: Vec<_> =
            self.first_forfeit.iter().map(|fault| &fault.cause).chain(&stop).map(tell).collect();
        Standing {
            forfeits: self.forfeits,
            error: (!errors.is_empty()).then(|| errors.join(" · ")),
            ..Standing::of(agent.to_owned(), tally, seconds)
        }
    }

    /// What the player is told, where this is the opponent's.
    pub(crate) fn note_on_opponent(&self) -> Option<Message> {
        let cause = self.first_forfeit.as_ref()?.cause.clone();
        Some(msg!("grade-opponent-forfeited", count = self.forfeits, cause = cause))
    }
}

/// It takes the same room after any number of games.
#[derive(Default)]
pub(crate) struct Results {
    tally: Tally,
    /// By side.
    conduct: [Conduct; 2],
}

impl Results {
    /// Plays these worlds of a series, and calls `on_game` after each game.
    pub(crate) async fn of<H: Host>(
        series: &Series,
        worlds: Range<u32>,
        mut seats: Seats<H>,
        on_game: impl Fn(),
    ) -> Result<Self, Message> {
        let mut results = Self::default();
        let mut tries = Vec::new();
        let count = |_: &Seats<H>, Finished { game, forfeit }| {
            let summary = game.timeline().summary();
            tries.push(Played::of(&summary));
            if tries.len() == series.tries as usize {
                results.tally = results.tally.plus(Tally::of_world(&tries));
                tries.clear();
            }
            if let Some(forfeit) = forfeit {
                results.conduct[forfeit.side as usize].extend(Conduct::of(forfeit, summary.seed));
            }
            on_game();
            ControlFlow::Continue(())
        };
        series.play(worlds, &mut seats, None, count).await?;
        for (conduct, fault) in results.conduct.iter_mut().zip(seats.close().await) {
            conduct.fault_at_end = fault;
        }
        Ok(results)
    }

    pub(crate) fn plus(mut self, later: Self) -> Self {
        self.tally = self.tally.plus(later.tally);
        self.conduct.iter_mut().zip(later.conduct).for_each(|(own, later)| own.extend(later));
        self
    }

    /// The player's standing, and a note if the opponent forfeited.
    pub(crate) fn report(&self, agent: &str, seconds: f64) -> (Standing, Option<Message>) {
        let [own, opponent] = &self.conduct;
        let mut standing = own.standing(agent, self.tally, seconds, &Message::to_string);
        let at_end = own.fault_at_end.as_ref().map(|fault| fault.at_end().to_string());
        standing.error = standing.error.or(at_end);
        (standing, opponent.note_on_opponent())
    }
}
