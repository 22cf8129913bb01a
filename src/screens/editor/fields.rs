//! The text fields for a level's words and numbers.

use bevy::{prelude::*, text::EditableText};

use crate::{
    input::{Typed, Typing},
    level::{Level, limits::MAX_SHARK_SIZE, reshape::Reshape},
    platform::LARGEST_SIDE,
    rules::Size,
    session::{Draft, Present, editing},
    text::tr,
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_typed);
    app.add_systems(Update, follow_typing.run_if(editing).before(Present));
    app.add_systems(Update, show_fields.run_if(editing).in_set(Present));
}

/// In the order that Tab visits them.
#[derive(Component, Clone, Copy)]
pub(super) enum Field {
    Name,
    Description,
    Rows,
    Columns,
    SharkSize,
    Hint,
    Author,
}

impl Field {
    pub fn widget(self, layout: Layout) -> impl Bundle {
        let (label, shape) = match self {
            Self::Name => (tr!("field-name"), Shape::Line),
            Self::Description if layout.is_wide() => (tr!("field-description"), Shape::Paragraph),
            Self::Description => (tr!("field-description"), Shape::Line),
            Self::Hint if layout.is_wide() => (tr!("hint"), Shape::Paragraph),
            Self::Hint => (tr!("hint"), Shape::Line),
            Self::Author => (tr!("field-author"), Shape::Line),
            Self::Rows => (tr!("field-rows"), Shape::Number),
            Self::Columns => (tr!("field-columns"), Shape::Number),
            Self::SharkSize => (tr!("field-shark-size"), Shape::Number),
        };
        field(label, shape, self as i32, self)
    }

    fn value(self, level: &Level) -> String {
        match self {
            Self::Name => level.name.clone(),
            Self::Description => level.description.clone(),
            Self::Hint => level.hint.clone(),
            Self::Author => level.author.clone(),
            Self::Rows => level.board.size().rows.to_string(),
            Self::Columns => level.board.size().cols.to_string(),
            Self::SharkSize => level.shark.size.to_string(),
        }
    }
}

fn take_typed(
    typed: On<Typed>,
    fields: Query<&Field>,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
) {
    let Ok(field) = fields.get(typed.entity) else {
        return;
    };
    let up_to =
        |most: usize| typed.text.trim().parse().ok().filter(|number| (1..=most).contains(number));
    let size = draft.level().board.size();
    match field {
        Field::Name => draft.edit(|level| level.name.clone_from(&typed.text)),
        Field::Description => draft.edit(|level| level.description.clone_from(&typed.text)),
        Field::Hint => draft.edit(|level| level.hint.clone_from(&typed.text)),
        Field::Author => draft.edit(|level| level.author.clone_from(&typed.text)),
        Field::Rows => match up_to(LARGEST_SIDE) {
            Some(rows) => draft.reshape(Reshape::Resize(Size { rows, ..size })),
            None => notice.warn(tr!("bad-rows", most = LARGEST_SIDE)),
        },
        Field::Columns => match up_to(LARGEST_SIDE) {
            Some(cols) => draft.reshape(Reshape::Resize(Size { cols, ..size })),
            None => notice.warn(tr!("bad-columns", most = LARGEST_SIDE)),
        },
        Field::SharkSize => match up_to(MAX_SHARK_SIZE as usize) {
            Some(size) => draft.edit(|level| level.shark.size = size as u32),
            None => notice.warn(tr!("bad-shark-size", most = MAX_SHARK_SIZE)),
        },
    }
}

/// Words count as unsaved edits from their first letter. A number waits until it is whole.
fn follow_typing(
    fields: Query<(&Field, &EditableText)>,
    typing: Res<Typing>,
    mut draft: ResMut<Draft>,
) {
    let Some((field, input)) = typing.field.and_then(|entity| fields.get(entity).ok()) else {
        return;
    };
    if typing.is_changed() {
        draft.bypass_change_detection().begin_step();
    }
    let text = input.editor().raw_text();
    match field {
        _ if text == field.value(draft.level()) => {}
        Field::Name => text.clone_into(&mut draft.changing().name),
        Field::Description => text.clone_into(&mut draft.changing().description),
        Field::Hint => text.clone_into(&mut draft.changing().hint),
        Field::Author => text.clone_into(&mut draft.changing().author),
        Field::Rows | Field::Columns | Field::SharkSize => {}
    }
}

/// Every field shows the draft, except the one that is being typed in.
fn show_fields(
    mut fields: Query<(Entity, &Field, &mut EditableText)>,
    draft: Res<Draft>,
    typing: Res<Typing>,
) {
    for (entity, field, mut input) in &mut fields {
        if typing.field != Some(entity) {
            set_field(&mut input, &field.value(draft.level()));
        }
    }
}
