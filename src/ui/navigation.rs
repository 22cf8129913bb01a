//! Going from level to level and screen to screen.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Action, Menu, Screen, Session, Ui, in_level, layout::Notice};
use crate::{level::Source, view::Awake};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Departure>().init_resource::<Unsaved>();
    app.add_systems(
        Update,
        (
            read_window_requests.in_set(Ui::Read),
            change_level.run_if(in_level).in_set(Ui::Act),
            depart.in_set(Ui::React),
        ),
    );
    app.add_systems(PostUpdate, stay_awake_for_changes);
}

/// Something that would discard the editor's draft.
#[derive(Message, Clone, Debug)]
pub(crate) enum Departure {
    Menu,
    Quit,
    Open(PathBuf),
}

/// While this is set departures are ignored, and whoever set it asks the user about them.
#[derive(Resource, Default)]
pub(crate) struct Unsaved(pub bool);

fn read_window_requests(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut departures: MessageWriter<Departure>,
) {
    departures.write_batch(closes.read().map(|_| Departure::Quit));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            departures.write(Departure::Open(path_buf.clone()));
        }
    }
}

fn change_level(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let mut offset = 0;
    for action in actions.read() {
        match (action, **screen) {
            (Action::PreviousLevel, _) => offset -= 1,
            (Action::NextLevel, _) => offset += 1,
            (Action::Watch, Screen::Play) => commands.set_state(Screen::Watch),
            (Action::Play, Screen::Watch) => commands.set_state(Screen::Play),
            _ => {}
        }
    }
    match session.neighbour(offset) {
        _ if offset == 0 => {}
        Some(source) => {
            Session::open(source.clone(), session.playlist.clone()).show(**screen, &mut commands)
        }
        None => notice.say(if offset < 0 {
            "There is no level before this one."
        } else {
            "There is no level after this one."
        }),
    }
}

fn depart(
    mut departures: MessageReader<Departure>,
    unsaved: Res<Unsaved>,
    screen: Res<State<Screen>>,
    mut menu: ResMut<Menu>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match departures.read().last().filter(|_| !unsaved.0) {
        None => {}
        Some(Departure::Quit) => _ = exit.write(AppExit::Success),
        Some(Departure::Menu) => commands.set_state(Screen::Menu),
        Some(Departure::Open(folder)) if folder.is_dir() => {
            menu.open_folder(folder.clone());
            commands.set_state(Screen::Menu);
        }
        Some(Departure::Open(file)) => {
            let screen = if **screen == Screen::Play { Screen::Play } else { Screen::Watch };
            Session::open(Source::File(file.clone()), Vec::new()).show(screen, &mut commands);
        }
    }
}

fn stay_awake_for_changes(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    notice: Res<Notice>,
    mut awake: ResMut<Awake>,
) {
    if actions.read().count() > 0 || screen.is_changed() || notice.is_changed() {
        awake.keep();
    }
}
