//! Duplicating and deleting the user's own levels, and showing where they are.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::shelf::Shelf;
use crate::{
    input::Key,
    level::{Level, rewrite},
    library::{Source, folder_of},
    platform::{IN_BROWSER, StandIn, create_numbered, show_folder, storage},
    session::{DataFolder, Screen, Show},
    text::tr,
    theme::*,
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bin>().add_observer(manage);
    app.add_systems(Update, show_buttons.in_set(Show(Screen::Menu)));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
#[require(Displayed(false))]
pub(super) enum Manage {
    /// Offers the others.
    Ask,
    Duplicate,
    Delete,
    UndoDelete,
    ShowFolder,
}

/// What was deleted in this run, the latest last.
#[derive(Resource, Default)]
struct Bin(Vec<Deleted>);

struct Deleted {
    was: PathBuf,
    /// In the data folder, so that even a deletion that is never undone loses nothing.
    is: PathBuf,
}

fn manage(
    action: On<Manage>,
    data: Res<DataFolder>,
    stand_in: Option<Res<StandIn>>,
    mut shelf: ResMut<Shelf>,
    mut bin: ResMut<Bin>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let done = match (*action, shelf.selected_of_mine().map(Path::to_owned)) {
        (Manage::Ask, file) => {
            commands.spawn(dialog(file.as_deref()));
            return;
        }
        (Manage::ShowFolder, _) => {
            let Some(folder) = shelf.current().folder.clone().or(data.my_levels()) else {
                return;
            };
            // Where nothing opens, the path is still worth having.
            _ = storage::make_folder(&folder)
                .and_then(|()| show_folder(&folder, stand_in.as_deref()));
            return notice.say(tr!("folder-is", path = storage::full_path(folder)));
        }
        (Manage::UndoDelete, _) => match bin.0.pop() {
            Some(deleted) => restore(&deleted, &mut shelf).inspect_err(|_| bin.0.push(deleted)),
            None => return,
        },
        (Manage::Duplicate, Some(file)) => duplicate(&file, &mut shelf),
        (Manage::Delete, Some(file)) => delete(file, &data, &mut bin, &mut shelf),
        (Manage::Duplicate | Manage::Delete, None) => return notice.warn(tr!("only-my-levels")),
    };
    match done {
        Ok(report) => notice.say(report),
        Err(error) => notice.warn(tr!("manage-failed", reason = error)),
    }
}

fn dialog(file: Option<&Path>) -> impl Bundle + use<> {
    let mut choices = Vec::new();
    if file.is_some() {
        choices.push(Choice::new(tr!("duplicate"), 'D', Manage::Duplicate));
        choices.push(Choice::new(tr!("delete"), Key::Delete, Manage::Delete));
    }
    if !IN_BROWSER {
        choices.push(Choice::new(tr!("show-folder"), 'O', Manage::ShowFolder));
    }
    choices.push(Choice::close());
    message(tr!("my-levels"), file.map(shown_name).unwrap_or_default(), choices)
}

fn shown_name(file: &Path) -> String {
    cropped(&file.file_name().unwrap_or_default().to_string_lossy(), 60)
}

fn duplicate(file: &Path, shelf: &mut Shelf) -> io::Result<String> {
    let (mut level, text) = Source::File(file.to_owned())
        .load_with_text()
        .map_err(|_| io::Error::other(tr!("card-cannot-open")))?;
    level.name = tr!("name-of-copy", name = level.name);
    let files = [("ron", &*rewrite(&text, "", &level))];
    let [copy] = create_numbered(folder_of(file), &Level::name_of_file(file), files)?;
    shelf.read_and_choose(&Source::File(copy.clone()));
    Ok(tr!("duplicated", file = shown_name(&copy)))
}

fn delete(was: PathBuf, data: &DataFolder, bin: &mut Bin, shelf: &mut Shelf) -> io::Result<String> {
    let is = move_into(&data.deleted().ok_or(io::ErrorKind::NotFound)?, &was, &was)?;
    let report = tr!("deleted", file = shown_name(&was));
    bin.0.push(Deleted { was, is });
    shelf.read_again();
    Ok(report)
}

fn restore(Deleted { was, is }: &Deleted, shelf: &mut Shelf) -> io::Result<String> {
    let back = move_into(folder_of(was), is, was)?;
    shelf.read_and_choose(&Source::File(back.clone()));
    Ok(tr!("restored", file = shown_name(&back)))
}

/// Under the name of `like`, or a numbered one if that is taken.
fn move_into(folder: &Path, file: &Path, like: &Path) -> io::Result<PathBuf> {
    let extension = like.extension().unwrap_or_default().to_string_lossy();
    let [place] = create_numbered(folder, &Level::name_of_file(like), [(&extension, "")])?;
    storage::rename(file, &place).inspect_err(|_| _ = storage::remove(&place))?;
    Ok(place)
}

fn show_buttons(mut buttons: Query<(&Manage, &mut Displayed)>, shelf: Res<Shelf>, bin: Res<Bin>) {
    for (action, mut displayed) in &mut buttons {
        let is_of_use = match action {
            Manage::UndoDelete => !bin.0.is_empty(),
            _ => shelf.selected().is_some() || !IN_BROWSER,
        };
        displayed.set_if_neq(Displayed(shelf.is_mine() && is_of_use));
    }
}
