//! The frame that every board screen shares, its status line, and how it scales with the window.

use bevy::prelude::*;

use super::{
    Screen, Ui,
    banner::banner_slot,
    widgets::{BODY, SMALL, TITLE, bold, column, filling, row, set_text, text},
};
use crate::view::{BoardArea, NoBoard, palette};

/// The window size that the screens are laid out for.
pub(crate) const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);
/// Beyond this size, the interface grows with the window.
const ROOMY_WINDOW: Vec2 = Vec2::new(1120.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().init_resource::<Status>();
    app.add_systems(Update, scale_interface.in_set(Ui::Read));
    app.add_systems(Update, (show_status, hide_figures).after(Ui::React));
}

/// A message in the status line, until the user next does something.
#[derive(Resource, Default)]
pub(crate) struct Notice(Option<(String, Color)>);

impl Notice {
    pub fn say(&mut self, words: impl ToString) {
        self.0 = Some((words.to_string(), palette::GREEN));
    }

    pub fn warn(&mut self, words: impl ToString) {
        self.0 = Some((words.to_string(), palette::CORAL));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

/// What the status line says when there is no notice.
#[derive(Resource, Default)]
pub(crate) struct Status(pub String);

#[derive(Component)]
struct StatusLine;

pub(crate) fn status_line() -> impl Bundle {
    let node = Node { min_height: px(20), justify_content: JustifyContent::Center, ..row(0.0) };
    (
        node,
        children![(
            StatusLine,
            text("", BODY, palette::TEXT),
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
        )],
    )
}

pub(crate) fn screen_root(screen: Screen) -> impl Bundle {
    (DespawnOnExit(screen), Node { width: percent(100), height: percent(100), ..column(0.0) })
}

pub(crate) fn top_bar() -> Node {
    Node { height: px(56), padding: px(10).horizontal(), ..row(5.0) }
}

pub(crate) fn bottom_bar() -> Node {
    Node { padding: UiRect::axes(px(10), px(7)), ..column(5.0) }
}

pub(crate) fn side_panel() -> Node {
    Node {
        width: px(224),
        padding: UiRect::axes(px(12), px(4)),
        overflow: Overflow::clip(),
        ..column(8.0)
    }
}

/// A row of tools for the bottom bar.
pub(crate) fn tray() -> Node {
    Node { justify_content: JustifyContent::Center, align_items: AlignItems::Stretch, ..row(4.0) }
}

/// A name over a line of small print, cut off at the room that the bar leaves.
pub(crate) fn heading(name: impl Bundle, detail: impl Bundle) -> impl Bundle {
    (
        filling(Node { margin: px(6).horizontal(), ..column(0.0) }),
        children![
            (bold("", TITLE, palette::TEXT), TextLayout::no_wrap(), name),
            (text("", SMALL, palette::MUTED), TextLayout::no_wrap(), detail)
        ],
    )
}

/// The panel beside the board, which is hidden while there is no board.
#[derive(Component)]
struct BoardFigures;

fn hide_figures(mut panel: Single<&mut Visibility, With<BoardFigures>>, no_board: Res<NoBoard>) {
    panel.set_if_neq(if no_board.0 { Visibility::Hidden } else { Visibility::Inherited });
}

/// The board with a panel beside it, and room for a banner that pushes it down instead of covering it.
pub(crate) fn board_beside(panel: impl Bundle) -> impl Bundle {
    (
        filling(Node::default()),
        children![
            (filling(column(0.0)), children![banner_slot(), (BoardArea, filling(Node::default()))]),
            (side_panel(), BoardFigures, panel)
        ],
    )
}

fn show_status(
    line: Single<(&mut Text, &mut TextColor), With<StatusLine>>,
    notice: Res<Notice>,
    status: Res<Status>,
) {
    let (mut text, mut colour) = line.into_inner();
    let (words, tone) =
        notice.0.as_ref().map_or((&status.0, palette::TEXT), |(words, tone)| (words, *tone));
    set_text(&mut text, words);
    colour.set_if_neq(TextColor(tone));
}

/// The scale moves in steps, because every distinct size of text keeps a texture for good.
fn scale_interface(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    let fit =
        |size: Vec2, steps: f32| ((window.size() / size).min_element() * steps).floor() / steps;
    let wanted = fit(ROOMY_WINDOW, 4.0).max(1.0).min(fit(SMALLEST_WINDOW, 8.0)).max(0.25);
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

pub(crate) fn set_title(window: &mut Mut<Window>, subject: &str) {
    let title = format!("{subject} – Baby Shark");
    if window.title != title {
        window.title = title;
    }
}
