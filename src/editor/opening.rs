//! Into the editor, out to try the level, and back.

use std::sync::Arc;

use bevy::prelude::*;

use super::Draft;
use crate::{
    level::Source,
    ui::{Action, Departure, Menu, Screen, Session, banner::Banner, layout::Notice},
};

/// While there is a draft, Watch and Play are trying it, and both Edit and Menu lead back to it.
pub(super) fn open_and_try(
    mut actions: MessageReader<Action>,
    draft: Option<Res<Draft>>,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    menu: Res<Menu>,
    mut came_from_play: Local<bool>,
    mut departures: MessageWriter<Departure>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let mut opened = None;
    for &action in actions.read() {
        match (action, **screen, &draft) {
            (Action::Menu | Action::Edit, Screen::Watch | Screen::Play, Some(_)) => {
                *came_from_play = **screen == Screen::Play;
                commands.set_state(Screen::Edit);
            }
            (Action::Menu, ..) => _ = departures.write(Departure::Menu),
            (Action::Try, _, Some(draft)) => {
                let session =
                    Session::open(Source::Memory(Arc::new(draft.level().clone())), Vec::new());
                session.show(
                    if *came_from_play { Screen::Play } else { Screen::Watch },
                    &mut commands,
                );
                notice.say("Trying your level. E goes back to the editor.");
            }
            (Action::NewLevel, ..) => opened = Some(Ok(Draft::blank(None))),
            (Action::Edit, Screen::Menu, _) => opened = menu.selected().map(Draft::open),
            (Action::Edit, ..) => opened = Some(Draft::open(&session.source)),
            _ => {}
        }
    }
    match opened {
        None => {}
        Some(Err(_)) => {
            notice.warn("This level cannot be read. Fix its file in a text editor first.")
        }
        Some(Ok(draft)) => {
            *came_from_play = **screen == Screen::Play;
            commands.insert_resource(draft);
            commands.insert_resource(Banner::None);
            commands.set_state(Screen::Edit);
        }
    }
}
