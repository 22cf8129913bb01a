//! How a shark looks between cells: gliding, turning and growing.

use bevy::prelude::*;

use super::{Canvas, Framing, Layer, Stamp, centre, palette};
use crate::{
    picture::Art,
    rules::{Cell, FishSize, SharkState, Tile},
};

/// How far time has gone in this frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Stride {
    /// Of the present simulated second.
    pub fraction: f32,
    pub real_seconds: f32,
    pub speed: f32,
}

/// How a shark looks at this instant. It trails the simulation by a moment.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    pub at: Vec2,
    /// 1 faces right and -1 left; in between it is turning.
    facing: f32,
    /// The way it last swam, on each axis.
    heading: Vec2,
    pitch: f32,
    length: f32,
}

impl Pose {
    pub fn resting(shark: SharkState) -> Self {
        let length = (1.5 - 1.3 / shark.size as f32).max(0.68);
        Self { at: centre(shark.cell), facing: 1.0, heading: Vec2::X, pitch: 0.0, length }
    }

    /// Moves towards where `shark` is, on its way to `next`. Returns whether it moved.
    pub(super) fn approach(
        &mut self,
        shark: SharkState,
        next: Cell,
        Stride { fraction, real_seconds, speed }: Stride,
    ) -> bool {
        let (before, rest) = (*self, Self::resting(shark));
        let goal = rest.at.lerp(centre(next), fraction);
        let way = if next == shark.cell { goal - self.at } else { centre(next) - rest.at };
        if way.x.abs() > way.y.abs().max(0.05) {
            self.heading = Vec2::X * way.x.signum();
        } else {
            self.heading.y = if way.y.abs() > 0.05 { way.y.signum() } else { 0.0 };
        }
        let ease = |value: &mut f32, goal: f32, rate: f32| {
            value.smooth_nudge(&goal, rate, real_seconds);
            if (*value - goal).abs() < 0.004 {
                *value = goal;
            }
        };
        let glide = (speed * 5.0).clamp(22.0, 1e6);
        ease(&mut self.at.x, goal.x, glide);
        ease(&mut self.at.y, goal.y, glide);
        ease(&mut self.facing, self.heading.x, glide * 0.8);
        ease(&mut self.pitch, -self.heading.y * 1.05, glide * 0.7);
        ease(&mut self.length, rest.length, 9.0);
        *self != before
    }

    pub(super) fn wagged(self, angle: f32) -> Self {
        Self { pitch: self.pitch + angle, ..self }
    }

    /// Never too small to find.
    fn drawn_length(self, framing: &Framing) -> f32 {
        (self.length * if framing.is_compact() { 1.4 } else { 1.1 }).max(framing.cells(26.0))
    }

    pub(super) fn body(self, art: Art, framing: &Framing) -> Stamp {
        let facing = self.facing.abs().max(0.2).copysign(self.facing);
        let mut body = Stamp::new(Layer::Shark, art, self.at, self.drawn_length(framing));
        body.squash(facing).turn(self.pitch * self.facing);
        body
    }

    /// Stamps a shark that is no entity, such as the editor's.
    pub fn stamp(self, canvas: &mut Canvas, framing: &Framing, size: u32) {
        self.stamp_trimmings(canvas, framing, size);
        canvas.add(self.body(Art::Shark, framing));
    }

    /// Everything but the body: the badge with its size, and on a map a dark spot to find it by.
    pub(super) fn stamp_trimmings(self, canvas: &mut Canvas, framing: &Framing, size: u32) {
        self.stamp_spot(canvas, framing, Layer::Shark);
        let (at, side) = self.badge_place(framing, 1.0);
        canvas.badge(Layer::SharkBadge, Art::BadgeShark, Color::WHITE, size.into(), at, side);
    }

    /// A pip for each meal that it needs to grow, lit once eaten. A shark that can eat anything has none.
    pub(super) fn stamp_growth(self, canvas: &mut Canvas, framing: &Framing, shark: SharkState) {
        if !framing.shows_art() || FishSize::ALL.iter().all(|&fish| shark.can_eat(Tile::Fish(fish)))
        {
            return;
        }
        let step = (0.9 / shark.size as f32).min(0.2);
        for pip in 0..shark.size {
            let along = (pip as f32 - (shark.size - 1) as f32 / 2.0) * step;
            let at = self.at + Vec2::new(along, 0.38);
            let colour = if pip < shark.eaten { palette::GREEN } else { palette::DEEP };
            canvas.stamp(Layer::SharkBadge, Art::Dot, at, step).tint(palette::TEXT);
            canvas.stamp(Layer::SharkBadge, Art::Dot, at, step * 0.78).tint(colour);
        }
    }

    /// Under the fish, so that it hides none.
    pub(super) fn stamp_ghost(self, canvas: &mut Canvas, framing: &Framing, size: u32) {
        self.stamp_spot(canvas, framing, Layer::Ghost);
        canvas
            .add(self.body(Art::Shark, framing))
            .put_on(Layer::Ghost)
            .tint(palette::GHOST.with_alpha(0.7));
        let (at, side) = self.badge_place(framing, -1.0);
        canvas.badge(Layer::Ghost, Art::Dot, palette::GHOST, size.into(), at, side);
    }

    fn stamp_spot(self, canvas: &mut Canvas, framing: &Framing, layer: Layer) {
        if !framing.shows_art() {
            let spot = canvas.stamp(layer, Art::Dot, self.at, self.drawn_length(framing) * 1.4);
            spot.tint(palette::DEEP.with_alpha(0.85));
        }
    }

    /// The middle and the side of a badge above the shark: to the right for 1, to the left for -1.
    fn badge_place(self, framing: &Framing, way: f32) -> (Vec2, f32) {
        let side = framing.cells(14.0).max(0.36);
        let reach = self.drawn_length(framing) * 0.2 + side * 0.4;
        (self.at + Vec2::new(way, -1.0) * reach, side)
    }
}
