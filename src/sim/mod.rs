//! The simulation: a level becomes entities, a solver system picks each meal, and a movement
//! system swims to it. It needs no window.

mod clock;
mod hunt;
mod movement;
mod player;
mod seek;
mod solver;
mod spawn;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub use clock::Playback;
pub use hunt::Hunt;
pub(crate) use hunt::Pilot;
pub(crate) use movement::Course;
pub(crate) use player::{Bumped, Order};
pub(crate) use seek::Seek;
pub(crate) use solver::Search;
pub(crate) use spawn::FishIndex;
pub use spawn::{Fish, LoadLevel, Position, Shark};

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
pub struct SimulationPlugin;

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Hunt>().init_resource::<Playback>().init_resource::<clock::Due>();
        app.init_resource::<FishIndex>().init_resource::<Search>().init_resource::<Seek>();
        app.init_resource::<player::Redo>().add_message::<Order>().add_message::<Bumped>();
        app.add_observer(spawn::spawn_level);

        app.add_systems(
            Tick,
            (solver::choose_target, movement::swim_course, player::notice_end).chain(),
        );
        app.edit_schedule(Tick, |tick| {
            // A tick is too short to be worth handing to other threads.
            tick.set_executor(SingleThreadedExecutor::new());
        });
        app.add_systems(
            Update,
            (player::obey_orders, seek::seek, clock::run_ticks).chain().in_set(Simulate),
        );
    }
}

/// One turn of the shark: choose, then swim. It runs as often in a frame as the clock asks.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// Input comes before this set and drawing after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Simulate;

/// Runs a level to its end through the systems, and returns the seconds.
pub(crate) fn run_headless(level: crate::Level) -> u64 {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, SimulationPlugin)).insert_resource(Playback::unlimited());
    app.world_mut().trigger(LoadLevel::new(level));
    while app.world().resource::<Hunt>().ending().is_none() {
        app.update();
    }
    app.world().resource::<Hunt>().seconds()
}

#[cfg(test)]
mod tests;
