//! Duplicating, deleting and restoring the user's own levels, and showing where they are.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::shelf::Shelf;
use crate::{
    input::Key,
    level::{Level, limits::MAX_CHARACTERS, rewrite},
    library::{
        Source,
        deleted::{Bin, remove_for_good},
        folder_of,
    },
    platform::{IN_BROWSER, StandIn, create_numbered, show_folder, storage},
    session::{DataFolder, Screen, Show},
    text::tr,
    theme::*,
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deletions>().add_observer(manage).add_observer(erase);
    app.add_systems(Update, show_buttons.in_set(Show(Screen::Menu)));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
#[require(Displayed(false))]
pub(super) enum Manage {
    /// Offers the others.
    Ask,
    Duplicate,
    /// Among the deleted levels, it offers to empty them.
    Delete,
    /// Brings back the chosen deleted level, or else the last that was deleted.
    Restore,
    ShowFolder,
}

/// Removes for good what the user has been asked about.
#[derive(Event, Component, Clone, PartialEq)]
enum Erase {
    Deleted(Vec<Source>),
    /// There is no room to keep it among the deleted.
    Level(PathBuf),
}

/// Those of this run, the latest last.
#[derive(Resource, Default)]
struct Deletions(Vec<Deletion>);

struct Deletion {
    was: PathBuf,
    is: PathBuf,
}

fn manage(
    action: On<Manage>,
    data: Res<DataFolder>,
    stand_in: Option<Res<StandIn>>,
    mut shelf: ResMut<Shelf>,
    mut deletions: ResMut<Deletions>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(bin) = data.bin() else {
        return notice.warn(tr!("only-my-levels"));
    };
    let done = match (*action, shelf.selected_of_mine()) {
        (Manage::Ask, _) => {
            commands.spawn(choices(&shelf));
            return;
        }
        (Manage::ShowFolder, _) => {
            let folder = shelf.current().folder.clone().unwrap_or(bin.my_levels);
            // Where nothing opens, the path is still worth having.
            _ = storage::make_folder(&folder)
                .and_then(|()| show_folder(&folder, stand_in.as_deref()));
            return notice.say(tr!("folder-is", path = storage::full_path(folder)));
        }
        (Manage::Restore, _) => {
            let chosen = shelf.selected().and_then(Source::path).filter(|_| shelf.is_deleted());
            let Some(file) =
                chosen.or(deletions.0.last().map(|last| &*last.is)).map(Path::to_owned)
            else {
                return;
            };
            restore(&file, &bin, &mut deletions, &mut shelf)
        }
        (Manage::Delete, _) if shelf.is_deleted() => {
            let levels = shelf.current().levels.clone();
            let body = tr!("empty-deleted-body", levels = levels.len());
            commands.spawn(for_good(body, Erase::Deleted(levels)));
            return;
        }
        (Manage::Duplicate, Some(file)) if shelf.selected().is_some() => {
            duplicate(&file, &mut shelf)
        }
        (Manage::Delete, Some(was)) => match bin.take(&was) {
            Err(error) if error.kind() == io::ErrorKind::StorageFull => {
                let body = tr!("no-room-to-delete", file = shown_name(&was));
                commands.spawn(for_good(body, Erase::Level(was)));
                return;
            }
            taken => taken.map(|is| {
                let report = tr!("deleted", file = shown_name(&was));
                deletions.0.push(Deletion { was, is });
                shelf.read_again();
                report
            }),
        },
        (Manage::Duplicate | Manage::Delete, _) => return notice.warn(tr!("only-my-levels")),
    };
    report(done, &mut notice);
}

fn report(done: io::Result<String>, notice: &mut Notice) {
    match done {
        Ok(report) => notice.say(report),
        Err(error) => notice.warn(tr!("manage-failed", reason = error)),
    }
}

fn choices(shelf: &Shelf) -> impl Bundle + use<> {
    let mut choices = Vec::new();
    let file = shelf.selected().and_then(Source::path);
    if shelf.is_deleted() {
        choices.push(Choice::new(tr!("restore"), 'Z', Manage::Restore));
        choices.push(Choice::new(tr!("empty-deleted"), Key::Delete, Manage::Delete));
    } else if shelf.selected_of_mine().is_some() {
        choices.extend(file.map(|_| Choice::new(tr!("duplicate"), 'D', Manage::Duplicate)));
        choices.push(Choice::new(tr!("delete"), Key::Delete, Manage::Delete));
    }
    if !IN_BROWSER {
        choices.push(Choice::new(tr!("show-folder"), 'O', Manage::ShowFolder));
    }
    choices.push(Choice::close());
    message(shelf.current().title.clone(), file.map(shown_name).unwrap_or_default(), choices)
}

/// Not by the Delete key, which may have been pressed twice.
fn for_good(body: String, erase: Erase) -> impl Bundle {
    question(tr!("for-good-title"), body, vec![Choice::new(tr!("for-good"), 'Y', erase)])
}

fn erase(
    erase: On<Erase>,
    data: Res<DataFolder>,
    mut shelf: ResMut<Shelf>,
    mut deletions: ResMut<Deletions>,
    mut notice: ResMut<Notice>,
) {
    let Some(bin) = data.bin() else {
        return;
    };
    let done = match erase.event() {
        Erase::Deleted(levels) => bin.empty(levels),
        Erase::Level(file) => remove_for_good(file, &bin.my_levels),
    };
    deletions.0.retain(|deletion| storage::exists(&deletion.is));
    shelf.read_again();
    report(done.map(|()| tr!("deleted-for-good")), &mut notice);
}

fn shown_name(file: &Path) -> String {
    cropped(&file.file_name().unwrap_or_default().to_string_lossy(), 60)
}

fn duplicate(file: &Path, shelf: &mut Shelf) -> io::Result<String> {
    let (mut level, text) = Source::File(file.to_owned())
        .load_with_text()
        .map_err(|_| io::Error::other(tr!("card-cannot-open")))?;
    level.name = tr!("name-of-copy", name = level.name).chars().take(MAX_CHARACTERS).collect();
    let files = [("ron", &*rewrite(&text, "", &level))];
    let [copy] = create_numbered(folder_of(file), &Level::name_of_file(file), files)?;
    shelf.read_and_choose(&Source::File(copy.clone()));
    Ok(tr!("duplicated", file = shown_name(&copy)))
}

fn restore(
    file: &Path,
    bin: &Bin,
    deletions: &mut Deletions,
    shelf: &mut Shelf,
) -> io::Result<String> {
    let known = deletions.0.iter().find(|deletion| deletion.is == file);
    let back = bin.restore(file, known.map(|deletion| &*deletion.was))?;
    deletions.0.retain(|deletion| deletion.is != file);
    shelf.read_and_choose(&Source::File(back.clone()));
    Ok(tr!("restored", file = shown_name(&back)))
}

fn show_buttons(
    mut buttons: Query<(&Manage, &mut Displayed)>,
    shelf: Res<Shelf>,
    deletions: Res<Deletions>,
) {
    for (action, mut displayed) in &mut buttons {
        let is_of_use = match action {
            Manage::Restore => !deletions.0.is_empty(),
            _ => shelf.selected_of_mine().is_some() || !IN_BROWSER,
        };
        displayed.set_if_neq(Displayed(shelf.is_deleted() || (shelf.is_mine() && is_of_use)));
    }
}
