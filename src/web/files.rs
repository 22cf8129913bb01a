//! Files in and out of the browser: one level, or a copy of everything that is kept.

use std::path::{Component, Path, PathBuf};

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    level::{Level, pack, read_text, ron::tokens, write},
    library::{file_stem, folder_of, level_files, read_file},
    platform::{create_numbered, page, storage, suffixes},
    progress::{Change, Progress, Store},
    session::{
        DataFolder, Draft, FileRequest, Go, Place, Saves, Screen, exchange::sharing::open_or_refuse,
    },
    text::tr,
    theme::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

/// A file that the user chose or dropped.
#[derive(Deserialize)]
pub(super) struct Upload {
    name: String,
    base64: String,
}

impl Upload {
    fn bytes(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&self.base64).unwrap_or_default()
    }

    fn text(&self) -> Option<String> {
        read_text(self.bytes().as_slice(), "").ok()
    }

    fn progress(&self) -> Option<Progress> {
        Progress::from_ron(&self.text()?)
    }

    fn is_pack_file(&self) -> bool {
        Path::new(&self.name).ends_with(pack::FILE)
            && self.text().is_some_and(|text| !pack::holds_a_level(&text))
    }

    fn stem(&self) -> String {
        Level::name_of_file(Path::new(&self.name))
    }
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
pub(super) fn receive(world: &mut World, files: &[Upload], to_import: bool) {
    let screen = **world.resource::<State<Screen>>();
    if let ([file], false) = (files, to_import)
        && file.progress().is_none()
    {
        let screen = if screen == Screen::Edit { screen } else { screen.for_a_hunt() };
        let text = read_text(file.bytes().as_slice(), &file.name);
        return open_or_refuse(
            world,
            text.and_then(|text| Place::of_text(screen, &text, &file.name, &file.stem())),
        );
    }
    let (mut records, mut levels, mut left_out) = (0, 0, Vec::new());
    let packs = pack_places(files, world.resource());
    for file in files {
        let in_pack = packs.iter().find_map(|place| place.path_of(file));
        match file.progress() {
            Some(progress) => records += import_progress(&mut world.resource_mut(), progress),
            None => match in_pack
                .map_or_else(|| keep_level(file, world.resource()), |path| keep_at(file, &path))
            {
                Ok(is_new) => levels += usize::from(is_new),
                Err(why) => left_out.push((file, why)),
            },
        }
    }
    let mut notice = world.resource_mut::<Notice>();
    match left_out.first() {
        None => notice.say(tr!("imported", records, levels)),
        Some((file, why)) => notice.warn(tr!(
            "imported-in-part",
            records,
            levels,
            failed = left_out.len(),
            file = file.name,
            no_room = matches!(why, LeftOut::NoRoom),
        )),
    }
    if screen == Screen::Menu {
        // Entering the menu reads its chapters again.
        world.trigger(Go::from(Place::default()));
    }
}

enum LeftOut {
    NotALevel,
    NoRoom,
}

/// Returns whether the level was not in My levels already.
fn keep_level(file: &Upload, data: &DataFolder) -> Result<bool, LeftOut> {
    let text = file.text().ok_or(LeftOut::NotALevel)?;
    let level = Level::from_text(&text, "", &file.stem()).map_err(|_| LeftOut::NotALevel)?;
    let text = if tokens::looks_like_ron(&text) { text } else { write::ron(&level) };
    let folder = data.my_levels().ok_or(LeftOut::NoRoom)?;
    if level_files(&folder).any(|kept| read_file(&kept).is_ok_and(|kept| kept == text)) {
        return Ok(false);
    }
    let created = create_numbered(&folder, &file_stem(&file.stem()), [("ron", &text)]);
    created.map(|_| true).map_err(|_| LeftOut::NoRoom)
}

/// Where an uploaded pack's folder goes in My levels.
struct PackPlace {
    from: PathBuf,
    to: PathBuf,
}

impl PackPlace {
    fn path_of(&self, file: &Upload) -> Option<PathBuf> {
        let inside = Path::new(&file.name).strip_prefix(&self.from).ok()?;
        let stays_inside = inside.components().all(|part| matches!(part, Component::Normal(_)));
        stays_inside.then(|| self.to.join(inside))
    }
}

/// The innermost first. A pack that is here already is added to, if that replaces nothing.
fn pack_places(files: &[Upload], data: &DataFolder) -> Vec<PackPlace> {
    let mut places = Vec::new();
    let Some(my_levels) = data.my_levels() else {
        return places;
    };
    for pack_file in files.iter().filter(|file| file.is_pack_file()) {
        let from = folder_of(Path::new(&pack_file.name));
        let stem = file_stem(&from.file_name().unwrap_or("pack".as_ref()).to_string_lossy());
        let mut options = suffixes().map(|suffix| PackPlace {
            from: from.into(),
            to: my_levels.join(format!("{stem}{suffix}")),
        });
        let clashes = |place: &PackPlace, file: &Upload| {
            place
                .path_of(file)
                .is_some_and(|path| storage::exists(&path) && read_file(&path).ok() != file.text())
        };
        let is_free = |place: &PackPlace| {
            places.iter().all(|other: &PackPlace| other.to != place.to)
                && !files.iter().any(|file| clashes(place, file))
        };
        let free = options.find(is_free);
        places.extend(free);
    }
    places.sort_by_key(|place| std::cmp::Reverse(place.from.components().count()));
    places
}

/// Returns whether it is a level that was not there already.
fn keep_at(file: &Upload, path: &Path) -> Result<bool, LeftOut> {
    let is_new = !storage::exists(path);
    storage::replace(path, file.text().ok_or(LeftOut::NotALevel)?).map_err(|_| LeftOut::NoRoom)?;
    Ok(is_new && !file.is_pack_file())
}

/// Adds the better records of another copy, and its attempts at boards that have none here.
/// Returns how many records that was.
fn import_progress(saves: &mut Saves, other: Progress) -> usize {
    let records = other.records_missing_from(&saves.progress);
    let count = records.len();
    let mut attempts = other.attempts;
    attempts.extend(saves.progress.attempts.clone());
    let attempts = attempts.into_iter().map(|(board, moves)| Change::Attempt(board, moves));
    for change in records.into_iter().chain(attempts) {
        saves.change(change);
    }
    count
}
