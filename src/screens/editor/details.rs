//! The level's fields, and the dialog that takes it elsewhere.

use bevy::prelude::*;

use super::{
    actions::{EditAction, Tray},
    fields::Field,
    tools::ShownAs,
};
use crate::{
    input::Key,
    platform::IN_BROWSER,
    screens::hud::PictureAction,
    session::FileRequest,
    text::tr,
    theme::{
        dialog::{Choice, Dismiss, message},
        form::Form,
        layout::tray,
        widgets::{column, filling, row, spread},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_file_dialog);
}

pub(super) fn wide_details() -> impl Bundle {
    let form = Form::Wide;
    (
        column(4.0),
        children![
            Field::Name.widget(form),
            Field::Description.widget(form),
            numbers(form),
            Field::Hint.widget(form),
            Field::Author.widget(form),
        ],
    )
}

/// Where room is short, they take turns with the brushes.
pub(super) fn narrow_details(form: Form) -> impl Bundle {
    let part = |field: Field| (filling(column(0.0)), children![field.widget(form)]);
    (
        ShownAs(Tray::Details),
        column(2.0),
        children![
            (row(4.0), children![part(Field::Name), part(Field::Description)]),
            (
                row(4.0),
                children![
                    (filling(column(0.0)), children![numbers(form)]),
                    (filling(row(4.0)), children![part(Field::Hint), part(Field::Author)])
                ]
            ),
        ],
    )
}

fn numbers(form: Form) -> impl Bundle {
    let fields = [Field::Rows, Field::Columns, Field::SharkSize].map(|field| field.widget(form));
    let node = if form.is_wide() { spread() } else { tray(form, 3) };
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
        Choice::new(tr!("close"), Key::Escape, Dismiss),
    ]);
    commands.spawn(message(tr!("file"), tr!("file-body"), choices));
}
