//! Long work that can pause, without a thread or a clock.
//!
//! A solver is an `async fn` that tells a [`Meter`] how much it has done. That is all the `async`
//! is for: the compiler keeps the solver's place while it pauses.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// An amount of computation. One unit is a simple step that takes a few nanoseconds.
pub(crate) type Work = usize;

/// Counts down how much work a job may still do before it must pause.
#[derive(Clone)]
pub(crate) struct Meter(Rc<Cell<Work>>);

impl Meter {
    /// Counts work that was just done, and pauses if that used up the budget.
    pub(crate) async fn spend(&self, work: Work) {
        self.0.set(self.0.get().saturating_sub(work));
        std::future::poll_fn(|_| if self.0.get() > 0 { Poll::Ready(()) } else { Poll::Pending })
            .await;
    }
}

/// A computation that runs a little at a time. It does nothing until its first [`Job::step`], and
/// dropping it abandons it.
pub(crate) struct Job<T> {
    meter: Meter,
    future: Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        let meter = Meter(Rc::default());
        Self { meter: meter.clone(), future: Box::pin(async move { work(&meter).await }) }
    }

    /// Does about `budget` of work, and returns the answer if the job has finished. A finished job
    /// must not be stepped again.
    pub(crate) fn step(&mut self, budget: Work) -> Option<T> {
        self.meter.0.set(budget);
        poll(self.future.as_mut())
    }
}

/// Steps the job, if there is one. When it finishes, sets it to `None` and returns its answer.
pub(crate) fn advance<T>(job: &mut Option<Job<T>>, budget: Work) -> Option<T> {
    let answer = job.as_mut()?.step(budget)?;
    *job = None;
    Some(answer)
}

/// Runs a computation to its end without pausing.
pub(crate) fn run_to_end<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter(Rc::default());
    let mut future = pin!(work(&meter));
    loop {
        meter.0.set(Work::MAX);
        if let Some(answer) = poll(future.as_mut()) {
            return answer;
        }
    }
}

fn poll<T>(future: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => Some(answer),
        Poll::Pending => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_does_only_its_budget_at_each_step() {
        let done = Rc::new(Cell::new(0));
        let counter = done.clone();
        let mut job = Job::new(async move |meter| {
            for _ in 0..25 {
                counter.set(counter.get() + 1);
                meter.spend(10).await;
            }
            "finished"
        });
        assert_eq!(done.get(), 0);
        let steps = [100; 3].map(|budget| (job.step(budget), done.get()));
        assert_eq!(steps, [(None, 10), (None, 20), (Some("finished"), 25)]);
    }
}
