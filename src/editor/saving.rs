//! Saving the draft without losing anything: comments, others' changes, or the edits themselves.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::Draft;
use crate::{
    Level, files,
    level::{read_text, ron_scan, write},
    ui::{
        Action, Screen,
        dialog::{Choice, question},
        layout::Notice,
        my_levels_folder,
    },
    words::count,
};

pub(super) fn save(
    mut actions: MessageReader<Action>,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(&action) = actions
        .read()
        .filter(|action| matches!(action, Action::Save | Action::SaveAnyway | Action::SaveCopy))
        .last()
    else {
        return;
    };
    let losses = losses(&draft);
    if action == Action::Save && !losses.is_empty() {
        let choices = vec![
            Choice("Save anyway", "Y", Action::SaveAnyway),
            Choice("Save a copy", "C", Action::SaveCopy),
        ];
        commands.spawn(question(Screen::Edit, "Save over the file?", losses.join("\n"), choices));
        return;
    }
    match write_draft(&mut draft, action == Action::SaveCopy, my_levels_folder().as_deref()) {
        Ok(report) => notice.say(report),
        Err(error) => {
            let (place, way_out) = match draft.path.clone().filter(|_| action != Action::SaveCopy) {
                Some(path) => (path, "Ctrl+Shift+S saves a copy in My levels"),
                None => (my_levels_folder().unwrap_or_default(), "Ctrl+C copies the board"),
            };
            notice.warn(format!(
                "Could not save to {}: {error}. Your edits are still here; {way_out}.",
                place.display()
            ));
        }
    }
}

/// The file that a save would replace. One in the text format is left alone, and gets a RON file beside it.
fn file_to_replace(draft: &Draft) -> Option<&Path> {
    let is_ron = |path: &&Path| {
        draft.on_disk.as_deref().is_none_or(ron_scan::looks_like_ron)
            || path.extension().is_some_and(|extension| extension == "ron")
    };
    draft.path.as_deref().filter(is_ron)
}

/// What saving would throw away, a sentence each.
pub(super) fn losses(draft: &Draft) -> Vec<String> {
    let Some(path) = file_to_replace(draft).filter(|path| path.exists()) else {
        return Vec::new();
    };
    let mut losses = Vec::new();
    let now = read_text(path).ok();
    if now.is_none() || now != draft.on_disk {
        losses.push(
            "The file has changed on disk since you opened it. Saving replaces those changes."
                .to_owned(),
        );
    }
    if let others @ 1.. = ron_scan::comments(&now.unwrap_or_default()).others {
        losses.push(format!(
            "Saving drops {} inside the level. Those above it are kept.",
            count(others, "comment")
        ));
    }
    losses
}

/// Saves, and says what was done.
pub(super) fn write_draft(
    draft: &mut Draft,
    as_copy: bool,
    my_levels: Option<&Path>,
) -> io::Result<String> {
    let seconds = draft.level().answer();
    let level = Level { expected_seconds: Some(seconds), ..draft.level().clone() };
    let text = ron_scan::comments(draft.on_disk.as_deref().unwrap_or_default()).leading
        + &write::ron(&level);
    let create = |folder: &Path, stem: &str| {
        files::create_numbered(folder, stem, [("ron", &text)]).map(|[path]| path)
    };

    let path: PathBuf = match (file_to_replace(draft), &draft.path) {
        (Some(path), _) if !as_copy => files::replace(path, &text).map(|()| path.to_owned())?,
        (None, Some(path)) if !as_copy => create(
            path.parent().unwrap_or(Path::new(".")),
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        )?,
        _ => create(
            my_levels.ok_or_else(|| io::Error::other("there is no data folder"))?,
            &file_stem(&level.name),
        )?,
    };
    let expected = match draft.saved_seconds() {
        Some(old) if old != seconds => format!("expected_seconds changed from {old} to {seconds}"),
        _ => format!("expected_seconds is {seconds}"),
    };
    let report = format!("Saved {}; {expected}.", path.display());
    draft.mark_saved(level, path, text);
    Ok(report)
}

/// A name's letters and digits, so that no name can reach outside the folder.
fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(48).collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}
