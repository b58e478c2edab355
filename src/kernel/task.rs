//! Work that can stop anywhere and go on later. It is written as plain `async` code, recursion
//! included, and the compiler keeps its stack. Where it pauses has no effect on its result.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A task should pause after about this many units of work, each about one searched position.
pub(crate) const WORK_BETWEEN_PAUSES: u32 = 4096;

pub(crate) struct Task<T> {
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
    result: Option<T>,
}

impl<T> Task<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self { work: Some(Box::pin(work)), result: None }
    }

    /// Works for about `budget`, and gives the result once there is one.
    pub(crate) fn advance(&mut self, budget: u32) -> Option<&T> {
        for _ in 0..budget.div_ceil(WORK_BETWEEN_PAUSES) {
            let Some(work) = &mut self.work else { break };
            if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                (self.work, self.result) = (None, Some(result));
            }
        }
        self.result.as_ref()
    }
}

/// Hands control back to [`Task::advance`].
pub(crate) async fn pause() {
    let mut has_paused = false;
    let resume = |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(resume).await;
}

/// Counts units of work, and pauses after each [`WORK_BETWEEN_PAUSES`] of them.
#[derive(Default)]
pub(crate) struct Pacer(u32);

impl Pacer {
    pub(crate) async fn count(&mut self) {
        self.0 = (self.0 + 1) % WORK_BETWEEN_PAUSES;
        if self.0 == 0 {
            pause().await;
        }
    }
}
