//! The stepper's layout, its keys, and what it says about each step.

use bevy::prelude::*;

use super::{
    drawing::{QUEUED, SteppedSearch, TAKEN, finding_colour},
    panel::panel,
    stepping::StepAction,
};
use crate::{
    input::{Chord, Key, Keymap, PointerUse},
    rules::{Direction, Finding, SearchStep},
    screens::{
        hud::{level_heading, with_camera_keys},
        watch::search::drawing::SearchView,
    },
    session::{Present, Screen, Sharing},
    text::tr,
    theme::*,
    view::{Art, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (spawn_screen.in_set(Arrange), explain_step.in_set(Present));
    app.add_systems(Update, systems.run_if(resource_exists::<SteppedSearch>));
}

fn keymap() -> Keymap {
    use Direction::*;
    use StepAction::*;
    let keymap = Keymap::default()
        .line(tr!("keys-step-cell"), [(Key::Arrow(Left), CellBack), (Key::Arrow(Right), Cell)])
        .also(Key::Space, Cell)
        .repeating()
        .line(tr!("keys-step-ring"), [(Key::Arrow(Up), RingBack), (Key::Arrow(Down), Ring)])
        .line(tr!("keys-ends"), [(Key::Home, ToStart), (Key::End, ToEnd)])
        .line(tr!("keys-leave-steps"), [(Key::Escape, Done)])
        .also('S', Done)
        .also(Chord::control('V'), Sharing::Paste);
    with_more_and_help(with_camera_keys(keymap))
}

fn spawn_screen(mut arranger: Arranger) {
    let layout = *arranger.layout;
    let done = bar_button(layout, StepAction::Done, Icon::Previous, tr!("watch"));
    let tools = children![
        tool(StepAction::RingBack, Icon::PreviousMeal, tr!("ring-back")),
        tool(StepAction::CellBack, Icon::StepBack, tr!("cell-back")),
        tool(StepAction::Cell, Icon::Step, tr!("next-cell")),
        tool(StepAction::Ring, Icon::NextMeal, tr!("next-ring")),
    ];
    let bar = children![(row(0.0), children![done]), level_heading(layout), more_button()];
    let parts = Parts {
        share: 0.35,
        status_lines: 4.0,
        bar: top_bar(layout, bar),
        area: PointerUse::Look,
        figures: (),
        panel: children![panel(layout, *arranger.text_scale)],
        controls: children![(tray(layout, 4), tools)],
    };
    arranger.board_screen(Screen::Watch, parts).insert((keymap(), MoreActions::default()));
}

fn explain_step(
    search: Res<SteppedSearch>,
    mut view: ResMut<SearchView>,
    mut status: ResMut<Status>,
    mut legend: ResMut<Legend>,
) {
    let (steps, step) = (&search.steps, search.step);
    let distance = |cell| steps.distance(cell, step).unwrap_or(0);
    // The shark's course would give the answer away.
    view.rings = None;
    view.spreading = step < steps.last_step();
    status.0 = match steps.stage(step) {
        SearchStep::Start => {
            tr!("step-start", cell = steps.sea().shark().cell, size = steps.sea().shark().size)
        }
        SearchStep::Take(cell) => match (steps.found(step).is_empty(), steps.ends_ring(step)) {
            (true, false) => tr!("step-take", cell, distance = distance(cell)),
            (true, true) => tr!("step-ring-empty", cell, distance = distance(cell)),
            (false, false) => tr!("step-ring-goes-on", cell),
            (false, true) => tr!("step-ring-has-food", cell),
        },
        SearchStep::Compare(first, second) => {
            let (winner, loser) = (first.min(second), first.max(second));
            tr!("step-compare", winner, loser, same_row = first.row == second.row)
        }
        SearchStep::Chosen(cell) => tr!("step-chosen", cell, seconds = distance(cell)),
        SearchStep::NoFood => tr!("step-no-food"),
    };
    legend.add(Art::Frame, palette::GOLD, tr!("legend-in-hand"));
    legend.add(Art::Tile, QUEUED.with_alpha(0.7), tr!("outcome-queued"));
    legend.add(Art::Tile, TAKEN.with_alpha(0.25), tr!("outcome-seen"));
    legend.add(Art::Cross, finding_colour(Finding::Blocked), tr!("outcome-blocked"));
    legend.add(Art::Frame, finding_colour(Finding::Food), tr!("outcome-food"));
}
