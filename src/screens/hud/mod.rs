//! What the screens with a board share: the top bar, some keys, the figures, and pictures.

mod bar;
mod figures;
mod gap;
mod ghost;
mod picture;
mod report;
mod track;

pub(super) use bar::{
    description, level_bar, level_heading, with_camera_keys, with_level_actions, with_level_keys,
};
use bevy::prelude::*;
pub(super) use figures::{badge_key, figures};
pub(super) use gap::{NumberMeals, gap_panel, with_design_actions};
pub(super) use ghost::ToggleGhost;
pub(super) use picture::PictureAction;
pub(super) use report::ShowReport;
pub(super) use track::Track;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bar::plugin,
        figures::plugin,
        gap::plugin,
        ghost::plugin,
        picture::plugin,
        report::plugin,
    ));
}
