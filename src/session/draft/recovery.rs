//! Keeps a copy of unsaved edits, and offers it back at the next start.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    kept::{Chore, Keeper, Slot, WindowNumber, left_behind},
    model::Draft,
};
use crate::{
    input::Key,
    level::generate::Dice,
    library::Source,
    platform::{Waker, storage},
    session::{DataFolder, Place, Screen, enter_place, stored::writer::Writer},
    text::tr,
    theme::{Choice, Dialog, Dismiss, message},
    words::cropped,
};

pub(crate) fn plugin(app: &mut App) {
    let number = WindowNumber(Dice::fresh_seed());
    app.insert_resource(number);
    if let Some(folder) = app.world().resource::<DataFolder>().drafts() {
        let writer = Writer::new(Keeper::new(number.slot_in(&folder)));
        app.insert_resource(Recovery { writer, folder, offer: None });
        app.add_systems(Startup, offer_draft).add_systems(PostUpdate, keep_draft);
        app.add_observer(answer_offer);
    }
}

/// The number that this window had before it was reloaded. Those edits come back unasked.
#[derive(Resource)]
pub(crate) struct Reloaded(pub WindowNumber);

#[derive(Resource)]
struct Recovery {
    writer: Writer<Keeper>,
    folder: PathBuf,
    offer: Option<(Slot, Draft)>,
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
enum Recover {
    Restore,
    Discard,
}

fn offer_draft(
    reloaded: Option<Res<Reloaded>>,
    place: Res<Place>,
    dialogs: Query<(), With<Dialog>>,
    mut recovery: ResMut<Recovery>,
    mut commands: Commands,
) {
    let own =
        reloaded.filter(|_| place.draft.is_some()).map(|before| before.0.slot_in(&recovery.folder));
    let mut kept: Vec<_> = left_behind(&recovery.folder).collect();
    if let Some(own) = kept.iter().position(|(slot, _)| Some(&slot.path) == own.as_ref()) {
        let (slot, draft) = kept.swap_remove(own);
        let place = place.clone();
        return commands.queue(|world: &mut World| restore(world, slot, draft, place));
    }
    recovery.offer = kept.into_iter().next().filter(|_| dialogs.is_empty());
    let Some((_, draft)) = &recovery.offer else {
        return;
    };
    let choices = vec![
        Choice::new(tr!("restore"), Key::Enter, Recover::Restore),
        // Not D, which a player who starts swimming at once would press.
        Choice::new(tr!("discard"), Key::Delete, Recover::Discard),
        Choice::new(tr!("later"), Key::Escape, Dismiss),
    ];
    let body = tr!("recovery-body", name = cropped(&draft.level().name, 60));
    commands.spawn(message(tr!("recovery-title"), body, choices));
}

fn answer_offer(answer: On<Recover>, mut recovery: ResMut<Recovery>, mut commands: Commands) {
    let Some((slot, draft)) = recovery.offer.take() else {
        return;
    };
    match *answer {
        Recover::Restore => {
            let editor = Place::new(Screen::Edit, None);
            commands.queue(|world: &mut World| restore(world, slot, draft, editor));
        }
        Recover::Discard => {
            slot.empty();
            commands.run_system_cached(offer_draft);
        }
    }
}

fn restore(world: &mut World, slot: Slot, draft: Draft, place: Place) {
    // The edits move to this window's slot, so that they are in one at every moment.
    let own = world.resource::<WindowNumber>().slot_in(&world.resource::<Recovery>().folder);
    if !draft.is_unsaved() || storage::rename(&slot.path, &own).is_ok() {
        slot.empty();
    }
    let source = draft.path.clone().map(Source::File).or(place.source);
    world.insert_resource(Place { source, ..place });
    world.insert_resource(draft);
    enter_place(world);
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
        recovery.writer.waiting = vec![chore];
    }
    recovery.writer.run(&waker);
}
