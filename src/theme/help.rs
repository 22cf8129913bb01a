//! The list of keys, or with no keyboard, of gestures.

use bevy::prelude::*;

use super::{BODY, Choice, DialogWidth, Layout, Reopen, bold, column, dialog, text};
use crate::{
    input::{Devices, Key, Keymap, Overlay},
    text::tr,
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_help);
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(super) struct Help;

/// `screens/` shows these two, which the help leads to from anywhere.
#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct ShowRules;

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct ShowSettings;

/// Ends a screen's keymap with the keys that list it.
pub(crate) fn with_help(keymap: Keymap) -> Keymap {
    keymap.line(tr!("keys-help"), [('?', Help)]).also(Key::F1, Help)
}

fn open_help(
    _: On<Help>,
    keymap: Single<&Keymap, Without<Overlay>>,
    layout: Res<Layout>,
    devices: Res<Devices>,
    mut commands: Commands,
) {
    let (title, lines) = if devices.keyboard {
        (tr!("keys-title"), keymap.help.clone())
    } else {
        (tr!("gestures-title"), keymap.gestures.clone())
    };
    let columns = if devices.keyboard && layout.is_wide() { 2 } else { 1 };
    let grid = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::auto(lines.len().div_ceil(columns) as u16),
        grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0),
        column_gap: px(24),
        ..column(7.0)
    };
    let lines = lines.into_iter().map(move |line| {
        let part = |share| Node { width: percent(share), ..column(0.0) };
        (
            Node { justify_content: JustifyContent::SpaceBetween, ..default() },
            children![
                (part(36), children![bold(line.keys, BODY, palette::GOLD)]),
                (part(62), children![text(line.meaning, BODY, palette::TEXT)])
            ],
        )
    });
    let width = DialogWidth(if columns == 2 { 820.0 } else { 500.0 });
    let help = dialog(
        title,
        (width, grid, Children::spawn(SpawnIter(lines))),
        vec![
            Choice::new(tr!("rules"), 'R', ShowRules),
            Choice::new(tr!("settings"), 'S', ShowSettings),
            Choice::close(),
        ],
    );
    commands.spawn((help, Reopen::by(Help)));
}
