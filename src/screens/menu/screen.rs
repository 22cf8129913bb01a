//! Coming to the menu, and keeping its shelf and its status up to date.

use bevy::prelude::*;

use super::shelf::Shelf;
use crate::{
    input::Devices,
    library::{MOST_FILES, Source},
    platform::{FileWatcher, Waker},
    progress::BoardId,
    session::{Place, Playlist, Present, ProgressArrived, Saves, Screen, Show},
    text::tr,
    theme::*,
    view::Framing,
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    let shelf = Shelf::new(app.world().resource());
    app.insert_resource(shelf)
        .add_systems(OnEnter(Screen::Menu), enter)
        .add_observer(follow_progress);
    app.add_systems(Update, follow_folders.run_if(in_state(Screen::Menu)).before(Present));
    app.add_systems(Update, show_status.in_set(Show(Screen::Menu)));
    app.add_systems(OnExit(Screen::Menu), |mut commands: Commands| {
        commands.remove_resource::<WatchedFolders>()
    });
}

fn enter(
    mut shelf: ResMut<Shelf>,
    mut place: ResMut<Place>,
    saves: Res<Saves>,
    mut window: Single<&mut Window>,
    mut framing: ResMut<Framing>,
) {
    let is_first_visit = shelf.chapters.is_empty();
    // They are taken, so that the menu keeps the user's place when it is entered again.
    let (source, playlist) = (place.source.take(), std::mem::take(&mut place.playlist));
    if let Playlist::Shared(pack) = &playlist {
        shelf.shared = Some(pack.clone());
        // The page's address is all that holds it over a reload.
        place.playlist = playlist.clone();
    }
    shelf.note_loose_level(&saves.progress);
    match &source {
        Some(source) => shelf.read_and_choose(source),
        None => shelf.read_again(),
    }
    shelf.find_where_to_continue(&saves.progress);
    let leads_on = match &source {
        Some(Source::Memory(level, _)) if !shelf.current().is_shared => {
            saves.progress.last_played == Some(BoardId::of(level))
        }
        Some(source) if shelf.selected() == Some(source) => {
            shelf.has_just_finished(&saves.progress)
        }
        _ => is_first_visit,
    };
    match (playlist, shelf.to_continue.clone()) {
        (Playlist::Folder(folder), _) => shelf.show_folder(folder),
        (Playlist::Shared(_), _) if source.is_none() => shelf.choose_shared(),
        (_, Some(level)) if leads_on => shelf.read_and_choose(&level),
        _ => {}
    }
    framing.fit();
    set_title(&mut window, tr!("title-menu"));
}

fn follow_progress(
    _: On<ProgressArrived>,
    saves: Res<Saves>,
    mut shelf: ResMut<Shelf>,
    mut commands: Commands,
) {
    shelf.note_loose_level(&saves.progress);
    shelf.read_again();
    shelf.find_where_to_continue(&saves.progress);
    commands.queue(lay_out_again);
}

/// The watcher of the shelf's folders, since it last read them.
#[derive(Resource)]
struct WatchedFolders {
    watcher: FileWatcher,
    reading: u32,
}

fn follow_folders(
    watched: Option<Res<WatchedFolders>>,
    waker: Res<Waker>,
    mut shelf: ResMut<Shelf>,
    mut commands: Commands,
) {
    let watched = watched.filter(|watched| watched.reading == shelf.selection.reading);
    let has_changed = watched.as_ref().is_some_and(|watched| watched.watcher.has_changed());
    if watched.is_some() && !has_changed {
        return;
    }
    // The watcher starts first, so that no change can fall between it and the reading.
    let watcher = FileWatcher::for_folders(&waker, shelf.folders(), MOST_FILES);
    if has_changed {
        shelf.read_again();
    }
    commands.insert_resource(WatchedFolders { watcher, reading: shelf.selection.reading });
}

fn show_status(shelf: Res<Shelf>, devices: Res<Devices>, mut status: ResMut<Status>) {
    let chapter = shelf.current();
    status.0 = match (&chapter.pack, chapter.skipped.as_slice()) {
        _ if shelf.is_deleted() => tr!("deleted-status"),
        _ if chapter.is_shared => tr!("shared-status"),
        _ if chapter.is_cut_short => tr!("menu-cut-short", most = MOST_FILES),
        (Some(Err(error)), _) => first_problem(error),
        (_, [(path, reason), others @ ..]) => {
            let file = cropped(&path.file_name().unwrap_or_default().to_string_lossy(), 40);
            tr!("menu-skipped", file, reason, others = others.len())
        }
        (Some(Ok(pack)), []) if !pack.author.is_empty() => {
            let words = if pack.description.is_empty() { &pack.name } else { &pack.description };
            tr!("by-author", words = cropped(words, 100), author = cropped(&pack.author, 40))
        }
        (Some(Ok(pack)), []) if !pack.description.is_empty() && shelf.selection.chapter > 0 => {
            cropped(&pack.description, 120)
        }
        _ => tr!("menu-status", keyboard = devices.keyboard),
    };
}
