//! A headless test of the solver system: two fish are equally near, and the topmost wins.
//!
//! `cargo run --no-default-features --example tie`

use baby_shark::{
    Ate, Cell, Course, Ending, Hunt, Level, LoadLevel, Position, Shark, SimulationPlugin, advance,
};
use bevy::prelude::*;

fn main() -> Result {
    let level = Level::parse(
        r#"Level(rows: [
            ". . S . 1",
            ". 1 . . .",
        ])"#,
    )?;
    let (top, lower) = (Cell::new(0, 4), Cell::new(1, 1));

    let mut app = App::new();
    app.add_plugins(SimulationPlugin);
    let world = app.world_mut();
    world.trigger(LoadLevel::new(level));

    // No time passes, but the solver chooses. The other fish is further left, which counts for less.
    advance(world, 0);
    assert_eq!(target(world), Some(top));

    advance(world, 1);
    assert_eq!((position(world)?, target(world)), (Cell::new(0, 3), Some(top)));

    // It eats, and has already chosen again.
    advance(world, 1);
    assert_eq!((position(world)?, target(world)), (top, Some(lower)));

    // It stops early, when the hunt ends.
    advance(world, 100);
    let hunt = world.resource::<Hunt>();
    assert_eq!((hunt.seconds(), hunt.ending()), (6, Some(Ending::AllEaten)));

    for Ate { meal, .. } in world.resource_mut::<Messages<Ate>>().drain() {
        println!("second {}: ate the fish at {}", meal.time, meal.cell);
    }
    Ok(())
}

fn target(world: &mut World) -> Option<Cell> {
    world.query::<&Course>().single(world).ok()?.target()
}

fn position(world: &mut World) -> Result<Cell> {
    Ok(world.query_filtered::<&Position, With<Shark>>().single(world)?.0)
}
