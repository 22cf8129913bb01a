//! The order of drawing, and what is drawn.

use bevy::prelude::*;

use crate::sim::Simulate;

pub(super) fn plugin(app: &mut App) {
    use Draw::*;
    app.init_resource::<Subject>();
    app.configure_sets(
        Update,
        (Frame, Glide, Board, Overlay, Shark, Draft, Show).chain().after(Simulate),
    );
    app.configure_sets(
        Update,
        (Glide, Board, Overlay, Shark).run_if(resource_equals(Subject::Hunt)),
    );
    app.configure_sets(Update, Draft.run_if(resource_equals(Subject::Draft)));
}

/// What the board's area shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Only the backdrop.
    Nothing,
    #[default]
    Hunt,
    /// A board that a screen stamps itself, in [`Draw::Draft`].
    Draft,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    /// Finds where on the screen the board goes.
    Frame,
    /// Moves the shark's picture towards its `Position`.
    Glide,
    /// Water, rock and fish.
    Board,
    /// What a screen draws over those.
    Overlay,
    /// The shark and its course.
    Shark,
    /// Stamps a board that is not being hunted, in its place.
    Draft,
    /// Turns the stamps into sprites, and points the camera.
    Show,
}
