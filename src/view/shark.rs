//! The shark entity's sprite, its bites, and its ghost.

use bevy::prelude::*;

use super::{Art, Atlas, Awake, Canvas, Draw, Framing, Layer, Pose, Subject, centre, palette};
use crate::{
    rules::{Cell, Encounter, FishSize, SharkState},
    sim::{Ate, Course, Hunt, Playback, Shark},
};

/// Real seconds that a meal's burst of bubbles lasts.
const BURST: f32 = 0.45;
/// More meals than this in one frame go by too fast to show a bite.
const MOST_BITES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReducedMotion>();
    app.init_resource::<Animation>().init_resource::<Ghost>().add_observer(dress_shark);
    app.add_systems(
        Update,
        hide_shark.run_if(not(resource_equals(Subject::Hunt))).in_set(Draw::Show),
    );
}

/// Whether sharks go from cell to cell at once, and nothing else moves.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ReducedMotion(pub bool);

/// A second shark that swims alongside and touches nothing.
#[derive(Resource, Default)]
pub(crate) struct Ghost(pub Option<GhostPlace>);

#[derive(Clone, Copy)]
pub(crate) struct GhostPlace {
    pub now: SharkState,
    pub next: Cell,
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
pub(crate) struct Animation {
    ghost: Option<Pose>,
    /// Real seconds of swimming, which bob the fish and wag the tail.
    pub(super) current: f32,
    bursts: Vec<Burst>,
    /// Whether the picture has caught up with the simulation.
    pub still: bool,
}

fn dress_shark(
    added: On<Add, Shark>,
    hunt: Res<Hunt>,
    mut animation: ResMut<Animation>,
    mut commands: Commands,
) {
    *animation = Animation::default();
    let looks = (Pose::resting(hunt.sea().shark()), Sprite::default(), Visibility::Hidden);
    commands.entity(added.entity).insert(looks);
}

fn hide_shark(mut shark: Single<&mut Visibility, With<Shark>>) {
    shark.set_if_neq(Visibility::Hidden);
}

/// Moves the picture towards the simulation.
pub(super) fn animate_sharks(
    shark: Single<(&mut Pose, Option<&Course>), With<Shark>>,
    mut meals: MessageReader<Ate>,
    hunt: Res<Hunt>,
    playback: Res<Playback>,
    ghost: Res<Ghost>,
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    mut animation: ResMut<Animation>,
    mut awake: ResMut<Awake>,
) {
    let (mut pose, course) = shark.into_inner();
    // Given a whole second, everything arrives.
    let (state, seconds) = (hunt.sea().shark(), if reduced.0 { 1.0 } else { time.delta_secs() });

    let shows_bites = meals.len() <= MOST_BITES && !pose.is_added();
    if let Some(&Ate { meal }) = meals.read().last()
        && shows_bites
        && meal.time == hunt.seconds()
    {
        let grew = state.eaten == 0;
        animation.bursts.push(Burst { at: centre(meal.cell), fish: meal.size, grew, age: 0.0 });
    }
    for burst in &mut animation.bursts {
        burst.age += seconds / BURST;
    }
    animation.bursts.retain(|burst| burst.age < 1.0);

    let Stroke { next, fraction, swimming } = Stroke::of(state, course, &playback);
    let fraction = if reduced.0 { 0.0 } else { fraction };
    let mut moving = swimming || !animation.bursts.is_empty();
    moving |= pose.approach(state, next, fraction, seconds, playback.speed);
    match ghost.0 {
        Some(GhostPlace { now, next }) => {
            let pose = animation.ghost.get_or_insert(Pose::resting(now));
            moving |= pose.approach(now, next, fraction, seconds, playback.speed);
        }
        None => animation.ghost = None,
    }

    animation.still = !moving;
    if moving {
        animation.current = if reduced.0 { 0.0 } else { animation.current + seconds };
        awake.keep();
    }
}

/// How far the shark is on its way to its next cell.
struct Stroke {
    next: Cell,
    fraction: f32,
    swimming: bool,
}

impl Stroke {
    fn of(shark: SharkState, course: Option<&Course>, playback: &Playback) -> Self {
        let next = course.and_then(|course| course.cells().next()).unwrap_or(shark.cell);
        let swimming = course.is_some() && !playback.paused;
        Self { next, fraction: if swimming { playback.fraction } else { 0.0 }, swimming }
    }
}

/// Puts the shark's pose in its own `Sprite` and `Transform`, and stamps the rest.
pub(super) fn draw_sharks(
    shark: Single<
        (&Pose, Option<&Course>, &mut Sprite, &mut Transform, &mut Visibility),
        With<Shark>,
    >,
    hunt: Res<Hunt>,
    playback: Res<Playback>,
    ghost: Res<Ghost>,
    animation: Res<Animation>,
    framing: Res<Framing>,
    atlas: Res<Atlas>,
    mut canvas: ResMut<Canvas>,
) {
    let (pose, course, mut sprite, mut transform, mut visibility) = shark.into_inner();
    let state = hunt.sea().shark();
    if let (Some(pose), Some(place)) = (animation.ghost, ghost.0) {
        pose.stamp_ghost(&mut canvas, &framing, place.now.size);
    }
    for &burst in &animation.bursts {
        draw_burst(&mut canvas, burst, framing.is_compact());
    }

    let Stroke { next, fraction, swimming } = Stroke::of(state, course, &playback);
    let closing_in = fraction > 0.25 && hunt.tile(next).is_some_and(|tile| state.can_eat(tile));
    let gulping = animation.bursts.last().is_some_and(|burst| burst.age < 0.2);
    let art = if closing_in || gulping {
        Art::SharkBite
    } else if hunt.ending().is_some() {
        Art::SharkHappy
    } else {
        Art::Shark
    };
    let pose = pose.wagged(if swimming { 0.07 * (animation.current * 11.0).sin() } else { 0.0 });
    pose.stamp_trimmings(&mut canvas, &framing, state.size);

    let body = pose.body(art, &framing);
    let in_sight = body.clipped(framing.view());
    let shown = in_sight.unwrap_or(body);
    *sprite = shown.sprite(&atlas);
    *transform = shown.transform(0.99);
    visibility.set_if_neq(if in_sight.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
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
