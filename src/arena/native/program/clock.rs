//! The time that a process is charged with. On Linux that leaves out its wait for a processor, so a
//! busy machine costs a student nothing. Elsewhere it is the time that has passed.

use std::time::{Duration, Instant};

/// How often a process that has not answered is looked at.
const TICK: Duration = Duration::from_millis(20);
/// Linux reports processor time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;
/// However little it is charged, nothing waits longer than this many times the limit, plus a minute.
const MAX_STRETCH: f64 = 30.0;

pub(super) struct Clock {
    began: Instant,
    limit: f64,
    charged: f64,
    /// When it was last looked at, and its processor time then.
    last: (Instant, Option<f64>),
}

/// Its processor time, and whether it sleeps.
fn usage(process: u32) -> Option<(f64, bool)> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let ticks = |index: usize| fields.get(index)?.parse::<f64>().ok();
    Some(((ticks(11)? + ticks(12)?) / TICKS_PER_SECOND, fields[0] == "S"))
}

impl Clock {
    pub(super) fn start(limit: f64) -> Self {
        let began = Instant::now();
        Self { began, limit, charged: 0.0, last: (began, None) }
    }

    /// How long to wait before the next look.
    pub(super) fn patience(&self) -> Duration {
        TICK.min(Duration::from_secs_f64(self.limit))
    }

    /// Without a process to look at, all time counts.
    pub(super) fn is_up(&mut self, process: Option<u32>) -> bool {
        let (passed, (looked, before)) = (self.began.elapsed().as_secs_f64(), self.last);
        if looked.elapsed() < self.patience() {
            return false;
        }
        let usage = process.and_then(usage);
        self.last = (Instant::now(), usage.map(|(seconds, _)| seconds));
        self.charge(looked.elapsed().as_secs_f64(), before, usage);
        self.charged.min(passed) >= self.limit || passed >= MAX_STRETCH * self.limit + 60.0
    }

    fn charge(&mut self, passed: f64, before: Option<f64>, usage: Option<(f64, bool)>) {
        self.charged += match (before, usage) {
            (_, None) => passed,
            (Some(before), Some((now, false))) => now - before,
            // If the grader itself was held up, it cannot tell for how long the process slept.
            (Some(before), Some((now, true))) => {
                (now - before).max(passed.min(2.0 * TICK.as_secs_f64()))
            }
            (None, _) => passed.min(TICK.as_secs_f64()),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_and_sleep_are_charged_but_waiting_for_a_processor_is_not() {
        let charged = |usage| {
            let mut clock = Clock::start(1.0);
            clock.charge(0.03, Some(5.0), usage);
            (100.0 * clock.charged).round()
        };
        assert_eq!(
            [Some((5.0, false)), Some((5.01, false)), Some((5.0, true)), None].map(charged),
            [0.0, 1.0, 3.0, 3.0]
        );
    }
}
