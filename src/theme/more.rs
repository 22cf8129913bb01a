//! The actions that a screen keeps one step away, behind its More button.

use bevy::prelude::*;

use super::{
    BODY, Choice, Reopen, ShowSettings, column,
    dialog::{card_with, keymap_of, list_of, listed_node},
    filling,
    help::{Help, with_help},
    icon_button, picture, text,
    widgets::buttons::{KeyCap, any_pressable},
};
use crate::{
    input::{Action, AnyAction, Key, Keymap, Overlay},
    text::tr,
    view::{Art, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_more);
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct ShowMore;

pub(crate) fn more_button() -> impl Bundle {
    icon_button(ShowMore, Icon::More, tr!("more"))
}

/// Ends the keymap of a screen with a board, where Tab cannot lead to the More button.
pub(crate) fn with_more_and_help(keymap: Keymap) -> Keymap {
    with_help(keymap.line(tr!("keys-more"), [('O', ShowMore)]))
}

/// It sits on a screen's root, beside the keymap that has their keys.
#[derive(Component, Clone, Default)]
pub(crate) struct MoreActions(Vec<Extra>);

#[derive(Clone)]
struct Extra {
    action: AnyAction,
    icon: Icon,
    label: String,
}

impl MoreActions {
    pub fn with(self, action: impl Action, icon: Icon, label: String) -> Self {
        self.with_if(true, action, icon, label)
    }

    pub fn with_if(
        mut self,
        is_wanted: bool,
        action: impl Action,
        icon: Icon,
        label: String,
    ) -> Self {
        self.0.extend(is_wanted.then(|| Extra { action: AnyAction::new(action), icon, label }));
        self
    }
}

fn show_more(
    _: On<ShowMore>,
    screen: Single<(&MoreActions, &Keymap), Without<Overlay>>,
    mut commands: Commands,
) {
    let (actions, screen_keys) = *screen;
    let actions = actions.clone().with(ShowSettings, Icon::Settings, tr!("settings"));
    let list = commands.spawn(list_of(())).id();
    let mut keymap = keymap_of([&Choice::close()]);
    for Extra { action, icon, label } in actions.with(Help, Icon::Help, tr!("help")).0 {
        // In a dialog, Tab moves the focus.
        let chord = screen_keys.chord_for(&action).filter(|chord| chord.key != Key::Tab);
        if let Some(chord) = chord {
            keymap = keymap.bind(chord, action.clone());
        }
        let mut button = commands.spawn((
            (ChildOf(list), any_pressable(action.clone(), listed_node())),
            children![
                picture(Art::Icon(icon), 16.0, palette::TEXT),
                (
                    filling(column(0.0)),
                    Pickable::IGNORE,
                    children![text(label, BODY, palette::TEXT)]
                ),
                KeyCap::Fixed(chord).widget()
            ],
        ));
        // So that its screen can light it.
        action.mark(&mut button);
    }
    let body = (Node::default(), Children::spawn(WithOneRelated(list)));
    let dialog = card_with(tr!("more"), body, vec![Choice::close()]);
    commands.spawn((dialog, keymap, Reopen::by(ShowMore)));
}
