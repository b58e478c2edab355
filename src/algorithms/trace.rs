//! How an algorithm reports its steps.

pub(crate) trait Tracer<Step> {
    /// The step is built only if it is wanted.
    fn record(&mut self, step: impl FnOnce() -> Step);
}

/// Wants nothing, so the compiler removes each call to it.
pub(crate) struct Untraced;

impl<Step> Tracer<Step> for Untraced {
    #[inline(always)]
    fn record(&mut self, _: impl FnOnce() -> Step) {}
}

/// Keeps the first steps, up to a cap.
pub(crate) struct Trace<Step> {
    pub(crate) steps: Vec<Step>,
    /// Later steps were left out.
    pub(crate) is_cut: bool,
    cap: usize,
}

impl<Step> Trace<Step> {
    pub(crate) fn new(cap: usize) -> Self {
        Self { steps: Vec::new(), is_cut: false, cap }
    }
}

impl<Step> Tracer<Step> for Trace<Step> {
    fn record(&mut self, step: impl FnOnce() -> Step) {
        if self.steps.len() < self.cap {
            self.steps.push(step());
        } else {
            self.is_cut = true;
        }
    }
}

/// For where it is known only at run time whether the steps are wanted.
impl<Step, T: Tracer<Step>> Tracer<Step> for Option<T> {
    fn record(&mut self, step: impl FnOnce() -> Step) {
        if let Some(tracer) = self {
            tracer.record(step);
        }
    }
}

/// A function is told every step.
impl<Step, Listener: FnMut(Step)> Tracer<Step> for Listener {
    fn record(&mut self, step: impl FnOnce() -> Step) {
        self(step());
    }
}
