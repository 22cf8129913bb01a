//! The clock, the shark's growth, the fish left and the key to the badges.

use bevy::prelude::*;

use crate::{
    rules::Encounter,
    session::{Analysis, Present, in_level},
    sim::{Hunt, large::gradual::GradualLoading},
    text::tr,
    theme::*,
    view::{Art, Clock, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_figures, show_progress, explain_crown).run_if(in_level).in_set(Present),
    );
}

#[derive(Component)]
enum HuntFigure {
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
        (Clock::Seconds, bold("", HUGE, palette::GOLD)),
        (Clock::Unit, unbroken(text("", BODY, palette::MUTED)), unit)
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
                (HuntFigure::Size, unbroken(bold("", BODY, palette::TEXT))),
                (HuntFigure::Growth, unbroken(text("", SMALL, palette::MUTED)))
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
    analysis: Analysis,
) {
    let shark = hunt.sea().shark();
    for (figure, mut text) in &mut texts {
        let words = match figure {
            HuntFigure::Size => tr!("shark-size", size = shark.size),
            HuntFigure::Growth => tr!("shark-growth", eaten = shark.eaten, size = shark.size),
            HuntFigure::FishLeft => match (analysis.meals_left(&hunt), hunt.history.fish_left()) {
                (Some(meals), fish) if meals < fish => tr!("meals-left", meals, fish),
                (_, fish) => tr!("fish-left", fish),
            },
        };
        set_text(&mut text, words);
    }
    let width = percent(100.0 * shark.eaten as f32 / shark.size as f32);
    if bar.width != width {
        bar.width = width;
    }
}

/// Says how far a large level has loaded.
fn show_progress(loading: Res<GradualLoading>, mut legend: ResMut<Legend>) {
    if let Some(share) = loading.progress() {
        let words = tr!("loading-fish", percent = (share * 100.0) as u32);
        legend.add(Art::Icon(Icon::Clock), palette::GOLD, words);
    }
}

fn explain_crown(hunt: Res<Hunt>, mut legend: ResMut<Legend>) {
    if hunt.prize().is_some() {
        legend.add(Art::Crown, Color::WHITE, tr!("legend-prize"));
    }
}
