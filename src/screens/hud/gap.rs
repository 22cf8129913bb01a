//! For a level's author: the two times, any stale expected one, and either route's meals numbered.

use bevy::prelude::*;

use super::report::{ShowReport, Spoiler};
use crate::{
    route::MOST_ORDERS,
    rules::{Board, Cell},
    session::{Draft, Gap, MealOrder, Present, Screen, reset},
    sim::Hunt,
    text::tr,
    theme::*,
    view::{Art, Canvas, Draw, Framing, Icon, Layer, Subject, centre, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Numbered>().add_observer(number_the_other_route);
    app.add_systems(OnEnter(Screen::Edit), |mut numbered: ResMut<Numbered>| {
        if *numbered == Numbered::Neither {
            *numbered = Numbered::Automatic;
        }
    });
    app.add_systems(OnEnter(Screen::Menu), reset::<Numbered>);
    app.add_systems(Update, (show_gap, note_best_numbers).in_set(Present));
    app.add_systems(Update, number_meals.after(Draw::Draft).before(Draw::Show));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Numbered {
    #[default]
    Neither,
    Automatic,
    Best,
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(in crate::screens) struct NumberMeals;

#[derive(Component)]
#[require(Displayed(false))]
struct GapPanel;

#[derive(Component)]
#[require(Displayed(true))]
enum GapLine {
    Times,
    Proof,
    Report,
    Stale,
}

/// It takes no room unless a level is being designed.
pub(in crate::screens) fn gap_panel() -> impl Bundle {
    let lines = children![
        (GapLine::Times, bold("", BODY, palette::GOLD)),
        (GapLine::Proof, text("", SMALL, palette::MUTED)),
        (GapLine::Report, text("", SMALL, palette::TEXT)),
        (GapLine::Stale, text("", SMALL, palette::CORAL)),
    ];
    (GapPanel, column(0.0), lines)
}

pub(in crate::screens) fn with_design_actions(more: MoreActions) -> MoreActions {
    more.with(NumberMeals, Icon::Numbers, tr!("number-meals")).with(
        ShowReport,
        Icon::Book,
        tr!("report-title"),
    )
}

fn number_the_other_route(
    _: On<NumberMeals>,
    mut numbered: ResMut<Numbered>,
    mut notice: ResMut<Notice>,
) {
    let (next, words) = match *numbered {
        Numbered::Neither => (Numbered::Automatic, tr!("numbered-automatic")),
        Numbered::Automatic => (Numbered::Best, tr!("numbered-best")),
        Numbered::Best => (Numbered::Neither, tr!("numbered-neither")),
    };
    *numbered = next;
    notice.say(words);
}

fn show_gap(
    mut panels: Query<&mut Displayed, With<GapPanel>>,
    mut lines: Query<(&GapLine, &mut Text, &mut Displayed), Without<GapPanel>>,
    gap: Gap,
    draft: Option<Res<Draft>>,
) {
    for mut panel in &mut panels {
        panel.set_if_neq(Displayed(gap.design.is_some()));
    }
    for (line, mut text, mut displayed) in &mut lines {
        let words = match line {
            GapLine::Times => times(&gap),
            GapLine::Proof => proof(&gap),
            GapLine::Report => summary(&gap),
            GapLine::Stale => stale(&gap, draft.is_some()),
        };
        displayed.set_if_neq(Displayed(!words.is_empty()));
        set_text(&mut text, words);
    }
}

fn times(gap: &Gap) -> String {
    let or_dots =
        |seconds: Option<u64>| seconds.map_or("…".to_owned(), |seconds| seconds.to_string());
    let automatic = or_dots(gap.automatic.get().map(|order| order.seconds));
    match gap.best.get() {
        None if !gap.is_searching() => tr!("gap-automatic", automatic),
        best => {
            let best = or_dots(best.map(|best| best.route.seconds));
            tr!("gap-times", automatic, best)
        }
    }
}

fn proof(gap: &Gap) -> String {
    match (gap.automatic.get(), gap.best.get()) {
        (Some(automatic), Some(best)) => {
            let saved = automatic.seconds.saturating_sub(best.route.seconds);
            let percent = 100 * saved / automatic.seconds.max(1);
            tr!("gap-proof", proved = best.route.proved, percent, at_least = best.route.at_least)
        }
        _ if gap.is_searching() => tr!("searching"),
        _ => tr!("gap-too-large"),
    }
}

fn summary(gap: &Gap) -> String {
    let Some(best) = gap.best.get() else {
        return String::new();
    };
    match &best.report {
        _ if best.route.proved && best.route.seconds == best.route.automatic => tr!("gap-none"),
        Some(report) => {
            let (sacrifices, orders) = (report.best.sacrifices, report.best.orders);
            tr!("gap-report", sacrifices, orders, is_most = orders == MOST_ORDERS)
        }
        None => String::new(),
    }
}

fn note_best_numbers(gap: Gap, numbered: Res<Numbered>, mut spoiler: Spoiler) {
    let is_new = numbered.is_changed() || gap.best.is_changed();
    if is_new && *numbered == Numbered::Best && gap.best.get().is_some() {
        spoiler.note();
    }
}

fn stale(gap: &Gap, in_editor: bool) -> String {
    let (Some(design), Some(automatic), true) =
        (&gap.design, gap.automatic.get(), gap.is_current())
    else {
        return String::new();
    };
    let mut lines = Vec::new();
    if let Some(expected) =
        design.expected_seconds.filter(|&expected| expected != automatic.seconds)
    {
        lines.push(tr!("gap-stale", field = "expected_seconds", expected));
    }
    match design.expected_best.zip(gap.best.get().map(|best| &best.route)) {
        Some((_, best)) if !best.proved => {
            return [lines, vec![tr!("gap-unprovable")]].concat().join("\n");
        }
        Some((expected, best)) if expected != best.seconds => {
            lines.push(tr!("gap-stale", field = "expected_best", expected));
        }
        _ => {}
    }
    if !lines.is_empty() {
        lines.push(tr!("gap-stale-advice", in_editor));
    }
    lines.join("\n")
}

fn number_meals(
    gap: Gap,
    numbered: Res<Numbered>,
    subject: Res<Subject>,
    draft: Option<Res<Draft>>,
    hunt: Res<Hunt>,
    framing: Res<Framing>,
    mut canvas: ResMut<Canvas>,
) {
    let order = match *numbered {
        Numbered::Neither => None,
        Numbered::Automatic => gap.automatic.get(),
        Numbered::Best => gap.best.get().map(|best| &best.order),
    };
    // Watch has the search's distances in a cell's top left, so there they go under those.
    let (board, corner): (&Board, _) = match (*subject, &draft) {
        (Subject::Draft, Some(draft)) => (&draft.level().board, Vec2::NEG_ONE),
        (Subject::Hunt, _) => (hunt.sea().board(), Vec2::new(-1.0, 1.0)),
        _ => return,
    };
    let Some(order) = order else {
        return;
    };
    let colour = if *numbered == Numbered::Best { palette::GREEN } else { palette::GOLD };
    for cell in framing.art_cells() {
        if board.get(cell).is_some_and(|tile| tile.fish().is_some()) {
            mark(&mut canvas, &framing, order, cell, corner, colour, gap.is_current());
        }
    }
}

/// A fish's number, or a cross if it is never eaten.
fn mark(
    canvas: &mut Canvas,
    framing: &Framing,
    order: &MealOrder,
    cell: Cell,
    corner: Vec2,
    colour: Color,
    is_current: bool,
) {
    let (inset, size) = if framing.is_compact() { (0.22, 0.56) } else { (0.3, 0.36) };
    if let Some(number) = order.number(cell) {
        // As large as fits in the corner, and left out when that could not be read.
        let width = Canvas::tag_width(number.get().into());
        let height = width.recip().min(size * 0.66);
        if height * framing.zoom >= 6.0 {
            let at = centre(cell) + corner * (0.5 - Vec2::new(width, 1.3) * height / 2.0);
            canvas.tag(Layer::Marks, number.get().into(), at, height, colour);
        }
    } else if is_current {
        let at = centre(cell) + corner * inset;
        canvas.stamp(Layer::Marks, Art::Dot, at, size * 1.1).tint(palette::DEEP);
        canvas.stamp(Layer::Marks, Art::Cross, at, size * 0.6).tint(palette::CORAL);
    }
}
