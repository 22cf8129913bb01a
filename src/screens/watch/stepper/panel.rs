//! The pseudocode, the queue, and what became of each neighbour.

use bevy::prelude::*;

use crate::{
    rules::{Cell, Direction, Outcome, SearchSteps, Stage},
    session::Present,
    text::tr,
    theme::{
        form::Form,
        widgets::{SMALL, bold, column, filling, row, set_text, spread, text},
    },
    view::{SteppedSearch, outcome_colour, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_code, show_state).in_set(Present));
}

/// `rules/search_steps.rs` has a test that runs exactly these against the solver's search.
#[derive(Component, Clone, Copy, PartialEq)]
enum Line {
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

pub(super) fn panel(form: Form) -> impl Bundle {
    let lines = [
        (Line::Start, 0, tr!("code-start")),
        (Line::While, 0, tr!("code-while")),
        (Line::Ring, 1, tr!("code-ring")),
        (Line::Take, 2, tr!("code-take")),
        (Line::Neighbours, 2, tr!("code-neighbours")),
        (Line::Skip, 3, tr!("code-skip")),
        (Line::Push, 3, tr!("code-push")),
        (Line::Food, 3, tr!("code-food")),
        (Line::GiveUp, 0, tr!("code-give-up")),
        (Line::Choose, 0, tr!("code-choose")),
    ];
    let padding = if form.is_wide() { 2.0 } else { 0.5 };
    let lines = lines.into_iter().map(move |(line, depth, words)| {
        let padding = UiRect { left: px(4 + 8 * depth), ..px(padding).vertical() };
        // These match the marks that they make on the board.
        let colour = match line {
            Line::Take => palette::GOLD,
            Line::Push => outcome_colour(Outcome::Queued),
            Line::Food => outcome_colour(Outcome::Food),
            _ => palette::TEXT,
        };
        let words = (text(words, SMALL, colour), TextLayout::no_wrap());
        (line, Node { padding, ..row(0.0) }, children![words])
    });
    let code = (
        Node {
            width: px(200),
            padding: px(3).vertical(),
            border_radius: BorderRadius::all(px(6)),
            ..column(0.0)
        },
        BackgroundColor(palette::DEEP),
        Children::spawn(SpawnIter(lines)),
    );
    let (whole, state) = if form.is_wide() {
        (column(8.0), column(6.0))
    } else {
        (Node { align_items: AlignItems::Stretch, ..row(8.0) }, filling(column(2.0)))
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
    let queue = readout(Readout::Queue { most: if form.is_wide() { 24 } else { 8 } });
    (whole, children![code, (state, children![neighbours, readout(Readout::Found), queue])])
}

fn lit_lines(steps: &SearchSteps, step: usize) -> Vec<Line> {
    match steps.stage(step) {
        Stage::Start => vec![Line::Start],
        Stage::Take(_) => {
            let mut lit = vec![Line::Take, Line::Neighbours];
            if steps.ends_ring(step - 1) {
                lit.extend([Line::While, Line::Ring]);
            }
            for (_, outcome) in steps.neighbours(step) {
                lit.extend(match outcome {
                    Outcome::Outside | Outcome::Seen | Outcome::Blocked => &[Line::Skip][..],
                    Outcome::Queued => &[Line::Push],
                    Outcome::Food => &[Line::Push, Line::Food],
                });
            }
            lit
        }
        Stage::Compare(..) | Stage::Chosen(_) => vec![Line::Choose],
        Stage::NoFood => vec![Line::GiveUp],
    }
}

fn light_code(search: If<Res<SteppedSearch>>, mut lines: Query<(&Line, &mut BackgroundColor)>) {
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
                    Some(&(_, outcome)) => (name_of(outcome), outcome_colour(outcome)),
                    None => ("–".to_owned(), palette::MUTED),
                }
            }
        };
        set_text(&mut text, words);
        colour.set_if_neq(TextColor(tint));
    }
}

fn name_of(outcome: Outcome) -> String {
    match outcome {
        Outcome::Outside => tr!("outcome-outside"),
        Outcome::Seen => tr!("outcome-seen"),
        Outcome::Blocked => tr!("outcome-blocked"),
        Outcome::Queued => tr!("outcome-queued"),
        Outcome::Food => tr!("outcome-food"),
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
