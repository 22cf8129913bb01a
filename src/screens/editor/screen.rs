//! The editor's layout and figures.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::{EditAction, SAVE, keymap},
    answer::Answer,
    details::{ShownOn, Turn, narrow_details, wide_details},
    painting::paint,
};
use crate::{
    input::{BoardPointer, CameraAction, Devices, PointerUse},
    rules::{FishSize, Tile},
    session::{Brush, Draft, Go, Present, Screen, Sharing, editing},
    sim::Playback,
    text::{time_or_dots, tr},
    theme::{
        buttons::{button, icon_button, tool},
        form::Form,
        help::help_button,
        layout::{Arrange, Parts, board_screen, heading, top_bar, tray},
        status::{Status, set_title},
        widgets::{BODY, Displayed, HUGE, bold, column, picture, row, set_text, spread, text},
    },
    view::{Art, Framing, Icon, Subject, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Edit), enter);
    app.add_systems(Update, spawn_screen.run_if(in_state(Screen::Edit)).in_set(Arrange));
    app.add_systems(Update, (show_figures, show_status).run_if(editing).in_set(Present));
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
    mut turn: ResMut<Turn>,
) {
    turn.details = false;
    framing.following = false;
    *subject = Subject::Draft;
    playback.paused = true;
}

fn spawn_screen(form: Res<Form>, mut commands: Commands) {
    let (form, wide) = (*form, form.is_wide());
    let bar = top_bar(
        form,
        children![
            icon_button(Go::Menu, Icon::Menu, tr!("menu")),
            heading(Figure::Name, Figure::File),
            icon_button(EditAction::Undo, Icon::Undo, tr!("undo")),
            icon_button(EditAction::Redo, Icon::Redo, tr!("redo")),
        ],
        children![
            button(Go::Try, Icon::Play, tr!("try")),
            button(SAVE, Icon::Save, tr!("save")),
            button(Sharing::Share, Icon::Share, tr!("share")),
            (button(EditAction::Details, Icon::Details, tr!("details")), Displayed(!wide)),
            help_button(),
        ],
    );
    let area = (PointerUse::Paint, observe(paint));
    let brushes = (tray(form, 5), brushes());
    if wide {
        let panel = children![figures(form), wide_details()];
        let parts =
            Parts { bar, area, panel, aside: Node::default(), controls: children![brushes] };
        commands.spawn((board_screen(Screen::Edit, form, parts), keymap()));
    } else {
        let brushes = (ShownOn(Turn { details: false }), column(0.0), children![brushes]);
        let controls = children![brushes, narrow_details(form)];
        let parts =
            Parts { bar, area, panel: children![figures(form)], aside: Node::default(), controls };
        commands.spawn((board_screen(Screen::Edit, form, parts), keymap()));
    }
}

fn figures(form: Form) -> impl Bundle {
    let line = |art, tint, figure: Figure| {
        (row(6.0), children![picture(art, 15.0, tint), (figure, text("", BODY, palette::TEXT))])
    };
    let counts = children![
        line(Art::Dot, palette::GOLD, Figure::Meals),
        line(Art::Cross, palette::CORAL, Figure::NeverEaten),
    ];
    (
        if form.is_wide() { column(4.0) } else { spread() },
        children![(Figure::Seconds, bold("", HUGE, palette::GOLD)), (column(4.0), counts)],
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

fn show_status(pointer: Res<BoardPointer>, devices: Res<Devices>, mut status: ResMut<Status>) {
    status.0 = match pointer.hovered {
        Some(cell) => tr!("editor-status-at", cell = cell, keyboard = devices.keyboard),
        None => tr!("editor-status", keyboard = devices.keyboard),
    };
}
