//! The level's fields, and the dialog that takes it elsewhere.

use bevy::prelude::*;

use super::{
    actions::{EditAction, Tray},
    fields::Field,
    tools::ShownAs,
};
use crate::{
    platform::IN_BROWSER, screens::hud::PictureAction, session::FileRequest, text::tr, theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_file_dialog);
}

pub(super) fn wide_details() -> impl Bundle {
    let layout = Layout::Wide;
    (
        column(4.0),
        children![
            Field::Name.widget(layout),
            Field::Description.widget(layout),
            numbers(layout),
            Field::Hint.widget(layout),
            Field::Author.widget(layout),
        ],
    )
}

/// Where room is short, they take turns with the brushes.
pub(super) fn narrow_details(layout: Layout) -> impl Bundle {
    let part = |field: Field| (filling(column(0.0)), children![field.widget(layout)]);
    (
        ShownAs(Tray::Details),
        column(2.0),
        children![
            (row(4.0), children![part(Field::Name), part(Field::Description)]),
            (
                row(4.0),
                children![
                    (filling(column(0.0)), children![numbers(layout)]),
                    (filling(row(4.0)), children![part(Field::Hint), part(Field::Author)])
                ]
            ),
        ],
    )
}

fn numbers(layout: Layout) -> impl Bundle {
    let fields = [Field::Rows, Field::Columns, Field::SharkSize].map(|field| field.widget(layout));
    let node = if layout.is_wide() { spread() } else { tray(layout, 3) };
    (node, Children::spawn(SpawnIter(fields.into_iter())))
}

fn open_file_dialog(action: On<EditAction>, mut commands: Commands) {
    if *action != EditAction::FileMenu {
        return;
    }
    let mut choices = vec![Choice::new(tr!("open-file"), 'O', FileRequest::OpenLevel)];
    if IN_BROWSER {
        choices.push(Choice::new(tr!("save-copy"), 'S', FileRequest::SaveAs));
        choices.push(Choice::new(tr!("download"), 'D', FileRequest::DownloadDraft));
    } else {
        choices.push(Choice::new(tr!("save-as"), 'S', FileRequest::SaveAs));
    }
    choices.extend([
        Choice::new(tr!("picture"), 'I', PictureAction::Open),
        Choice::new(tr!("copy"), 'C', EditAction::Copy),
        Choice::new(tr!("paste"), 'V', EditAction::Paste),
        Choice::new(tr!("expect-times"), 'T', EditAction::ExpectTimes),
        Choice::close(),
    ]);
    commands.spawn(message(tr!("file"), tr!("file-body"), choices));
}
