//! The simulation. It needs no window.
//!
//! The whole idea is in three files: `spawn.rs` turns a level into entities, `solver.rs` chooses
//! each meal, and `movement.rs` swims to it.

mod clock;
mod components;
mod fast_forward;
mod gradual;
mod hunt;
mod messages;
mod movement;
mod playback;
mod player;
mod script;
mod seek;
mod solver;
mod spawn;
mod tick;

use bevy::prelude::*;
pub use clock::Simulate;
pub(crate) use clock::run_to_end;
pub(crate) use components::FishIndex;
pub use components::{Autopilot, Course, Fish, Position, Shark};
pub(crate) use gradual::GradualLoading;
pub use hunt::Hunt;
pub use messages::{Ate, Ended, Refused};
pub use playback::Playback;
pub(crate) use player::Order;
pub(crate) use script::Script;
pub(crate) use seek::Seek;
pub(crate) use solver::Search;
pub use spawn::LoadLevel;
pub use tick::{Tick, TickSystems, advance};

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
        app.add_plugins((spawn::plugin, tick::plugin, clock::plugin, player::plugin));
        app.add_systems(Update, gradual::load_some.run_if(gradual::is_loading).before(Simulate));

        app.init_resource::<Search>().add_systems(
            Tick,
            (
                (fast_forward::leap, solver::choose_target, script::follow_script)
                    .chain()
                    .in_set(TickSystems::Choose),
                movement::swim_course.in_set(TickSystems::Swim),
            ),
        );
    }
}

#[cfg(test)]
mod tests;
