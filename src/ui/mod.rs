//! The screens: the menu, watching and playing, and the parts they are built from.

mod analysis;
pub(crate) mod banner;
pub(crate) mod dialog;
mod help;
mod hud;
pub(crate) mod job;
mod keyboard;
mod keys;
pub(crate) mod layout;
mod menu;
mod navigation;
mod play;
pub(crate) mod pointer;
mod reload;
mod saves;
mod session;
mod watch;
pub(crate) mod widgets;

pub(crate) use analysis::Analysis;
use bevy::prelude::*;
pub(crate) use keys::Action;
pub(crate) use menu::{Menu, my_levels_folder};
pub(crate) use navigation::{Departure, Unsaved};
pub(crate) use saves::Saves;
pub(crate) use session::{Arrival, Session};

use crate::{
    sim::{Bumped, Simulate},
    view::Draw,
};

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    Menu,
    Watch,
    Play,
    Edit,
}

/// A frame, in order. The simulation runs between `Act` and `React`, and drawing comes last.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ui {
    /// Keys and the pointer become messages.
    Read,
    /// Messages change the state.
    Act,
    /// The state is put on the screen.
    React,
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Ui::Read, Ui::Act, Simulate, Ui::React, Draw::Frame).chain());
    app.configure_sets(Update, Draw::Hunt.run_if(not(in_state(Screen::Edit))));
    app.add_plugins((
        keyboard::plugin,
        pointer::plugin,
        widgets::plugin,
        layout::plugin,
        dialog::plugin,
        banner::plugin,
        help::plugin,
    ));
    app.add_plugins((
        session::plugin,
        navigation::plugin,
        reload::plugin,
        analysis::plugin,
        saves::plugin,
    ));
    app.add_systems(Last, (forget::<Action>, forget::<pointer::Gesture>, forget::<Bumped>));
    app.add_plugins((menu::plugin, hud::plugin, watch::plugin, play::plugin));
}

/// A run condition: watching or playing.
fn in_level(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Watch | Screen::Play)
}

/// Messages outlive their frame, and the next screen's systems would act on the last screen's input.
fn forget<M: Message>(mut messages: ResMut<Messages<M>>) {
    messages.clear();
}
