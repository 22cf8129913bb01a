//! The player's progress.

use bevy::prelude::*;

use super::{
    data_folder::DataFolder,
    writer::{Stored, Writer},
};
use crate::{
    level::Level,
    platform::{IN_BROWSER, Waker},
    progress::{BoardId, Change, Day, HelpDays, Progress, Record, Settings, Store, Trouble},
    text::tr,
    theme::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    let mut saves = Saves::default();
    if let Some(folder) = app.world().resource::<DataFolder>().0.clone() {
        let mut store = Store::new(folder);
        let (progress, trouble) = store.update([]);
        saves = Saves { progress, writer: Some(Writer::new(store)) };
        if let Some(trouble) = trouble {
            app.world_mut().resource_mut::<Notice>().warn(explain(&trouble));
        }
    }
    app.insert_resource(saves).add_systems(PostUpdate, write_changes);
}

/// Another tab, or an import, has added to what is kept.
#[derive(Event)]
pub(crate) struct ProgressArrived;

#[derive(Resource, Default)]
pub(crate) struct Saves {
    pub progress: Progress,
    /// With no data folder there is none.
    writer: Option<Writer<Store>>,
}

impl Saves {
    pub fn change(&mut self, change: Change) {
        self.progress.apply(change.clone());
        if let Some(writer) = &mut self.writer {
            writer.waiting.push(change);
        }
    }

    /// The player has been shown a board's best route, or a part of it.
    pub fn note_help(&mut self, board: BoardId) {
        let days = HelpDays { seen: Day::today(), ..default() };
        if self.progress.help.get(&board).is_none_or(|known| known.seen < days.seen) {
            self.change(Change::Help(board, days));
        }
    }

    /// Help from an earlier day does not count against a run that begins now.
    pub fn note_first_move(&mut self, board: BoardId) {
        if self.progress.is_helped(&board) {
            self.change(Change::Help(board, HelpDays { begun: Day::today(), ..default() }));
        }
    }

    pub fn record(&self, level: &Level) -> Option<&Record> {
        self.progress.records.get(&BoardId::of(level))
    }

    pub fn settings(&self) -> Settings {
        self.progress.settings
    }
}

impl Stored for Store {
    type Change = Change;
    type Report = Trouble;

    fn write(&mut self, batch: Vec<Change>) -> Option<Trouble> {
        if batch.is_empty() && !self.has_unsaved_changes() {
            return None;
        }
        // A folder that cannot be written is worth repeating for a record, not for every move.
        let has_record = batch.iter().any(|change| matches!(change, Change::Finished(..)));
        match self.update(batch).1 {
            Some(Trouble::Unwritable(..)) if !has_record => None,
            trouble => trouble,
        }
    }
}

fn write_changes(mut saves: ResMut<Saves>, waker: Res<Waker>, mut notice: ResMut<Notice>) {
    if let Some(trouble) = saves.writer.as_mut().and_then(|writer| writer.run(&waker)) {
        notice.warn(explain(&trouble));
    }
}

fn explain(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Unreadable(kept) => tr!("progress-unreadable", path = kept),
        Trouble::Newer(kept) => tr!("progress-newer", path = kept),
        Trouble::Unwritable(folder, error) => {
            tr!("progress-unwritable", path = folder, reason = error, browser = IN_BROWSER)
        }
    }
}
