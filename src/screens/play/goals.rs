//! The times that earn stars.

use bevy::prelude::*;

use crate::{
    progress,
    session::{Analysis, OpenLevel, Present, Saves, Screen},
    text::{time_or_dots, tr},
    theme::widgets::{BODY, SMALL, bold, column, filling, row, set_text, stars, text},
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_goals.run_if(in_state(Screen::Play)).in_set(Present));
}

#[derive(Component, Clone, Copy)]
enum Goal {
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
                    (row(5.0), children![stars(1, 12.0), label(tr!("goal-finish"))]),
                    (
                        row(5.0),
                        children![
                            stars(2, 12.0),
                            label(tr!("goal-automatic")),
                            time(Goal::Automatic)
                        ]
                    ),
                    (
                        row(5.0),
                        children![
                            stars(3, 12.0),
                            (label(String::new()), Goal::BestLabel),
                            time(Goal::Best)
                        ]
                    ),
                ],
            ),
            (Goal::Record, text("", BODY, palette::GREEN)),
            text(tr!("play-how"), SMALL, palette::MUTED),
        ],
    )
}

pub(super) fn stars_for(seconds: u64, analysis: &Analysis) -> u8 {
    progress::stars(seconds, analysis.automatic_seconds(), analysis.best_seconds())
}

pub(super) fn best_label(analysis: &Analysis) -> String {
    match analysis.best.get() {
        Some(best) if best.proved => tr!("goal-best-possible"),
        _ => tr!("goal-best-found"),
    }
}

fn show_goals(
    mut texts: Query<(&Goal, &mut Text)>,
    analysis: Res<Analysis>,
    open: Res<OpenLevel>,
    saves: Res<Saves>,
) {
    let record = open.board.as_ref().and_then(|board| saves.progress.records.get(board));
    for (goal, mut text) in &mut texts {
        let words = match goal {
            Goal::Automatic => time_or_dots(analysis.automatic_seconds()),
            Goal::BestLabel => best_label(&analysis),
            Goal::Best => time_or_dots(analysis.best_seconds()),
            Goal::Record => record
                .map_or(String::new(), |record| tr!("your-record", seconds = record.seconds())),
        };
        set_text(&mut text, words);
    }
}
