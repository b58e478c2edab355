//! The games that a player meets: how each is dealt, and in which order.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::loaded::Loaded;
use super::referee::Round;
use super::seat::Forfeit;
use super::seats::{Seats, Watcher};
use super::{AnyRunner, Side, open, restore};
use crate::kernel::{Message, Setup, msg};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Series {
    pub(crate) game: String,
    /// One that is left out has its default, or alternates.
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) seed: u32,
    pub(crate) games: u32,
    /// How often one agent plays each world.
    pub(crate) tries: u32,
    pub(crate) max_steps: u32,
    /// Each seed is played from both sides, and the opponent is judged too.
    pub(crate) is_paired: bool,
    /// The start of each game. Without any, they are dealt from consecutive seeds.
    pub(crate) loaded: Loaded,
}

pub(crate) struct Finished {
    pub(crate) game: Box<dyn AnyRunner>,
    pub(crate) forfeit: Option<Forfeit>,
}

impl Series {
    /// With each try counted.
    pub(crate) fn length(&self) -> u64 {
        u64::from(self.games) * u64::from(self.tries)
    }

    fn deal(&self, first: &Setup, index: u32) -> Result<Box<dyn AnyRunner>, Message> {
        if let Some(replay) = self.loaded.get(index as usize) {
            return restore(&replay);
        }
        let mut setup = first.in_batch(index);
        if self.is_paired {
            setup.seed = first.seed.wrapping_add(index / 2);
        }
        Ok(open(&setup))
    }

    /// Plays every try of these worlds in turn, until `on_game` breaks off. The caller then closes
    /// the seats.
    pub(crate) async fn play<H: Host>(
        &self,
        worlds: Range<u32>,
        seats: &mut Seats<H>,
        mut watch: Option<&mut Watcher<'_>>,
        mut on_game: impl FnMut(&Seats<H>, Finished) -> ControlFlow<()>,
    ) -> Result<(), Message> {
        let first = Setup::of_options(&self.game, self.seed, &self.options)?;
        for index in worlds {
            for earlier_tries in 0..self.tries {
                let mut game = self.deal(&first, index)?;
                let round = Round { index, earlier_tries };
                let forfeit =
                    seats.play(&mut *game, round, self.max_steps, watch.as_deref_mut()).await?;
                let refusal = forfeit.as_ref().and_then(|forfeit| self.refusal(forfeit));
                if on_game(seats, Finished { game, forfeit }).is_break() {
                    return Ok(());
                }
                if let Some(refusal) = refusal {
                    return Err(refusal);
                }
            }
        }
        Ok(())
    }

    /// Against an opponent that has been stopped, anyone would win every game.
    fn refusal(&self, forfeit: &Forfeit) -> Option<Message> {
        (forfeit.side == Side::Opponent && forfeit.is_stopped && !self.is_paired)
            .then(|| msg!("grade-opponent-broken", cause = forfeit.fault.cause.clone()))
    }
}
