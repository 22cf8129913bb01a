//! The level editor.

mod answer;
mod clipboard;
mod draft;
mod fields;
mod leaving;
mod opening;
mod painting;
mod saving;
mod screen;

use bevy::{prelude::*, text::apply_text_edits};
pub(crate) use draft::Draft;

use crate::{
    ui::{Screen, Ui},
    view::Draw,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<painting::Brush>()
        .init_resource::<answer::Answer>()
        .init_resource::<leaving::Leaving>();
    app.add_systems(PreUpdate, leaving::close_draft);
    app.add_systems(OnEnter(Screen::Edit), screen::spawn_screen);
    app.add_systems(
        Update,
        (
            // Letters typed just before a key such as Ctrl+S belong in what it saves.
            (
                apply_text_edits,
                fields::commit_fields,
                painting::paint,
                clipboard::copy_and_paste,
                saving::save,
            )
                .chain()
                .run_if(in_state(Screen::Edit)),
            opening::open_and_try,
            leaving::take_answer,
            leaving::guard_departures,
        )
            .chain()
            .in_set(Ui::Act),
    );
    app.add_systems(
        Update,
        (
            (fields::show_fields, answer::update_answer, screen::show_state)
                .chain()
                .in_set(Ui::React),
            painting::draw_draft.in_set(Draw::Other),
        )
            .run_if(in_state(Screen::Edit)),
    );
}

#[cfg(test)]
mod tests;
