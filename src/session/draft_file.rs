//! Saving the draft without losing anything: comments, others' changes, or the edits themselves.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    data_folder::DataFolder,
    draft::Draft,
    requests::{SaveDraft, Saving},
};
use crate::{
    level::{Level, ron_scan, write},
    library::read_file,
    platform::{create_numbered, storage},
    text::tr,
    theme::{
        dialog::{Choice, question},
        status::Notice,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_draft);
}

fn save_draft(
    request: On<SaveDraft>,
    draft: Option<ResMut<Draft>>,
    data: Res<DataFolder>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(mut draft) = draft else {
        return;
    };
    let SaveDraft { how, then } = request.event().clone();
    let losses = if how == Saving::Carefully { losses(&draft) } else { Vec::new() };
    if !losses.is_empty() {
        let choices = vec![
            Choice::new(
                tr!("save-anyway"),
                'Y',
                SaveDraft { how: Saving::Anyway, then: then.clone() },
            ),
            Choice::new(tr!("save-copy"), 'C', SaveDraft { how: Saving::AsCopy, then }),
        ];
        commands.spawn(question(tr!("save-over-title"), losses.join("\n"), choices));
        return;
    }
    let Some(target) = Target::of(&draft, how, data.my_levels()) else {
        return notice.warn(tr!("save-nowhere"));
    };
    match (write_draft(&mut draft, &target), target) {
        (Ok(report), _) => {
            notice.say(report);
            if let Some(go) = then {
                commands.trigger(go);
            }
        }
        (Err(error), Target::Over(path) | Target::Beside(path)) => {
            notice.warn(tr!("save-failed", path = path, reason = error));
        }
        (Err(error), Target::In(folder)) => {
            notice.warn(tr!("save-copy-failed", path = folder, reason = error));
        }
    }
}

/// Where a save goes.
pub(super) enum Target {
    Over(PathBuf),
    /// A file in the text format is left alone, and gets a RON file beside it.
    Beside(PathBuf),
    /// A new file in this folder.
    In(PathBuf),
}

impl Target {
    pub fn of(draft: &Draft, how: Saving, my_levels: Option<PathBuf>) -> Option<Self> {
        let Some(path) = draft.path.clone().filter(|_| how != Saving::AsCopy) else {
            return my_levels.map(Self::In);
        };
        let is_ron = draft.on_disk.as_deref().is_none_or(ron_scan::looks_like_ron)
            || path.extension().is_some_and(|extension| extension == "ron");
        Some(if is_ron { Self::Over(path) } else { Self::Beside(path) })
    }
}

/// What saving would throw away, a sentence each.
pub(super) fn losses(draft: &Draft) -> Vec<String> {
    let mut losses = Vec::new();
    if let Some(Target::Over(path)) = Target::of(draft, Saving::Carefully, None)
        && storage::exists(&path)
    {
        let now = read_file(&path).ok();
        if now.is_none() || now != draft.on_disk {
            losses.push(tr!("loss-changed-on-disk"));
        }
        let comments = ron_scan::comments(&now.unwrap_or_default()).others;
        if comments > 0 {
            losses.push(tr!("loss-comments", comments = comments));
        }
    }
    losses
}

impl Draft {
    /// The level with a true `expected_seconds`, and the text of its file.
    pub fn to_save(&self) -> (Level, String) {
        let level = Level { expected_seconds: Some(self.level().answer()), ..self.level().clone() };
        let comments = ron_scan::comments(self.on_disk.as_deref().unwrap_or_default());
        let text = comments.leading + &write::ron(&level);
        (level, text)
    }
}

/// Saves, and says what was done.
pub(super) fn write_draft(draft: &mut Draft, target: &Target) -> io::Result<String> {
    let (level, text) = draft.to_save();
    let seconds = level.expected_seconds.unwrap_or_default();
    let create = |folder: &Path, stem: &str| {
        create_numbered(folder, stem, [("ron", &text)]).map(|[path]| path)
    };
    let path = match target {
        Target::Over(path) => {
            storage::replace(path, &text)?;
            path.clone()
        }
        Target::Beside(path) => {
            create(path.parent().unwrap_or(Path::new(".")), &Level::name_of_file(path))?
        }
        Target::In(folder) => create(folder, &file_stem(&level.name))?,
    };
    let report = match draft.saved_seconds() {
        Some(old) if old != seconds => {
            tr!("saved-changed", path = path, old = old, seconds = seconds)
        }
        _ => tr!("saved", path = path, seconds = seconds),
    };
    draft.mark_saved(level, path, text);
    Ok(report)
}

/// A name's letters and digits, so that no name can reach outside the folder.
pub(crate) fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(48).collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}
