//! A solver system of your own, racing the automatic shark on the samples.
//!
//! This one eats the first fish that its search meets, which is the commonest mistake in the
//! original problem. It happens to win on sample 4.
//!
//! `cargo run --no-default-features --example custom_solver`

use std::collections::{HashSet, VecDeque};

use baby_shark::{
    Autopilot, Course, Hunt, Level, LoadLevel, Position, Shark, SimulationPlugin, Tick,
    TickSystems, Tile, advance,
};
use bevy::prelude::*;

fn first_fish_met(
    shark: Single<(Entity, &Shark, &Position), (Without<Course>, Without<Autopilot>)>,
    hunt: Res<Hunt>,
    mut commands: Commands,
) {
    let (entity, shark, &Position(start)) = *shark;
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((cell, path)) = queue.pop_front() {
        for next in cell.neighbours() {
            let fish = match hunt.tile(next) {
                Some(Tile::Water) => None,
                Some(Tile::Fish(size)) if size.get() <= shark.size => Some(size.get()),
                // Off the board, rock, or a bigger fish.
                _ => continue,
            };
            let path = [path.as_slice(), &[next]].concat();
            if fish.is_some_and(|size| size < shark.size) {
                commands.entity(entity).insert(Course::along(path));
                return;
            }
            if seen.insert(next) {
                queue.push_back((next, path));
            }
        }
    }
}

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins(SimulationPlugin).add_systems(Tick, first_fish_met.in_set(TickSystems::Choose));
    let mut time = |load: LoadLevel| {
        app.world_mut().trigger(load);
        advance(app.world_mut(), u64::MAX);
        app.world().resource::<Hunt>().seconds()
    };

    println!("level     automatic  ours");
    for number in 1..=6 {
        let name = format!("sample-{number}");
        let level = Level::built_in(&name).ok_or("no such level")?;
        let automatic = time(LoadLevel::new(level.clone()));
        let ours = time(LoadLevel::unpiloted(level));
        println!("{name}  {automatic:>9}  {ours:>4}");
    }
    Ok(())
}
