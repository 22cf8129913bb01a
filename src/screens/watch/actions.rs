//! What someone watching can ask for, and by which keys.

use bevy::prelude::*;

use super::speed::SpeedAction;
use crate::{
    input::{Key, Keymap},
    rules::Direction,
    screens::hud::{NumberMeals, ToggleGhost, with_level_keys},
    session::{Go, Screen},
    text::tr,
};

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum WatchAction {
    Pause,
    StepBack,
    Step,
    PreviousMeal,
    NextMeal,
    ToStart,
    ToEnd,
    Seek(u64),
    Restart,
    SearchView,
    StepSearch,
    TakeOver,
}

pub(super) fn keymap(is_replay: bool) -> Keymap {
    use Direction::*;
    use WatchAction::*;
    let keymap = Keymap::default()
        .line(tr!("keys-step"), [(Key::Arrow(Left), StepBack), (Key::Arrow(Right), Step)])
        .line(tr!("keys-meal"), [(Key::Arrow(Up), PreviousMeal), (Key::Arrow(Down), NextMeal)])
        .repeating()
        .line(tr!("keys-pause"), [(Key::Space, Pause)])
        .line(tr!("keys-ends"), [(Key::Home, ToStart), (Key::End, ToEnd)])
        .line(tr!("keys-speed"), [('-', SpeedAction::Slower), ('+', SpeedAction::Faster)])
        .also('=', SpeedAction::Faster)
        .line(tr!("keys-take-over"), [('T', TakeOver)])
        .line(tr!("keys-play-level"), [(Key::Tab, Go::Screen(Screen::Play))])
        .gesture(tr!("input-drag"), tr!("gesture-timeline"))
        .line(tr!("restart"), [('R', Restart)]);
    with_level_keys(if is_replay {
        keymap
            .line(tr!("keys-ghost"), [('G', ToggleGhost)])
            .also('Z', Go::Screen(Screen::Play))
            .also('B', Restart)
    } else {
        keymap
            .line(tr!("keys-search"), [('V', SearchView)])
            .line(tr!("keys-step-search"), [('S', StepSearch)])
            .line(tr!("keys-number"), [('N', NumberMeals)])
            .line(tr!("keys-my-program"), [('P', Go::Screen(Screen::Why))])
    })
}
