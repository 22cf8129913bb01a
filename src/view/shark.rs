//! The shark and its ghost: gliding, turning, biting and growing.

use bevy::prelude::*;

use super::{Art, Awake, Canvas, Framing, Layer, centre, palette};
use crate::{
    rules::{Cell, Encounter, FishSize, SharkState},
    sim::{Course, Hunt, LoadLevel, Playback, Position, Shark},
};

/// Real seconds that a meal's burst of bubbles lasts.
const BURST: f32 = 0.45;

/// A second shark that swims alongside and touches nothing: its state now, and its next cell.
#[derive(Resource, Default)]
pub(crate) struct Ghost(pub Option<(SharkState, Cell)>);

/// How a shark looks at this instant. It trails the simulation by a moment.
#[derive(Clone, Copy, PartialEq)]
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

    /// Moves towards where `shark` is, `fraction` of the way to `next`. Returns whether it moved.
    fn approach(
        &mut self,
        shark: SharkState,
        next: Cell,
        fraction: f32,
        seconds: f32,
        speed: f32,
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
            value.smooth_nudge(&goal, rate, seconds);
            if (*value - goal).abs() < 0.004 {
                *value = goal;
            }
        };
        let glide = (speed * 5.0).max(22.0);
        ease(&mut self.at.x, goal.x, glide);
        ease(&mut self.at.y, goal.y, glide);
        ease(&mut self.facing, self.heading.x, glide * 0.8);
        ease(&mut self.pitch, -self.heading.y * 1.05, glide * 0.7);
        ease(&mut self.length, rest.length, 9.0);
        *self != before
    }

    /// Draws a shark with its size on a badge, never too small to find.
    pub fn draw(self, canvas: &mut Canvas, framing: &Framing, art: Art, size: u32, ghostly: bool) {
        let length =
            (self.length * if framing.is_compact() { 1.4 } else { 1.1 }).max(framing.cells(26.0));
        let (tint, badge, badge_tint, side) = if ghostly {
            (palette::GHOST.with_alpha(0.6), Art::Dot, palette::GHOST, -1.0)
        } else {
            (Color::WHITE, Art::BadgeShark, Color::WHITE, 1.0)
        };
        if !framing.shows_art() {
            canvas
                .stamp(Layer::Shark, Art::Dot, self.at, length * 1.4)
                .tint(palette::DEEP.with_alpha(0.85));
        }
        let facing = self.facing.abs().max(0.2).copysign(self.facing);
        canvas
            .stamp(Layer::Shark, art, self.at, length)
            .squash(facing)
            .turn(self.pitch * self.facing)
            .tint(tint);
        let badge_size = framing.cells(14.0).max(0.36);
        let corner =
            Vec2::new(side * (length * 0.2 + badge_size * 0.4), -length * 0.2 - badge_size * 0.4);
        canvas.badge(Layer::Shark, badge, badge_tint, size.into(), self.at + corner, badge_size);
    }
}

#[derive(Clone, Copy)]
struct Burst {
    at: Vec2,
    fish: FishSize,
    grew: bool,
    /// From 0 to 1.
    age: f32,
}

#[derive(Resource, Default)]
pub(crate) struct Poses {
    pub(super) shark: Option<Pose>,
    ghost: Option<Pose>,
    /// Real seconds of swimming, which bob the fish and wag the tail.
    pub(super) current: f32,
    bursts: Vec<Burst>,
    seconds_shown: u64,
    /// Whether the picture has caught up with the simulation.
    pub still: bool,
}

pub(super) fn forget_poses(_: On<LoadLevel>, mut poses: ResMut<Poses>) {
    *poses = Poses::default();
}

pub(super) fn draw_sharks(
    shark: Single<(&Shark, &Position, Option<&Course>)>,
    hunt: Res<Hunt>,
    playback: Res<Playback>,
    ghost: Res<Ghost>,
    time: Res<Time>,
    framing: Res<Framing>,
    poses: ResMut<Poses>,
    mut canvas: ResMut<Canvas>,
    mut awake: ResMut<Awake>,
) {
    let (&Shark { size, eaten }, &Position(cell), course) = *shark;
    let (state, poses, seconds) =
        (SharkState { cell, size, eaten }, poses.into_inner(), time.delta_secs());
    let next = course.and_then(|course| course.0.front()).map_or(cell, |leg| leg.to);
    let swimming = course.is_some() && !playback.paused;
    let fraction = if swimming { playback.fraction } else { 0.0 };

    let just_swam =
        hunt.seconds().checked_sub(poses.seconds_shown).is_some_and(|swum| (1..=4).contains(&swum));
    if let Some(fish) =
        hunt.history.moves().last().filter(|_| just_swam).and_then(|made| made.eaten)
    {
        poses.bursts.push(Burst { at: centre(cell), fish, grew: eaten == 0, age: 0.0 });
    }
    poses.seconds_shown = hunt.seconds();
    poses.bursts.retain_mut(|burst| {
        burst.age += seconds / BURST;
        burst.age < 1.0
    });

    let mut moving = swimming || !poses.bursts.is_empty();
    poses.ghost = ghost.0.map(|(state, next)| {
        let mut pose = poses.ghost.unwrap_or(Pose::resting(state));
        moving |= pose.approach(state, next, fraction, seconds, playback.speed);
        pose.draw(&mut canvas, &framing, Art::Shark, state.size, true);
        pose
    });
    let pose = poses.shark.get_or_insert(Pose::resting(state));
    moving |= pose.approach(state, next, fraction, seconds, playback.speed);

    let closing_in = fraction > 0.25 && state.can_eat(hunt.sea().board().tile(next));
    let gulping = poses.bursts.last().is_some_and(|burst| burst.age < 0.2);
    let art = if closing_in || gulping {
        Art::SharkBite
    } else if hunt.ending().is_some() {
        Art::SharkHappy
    } else {
        Art::Shark
    };
    let wag = if swimming { 0.07 * (poses.current * 11.0).sin() } else { 0.0 };
    poses.bursts.iter().for_each(|burst| draw_burst(&mut canvas, *burst, framing.is_compact()));
    Pose { pitch: pose.pitch + wag, ..*pose }.draw(&mut canvas, &framing, art, size, false);

    poses.still = !moving;
    if moving {
        poses.current += seconds;
        awake.keep();
    }
}

fn draw_burst(canvas: &mut Canvas, Burst { at, fish, grew, age }: Burst, compact: bool) {
    let (spread, fade) = (EaseFunction::CubicOut.sample_clamped(age), 1.0 - age);
    if age < 0.3 {
        canvas.stamp(
            Layer::Marks,
            Art::Fish { size: fish, encounter: Encounter::Edible, compact },
            at,
            0.9 - 3.0 * age,
        );
    }
    for bubble in 0..6_u8 {
        let way = Vec2::from_angle(f32::from(bubble) * 1.1 + at.x) * 0.6 - Vec2::Y * 0.3;
        canvas
            .stamp(
                Layer::Labels,
                Art::Bubble,
                at + way * spread,
                0.12 + 0.05 * f32::from(bubble % 3),
            )
            .tint(Color::WHITE.with_alpha(fade));
    }
    if grew {
        canvas
            .stamp(Layer::Marks, Art::Ring, at, 1.0 + 1.6 * spread)
            .tint(palette::GOLD.with_alpha(fade));
    }
}
