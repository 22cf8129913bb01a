//! The editor's layout and figures.

use bevy::prelude::*;

use super::{Draft, answer::Answer, fields::Field, painting::Brush};
use crate::{
    rules::{FishSize, Tile},
    ui::{
        Action, Screen,
        layout::{
            Status, board_beside, bottom_bar, heading, screen_root, set_title, status_line,
            top_bar, tray,
        },
        pointer::BoardPointer,
        widgets::{
            BODY, HUGE, Lit, bold, button, column, picture, row, set_text, spread, text, tool,
        },
    },
    view::{Art, Framing, Icon, palette},
    words::{count, cropped, time_or_dots},
};

#[derive(Component)]
pub(super) enum Figure {
    Name,
    Path,
    Seconds,
    Meals,
    NeverEaten,
}

pub(super) fn spawn_screen(mut commands: Commands, mut framing: ResMut<Framing>) {
    framing.following = false;
    let top = children![
        button(Action::Menu, Icon::Menu, ""),
        heading(Figure::Name, Figure::Path),
        button(Action::Undo, Icon::Undo, ""),
        button(Action::Redo, Icon::Redo, ""),
        button(Action::Try, Icon::Play, "Try"),
        button(Action::Save, Icon::Save, "Save"),
        button(Action::Help, Icon::Help, ""),
    ];
    let panel = children![
        (
            column(4.0),
            children![
                (Figure::Seconds, bold("", HUGE, palette::GOLD)),
                (
                    row(6.0),
                    children![
                        picture(Art::Dot, 15.0, palette::GOLD),
                        (Figure::Meals, text("", BODY, palette::TEXT))
                    ]
                ),
                (
                    row(6.0),
                    children![
                        picture(Art::Cross, 15.0, palette::CORAL),
                        (Figure::NeverEaten, text("", BODY, palette::TEXT))
                    ]
                ),
            ],
        ),
        Field::Name.widget(),
        Field::Description.widget(),
        (
            spread(),
            children![Field::Rows.widget(), Field::Columns.widget(), Field::SharkSize.widget()]
        ),
        (
            tray(),
            children![button(Action::Copy, Icon::Copy, ""), button(Action::Paste, Icon::Paste, "")]
        ),
    ];
    let fish =
        FishSize::ALL.into_iter().zip(["Size 1", "Size 2", "Size 3", "Size 4", "Size 5", "Size 6"]);
    let fish = fish.map(|(size, label)| (Some(Tile::Fish(size)), Art::BareFish(size), label));
    let brushes = [(Some(Tile::Water), Art::Bubble, "Water")]
        .into_iter()
        .chain(fish)
        .chain([(Some(Tile::Rock), Art::Rock(1), "Rock"), (None, Art::Shark, "Shark")]);
    let brushes = Children::spawn((
        SpawnIter(brushes.map(|(tile, art, label)| tool(Action::Brush(tile), art, label))),
        Spawn(tool(Action::Fit, Art::Icon(Icon::Fit), "Fit")),
    ));
    commands.spawn((
        screen_root(Screen::Edit),
        children![
            (top_bar(), top),
            board_beside(panel),
            (bottom_bar(), children![status_line(), (tray(), brushes)])
        ],
    ));
}

pub(super) fn show_state(
    mut texts: Query<(&Figure, &mut Text)>,
    mut buttons: Query<(&Action, &mut Lit)>,
    draft: Res<Draft>,
    answer: Res<Answer>,
    brush: Res<Brush>,
    pointer: Res<BoardPointer>,
    mut status: ResMut<Status>,
    mut window: Single<&mut Window>,
) {
    let (name, unsaved) = (cropped(&draft.level().name, 80), draft.is_unsaved());
    let file = draft
        .path
        .as_ref()
        .and_then(|path| path.file_name())
        .map_or("Will be saved in My levels".into(), |file| file.to_string_lossy());
    let solved = answer.solved.as_ref();
    let seconds = time_or_dots(solved.map(|solved| solved.seconds));
    for (figure, mut text) in &mut texts {
        let words = match figure {
            Figure::Name => name.clone(),
            Figure::Path => format!("{}{file}", if unsaved { "Unsaved edits  ·  " } else { "" }),
            Figure::Seconds => seconds.clone(),
            Figure::Meals => solved.map_or(String::new(), |solved| {
                format!("{}, numbered", count(solved.meals, "meal"))
            }),
            Figure::NeverEaten => {
                solved.map_or(String::new(), |solved| format!("{} never eaten", solved.never_eaten))
            }
        };
        set_text(&mut text, words);
    }
    for (action, mut lit) in &mut buttons {
        lit.set_if_neq(Lit(*action == Action::Brush(brush.0)));
    }
    let place = pointer.hovered.map_or(String::new(), |cell| format!("  ·  {cell}"));
    status.0 =
        format!("Left-drag paints, right-drag erases, and Shift with the arrows resizes{place}");
    let seconds = if answer.is_pending() { "…" } else { &seconds };
    set_title(
        &mut window,
        &format!("{name}, editing, {seconds}{}", if unsaved { ", unsaved" } else { "" }),
    );
}
