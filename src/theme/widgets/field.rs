//! A labelled text field.

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::basic::{BODY, LINE, SMALL, Themed, column, font_size, text};
use crate::{
    input::{Devices, Typing},
    level::limits::MAX_CHARACTERS,
    theme::{FINGER, Layout, TextScale},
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
pub(crate) fn field(label: String, shape: Shape, order: i32, extra: impl Bundle) -> impl Bundle {
    let (lines, wrapping) = match shape {
        Shape::Number | Shape::Line => (1.0, TextLayout::no_wrap()),
        Shape::Paragraph => (3.0, TextLayout::linebreak(LineBreak::WordOrCharacter)),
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
        TextFont { font_size: font_size(BODY), ..default() },
        TextColor(palette::TEXT),
        TextCursorStyle {
            color: palette::GOLD,
            selection_color: palette::SELECTED,
            unfocused_selection_color: Color::NONE,
            ..default()
        },
        Node {
            width: percent(100),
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
    text_scale: Res<TextScale>,
) {
    for (&shape, mut node) in &mut fields {
        if shape != Shape::Paragraph && layout.needs_fingers(*devices) {
            node.height = px(FINGER);
            node.padding.top = px((FINGER - LINE * BODY * text_scale.0) / 2.0 - 1.0);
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
