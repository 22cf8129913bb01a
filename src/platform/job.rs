//! Work in the background, so that the window never waits for it.

use std::{
    pin::{Pin, pin},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    tasks::{AsyncComputeTaskPool, ConditionalSend, IoTaskPool, Task, TaskPool, block_on},
};

use super::{
    system::{IN_BROWSER, give_way},
    waker::Waker,
};
use crate::steps::step;

/// How long a job runs before others get a turn.
const SLICE: Duration = Duration::from_millis(8);

/// By all jobs together.
static MICROSECONDS_WORKED: AtomicU64 = AtomicU64::new(0);

/// Dropping a job cancels it.
pub(crate) struct Job<T> {
    /// None if the work was done on the spot.
    task: Option<Task<()>>,
    /// Not the task's own output, which would be ready only after the window had been woken.
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts a search that is written in [`steps`](crate::steps).
    pub fn start(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::on(AsyncComputeTaskPool::get(), waker, async {
            let mut work = pin!(work);
            loop {
                if let Some(result) = run_slice(work.as_mut()) {
                    return result;
                }
                give_way().await;
            }
        })
    }

    /// Starts work that waits for storage.
    pub fn start_storing(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        // A browser's storage answers at once, and a tab that is closing gives no later chance.
        if IN_BROWSER {
            let result = Arc::new(Mutex::new(Some(work())));
            waker.wake();
            return Self { task: None, result };
        }
        Self::on(IoTaskPool::get(), waker, async { work() })
    }

    /// Starts work that only waits, as for the user.
    pub fn start_waiting(
        waker: &Waker,
        work: impl Future<Output = T> + ConditionalSend + 'static,
    ) -> Self {
        Self::on(IoTaskPool::get(), waker, work)
    }

    fn on(
        pool: &TaskPool,
        waker: &Waker,
        work: impl Future<Output = T> + ConditionalSend + 'static,
    ) -> Self {
        let result = Arc::new(Mutex::new(None));
        let (slot, waker) = (Arc::clone(&result), waker.clone());
        let task = pool.spawn(async move {
            let value = work.await;
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            waker.wake();
        });
        Self { task: Some(task), result }
    }

    /// Takes the result out of a slot whose job is done, and empties the slot.
    pub fn take_result(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.lock().ok()?.take()?;
        *slot = None;
        Some(result)
    }

    /// Blocks until the job is done.
    pub fn wait(self) -> Option<T> {
        if let Some(task) = self.task {
            block_on(task);
        }
        self.result.lock().ok()?.take()
    }
}

fn run_slice<T>(mut work: Pin<&mut impl Future<Output = T>>) -> Option<T> {
    let (started, mut result) = (Instant::now(), None);
    while result.is_none() && started.elapsed() < SLICE {
        result = step(work.as_mut());
    }
    MICROSECONDS_WORKED.fetch_add(started.elapsed().as_micros() as u64, Ordering::Relaxed);
    result
}

/// Tells a search how long it has had. In a browser that leaves out the time that the one thread
/// spends drawing, or a slow first frame would use it all up.
pub(crate) fn stopwatch() -> impl Fn() -> Duration + Send + Sync {
    let worked = || Duration::from_micros(MICROSECONDS_WORKED.load(Ordering::Relaxed));
    let (started, worked_before) = (Instant::now(), worked());
    move || if IN_BROWSER { worked() - worked_before } else { started.elapsed() }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::steps::pause;

    #[test]
    fn an_endless_job_lets_others_finish_and_stops_when_dropped() {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let (alive, gone) = mpsc::channel::<()>();
        let endless = Job::<()>::start(&Waker::default(), async move {
            let _alive = alive;
            loop {
                pause().await;
            }
        });
        assert_eq!(Job::start(&Waker::default(), async { 7 }).wait(), Some(7));
        drop(endless);
        assert!(gone.recv().is_err());
    }
}
