//! Draws the sea. It reads the simulation's entities and messages, and never changes the hunt.

mod board;
mod clock;
mod fish;
mod ghost;
mod marks;
pub(crate) mod palette;
mod pose;
mod render;
mod shark;
mod stages;
mod thumbnail;

use bevy::prelude::*;
pub(crate) use board::BoardPainter;
pub(crate) use clock::{BOLD, Clock, OwnFrame};
pub(crate) use ghost::{Ghost, GhostPlace};
pub(crate) use marks::{Marks, way_to_next_meal};
pub(crate) use pose::Pose;
use render::stamp::{Stamper, unstamp};
pub(crate) use render::{
    atlas::{Atlas, rgba_image},
    canvas::Canvas,
    framing::{BoardArea, Framing, screen_rect},
    stamp::{Layer, Stamp, centre},
};
pub(crate) use shark::{Animation, ReducedMotion};
pub(crate) use stages::{Draw, Subject};
pub(crate) use thumbnail::{scene_image, thumbnail};

pub(crate) use crate::picture::{Art, Icon};

/// Shows the loaded level: its board and fish, the swimming shark, its course, and the seconds.
///
/// It needs the `window` feature, and goes beside `DefaultPlugins` and the
/// [`SimulationPlugin`](crate::SimulationPlugin). It has no menu, reads no input and saves nothing.
///
/// It spawns a 2D camera, and gives the shark and each fish in sight a `Sprite` and a `Transform`.
/// A cell is one unit, so the middle of cell (row, col) is at x = col + 0.5, y = -(row + 0.5).
///
/// ```no_run
/// use baby_shark::{Level, LoadLevel, SimulationPlugin, ViewPlugin};
/// use bevy::prelude::*;
///
/// let mut app = App::new();
/// app.add_plugins((DefaultPlugins, SimulationPlugin, ViewPlugin));
/// app.world_mut().trigger(LoadLevel::new(Level::load("reef.ron")?));
/// app.run();
/// # Ok::<(), baby_shark::LevelError>(())
/// ```
pub struct ViewPlugin;

impl Plugin for ViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            stages::plugin,
            render::plugin,
            board::plugin,
            fish::plugin,
            shark::plugin,
            ghost::plugin,
            marks::plugin,
            clock::plugin,
        ));
    }
}
