//! A solver system of your own, swimming in the window.
//!
//! This one goes for the biggest fish that it can eat, however far away.
//!
//! `cargo run --example watch_solver`

use std::collections::{HashSet, VecDeque};

use baby_shark::{
    Course, Hunt, Level, LoadLevel, Playback, Position, Shark, SimulationPlugin, Tick, TickSystems,
    Tile, ViewPlugin,
};
use bevy::prelude::*;

fn biggest_fish(
    shark: Single<(Entity, &Shark, &Position), Without<Course>>,
    hunt: Res<Hunt>,
    mut commands: Commands,
) {
    let (entity, shark, &Position(start)) = *shark;
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    let mut biggest = 0;
    while let Some((cell, path)) = queue.pop_front() {
        for next in cell.neighbours().filter(|&next| seen.insert(next)) {
            let path = [path.as_slice(), &[next]].concat();
            match hunt.tile(next) {
                Some(Tile::Water) => queue.push_back((next, path)),
                Some(Tile::Fish(fish)) if fish.get() == shark.size => queue.push_back((next, path)),
                Some(Tile::Fish(fish)) if fish.get() < shark.size && fish.get() > biggest => {
                    biggest = fish.get();
                    commands.entity(entity).insert(Course::along(path));
                }
                // Off the board, rock, too big, or no better than the one that was found.
                _ => {}
            }
        }
    }
}

fn main() -> Result {
    let level = Level::built_in("sample-4").ok_or("no such level")?;

    let mut app = App::new();
    app.add_plugins((DefaultPlugins, SimulationPlugin, ViewPlugin));
    app.insert_resource(Playback::at_speed(4.0));
    app.add_systems(Tick, biggest_fish.in_set(TickSystems::Choose));
    // With no autopilot, only our system steers.
    app.world_mut().trigger(LoadLevel::unpiloted(level));
    app.run();
    Ok(())
}
