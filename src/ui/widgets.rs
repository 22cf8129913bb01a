//! Small functions that return bundles, so that a screen's code reads like its outline.

use bevy::{
    asset::uuid_handle,
    picking::hover::Hovered,
    prelude::*,
    ui::UiSystems,
    ui_widgets::{Activate, Button},
};

use super::{Action, Screen, keys::key_for, layout::Notice};
use crate::view::{Art, Atlas, Awake, Icon, palette};

const BOLD: Handle<Font> = uuid_handle!("5d0a6b1e-7c3f-4b8e-9a52-0f4e2d6c8b17");

/// Text sizes. There are few, because each keeps its own glyph texture.
pub(crate) const SMALL: f32 = 12.0;
pub(crate) const BODY: f32 = 14.0;
pub(crate) const TITLE: f32 = 20.0;
pub(crate) const HUGE: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, bytes) in
        [(AssetId::default(), notosans::REGULAR_TTF), (BOLD.id(), notosans::BOLD_TTF)]
    {
        _ = fonts.insert(id, Font::from_bytes(bytes.to_vec()));
    }
    app.add_observer(send_action);
    app.add_systems(
        PostUpdate,
        (show_pictures, show_keys, colour_buttons).before(UiSystems::Prepare),
    );
}

pub(crate) fn text(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    styled(words, default(), size, colour)
}

pub(crate) fn bold(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    styled(words, BOLD, size, colour)
}

fn styled(words: impl Into<String>, font: Handle<Font>, size: f32, colour: Color) -> impl Bundle {
    (
        Text::new(words),
        TextFont { font: font.into(), font_size: FontSize::Px(size), ..default() },
        TextColor(colour),
        Pickable::IGNORE,
    )
}

/// Changes a text only if it differs, since laying text out is the costly part of a frame.
pub(crate) fn set_text(text: &mut Mut<Text>, words: impl Into<String>) {
    text.set_if_neq(Text::new(words));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode, Pickable::IGNORE)]
pub(crate) struct Picture(pub Art, pub Color);

pub(crate) fn picture(art: Art, size: f32, tint: Color) -> impl Bundle {
    (Picture(art, tint), Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() })
}

/// Three stars, of which `earned` shine.
pub(crate) fn stars(earned: u8, size: f32) -> impl Bundle {
    let star = move |number| {
        picture(
            Art::Icon(Icon::Star),
            size,
            if number < earned { palette::GOLD } else { palette::MUTED.with_alpha(0.18) },
        )
    };
    (row(size / 8.0), Pickable::IGNORE, Children::spawn(SpawnIter((0..3).map(star))))
}

pub(crate) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// A row whose children stand at its two ends.
pub(crate) fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(6.0) }
}

/// Makes a node take the room that is left, and no more: what does not fit is cut off.
pub(crate) fn filling(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        overflow: Overflow::clip(),
        ..node
    }
}

/// Whether a button shows that its choice is the present one.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Lit(pub bool);

/// A button that has no background until it is hovered or lit.
#[derive(Component)]
pub(crate) struct Flat;

/// A button with nothing in it yet.
pub(crate) fn pressable(action: Action, node: Node) -> impl Bundle {
    (
        action,
        Button,
        Hovered::default(),
        Lit::default(),
        Node { border_radius: BorderRadius::all(px(7)), ..node },
    )
}

/// A button for a bar: an icon, a label if there is one, and the key.
pub(crate) fn button(action: Action, icon: Icon, label: &str) -> impl Bundle + use<> {
    let hidden_if_empty =
        Node { display: if label.is_empty() { Display::None } else { Display::Flex }, ..default() };
    (
        pressable(
            action,
            Node {
                height: px(34),
                padding: px(8).horizontal(),
                justify_content: JustifyContent::Center,
                ..row(5.0)
            },
        ),
        children![
            picture(Art::Icon(icon), 16.0, palette::TEXT),
            (text(label.to_owned(), BODY, palette::TEXT), TextLayout::no_wrap(), hidden_if_empty),
            key_cap(action)
        ],
    )
}

/// A button for a tray of tools: a picture and the key, above a label.
pub(crate) fn tool(action: Action, art: Art, label: &'static str) -> impl Bundle {
    let size = if matches!(art, Art::Icon(_)) { 17.0 } else { 32.0 };
    let node = Node {
        min_width: px(62),
        padding: px(5).all(),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    (
        pressable(action, node),
        children![
            (
                row(5.0),
                Pickable::IGNORE,
                children![(picture(art, size, Color::WHITE), Part(action)), key_cap(action)]
            ),
            (text(label, SMALL, palette::TEXT), TextLayout::no_wrap(), Part(action))
        ],
    )
}

/// Marks a tool's picture and label, for the tools that change theirs.
#[derive(Component)]
pub(crate) struct Part(pub Action);

#[derive(Component)]
struct KeyCap(Action);

fn key_cap(action: Action) -> impl Bundle {
    (bold("", SMALL, palette::GOLD), TextLayout::no_wrap(), KeyCap(action))
}

fn show_keys(
    mut caps: Query<(&KeyCap, &mut Text, &mut Node), Added<KeyCap>>,
    screen: Res<State<Screen>>,
) {
    for (cap, mut text, mut node) in &mut caps {
        // The help button's icon is its key.
        text.0 =
            Some(key_for(**screen, cap.0)).filter(|&key| key != "?").unwrap_or_default().to_owned();
        if text.0.is_empty() {
            node.display = Display::None;
        }
    }
}

fn show_pictures(
    mut pictures: Query<(&Picture, &mut ImageNode), Changed<Picture>>,
    atlas: Res<Atlas>,
) {
    for (&Picture(art, color), mut node) in &mut pictures {
        *node = ImageNode {
            image: atlas.image.clone(),
            rect: Some(atlas.rect(art)),
            color,
            ..default()
        };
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

fn send_action(
    pressed: On<Activate>,
    buttons: Query<&Action>,
    mut actions: MessageWriter<Action>,
    mut notice: ResMut<Notice>,
) {
    if let Ok(&action) = buttons.get(pressed.entity) {
        notice.clear();
        actions.write(action);
    }
}
