//! What the marks on the board mean.

use bevy::prelude::*;

use crate::{
    theme::{Layout, SMALL, middle, picture, row, text, widgets::basic::Themed},
    view::{Art, palette},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Legend>().add_systems(PostUpdate, show_legend.in_set(Themed::Content));
}

/// Screens add to it on every frame.
#[derive(Resource, Default)]
pub(crate) struct Legend(Vec<LegendItem>);

#[derive(Clone, PartialEq)]
struct LegendItem {
    art: Art,
    tint: Color,
    meaning: String,
}

impl Legend {
    pub fn add(&mut self, art: Art, tint: Color, meaning: String) {
        self.0.push(LegendItem { art, tint, meaning });
    }
}

#[derive(Component, Default)]
struct ShownLegend(Vec<LegendItem>);

/// A wide board has room for it in its margin. Otherwise it follows the status line.
pub(super) fn legend_slot(layout: Layout) -> impl Bundle {
    let node = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(1), ..middle(2.0) };
    let node = if layout.is_wide() {
        Node { position_type: PositionType::Absolute, bottom: px(2), width: percent(100), ..node }
    } else {
        node
    };
    (ShownLegend::default(), node, Pickable::IGNORE)
}

fn show_legend(
    slot: Option<Single<(Entity, &mut ShownLegend)>>,
    mut legend: ResMut<Legend>,
    mut commands: Commands,
) {
    let entries = std::mem::take(&mut legend.0);
    let Some((slot, mut shown)) =
        slot.map(Single::into_inner).filter(|(_, shown)| shown.0 != entries)
    else {
        return;
    };
    commands.entity(slot).despawn_children();
    for LegendItem { art, tint, meaning } in entries.clone() {
        let node = Node {
            padding: UiRect::axes(px(5), px(2)),
            border_radius: BorderRadius::all(px(6)),
            max_width: percent(100),
            ..row(4.0)
        };
        let words = text(meaning, SMALL, palette::TEXT);
        let chip = (node, BackgroundColor(palette::DEEP), Pickable::IGNORE);
        commands.spawn((ChildOf(slot), chip, children![picture(art, 14.0, tint), words]));
    }
    shown.0 = entries;
}
