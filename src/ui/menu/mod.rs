//! The level menu. The chosen level is hunted live above its chapter's cards.

mod cards;
mod chapters;
mod selection;
mod shelf;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use shelf::{Menu, my_levels_folder};

use super::{
    Action, Screen, Session, Ui,
    banner::Banner,
    layout::{
        Notice, Status, bottom_bar, screen_root, set_title, side_panel, status_line, top_bar,
    },
    widgets::{BODY, SMALL, TITLE, bold, button, column, filling, picture, row, text},
};
use crate::{
    level::{
        Source,
        generate::{Dice, Recipe, generate},
    },
    rules::{Direction, Size},
    view::{Art, BoardArea, Framing, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_screen);
    app.add_systems(
        Update,
        (
            choose.in_set(Ui::Act),
            (
                chapters::show_chapters,
                cards::show_cards,
                cards::fit_thumbnails,
                selection::rewind_demo,
                selection::show_selection,
            )
                .chain()
                .in_set(Ui::React),
        )
            .run_if(in_state(Screen::Menu)),
    );
}

fn spawn_screen(
    mut commands: Commands,
    mut menu: ResMut<Menu>,
    session: Res<Session>,
    mut window: Single<&mut Window>,
    mut framing: ResMut<Framing>,
) {
    menu.refresh(&session.source);
    framing.fit();
    set_title(&mut window, "Levels");
    commands.insert_resource(Banner::None);
    commands.insert_resource(Status(
        "Click a level to play it, or choose with the arrows and press Enter.".to_owned(),
    ));

    let top = children![
        picture(Art::Shark, 46.0, Color::WHITE),
        (bold("Baby Shark", TITLE, palette::TEXT), TextLayout::no_wrap(), filling(Node::default())),
        button(Action::Generate, Icon::Dice, "Random level"),
        button(Action::MyLevels, Icon::Folder, "My levels"),
        button(Action::NewLevel, Icon::Edit, "Editor"),
        button(Action::Help, Icon::Help, ""),
    ];
    let details = children![
        (selection::Detail::Name, bold("", TITLE, palette::TEXT)),
        (
            filling(column(4.0)),
            children![
                (selection::Detail::Description, text("", BODY, palette::TEXT)),
                (
                    selection::Detail::Facts,
                    text("", SMALL, palette::MUTED),
                    TextLayout::linebreak(LineBreak::WordOrCharacter)
                )
            ]
        ),
        button(Action::Play, Icon::Gamepad, "Play"),
        (
            row(6.0),
            children![
                (filling(column(0.0)), children![button(Action::Watch, Icon::Eye, "Watch")]),
                (filling(column(0.0)), children![button(Action::Edit, Icon::Edit, "Edit")])
            ]
        ),
    ];
    let preview = (
        filling(Node::default()),
        children![
            (BoardArea, selection::Demo::default(), filling(Node::default())),
            (side_panel(), details)
        ],
    );
    commands.spawn((
        screen_root(Screen::Menu),
        children![
            (top_bar(), top),
            (
                filling(Node::default()),
                children![
                    chapters::chapter_list(),
                    (filling(column(0.0)), children![preview, cards::card_grid()])
                ]
            ),
            (bottom_bar(), children![status_line()]),
        ],
    ));
}

fn choose(
    mut actions: MessageReader<Action>,
    mut menu: ResMut<Menu>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let mut open = |menu: &Menu, screen| {
            menu.selected().into_iter().for_each(|source| {
                Session::open(source.clone(), menu.playlist()).show(screen, &mut commands)
            })
        };
        match action {
            Action::Arrow(Direction::Left) => menu.step_card(-1),
            Action::Arrow(Direction::Right) => menu.step_card(1),
            Action::Arrow(Direction::Up) => menu.step_row(-1, cards::ROW),
            Action::Arrow(Direction::Down) => menu.step_row(1, cards::ROW),
            Action::StepChapter(step) => menu.step_chapter(step),
            Action::Page(pages) => menu.step_card(pages * cards::PAGE as isize),
            Action::Chapter(chapter) => (menu.chapter, menu.card) = (chapter, 0),
            Action::MyLevels => menu.go_to_my_levels(),
            Action::Card(card) => {
                menu.card = card;
                open(&menu, Screen::Play);
            }
            Action::Play => open(&menu, Screen::Play),
            Action::Watch => open(&menu, Screen::Watch),
            Action::Generate => {
                match generate(Recipe {
                    size: Size::new(8, 11),
                    seed: Dice::fresh_seed(),
                    fish: 0.25,
                    rocks: 0.14,
                }) {
                    Ok(mut level) => {
                        level.description = "A sea that nobody has swum before. E opens it in the editor, to keep it.".to_owned();
                        Session::open(Source::Memory(Arc::new(level)), Vec::new())
                            .show(Screen::Play, &mut commands);
                    }
                    Err(error) => notice.warn(error),
                }
            }
            _ => {}
        }
    }
}
