//! The dialog that saves a picture of the level: a PNG, an SVG or a GIF.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    input::Key,
    level::Level,
    picture::{PictureFormat, Scene, TooLarge},
    platform::{Background, stopwatch},
    progress::BoardId,
    route::{Trail, USUAL_TIME_LIMIT, best_route},
    rules::Direction,
    session::{Draft, OpenLevel, Present, SavePicture, Saves, Screen},
    sim::Hunt,
    text::tr,
    theme::*,
    view::scene_image,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Trail>::plugin);
    app.init_resource::<Sitting>().add_observer(choose);
    app.add_systems(Update, take_best_trail.before(Present));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::screens) enum PictureAction {
    Open,
    Show(Motif),
    Save(PictureFormat),
}

/// What the picture is of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::screens) enum Motif {
    #[default]
    AutomaticRoute,
    BestRoute,
    Position,
}

/// What the dialog shows, and would save.
#[derive(Resource, Default)]
struct Sitting {
    level: Option<Arc<Level>>,
    motif: Motif,
    /// `None` while the best route is being searched for.
    trail: Option<Arc<Trail>>,
    at: Option<u64>,
}

#[derive(Component)]
struct PictureDialog;

fn choose(
    action: On<PictureAction>,
    screen: Res<State<Screen>>,
    draft: Option<Res<Draft>>,
    open: Res<OpenLevel>,
    hunt: Res<Hunt>,
    mut best: ResMut<Background<Trail>>,
    mut sitting: ResMut<Sitting>,
    mut saves: ResMut<Saves>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (level, is_hunt) = match draft.filter(|_| **screen == Screen::Edit) {
        Some(draft) => (Arc::new(draft.level().clone()), false),
        None if open.board.is_some() => (open.level.clone(), true),
        None => return notice.warn(tr!("nothing-to-share")),
    };
    let (motif, format) = match *action {
        PictureAction::Open => (Motif::default(), PictureFormat::Png),
        PictureAction::Show(motif) => (motif, PictureFormat::Png),
        PictureAction::Save(format) => (sitting.motif, format),
    };
    if let Err(TooLarge { size, format }) = format.check_size(level.board.size()) {
        let (most, format) = (format.longest_side(), format.extension());
        return notice.warn(tr!("picture-too-large", size, format, most));
    }
    if let (PictureAction::Save(_), Some(level), Some(trail)) =
        (*action, &sitting.level, &sitting.trail)
    {
        // A GIF of a position is the way to it.
        let at = sitting.at.filter(|_| format != PictureFormat::Gif);
        return commands.trigger(SavePicture {
            level: level.clone(),
            trail: trail.clone(),
            at,
            format,
        });
    }
    *sitting = Sitting { level: Some(level.clone()), motif, ..default() };
    best.clear();
    match motif {
        Motif::AutomaticRoute => sitting.trail = Some(Trail::automatic(level.sea()).into()),
        Motif::BestRoute => {
            saves.note_help(BoardId::of(&level));
            best.start(best_trail(level));
        }
        Motif::Position => {
            let moves = if is_hunt { hunt.history.directions() } else { Vec::new() };
            sitting.trail = Some(Trail::of(level.sea(), &moves).into());
            sitting.at = Some(moves.len() as u64);
        }
    }
    commands.run_system_cached(show_dialog);
}

async fn best_trail(level: Arc<Level>) -> Trail {
    Trail::of(level.sea(), &best_route(level.sea(), USUAL_TIME_LIMIT, stopwatch()).await.moves)
}

fn take_best_trail(
    dialog: Option<Single<Entity, With<PictureDialog>>>,
    mut best: ResMut<Background<Trail>>,
    mut sitting: ResMut<Sitting>,
    mut commands: Commands,
) {
    let Some(dialog) = dialog else {
        return best.clear();
    };
    if let Some(trail) = best.take() {
        sitting.trail = Some(trail.into());
        commands.entity(*dialog).despawn();
        commands.run_system_cached(show_dialog);
    }
}

fn show_dialog(
    sitting: Res<Sitting>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(level) = &sitting.level else {
        return;
    };
    let (scene, seconds) = match (&sitting.trail, sitting.at) {
        (Some(trail), None) => (Scene::route(trail), trail.seconds()),
        (Some(trail), Some(second)) => (Scene::position(&trail.sea_at(second)), second),
        (None, _) => (Scene::position(&level.sea()), 0),
    };
    let (caption, next, next_label) = match sitting.motif {
        Motif::AutomaticRoute => {
            (tr!("picture-automatic", seconds), Motif::Position, tr!("picture-show-position"))
        }
        // Last, so that nobody must pass through a spoiler.
        Motif::Position => {
            (tr!("picture-position", seconds), Motif::BestRoute, tr!("picture-show-best"))
        }
        Motif::BestRoute => {
            (tr!("picture-best", seconds), Motif::AutomaticRoute, tr!("picture-show-automatic"))
        }
    };
    let mut choices = Vec::new();
    for format in PictureFormat::ALL.into_iter().filter(|_| sitting.trail.is_some()) {
        let name = format.extension().to_uppercase();
        let key = name.chars().next().unwrap_or_default();
        choices.push(Choice::new(name, key, PictureAction::Save(format)));
    }
    choices.push(Choice::new(next_label, Key::Arrow(Direction::Right), PictureAction::Show(next)));
    choices.push(Choice::close());

    let room = match *layout {
        Layout::Wide => Vec2::new(520.0, 380.0),
        Layout::Tall => Vec2::new(290.0, 250.0),
        Layout::Short => Vec2::new(400.0, 150.0),
    };
    let preview = board_picture(images.add(scene_image(&scene, 600)), scene.board, room);
    let caption = if sitting.trail.is_some() { caption } else { tr!("searching") };
    let body = (stack(6.0), children![preview, paragraph(caption)]);

    commands.spawn((dialog(tr!("picture-title"), body, choices), PictureDialog));
}
