//! The simulation. It needs no window.
//!
//! The whole idea is in three files: `spawn.rs` turns a level into entities, `solver.rs` chooses
//! each meal, and `movement.rs` swims to it.

mod components;
mod fish_index;
mod hunt;
pub(crate) mod large;
mod messages;
mod movement;
mod solver;
mod spawn;
#[cfg(any(feature = "window", test))]
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
pub(crate) mod steering;
pub(crate) mod time;

use bevy::prelude::*;
pub use components::{Autopilot, Course, Fish, Position, Shark};
#[cfg(feature = "window")]
pub(crate) use fish_index::FishIndex;
pub use hunt::Hunt;
pub use messages::{Ate, Ended, Refused};
pub(crate) use solver::LatestSearch;
pub use spawn::LoadLevel;
pub use time::{
    clock::Simulate,
    playback::Playback,
    tick::{Tick, TickSystems, advance},
};

/// Runs hunts. It works under `MinimalPlugins`.
///
/// ```
/// use baby_shark::{Hunt, Level, LoadLevel, Playback, SimulationPlugin};
/// use bevy::prelude::*;
///
/// let level = Level::parse(r#"Level(rows: ["4321", "....", "..S.", "1234"])"#)?;
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, SimulationPlugin));
/// app.insert_resource(Playback::unlimited());
/// app.world_mut().trigger(LoadLevel::new(level));
/// while app.world().resource::<Hunt>().ending().is_none() {
///     app.update();
/// }
///
/// assert_eq!(app.world().resource::<Hunt>().seconds(), 14);
/// # Ok::<(), baby_shark::LevelError>(())
/// ```
///
/// To go second by second instead of frame by frame, call [`advance`].
pub struct SimulationPlugin;

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Hunt>().init_resource::<LatestSearch>();
        app.add_message::<Ate>().add_message::<Ended>().add_message::<Refused>();
        app.add_plugins((fish_index::plugin, time::tick::plugin, time::clock::plugin));

        app.add_observer(spawn::load_level);
        let choose = (large::fast_forward::leap, solver::choose_target).chain();
        let swim = (movement::swim_course, movement::move_shark, movement::call_mother)
            .chain_ignore_deferred();
        app.add_systems(Tick, (choose.in_set(TickSystems::Choose), swim.in_set(TickSystems::Swim)));
    }
}

#[cfg(test)]
mod tests;
