//! The simulation. It needs no window.
//!
//! The whole idea is in three files: `spawn.rs` turns a level into entities, `solver.rs` chooses
//! each meal, and `movement.rs` swims to it.

mod components;
mod hunt;
mod large;
mod messages;
mod movement;
mod solver;
mod spawn;
mod steering;
mod time;

use bevy::prelude::*;
pub(crate) use components::FishIndex;
pub use components::{Autopilot, Course, Fish, Position, Shark};
pub use hunt::Hunt;
pub(crate) use large::gradual::GradualLoading;
pub use messages::{Ate, Ended, Refused};
pub(crate) use solver::LatestSearch;
pub use spawn::LoadLevel;
pub(crate) use steering::player::Order;
pub(crate) use steering::script::Script;
pub(crate) use steering::seek::Seek;
pub use time::clock::Simulate;
pub(crate) use time::clock::run_to_end;
pub use time::playback::Playback;
pub use time::tick::{Tick, TickSystems, advance};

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
        app.init_resource::<Hunt>();
        app.add_message::<Ate>().add_message::<Ended>().add_message::<Refused>();
        app.add_plugins((
            spawn::plugin,
            time::tick::plugin,
            time::clock::plugin,
            steering::player::plugin,
        ));
        app.add_systems(
            Update,
            large::gradual::load_some.run_if(large::gradual::is_loading).before(Simulate),
        );

        app.init_resource::<LatestSearch>().add_systems(
            Tick,
            (
                (large::fast_forward::leap, solver::choose_target, steering::script::follow_script)
                    .chain()
                    .in_set(TickSystems::Choose),
                movement::swim_course.in_set(TickSystems::Swim),
            ),
        );
    }
}

#[cfg(test)]
mod tests;
