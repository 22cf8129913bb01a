//! The times that earn stars.

use bevy::prelude::*;

use crate::{
    input::Devices,
    progress,
    session::{Analysis, OpenLevel, Present, Saves, Screen},
    text::{time_or_dots, tr},
    theme::{
        form::Form,
        widgets::{
            BODY, Displayed, SMALL, bold, column, filling, row, set_text, spread, stars, text,
        },
    },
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
    How,
}

/// A card with a line for each star, or unless it is wide, the two times in one line.
pub(super) fn goals(form: Form) -> impl Bundle {
    let wide = form.is_wide();
    let label = move |words| {
        let node = if wide { filling(Node::default()) } else { Node::default() };
        (text(words, SMALL, palette::MUTED), TextLayout::no_wrap(), node)
    };
    let time = |goal: Goal| (goal, bold("", BODY, palette::TEXT), TextLayout::no_wrap());
    let card = Node {
        padding: UiRect::axes(px(8), px(if wide { 8 } else { 4 })),
        margin: px(if wide { 6 } else { 0 }).top(),
        border_radius: BorderRadius::all(px(8)),
        ..if wide { column(6.0) } else { spread() }
    };
    let lines = children![
        (row(5.0), Displayed(wide), children![stars(1, 12.0), label(tr!("goal-finish"))]),
        (row(5.0), children![stars(2, 12.0), label(tr!("goal-automatic")), time(Goal::Automatic)]),
        (
            row(5.0),
            children![stars(3, 12.0), (label(String::new()), Goal::BestLabel), time(Goal::Best)]
        ),
    ];
    let record = if wide {
        Node::default()
    } else {
        // At the end of the key to the badges.
        Node { position_type: PositionType::Absolute, right: px(0), top: px(-20), ..default() }
    };
    (
        column(if wide { 10.0 } else { 0.0 }),
        children![
            (card, BackgroundColor(palette::DEEP), lines),
            (Goal::Record, text("", if wide { BODY } else { SMALL }, palette::GREEN), record),
            (Goal::How, text("", SMALL, palette::MUTED), Displayed(wide)),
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
    devices: Res<Devices>,
) {
    let record = open.board.as_ref().and_then(|board| saves.progress.records.get(board));
    for (goal, mut text) in &mut texts {
        let words = match goal {
            Goal::Automatic => time_or_dots(analysis.automatic_seconds()),
            Goal::How => tr!("play-how", keyboard = devices.keyboard),
            Goal::BestLabel => best_label(&analysis),
            Goal::Best => time_or_dots(analysis.best_seconds()),
            Goal::Record => record
                .map_or(String::new(), |record| tr!("your-record", seconds = record.seconds())),
        };
        set_text(&mut text, words);
    }
}
