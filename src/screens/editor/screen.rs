//! The editor's layout and figures.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::{EditAction, SAVE, keymap},
    answer::Answer,
    fields::Field,
    painting::{HeldBrush, paint},
};
use crate::{
    input::{BoardPointer, CameraAction, PointerUse},
    rules::{FishSize, Tile},
    session::{Brush, Draft, Go, Present, Screen, editing},
    sim::Playback,
    text::{time_or_dots, tr},
    theme::{
        buttons::{Lit, button, icon_button, light, tool},
        help::Help,
        layout::{board_beside, bottom_bar, heading, screen_root, top_bar, tray},
        status::{Status, set_title, status_line},
        widgets::{BODY, HUGE, bold, column, picture, row, set_text, spread, text},
    },
    view::{Art, Framing, Icon, Subject, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Edit), (enter, spawn_screen));
    app.add_systems(
        Update,
        (show_figures, show_brush, show_status).run_if(editing).in_set(Present),
    );
}

#[derive(Component)]
enum Figure {
    Name,
    File,
    Seconds,
    Meals,
    NeverEaten,
}

fn enter(
    mut framing: ResMut<Framing>,
    mut subject: ResMut<Subject>,
    mut playback: ResMut<Playback>,
) {
    framing.following = false;
    *subject = Subject::Draft;
    playback.paused = true;
}

fn spawn_screen(mut commands: Commands) {
    let top = children![
        icon_button(Go::Menu, Icon::Menu),
        heading(Figure::Name, Figure::File),
        icon_button(EditAction::Undo, Icon::Undo),
        icon_button(EditAction::Redo, Icon::Redo),
        button(Go::Try, Icon::Play, tr!("try")),
        button(SAVE, Icon::Save, tr!("save")),
        icon_button(Help, Icon::Help),
    ];
    let panel = children![
        figures(),
        Field::Name.widget(),
        Field::Description.widget(),
        (
            spread(),
            children![Field::Rows.widget(), Field::Columns.widget(), Field::SharkSize.widget()]
        ),
        (
            tray(),
            children![
                icon_button(EditAction::Copy, Icon::Copy),
                icon_button(EditAction::Paste, Icon::Paste)
            ]
        ),
    ];
    commands.spawn((
        screen_root(Screen::Edit),
        keymap(),
        children![
            (top_bar(), top),
            board_beside((PointerUse::Paint, observe(paint)), panel),
            (bottom_bar(), children![status_line(), (tray(), brushes())])
        ],
    ));
}

fn figures() -> impl Bundle {
    let line = |art, tint, figure: Figure| {
        (row(6.0), children![picture(art, 15.0, tint), (figure, text("", BODY, palette::TEXT))])
    };
    (
        column(4.0),
        children![
            (Figure::Seconds, bold("", HUGE, palette::GOLD)),
            line(Art::Dot, palette::GOLD, Figure::Meals),
            line(Art::Cross, palette::CORAL, Figure::NeverEaten),
        ],
    )
}

fn brushes() -> impl Bundle {
    let mut brushes = vec![(Brush::Tile(Tile::Water), Art::Bubble, tr!("brush-water"))];
    for size in FishSize::ALL {
        brushes.push((
            Brush::Tile(Tile::Fish(size)),
            Art::BareFish(size),
            tr!("brush-fish", size = size),
        ));
    }
    brushes.push((Brush::Tile(Tile::Rock), Art::Rock(1), tr!("brush-rock")));
    brushes.push((Brush::Shark, Art::Shark, tr!("brush-shark")));
    let tools =
        brushes.into_iter().map(|(brush, art, label)| tool(EditAction::Take(brush), art, label));
    Children::spawn((SpawnIter(tools), Spawn(tool(CameraAction::Fit, Icon::Fit, tr!("fit")))))
}

fn show_figures(
    mut texts: Query<(&Figure, &mut Text)>,
    draft: Res<Draft>,
    answer: Res<Answer>,
    mut window: Single<&mut Window>,
) {
    let (name, unsaved) = (cropped(&draft.level().name, 80), draft.is_unsaved());
    let seconds = answer.solved.as_ref().map(|solved| solved.seconds);
    let file = match draft.path.as_ref().and_then(|path| path.file_name()) {
        Some(file) => tr!("draft-file", file = *file.to_string_lossy(), unsaved = unsaved),
        None => tr!("draft-no-file", unsaved = unsaved),
    };
    for (figure, mut text) in &mut texts {
        let words = match (figure, &answer.solved) {
            (Figure::Name, _) => name.clone(),
            (Figure::File, _) => file.clone(),
            (Figure::Seconds, _) => time_or_dots(seconds),
            (Figure::Meals, Some(solved)) => tr!("draft-meals", meals = solved.meals),
            (Figure::NeverEaten, Some(solved)) => {
                tr!("draft-never-eaten", fish = solved.never_eaten)
            }
            (Figure::Meals | Figure::NeverEaten, None) => String::new(),
        };
        set_text(&mut text, words);
    }
    let time = time_or_dots(seconds.filter(|_| !answer.is_pending()));
    set_title(&mut window, tr!("title-editing", name = name, time = time, unsaved = unsaved));
}

fn show_brush(mut buttons: Query<(&EditAction, &mut Lit)>, held: Res<HeldBrush>) {
    light(&mut buttons, |action| *action == EditAction::Take(held.0));
}

fn show_status(pointer: Res<BoardPointer>, mut status: ResMut<Status>) {
    status.0 = match pointer.hovered {
        Some(cell) => tr!("editor-status-at", cell = cell),
        None => tr!("editor-status"),
    };
}
