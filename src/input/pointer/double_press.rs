//! The second half of a double click on a button, which must not act on a board that has come up
//! under the pointer.

use std::time::Duration;

use bevy::{diagnostic::FrameCount, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::mouse::BoardPointer;

const LONGEST_GAP: Duration = Duration::from_millis(500);
/// A screen's first frames can take longer than that, and input waits for them.
const FIRST_FRAMES: u32 = 3;
const FURTHEST: f32 = 24.0;

pub(crate) struct ButtonPress {
    position: Vec2,
    time: Duration,
    frame: u32,
}

pub(crate) fn is_second_press(
    (InRef(event), In(has_pressed_button)): (InRef<WindowEvent>, In<bool>),
    pointer: Res<BoardPointer>,
    time: Res<Time<Real>>,
    frame: Res<FrameCount>,
    mut last: Local<Option<ButtonPress>>,
) -> bool {
    let (position, is_down) = match event {
        WindowEvent::TouchInput(touch) => (touch.position, touch.phase == TouchPhase::Started),
        WindowEvent::MouseButtonInput(click) => {
            (pointer.position.unwrap_or_default(), click.state.is_pressed())
        }
        _ => return false,
    };
    if has_pressed_button {
        *last = Some(ButtonPress { position, time: time.elapsed(), frame: frame.0 });
    }
    let is_soon = |last: &ButtonPress| {
        time.elapsed() - last.time < LONGEST_GAP || frame.0.wrapping_sub(last.frame) <= FIRST_FRAMES
    };
    is_down
        && last
            .take()
            .is_some_and(|last| is_soon(&last) && last.position.distance(position) < FURTHEST)
}
