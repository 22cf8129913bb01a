//! Asks before anything discards unsaved edits.

use bevy::prelude::*;

use super::Draft;
use crate::ui::{
    Action, Departure, Screen, Unsaved,
    dialog::{Choice, Dialog, question},
    layout::Notice,
};

#[derive(Resource, Default)]
pub(super) struct Leaving {
    /// The departure that the user is being asked about.
    asked_about: Option<Departure>,
    /// A departure went ahead. The screen still shows the draft for the rest of that frame.
    left: bool,
}

/// Lets the departure go ahead once the edits are saved or given up. Any other answer cancels it.
pub(super) fn take_answer(
    mut actions: MessageReader<Action>,
    draft: Option<Res<Draft>>,
    dialogs: Query<(), With<Dialog>>,
    mut leaving: ResMut<Leaving>,
    mut unsaved: ResMut<Unsaved>,
    mut departures: MessageWriter<Departure>,
) {
    let answer = actions.read().last();
    unsaved.0 = draft.is_some_and(|draft| draft.is_unsaved()) && answer != Some(&Action::Discard);
    // A save may have put up a question of its own.
    if answer.is_some() && dialogs.is_empty() {
        departures.write_batch(leaving.asked_about.take().filter(|_| !unsaved.0));
    }
}

pub(super) fn guard_departures(
    mut departures: MessageReader<Departure>,
    unsaved: Res<Unsaved>,
    dialogs: Query<Entity, With<Dialog>>,
    mut leaving: ResMut<Leaving>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(departure) = departures.read().last() else {
        return;
    };
    leaving.left = !unsaved.0;
    if unsaved.0 {
        notice.clear();
        leaving.asked_about = Some(departure.clone());
        dialogs.iter().for_each(|dialog| commands.entity(dialog).despawn());
        commands.set_state_if_neq(Screen::Edit);
        let body = "This level has changes that are not saved.".to_owned();
        let choices =
            vec![Choice("Save", "Enter", Action::Save), Choice("Discard", "D", Action::Discard)];
        commands.spawn(question(Screen::Edit, "Save your edits?", body, choices));
    }
}

pub(super) fn close_draft(mut leaving: ResMut<Leaving>, mut commands: Commands) {
    if std::mem::take(&mut leaving.left) {
        commands.remove_resource::<Draft>();
    }
}
