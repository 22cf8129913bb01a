//! Draws the sea. It reads the simulation and never writes it.

mod art;
mod atlas;
mod board;
mod canvas;
mod framing;
mod marks;
pub(crate) mod palette;
mod rest;
mod scene;
mod search;
mod shark;
mod thumbnail;

pub(crate) use art::{Art, Icon};
pub(crate) use atlas::{Atlas, rgba_image};
use bevy::prelude::*;
pub(crate) use board::BoardPainter;
pub(crate) use canvas::{Canvas, Layer, centre};
pub(crate) use framing::{BoardArea, Framing, screen_rect};
pub(crate) use marks::Marks;
pub(crate) use rest::{Awake, Waker};
pub(crate) use search::SearchView;
pub(crate) use shark::{Ghost, Pose, Poses};
pub(crate) use thumbnail::thumbnail;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((atlas::plugin, canvas::plugin, framing::plugin, rest::plugin, scene::plugin));
    app.init_resource::<board::Map>().init_resource::<Marks>().init_resource::<SearchView>();
    app.init_resource::<Poses>().init_resource::<Ghost>().init_resource::<NoBoard>();
    app.configure_sets(Update, Draw::Hunt.run_if(resource_equals(NoBoard(false))));
    app.add_observer(shark::forget_poses);
    app.configure_sets(Update, (Draw::Frame, (Draw::Hunt, Draw::Other), Draw::Show).chain());
    app.add_systems(
        Update,
        (board::draw_fish, search::draw_search, marks::draw_marks, shark::draw_sharks)
            .chain()
            .in_set(Draw::Hunt),
    );
}

/// Set while there is no level worth showing, which leaves only the backdrop.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct NoBoard(pub bool);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    /// Finds where on the screen the board goes.
    Frame,
    /// Stamps the simulation's entities on the canvas.
    Hunt,
    /// Stamps a board that is not being hunted, in its place.
    Other,
    /// Turns the stamps into sprites, and points the camera.
    Show,
}
