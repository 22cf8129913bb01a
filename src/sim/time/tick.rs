//! One turn of the shark: choose, then swim.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    rules::Leg,
    sim::{Course, Hunt},
};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(SecondsDue(1));
    let choose = TickSystems::Choose.run_if(|hunt: Res<Hunt>| hunt.is_on());
    app.configure_sets(Tick, (choose, TickSystems::Swim).chain());
    app.edit_schedule(Tick, |tick| {
        // A tick is too short to be worth handing to other threads.
        tick.set_executor(SingleThreadedExecutor::new());
    });
}

/// The schedule of one turn of the shark. Put a solver of your own in [`TickSystems::Choose`].
///
/// It runs once for each second swum, and then once more with no time to swim, so that the shark
/// is left knowing where it goes next. Only at high [`Playback`](crate::Playback) speeds does an
/// [`Autopilot`](crate::Autopilot) cover the whole way to a meal in one tick.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The parts of a [`Tick`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TickSystems {
    /// Gives the shark a [`Course`]. It does not run once the hunt is over.
    Choose,
    /// Swims the next step of the course, and eats.
    Swim,
}

/// The most seconds that this tick may take.
#[derive(Resource)]
pub(crate) struct SecondsDue(pub u64);

impl SecondsDue {
    pub fn covers(&self, leg: Leg) -> bool {
        u64::from(leg.distance) <= self.0
    }
}

/// Runs exactly `seconds` simulated seconds, whatever [`Playback`](crate::Playback) says.
///
/// It stops early when the hunt ends, a step is refused, or nothing gives the shark a course.
/// Otherwise it ends with a choice, so that the shark has its next [`Course`].
///
/// ```
/// use baby_shark::{Cell, Course, Hunt, Level, LoadLevel, SimulationPlugin, advance};
/// use bevy::prelude::*;
///
/// let mut app = App::new();
/// app.add_plugins(SimulationPlugin);
/// let world = app.world_mut();
/// world.trigger(LoadLevel::new(Level::parse(r#"Level(rows: ["1.S.1"])"#)?));
///
/// advance(world, 0);
/// assert_eq!(world.query::<&Course>().single(world)?.target(), Some(Cell::new(0, 0)));
/// advance(world, 100);
/// assert_eq!(world.resource::<Hunt>().seconds(), 6);
/// # Ok::<(), BevyError>(())
/// ```
pub fn advance(world: &mut World, seconds: u64) {
    // A level that was just triggered is spawned by a command.
    world.flush();
    _ = world.run_system_cached(drop_empty_course);
    for _ in 0..seconds {
        if tick(world, 1) == 0 {
            return;
        }
    }
    tick(world, 0);
}

/// An empty course would use up a tick and keep a solver from choosing.
fn drop_empty_course(courses: Query<(Entity, &Course)>, mut commands: Commands) {
    for (entity, course) in &courses {
        if course.target().is_none() {
            commands.entity(entity).try_remove::<Course>();
        }
    }
}

/// Runs one tick of at most `due` seconds, and returns how many it took.
pub(crate) fn tick(world: &mut World, due: u64) -> u64 {
    let Some(before) = world.get_resource::<Hunt>().map(Hunt::seconds) else {
        return 0;
    };
    world.insert_resource(SecondsDue(due));
    _ = world.try_run_schedule(Tick);
    // Whoever runs the schedule by hand gets one second.
    world.insert_resource(SecondsDue(1));
    world.get_resource::<Hunt>().map_or(0, |hunt| hunt.seconds().saturating_sub(before))
}
