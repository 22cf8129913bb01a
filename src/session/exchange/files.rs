//! Opening a file, and saving the draft as one, with the system's dialog.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    input::{InputQueue, InputSystems},
    library::{file_stem, folder::LEVEL_EXTENSIONS, folder_of},
    platform::{FileAnswer, FileDialog, FileQuestion, IN_BROWSER, storage, suffixes},
    session::{DataFolder, Draft, FileRequest, Go, Place, SaveDraft, Saving, Screen},
    text::tr,
    theme::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(ask_for_file);
    app.add_systems(PreUpdate, FileDialog::attend.before(InputSystems::Dispatch));
}

fn ask_for_file(
    request: On<FileRequest>,
    draft: Option<Res<Draft>>,
    data: Res<DataFolder>,
    mut commands: Commands,
) {
    let path = draft.as_ref().and_then(|draft| draft.path.clone()).map(storage::full_path);
    let folder = path.as_deref().map(|path| folder_of(path).to_owned()).or(data.my_levels());
    match (*request, draft) {
        // The page chooses the file.
        (FileRequest::OpenLevel, _) if IN_BROWSER => {}
        (FileRequest::OpenLevel, _) => {
            let (title, extensions) = (tr!("open-file"), LEVEL_EXTENSIONS.to_vec());
            let question = FileQuestion { title, extensions, folder, save_as: None };
            commands.queue(FileDialog::ask(question, open));
        }
        (FileRequest::SaveAs, Some(draft)) => {
            _ = folder.as_deref().filter(|_| path.is_none()).map(storage::make_folder);
            let save_as = Some(format!("{}.ron", file_stem(&draft.level().name)));
            let question =
                FileQuestion { title: tr!("save-as"), extensions: vec!["ron"], folder, save_as };
            commands.queue(FileDialog::ask(question, save_as_chosen));
        }
        _ => {}
    }
}

fn open(answer: FileAnswer, world: &mut World) {
    let screen = world.resource::<Place>().screen;
    let screen = if screen == Screen::Edit { screen } else { screen.for_a_hunt() };
    let go = match answer {
        FileAnswer::Chosen(path) => Go::from(Place::of_path(screen, path)),
        FileAnswer::Cancelled => return,
        FileAnswer::NoDialog => return world.resource_mut::<Notice>().warn(tr!("no-file-dialog")),
    };
    world.resource_mut::<InputQueue>().request(go);
}

fn save_as_chosen(answer: FileAnswer, world: &mut World) {
    let how = match answer {
        FileAnswer::Chosen(path) => Saving::As(with_extension(&path, "ron")),
        FileAnswer::Cancelled => return,
        FileAnswer::NoDialog => Saving::AsCopy,
    };
    world.resource_mut::<InputQueue>().request(SaveDraft { how, then: None });
}

/// Adds an extension that was not typed. The dialog has not asked about replacing that name, so it
/// must be a free one.
pub(crate) fn with_extension(path: &Path, extension: &str) -> PathBuf {
    if path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension)) {
        return path.to_owned();
    }
    let named = |suffix| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!("{suffix}.{extension}"));
        PathBuf::from(name)
    };
    suffixes().map(named).find(|path| !storage::exists(path)).unwrap_or_default()
}
