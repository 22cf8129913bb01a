//! For pictures that are no entity, such as rock, numbers and paths. Systems stamp those in sight on
//! a canvas each frame, and a pool of sprites shows it.

use bevy::prelude::*;

use crate::{
    picture::{Art, DIGIT_WIDTH},
    view::{Framing, Layer, Stamp, Stamper, palette},
};

#[derive(Resource, Default)]
pub(crate) struct Canvas(Vec<Stamp>);

impl Canvas {
    pub fn stamp(&mut self, layer: Layer, art: Art, at: Vec2, size: f32) -> &mut Stamp {
        self.add(Stamp::new(layer, art, at, size))
    }

    pub(crate) fn add(&mut self, stamp: Stamp) -> &mut Stamp {
        self.0.push_mut(stamp)
    }

    /// Writes a number centred on `at`, as tall as `room` and no wider.
    pub fn number(&mut self, layer: Layer, number: u64, at: Vec2, room: Vec2, colour: Color) {
        let digits = number.to_string();
        let height = room.y.min(room.x / (digits.len() as f32 * DIGIT_WIDTH));
        for (place, digit) in digits.bytes().enumerate() {
            let offset = (place as f32 - (digits.len() - 1) as f32 / 2.0) * DIGIT_WIDTH * height;
            self.stamp(layer, Art::Digit(digit - b'0'), at + Vec2::X * offset, height).tint(colour);
        }
    }

    /// A number on a dark label that fits it, to be read over anything.
    pub fn tag(&mut self, layer: Layer, number: u64, at: Vec2, height: f32, colour: Color) {
        let width = Self::tag_width(number);
        self.stamp(layer, Art::Tile, at, height * 1.3).squash(width / 1.3).tint(palette::DEEP);
        self.number(layer, number, at, Vec2::new(f32::INFINITY, height), colour);
    }

    /// The width of a number's tag over the number's height.
    pub fn tag_width(number: u64) -> f32 {
        (number.max(1).ilog10() + 1) as f32 * DIGIT_WIDTH + 0.5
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
        self.number(layer, number, at, Vec2::new(0.72, 0.62) * size, palette::INK);
    }
}

pub(super) fn empty_canvas(
    mut canvas: ResMut<Canvas>,
    framing: Res<Framing>,
    mut pool: Local<Vec<Entity>>,
    mut stamper: Stamper,
) {
    const MOST_STAMPS: f32 = 50_000.0;
    let view = framing.view();
    canvas.0.retain(|stamp| stamp.part_in(view).is_some());
    let needed = canvas.0.len();
    let kept = needed.min(pool.len());
    for spare in pool.drain(kept..) {
        stamper.commands.entity(spare).despawn();
    }
    pool.resize_with(needed, || stamper.commands.spawn_empty().id());
    for (index, mut stamp) in canvas.0.drain(..).enumerate() {
        stamper.put(pool[index], *stamp.raise(index as f32 / MOST_STAMPS));
    }
}
