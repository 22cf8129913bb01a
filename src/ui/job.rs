//! Work on another thread, so that the window never waits for it.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use crate::view::Waker;

/// Dropping a job asks its work to stop.
pub(crate) struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given a flag that says when nobody wants its result any more.
    pub fn start(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let job = Self { result: Arc::default(), cancelled: Arc::default() };
        let (result, cancelled, waker) = (job.result.clone(), job.cancelled.clone(), waker.clone());
        std::thread::spawn(move || {
            let value = work(&cancelled);
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            waker.wake();
        });
        job
    }

    /// Takes the result out of a slot whose job is done, and empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let value = slot.as_ref()?.result.lock().ok()?.take()?;
        *slot = None;
        Some(value)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

pub(crate) fn still_wanted(cancelled: &AtomicBool) -> bool {
    !cancelled.load(Ordering::Relaxed)
}
