//! Notices when a file is saved.
//!
//! It polls the path instead of subscribing to the file, which is the same whether an editor writes
//! in place, renames over it, or deletes it and writes it again.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, SystemTime},
};

use crate::platform::waker::Waker;

const POLL: Duration = Duration::from_millis(150);
/// Lets a save that empties the file first finish before it is read.
const SETTLE: Duration = Duration::from_millis(40);

/// Enough about a regular file to tell that it has been saved again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FileVersion {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
    read_only: bool,
}

impl FileVersion {
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some(Self {
            length: file.len(),
            modified: file.modified().ok(),
            created: file.created().ok(),
            read_only: file.permissions().readonly(),
        })
    }
}

/// Waits for one change. Dropping it stops the watching.
pub(crate) struct FileWatcher {
    changed: Arc<AtomicBool>,
}

impl FileWatcher {
    pub fn start(waker: &Waker, path: PathBuf, seen: Option<FileVersion>) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::downgrade(&changed), waker.clone());
        // A thread of its own, because it only sleeps and would hold up a pool's.
        thread::spawn(move || {
            while flag.strong_count() > 0 && FileVersion::of(&path) == seen {
                thread::sleep(POLL);
            }
            thread::sleep(SETTLE);
            if let Some(changed) = flag.upgrade() {
                changed.store(true, Ordering::Release);
                waker.wake();
            }
        });
        Self { changed }
    }

    pub fn has_changed(&self) -> bool {
        self.changed.load(Ordering::Acquire)
    }
}
