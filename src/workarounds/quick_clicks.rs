//! Clicks and taps on buttons, read from the window's own events. It stands in for `ButtonPlugin`.
//!
//! For Bevy 0.19: "`Pointer<Click>` goes by what was hovered a frame before, so it misses a tap that
//! begins and ends within one frame."

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

/// The button that each finger holds down. The mouse is no finger.
#[derive(Default)]
pub(crate) struct Holds(std::collections::HashMap<Option<u64>, Touched>);

#[derive(Clone, Copy)]
pub(crate) struct Touched {
    pub button: Entity,
    pub top: f32,
}

/// A button that has moved further was being scrolled, not pressed.
const SCROLL_SLACK: f32 = 10.0;

impl Holds {
    /// Returns the button that was pressed and, with this event, let go.
    pub fn read(
        &mut self,
        event: &WindowEvent,
        cursor: Option<Vec2>,
        button_at: impl Fn(Vec2) -> Option<Touched>,
    ) -> Option<Entity> {
        let (finger, position, is_down) = match event {
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                (None, cursor, click.state.is_pressed())
            }
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => (Some(touch.id), Some(touch.position), true),
                TouchPhase::Ended => (Some(touch.id), Some(touch.position), false),
                TouchPhase::Canceled => (Some(touch.id), None, false),
                TouchPhase::Moved => return None,
            },
            _ => return None,
        };
        let held = self.0.remove(&finger);
        let here = position.and_then(button_at)?;
        if is_down {
            self.0.insert(finger, here);
        }
        let is_still = |held: Touched| {
            held.button == here.button && (held.top - here.top).abs() < SCROLL_SLACK
        };
        (!is_down && held.is_some_and(is_still)).then_some(here.button)
    }
}
