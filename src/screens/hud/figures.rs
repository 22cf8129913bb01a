//! The clock, the shark's growth, the fish left and the key to the badges.

use bevy::prelude::*;

use crate::{
    rules::Encounter,
    session::{Analysis, Present, Screen, Show, in_level},
    sim::{Hunt, large::gradual::GradualLoading},
    text::tr,
    theme::*,
    view::{Art, Clock, Icon, Subject, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_figures, show_progress, explain_crown).run_if(in_level).in_set(Present),
    );
    app.add_systems(Update, explain_badges.after(explain_crown).in_set(Show(Screen::Play)));
}

#[derive(Component)]
enum HuntFigure {
    Size,
    Growth,
    FishLeft,
}

#[derive(Component)]
struct GrowthBar;

/// In a column, or unless it is wide, in two lines with the clock beside the rest.
pub(in crate::screens) fn figures(layout: Layout) -> impl Bundle {
    let wide = layout.is_wide();
    let (whole, clock, rest) = if wide {
        (column(6.0), wrapping(row(6.0)), column(6.0))
    } else {
        (row(14.0), Node { min_width: percent(30), ..column(0.0) }, filling(column(2.0)))
    };
    let time = children![
        (Clock::Seconds, bold("", if wide { HUGE } else { TITLE }, palette::GOLD)),
        (Clock::Unit, unbroken(text("", if wide { BODY } else { SMALL }, palette::MUTED)))
    ];
    (whole, children![(clock, time), (rest, growth())])
}

fn growth() -> impl Bundle {
    let bar = |width| Node { width, height: px(8), border_radius: BorderRadius::MAX, ..default() };
    let size = children![
        (HuntFigure::Size, unbroken(bold("", BODY, palette::TEXT))),
        (
            filling(bar(Val::Auto)),
            BackgroundColor(palette::DEEP),
            children![(GrowthBar, bar(percent(0)), BackgroundColor(palette::GREEN))]
        ),
        (HuntFigure::Growth, unbroken(text("", SMALL, palette::MUTED)))
    ];
    children![(row(6.0), size), (HuntFigure::FishLeft, text("", BODY, palette::TEXT))]
}

fn badges() -> [(Art, String); 3] {
    [
        (Art::Badge(Encounter::Edible), tr!("badge-edible")),
        (Art::Badge(Encounter::Passable), tr!("badge-passable")),
        (Art::Badge(Encounter::Blocking), tr!("badge-blocking")),
    ]
}

/// For a wide panel.
pub(in crate::screens) fn badge_key(layout: Layout) -> impl Bundle {
    let key = |(badge, meaning)| {
        let badge = picture(badge, 14.0, Color::WHITE);
        (row(3.0), children![badge, text(meaning, SMALL, palette::MUTED)])
    };
    let keys = Children::spawn(SpawnIter(badges().into_iter().map(key)));
    (wrapping(spread()), Displayed(layout.is_wide()), keys)
}

/// A player with no wide panel finds the key in the legend.
fn explain_badges(layout: Res<Layout>, subject: Res<Subject>, mut legend: ResMut<Legend>) {
    if !layout.is_wide() && *subject == Subject::Hunt {
        for (badge, meaning) in badges() {
            legend.add(badge, Color::WHITE, meaning);
        }
    }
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
