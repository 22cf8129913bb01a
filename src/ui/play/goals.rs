//! The times that earn stars.

use bevy::prelude::*;

use crate::{
    ui::{
        Analysis, Saves, Session,
        widgets::{BODY, SMALL, bold, column, filling, row, set_text, stars, text},
    },
    view::palette,
    words::time_or_dots,
};

#[derive(Component, Clone, Copy)]
pub(super) enum Goal {
    Automatic,
    BestLabel,
    Best,
    Record,
}

pub(super) fn goals() -> impl Bundle {
    let label = |words| {
        (text(words, SMALL, palette::MUTED), TextLayout::no_wrap(), filling(Node::default()))
    };
    let time = |goal: Goal| (goal, bold("", BODY, palette::TEXT));
    let card = Node {
        padding: px(8).all(),
        margin: px(6).top(),
        border_radius: BorderRadius::all(px(8)),
        ..column(6.0)
    };
    (
        column(10.0),
        children![
            (
                card,
                BackgroundColor(palette::DEEP),
                children![
                    (row(5.0), children![stars(1, 12.0), label("Finish")]),
                    (
                        row(5.0),
                        children![stars(2, 12.0), label("Automatic"), time(Goal::Automatic)]
                    ),
                    (
                        row(5.0),
                        children![stars(3, 12.0), (label(""), Goal::BestLabel), time(Goal::Best)]
                    ),
                ],
            ),
            (Goal::Record, text("", BODY, palette::GREEN)),
            text("Swim with the arrows or WASD, or click a cell.", SMALL, palette::MUTED),
        ],
    )
}

pub(super) fn best_label(analysis: &Analysis) -> &'static str {
    if analysis.best.get().is_some_and(|best| best.proved) { "Best possible" } else { "Best found" }
}

pub(super) fn show_goals(
    mut texts: Query<(&Goal, &mut Text)>,
    analysis: Res<Analysis>,
    session: Res<Session>,
    saves: Res<Saves>,
) {
    let record = session.board.as_ref().and_then(|board| saves.progress.records.get(board));
    for (goal, mut text) in &mut texts {
        let words = match goal {
            Goal::Automatic => time_or_dots(analysis.automatic_seconds()),
            Goal::BestLabel => best_label(&analysis).to_owned(),
            Goal::Best => time_or_dots(analysis.best.get().map(|best| best.seconds)),
            Goal::Record => record
                .map_or(String::new(), |record| format!("Your record: {} s", record.seconds())),
        };
        set_text(&mut text, words);
    }
}
