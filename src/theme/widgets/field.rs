//! A labelled text field.

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::basic::{BODY, SMALL, Themed, column, text};
use crate::{
    input::{Devices, Typing},
    level::limits::MAX_CHARACTERS,
    theme::{FINGER, Layout},
    view::palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (fit_fingers, outline_fields).in_set(Themed::Content));
}

#[derive(Component, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Number,
    Line,
    Paragraph,
}

/// `extra` goes on the entity that holds the text.
pub(crate) fn field(
    layout: Layout,
    label: String,
    shape: Shape,
    order: i32,
    extra: impl Bundle,
) -> impl Bundle {
    let (width, lines, wrapping) = match shape {
        Shape::Number if layout.is_wide() => (px(62), 1.0, TextLayout::no_wrap()),
        Shape::Number | Shape::Line => (percent(100), 1.0, TextLayout::no_wrap()),
        Shape::Paragraph => (percent(100), 3.0, TextLayout::linebreak(LineBreak::WordOrCharacter)),
    };
    let input = (
        (extra, shape, AccessibleLabel(label.clone())),
        TabIndex(order),
        EditableText {
            visible_lines: Some(lines),
            max_characters: Some(MAX_CHARACTERS),
            ..default()
        },
        wrapping,
        TextFont::from_font_size(BODY),
        TextColor(palette::TEXT),
        TextCursorStyle {
            color: palette::GOLD,
            selection_color: palette::SELECTED,
            unfocused_selection_color: Color::NONE,
            ..default()
        },
        Node {
            width,
            padding: UiRect::axes(px(6), px(4)),
            border: px(1).all(),
            border_radius: BorderRadius::all(px(6)),
            ..default()
        },
        BackgroundColor(palette::DEEP),
    );
    (column(2.0), children![text(label, SMALL, palette::MUTED), input])
}

/// Changes a field's text only if it differs, so that it keeps its place.
pub(crate) fn set_field(input: &mut Mut<EditableText>, value: &str) {
    if input.is_composing() || input.editor().raw_text() != value {
        input.editor_mut().set_text(value);
        input.queue_edit(TextEdit::TextStart(false));
    }
}

fn fit_fingers(
    mut fields: Query<(&Shape, &mut Node), Added<Shape>>,
    devices: Res<Devices>,
    layout: Res<Layout>,
) {
    for (&shape, mut node) in &mut fields {
        if shape != Shape::Paragraph && layout.needs_fingers(*devices) {
            node.height = px(FINGER);
            node.padding.top = px(12);
        }
    }
}

fn outline_fields(
    mut fields: Query<(Entity, &mut BorderColor), With<EditableText>>,
    typing: Res<Typing>,
) {
    for (field, mut border) in &mut fields {
        let colour = if typing.field == Some(field) { palette::GOLD } else { palette::HOVERED };
        border.set_if_neq(BorderColor::all(colour));
    }
}
