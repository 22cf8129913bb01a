//! Asking the user for a file, and showing them a folder.

use std::{io, path::Path};

use bevy::{ecs::system::NonSendMarker, prelude::*};

use super::{
    file_question::{FileAnswer, FileQuestion},
    job::Job,
    system::file_access,
    waker::Waker,
};

/// Answers in place of the system while it exists, so that a test opens nothing on the user's screen.
#[derive(Resource, Default)]
pub(crate) struct StandIn(pub FileAnswer);

/// It carries on by itself once the user has answered.
#[derive(Resource)]
pub(crate) struct FileDialog {
    unasked: Option<FileQuestion>,
    answer: Option<Job<FileAnswer>>,
    then: Box<dyn FnOnce(FileAnswer, &mut World) + Send + Sync>,
}

impl FileDialog {
    /// While one is open, asking again does nothing.
    pub fn ask(
        question: FileQuestion,
        then: impl FnOnce(FileAnswer, &mut World) + Send + Sync + 'static,
    ) -> impl Command<Out = ()> {
        move |world: &mut World| {
            if !world.contains_resource::<Self>() {
                let then = Box::new(then);
                world.insert_resource(Self { unasked: Some(question), answer: None, then });
            }
        }
    }

    /// A system.
    pub fn attend(
        mut dialog: If<ResMut<Self>>,
        stand_in: Option<Res<StandIn>>,
        waker: Res<Waker>,
        _main_thread: NonSendMarker,
        mut commands: Commands,
    ) {
        if stand_in.is_none()
            && let Some(question) = dialog.unasked.take()
        {
            dialog.answer = Some(Job::start_waiting(&waker, file_access::ask(question)));
        }
        let standing_in = stand_in.map(|stand_in| stand_in.0.clone());
        if let Some(answer) = standing_in.or_else(|| Job::take_result(&mut dialog.answer)) {
            commands.queue(|world: &mut World| {
                if let Some(dialog) = world.remove_resource::<Self>() {
                    (dialog.then)(answer, world);
                }
            });
        }
    }
}

pub(crate) fn show_folder(folder: &Path, stand_in: Option<&StandIn>) -> io::Result<()> {
    if stand_in.is_some() { Ok(()) } else { file_access::show_folder(folder) }
}
