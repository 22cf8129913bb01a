//! The times that earn stars.

use bevy::prelude::*;

use crate::{
    input::Devices,
    progress,
    session::{Analysis, OpenLevel, Saves, Screen, Show},
    sim::Hunt,
    text::{time_or_dots, tr},
    theme::*,
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_goals, dim_missed_goals).in_set(Show(Screen::Play)));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Goal {
    FinishLabel,
    AutomaticLabel,
    Automatic,
    BestLabel,
    Best,
    Bounds,
    Record,
    How,
}

/// The stars of the time that earns so many, and whether they are lit.
#[derive(Component)]
struct StarTarget {
    stars: u8,
    in_reach: Option<bool>,
}

/// A card with a line for each star, or unless it is wide, the times alone in one line.
pub(super) fn goals(layout: Layout) -> impl Bundle {
    let wide = layout.is_wide();
    let label = move |goal: Goal| {
        (filling(column(0.0)), Displayed(wide), children![(goal, text("", SMALL, palette::MUTED))])
    };
    let time = |goal: Goal| (goal, unbroken(bold("", BODY, palette::TEXT)));
    let target = |stars| (StarTarget { stars, in_reach: None }, row(0.0));
    let card = Node {
        padding: UiRect::axes(px(8), px(if wide { 8 } else { 2 })),
        border_radius: BorderRadius::all(px(8)),
        ..if wide { column(6.0) } else { row(12.0) }
    };
    let lines = children![
        (row(5.0), Displayed(wide), children![stars(1, 12.0), label(Goal::FinishLabel)]),
        (row(5.0), children![target(2), label(Goal::AutomaticLabel), time(Goal::Automatic)]),
        (row(5.0), children![target(3), label(Goal::BestLabel), time(Goal::Best)]),
    ];
    (
        if wide { column(10.0) } else { Node { row_gap: px(0), ..wrapping(spread()) } },
        children![
            (card, BackgroundColor(palette::DEEP), lines),
            (Goal::Record, text("", if wide { BODY } else { SMALL }, palette::GREEN)),
            (Goal::Bounds, text("", SMALL, palette::TEXT), Displayed(wide)),
            (Goal::How, text("", SMALL, palette::MUTED), Displayed(wide)),
        ],
    )
}

pub(super) fn stars_for(seconds: u64, analysis: &Analysis) -> u8 {
    progress::stars(seconds, analysis.automatic_seconds(), analysis.best_seconds())
}

pub(super) fn best_label(analysis: &Analysis) -> String {
    match analysis.best() {
        Some(best) if best.proved => tr!("goal-best-possible"),
        _ => tr!("goal-best-found"),
    }
}

fn show_goals(
    mut texts: Query<(&Goal, &mut Text)>,
    analysis: Analysis,
    open: Res<OpenLevel>,
    saves: Res<Saves>,
    devices: Res<Devices>,
) {
    let record = open.board.as_ref().and_then(|board| saves.progress.records.get(board));
    for (goal, mut text) in &mut texts {
        let words = match goal {
            Goal::Automatic => time_or_dots(analysis.automatic_seconds()),
            Goal::FinishLabel => tr!("goal-finish"),
            Goal::AutomaticLabel => tr!("goal-automatic"),
            Goal::How => tr!("play-how", keyboard = devices.keyboard),
            Goal::BestLabel => best_label(&analysis),
            Goal::Best => time_or_dots(analysis.best_seconds()),
            Goal::Bounds => match analysis.best() {
                Some(best) if !best.proved => {
                    tr!("best-bounds", best = best.seconds, at_least = best.at_least)
                }
                _ => String::new(),
            },
            Goal::Record => record.map_or(String::new(), |record| {
                tr!("your-record", seconds = record.seconds(), helped = record.helped)
            }),
        };
        set_text(&mut text, words);
    }
}

/// Only once anyone could see it, since every meal takes a second. Sooner would be a hint.
fn dim_missed_goals(
    mut targets: Query<(Entity, &mut StarTarget)>,
    mut times: Query<(&Goal, &mut TextColor)>,
    hunt: Res<Hunt>,
    analysis: Analysis,
    mut commands: Commands,
) {
    let soonest = hunt.seconds() + analysis.meals_left(&hunt).unwrap_or(0) as u64;
    let in_reach = |goal: Option<u64>| goal.is_none_or(|goal| soonest <= goal);
    for (entity, mut target) in &mut targets {
        let is_best = target.stars == 3;
        let is_lit =
            in_reach(if is_best { analysis.best_seconds() } else { analysis.automatic_seconds() });
        if target.in_reach.replace(is_lit) == Some(is_lit) {
            continue;
        }
        commands
            .entity(entity)
            .despawn_children()
            .with_child(stars(if is_lit { target.stars } else { 0 }, 12.0));
        let wanted = if is_best { Goal::Best } else { Goal::Automatic };
        for (_, mut colour) in times.iter_mut().filter(|(goal, ..)| **goal == wanted) {
            colour.0 = if is_lit { palette::TEXT } else { palette::MUTED };
        }
    }
}
