//! The threads that carry out a grader's jobs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, anyhow};

use super::trial::progress_bar;
use crate::arena::native::{Processes, kill_all};
use crate::grading::Grader;

/// `keep` is given the line for each job that is done.
pub(super) fn run_all(
    grader: &mut Grader,
    threads: usize,
    mut keep: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    let (progress, (sender, receiver)) = (progress_bar(grader.progress().1)?, mpsc::channel());
    let mut running = 0;
    let mut work = || {
        while !grader.is_done() {
            while running < threads
                && let Some(job) = grader.take()
            {
                let sender = sender.clone();
                running += 1;
                thread::spawn(move || {
                    let report = |progress| drop(sender.send(Ok(progress)));
                    let run = || pollster::block_on(job.run(&Processes { echoes: false }, report));
                    // Without a word from this thread, the run would wait for ever.
                    let cause = match catch_unwind(AssertUnwindSafe(run)) {
                        Ok(Ok(())) => return,
                        Ok(Err(cause)) => cause.into(),
                        Err(_) => anyhow!("a job failed through a bug in arcade"),
                    };
                    let _ = sender.send(Err(cause));
                });
            }
            let (has_ended, line) = grader.record(receiver.recv()??);
            running -= usize::from(has_ended);
            line.as_deref().map_or(Ok(()), &mut keep)?;
            progress.set_position(grader.progress().0);
        }
        Ok(())
    };
    let result = work().inspect_err(|_: &anyhow::Error| kill_all());
    progress.finish_and_clear();
    result
}
