//! The Go Text Protocol's clock: main time, and then periods of so many moves each.

/// Left over from a period's move for the other program and the pipes, in seconds.
const RESERVE: f64 = 0.1;

/// How much of the main time a move deserves. Few mistakes in the opening are beyond repair, and a
/// small endgame is solved at once. What the last moves get and do not use is the reserve.
fn need(empties: usize) -> f64 {
    match empties {
        45.. => 0.7,
        21.. => 1.0,
        19.. => 0.8,
        17.. => 0.4,
        _ => 0.1,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Clock {
    seconds: f64,
    /// How many moves those seconds are for. 0 during the main time.
    moves: u32,
    period: (f64, u32),
}

impl Clock {
    /// `None` for the protocol's way of saying that there is no limit.
    pub(super) fn new(main: f64, period: (f64, u32)) -> Option<Self> {
        let mut clock = Self { seconds: main, moves: 0, period };
        clock.spend(0.0);
        (period.1 > 0 || period.0 == 0.0 && main > 0.0).then_some(clock)
    }

    pub(super) fn left(clock: Option<Self>, seconds: f64, moves: u32) -> Self {
        Self { seconds, moves, period: clock.map_or((0.0, 0), |clock| clock.period) }
    }

    /// For the next move.
    pub(super) fn milliseconds(self, empties: usize) -> u32 {
        let each = |(seconds, moves): (f64, u32)| {
            let share = if moves == 0 { 0.0 } else { seconds / f64::from(moves) };
            (share - RESERVE).max(share / 2.0)
        };
        let share = match self.moves {
            0 => {
                // One move more than is likely, since the other side may pass.
                let needs: f64 = (0..=empties).rev().step_by(2).chain([0]).map(need).sum();
                self.seconds * need(empties) / needs + each(self.period)
            }
            moves => each((self.seconds, moves)),
        };
        (1000.0 * share).clamp(1.0, 600_000.0) as u32
    }

    pub(super) fn spend(&mut self, seconds: f64) {
        self.seconds -= seconds;
        if self.moves == 1 || self.moves == 0 && self.seconds <= 0.0 {
            let over = if self.moves == 0 { self.seconds } else { 0.0 };
            (self.seconds, self.moves) = self.period;
            if over < 0.0 && self.moves > 0 {
                self.spend(-over);
            }
        } else {
            self.moves = self.moves.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_game_uses_most_of_its_time_and_never_more() {
        for (main, period, all) in
            [(60.0, (0.0, 0), 60.0), (0.0, (10.0, 5), 60.0), (30.0, (2.0, 1), 90.0)]
        {
            let (mut clock, mut used) = (Clock::new(main, period).unwrap(), 0.0);
            for empties in (1..=30).rev().map(|moves| 2 * moves) {
                let seconds = f64::from(clock.milliseconds(empties)) / 1000.0;
                used += seconds;
                clock.spend(seconds);
            }
            assert!(0.7 * all < used && used < all, "{used}");
        }
        assert!(Clock::new(0.0, (1.0, 0)).is_none());
    }

    #[test]
    fn the_midgame_gets_what_a_solved_endgame_will_not_need() {
        for main in [1.0, 300.0] {
            let mut clock = Clock::new(main, (0.0, 0)).unwrap();
            for empties in (17..=60).rev().step_by(2) {
                clock.spend(f64::from(clock.milliseconds(empties)) / 1000.0);
            }
            assert!((0.03..0.1).contains(&(clock.seconds / main)), "{}", clock.seconds);
        }
    }
}
