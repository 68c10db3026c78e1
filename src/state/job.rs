//! Long work that gives way to the page, so that no key or tap waits for it.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::clock;

/// Milliseconds of work in one slice.
const SLICE: f64 = 15.0;

/// One turn of a job.
#[derive(Clone, Copy)]
pub struct Slice {
    until: f64,
}

impl Slice {
    pub fn has_time(self) -> bool {
        clock() < self.until
    }
}

/// It ends with the component that made it, or when it is started again.
#[derive(Clone, Copy, Default)]
pub struct Job {
    /// From 0 to 1, while it runs.
    pub progress: RwSignal<Option<f64>>,
    runs: StoredValue<u32>,
}

impl Job {
    /// `work` gives the progress so far, or `None` at the end. Its first slice runs at once.
    pub fn start(self, mut work: impl FnMut(Slice) -> Option<f64> + 'static) {
        self.stop();
        let run = self.runs.get_value();
        let mut goes_on = move || {
            let progress = untrack(|| work(Slice { until: clock() + SLICE }));
            self.progress.set(progress);
            progress.is_some()
        };
        if goes_on() {
            spawn_local(async move {
                TimeoutFuture::new(0).await;
                while self.runs.try_get_value() == Some(run) && goes_on() {
                    TimeoutFuture::new(0).await;
                }
            });
        }
    }

    pub fn stop(self) {
        *self.runs.write_value() += 1;
        self.progress.set(None);
    }
}
