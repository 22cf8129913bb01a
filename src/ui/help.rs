//! The list of keys.

use bevy::prelude::*;

use super::{
    Action, Screen, Ui,
    dialog::{Choice, dialog},
    keys::BINDINGS,
    widgets::{BODY, bold, text},
};
use crate::view::palette;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_help.in_set(Ui::Act));
}

fn open_help(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if actions.read().last() != Some(&Action::Help) {
        return;
    }
    let lines: Vec<_> = BINDINGS
        .iter()
        .filter(|binding| binding.screens.contains(&screen))
        .map(|binding| binding.help)
        .collect();
    let columns = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::auto(lines.len().div_ceil(2) as u16),
        row_gap: px(7),
        column_gap: px(32),
        ..default()
    };
    let line = |(keys, meaning)| {
        (
            Node::default(),
            children![
                (
                    bold(keys, BODY, palette::GOLD),
                    TextLayout::no_wrap(),
                    Node { width: px(112), ..default() }
                ),
                (text(meaning, BODY, palette::TEXT), TextLayout::no_wrap())
            ],
        )
    };
    let body = (columns, Children::spawn(SpawnIter(lines.into_iter().map(line))));
    commands.spawn(dialog(
        **screen,
        "Keys",
        body,
        vec![Choice("Close", "Esc", Action::Dismiss)],
        false,
    ));
}
