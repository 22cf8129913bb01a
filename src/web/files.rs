//! Files in and out of the browser: one level, or a copy of everything that is kept.

use std::path::Path;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    input::Key,
    level::{Level, decode, ron_scan, write},
    library::{level_files, read_file},
    platform::{create_numbered, page},
    progress::{Progress, Store},
    session::{
        DataFolder, Draft, FileRequest, Go, Opening, Saves, Screen, Sharing, file_stem,
        open_or_refuse,
    },
    text::tr,
    theme::{
        dialog::{Choice, Dismiss, message},
        status::Notice,
    },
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

    fn stem(&self) -> String {
        Level::name_of_file(Path::new(&self.name))
    }
}

fn carry_out(
    request: On<FileRequest>,
    draft: Option<Res<Draft>>,
    data: Res<DataFolder>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    match *request {
        FileRequest::Menu => _ = commands.spawn(files_dialog()),
        FileRequest::OpenLevel => page::choose_files(false),
        FileRequest::Import => page::choose_files(true),
        FileRequest::Export => export(&data, &saves.progress),
        FileRequest::DownloadDraft => {
            if let Some(draft) = draft {
                let name = format!("{}.ron", file_stem(&draft.level().name));
                page::download(&name, &draft.to_save().1);
            }
        }
    }
}

fn files_dialog() -> impl Bundle {
    let choices = vec![
        Choice::new(tr!("open-file"), 'O', FileRequest::OpenLevel),
        Choice::new(tr!("paste"), 'V', Sharing::Paste),
        Choice::new(tr!("export"), 'X', FileRequest::Export),
        Choice::new(tr!("import"), 'I', FileRequest::Import),
        Choice::new(tr!("close"), Key::Escape, Dismiss),
    ];
    message(tr!("files"), tr!("files-body"), choices)
}

/// The archive has the layout of the desktop's data folder.
fn export(data: &DataFolder, progress: &Progress) {
    let mut paths = vec![Store::file_in(Path::new("")).display().to_string()];
    let mut texts = vec![progress.to_ron()];
    for file in data.my_levels().iter().flat_map(|folder| level_files(folder)) {
        if let (Some(name), Ok(text)) = (file.file_name(), read_file(&file)) {
            paths.push(format!("levels/{}", name.display()));
            texts.push(text);
        }
    }
    page::download_zip("baby-shark.zip", paths, texts);
}

/// One level opens. Anything else is added to what is kept.
pub(super) fn receive(world: &mut World, files: &[Upload], to_import: bool) {
    let screen = **world.resource::<State<Screen>>();
    if let ([file], false) = (files, to_import)
        && Progress::from_ron(&file.bytes()).is_none()
    {
        let opening = Opening::read(&file.bytes(), &file.name, &file.stem(), screen.for_a_hunt());
        return open_or_refuse(world, opening);
    }
    let (mut records, mut levels, mut left_out) = (0, 0, Vec::new());
    for file in files {
        match Progress::from_ron(&file.bytes()) {
            Some(progress) => records += world.resource_mut::<Saves>().import(progress),
            None => match keep_level(file, world.resource()) {
                Ok(is_new) => levels += usize::from(is_new),
                Err(why) => left_out.push((file, why)),
            },
        }
    }
    let mut notice = world.resource_mut::<Notice>();
    match left_out.first() {
        None => notice.say(tr!("imported", records = records, levels = levels)),
        Some((file, why)) => notice.warn(tr!(
            "imported-in-part",
            records = records,
            levels = levels,
            failed = left_out.len(),
            file = file.name,
            no_room = matches!(why, LeftOut::NoRoom),
        )),
    }
    if screen == Screen::Menu {
        // Entering the menu reads its chapters again.
        world.trigger(Go::Menu);
    }
}

enum LeftOut {
    NotALevel,
    NoRoom,
}

/// Returns whether the level was not in My levels already.
fn keep_level(file: &Upload, data: &DataFolder) -> Result<bool, LeftOut> {
    let text = decode(file.bytes().as_slice(), "").map_err(|_| LeftOut::NotALevel)?;
    let level = Level::from_text(&text, "", &file.stem()).map_err(|_| LeftOut::NotALevel)?;
    let text = if ron_scan::looks_like_ron(&text) { text } else { write::ron(&level) };
    let folder = data.my_levels().ok_or(LeftOut::NoRoom)?;
    if level_files(&folder).any(|kept| read_file(&kept).is_ok_and(|kept| kept == text)) {
        return Ok(false);
    }
    let created = create_numbered(&folder, &file_stem(&file.stem()), [("ron", &text)]);
    created.map(|_| true).map_err(|_| LeftOut::NoRoom)
}
