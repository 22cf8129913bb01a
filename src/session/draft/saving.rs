//! Saving the draft without losing anything: the author's text, others' changes, or the edits.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;

use super::model::Draft;
use crate::{
    level::{Level, rewrite, ron::tokens},
    library::{Source, file_stem, folder_of, read_file, replace_text},
    platform::{Instant, create_numbered, storage},
    route::best_route,
    session::{
        DataFolder, Gap, Place, SaveDraft, Saving,
        place::saved_drafts::{SavedDraft, SavedDrafts},
    },
    steps::finish,
    text::tr,
    theme::{Banner, Choice, Notice, question},
};

/// How long a save may hold the window up, if the best time has not been proved already.
const PROOF_TIME: Duration = Duration::from_secs(1);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SavedDrafts>().add_observer(save_draft);
}

fn save_draft(
    request: On<SaveDraft>,
    draft: Option<ResMut<Draft>>,
    data: Res<DataFolder>,
    gap: Gap,
    mut place: ResMut<Place>,
    mut saved: ResMut<SavedDrafts>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(mut draft) = draft.filter(|draft| draft.has_board()) else {
        return;
    };
    let SaveDraft { how, then } = request.event().clone();
    if how == Saving::Carefully && has_changed_on_disk(&draft) {
        let save = |how| SaveDraft { how, then: then.clone() };
        let choices = vec![
            Choice::new(tr!("save-anyway"), 'Y', save(Saving::Anyway)),
            Choice::new(tr!("save-copy"), 'C', save(Saving::AsCopy)),
        ];
        commands.spawn(question(tr!("save-over-title"), tr!("save-over-body"), choices));
        return;
    }
    let Some(target) = SaveTarget::of(&draft, how, data.my_levels()) else {
        return notice.warn(tr!("save-nowhere"));
    };
    let best = gap.proved_best(draft.level());
    match (write_draft(&mut draft, &target, best), target) {
        (Ok(report), _) => {
            place.source = draft.path.clone().map(Source::File);
            if let Some((id, file)) = place.draft.zip(draft.path.clone()) {
                saved.note(SavedDraft { id, file: file.clone() });
                commands.trigger(SavedDraft { id, file });
            }
            commands.insert_resource(Banner::None);
            notice.say(report);
            if let Some(go) = then {
                commands.trigger(go);
            }
        }
        (Err(error), SaveTarget::Over(path) | SaveTarget::Beside(path)) => {
            notice.warn(tr!("save-failed", path, reason = error));
        }
        (Err(error), SaveTarget::In(folder)) => {
            notice.warn(tr!("save-copy-failed", path = folder, reason = error));
        }
    }
}

/// Where a save goes.
pub(crate) enum SaveTarget {
    Over(PathBuf),
    /// A file in the text format is left alone, and gets a RON file beside it.
    Beside(PathBuf),
    /// A new file in this folder.
    In(PathBuf),
}

impl SaveTarget {
    pub fn of(draft: &Draft, how: Saving, my_levels: Option<PathBuf>) -> Option<Self> {
        let path = match (how, draft.path.clone()) {
            (Saving::As(path), _) => return Some(Self::Over(path)),
            (Saving::AsCopy, _) | (_, None) => return my_levels.map(Self::In),
            (Saving::Carefully | Saving::Anyway, Some(path)) => path,
        };
        let is_ron = draft.on_disk.as_deref().is_none_or(tokens::looks_like_ron)
            || path.extension().is_some_and(|extension| extension == "ron");
        Some(if is_ron { Self::Over(path) } else { Self::Beside(path) })
    }
}

pub(crate) fn has_changed_on_disk(draft: &Draft) -> bool {
    let Some(SaveTarget::Over(path)) = SaveTarget::of(draft, Saving::Carefully, None) else {
        return false;
    };
    storage::exists(&path) && !read_file(&path).is_ok_and(|now| Some(now) == draft.on_disk)
}

impl Draft {
    /// The level with the expected times that it has made true. A new file gets `expected_seconds`.
    pub fn to_save(&self, proved_best: Option<u64>) -> Level {
        let mut level = self.level().clone();
        if level.expected_seconds.is_some()
            || !self.on_disk.as_deref().is_some_and(tokens::looks_like_ron)
        {
            level.expected_seconds = Some(level.answer());
        }
        if level.expected_best.is_some() {
            level.expected_best = proved_best.or_else(|| prove(&level)).or(level.expected_best);
        }
        level
    }

    /// The author's own text, changed to hold `level` in a file of this name.
    pub fn text_of(&self, level: &Level, file_name: &str) -> String {
        rewrite(self.on_disk.as_deref().unwrap_or_default(), file_name, level)
    }
}

fn prove(level: &Level) -> Option<u64> {
    let started = Instant::now();
    let route = finish(best_route(level.sea(), PROOF_TIME, || started.elapsed()));
    route.proved.then_some(route.seconds)
}

/// Saves, and says what was done.
pub(crate) fn write_draft(
    draft: &mut Draft,
    target: &SaveTarget,
    proved_best: Option<u64>,
) -> io::Result<String> {
    let mut level = draft.to_save(proved_best);
    if level.name.trim().is_empty() {
        level.name = match target {
            SaveTarget::Over(path) | SaveTarget::Beside(path) => Level::name_of_file(path),
            SaveTarget::In(_) => tr!("new-level"),
        };
    }
    let create = |folder: &Path, stem: &str| {
        let text = draft.text_of(&level, "");
        create_numbered(folder, stem, [("ron", &text)]).map(|[path]| (path, text))
    };
    let (path, text) = match target {
        SaveTarget::Over(path) => {
            let text = draft.text_of(&level, &Level::name_of_file(path));
            replace_text(path, &text)?;
            (path.clone(), text)
        }
        SaveTarget::Beside(path) => create(folder_of(path), &Level::name_of_file(path))?,
        SaveTarget::In(folder) => create(folder, &file_stem(&level.name))?,
    };
    let mut sentences = vec![tr!("saved", path)];
    for (field, old, new) in [
        ("expected_seconds", draft.saved().expected_seconds, level.expected_seconds),
        ("expected_best", draft.saved().expected_best, level.expected_best),
    ] {
        match (old, new) {
            (Some(old), Some(new)) if old != new => {
                sentences.push(tr!("saved-changed", field, old, new))
            }
            (None, Some(new)) => sentences.push(tr!("saved-added", field, new)),
            _ => {}
        }
    }
    draft.mark_saved(level, path, text);
    Ok(sentences.join(" "))
}
