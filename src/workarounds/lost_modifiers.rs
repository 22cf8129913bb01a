//! The modifiers that the system says were held for each key press.
//!
//! For Bevy 0.19: "`KeyboardInput` has no modifiers, and an input method swallows a Ctrl that is
//! pressed in mid-syllable."

use std::collections::VecDeque;

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::event::WindowEvent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    /// Ctrl, or the Mac's Cmd.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
}

/// One for each of this frame's presses, in order.
pub(crate) fn read_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<Modifiers>,
) -> VecDeque<Modifiers> {
    let mut reported = VecDeque::new();
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let keys = modifiers.state();
                let control = keys.control_key() || keys.super_key();
                *held = Modifiers { control, shift: keys.shift_key(), alt: keys.alt_key() };
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                reported.push_back(*held)
            }
            _ => {}
        }
    }
    reported
}
