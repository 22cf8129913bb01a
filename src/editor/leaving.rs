//! Into the editor, out to try the level, and away from it without losing edits.

use std::sync::Arc;

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::Draft;
use crate::{
    level::Source,
    ui::{
        Action, Departure, Menu, Screen, Session, Unsaved,
        banner::Banner,
        dialog::{Choice, Dialog, question},
        layout::Notice,
    },
};

#[derive(Resource, Default)]
pub(super) struct Pending {
    /// The departure that the user is being asked about.
    departure: Option<Departure>,
    /// The screen that the editor was opened from, on which the level is tried.
    opened_from: Option<Screen>,
    closing: bool,
}

pub(super) fn come_and_go(
    mut actions: MessageReader<Action>,
    mut departures: ResMut<Messages<Departure>>,
    mut seen: Local<MessageCursor<Departure>>,
    draft: Option<Res<Draft>>,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    menu: Res<Menu>,
    dialogs: Query<Entity, With<Dialog>>,
    mut pending: ResMut<Pending>,
    mut unsaved: ResMut<Unsaved>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    unsaved.0 = draft.as_ref().is_some_and(|draft| draft.is_unsaved());
    for &action in actions.read() {
        let asked_about = pending.departure.take();
        let opened = match (action, **screen, &draft) {
            (Action::Menu | Action::Edit, Screen::Watch | Screen::Play, Some(_)) => {
                commands.set_state(Screen::Edit);
                None
            }
            (Action::Menu, ..) => {
                departures.write(Departure::Menu);
                None
            }
            (Action::Try, _, Some(draft)) => {
                let mode = pending
                    .opened_from
                    .filter(|&screen| screen == Screen::Play)
                    .unwrap_or(Screen::Watch);
                Session::open(Source::Memory(Arc::new(draft.level().clone())), Vec::new())
                    .show(mode, &mut commands);
                notice.say("Trying your level. E goes back to the editor.");
                None
            }
            (Action::Discard | Action::Save | Action::SaveAnyway | Action::SaveCopy, ..) => {
                unsaved.0 &= action != Action::Discard;
                // A save may have failed, or have a question of its own.
                if unsaved.0 {
                    pending.departure = asked_about.filter(|_| !dialogs.is_empty());
                } else {
                    departures.write_batch(asked_about);
                }
                None
            }
            (Action::NewLevel, ..) => Some(Ok(Draft::blank(None))),
            (Action::Edit, Screen::Menu, _) => menu.selected().map(Draft::open),
            (Action::Edit, ..) => Some(Draft::open(&session.source)),
            _ => None,
        };
        match opened {
            None => {}
            Some(Err(_)) => notice.warn("This level has errors, and saving over it would lose your text. Fix them in a text editor first."),
            Some(Ok(draft)) => {
                pending.opened_from = Some(**screen);
                commands.insert_resource(draft);
                commands.insert_resource(Banner::None);
                commands.set_state(Screen::Edit);
            }
        }
    }

    match seen.read(&departures).last() {
        None => {}
        Some(departure) if unsaved.0 => {
            pending.departure = Some(departure.clone());
            dialogs.iter().for_each(|dialog| commands.entity(dialog).despawn());
            commands.set_state_if_neq(Screen::Edit);
            let choices = vec![
                Choice("Save", "Enter", Action::Save),
                Choice("Discard", "D", Action::Discard),
            ];
            commands.spawn(question(
                Screen::Edit,
                "Save your edits?",
                "This level has changes that are not saved.".to_owned(),
                choices,
            ));
        }
        // The screen that is being left still shows the draft for the rest of this frame.
        Some(_) => pending.closing = true,
    }
}

/// Forgets the draft on the frame after a departure.
pub(super) fn close_draft(mut pending: ResMut<Pending>, mut commands: Commands) {
    if std::mem::take(&mut pending.closing) {
        commands.remove_resource::<Draft>();
    }
}
