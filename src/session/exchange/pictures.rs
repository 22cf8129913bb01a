//! Saves a picture of a level, drawing it in the background.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use bevy::prelude::*;

use super::files::with_extension;
use crate::{
    level::Level,
    library::file_stem,
    picture::{PictureFormat, export},
    platform::{
        FileAnswer, FileDialog, FileQuestion, IN_BROWSER, Job, Waker, file_access, storage,
    },
    route::Trail,
    session::DataFolder,
    text::tr,
    theme::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(ask_where).add_systems(Update, follow_drawing);
}

#[derive(Event, Clone)]
pub(crate) struct SavePicture {
    pub level: Arc<Level>,
    pub trail: Arc<Trail>,
    /// The position at this second, in place of the route.
    pub at: Option<u64>,
    pub format: PictureFormat,
}

/// A picture that is being drawn.
#[derive(Component)]
struct Unfinished {
    path: PathBuf,
    bytes: Option<Job<io::Result<Vec<u8>>>>,
    percent: Arc<AtomicU32>,
}

fn ask_where(request: On<SavePicture>, data: Res<DataFolder>, mut commands: Commands) {
    let (picture, fallback) = (request.event().clone(), data.pictures());
    let (stem, extension) = (file_stem(&picture.level.name), picture.format.extension());
    let save_as = Some(format!("{stem}.{extension}"));
    let question = FileQuestion {
        title: tr!("picture-title"),
        extensions: vec![extension],
        folder: None,
        save_as,
    };
    commands.queue(FileDialog::ask(question, move |answer, world| {
        let path = match (answer, fallback) {
            (FileAnswer::Chosen(path), _) => path,
            (FileAnswer::Cancelled, _) => return,
            (FileAnswer::NoDialog, Some(folder)) => {
                _ = storage::make_folder(&folder);
                folder.join(stem)
            }
            (FileAnswer::NoDialog, None) => stem.into(),
        };
        let unfinished = start(picture, with_extension(&path, extension), world.resource());
        world.spawn(unfinished);
    }));
}

fn start(picture: SavePicture, path: PathBuf, waker: &Waker) -> Unfinished {
    let SavePicture { level, trail, at, format } = picture;
    let percent = Arc::new(AtomicU32::new(0));
    let (done, window) = (percent.clone(), waker.clone());
    let report = move |share: f32| {
        // In steps, because each one costs a frame.
        let rounded = (share * 10.0) as u32 * 10;
        if done.swap(rounded, Ordering::Relaxed) != rounded {
            window.wake();
        }
    };
    let work = async move { export(&level, &trail, at, format, report).await };
    Unfinished { path, bytes: Some(Job::start(waker, work)), percent }
}

fn follow_drawing(
    mut pictures: Query<(Entity, &mut Unfinished)>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    for (entity, mut picture) in &mut pictures {
        let Some(bytes) = Job::take_result(&mut picture.bytes) else {
            notice.say(tr!("picture-drawing", percent = picture.percent.load(Ordering::Relaxed)));
            continue;
        };
        commands.entity(entity).despawn();
        let path = &picture.path;
        match bytes {
            Ok(bytes) if IN_BROWSER => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                file_access::download(&name, &bytes);
                notice.say(tr!("saved", path = *name));
            }
            _ => match bytes.and_then(|bytes| storage::replace(path, bytes)) {
                Ok(()) => notice.say(tr!("saved", path)),
                Err(error) => notice.warn(tr!("picture-failed", path, reason = error)),
            },
        }
    }
}
