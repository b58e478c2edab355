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
    host: &Processes,
    threads: usize,
    mut keep: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    let (progress, (sender, receiver)) = (progress_bar(grader.progress().1)?, mpsc::channel());
    let mut running = 0;
    let mut started = Vec::new();
    let mut work = || {
        while !grader.is_done() {
            while running < threads
                && let Some(job) = grader.take()
            {
                let (sender, host) = (sender.clone(), host.clone());
                running += 1;
                started.push(thread::spawn(move || {
                    let report = |progress| drop(sender.send(Ok(progress)));
                    let run = || pollster::block_on(job.run(&host, report));
                    // Without a word from this thread, the run would wait for ever.
                    let cause = match catch_unwind(AssertUnwindSafe(run)) {
                        Ok(Ok(())) => return,
                        Ok(Err(cause)) => cause.into(),
                        Err(_) => anyhow!("a job failed through a bug in arcade"),
                    };
                    let _ = sender.send(Err(cause));
                }));
            }
            let (has_ended, line) = grader.record(receiver.recv()??);
            started.retain(|thread| !thread.is_finished());
            running -= usize::from(has_ended);
            line.as_deref().map_or(Ok(()), &mut keep)?;
            progress.set_position(grader.progress().0);
        }
        // The last copy of the host removes its folders, which must be done before we exit.
        started.drain(..).for_each(|thread| drop(thread.join()));
        Ok(())
    };
    let result = work().inspect_err(|_: &anyhow::Error| kill_all());
    progress.finish_and_clear();
    result
}
