//! The screens, and their place in a frame.

use bevy::prelude::*;

use crate::{sim::Simulate, theme::frame::parts::Arrange, view::Draw};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inquiry>();
    app.configure_sets(Update, (Arrange, Simulate, Present, Draw::Frame).chain());
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    Menu,
    Watch,
    Play,
    Edit,
    /// "Why is my answer wrong?"
    Why,
}

/// What [`Screen::Why`] asks about.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Inquiry {
    /// The judge's own boards.
    #[default]
    Questions,
    OpenLevel,
}

impl Screen {
    /// Where a level opens from here: on Play for someone who is playing, and otherwise on Watch.
    pub fn for_a_hunt(self) -> Self {
        if self == Self::Play { Self::Play } else { Self::Watch }
    }
}

/// Where a screen shows the state: after the simulation, and before the board is drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Present;

/// A run condition: watching or playing.
pub(crate) fn in_level(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Watch | Screen::Play)
}
