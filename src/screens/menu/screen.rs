//! The menu's layout.

use bevy::prelude::*;

use super::{
    actions::{MenuAction, keymap},
    cards::card_grid,
    chapters::chapter_list,
    selection::{details, preview},
    shelf::Shelf,
};
use crate::{
    session::{DataFolder, FolderToShow, Go, OpenLevel, Screen},
    text::tr,
    theme::{
        buttons::{button, icon_button},
        help::Help,
        layout::{bottom_bar, screen_root, side_panel, top_bar},
        status::{Status, set_title, status_line},
        widgets::{TITLE, bold, column, filling, picture},
    },
    view::{Art, Framing, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    let shelf = Shelf::new(app.world().resource::<DataFolder>().my_levels());
    app.insert_resource(shelf).add_systems(OnEnter(Screen::Menu), (enter, spawn_screen).chain());
}

fn enter(
    mut shelf: ResMut<Shelf>,
    mut folder: ResMut<FolderToShow>,
    open: Res<OpenLevel>,
    mut window: Single<&mut Window>,
    mut framing: ResMut<Framing>,
    mut status: ResMut<Status>,
) {
    match folder.0.take() {
        Some(folder) => shelf.show_folder(folder),
        None => shelf.return_from(&open.source),
    }
    framing.fit();
    set_title(&mut window, tr!("title-menu"));
    status.0 = tr!("menu-status");
}

fn spawn_screen(mut commands: Commands) {
    let top = children![
        picture(Art::Shark, 46.0, Color::WHITE),
        (
            bold(tr!("game-name"), TITLE, palette::TEXT),
            TextLayout::no_wrap(),
            filling(Node::default())
        ),
        button(MenuAction::Generate, Icon::Dice, tr!("random-level")),
        button(MenuAction::MyLevels, Icon::Folder, tr!("my-levels")),
        button(Go::EditNew, Icon::Edit, tr!("editor")),
        icon_button(Help, Icon::Help),
    ];
    let chosen = (filling(Node::default()), children![preview(), (side_panel(), details())]);
    let middle = children![chapter_list(), (filling(column(0.0)), children![chosen, card_grid()])];
    commands.spawn((
        screen_root(Screen::Menu),
        keymap(),
        children![
            (top_bar(), top),
            (filling(Node::default()), middle),
            (bottom_bar(), children![status_line()]),
        ],
    ));
}
