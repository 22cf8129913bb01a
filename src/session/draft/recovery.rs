//! Keeps a copy of unsaved edits, and offers it back at the next start.

use bevy::prelude::*;

use super::{
    kept::{Chore, Keeper, Slot, left_behind},
    model::Draft,
};
use crate::{
    input::{Action, Key},
    platform::Waker,
    session::{
        navigation::{Start, start},
        stored::{data_folder::DataFolder, writer::Writer},
    },
    text::tr,
    theme::dialog::{Choice, Dialog, Dismiss, message},
    words::cropped,
};

pub(crate) fn plugin(app: &mut App) {
    if let Some(folder) = app.world().resource::<DataFolder>().drafts() {
        app.insert_resource(Recovery { writer: Writer::new(Keeper::new(folder)), offer: None });
        app.add_systems(Startup, offer_draft).add_systems(PostUpdate, keep_draft);
        app.add_observer(answer_offer);
    }
}

#[derive(Resource)]
struct Recovery {
    writer: Writer<Keeper>,
    offer: Option<(Slot, Draft)>,
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
enum Answer {
    Restore,
    Discard,
}

impl Action for Answer {}

fn offer_draft(
    data: Res<DataFolder>,
    open: Option<Res<Draft>>,
    dialogs: Query<(), With<Dialog>>,
    mut recovery: ResMut<Recovery>,
    mut commands: Commands,
) {
    let Some(folder) = data.drafts() else {
        return;
    };
    // A page that is reloaded opens on the same edits, so there is nothing to ask.
    let is_open = |(_, kept): &(Slot, Draft)| {
        open.as_ref().is_some_and(|open| open.level().has_same_design(kept.level()))
    };
    let mut kept: Vec<_> = left_behind(&folder).collect();
    if let Some(same) = kept.iter().position(is_open) {
        recovery.offer = Some(kept.swap_remove(same));
        return commands.trigger(Answer::Restore);
    }
    recovery.offer = kept.into_iter().next().filter(|_| dialogs.is_empty());
    let Some((_, draft)) = &recovery.offer else {
        return;
    };
    let choices = vec![
        Choice::new(tr!("restore"), Key::Enter, Answer::Restore),
        // Not D, which a player who starts swimming at once would press.
        Choice::new(tr!("discard"), Key::Delete, Answer::Discard),
        Choice::new(tr!("later"), Key::Escape, Dismiss),
    ];
    let body = tr!("recovery-body", name = cropped(&draft.level().name, 60));
    commands.spawn(message(tr!("recovery-title"), body, choices));
}

fn answer_offer(answer: On<Answer>, mut recovery: ResMut<Recovery>, mut commands: Commands) {
    let Some((slot, draft)) = recovery.offer.take() else {
        return;
    };
    match *answer {
        Answer::Restore => {
            recovery.writer.waiting.push(Chore::Adopt(slot));
            commands.queue(|world: &mut World| start(world, Start::Edit(Box::new(draft))));
        }
        Answer::Discard => {
            slot.empty();
            commands.run_system_cached(offer_draft);
        }
    }
}

fn keep_draft(
    draft: Option<Res<Draft>>,
    mut recovery: ResMut<Recovery>,
    waker: Res<Waker>,
    mut is_kept: Local<bool>,
) {
    let chore = match draft {
        Some(draft) if !draft.is_changed() => None,
        Some(draft) if draft.is_unsaved() => Some(Chore::Keep {
            level: Box::new(draft.level().clone()),
            file: draft.path.clone(),
            file_text: draft.on_disk.clone(),
        }),
        _ => is_kept.then_some(Chore::Forget),
    };
    if let Some(chore) = chore {
        *is_kept = matches!(chore, Chore::Keep { .. });
        // Only the latest edits are worth writing.
        recovery.writer.waiting.retain(|chore| matches!(chore, Chore::Adopt(_)));
        recovery.writer.waiting.push(chore);
    }
    recovery.writer.run(&waker);
}
