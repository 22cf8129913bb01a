//! The shark's sprite, which glides after its `Position`, and its bites.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Canvas, Draw, Framing, Layer, Pose, Stamp, Stamper, Subject, centre, palette, pose::Stride,
    unstamp,
};
use crate::{
    picture::Art,
    rules::{Encounter, FishSize, SharkState, Tile},
    sim::{Ate, Course, Ended, Fish, FishIndex, Playback, Position, Shark},
};

/// Real seconds that a meal's burst of bubbles lasts.
const BURST: f32 = 0.45;
/// More meals than this in one frame go by too fast to show a bite.
const MOST_BITES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReducedMotion>().init_resource::<Animation>().add_observer(give_pose);
    app.add_systems(
        Update,
        (
            (follow_messages, glide).chain().in_set(Draw::Glide),
            dress_shark.in_set(Draw::Shark),
            undress_shark.run_if(not(resource_equals(Subject::Hunt))).in_set(Draw::Show),
        ),
    );
}

/// Whether sharks go from cell to cell at once, and nothing else moves.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ReducedMotion(pub bool);

#[derive(Resource, Default)]
pub(crate) struct Animation {
    pub(super) stride: Stride,
    /// Real seconds of swimming, which bob the fish and wag the tail.
    pub(super) current: f32,
    bursts: Vec<Burst>,
    is_swimming: bool,
    has_ended: bool,
    /// Whether the picture has caught up with the simulation.
    pub still: bool,
}

#[derive(Clone, Copy)]
struct Burst {
    at: Vec2,
    fish: FishSize,
    grew: bool,
    /// From 0 to 1.
    age: f32,
}

pub(super) fn state_of(shark: &Shark, position: &Position) -> SharkState {
    SharkState { cell: position.0, size: shark.size, eaten: shark.eaten }
}

fn give_pose(added: On<Add, Shark>, sharks: Query<(&Shark, &Position)>, mut commands: Commands) {
    if let Ok((shark, position)) = sharks.get(added.entity) {
        commands.entity(added.entity).try_insert(Pose::resting(state_of(shark, position)));
        commands.insert_resource(Animation::default());
    }
}

fn follow_messages(
    shark: Single<(&Shark, Ref<Position>)>,
    mut meals: MessageReader<Ate>,
    mut endings: MessageReader<Ended>,
    mut animation: ResMut<Animation>,
) {
    let (shark, position) = shark.into_inner();
    let shows_bites = meals.len() <= MOST_BITES && !position.is_added();
    if let Some(&Ate { meal }) = meals.read().last()
        && shows_bites
        && meal.cell == position.0
    {
        let grew = shark.eaten == 0;
        animation.bursts.push(Burst { at: centre(meal.cell), fish: meal.size, grew, age: 0.0 });
    }
    let has_just_ended = endings.read().count() > 0;
    animation.has_ended = has_just_ended || (animation.has_ended && !position.is_changed());
}

fn glide(
    shark: Single<(&Shark, &Position, Option<&Course>, &mut Pose)>,
    playback: Res<Playback>,
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    mut animation: ResMut<Animation>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (shark, position, course, mut pose) = shark.into_inner();
    animation.is_swimming = course.is_some() && !playback.paused;
    let stride = Stride {
        fraction: if animation.is_swimming && !reduced.0 { playback.fraction() } else { 0.0 },
        // Given a whole second, everything arrives.
        real_seconds: if reduced.0 { 1.0 } else { time.delta_secs() },
        speed: playback.speed,
    };
    animation.stride = stride;
    animation.bursts.retain_mut(|burst| {
        burst.age += stride.real_seconds / BURST;
        burst.age < 1.0
    });

    let next = course.and_then(|course| course.cells().next()).unwrap_or(position.0);
    let has_moved = pose.approach(state_of(shark, position), next, stride);
    animation.still = !has_moved && !animation.is_swimming && animation.bursts.is_empty();
    if !animation.still {
        animation.current = if reduced.0 { 0.0 } else { animation.current + stride.real_seconds };
        redraw.write(RequestRedraw);
    }
}

fn dress_shark(
    shark: Single<(Entity, &Shark, &Position, Option<&Course>, &Pose)>,
    fish: Query<&Fish>,
    index: Res<FishIndex>,
    animation: Res<Animation>,
    framing: Res<Framing>,
    mut canvas: ResMut<Canvas>,
    mut stamper: Stamper,
) {
    let (entity, shark, position, course, pose) = *shark;
    for &burst in &animation.bursts {
        draw_burst(&mut canvas, burst, framing.is_compact());
    }
    let ahead = course.and_then(|course| fish.get(index.get(course.cells().next()?)?).ok());
    let is_food = |fish: &Fish| state_of(shark, position).can_eat(Tile::Fish(fish.size));
    let closing_in = animation.stride.fraction > 0.25 && ahead.is_some_and(is_food);
    let gulping = animation.bursts.last().is_some_and(|burst| burst.age < 0.2);
    let art = if closing_in || gulping {
        Art::SharkBite
    } else if animation.has_ended {
        Art::SharkHappy
    } else {
        Art::Shark
    };
    let wag = if animation.is_swimming { 0.07 * (animation.current * 11.0).sin() } else { 0.0 };
    pose.stamp_trimmings(&mut canvas, &framing, shark.size);
    pose.stamp_growth(&mut canvas, &framing, state_of(shark, position));
    stamper.put(entity, *pose.wagged(wag).body(art, &framing).raise(0.99));
}

fn undress_shark(shark: Single<Entity, (With<Shark>, With<Stamp>)>, mut commands: Commands) {
    commands.entity(*shark).queue_silenced(unstamp);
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
