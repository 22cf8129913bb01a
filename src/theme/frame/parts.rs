//! What every screen is made of, and making it again when the [`Layout`] changes.

use bevy::{prelude::*, text::RemSize};

use crate::{
    input::{Action, AnyAction, Devices, InputQueue, leave_field},
    theme::{
        BODY, Layout, SMALL, TITLE, TextScale, bold, column, few_lines, filling, middle, row, text,
    },
    view::palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().insert_resource(TextScale(1.0));
    app.configure_sets(Update, Arrange.run_if(not(any_with_component::<ScreenRoot>)));
    app.add_systems(Update, fit_window.before(Arrange));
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

/// A command: the screen is spawned anew.
pub(crate) fn lay_out_again(world: &mut World) {
    leave_field(world);
    let laid_out: Vec<_> =
        world.query_filtered::<Entity, With<ForOneLayout>>().iter(world).collect();
    for entity in laid_out {
        if let Some(Reopen(action)) = world.entity_mut(entity).take() {
            world.resource_mut::<InputQueue>().request_first(action);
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

/// What a screen reader can read of the screen besides its board, its buttons and its status.
#[derive(Component)]
pub(crate) struct Readable;

/// The one row at the top.
pub(crate) fn top_bar(layout: Layout, contents: impl Bundle) -> impl Bundle {
    let padding = UiRect::axes(px(8), px(4));
    let least = if layout.is_wide() { 56 } else { 52 };
    (Node { min_height: px(least), padding, ..row(4.0) }, contents)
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
        column_gap: px(3),
        row_gap: px(3),
        ..centred
    }
}

/// A name over a line of small print, in the room that the bar leaves.
pub(crate) fn heading(layout: Layout, name: impl Bundle, detail: impl Bundle) -> impl Bundle {
    let size = if layout.is_wide() { TITLE } else { BODY };
    (
        (Readable, filling(Node { margin: px(4).horizontal(), ..column(0.0) })),
        children![
            (bold("", size, palette::TEXT), few_lines(String::new(), 2), name),
            (text("", SMALL, palette::MUTED), few_lines(String::new(), 1), detail)
        ],
    )
}

fn fit_window(
    window: Single<&Window>,
    devices: Res<Devices>,
    text_scale: Res<TextScale>,
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
    mut body_size: ResMut<RemSize>,
    mut commands: Commands,
) {
    // A window that is minimised, or a canvas that is not placed yet, has no size.
    if window.size().min_element() < 2.0 {
        return;
    }
    let is_new_layout = layout.set_if_neq(Layout::of(window.size(), *devices, *text_scale));
    if is_new_layout || body_size.0 != BODY * text_scale.0 {
        body_size.0 = BODY * text_scale.0;
        commands.queue(lay_out_again);
    }
    let wanted = layout.scale(window.size());
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}
