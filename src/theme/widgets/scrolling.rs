//! A place that gives up its height when room is short, and then scrolls.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb, observe},
};

use super::basic::{Themed, set_shown};
use crate::{input::hidden_height, view::palette};

const BAR_WIDTH: f32 = 4.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (add_bars, show_bars).in_set(Themed::Content));
}

/// `place` is its part in the layout round it, and `inside` lays out the `contents`.
pub(crate) fn scrolling(place: Node, inside: Node, contents: impl Bundle) -> impl Bundle {
    let place = Node {
        flex_direction: FlexDirection::Column,
        flex_shrink: place.flex_shrink.max(1.0),
        min_height: if place.min_height == Val::Auto { px(0) } else { place.min_height },
        ..place
    };
    let inside = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_height: px(0),
        overflow: Overflow { x: OverflowAxis::Clip, y: OverflowAxis::Scroll },
        ..inside
    };
    (place, children![(ScrollArea, inside, observe(follow_drag), contents)])
}

/// Bevy's area follows only the wheel.
fn follow_drag(
    drag: On<Pointer<Drag>>,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode)>,
    scale: Res<UiScale>,
) {
    if let Ok((mut position, node)) = areas.get_mut(drag.entity) {
        position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, hidden_height(node));
    }
}

fn add_bars(areas: Query<(Entity, &ChildOf), Added<ScrollArea>>, mut commands: Commands) {
    for (area, place) in &areas {
        let track = Node {
            position_type: PositionType::Absolute,
            right: px(1),
            top: px(2),
            bottom: px(2),
            width: px(BAR_WIDTH),
            ..default()
        };
        let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
        commands.spawn((
            ChildOf(place.parent()),
            Scrollbar::new(area, ControlOrientation::Vertical, 12.0),
            (track, Visibility::Hidden),
            children![(thumb, BackgroundColor(palette::MUTED))],
        ));
    }
}

fn show_bars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        set_shown(
            &mut visibility,
            areas.get(bar.target).is_ok_and(|area| hidden_height(area) > 1.0),
        );
    }
}
