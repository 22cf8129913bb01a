//! The screens, and their place in a frame.

use bevy::prelude::*;

use crate::{sim::Simulate, theme::Arrange, view::Draw};

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Arrange, Simulate, Present, Draw::Frame).chain());
    for screen in Screen::ALL {
        app.configure_sets(Update, Build(screen).run_if(in_state(screen)).in_set(Arrange));
        app.configure_sets(Update, Show(screen).run_if(in_state(screen)).in_set(Present));
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Menu,
    Watch,
    Play,
    Edit,
    /// "Why is my answer wrong?", about the open level, or with none, by the judge's questions.
    Why,
}

impl Screen {
    pub const ALL: [Self; 5] = [Self::Menu, Self::Watch, Self::Play, Self::Edit, Self::Why];

    /// Where a level opens from here: on Play for someone who is playing, and otherwise on Watch.
    pub fn for_a_hunt(self) -> Self {
        if self == Self::Play { Self::Play } else { Self::Watch }
    }
}

/// Where a screen shows the state: after the simulation, and before the board is drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Present;

/// Where one screen spawns its widgets: on being entered, and again when the layout changes.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Build(pub Screen);

/// One screen's part of [`Present`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Show(pub Screen);

/// A run condition: watching or playing.
pub(crate) fn in_level(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Watch | Screen::Play)
}

/// A system for a screen's `OnExit`, which puts one of its resources back as it began.
pub(crate) fn reset<R: Resource + FromWorld>(world: &mut World) {
    let fresh = R::from_world(world);
    world.insert_resource(fresh);
}
