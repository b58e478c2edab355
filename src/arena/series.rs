//! The games of a batch, played in turn, and the record of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::Match;
use super::contestant::Fault;
use super::host::Host;
use super::referee::{MAX_FORFEITS_IN_A_ROW, Round};
use super::seat::{self, Seat};
use super::statistics::{Played, Standing, Tally};
use crate::kernel::options::HUMAN;
use crate::kernel::{Message, Replay, Setup, msg};

/// Puts a message into words, in the reader's language.
pub(crate) type Tell<'a> = &'a dyn Fn(&Message) -> String;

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
    /// Each seed is played from both sides, and every replay is kept.
    pub(crate) is_paired: bool,
    /// The start of each game. Without any, they are dealt from consecutive seeds.
    pub(crate) loaded: Vec<Replay>,
}

/// Some games, as the first seat played them. The record of more games extends it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) played: Vec<Played>,
    pub(crate) seconds: f64,
    pub(crate) conduct: [Conduct; 2],
    /// The first game that it forfeited or else its worst, as a score and a replay.
    pub(crate) worst: Option<(i32, String)>,
    pub(crate) replays: Vec<String>,
}

/// What went wrong in one seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Conduct {
    pub(crate) forfeits: u32,
    pub(crate) first_forfeit: Option<Fault>,
    pub(crate) is_stopped: bool,
    pub(crate) fault_at_end: Option<Fault>,
}

impl Conduct {
    pub(crate) fn extend(&mut self, later: Self) {
        self.forfeits += later.forfeits;
        self.first_forfeit = self.first_forfeit.take().or(later.first_forfeit);
        self.is_stopped |= later.is_stopped;
        self.fault_at_end = self.fault_at_end.take().or(later.fault_at_end);
    }
}

impl Record {
    pub(crate) fn extend(&mut self, later: Self) {
        self.played.extend(later.played);
        self.seconds += later.seconds;
        self.conduct.iter_mut().zip(later.conduct).for_each(|(own, later)| own.extend(later));
        self.worst = later.worst.or(self.worst.take());
        self.replays.extend(later.replays);
    }

    pub(crate) fn standing(&self, agent: String, tell: Tell) -> Standing {
        let tally = self.played.iter().copied().map(Tally::of).fold(Tally::default(), Tally::plus);
        let Conduct { forfeits, first_forfeit, is_stopped, .. } = &self.conduct[0];
        let stop = is_stopped.then(|| msg!("agent-stopped", count = MAX_FORFEITS_IN_A_ROW));
        let errors: Vec<_> =
            first_forfeit.iter().map(|fault| &fault.cause).chain(&stop).map(tell).collect();
        Standing {
            forfeits: *forfeits,
            error: (!errors.is_empty()).then(|| errors.join(" · ")),
            ..Standing::of(agent, tally, self.seconds)
        }
    }
}

impl Series {
    pub(crate) fn new(first: &Setup, games: u32) -> Self {
        Self {
            game: first.game.to_owned(),
            options: first
                .options
                .given()
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            seed: first.seed,
            games,
            tries: 1,
            max_steps: u32::MAX,
            is_paired: false,
            loaded: Vec::new(),
        }
    }

    pub(crate) fn length(&self) -> u64 {
        u64::from(self.games) * u64::from(self.tries)
    }

    fn deal(&self, first: &Setup, index: u32) -> Result<Match, Message> {
        let mut setup = first.in_batch(index);
        if self.is_paired {
            setup.seed = first.seed.wrapping_add(index / 2);
        }
        self.loaded.get(index as usize).map_or_else(|| Ok(Match::new(&setup)), Match::open)
    }

    /// Hands each game's record to `goes_on`, and stops if that says no.
    pub(crate) async fn play<H: Host>(
        &self,
        seats: &mut [Seat<H>],
        mut goes_on: impl FnMut(Record) -> bool,
    ) -> Result<(), Message> {
        let first = Setup::of_options(&self.game, self.seed, &self.options)?;
        let mut worst = None;
        let rounds = (0..self.games).flat_map(|index| {
            (0..self.tries).map(move |earlier_tries| Round { index, earlier_tries })
        });
        for round in rounds {
            let (began, mut game) = (Instant::now(), self.deal(&first, round.index)?);
            let forfeit = seat::play(&mut game, seats, round, self.max_steps, None).await?;
            let played = Played::of(&game.summary());
            let mut record = Record {
                played: vec![played],
                seconds: began.elapsed().as_secs_f64(),
                ..Record::default()
            };
            if let Some((mover, mut fault)) = forfeit {
                if seats[mover].contestant().is_ok() {
                    fault.cause = msg!(
                        "agent-forfeit",
                        seed = game.summary().seed.to_string(),
                        cause = fault.cause
                    );
                }
                let is_stopped = seats[mover].is_stopped();
                record.conduct[mover] = Conduct {
                    forfeits: 1,
                    first_forfeit: Some(fault),
                    is_stopped,
                    fault_at_end: None,
                };
            }
            let rank = if record.conduct[0].forfeits > 0 { i32::MIN } else { played.score };
            if self.is_paired {
                record.replays.push(save(&game, seats.len()));
            } else if worst.is_none_or(|worst| rank < worst) {
                (worst, record.worst) =
                    (Some(rank), Some((played.score, save(&game, seats.len()))));
            }
            if !goes_on(record) {
                return Ok(());
            }
        }
        let mut record = Record::default();
        for (seat, conduct) in seats.iter_mut().zip(&mut record.conduct) {
            conduct.fault_at_end = seat.close().await;
        }
        goes_on(record);
        Ok(())
    }
}

/// A replay must not credit the game's own opponent with the moves of a second seat.
pub(crate) fn save(game: &Match, seats: usize) -> String {
    let mut replay = game.runner.timeline().replay();
    // Only with an opponent can a replay say that the other side forfeited.
    if seats > 1 && !(replay.ending.is_some() && game.runner.is_opponents_turn()) {
        replay.options.insert("opponent".to_owned(), HUMAN.to_owned());
    }
    replay.to_json()
}
