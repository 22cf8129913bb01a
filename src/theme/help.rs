//! The list of keys, or with no keyboard, of gestures.

use bevy::prelude::*;

use super::{
    BODY, Reopen, SMALL, bold,
    dialog::{Choice, dialog},
    icon_button,
    layout::Layout,
    text, unbroken,
};
use crate::{
    input::{Devices, Key, Keymap, Overlay},
    text::tr,
    view::{Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_help);
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
struct Help;

/// `screens/` shows these two, which the help leads to from anywhere.
#[derive(Event, Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct ShowRules {
    /// The page with this rule on it is shown.
    pub first: usize,
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct ShowSettings;

pub(crate) fn help_button() -> impl Bundle {
    icon_button(Help, Icon::Help, tr!("help"))
}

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
    let columns = if devices.keyboard && *layout != Layout::Tall { 2 } else { 1 };
    let is_cramped = devices.keyboard && !layout.is_wide();
    let (size, gap) = if is_cramped { (SMALL, 1.0) } else { (BODY, 7.0) };
    let grid = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::auto(lines.len().div_ceil(columns) as u16),
        row_gap: px(gap),
        column_gap: px(32),
        ..default()
    };
    let lines = lines.into_iter().map(move |line| {
        let keys = Node { width: px(8.0 * size), flex_shrink: 0.0, ..default() };
        (
            Node::default(),
            children![
                (unbroken(bold(line.keys, size, palette::GOLD)), keys),
                unbroken(text(line.meaning, size, palette::TEXT))
            ],
        )
    });
    let help = dialog(
        title,
        (grid, Children::spawn(SpawnIter(lines))),
        vec![
            Choice::new(tr!("rules"), 'R', ShowRules::default()),
            Choice::new(tr!("settings"), 'S', ShowSettings),
            Choice::close(),
        ],
    );
    commands.spawn((help, Reopen::by(Help)));
}
