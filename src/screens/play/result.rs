//! The card that comes up at the end of a hunt.

use bevy::prelude::*;

use super::{
    actions::PlayAction,
    goals::{best_label, stars_for},
    steering::Run,
};
use crate::{
    input::{Key, Overlay},
    rules::Ending,
    session::{Analysis, Go, OpenLevel, Present, Screen},
    sim::Hunt,
    text::{time_or_dots, tr},
    theme::{
        dialog::{Choice, Dialog, dialog, paragraph},
        widgets::{SMALL, TITLE, bold, column, row, stars, text},
    },
    view::{Animation, Awake, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (close_stale_result.run_if(resource_changed::<Analysis>), show_result)
            .chain()
            .run_if(in_state(Screen::Play))
            .in_set(Present),
    );
}

#[derive(Component)]
struct ResultCard;

/// It comes straight back, with the goals that have arrived.
fn close_stale_result(card: Single<Entity, With<ResultCard>>, mut commands: Commands) {
    commands.entity(*card).despawn();
}

fn show_result(
    hunt: Res<Hunt>,
    analysis: Res<Analysis>,
    run: Res<Run>,
    open: Res<OpenLevel>,
    animation: Res<Animation>,
    dialogs: Query<(), With<Dialog>>,
    mut commands: Commands,
    mut awake: ResMut<Awake>,
) {
    let Some(ending) = hunt.ending() else {
        return;
    };
    if *run == Run::Replay || open.board.is_none() || !dialogs.is_empty() {
        return;
    }
    awake.keep();
    // The picture of the last bite starts after this system, and is waited for.
    if hunt.is_changed() || !animation.still {
        return;
    }
    let earned = if *run == Run::Own { stars_for(hunt.seconds(), &analysis) } else { 0 };
    let mut choices = vec![
        Choice::new(tr!("menu"), Key::Escape, Go::Menu),
        Choice::new(tr!("try-again"), 'R', PlayAction::Restart),
        Choice::new(tr!("replay-best"), 'B', PlayAction::ReplayBest),
    ];
    if open.neighbour(1).is_some() {
        choices.push(Choice::new(tr!("next-level"), Key::Enter, Go::Neighbour(1)));
    }
    let title = title(earned, hunt.seconds(), &analysis);
    let body = body(earned, hunt.seconds(), ending, &analysis);
    commands.spawn((dialog(title, body, choices, Overlay { lets_keys_through: true }), ResultCard));
}

fn title(earned: u8, seconds: u64, analysis: &Analysis) -> String {
    match earned {
        3 if analysis.best.get().is_some_and(|best| best.proved) => tr!("result-best"),
        3 => tr!("result-best-found"),
        2 if Some(seconds) < analysis.automatic_seconds() => tr!("result-beat"),
        2 => tr!("result-matched"),
        1 => tr!("result-finished"),
        _ => tr!("result-taken-over"),
    }
}

fn body(earned: u8, seconds: u64, ending: Ending, analysis: &Analysis) -> impl Bundle {
    let time = |label: String, seconds, colour| {
        (
            Node {
                width: px(120),
                max_width: vw(27),
                align_items: AlignItems::Center,
                ..column(0.0)
            },
            children![
                bold(time_or_dots(seconds), TITLE, colour),
                text(label, SMALL, palette::MUTED)
            ],
        )
    };
    let times = children![
        time(tr!("result-you"), Some(seconds), palette::GOLD),
        time(tr!("result-automatic"), analysis.automatic_seconds(), palette::TEXT),
        time(best_label(analysis), analysis.best_seconds(), palette::TEXT),
    ];
    let remark =
        if earned == 0 { tr!("result-no-stars") } else { tr!("result-ending", ending = ending) };
    (
        Node { align_items: AlignItems::Center, ..column(14.0) },
        children![stars(earned, 52.0), (row(0.0), times), paragraph(remark)],
    )
}
