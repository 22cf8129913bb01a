//! Keeps the input method on exactly while a field is typed in, and gets its last syllable out of it.

use std::time::Duration;

use bevy::{
    prelude::*,
    ui_widgets::ImeSystems,
    window::{RawHandleWrapper, WindowEvent},
};

use super::typing::{self, Typing};
use crate::{
    input::{InputQueue, queue::Input},
    platform::Instant,
    workarounds::held_syllable::nudge_input_method,
};

/// An input method that holds nothing does not answer.
const LONGEST_WAIT: Duration = Duration::from_millis(150);
/// Frames can be slower than that, and an answer is seen only on a later one.
const FEWEST_FRAMES: u32 = 3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Asked>();
    // Bevy's own switch follows its focus, which a click clears before the queue has caught up.
    app.configure_sets(PreUpdate, ImeSystems::ToggleWindowIMEInput.run_if(|| false));
    app.add_systems(Update, switch_input_method);
}

/// When the input method was asked for the syllable that it holds.
#[derive(Resource, Default)]
struct Asked(Option<Wait>);

struct Wait {
    since: Instant,
    frames: u32,
}

fn switch_input_method(
    typing: Res<Typing>,
    window: Single<(&mut Window, Option<&RawHandleWrapper>)>,
    mut reports: MessageReader<Ime>,
    mut just_switched: Local<bool>,
) {
    let (mut window, handle) = window.into_inner();
    let came_on = reports.read().filter(|report| matches!(report, Ime::Enabled { .. })).count() > 0;
    if let Some(handle) = handle.filter(|_| *just_switched || came_on) {
        nudge_input_method(handle);
    }
    *just_switched = window.ime_enabled != typing.field.is_some();
    if *just_switched {
        window.ime_enabled = typing.field.is_some();
    }
}

/// Whether the next input is a click that must wait for the field's last syllable.
pub(crate) fn holds_up_click(world: &mut World) -> bool {
    let is_press = matches!(
        world.resource::<InputQueue>().waiting.front(),
        Some(Input::Pointer(WindowEvent::MouseButtonInput(click))) if click.state.is_pressed()
    );
    let asked = world.resource_mut::<Asked>().0.take();
    if !is_press || world.resource::<Typing>().field.is_none() {
        return false;
    }
    let wait = match asked {
        Some(wait) => Wait { frames: wait.frames + 1, ..wait },
        None if ask(world) => Wait { since: Instant::now(), frames: 0 },
        None => return false,
    };
    if take_answer(world) || (wait.since.elapsed() > LONGEST_WAIT && wait.frames >= FEWEST_FRAMES) {
        return false;
    }
    world.resource_mut::<Asked>().0 = Some(wait);
    true
}

fn ask(world: &mut World) -> bool {
    world.query::<&RawHandleWrapper>().single(world).is_ok_and(nudge_input_method)
}

/// Lets composed text overtake the click. Returns whether a syllable was finished.
fn take_answer(world: &mut World) -> bool {
    let waiting = std::mem::take(&mut world.resource_mut::<InputQueue>().waiting);
    let mut committed = false;
    for input in waiting {
        match input {
            Input::Composing(ime) if !committed => {
                committed = matches!(ime, Ime::Commit { .. });
                typing::compose(world, ime);
            }
            other => world.resource_mut::<InputQueue>().waiting.push_back(other),
        }
    }
    committed
}
