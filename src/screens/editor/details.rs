//! The level's fields, and the ways to take it elsewhere. Where room is short, they take turns with
//! the brushes.

use bevy::prelude::*;

use super::{
    actions::{EditAction, SAVE_COPY},
    fields::Field,
    painting::HeldBrush,
};
use crate::{
    input::Typing,
    platform::IN_BROWSER,
    session::{FileRequest, Present, editing},
    text::tr,
    theme::{
        buttons::{Lit, icon_button, light, tool},
        form::Form,
        layout::tray,
        widgets::{Displayed, column, filling, row, spread},
    },
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Turn>().add_observer(take_turns);
    app.add_systems(Update, show_turn.run_if(editing).in_set(Present));
}

/// Whose turn it is.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Turn {
    pub details: bool,
}

#[derive(Component)]
#[require(Displayed(false))]
pub(super) struct ShownOn(pub Turn);

pub(super) fn wide_details() -> impl Bundle {
    let copy = icon_button(EditAction::Copy, Icon::Copy, tr!("copy"));
    let paste = icon_button(EditAction::Paste, Icon::Paste, tr!("paste"));
    let save_copy = tool(SAVE_COPY, Icon::Save, tr!("save-copy"));
    (
        column(8.0),
        children![
            Field::Name.widget(Form::Wide),
            Field::Description.widget(Form::Wide),
            numbers(Form::Wide),
            (tray(Form::Wide, 2), children![copy, paste]),
            (tray(Form::Wide, 2), children![save_copy, download()]),
        ],
    )
}

pub(super) fn narrow_details(form: Form) -> impl Bundle {
    let half = |field: Field| (filling(column(0.0)), children![field.widget(form)]);
    let tools = children![
        tool(EditAction::Copy, Icon::Copy, tr!("copy")),
        tool(EditAction::Paste, Icon::Paste, tr!("paste")),
        tool(SAVE_COPY, Icon::Save, tr!("save-copy")),
        download(),
    ];
    (
        ShownOn(Turn { details: true }),
        column(4.0),
        children![
            (row(6.0), children![half(Field::Name), half(Field::Description)]),
            numbers(form),
            (tray(form, if IN_BROWSER { 4 } else { 3 }), tools),
        ],
    )
}

fn numbers(form: Form) -> impl Bundle {
    let fields = [Field::Rows, Field::Columns, Field::SharkSize].map(|field| field.widget(form));
    let node = if form.is_wide() { spread() } else { tray(form, 3) };
    (node, Children::spawn(SpawnIter(fields.into_iter())))
}

fn download() -> impl Bundle {
    (tool(FileRequest::DownloadDraft, Icon::Download, tr!("download")), Displayed(IN_BROWSER))
}

fn take_turns(action: On<EditAction>, mut turn: ResMut<Turn>) {
    match *action {
        EditAction::Details => turn.details = !turn.details,
        EditAction::Take(_) => turn.details = false,
        _ => {}
    }
}

fn show_turn(
    mut parts: Query<(&ShownOn, &mut Displayed)>,
    mut buttons: Query<(&EditAction, &mut Lit)>,
    held: Res<HeldBrush>,
    typing: Res<Typing>,
    mut turn: ResMut<Turn>,
) {
    turn.details |= typing.field.is_some();
    for (part, mut displayed) in &mut parts {
        displayed.set_if_neq(Displayed(part.0 == *turn));
    }
    light(&mut buttons, |&action| {
        action == EditAction::Take(held.0) || (action == EditAction::Details && turn.details)
    });
}
