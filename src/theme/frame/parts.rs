//! The frame that every screen shares, in each [`Layout`].

use std::ops::Range;

use bevy::prelude::*;

use super::{banner::banner_slot, legend::legend_slot, status::status_line};
use crate::{
    input::{Action, AnyAction, Devices, InputQueue, leave_field},
    theme::{
        BODY, Layout, Prose, SMALL, TITLE, bold, column, filling, middle, one_line, row, set_shown,
        text, widgets::basic::Themed,
    },
    view::{BoardArea, Subject, palette},
};

const WIDE_PANEL: f32 = 224.0;
/// On a phone on its side, what stands beside the board is as wide as a phone upright.
pub(crate) const SHORT_PANEL: f32 = 372.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().insert_resource(TextScale(1.0));
    app.configure_sets(Update, Arrange.run_if(not(any_with_component::<ScreenRoot>)));
    app.add_systems(Update, fit_window.before(Arrange));
    app.add_systems(PostUpdate, (hide_figures, enlarge_prose).in_set(Themed::Content));
}

/// Where a screen spawns its layout: on being entered, and again when the [`Layout`] changes.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Arrange;

/// Something that is laid out for one layout, and goes when that changes.
#[derive(Component, Default)]
pub(crate) struct ForOneLayout;

/// On a dialog that is laid out for one layout: the action that opens it again in the next.
#[derive(Component)]
#[require(ForOneLayout)]
pub(crate) struct Reopen(AnyAction);

impl Reopen {
    pub fn by(action: impl Action) -> Self {
        Self(AnyAction::new(action))
    }
}

/// How much larger than usual the user wants text.
#[derive(Resource, PartialEq)]
pub(crate) struct TextScale(pub f32);

/// A command: the screen is spawned anew.
pub(crate) fn lay_out_again(world: &mut World) {
    leave_field(world);
    let laid_out: Vec<_> =
        world.query_filtered::<Entity, With<ForOneLayout>>().iter(world).collect();
    for entity in laid_out {
        if let Some(Reopen(action)) = world.entity_mut(entity).take() {
            world.resource_mut::<InputQueue>().request_any(action);
        }
        world.despawn(entity);
    }
}

#[derive(Component)]
#[require(ForOneLayout)]
struct ScreenRoot;

pub(crate) fn screen_root(screen: impl States, node: Node) -> impl Bundle {
    (ScreenRoot, DespawnOnExit(screen), Node { width: percent(100), height: percent(100), ..node })
}

/// The bar at the top. Unless it is wide, its `second` group of buttons has a row to itself.
pub(crate) fn top_bar(layout: Layout, first: impl Bundle, second: impl Bundle) -> impl Bundle {
    let (bar, first_node, second_node) = if layout.is_wide() {
        let bar = Node { height: px(56), padding: px(10).horizontal(), ..row(5.0) };
        (bar, filling(row(5.0)), row(5.0))
    } else {
        let bar = Node { padding: UiRect::axes(px(8), px(4)), ..column(4.0) };
        (bar, row(4.0), row(4.0))
    };
    (bar, children![(first_node, first), (second_node, second)])
}

pub(crate) fn side_panel() -> Node {
    Node {
        width: px(WIDE_PANEL),
        padding: UiRect::axes(px(12), px(4)),
        overflow: Overflow::clip(),
        ..column(8.0)
    }
}

/// Tools in one row, or unless it is wide, in rows of so many.
pub(crate) fn tray(layout: Layout, columns: u16) -> Node {
    let centred = Node { align_items: AlignItems::Stretch, ..middle(4.0) };
    if layout.is_wide() {
        return centred;
    }
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        row_gap: px(4),
        ..centred
    }
}

/// A name over a line of small print, cut off at the room that the bar leaves.
pub(crate) fn heading(name: impl Bundle, detail: impl Bundle) -> impl Bundle {
    (
        filling(Node { margin: px(6).horizontal(), ..column(0.0) }),
        children![
            (bold("", TITLE, palette::TEXT), one_line(String::new()), name),
            (text("", SMALL, palette::MUTED), one_line(String::new()), detail)
        ],
    )
}

/// What a screen with a board is made of.
pub(crate) struct Parts<Bar, Area, Panel, Aside, Controls> {
    pub bar: Bar,
    /// Goes on the board's area.
    pub area: Area,
    /// The children that give the board's figures.
    pub panel: Panel,
    /// Goes with the status line.
    pub aside: Aside,
    /// The children that go at the bottom.
    pub controls: Controls,
}

