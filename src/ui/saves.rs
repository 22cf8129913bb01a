//! The player's progress, written on another thread so that a slow disk never costs a move.

use std::{
    sync::{Mutex, mpsc},
    thread::JoinHandle,
};

use bevy::prelude::*;

use super::{Ui, layout::Notice};
use crate::{
    Level,
    progress::{BoardId, Change, Progress, Record, Settings, Store, Trouble},
    view::Waker,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_trouble.in_set(Ui::Read))
        .add_systems(Last, finish_saving.run_if(on_message::<AppExit>));
}

/// The default keeps progress in memory only.
#[derive(Resource, Default)]
pub(crate) struct Saves {
    pub progress: Progress,
    writer: Option<(mpsc::Sender<Change>, JoinHandle<()>)>,
    troubles: std::sync::Arc<Mutex<Vec<String>>>,
}

impl Saves {
    pub fn open(waker: Waker) -> Self {
        let mut saves = Self::default();
        let troubles = saves.troubles.clone();
        let report = move |trouble: String| {
            if let Ok(mut troubles) = troubles.lock() {
                troubles.push(trouble);
                waker.wake();
            }
        };
        let Some(mut store) = crate::files::data_folder().map(Store::new) else {
            report("There is no data folder, so progress will not be kept.".into());
            return saves;
        };
        let (progress, trouble) = store.update([]);
        trouble.into_iter().for_each(|trouble| report(trouble.to_string()));
        let (sender, changes) = mpsc::channel();
        let writer = std::thread::spawn(move || {
            while let Ok(first) = changes.recv() {
                let batch: Vec<_> = [first].into_iter().chain(changes.try_iter()).collect();
                // A folder that cannot be written is worth repeating for a record, not for every move.
                let has_record = batch.iter().any(|change| matches!(change, Change::Finished(..)));
                let trouble = store
                    .update(batch)
                    .1
                    .filter(|trouble| has_record || !matches!(trouble, Trouble::Unwritable(..)));
                trouble.into_iter().for_each(|trouble| report(trouble.to_string()));
            }
        });
        (saves.progress, saves.writer) = (progress, Some((sender, writer)));
        saves
    }

    pub fn change(&mut self, change: Change) {
        self.progress.apply(change.clone());
        if let Some((sender, _)) = &self.writer {
            _ = sender.send(change);
        }
    }

    pub fn record(&self, level: &Level) -> Option<&Record> {
        self.progress.records.get(&BoardId::of(level))
    }

    pub fn settings(&self) -> Settings {
        self.progress.settings
    }

    pub fn adjust(&mut self, adjust: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        adjust(&mut settings);
        self.change(Change::Settings(settings));
    }
}

fn report_trouble(saves: Res<Saves>, mut notice: ResMut<Notice>) {
    if let Some(trouble) = saves.troubles.lock().ok().and_then(|mut troubles| troubles.pop()) {
        notice.warn(trouble);
    }
}

fn finish_saving(mut saves: ResMut<Saves>) {
    if let Some((sender, writer)) = saves.writer.take() {
        drop(sender);
        _ = writer.join();
    }
}
