//! A strip above the board, for a level's errors or a longer explanation.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    input::{AnyAction, Leaving},
    level::{Excerpt, Fault, LevelError, Problem},
    text::{Catalogue, level_errors, tr},
    theme::{
        BODY, Choice, Layout, SMALL, bold, column, filling, message, row, text,
        widgets::{basic::Themed, buttons::any_word_button},
    },
    view::palette,
    words::cropped,
};

const PROBLEMS_SHOWN: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Banner>().add_systems(PostUpdate, show_banner.in_set(Themed::Content));
    app.add_observer(|_: On<Leaving>, mut banner: ResMut<Banner>| *banner = Banner::None);
}

#[derive(Resource, Default)]
pub(crate) enum Banner {
    #[default]
    None,
    Error(Arc<LevelError>),
    /// Some words, and a button.
    Offer {
        words: String,
        label: String,
        action: AnyAction,
    },
    Lesson {
        title: String,
        body: String,
    },
}

#[derive(Component)]
struct BannerSlot;

pub(crate) fn banner_slot() -> impl Bundle {
    (BannerSlot, column(0.0))
}

fn show_banner(
    slot: Single<(Entity, Ref<BannerSlot>)>,
    banner: Res<Banner>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let (slot, marker) = slot.into_inner();
    if !banner.is_changed() && !marker.is_added() {
        return;
    }
    commands.entity(slot).despawn_children();
    let strip = |colour| {
        let node = Node { padding: UiRect::axes(px(12), px(8)), ..column(2.0) };
        (ChildOf(slot), node, BackgroundColor(colour))
    };
    match &*banner {
        Banner::None => {}
        Banner::Lesson { title, body } => {
            let size = if *layout == Layout::Short { SMALL } else { BODY };
            let words = children![
                bold(title.clone(), size, palette::GHOST),
                text(body.clone(), size, palette::TEXT)
            ];
            commands.spawn((strip(palette::RAISED), words));
        }
        Banner::Offer { words, label, action } => {
            let words = (filling(column(0.0)), children![text(words.clone(), BODY, palette::GOLD)]);
            let button = (row(0.0), children![any_word_button(action.clone(), label.clone())]);
            commands.spawn((strip(palette::DEEP), children![(row(8.0), children![words, button])]));
        }
        Banner::Error(error) => {
            commands.spawn(strip(palette::WINE)).with_children(|strip| list_problems(strip, error));
        }
    }
}

fn list_problems(strip: &mut ChildSpawnerCommands, error: &LevelError) {
    for problem in error.problems.iter().take(PROBLEMS_SHOWN) {
        strip.spawn(bold(place_and_cause(problem, error), BODY, palette::TEXT));
        for place in &problem.places {
            strip.spawn(source_line(place));
        }
        strip.spawn(text(fix(problem), SMALL, palette::GOLD));
    }
    if error.problems.len() > PROBLEMS_SHOWN {
        let more = tr!("banner-more", mistakes = error.problems.len() - PROBLEMS_SHOWN);
        strip.spawn(text(more, SMALL, palette::MUTED));
    }
}

/// A dialog for a level that was not opened at all, and so has no board to put a banner over.
pub(crate) fn refusal(error: &LevelError) -> impl Bundle + use<> {
    let first = error.problems.first();
    let body =
        first.map(|problem| format!("{}\n{}", place_and_cause(problem, error), fix(problem)));
    let close = Choice::close();
    message(tr!("broken-title"), body.unwrap_or_default(), vec![close])
}

/// In one line.
pub(crate) fn first_problem(error: &LevelError) -> String {
    error.problems.first().map(|problem| place_and_cause(problem, error)).unwrap_or_default()
}

fn place_and_cause(problem: &Problem, error: &LevelError) -> String {
    let file = cropped(error.origin.rsplit(['/', '\\']).next().unwrap_or_default(), 40);
    let cause = cause(&problem.fault);
    match problem.places.last() {
        Some(Excerpt { line, column, .. }) => format!("{file}:{line}:{column}: {cause}"),
        None => format!("{file}: {cause}"),
    }
}

fn fix(problem: &Problem) -> String {
    tr!("banner-fix", fix = with_quotes(&level_errors::fix(Catalogue::current(), &problem.fault)))
}

fn source_line(place: &Excerpt) -> impl Bundle {
    let span = |words: &str, colour| {
        (TextSpan::new(words), TextFont::from_font_size(BODY), TextColor(colour))
    };
    (
        text(format!("{}  |  {}", place.line, place.before), BODY, palette::MUTED),
        children![
            (span(&place.marked, palette::INK), TextBackgroundColor(palette::GOLD)),
            span(&place.after, palette::MUTED)
        ],
    )
}

/// What is wrong, for the window.
pub(crate) fn cause(fault: &Fault) -> String {
    with_quotes(&level_errors::cause(Catalogue::current(), fault))
}

/// The terminal's backticks look like accents in the window's font.
fn with_quotes(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    message.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) }).collect()
}
