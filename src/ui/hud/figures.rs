//! The clock, the shark's growth, the fish left and the key to the badges.

use bevy::prelude::*;

use crate::{
    rules::Encounter,
    sim::{Hunt, Shark},
    ui::widgets::{BODY, HUGE, SMALL, bold, column, picture, row, set_text, spread, text},
    view::{Art, palette},
};

#[derive(Component)]
pub(super) enum Figure {
    Seconds,
    Unit,
    Size,
    Growth,
    FishLeft,
}

#[derive(Component)]
pub(super) struct GrowthBar;

pub(in crate::ui) fn figures() -> impl Bundle {
    let bar = |width| Node { width, height: px(8), border_radius: BorderRadius::MAX, ..default() };
    let key = |encounter, meaning| {
        (
            row(3.0),
            children![
                picture(Art::Badge(encounter), 14.0, Color::WHITE),
                text(meaning, SMALL, palette::MUTED)
            ],
        )
    };
    (
        column(6.0),
        children![
            (
                Node { align_items: AlignItems::FlexEnd, ..row(6.0) },
                children![
                    (Figure::Seconds, bold("", HUGE, palette::GOLD)),
                    (
                        Figure::Unit,
                        text("", BODY, palette::MUTED),
                        Node { margin: px(7).bottom(), ..default() }
                    )
                ],
            ),
            (
                spread(),
                children![
                    (Figure::Size, bold("", BODY, palette::TEXT)),
                    (Figure::Growth, text("", SMALL, palette::MUTED))
                ]
            ),
            (
                bar(percent(100)),
                BackgroundColor(palette::DEEP),
                children![(GrowthBar, bar(percent(0)), BackgroundColor(palette::GREEN))]
            ),
            (Figure::FishLeft, bold("", BODY, palette::TEXT)),
            (
                spread(),
                children![
                    key(Encounter::Edible, "edible"),
                    key(Encounter::Passable, "passable"),
                    key(Encounter::Blocking, "blocks")
                ]
            ),
        ],
    )
}

pub(super) fn show_figures(
    mut texts: Query<(&Figure, &mut Text)>,
    mut bar: Single<&mut Node, With<GrowthBar>>,
    shark: Single<&Shark>,
    hunt: Res<Hunt>,
) {
    for (figure, mut text) in &mut texts {
        let words = match figure {
            Figure::Seconds => hunt.seconds().to_string(),
            Figure::Unit => match hunt.seconds() {
                1 => "second",
                100_000.. => "s",
                _ if hunt.ending().is_some() => "seconds in all",
                _ => "seconds",
            }
            .to_owned(),
            Figure::Size => format!("Shark size {}", shark.size),
            Figure::Growth => format!("{}/{} to grow", shark.eaten, shark.size),
            Figure::FishLeft => format!("{} fish left", hunt.history.fish_left()),
        };
        set_text(&mut text, words);
    }
    let width = percent(100.0 * shark.eaten as f32 / shark.size as f32);
    if bar.width != width {
        bar.width = width;
    }
}
