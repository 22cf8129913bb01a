//! Notices when a file is saved, or a folder changes.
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

use super::storage::files_under;
use crate::platform::waker::Waker;

const POLL: Duration = Duration::from_millis(150);
const FOLDER_POLL: Duration = Duration::from_millis(500);
/// Lets a save that empties the file first finish before it is read.
const SETTLE: Duration = Duration::from_millis(40);

/// Enough about a regular file to tell that it has been saved again.
#[derive(Clone, Copy, Debug, PartialEq)]
struct FileVersion {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
    read_only: bool,
}

impl FileVersion {
    fn of(path: &Path) -> Option<Self> {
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
    pub fn for_file(waker: &Waker, path: PathBuf) -> Self {
        let seen = FileVersion::of(&path);
        Self::polling(waker, POLL, move || FileVersion::of(&path) == seen)
    }

    /// Watches the first `most` files under each folder, from now on.
    pub fn for_folders(waker: &Waker, folders: Vec<PathBuf>, most: usize) -> Self {
        let look = move || {
            let under = |folder| files_under(folder, usize::MAX).flatten().take(most);
            let files = folders.iter().map(PathBuf::as_path).flat_map(under);
            files.map(|path| (FileVersion::of(&path), path)).collect::<Vec<_>>()
        };
        let seen = look();
        Self::polling(waker, FOLDER_POLL, move || look() == seen)
    }

    fn polling(
        waker: &Waker,
        pause: Duration,
        is_same: impl Fn() -> bool + Send + 'static,
    ) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::downgrade(&changed), waker.clone());
        // A thread of its own, because it only sleeps and would hold up a pool's.
        thread::spawn(move || {
            while flag.strong_count() > 0 && is_same() {
                thread::sleep(pause);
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
