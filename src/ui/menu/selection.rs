//! The chosen level: its details, and a live hunt of it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Menu;
use crate::{
    Level,
    level::Source,
    sim::{Hunt, LoadLevel, Pilot, Playback, Seek},
    ui::{
        Action,
        banner::quoted,
        widgets::{Lit, set_text},
    },
    view::{NoBoard, Poses},
    words::cropped,
};

/// The chapter and card that the board's area is showing.
#[derive(Component, Default)]
pub(super) struct Demo(Option<(usize, usize)>);

/// A larger board takes too long to spawn for a passing glance.
const LARGEST_DEMO: usize = 256;
const DEMO_SPEED: f32 = 4.0;
/// Real seconds, after which the menu is at rest.
const LONGEST_DEMO: f32 = 12.0;

#[derive(Component, Clone, Copy)]
pub(super) enum Detail {
    Name,
    Description,
    Facts,
}

pub(super) fn show_selection(
    mut shown: Single<&mut Demo>,
    mut buttons: Query<(&Action, &mut Lit, &mut Visibility)>,
    mut details: Query<(&Detail, &mut Text)>,
    menu: Res<Menu>,
    mut commands: Commands,
) {
    for (action, mut lit, mut visibility) in &mut buttons {
        let idle = menu.selected().is_none()
            && matches!(action, Action::Play | Action::Watch | Action::Edit);
        visibility.set_if_neq(if idle { Visibility::Hidden } else { Visibility::Inherited });
        lit.set_if_neq(Lit(
            [Action::Chapter(menu.chapter), Action::Card(menu.card), Action::Play].contains(action)
        ));
    }
    if shown.0.replace((menu.chapter, menu.card)) == Some((menu.chapter, menu.card)) {
        return;
    }
    let loaded = menu.selected().map(Source::load_for_window);
    let words = match (&loaded, &menu.current().folder) {
        (Some(Ok(level)), _) => [
            cropped(&level.name, 40),
            cropped(&level.description, 160),
            format!("{}  ·  {} fish", level.board.size(), level.board.fish_count()),
        ],
        (Some(Err(error)), _) => [
            "Cannot be opened".to_owned(),
            error.problems.first().map_or(String::new(), |problem| quoted(&problem.fault)),
            "Choose it to see more.".to_owned(),
        ],
        (None, folder) => [
            "No levels yet".to_owned(),
            "Press N to make one, or put level files in this folder:".to_owned(),
            folder.as_ref().map_or(String::new(), |folder| folder.display().to_string()),
        ],
    };
    for (detail, mut text) in &mut details {
        set_text(&mut text, &words[*detail as usize]);
    }
    let demo = loaded
        .and_then(Result::ok)
        .filter(|level| level.board.size().longest_side() <= LARGEST_DEMO);
    let seconds = demo.as_ref().map_or(0, Level::answer) as f32;
    commands.insert_resource(Playback::at_speed(DEMO_SPEED.max(seconds / LONGEST_DEMO)));
    commands.insert_resource(NoBoard(demo.is_none()));
    commands.trigger(LoadLevel {
        level: Arc::new(demo.unwrap_or_else(|| Level::lone_shark(""))),
        pilot: Pilot::Solver,
    });
}

/// A finished demo comes to rest on the full board, not on an empty sea.
pub(super) fn rewind_demo(
    hunt: Res<Hunt>,
    poses: Res<Poses>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    if hunt.ending().is_some() && hunt.seconds() > 0 && poses.still {
        (playback.paused, *seek) = (true, Seek::To(0));
    }
}
