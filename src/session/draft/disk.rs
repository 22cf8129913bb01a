//! Follows the draft's file when another program saves it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::model::{Disk, Draft};
use crate::{
    input::{AnyAction, InputQueue, Typing},
    platform::{FileVersion, FileWatcher, Waker},
    session::{
        navigation::show,
        requests::{Go, ReloadDraft},
        screen::{Present, Screen},
    },
    text::tr,
    theme::frame::{banner::Banner, status::Notice},
};

pub(crate) fn plugin(app: &mut App) {
    // Before input and the change of screen, so that the new board and its screen arrive together.
    app.add_systems(First, watch_file).add_systems(Update, show_trouble.in_set(Present));
    app.add_observer(|_: On<ReloadDraft>, mut commands: Commands| {
        commands.queue(|world: &mut World| look_at_file(world, true));
    });
}

fn watch_file(
    draft: Option<Res<Draft>>,
    waker: Res<Waker>,
    mut watching: Local<Option<(PathBuf, FileWatcher)>>,
    mut commands: Commands,
) {
    let Some(path) = draft.as_ref().and_then(|draft| draft.path.as_ref()) else {
        return *watching = None;
    };
    if watching.as_ref().is_none_or(|(watched, watcher)| watched != path || watcher.has_changed()) {
        // The watcher starts first, so that no save can fall between it and the reading.
        let watcher = FileWatcher::start(&waker, path.clone(), FileVersion::of(path));
        *watching = Some((path.clone(), watcher));
        commands.queue(|world: &mut World| look_at_file(world, false));
    }
}

fn look_at_file(world: &mut World, over_edits: bool) {
    let Some(mut draft) = world.get_resource_mut::<Draft>() else {
        return;
    };
    let had_board = draft.has_board();
    let has_reloaded = draft.follow_file(over_edits);
    world.insert_resource(Banner::None);
    if !has_reloaded {
        return;
    }
    if **world.resource::<State<Screen>>() != Screen::Edit {
        return world.resource_mut::<InputQueue>().request(Go::Try);
    }
    // A field that is being typed in still holds the old text, and would put it back.
    world.resource_mut::<Typing>().field = None;
    world.resource_mut::<Notice>().say(tr!("draft-reloaded"));
    if !had_board {
        show(world, Screen::Edit);
    }
}

fn show_trouble(draft: If<Res<Draft>>, mut banner: ResMut<Banner>) {
    match (&*banner, &draft.disk) {
        (Banner::None, Disk::Broken(error)) => *banner = Banner::Error(error.clone()),
        (Banner::None, Disk::Changed) => {
            let (words, label) = (tr!("changed-on-disk"), tr!("reload"));
            *banner = Banner::Offer { words, label, action: AnyAction::new(ReloadDraft) };
        }
        _ => {}
    }
}
