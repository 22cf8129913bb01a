//! The list of keys.

use bevy::prelude::*;

use super::{
    dialog::{Choice, Dismiss, dialog},
    widgets::{BODY, bold, text},
};
use crate::{
    input::{Action, Key, Keymap, Overlay},
    text::tr,
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_help);
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct Help;

impl Action for Help {}

/// Ends a screen's keymap with the keys that list it.
pub(crate) fn with_help(keymap: Keymap) -> Keymap {
    keymap.line(tr!("keys-help"), [('?', Help)]).also(Key::F1, Help)
}

fn open_help(_: On<Help>, keymap: Single<&Keymap, Without<Overlay>>, mut commands: Commands) {
    let columns = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::auto(keymap.help.len().div_ceil(2) as u16),
        row_gap: px(7),
        column_gap: px(32),
        ..default()
    };
    let lines = keymap.help.clone().into_iter().map(|line| {
        let keys = Node { width: px(112), ..default() };
        (
            Node::default(),
            children![
                (bold(line.keys, BODY, palette::GOLD), TextLayout::no_wrap(), keys),
                (text(line.meaning, BODY, palette::TEXT), TextLayout::no_wrap())
            ],
        )
    });
    commands.spawn(dialog(
        tr!("keys-title"),
        (columns, Children::spawn(SpawnIter(lines))),
        vec![Choice::new(tr!("close"), Key::Escape, Dismiss)],
        Overlay { lets_keys_through: false },
    ));
}
