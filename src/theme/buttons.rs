//! Buttons. Each carries an action, and shows the key that the screen has for it.

use bevy::{ecs::query::QueryFilter, picking::hover::Hovered, prelude::*, ui_widgets::Button};

use super::widgets::{BODY, Picture, SMALL, Themed, bold, column, picture, row, text};
use crate::{
    input::{Action, AnyAction, Chord, Keymap, Overlay},
    view::{Art, Awake, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (show_faces, show_keys, colour_buttons).in_set(Themed::Content));
}

/// Whether a button shows that its choice is the present one.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Lit(pub bool);

/// A button that has no background until it is hovered or lit.
#[derive(Component)]
pub(crate) struct Flat;

/// A button's picture and label. Change it to change them.
#[derive(Component, PartialEq)]
pub(crate) struct Face {
    pub art: Art,
    pub label: String,
}

#[derive(Component)]
struct Label;

#[derive(Component)]
struct KeyCap(AnyAction);

/// Lights the buttons whose action `is_on`, and puts the others out.
pub(crate) fn light<A: Action, F: QueryFilter>(
    buttons: &mut Query<(&A, &mut Lit), F>,
    is_on: impl Fn(&A) -> bool,
) {
    for (action, mut lit) in buttons {
        lit.set_if_neq(Lit(is_on(action)));
    }
}

/// A button with nothing in it yet.
pub(crate) fn pressable(action: impl Action, node: Node) -> impl Bundle {
    (action.clone(), any_pressable(AnyAction::new(action), node))
}

pub(super) fn any_pressable(action: AnyAction, node: Node) -> impl Bundle {
    let node = Node { border_radius: BorderRadius::all(px(7)), ..node };
    (action, Button, Hovered::default(), Lit::default(), node)
}

/// A button for a bar: an icon, a label and the key.
pub(crate) fn button(action: impl Action, icon: Icon, label: String) -> impl Bundle {
    let node = Node {
        height: px(34),
        padding: px(8).horizontal(),
        justify_content: JustifyContent::Center,
        ..row(5.0)
    };
    let hidden_if_empty =
        Node { display: if label.is_empty() { Display::None } else { Display::Flex }, ..default() };
    (
        pressable(action.clone(), node),
        children![
            picture(Art::Icon(icon), 16.0, palette::TEXT),
            (text(label, BODY, palette::TEXT), TextLayout::no_wrap(), hidden_if_empty),
            key_cap(action)
        ],
    )
}

pub(crate) fn icon_button(action: impl Action, icon: Icon) -> impl Bundle {
    button(action, icon, String::new())
}

/// A button for a tray of tools: a picture and the key, above a label.
pub(crate) fn tool(action: impl Action, art: impl Into<Art>, label: String) -> impl Bundle {
    let art = art.into();
    let size = if matches!(art, Art::Icon(_)) { 17.0 } else { 32.0 };
    let node = Node {
        min_width: px(62),
        padding: px(5).all(),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    (
        pressable(action.clone(), node),
        Face { art, label },
        children![
            (
                row(5.0),
                Pickable::IGNORE,
                children![picture(art, size, Color::WHITE), key_cap(action)]
            ),
            (text("", SMALL, palette::TEXT), TextLayout::no_wrap(), Label)
        ],
    )
}

fn key_cap(action: impl Action) -> impl Bundle {
    (bold("", SMALL, palette::GOLD), TextLayout::no_wrap(), KeyCap(AnyAction::new(action)))
}

fn show_faces(
    faces: Query<(Entity, &Face), Changed<Face>>,
    children: Query<&Children>,
    mut pictures: Query<&mut Picture>,
    mut labels: Query<&mut Text, With<Label>>,
) {
    for (button, face) in &faces {
        for part in children.iter_descendants(button) {
            if let Ok(mut picture) = pictures.get_mut(part) {
                picture.art = face.art;
            }
            if let Ok(mut label) = labels.get_mut(part) {
                label.0.clone_from(&face.label);
            }
        }
    }
}

fn show_keys(
    mut caps: Query<(&KeyCap, &mut Text, &mut Node), Added<KeyCap>>,
    keymap: Single<&Keymap, Without<Overlay>>,
) {
    for (KeyCap(action), mut text, mut node) in &mut caps {
        match keymap.chord_for(action) {
            // The help button's icon is its key.
            Some(chord) if chord != Chord::from('?') => text.0 = chord.label(),
            _ => node.display = Display::None,
        }
    }
}

fn colour_buttons(
    mut buttons: Query<
        (&Hovered, &Lit, Has<Flat>, &mut BackgroundColor),
        Or<(Changed<Hovered>, Changed<Lit>)>,
    >,
    mut awake: ResMut<Awake>,
) {
    for (hovered, lit, flat, mut background) in &mut buttons {
        background.0 = if lit.0 {
            palette::SELECTED
        } else if hovered.get() {
            palette::HOVERED
        } else if flat {
            Color::NONE
        } else {
            palette::RAISED
        };
        awake.keep();
    }
}
