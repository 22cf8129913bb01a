//! Systems stamp what is in sight on a canvas each frame, and a pool of sprites shows it. So drawing
//! costs what is on the screen, however many fish the sea holds.

use bevy::prelude::*;

use super::{Art, Atlas, Draw};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, show_stamps.in_set(Draw::Show));
}

/// Back to front. Within a layer, later stamps cover earlier ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    Floor = 1,
    Fish,
    Marks,
    Shark,
    Labels,
}

/// Positions and sizes are in cells, from the board's top left corner, with y down.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    layer: Layer,
    art: Art,
    at: Vec2,
    size: Vec2,
    colour: Color,
    angle: f32,
}

impl Stamp {
    pub fn tint(&mut self, colour: Color) -> &mut Self {
        self.colour = colour;
        self
    }

    /// Turns it anticlockwise.
    pub fn turn(&mut self, radians: f32) -> &mut Self {
        self.angle = radians;
        self
    }

    /// Scales its width; a negative factor mirrors it.
    pub fn squash(&mut self, factor: f32) -> &mut Self {
        self.size.x *= factor;
        self
    }
}

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, cell.row as f32) + 0.5
}

#[derive(Resource, Default)]
pub(crate) struct Canvas(Vec<Stamp>);

impl Canvas {
    /// The width of a digit over its height.
    pub const DIGIT_WIDTH: f32 = 0.6;

    pub fn stamp(&mut self, layer: Layer, art: Art, at: Vec2, size: f32) -> &mut Stamp {
        self.0.push_mut(Stamp {
            layer,
            art,
            at,
            size: Vec2::splat(size),
            colour: Color::WHITE,
            angle: 0.0,
        })
    }

    /// Writes a number centred on `at`, as tall as `room` and no wider.
    pub fn number(&mut self, layer: Layer, number: u64, at: Vec2, room: Vec2, colour: Color) {
        let digits = number.to_string();
        let height = room.y.min(room.x / (digits.len() as f32 * Self::DIGIT_WIDTH));
        for (place, digit) in digits.bytes().enumerate() {
            let offset =
                (place as f32 - (digits.len() - 1) as f32 / 2.0) * Self::DIGIT_WIDTH * height;
            self.stamp(layer, Art::Digit(digit - b'0'), at + Vec2::X * offset, height).tint(colour);
        }
    }

    /// A number on a badge.
    pub fn badge(
        &mut self,
        layer: Layer,
        badge: Art,
        tint: Color,
        number: u64,
        at: Vec2,
        size: f32,
    ) {
        self.stamp(layer, badge, at, size).tint(tint);
        self.number(layer, number, at, Vec2::new(0.72, 0.62) * size, super::palette::INK);
    }
}

fn show_stamps(
    mut canvas: ResMut<Canvas>,
    atlas: Res<Atlas>,
    mut pool: Local<Vec<(Entity, Stamp)>>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let needed = canvas.0.len().min(pool.len());
    for (spare, _) in pool.drain(needed..) {
        commands.entity(spare).despawn();
    }
    for (index, stamp) in canvas.0.drain(..).enumerate() {
        if pool.get(index).is_some_and(|(_, shown)| *shown == stamp) {
            continue;
        }
        let sprite = Sprite {
            image: atlas.image.clone(),
            rect: Some(atlas.rect(stamp.art)),
            custom_size: Some(stamp.size.abs()),
            flip_x: stamp.size.x < 0.0,
            color: stamp.colour,
            ..default()
        };
        let depth = f32::from(stamp.layer as u8) * 100.0 + index as f32 * 0.002;
        let transform = Transform::from_xyz(stamp.at.x, -stamp.at.y, depth)
            .with_rotation(Quat::from_rotation_z(stamp.angle));
        match pool.get_mut(index) {
            None => pool.push((commands.spawn((sprite, transform)).id(), stamp)),
            Some((entity, shown)) => {
                *shown = stamp;
                if let Ok(mut parts) = sprites.get_mut(*entity) {
                    (*parts.0, *parts.1) = (sprite, transform);
                }
            }
        }
    }
}
