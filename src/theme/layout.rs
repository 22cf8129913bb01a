//! The frame that every screen shares, and how it scales with the window.

use bevy::prelude::*;

use super::{
    banner::banner_slot,
    widgets::{SMALL, TITLE, Themed, bold, column, filling, row, set_shown, text},
};
use crate::view::{BoardArea, Subject, palette};

/// The window size that the screens are laid out for.
const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);
/// Beyond this size, the interface grows with the window.
const ROOMY_WINDOW: Vec2 = Vec2::new(1120.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (scale_interface, hide_figures).in_set(Themed::Content));
}

pub(crate) fn screen_root(screen: impl States) -> impl Bundle {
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

fn hide_figures(mut panel: Single<&mut Visibility, With<BoardFigures>>, subject: Res<Subject>) {
    set_shown(&mut panel, *subject != Subject::Nothing);
}

/// The board with a panel beside it, and room for a banner that pushes it down instead of covering it.
pub(crate) fn board_beside(area: impl Bundle, panel: impl Bundle) -> impl Bundle {
    (
        filling(Node::default()),
        children![
            (
                filling(column(0.0)),
                children![banner_slot(), (BoardArea, area, filling(Node::default()))]
            ),
            (side_panel(), BoardFigures, panel)
        ],
    )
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
