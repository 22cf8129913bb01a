//! Input as a stream, not as this frame's state, so that none is lost or reordered however fast it
//! comes.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::*,
    ui_widgets::Activate,
    window::WindowEvent,
    winit::RawWinitWindowEvent,
};

use super::{
    Chord,
    action::{Action, AnyAction, Leaving},
    devices::Devices,
};
use crate::workarounds::lost_modifiers::Modifiers;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_message::<RawWinitWindowEvent>()
        .add_observer(drop_clicks);
    app.add_observer(|pressed: On<Activate>, mut queue: ResMut<InputQueue>| {
        queue.waiting.push_back(Input::Button(pressed.entity));
    });
}

/// Clicks and touches were aimed at the screen that is going. Keys go on to the next.
fn drop_clicks(_: On<Leaving>, mut queue: ResMut<InputQueue>) {
    use WindowEvent::{MouseButtonInput, TouchInput};
    queue
        .waiting
        .retain(|input| !matches!(input, Input::Pointer(MouseButtonInput(_) | TouchInput(_))));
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
}

impl InputQueue {
    /// Asks for an action, after whatever the user has already done.
    pub fn request(&mut self, action: impl Action) {
        self.waiting.push_back(Input::Action(AnyAction::new(action)));
    }

    /// For putting back what the waiting input was aimed at.
    pub fn request_first(&mut self, action: AnyAction) {
        self.waiting.push_front(Input::Action(action));
    }

    #[allow(dead_code, reason = "only a page has fields of its own")]
    pub fn fill(&mut self, field: FieldText) {
        self.waiting.push_back(Input::FieldText(field));
    }

    /// For one of many in a row, as from a drag, which need not have a frame each.
    pub fn request_repeating(&mut self, action: impl Action) {
        self.waiting
            .push_back(Input::Action(AnyAction { repeats: true, ..AnyAction::new(action) }));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn read_key(&mut self, event: &KeyboardInput, reported: &mut VecDeque<Modifiers>) {
        let pressed = event.state.is_pressed();
        if pressed && let Some(reported) = reported.pop_front() {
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

/// Puts this frame's events at the end of the queue.
pub(super) fn collect(
    In(mut reported): In<VecDeque<Modifiers>>,
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut devices: ResMut<Devices>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                devices.set_if_neq(Devices { keyboard: true, ..*devices });
                queue.read_key(key, &mut reported);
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
