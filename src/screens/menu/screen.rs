//! The menu's layout.

use bevy::prelude::*;

use super::{
    actions::{MenuAction, keymap},
    cards::card_grid,
    chapters::{chapter_list, chapter_stepper},
    selection::{details, preview},
    shelf::Shelf,
};
use crate::{
    input::Devices,
    platform::IN_BROWSER,
    session::{
        DataFolder, FileRequest, FolderToShow, Go, Inquiry, OpenLevel, Present, Screen, Sharing,
    },
    text::tr,
    theme::{
        buttons::{button, icon_button},
        form::Form,
        help::help_button,
        layout::{Arrange, SHORT_PANEL, aside, screen_root, side_panel, status_beside, top_bar},
        status::{Status, set_title},
        widgets::{Displayed, TITLE, bold, column, filling, picture, row},
    },
    view::{Art, Framing, Icon, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    let shelf = Shelf::new(app.world().resource::<DataFolder>().my_levels());
    app.insert_resource(shelf).add_systems(OnEnter(Screen::Menu), enter);
    app.add_systems(
        Update,
        (spawn_screen.in_set(Arrange), show_status.in_set(Present)).run_if(in_state(Screen::Menu)),
    );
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

fn show_status(shelf: Res<Shelf>, devices: Res<Devices>, mut status: ResMut<Status>) {
    status.0 = match shelf.current().skipped.as_slice() {
        [] => tr!("menu-status", keyboard = devices.keyboard),
        [(path, reason), others @ ..] => {
            let file = cropped(&path.file_name().unwrap_or_default().to_string_lossy(), 40);
            tr!("menu-skipped", file = file, reason = reason, others = others.len())
        }
    };
}

fn spawn_screen(form: Res<Form>, mut commands: Commands) {
    let form = *form;
    let direction = if form == Form::Short { Node::default() } else { column(0.0) };
    let mut root = commands.spawn((screen_root(Screen::Menu, direction), keymap()));
    match form {
        Form::Wide => root.insert(wide()),
        Form::Tall => root.insert(tall()),
        Form::Short => root.insert(short()),
    };
}

fn wide() -> impl Bundle {
    let form = Form::Wide;
    let chosen = (filling(Node::default()), children![preview(), (side_panel(), details(form))]);
    let cards = Node {
        height: percent(52),
        padding: UiRect::new(px(0), px(12), px(8), px(0)),
        ..column(0.0)
    };
    let levels = (filling(column(0.0)), children![chosen, (cards, children![card_grid(form)])]);
    children![bar(form), (filling(Node::default()), children![chapter_list(), levels]), foot(form)]
}

fn tall() -> impl Bundle {
    let form = Form::Tall;
    let choices = Node { height: percent(34), min_height: px(200), ..padded() };
    children![
        bar(form),
        preview(),
        (padded(), details(form)),
        (choices, children![chapter_stepper(), card_grid(form)]),
        foot(form)
    ]
}

fn short() -> impl Bundle {
    let form = Form::Short;
    let choices = (filling(padded()), children![chapter_stepper(), card_grid(form)]);
    children![
        (filling(column(0.0)), children![preview(), (padded(), details(form)), foot(form)]),
        (Node { width: px(SHORT_PANEL), ..column(0.0) }, children![bar(form), choices])
    ]
}

fn foot(form: Form) -> impl Bundle {
    status_beside(form, aside(button(Go::Why(Inquiry::Questions), Icon::Hint, tr!("why-wrong"))))
}

fn padded() -> Node {
    Node { padding: UiRect::axes(px(8), px(4)), ..column(4.0) }
}

fn bar(form: Form) -> impl Bundle {
    let name = bold(tr!("game-name"), TITLE, palette::TEXT);
    // Where the buttons have two rows, these go beside the name.
    let extras = |displayed| {
        let files = button(FileRequest::Menu, Icon::Download, tr!("files"));
        let paste = icon_button(Sharing::Paste, Icon::Paste, tr!("keys-open-pasted"));
        let buttons = children![
            (files, Displayed(IN_BROWSER)),
            (paste, Displayed(!IN_BROWSER)),
            help_button()
        ];
        (row(5.0), Displayed(displayed), buttons)
    };
    top_bar(
        form,
        children![
            picture(Art::Shark, 44.0, Color::WHITE),
            (name, TextLayout::no_wrap(), filling(Node::default())),
            extras(!form.is_wide())
        ],
        children![
            button(MenuAction::Generate, Icon::Dice, tr!("random-level")),
            button(MenuAction::MyLevels, Icon::Folder, tr!("my-levels")),
            button(Go::EditNew, Icon::Edit, tr!("editor")),
            extras(form.is_wide())
        ],
    )
}
