//! Input as a stream, not as this frame's state, so that none is lost or reordered however fast it
//! comes.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::*,
    window::WindowEvent,
    winit::RawWinitWindowEvent,
};
use winit::event::WindowEvent as WinitEvent;

use super::{
    action::{Action, AnyAction},
    devices::Devices,
    keys::chord::{Chord, Modifiers},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().add_message::<RawWinitWindowEvent>();
}

pub(super) struct KeyPress {
    pub readings: Vec<Chord>,
    /// What it would type in a field.
    pub text: Option<String>,
    pub repeat: bool,
}

/// What the user has in a real text field that a page lays over one of ours.
pub(crate) struct FieldText {
    pub field: Entity,
    pub text: String,
    /// Whether the user has left it.
    pub done: bool,
}

pub(super) enum Input {
    Key(KeyPress),
    Composing(Ime),
    FieldText(FieldText),
    Pointer(WindowEvent),
    Button(Entity),
    Action(AnyAction),
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    pub(super) waiting: VecDeque<Input>,
    held: Modifiers,
    /// What the system says was held for each of this frame's presses.
    reported: VecDeque<Modifiers>,
}

impl InputQueue {
    /// Asks for an action, after whatever the user has already done.
    pub fn request(&mut self, action: impl Action) {
        self.waiting.push_back(Input::Action(AnyAction::new(action)));
    }

    /// Drops the clicks and touches that were aimed at a screen that is going. Keys go on to the next.
    pub fn drop_clicks(&mut self) {
        use WindowEvent::{MouseButtonInput, TouchInput};
        self.waiting
            .retain(|input| !matches!(input, Input::Pointer(MouseButtonInput(_) | TouchInput(_))));
    }

    fn read_key(&mut self, event: &KeyboardInput) {
        let pressed = event.state.is_pressed();
        if pressed && let Some(reported) = self.reported.pop_front() {
            self.held = reported;
        }
        // By place as well, since Shift and Alt together can change what each of them is called.
        match (&event.logical_key, event.key_code) {
            (Logical::Shift, _) | (_, KeyCode::ShiftLeft | KeyCode::ShiftRight) => {
                self.held.shift = pressed;
            }
            (Logical::Control | Logical::Super, _)
            | (_, KeyCode::ControlLeft | KeyCode::SuperLeft | KeyCode::SuperRight) => {
                self.held.control = pressed;
            }
            (Logical::Alt, _) | (_, KeyCode::AltLeft) => self.held.alt = pressed,
            _ if pressed => {
                let text = event.text.as_ref().filter(|text| !text.contains(char::is_control));
                self.waiting.push_back(Input::Key(KeyPress {
                    readings: Chord::readings(event, self.held),
                    text: text.filter(|_| !self.held.control).map(ToString::to_string),
                    repeat: event.repeat,
                }));
            }
            _ => {}
        }
    }
}

/// Input that comes by way of a page.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
impl InputQueue {
    pub fn press(&mut self, button: Entity) {
        self.waiting.push_back(Input::Button(button));
    }

    pub fn fill(&mut self, field: FieldText) {
        self.waiting.push_back(Input::FieldText(field));
    }
}

/// An input method swallows a Ctrl that is pressed in mid-syllable, so only the system knows of it.
pub(super) fn read_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<Modifiers>,
    mut queue: ResMut<InputQueue>,
) {
    queue.reported.clear();
    for raw in events.read() {
        match &raw.event {
            WinitEvent::ModifiersChanged(modifiers) => {
                let keys = modifiers.state();
                let control = keys.control_key() || keys.super_key();
                *held = Modifiers { control, shift: keys.shift_key(), alt: keys.alt_key() };
            }
            WinitEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                queue.reported.push_back(*held);
            }
            _ => {}
        }
    }
}

/// Puts this frame's events at the end of the queue.
pub(super) fn collect(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut devices: ResMut<Devices>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                devices.set_if_neq(Devices { keyboard: true, ..*devices });
                queue.read_key(key);
            }
            WindowEvent::KeyboardFocusLost(_) => queue.held = Modifiers::default(),
            WindowEvent::Ime(ime) => queue.waiting.push_back(Input::Composing(ime.clone())),
            WindowEvent::MouseButtonInput(_)
            | WindowEvent::CursorMoved(_)
            | WindowEvent::CursorLeft(_)
            | WindowEvent::MouseWheel(_)
            | WindowEvent::TouchInput(_) => queue.waiting.push_back(Input::Pointer(event.clone())),
            _ => {}
        }
    }
}
