//! The pseudocode, the queue, and what became of each neighbour.

use bevy::prelude::*;

use super::drawing::{SteppedSearch, finding_colour};
use crate::{
    rules::{Cell, Direction, Finding, SearchStep, SearchSteps},
    session::Present,
    text::tr,
    theme::*,
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_code, show_state).in_set(Present));
}

/// `rules/search_steps.rs` has a test that runs exactly these against the solver's search.
#[derive(Component, Clone, Copy, PartialEq)]
enum CodeLine {
    Start,
    While,
    Ring,
    Take,
    Neighbours,
    Skip,
    Push,
    Food,
    GiveUp,
    Choose,
}

#[derive(Component)]
enum Readout {
    Queue { most: usize },
    Found,
    Neighbour(Direction),
}

pub(super) fn panel(layout: Layout, text_scale: TextScale) -> impl Bundle {
    let lines = [
        (CodeLine::Start, 0, tr!("code-start")),
        (CodeLine::While, 0, tr!("code-while")),
        (CodeLine::Ring, 1, tr!("code-ring")),
        (CodeLine::Take, 2, tr!("code-take")),
        (CodeLine::Neighbours, 2, tr!("code-neighbours")),
        (CodeLine::Skip, 3, tr!("code-skip")),
        (CodeLine::Push, 3, tr!("code-push")),
        (CodeLine::Food, 3, tr!("code-food")),
        (CodeLine::GiveUp, 0, tr!("code-give-up")),
        (CodeLine::Choose, 0, tr!("code-choose")),
    ];
    let padding = if layout.is_wide() { 2.0 } else { 0.5 };
    let lines = lines.into_iter().map(move |(line, depth, words)| {
        let padding = UiRect { left: px(4 + 8 * depth), ..px(padding).vertical() };
        // These match the marks that they make on the board.
        let colour = match line {
            CodeLine::Take => palette::GOLD,
            CodeLine::Push => finding_colour(Finding::Queued),
            CodeLine::Food => finding_colour(Finding::Food),
            _ => palette::TEXT,
        };
        let words = unbroken(text(words, SMALL, colour));
        (line, Node { padding, ..row(0.0) }, children![words])
    });
    let code = (
        Node {
            width: px(200.0 * text_scale.0),
            padding: px(3).vertical(),
            border_radius: BorderRadius::all(px(6)),
            ..column(0.0)
        },
        BackgroundColor(palette::DEEP),
        Children::spawn(SpawnIter(lines)),
    );
    let (whole, state) = if layout.is_wide() {
        (column(8.0), column(6.0))
    } else {
        let state = Node { min_width: px(110.0 * text_scale.0), ..filling(column(2.0)) };
        (Node { align_items: AlignItems::Start, ..wrapping(row(8.0)) }, state)
    };
    let readout = |readout: Readout| (readout, text("", SMALL, palette::TEXT));
    let neighbour = move |way| {
        let name = match way {
            Direction::Up => tr!("way-up"),
            Direction::Left => tr!("way-left"),
            Direction::Right => tr!("way-right"),
            Direction::Down => tr!("way-down"),
        };
        (
            spread(),
            children![
                text(name, SMALL, palette::MUTED),
                (Readout::Neighbour(way), bold("", SMALL, palette::TEXT))
            ],
        )
    };
    let neighbours =
        (column(0.0), Children::spawn(SpawnIter(Direction::ALL.into_iter().map(neighbour))));
    let queue = readout(Readout::Queue { most: if layout.is_wide() { 24 } else { 8 } });
    (whole, children![code, (state, children![neighbours, readout(Readout::Found), queue])])
}

fn lit_lines(steps: &SearchSteps, step: usize) -> Vec<CodeLine> {
    match steps.stage(step) {
        SearchStep::Start => vec![CodeLine::Start],
        SearchStep::Take(_) => {
            let mut lit = vec![CodeLine::Take, CodeLine::Neighbours];
            if steps.ends_ring(step - 1) {
                lit.extend([CodeLine::While, CodeLine::Ring]);
            }
            for (_, outcome) in steps.neighbours(step) {
                lit.extend(match outcome {
                    Finding::Outside | Finding::Seen | Finding::Blocked => &[CodeLine::Skip][..],
                    Finding::Queued => &[CodeLine::Push],
                    Finding::Food => &[CodeLine::Push, CodeLine::Food],
                });
            }
            lit
        }
        SearchStep::Compare(..) | SearchStep::Chosen(_) => vec![CodeLine::Choose],
        SearchStep::NoFood => vec![CodeLine::GiveUp],
    }
}

fn light_code(search: If<Res<SteppedSearch>>, mut lines: Query<(&CodeLine, &mut BackgroundColor)>) {
    let lit = lit_lines(&search.steps, search.step);
    for (line, mut background) in &mut lines {
        background.set_if_neq(BackgroundColor(if lit.contains(line) {
            palette::HOVERED
        } else {
            Color::NONE
        }));
    }
}

fn show_state(
    search: If<Res<SteppedSearch>>,
    mut readouts: Query<(&Readout, &mut Text, &mut TextColor)>,
) {
    let (steps, step) = (&search.steps, search.step);
    for (readout, mut text, mut colour) in &mut readouts {
        let (words, tint) = match *readout {
            Readout::Queue { most } => {
                let queue = steps.queue(step);
                (tr!("step-queue", count = queue.len(), cells = listed(queue, most)), palette::AQUA)
            }
            Readout::Found => {
                (tr!("step-found", cells = listed(&steps.found(step), 4)), palette::GREEN)
            }
            Readout::Neighbour(way) => {
                match steps.neighbours(step).iter().find(|(its, _)| *its == way) {
                    Some(&(_, outcome)) => (name_of(outcome), finding_colour(outcome)),
                    None => ("–".to_owned(), palette::MUTED),
                }
            }
        };
        set_text(&mut text, words);
        colour.set_if_neq(TextColor(tint));
    }
}

fn name_of(outcome: Finding) -> String {
    match outcome {
        Finding::Outside => tr!("outcome-outside"),
        Finding::Seen => tr!("outcome-seen"),
        Finding::Blocked => tr!("outcome-blocked"),
        Finding::Queued => tr!("outcome-queued"),
        Finding::Food => tr!("outcome-food"),
    }
}

fn listed(cells: &[Cell], most: usize) -> String {
    let mut words: Vec<_> =
        cells.iter().take(most).map(|cell| format!("({},{})", cell.row, cell.col)).collect();
    if cells.len() > most {
        words.push("…".to_owned());
    }
    if words.is_empty() { "–".to_owned() } else { words.join(" ") }
}
