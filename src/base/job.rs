//! Long work that can pause, without a thread or a clock.
//!
//! A solver is an `async fn` that tells a [`Meter`] how much it has done. That is all the `async`
//! is for: the compiler keeps the solver's place while it pauses.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A count of the simplest steps, of a few nanoseconds each.
pub(crate) type Work = usize;

/// How much work is left before the next pause.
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

/// Nothing is done until its first step. Dropping it abandons the work.
pub(crate) struct Job<T> {
    meter: Meter,
    work: Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        let meter = Meter(Rc::default());
        Self { meter: meter.clone(), work: Box::pin(async move { work(&meter).await }) }
    }

    /// Works for about a budget, and returns the answer if that was enough. It must then be dropped.
    pub(crate) fn step(&mut self, budget: Work) -> Option<T> {
        self.meter.0.set(budget);
        poll(self.work.as_mut())
    }
}

/// Steps a job if there is one, and clears its place once it has answered.
pub(crate) fn advance<T>(job: &mut Option<Job<T>>, budget: Work) -> Option<T> {
    let answer = job.as_mut()?.step(budget)?;
    *job = None;
    Some(answer)
}

/// Does the work to its end.
pub(crate) fn run_to_end<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter(Rc::default());
    let mut work = pin!(work(&meter));
    loop {
        meter.0.set(Work::MAX);
        if let Some(answer) = poll(work.as_mut()) {
            return answer;
        }
    }
}

fn poll<T>(work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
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
