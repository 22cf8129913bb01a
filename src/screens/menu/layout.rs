//! The menu's layout.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    actions::{MenuAction, keymap},
    cards::card_grid,
    chapters::{chapter_list, chapter_stepper, pager},
    preview::preview,
    selection::details,
    shelf::Shelf,
};
use crate::{
    progress::{Daily, Day, Progress},
    screens::why::AskQuestions,
    session::{Build, PuzzleRequest, Saves, Screen, SwitchLanguage},
    text::tr,
    theme::*,
    view::{Art, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_screen.in_set(Build(Screen::Menu)));
}

fn spawn_screen(shelf: Res<Shelf>, saves: Res<Saves>, mut arranger: Arranger) {
    let (layout, text_scale, panel) =
        (*arranger.layout, *arranger.text_scale, arranger.side_panel());
    let (earned, most) = shelf.total_stars(&saves.progress);
    let bar = bar(layout, format!("{earned}/{most}"), &saves.progress);
    let direction = if layout == Layout::Short { Node::default() } else { column(0.0) };
    let mut root = arranger.commands.spawn(screen_root(Screen::Menu, direction));
    root.insert((keymap(), more_actions(layout), TabGroup::default()));
    match layout {
        Layout::Wide => root.insert(wide(bar, panel, text_scale)),
        Layout::Tall => root.insert(tall(bar, text_scale)),
        Layout::Short => root.insert(short(bar, text_scale)),
    };
}

fn wide(bar: impl Bundle, panel: Node, text_scale: TextScale) -> impl Bundle {
    let layout = Layout::Wide;
    let panel = Node { padding: UiRect::axes(px(12), px(4)), row_gap: px(6), ..panel };
    let chosen = (filling(Node::default()), children![preview(), (panel, details(layout))]);
    let cards = Node {
        height: percent(52),
        padding: UiRect::new(px(0), px(12), px(8), px(0)),
        ..column(0.0)
    };
    let levels = (filling(column(0.0)), children![chosen, (cards, children![card_grid(layout)])]);
    let status = (filling(column(0.0)), children![status(layout, text_scale)]);
    children![
        bar,
        (filling(Node::default()), children![chapter_list(text_scale), levels]),
        (row(0.0), children![status, why_button()])
    ]
}

fn tall(bar: impl Bundle, text_scale: TextScale) -> impl Bundle {
    let layout = Layout::Tall;
    let cards = Node { min_height: px(140.0 + 80.0 * text_scale.0), ..filling(padded()) };
    children![
        bar,
        preview(),
        (Node { flex_shrink: 1.0, min_height: px(0), ..padded() }, details(layout)),
        (cards, children![chapter_stepper(), card_grid(layout), pager()]),
        status(layout, text_scale),
        why_button()
    ]
}

fn short(bar: impl Bundle, text_scale: TextScale) -> impl Bundle {
    let layout = Layout::Short;
    let chosen = children![
        preview(),
        (padded(), details(layout)),
        status(Layout::Tall, text_scale),
        why_button()
    ];
    let cards = (filling(padded()), children![chapter_stepper(), card_grid(layout), pager()]);
    children![(filling(column(0.0)), chosen), (short_panel(), children![bar, cards])]
}

fn status(layout: Layout, text_scale: TextScale) -> impl Bundle {
    status_line(layout, text_scale, if layout.is_wide() { 1.0 } else { 2.0 }, Vec::<()>::new())
}

fn why_button() -> impl Bundle {
    let node = Node { padding: UiRect::new(px(8), px(8), px(2), px(6)), ..row(0.0) };
    (node, children![word_button(AskQuestions, tr!("why-wrong"))])
}

fn padded() -> Node {
    Node { padding: UiRect::axes(px(8), px(2)), ..column(4.0) }
}

fn bar(layout: Layout, stars: String, progress: &Progress) -> impl Bundle + use<> {
    let wide = layout.is_wide();
    let name = unbroken(bold(tr!("game-name"), if wide { TITLE } else { BODY }, palette::TEXT));
    let total = children![
        picture(Art::Icon(Icon::Star), 12.0, palette::GOLD),
        text(stars, SMALL, palette::GOLD)
    ];
    let roomy = children![
        button(MenuAction::Endless, Icon::Dice, tr!("endless")),
        button(MenuAction::NewLevel, Icon::Edit, tr!("editor")),
        button(ShowRules, Icon::Book, tr!("rules")),
        icon_button(SwitchLanguage, Icon::Language, tr!("other-language")),
    ];
    top_bar(
        layout,
        children![
            (picture(Art::Shark, 44.0, Color::WHITE), Displayed(wide)),
            (filling(column(0.0)), children![name, (row(3.0), total)]),
            (row(0.0), children![today_button(layout, progress)]),
            (row(4.0), Displayed(wide), roomy),
            more_button()
        ],
    )
}

fn more_actions(layout: Layout) -> MoreActions {
    let narrow = !layout.is_wide();
    MoreActions::default()
        .with_if(narrow, ShowRules, Icon::Book, tr!("rules"))
        .with_if(narrow, SwitchLanguage, Icon::Language, tr!("other-language"))
        .with_if(narrow, MenuAction::Endless, Icon::Dice, tr!("endless"))
        .with_if(narrow, MenuAction::NewLevel, Icon::Edit, tr!("editor"))
        .with(MenuAction::Files, Icon::Folder, tr!("files"))
}

fn today_button(layout: Layout, progress: &Progress) -> impl Bundle + use<> {
    let (today, roomy) = (Day::today(), layout.is_wide());
    let (icon, label) = match progress.days.get(&today) {
        None => (Icon::Calendar, tr!("today")),
        Some(Daily::Begun) => (Icon::Calendar, tr!("today-begun")),
        Some(Daily::Solved) => (Icon::Star, tr!("today-solved")),
    };
    let label = match progress.streak(today) {
        0 => label,
        streak => tr!("today-streak", label, streak, roomy),
    };
    button(PuzzleRequest::Today, icon, label)
}
