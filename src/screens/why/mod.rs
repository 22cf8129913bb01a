//! "Why is my answer wrong?": the judge's questions, or what explains a number on the open level.

mod actions;
mod lookup;
mod page;
mod questions;
mod screen;

use bevy::prelude::*;
pub(super) use questions::AskQuestions;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, questions::plugin, lookup::plugin, screen::plugin));
}