/// A grid of the parts and the status line. A banner pushes the board down instead of covering it.
pub(crate) fn board_screen(
    screen: impl States,
    layout: Layout,
    parts: Parts<impl Bundle, impl Bundle, impl Bundle, impl Bundle, impl Bundle>,
) -> impl Bundle {
    let (auto, rest) = (GridTrack::auto::<RepeatedGridTrack>, || GridTrack::flex(1.0));
    let (columns, rows) = match layout {
        Layout::Wide => {
            (vec![rest(), GridTrack::px(WIDE_PANEL)], vec![auto(), rest(), auto(), auto()])
        }
        Layout::Tall => (vec![rest()], vec![auto(), auto(), rest(), auto(), auto()]),
        Layout::Short => {
            (vec![rest(), GridTrack::px(SHORT_PANEL)], vec![auto(), auto(), rest(), auto()])
        }
    };
    let [bar_area, board_area, panel_area, status_area, controls_area] = areas(layout);
    let (side, gap) = if layout.is_wide() { (10.0, 5.0) } else { (8.0, 4.0) };
    let narrow_panel = Node { padding: UiRect::axes(px(12), px(4)), ..column(4.0) };
    let panel = if layout.is_wide() { side_panel() } else { narrow_panel };
    let controls = Node {
        padding: UiRect::new(px(side), px(side), px(0), px(7)),
        justify_content: JustifyContent::End,
        ..column(gap)
    };
    let root = Node {
        display: Display::Grid,
        grid_template_columns: columns,
        grid_template_rows: rows,
        ..default()
    };
    (
        screen_root(screen, root),
        children![
            (bar_area.holding(column(0.0)), children![parts.bar]),
            (
                board_area.holding(filling(column(0.0))),
                children![
                    banner_slot(),
                    (BoardArea, parts.area, filling(Node::default()), children![legend_slot()])
                ]
            ),
            (panel_area.holding(panel), BoardFigures, parts.panel),
            (status_area.holding(column(0.0)), children![status_beside(layout, parts.aside)]),
            (controls_area.holding(controls), parts.controls),
        ],
    )
}

/// The status line with a button at its end, or where there is no room there, under it.
pub(crate) fn status_beside(layout: Layout, aside: impl Bundle) -> impl Bundle {
    let (whole, line) = if layout == Layout::Tall {
        (column(0.0), column(0.0))
    } else {
        let line = Node { flex_basis: px(200), ..filling(column(0.0)) };
        (Node { flex_wrap: FlexWrap::Wrap, ..middle(0.0) }, line)
    };
    (whole, children![(line, children![status_line(layout)]), aside])
}

/// Room round the button of [`status_beside`].
pub(crate) fn aside(button: impl Bundle) -> impl Bundle {
    (Node { padding: UiRect::axes(px(8), px(4)), ..row(0.0) }, children![button])
}

/// The grid's lines that the bar, the board, the panel, the status line and the controls lie between.
fn areas(layout: Layout) -> [GridArea; 5] {
    let area = |rows, columns| GridArea { rows, columns };
    match layout {
        Layout::Wide => [
            area(1..2, 1..3),
            area(2..3, 1..2),
            area(2..3, 2..3),
            area(3..4, 1..3),
            area(4..5, 1..3),
        ],
        Layout::Tall => [1, 3, 2, 4, 5].map(|row| area(row..row + 1, 1..2)),
        Layout::Short => [
            area(1..2, 2..3),
            area(1..4, 1..2),
            area(2..3, 2..3),
            area(4..5, 1..2),
            area(3..5, 2..3),
        ],
    }
}

struct GridArea {
    rows: Range<i16>,
    columns: Range<i16>,
}

impl GridArea {
    fn holding(self, node: Node) -> Node {
        let [grid_row, grid_column] =
            [self.rows, self.columns].map(|lines| GridPlacement::start_end(lines.start, lines.end));
        Node { grid_row, grid_column, min_width: px(0), ..node }
    }
}

/// The panel with the board's figures, which is hidden while there is no board.
#[derive(Component)]
struct BoardFigures;

fn hide_figures(mut panel: Single<&mut Visibility, With<BoardFigures>>, subject: Res<Subject>) {
    set_shown(&mut panel, *subject != Subject::Nothing);
}

fn fit_window(
    window: Single<&Window>,
    devices: Res<Devices>,
    text_scale: Res<TextScale>,
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
    mut commands: Commands,
) {
    // A window that is minimised, or a canvas that is not placed yet, has no size.
    if window.size().min_element() < 2.0 {
        return;
    }
    if layout.set_if_neq(Layout::of(window.size(), *devices)) {
        commands.queue(lay_out_again);
    }
    let wanted = layout.scale(window.size(), text_scale.0);
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

/// The whole interface grows only as far as it fits. Sentences, which can wrap, make up the rest.
fn enlarge_prose(
    mut fonts: Query<&mut TextFont, With<Prose>>,
    window: Single<&Window>,
    layout: Res<Layout>,
    text_scale: Res<TextScale>,
) {
    let grown = layout.scale(window.size(), text_scale.0) / layout.scale(window.size(), 1.0);
    let most = if *layout == Layout::Short { 1.15 } else { 1.3 };
    let size = FontSize::Px((BODY * (text_scale.0 / grown).clamp(1.0, most)).round());
    for mut font in fonts.iter_mut().filter(|font| font.font_size != size) {
        font.font_size = size;
    }
}
