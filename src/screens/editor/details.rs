//! Where the level's fields stand.

use bevy::prelude::*;

use super::{
    actions::{EditAction, Tray},
    fields::Field,
    tools::ShownAs,
};
use crate::{text::tr, theme::*};

const NUMBERS: [Field; 3] = [Field::Rows, Field::Columns, Field::SharkSize];

pub(super) fn wide_details() -> impl Bundle {
    let layout = Layout::Wide;
    (
        column(4.0),
        children![
            Field::Name.widget(layout),
            Field::Description.widget(layout),
            side_by_side(layout, NUMBERS),
            Field::Hint.widget(layout),
            Field::Author.widget(layout),
        ],
    )
}

/// Where room is short, they take turns with the brushes.
pub(super) fn narrow_details(layout: Layout) -> impl Bundle {
    let done = word_button(EditAction::Turn(Tray::Details), tr!("done"));
    let last = children![
        (filling(column(0.0)), children![side_by_side(layout, NUMBERS)]),
        (row(0.0), children![done])
    ];
    (
        ShownAs(Tray::Details),
        column(2.0),
        children![
            side_by_side(layout, [Field::Name, Field::Description]),
            side_by_side(layout, [Field::Hint, Field::Author]),
            (Node { align_items: AlignItems::End, ..row(4.0) }, last),
        ],
    )
}

fn side_by_side<const N: usize>(layout: Layout, fields: [Field; N]) -> impl Bundle {
    let part = move |field: Field| (filling(column(0.0)), children![field.widget(layout)]);
    (row(4.0), Children::spawn(SpawnIter(fields.into_iter().map(part))))
}
