//! The text fields for a level's name, description and numbers.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::Draft;
use crate::{
    Level,
    level::{MAX_ENTITY_SIDE, MAX_SHARK_SIZE},
    ui::{
        Action, Departure,
        layout::Notice,
        pointer::Gesture,
        widgets::{BODY, SMALL, column, text},
    },
    view::palette,
};

/// In the order that Tab visits them.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Name,
    Description,
    Rows,
    Columns,
    SharkSize,
}

/// The draft's value as it was last put in the field: text that differs was typed.
#[derive(Component, Default)]
pub(super) struct Shown(Option<String>);

impl Field {
    fn label(self) -> &'static str {
        match self {
            Self::Name => "Name",
            Self::Description => "Description",
            Self::Rows => "Rows",
            Self::Columns => "Columns",
            Self::SharkSize => "Shark size",
        }
    }

    fn value(self, level: &Level) -> String {
        match self {
            Self::Name => level.name.clone(),
            Self::Description => level.description.clone(),
            Self::Rows => level.board.size().rows.to_string(),
            Self::Columns => level.board.size().cols.to_string(),
            Self::SharkSize => level.shark.size.to_string(),
        }
    }

    /// Fails with the largest number that the field takes.
    fn set(self, typed: String, draft: &mut Draft) -> Result<(), usize> {
        let number = |most: usize| {
            typed.trim().parse().ok().filter(|number| (1..=most).contains(number)).ok_or(most)
        };
        let size = draft.level().board.size();
        match self {
            Self::Name => draft.edit(|level| level.name = typed),
            Self::Description => draft.edit(|level| level.description = typed),
            Self::Rows => draft.resize(number(MAX_ENTITY_SIDE)?, size.cols),
            Self::Columns => draft.resize(size.rows, number(MAX_ENTITY_SIDE)?),
            Self::SharkSize => {
                let size = number(MAX_SHARK_SIZE as usize)? as u32;
                draft.edit(|level| level.shark.size = size);
            }
        }
        Ok(())
    }

    pub fn widget(self) -> impl Bundle {
        let (lines, layout) = if self == Self::Description {
            (4.0, TextLayout::linebreak(LineBreak::WordOrCharacter))
        } else {
            (1.0, TextLayout::no_wrap())
        };
        let width = if self < Self::Rows { percent(100) } else { px(62) };
        let input = (
            self,
            Shown::default(),
            EditableText { visible_lines: Some(lines), ..default() },
            layout,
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
        (column(2.0), children![text(self.label(), SMALL, palette::MUTED), input])
    }
}

/// What was typed goes into the draft when the user turns to anything else.
pub(super) fn commit_fields(
    mut actions: MessageReader<Action>,
    mut gestures: MessageReader<Gesture>,
    mut departures: MessageReader<Departure>,
    mut fields: Query<(Entity, &Field, &mut EditableText, &mut Shown)>,
    mut focus: ResMut<InputFocus>,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
) {
    let action = actions.read().last();
    let turned_away = gestures.read().count() + departures.read().count() > 0 || action.is_some();
    if !turned_away && !focus.is_changed() {
        return;
    }
    for (_, field, input, mut shown) in &mut fields {
        let typed = input.value().to_string();
        if shown.0.take_if(|shown| *shown != typed).is_some()
            && let Err(most) = field.set(typed, &mut draft)
        {
            notice.warn(format!("{} must be a number from 1 to {most}.", field.label()));
        }
    }
    if turned_away {
        let current =
            focus.get().and_then(|entity| fields.get(entity).ok()).map(|(_, field, ..)| *field);
        focus.clear();
        let later = fields
            .iter_mut()
            .filter(|(_, field, ..)| action == Some(&Action::NextField) && Some(**field) > current);
        if let Some((entity, _, mut input, _)) = later.min_by_key(|(_, field, ..)| **field) {
            focus.set(entity, FocusCause::Navigated);
            input.queue_edit(TextEdit::SelectAll);
        }
    }
}

pub(super) fn show_fields(
    mut fields: Query<(Entity, &Field, &mut EditableText, &mut Shown, &mut BorderColor)>,
    draft: Res<Draft>,
    focus: Res<InputFocus>,
) {
    for (entity, field, mut input, mut shown, mut border) in &mut fields {
        let value = field.value(draft.level());
        if shown.0.as_ref() != Some(&value) {
            if input.value().to_string() != value {
                input.editor_mut().set_text(&value);
                input.queue_edit(TextEdit::TextStart(false));
            }
            shown.0 = Some(value);
        }
        border.set_if_neq(BorderColor::all(if focus.get() == Some(entity) {
            palette::GOLD
        } else {
            palette::HOVERED
        }));
    }
}
