//! The clock, the shark's growth, the fish left and the key to the badges.

use bevy::prelude::*;

use crate::{
    rules::Encounter,
    session::{Analysis, Present, in_level},
    sim::Hunt,
    text::tr,
    theme::{
        layout::Layout,
        widgets::basic::{BODY, HUGE, SMALL, bold, column, picture, row, set_text, spread, text},
    },
    view::{Art, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_figures.run_if(in_level).in_set(Present));
}

#[derive(Component)]
enum HuntFigure {
    Seconds,
    Unit,
    Size,
    Growth,
    FishLeft,
}

#[derive(Component)]
struct GrowthBar;

/// In a column, or unless it is wide, with the clock beside the rest.
pub(in crate::screens) fn figures(layout: Layout) -> impl Bundle {
    let (whole, rest) = if layout.is_wide() {
        (column(6.0), column(6.0))
    } else {
        (spread(), Node { width: px(164), ..column(3.0) })
    };
    let unit = Node { margin: px(7).bottom(), ..default() };
    let clock = children![
        (HuntFigure::Seconds, bold("", HUGE, palette::GOLD)),
        (HuntFigure::Unit, text("", BODY, palette::MUTED), TextLayout::no_wrap(), unit)
    ];
    let clock_node = Node {
        align_items: AlignItems::FlexEnd,
        flex_shrink: if layout.is_wide() { 0.0 } else { 1.0 },
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..row(6.0)
    };
    (whole, children![(clock_node, clock), (rest, growth())])
}

fn growth() -> impl Bundle {
    let bar = |width| Node { width, height: px(8), border_radius: BorderRadius::MAX, ..default() };
    children![
        (
            spread(),
            children![
                (HuntFigure::Size, bold("", BODY, palette::TEXT), TextLayout::no_wrap()),
                (HuntFigure::Growth, text("", SMALL, palette::MUTED), TextLayout::no_wrap())
            ]
        ),
        (
            bar(percent(100)),
            BackgroundColor(palette::DEEP),
            children![(GrowthBar, bar(percent(0)), BackgroundColor(palette::GREEN))]
        ),
        (HuntFigure::FishLeft, bold("", BODY, palette::TEXT)),
    ]
}

pub(in crate::screens) fn badge_key(layout: Layout) -> impl Bundle {
    let key = |encounter, meaning| {
        let badge = picture(Art::Badge(encounter), 14.0, Color::WHITE);
        (row(3.0), children![badge, text(meaning, SMALL, palette::MUTED)])
    };
    (
        if layout.is_wide() { spread() } else { row(14.0) },
        children![
            key(Encounter::Edible, tr!("badge-edible")),
            key(Encounter::Passable, tr!("badge-passable")),
            key(Encounter::Blocking, tr!("badge-blocking"))
        ],
    )
}

fn show_figures(
    mut texts: Query<(&HuntFigure, &mut Text)>,
    mut bar: Single<&mut Node, With<GrowthBar>>,
    hunt: Res<Hunt>,
    analysis: Res<Analysis>,
) {
    let (shark, seconds) = (hunt.sea().shark(), hunt.seconds());
    for (figure, mut text) in &mut texts {
        let words = match figure {
            HuntFigure::Seconds => seconds.to_string(),
            HuntFigure::Unit if seconds >= 100_000 => tr!("clock-unit-short"),
            HuntFigure::Unit if hunt.ending().is_some() => {
                tr!("clock-unit-final", seconds = seconds)
            }
            HuntFigure::Unit => tr!("clock-unit", seconds = seconds),
            HuntFigure::Size => tr!("shark-size", size = shark.size),
            HuntFigure::Growth => tr!("shark-growth", eaten = shark.eaten, size = shark.size),
            HuntFigure::FishLeft => match (analysis.meals_left(&hunt), hunt.history.fish_left()) {
                (Some(meals), fish) if meals < fish => {
                    tr!("meals-left", meals = meals, fish = fish)
                }
                (_, fish) => tr!("fish-left", fish = fish),
            },
        };
        set_text(&mut text, words);
    }
    let width = percent(100.0 * shark.eaten as f32 / shark.size as f32);
    if bar.width != width {
        bar.width = width;
    }
}
