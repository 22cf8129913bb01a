//! A card over the screen, with choices that have keys.

use bevy::prelude::*;

use super::{
    Action, Screen, Ui,
    widgets::{BODY, SMALL, TITLE, bold, column, pressable, row, text},
};
use crate::view::palette;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close_on_any_action.after(Ui::Read).before(Ui::Act));
}

/// There is at most one. Any action closes it.
#[derive(Component)]
pub(crate) struct Dialog {
    pub keys: Vec<(&'static str, Action)>,
    /// Whether the screen's own keys go on working.
    pub lets_keys_through: bool,
}

/// A button's label, its key and what it does.
pub(crate) struct Choice(pub &'static str, pub &'static str, pub Action);

pub(crate) fn dialog(
    screen: Screen,
    title: impl Into<String>,
    body: impl Bundle,
    choices: Vec<Choice>,
    lets_keys_through: bool,
) -> impl Bundle {
    let keys = choices
        .iter()
        .map(|&Choice(_, key, action)| (key, action))
        .chain([("Esc", Action::Dismiss)])
        .collect();
    let button = |Choice(label, key, action)| {
        (
            pressable(action, Node { height: px(36), padding: px(12).horizontal(), ..row(7.0) }),
            children![text(label, BODY, palette::TEXT), bold(key, SMALL, palette::GOLD)],
        )
    };
    let veil = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let card = Node {
        padding: px(22).all(),
        align_items: AlignItems::Center,
        border: px(2).all(),
        border_radius: BorderRadius::all(px(16)),
        ..column(16.0)
    };
    (
        Dialog { keys, lets_keys_through },
        DespawnOnExit(screen),
        veil,
        GlobalZIndex(1),
        BackgroundColor(palette::DEEP.with_alpha(0.7)),
        children![(
            card,
            BackgroundColor(palette::PANEL),
            BorderColor::all(palette::SELECTED),
            children![
                bold(title, TITLE, palette::TEXT),
                body,
                (row(8.0), Children::spawn(SpawnIter(choices.into_iter().map(button))))
            ],
        )],
    )
}

/// A dialog that must be answered.
pub(crate) fn question(
    screen: Screen,
    title: &'static str,
    body: String,
    mut choices: Vec<Choice>,
) -> impl Bundle {
    choices.push(Choice("Cancel", "Esc", Action::Dismiss));
    let body = (
        Node { width: px(420), ..column(0.0) },
        children![(
            text(body, BODY, palette::MUTED),
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
        )],
    );
    dialog(screen, title, body, choices, false)
}

fn close_on_any_action(
    mut actions: MessageReader<Action>,
    dialogs: Query<Entity, With<Dialog>>,
    mut commands: Commands,
) {
    if actions.read().count() > 0 {
        dialogs.iter().for_each(|dialog| commands.entity(dialog).despawn());
    }
}
