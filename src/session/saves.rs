//! The player's progress, written in the background so that a slow disk never costs a move.

use std::mem::take;

use bevy::prelude::*;

use super::data_folder::DataFolder;
use crate::{
    level::Level,
    platform::{Job, Waker},
    progress::{BoardId, Change, Progress, Record, Settings, Store, Trouble},
    text::tr,
    theme::status::Notice,
};

pub(super) fn plugin(app: &mut App) {
    let mut saves = Saves::default();
    if let Some(folder) = app.world().resource::<DataFolder>().0.clone() {
        let mut store = Store::new(folder);
        let (progress, trouble) = store.update([]);
        (saves.progress, saves.store) = (progress, Some(store));
        if let Some(trouble) = trouble {
            app.world_mut().resource_mut::<Notice>().warn(explain(&trouble));
        }
    }
    app.insert_resource(saves).add_systems(PostUpdate, write_changes);
}

#[derive(Resource, Default)]
pub(crate) struct Saves {
    pub progress: Progress,
    /// Changes that the store has not been given yet.
    waiting: Vec<Change>,
    /// It is lent to `writing` while that runs. With no data folder there is none.
    store: Option<Store>,
    writing: Option<Job<Written>>,
}

struct Written {
    store: Store,
    trouble: Option<Trouble>,
}

impl Saves {
    pub fn change(&mut self, change: Change) {
        self.progress.apply(change.clone());
        if self.store.is_some() || self.writing.is_some() {
            self.waiting.push(change);
        }
    }

    pub fn record(&self, level: &Level) -> Option<&Record> {
        self.progress.records.get(&BoardId::of(level))
    }

    pub fn settings(&self) -> Settings {
        self.progress.settings
    }
}

/// However the app ends, its resources are dropped: the last chance for what is not saved yet.
impl Drop for Saves {
    fn drop(&mut self) {
        let lent = self.writing.take().and_then(Job::wait).map(|written| written.store);
        if let Some(mut store) = lent.or(self.store.take())
            && (!self.waiting.is_empty() || store.has_unsaved_changes())
        {
            store.update(take(&mut self.waiting));
        }
    }
}

/// Gives the store one batch of changes at a time.
fn write_changes(mut saves: ResMut<Saves>, waker: Res<Waker>, mut notice: ResMut<Notice>) {
    if let Some(Written { store, trouble }) = Job::take_result(&mut saves.writing) {
        saves.store = Some(store);
        if let Some(trouble) = trouble {
            notice.warn(explain(&trouble));
        }
    }
    if !saves.waiting.is_empty()
        && let Some(mut store) = saves.store.take()
    {
        let batch = take(&mut saves.waiting);
        saves.writing = Some(Job::start_storing(&waker, move || {
            // A folder that cannot be written is worth repeating for a record, not for every move.
            let has_record = batch.iter().any(|change| matches!(change, Change::Finished(..)));
            let trouble = match store.update(batch).1 {
                Some(Trouble::Unwritable(..)) if !has_record => None,
                trouble => trouble,
            };
            Written { store, trouble }
        }));
    }
}

fn explain(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Unreadable(kept) => tr!("progress-unreadable", path = kept),
        Trouble::Newer(kept) => tr!("progress-newer", path = kept),
        Trouble::Unwritable(folder, error) => {
            tr!("progress-unwritable", path = folder, reason = error)
        }
    }
}
