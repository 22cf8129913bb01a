//! Buttons. Each carries an action, and shows the key that the screen has for it.

use bevy::{
    ecs::query::QueryFilter,
    input_focus::{InputFocus, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui_widgets::Button,
};

use super::basic::{
    BODY, Displayed, Picture, SMALL, Themed, bold, centred, column, middle, picture, row, set_text,
    text, unbroken,
};
use crate::{
    input::{Action, AnyAction, Chord, Devices, Keymap, Overlay},
    theme::{FINGER, Layout},
    view::{Art, Icon, palette},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (show_faces, show_keys, fit_fingers, colour_buttons, show_focus).in_set(Themed::Content),
    );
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
struct FaceLabel;

/// The key on a button.
#[derive(Component)]
#[require(Displayed(false))]
pub(crate) enum KeyCap {
    /// Whichever the screen has for this action.
    OnTool(AnyAction),
    /// The same, but only a wide bar has room for it.
    InBar(AnyAction),
    Fixed(Option<Chord>),
}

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

pub(crate) fn any_pressable(action: AnyAction, node: Node) -> impl Bundle {
    let node = Node { border_radius: BorderRadius::all(px(7)), ..node };
    let outline = Outline::new(px(3), px(-3), Color::NONE);
    (action, Button, TabIndex(0), outline, Hovered::default(), Lit::default(), node)
}

/// A button for a bar: an icon, a label and the key.
pub(crate) fn button(action: impl Action, icon: Icon, label: String) -> impl Bundle {
    let node = in_bar(if label.is_empty() { 0.0 } else { 1.0 });
    let displayed = Displayed(!label.is_empty());
    (
        pressable(action.clone(), node),
        children![
            picture(Art::Icon(icon), 16.0, palette::TEXT),
            (unbroken(text(label, BODY, palette::TEXT)), displayed, FaceLabel),
            KeyCap::InBar(AnyAction::new(action)).widget()
        ],
    )
}

/// A button for a bar that has only a label and the key.
pub(crate) fn word_button(action: impl Action, label: String) -> impl Bundle {
    (action.clone(), any_word_button(AnyAction::new(action), label))
}

pub(crate) fn any_word_button(action: AnyAction, label: String) -> impl Bundle {
    let label = (text(label, BODY, palette::TEXT), centred());
    let cap = KeyCap::InBar(action.clone()).widget();
    (any_pressable(action, Node { max_width: percent(100), ..in_bar(1.0) }), children![label, cap])
}

/// A [`button`] with a [`Face`].
pub(crate) fn changing_button(action: impl Action, icon: Icon, label: String) -> impl Bundle {
    (button(action, icon, label.clone()), Face { art: icon.into(), label })
}

fn in_bar(flex_grow: f32) -> Node {
    Node { min_height: px(34), flex_grow, padding: px(8).horizontal(), ..middle(5.0) }
}

pub(crate) fn icon_button(action: impl Action, icon: Icon, caption: String) -> impl Bundle {
    (button(action, icon, String::new()), AccessibleLabel(caption))
}

/// A [`button`] in a wide window, and otherwise only its icon.
pub(crate) fn bar_button(
    layout: Layout,
    action: impl Action,
    icon: Icon,
    label: String,
) -> impl Bundle {
    let shown = if layout.is_wide() { label.clone() } else { String::new() };
    (button(action, icon, shown), AccessibleLabel(label))
}

/// A button for a tray of tools: a picture and the key, above any label.
pub(crate) fn tool(action: impl Action, art: impl Into<Art>, label: String) -> impl Bundle {
    let art = art.into();
    // Only a tool with a label has room for its key.
    let cap = if label.is_empty() {
        KeyCap::Fixed(None)
    } else {
        KeyCap::OnTool(AnyAction::new(action.clone()))
    };
    let size = if matches!(art, Art::Icon(_)) { 17.0 } else { 32.0 };
    let node = Node {
        min_width: px(58),
        padding: px(4).all(),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    let displayed = Displayed(!label.is_empty());
    (
        pressable(action, node),
        Face { art, label },
        children![
            (row(5.0), Pickable::IGNORE, children![picture(art, size, Color::WHITE), cap.widget()]),
            (text("", SMALL, palette::TEXT), centred(), displayed, FaceLabel)
        ],
    )
}

impl KeyCap {
    pub(crate) fn widget(self) -> impl Bundle {
        (unbroken(bold("", SMALL, palette::GOLD)), self)
    }
}

fn show_faces(
    faces: Query<(Entity, &Face), Changed<Face>>,
    children: Query<&Children>,
    mut pictures: Query<&mut Picture>,
    mut labels: Query<&mut Text, With<FaceLabel>>,
) {
    for (button, face) in &faces {
        for part in children.iter_descendants(button) {
            if let Ok(mut picture) = pictures.get_mut(part) {
                picture.art = face.art;
            }
            if let Ok(mut label) = labels.get_mut(part) {
                set_text(&mut label, &face.label);
            }
        }
    }
}

fn show_keys(
    mut caps: Query<(Ref<KeyCap>, &mut Text, &mut Displayed)>,
    keymap: Single<&Keymap, Without<Overlay>>,
    devices: Res<Devices>,
    layout: Res<Layout>,
) {
    for (cap, mut text, mut displayed) in &mut caps {
        if !cap.is_added() && !devices.is_changed() {
            continue;
        }
        let chord = match &*cap {
            KeyCap::InBar(_) if !layout.is_wide() => None,
            KeyCap::InBar(action) | KeyCap::OnTool(action) => keymap.chord_for(action),
            KeyCap::Fixed(chord) => *chord,
        };
        // Only a wide tray has room for `Shift+Z`.
        let fits = |chord: &Chord| layout.is_wide() || chord.is_one_key();
        let chord = chord.filter(|chord| devices.keyboard && fits(chord));
        text.0 = chord.map(Chord::label).unwrap_or_default();
        displayed.0 = chord.is_some();
    }
}

fn fit_fingers(
    mut targets: Query<(Ref<Button>, &mut Node)>,
    devices: Res<Devices>,
    layout: Res<Layout>,
) {
    for (button, mut node) in &mut targets {
        if (button.is_added() || layout.is_changed() || devices.is_changed())
            && layout.needs_fingers(*devices)
        {
            node.min_height = px(FINGER);
            // A wide tray keeps its tools' own, greater, width.
            if !layout.is_wide() || !matches!(node.min_width, Val::Px(FINGER..)) {
                node.min_width = px(FINGER);
            }
        }
    }
}

fn colour_buttons(
    mut buttons: Query<
        (&Hovered, &Lit, Has<Flat>, &mut BackgroundColor),
        Or<(Changed<Hovered>, Changed<Lit>)>,
    >,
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
    }
}

fn show_focus(mut buttons: Query<(Entity, &mut Outline), With<Button>>, focus: Res<InputFocus>) {
    for (button, outline) in &mut buttons {
        let colour = if focus.get() == Some(button) { palette::GOLD } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
    }
}
