//! Writing in the background, so that a slow disk never costs a move.

use std::mem::take;

use crate::platform::{Job, Waker};

/// Something in storage that takes changes a batch at a time.
pub(crate) trait Stored: Send + Sync + 'static {
    type Change: Send + Sync + 'static;
    type Report: Send + 'static;

    fn write(&mut self, batch: Vec<Self::Change>) -> Option<Self::Report>;
}

pub(crate) struct Writer<S: Stored> {
    pub waiting: Vec<S::Change>,
    /// It is lent to `writing` while that runs.
    store: Option<S>,
    writing: Option<Job<(S, Option<S::Report>)>>,
}

impl<S: Stored> Writer<S> {
    pub fn new(store: S) -> Self {
        Self { waiting: Vec::new(), store: Some(store), writing: None }
    }

    /// Starts on what is waiting, unless a batch is being written. Returns the last batch's report.
    pub fn run(&mut self, waker: &Waker) -> Option<S::Report> {
        let mut report = None;
        if let Some((store, last)) = Job::take_result(&mut self.writing) {
            self.store = Some(store);
            report = last;
        }
        if !self.waiting.is_empty()
            && let Some(mut store) = self.store.take()
        {
            let batch = take(&mut self.waiting);
            self.writing = Some(Job::start_storing(waker, move || {
                let report = store.write(batch);
                (store, report)
            }));
        }
        report
    }
}

/// However the app ends, its resources are dropped: the last chance for what is not saved yet.
impl<S: Stored> Drop for Writer<S> {
    fn drop(&mut self) {
        let lent = self.writing.take().and_then(Job::wait).map(|(store, _)| store);
        if let Some(mut store) = lent.or(self.store.take()) {
            store.write(take(&mut self.waiting));
        }
    }
}
