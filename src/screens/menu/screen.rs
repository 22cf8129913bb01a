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
    session::{DataFolder, FolderToShow, Go, OpenLevel, Present, Screen},
    text::tr,
    theme::{
        buttons::{button, icon_button},
        help::Help,
        layout::{bottom_bar, screen_root, side_panel, top_bar},
        status::{Status, set_title, status_line},
        widgets::{TITLE, bold, column, filling, picture},
    },
    view::{Art, Framing, Icon, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    let shelf = Shelf::new(app.world().resource::<DataFolder>().my_levels());
    app.insert_resource(shelf).add_systems(OnEnter(Screen::Menu), (enter, spawn_screen).chain());
    app.add_systems(Update, show_status.run_if(in_state(Screen::Menu)).in_set(Present));
}

fn enter(
    mut shelf: ResMut<Shelf>,
    mut folder: ResMut<FolderToShow>,
    open: Res<OpenLevel>,
    mut window: Single<&mut Window>,
    mut framing: ResMut<Framing>,
) {
    match folder.0.take() {
        Some(folder) => shelf.show_folder(folder),
        None => shelf.return_from(&open.source),
    }
    framing.fit();
    set_title(&mut window, tr!("title-menu"));
}

fn show_status(shelf: Res<Shelf>, mut status: ResMut<Status>) {
    status.0 = match shelf.current().skipped.as_slice() {
        [] => tr!("menu-status"),
        [(path, reason), others @ ..] => {
            let file = cropped(&path.file_name().unwrap_or_default().to_string_lossy(), 40);
            tr!("menu-skipped", file = file, reason = reason, others = others.len())
        }
    };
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
