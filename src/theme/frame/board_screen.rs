//! A screen with a board. The board is sure of its share of the window, buttons keep their size,
//! and words scroll in what is left.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    banner::banner_slot,
    camera_buttons::camera_buttons,
    legend::legend_slot,
    parts::{Readable, screen_root},
    status::status_line,
};
use crate::{
    theme::{Layout, TextScale, column, filling, scrolling, set_shown, widgets::basic::Themed},
    view::{BoardArea, Subject},
};

const WIDE_PANEL: f32 = 224.0;
/// The least shares of the window's width that a panel leaves to the board.
const WIDE_BOARD: f32 = 0.68;
const SHORT_BOARD: f32 = 0.46;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, follow_subject.in_set(Themed::Content));
}

/// What a screen with a board is made of.
pub(crate) struct Parts<Bar, Area, Figures, Panel, Controls> {
    /// The least share of the window that the board has.
    pub share: f32,
    /// The lines that a narrow screen keeps for its status and its legend.
    pub status_lines: f32,
    pub bar: Bar,
    /// Goes on the board's area.
    pub area: Area,
    /// The children that are always in sight.
    pub figures: Figures,
    /// The children after those, which may have to scroll.
    pub panel: Panel,
    /// The children that go at the bottom.
    pub controls: Controls,
}

/// What a screen's layout depends on, and the means to spawn it.
#[derive(SystemParam)]
pub(crate) struct Arranger<'w, 's> {
    pub layout: Res<'w, Layout>,
    pub text_scale: Res<'w, TextScale>,
    pub commands: Commands<'w, 's>,
}

/// The height that the board's area keeps while there is a board.
#[derive(Component, Clone, Copy)]
struct LeastHeight(Val);

/// Hidden while there is no board.
#[derive(Component)]
struct BoardFigures;

impl Arranger<'_, '_> {
    pub fn side_panel(&self) -> Node {
        Node { width: px(WIDE_PANEL * self.text_scale.0), ..column(0.0) }
    }

    /// Returns the screen's root.
    pub fn board_screen(
        &mut self,
        screen: impl States,
        parts: Parts<impl Bundle, impl Bundle, impl Bundle, impl Bundle, impl Bundle>,
    ) -> EntityCommands<'_> {
        let (layout, side_panel) = (*self.layout, self.side_panel());
        let (wide, commands) = (layout.is_wide(), &mut self.commands);
        let padded = |gap| Node { padding: px(12).horizontal(), ..column(gap) };
        let gap = if wide { 8.0 } else { 2.0 };
        let bottom = Node { padding: UiRect::new(px(8), px(8), px(2), px(6)), ..column(3.0) };
        let width = match layout {
            Layout::Wide => WIDE_BOARD,
            Layout::Tall => 1.0,
            Layout::Short => SHORT_BOARD,
        };
        // The half is for rounding.
        let least = LeastHeight(vh(100.0 * parts.share / width + 0.5));

        let bar = commands.spawn(parts.bar).id();
        let figures = commands.spawn((BoardFigures, Readable, padded(gap), parts.figures)).id();
        let rest = Node { flex_grow: f32::from(wide), margin: px(gap).vertical(), ..default() };
        let panel = scrolling(rest, padded(gap), parts.panel);
        let panel = commands.spawn((BoardFigures, Readable, panel)).id();
        let banner = commands.spawn(banner_slot()).id();
        let area = (BoardArea, least, parts.area, filling(Node::default()));
        let board = commands.spawn((area, children![camera_buttons()])).id();
        let lines = if wide { 1.0 } else { parts.status_lines };
        let legend = if wide { Vec::new() } else { vec![legend_slot(layout)] };
        let status = commands.spawn(status_line(layout, *self.text_scale, lines, legend)).id();
        let controls = commands.spawn((bottom, parts.controls)).id();

        let mut holding = |node, parts: &[Entity]| commands.spawn(node).add_children(parts).id();
        let (root, contents) = match layout {
            Layout::Tall => {
                (column(0.0), vec![bar, figures, panel, banner, board, status, controls])
            }
            // A board that can spare much of its height lends it to the banner.
            Layout::Short if parts.share / width < 0.6 => {
                let left = holding(filling(column(0.0)), &[banner, board]);
                let beside = holding(short_panel(), &[bar, figures, panel, status, controls]);
                (Node::default(), vec![left, beside])
            }
            Layout::Short => {
                let beside =
                    holding(short_panel(), &[bar, figures, panel, banner, status, controls]);
                (Node::default(), vec![board, beside])
            }
            Layout::Wide => {
                let left = holding(filling(column(0.0)), &[banner, board]);
                let right = holding(side_panel, &[figures, panel]);
                let middle = holding(filling(Node::default()), &[left, right]);
                commands.entity(middle).insert(least);
                commands.entity(board).with_child(legend_slot(layout));
                (column(0.0), vec![bar, middle, status, controls])
            }
        };
        let mut root = commands.spawn(screen_root(screen, root));
        root.add_children(&contents);
        root
    }
}

/// What stands beside the board on a phone on its side is about as wide as a phone upright.
pub(crate) fn short_panel() -> Node {
    Node { width: vw(42), min_width: px(344), ..column(0.0) }
}

fn follow_subject(
    mut figures: Query<&mut Visibility, With<BoardFigures>>,
    mut areas: Query<(&LeastHeight, &mut Node)>,
    subject: Res<Subject>,
) {
    let has_board = *subject != Subject::Nothing;
    for mut visibility in &mut figures {
        set_shown(&mut visibility, has_board);
    }
    for (least, node) in &mut areas {
        let height = if has_board { least.0 } else { px(0) };
        node.map_unchanged(|node| &mut node.min_height).set_if_neq(height);
    }
}
