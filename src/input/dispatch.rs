//! Takes input from the queue and carries it out, so that each piece sees what the last one did.

use bevy::{picking::PickingSystems, prelude::*, window::WindowEvent};

use super::{
    BoardPointer, Key, Keymap, Overlay, Typing,
    action::AnyAction,
    keys::{
        focus::{Steered, drop_focus, steer_focus, turn_page},
        input_method::holds_up_click,
        typing,
    },
    pointer::{
        double_press::is_second_press, mouse::read_mouse, presses::read_press, touch::read_touch,
    },
    queue::{Input, InputQueue, KeyPress, collect},
};
use crate::workarounds::lost_modifiers::read_modifiers;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        (InputSystems::Collect, InputSystems::Dispatch).chain().after(PickingSystems::Last),
    );
    app.add_systems(
        PreUpdate,
        (
            read_modifiers.pipe(collect).in_set(InputSystems::Collect),
            dispatch.in_set(InputSystems::Dispatch),
        ),
    );
}

/// They are in `PreUpdate`, so that a change of screen is over before anything is shown.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputSystems {
    Collect,
    Dispatch,
}

fn dispatch(world: &mut World) {
    let mut acted = false;
    while !holds_up_click(world)
        && let Some(input) = world.resource_mut::<InputQueue>().waiting.pop_front()
    {
        if matches!(input, Input::Key(_)) {
            world.resource_mut::<BoardPointer>().is_set_aside = true;
        }
        let Some(input) = past_the_focus(world, input) else {
            continue;
        };
        let Some(action) = action_of(world, &input) else {
            pass_on(world, input);
            continue;
        };
        if action.repeats {
            action.perform(world);
            acted = true;
        } else if acted {
            world.resource_mut::<InputQueue>().waiting.push_front(input);
            return;
        } else {
            action.perform(world);
            return;
        }
    }
}

/// A key may move the focus, and then is used up, or press the button that has it.
fn past_the_focus(world: &mut World, input: Input) -> Option<Input> {
    let Input::Key(press @ KeyPress { readings, .. }) = &input else {
        return Some(input);
    };
    let Some(&chord) = readings.first() else {
        return Some(input);
    };
    let is_bound = bound_to(world, press).is_some();
    match world.run_system_cached_with(steer_focus, (chord, is_bound)).ok().flatten() {
        None => Some(input),
        Some(Steered::Moved) => None,
        Some(Steered::Pressed(button)) => (!press.repeat).then_some(Input::Button(button)),
    }
}

fn action_of(world: &mut World, input: &Input) -> Option<AnyAction> {
    match input {
        Input::Action(action) => Some(action.clone()),
        // A button that went with its screen has none.
        Input::Button(button) => world.get::<AnyAction>(*button).cloned(),
        Input::Key(press) => {
            bound_to(world, press).filter(|action| action.repeats || !press.repeat)
        }
        Input::Composing(_) | Input::FieldText(_) | Input::Pointer(_) => None,
    }
}

fn bound_to(world: &mut World, press: &KeyPress) -> Option<AnyAction> {
    for (keymap, overlay) in world.query::<(&Keymap, &Overlay)>().iter(world) {
        let action = keymap.action_for(&press.readings, false);
        if action.is_some() || !overlay.lets_keys_through {
            return action;
        }
    }
    let typing = world.resource::<Typing>().field.is_some();
    let mut screens = world.query_filtered::<&Keymap, Without<Overlay>>();
    screens.single(world).ok()?.action_for(&press.readings, typing)
}

/// Gives what is no action to the text field or the board.
fn pass_on(world: &mut World, input: Input) {
    match input {
        Input::Key(press) => match press.readings.first().map(|chord| chord.key) {
            Some(Key::PageUp) => _ = world.run_system_cached_with(turn_page, -1.0),
            Some(Key::PageDown) => _ = world.run_system_cached_with(turn_page, 1.0),
            _ => typing::press_key(world, &press),
        },
        Input::Composing(ime) => typing::compose(world, ime),
        Input::FieldText(text) => typing::take_text(world, text),
        Input::Pointer(event) => {
            if matches!(event, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_)) {
                _ = world.run_system_cached(drop_focus);
                typing::follow_click(world);
            }
            let button = world.run_system_cached_with(read_press, &event).ok().flatten();
            if let Some(button) = button {
                world.resource_mut::<InputQueue>().waiting.push_front(Input::Button(button));
            }
            if let Ok(true) =
                world.run_system_cached_with(is_second_press, (&event, button.is_some()))
            {
                return;
            }
            match event {
                WindowEvent::TouchInput(touch) => {
                    _ = world.run_system_cached_with(read_touch, touch)
                }
                mouse => _ = world.run_system_cached_with(read_mouse, mouse),
            }
        }
        Input::Button(_) | Input::Action(_) => {}
    }
}
