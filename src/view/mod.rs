//! Draws the sea. It reads the simulation and never writes it.

mod board;
mod marks;
pub(crate) mod palette;
mod pose;
mod render;
mod rest;
mod search;
mod search_steps;
mod shark;
mod stages;
mod thumbnail;

use bevy::prelude::*;
pub(crate) use board::BoardPainter;
pub(crate) use marks::{Marks, way_to_next_meal};
pub(crate) use pose::Pose;
pub(crate) use render::atlas::{Atlas, rgba_image};
pub(crate) use render::canvas::{Canvas, Layer, centre};
pub(crate) use render::framing::{BoardArea, Framing, screen_rect};
pub(crate) use rest::Awake;
pub(crate) use search::SearchView;
pub(crate) use search_steps::{QUEUED, SteppedSearch, TAKEN, finding_colour};
pub(crate) use shark::{Animation, Ghost, GhostPlace, ReducedMotion};
pub(crate) use stages::{Draw, Subject};
pub(crate) use thumbnail::{scene_image, thumbnail};

pub(crate) use crate::picture::{Art, Icon};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Subject>().init_resource::<Marks>().init_resource::<SearchView>();
    app.init_resource::<board::Map>();
    app.add_plugins((
        render::atlas::plugin,
        render::canvas::plugin,
        render::framing::plugin,
        rest::plugin,
        render::floor::plugin,
        shark::plugin,
    ));
    app.configure_sets(
        Update,
        (
            Draw::Frame,
            Draw::Hunt.run_if(resource_equals(Subject::Hunt)),
            Draw::Draft.run_if(resource_equals(Subject::Draft)),
            Draw::Show,
        )
            .chain(),
    );
    app.add_systems(
        Update,
        (
            shark::animate_sharks,
            board::draw_fish,
            search::draw_search,
            search_steps::draw_steps,
            marks::draw_marks,
            shark::draw_sharks,
        )
            .chain()
            .in_set(Draw::Hunt),
    );
}
