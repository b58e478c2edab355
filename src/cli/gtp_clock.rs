//! The Go Text Protocol's clock: main time, and then periods of so many moves each.

/// Left over for the other program and the pipes, in seconds.
const RESERVE: f64 = 0.1;
/// With this many empty squares the endgame is solved, and later moves take no time.
const SOLVED_EMPTIES: usize = 14;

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
            if moves == 0 { 0.0 } else { seconds / f64::from(moves) }
        };
        let share = match self.moves {
            0 => {
                self.seconds / (2 + empties.saturating_sub(SOLVED_EMPTIES) / 2) as f64
                    + each(self.period)
            }
            moves => each((self.seconds, moves)),
        };
        (1000.0 * (share - RESERVE).max(share / 2.0)).clamp(1.0, 600_000.0) as u32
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
}
