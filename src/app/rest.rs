//! The window draws only while something is happening.
//!
//! Whatever changes on the screen keeps it awake. A system that must run while nothing changes, such
//! as one that waits for a timer, writes Bevy's `RequestRedraw`.

use std::time::Duration;

use bevy::{
    ecs::message::MessageCursor,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

use crate::{
    input::InputQueue,
    platform::Waker,
    sim::{large::gradual::GradualLoading, steering::Seek},
    view::Stamp,
};

/// Layout, text and the render thread each lag a frame behind a change.
const FRAMES_TO_SETTLE: u8 = 4;
const LONGEST_FRAME: Duration = Duration::from_millis(200);
/// Time spent asleep must not count as time swum.
const FRAME_AFTER_REST: Duration = Duration::from_millis(10);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(FramesToDraw(2 * FRAMES_TO_SETTLE));
    let is_busy = has_changed.or_eager(has_work).or_eager(on_message::<WindowEvent>);
    app.add_systems(Last, (stay_awake.run_if(is_busy), rest_when_idle).chain());
}

/// At 0 nothing has moved for long enough that the screen is up to date.
#[derive(Resource)]
pub(crate) struct FramesToDraw(pub u8);

fn has_changed(
    changed: Query<
        (),
        Or<(
            Changed<Stamp>,
            Changed<Node>,
            Changed<ComputedNode>,
            Changed<Text>,
            Changed<ImageNode>,
            Changed<BackgroundColor>,
            Changed<ScrollPosition>,
        )>,
    >,
    mut unstamped: RemovedComponents<Stamp>,
    mut despawned: RemovedComponents<Node>,
) -> bool {
    unstamped.read().count() + despawned.read().count() > 0 || !changed.is_empty()
}

fn has_work(
    waker: Res<Waker>,
    input: Res<InputQueue>,
    seek: Res<Seek>,
    loading: Res<GradualLoading>,
) -> bool {
    waker.was_woken() || !input.is_empty() || *seek != Seek::Idle || !loading.is_idle()
}

fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

pub(crate) fn rest_when_idle(
    mut frames: ResMut<FramesToDraw>,
    mut requests: ResMut<Messages<RequestRedraw>>,
    mut seen: Local<MessageCursor<RequestRedraw>>,
    mut time: ResMut<Time<Virtual>>,
) {
    if !seen.is_empty(&requests) {
        frames.0 = frames.0.max(FRAMES_TO_SETTLE);
    }
    frames.0 = frames.0.saturating_sub(1);
    if frames.0 > 0 {
        requests.write(RequestRedraw);
    }
    // Our own request is no reason for another.
    seen.clear(&requests);
    time.set_max_delta(if frames.0 > 0 { LONGEST_FRAME } else { FRAME_AFTER_REST });
}
