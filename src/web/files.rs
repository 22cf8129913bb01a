//! Files in and out of the browser: one level, or a copy of everything that is kept.

use std::path::{Path, PathBuf};

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    level::Level,
    library::{file_stem, read_file},
    platform::{page, storage},
    progress::{Progress, Store},
    session::{
        DataFolder, Draft, FileRequest, Place, ProgressArrived, Saves, Screen,
        exchange::{
            import::{Imported, Incoming, import},
            sharing::open_or_refuse,
        },
        place::saved_drafts::SavedDraft,
    },
    text::tr,
    theme::{Choice, Notice, close_dialogs, first_problem, message},
};

/// As many as a phone has room for.
const MOST_CAUSES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out).add_observer(note_save);
    app.init_resource::<Undelivered>().add_systems(Update, hand_over);
}

/// A file that the user chose or dropped.
#[derive(Deserialize)]
pub(super) struct Upload {
    name: PathBuf,
    base64: String,
}

fn carry_out(
    request: On<FileRequest>,
    draft: Option<Res<Draft>>,
    data: Res<DataFolder>,
    saves: Res<Saves>,
) {
    match *request {
        FileRequest::SaveAs => {}
        FileRequest::OpenLevel => page::choose_files(false),
        FileRequest::Import => page::choose_files(true),
        FileRequest::Export => export(&data, &saves.progress),
        FileRequest::DownloadDraft => {
            if let Some(draft) = draft {
                let name = format!("{}.ron", file_stem(&draft.level().name));
                page::download(&name, draft.text_of(&draft.to_save(None), "").as_bytes());
            }
        }
    }
}

/// The archive has the layout of the desktop's data folder.
fn export(data: &DataFolder, progress: &Progress) {
    let mut paths = vec![Store::file_in(Path::new("")).display().to_string()];
    let mut texts = vec![progress.to_ron()];
    for folder in data.my_levels().iter() {
        for file in storage::files_under(folder, usize::MAX).flatten() {
            if let (Ok(name), Ok(text)) = (file.strip_prefix(folder), read_file(&file)) {
                paths.push(format!("levels/{}", name.display()));
                texts.push(text);
            }
        }
    }
    page::download_zip("baby-shark.zip", paths, texts);
}

/// One level opens. Anything else is added to what is kept.
pub(super) fn receive(world: &mut World, files: Vec<Upload>, to_import: bool) {
    let decode = |Upload { name, base64 }| Incoming {
        name,
        bytes: BASE64_STANDARD.decode(base64).unwrap_or_default(),
    };
    let files: Vec<_> = files.into_iter().map(decode).collect();
    let screen = **world.resource::<State<Screen>>();
    if let ([file], false) = (files.as_slice(), to_import)
        && file.progress().is_none()
    {
        let screen = if screen == Screen::Edit { screen } else { screen.for_a_hunt() };
        let name = Level::name_of_file(&file.name);
        let place =
            file.text().and_then(|text| Place::of_text(screen, &text, &file.origin(), &name));
        return open_or_refuse(world, place);
    }
    let my_levels = world.resource::<DataFolder>().my_levels();
    let Imported { records, levels, left_out, .. } =
        import(&files, my_levels.as_deref(), &mut world.resource_mut());
    if screen == Screen::Menu {
        world.trigger(ProgressArrived);
    }
    let report = tr!("imported", records, levels);
    if left_out.is_empty() {
        return world.resource_mut::<Notice>().say(report);
    }
    let mut lines = vec![report];
    lines.extend(left_out.iter().take(MOST_CAUSES).map(first_problem));
    lines.extend((left_out.len() > MOST_CAUSES).then(|| "…".to_owned()));
    let title = tr!("imported-in-part", failed = left_out.len());
    _ = world.run_system_cached(close_dialogs);
    world.spawn(message(title, lines.join("\n"), vec![Choice::close()]));
}

/// What has been saved of the draft that is open, or was a moment ago.
#[derive(Resource, Default)]
struct Undelivered(Vec<SavedDraft>);

fn note_save(saved: On<SavedDraft>, mut undelivered: ResMut<Undelivered>) {
    if !undelivered.0.contains(&saved) {
        undelivered.0.push(saved.clone());
    }
}

/// Where the browser will erase a level in time, its author leaves the editor with the file.
fn hand_over(
    place: Res<Place>,
    saves: Res<Saves>,
    mut undelivered: ResMut<Undelivered>,
    mut notice: ResMut<Notice>,
) {
    for SavedDraft { file, .. } in
        undelivered.0.extract_if(.., |saved| Some(saved.id) != place.draft)
    {
        if saves.settings().download_saves
            && storage::may_be_erased()
            && let Ok(text) = read_file(&file)
        {
            page::download(
                &file.file_name().unwrap_or_default().to_string_lossy(),
                text.as_bytes(),
            );
            notice.say(tr!("saves-downloaded"));
        }
    }
}
