//! Draws the shark and the fish its own way, with no `ViewPlugin`: as squares that show their size.
//!
//! `cargo run --example own_view`

use baby_shark::{
    Cell, Course, Fish, Level, LoadLevel, Playback, Position, Shark, Simulate, SimulationPlugin,
};
use bevy::{color::palettes::css, prelude::*};

/// In pixels.
const CELL: f32 = 96.0;

/// The middle of sample 4, which is 6 cells a side, is at the origin.
fn middle_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32 - 2.5, 2.5 - cell.row as f32) * CELL
}

fn square(size: u32) -> Vec2 {
    Vec2::splat(CELL * (size as f32 + 1.0) / 9.0)
}

fn draw_fish(fish: Query<(Entity, &Fish, &Position), Added<Fish>>, mut commands: Commands) {
    for (entity, fish, position) in &fish {
        let sprite = Sprite::from_color(css::GOLD, square(fish.size.get()));
        let place = Transform::from_translation(middle_of(position.0).extend(0.0));
        commands.entity(entity).insert((sprite, place));
    }
}

/// The simulation moves a whole cell each second. The picture goes part of the way to the next.
fn draw_shark(
    shark: Single<(Entity, &Shark, &Position, Option<&Course>)>,
    playback: Res<Playback>,
    mut commands: Commands,
) {
    let (entity, shark, &Position(cell), course) = *shark;
    let next = course.and_then(|course| course.cells().next()).unwrap_or(cell);
    let at = middle_of(cell).lerp(middle_of(next), playback.fraction());
    let sprite = Sprite::from_color(css::DEEP_SKY_BLUE, square(shark.size));
    commands.entity(entity).insert((sprite, Transform::from_translation(at.extend(1.0))));
}

fn main() -> Result {
    let level = Level::built_in("sample-4").ok_or("no such level")?;

    let mut app = App::new();
    app.add_plugins((DefaultPlugins, SimulationPlugin));
    app.insert_resource(Playback::at_speed(4.0));
    app.add_systems(Update, (draw_fish, draw_shark).after(Simulate));
    app.world_mut().spawn(Camera2d);
    app.world_mut().trigger(LoadLevel::new(level));
    app.run();
    Ok(())
}
