//! Turns key presses into actions.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
};

use super::{
    Action, Screen, Ui,
    dialog::Dialog,
    keys::{WHILE_TYPING, keys_on},
    layout::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Presses>();
    app.add_systems(Update, (queue_presses, send_actions).chain().in_set(Ui::Read));
}

struct Press {
    chord: String,
    repeat: bool,
}

#[derive(Resource, Default)]
struct Presses(VecDeque<Press>);

#[derive(Default)]
struct Modifiers {
    control: bool,
    shift: bool,
}

/// Reads keys as a stream, not as this frame's state, so that none is lost however fast they come.
fn queue_presses(
    mut input: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    mut presses: ResMut<Presses>,
) {
    for event in input.read() {
        let pressed = event.state.is_pressed();
        match event.key_code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => held.shift = pressed,
            KeyCode::ControlLeft
            | KeyCode::ControlRight
            | KeyCode::SuperLeft
            | KeyCode::SuperRight => held.control = pressed,
            _ if event.logical_key == Key::Control => held.control = pressed,
            _ if pressed => presses
                .0
                .extend(chord(event, &held).map(|chord| Press { chord, repeat: event.repeat })),
            _ => {}
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::default();
    }
}

/// Moves go through together. Any other action gets a frame to itself, since it may change what the next key means.
fn send_actions(
    mut presses: ResMut<Presses>,
    screen: Res<State<Screen>>,
    dialog: Option<Single<&Dialog>>,
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
    mut actions: MessageWriter<Action>,
    mut notice: ResMut<Notice>,
) {
    let mut keys = dialog.as_ref().map_or(Vec::new(), |dialog| dialog.keys.clone());
    if dialog.as_ref().is_none_or(|dialog| dialog.lets_keys_through) {
        let typing = focus.get().is_some_and(|field| fields.contains(field));
        if typing { keys.extend(WHILE_TYPING) } else { keys.extend(keys_on(**screen)) }
    }
    let mut moved = false;
    while let Some(press) = presses.0.pop_front() {
        match keys.iter().find(|(key, _)| *key == press.chord) {
            Some(&(_, action)) if is_move(action) || !(press.repeat || moved) => {
                notice.clear();
                actions.write(action);
                moved = true;
                if !is_move(action) {
                    return;
                }
            }
            Some(_) if !press.repeat => return presses.0.push_front(press),
            _ => {}
        }
    }
}

/// Whether an action repeats while its key is held.
fn is_move(action: Action) -> bool {
    use Action::*;
    matches!(action, Arrow(_) | Undo | Redo | Step | StepBack | NextMeal | PreviousMeal | Resize(_))
}

/// A key press as the table writes it.
fn chord(event: &KeyboardInput, held: &Modifiers) -> Option<String> {
    let name = match &event.logical_key {
        Key::Character(text) if text.chars().all(|c| c.is_ascii_graphic()) => text.to_uppercase(),
        // On a Korean or Russian layout, letters go by where they are on the keyboard.
        Key::Character(_) => format!("{:?}", event.key_code).strip_prefix("Key")?.to_owned(),
        Key::Escape => "Esc".into(),
        named => format!("{named:?}").replace("Arrow", ""),
    };
    // Shift is how a digit or a symbol such as `?` was typed, so it is not part of its name.
    let shift = held.shift && name.chars().all(char::is_alphabetic);
    Some(format!(
        "{}{}{name}",
        if held.control { "Ctrl+" } else { "" },
        if shift { "Shift+" } else { "" }
    ))
}
