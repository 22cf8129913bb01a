//! A strip above the board, for a level's errors or a longer explanation.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    input::{AnyAction, Leaving},
    level::{Excerpt, Fault, LevelError, Problem},
    text::{Catalogue, level_errors, tr},
    theme::{
        BODY, Choice, Displayed, Layout, SMALL, bold, column, filling, font_size, message, row,
        scrolling, text,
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
pub(crate) struct BannerSlot;

pub(super) fn banner_slot() -> impl Bundle {
    (BannerSlot, Node { flex_shrink: 1.0, min_height: px(0), ..column(0.0) })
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
    match &*banner {
        Banner::None => {}
        Banner::Lesson { title, body } => {
            // Upright, every line of it is taken from the board.
            let most = if *layout == Layout::Tall { vh(22) } else { Val::Auto };
            let words = children![
                bold(title.clone(), BODY, palette::GHOST),
                (text(body.clone(), BODY, palette::TEXT), Displayed(!body.is_empty()))
            ];
            commands.spawn((ChildOf(slot), strip(palette::RAISED, most, words)));
        }
        Banner::Offer { words, label, action } => {
            let words = children![text(words.clone(), BODY, palette::GOLD)];
            let words = scrolling(filling(Node::default()), padded(), words);
            let button = any_word_button(action.clone(), label.clone());
            let end = Node { padding: px(8).right(), ..row(0.0) };
            commands.spawn((
                (ChildOf(slot), Node { min_height: px(0), ..default() }),
                BackgroundColor(palette::DEEP),
                children![words, (end, children![button])],
            ));
        }
        Banner::Error(error) => {
            let error = error.clone();
            let list = SpawnWith(move |strip: &mut ChildSpawner| list_problems(strip, &error));
            commands.spawn((ChildOf(slot), strip(palette::WINE, Val::Auto, Children::spawn(list))));
        }
    }
}

fn strip(colour: Color, most: Val, contents: impl Bundle) -> impl Bundle {
    (scrolling(Node { max_height: most, ..default() }, padded(), contents), BackgroundColor(colour))
}

fn padded() -> Node {
    Node { padding: UiRect::axes(px(12), px(6)), ..column(2.0) }
}

fn list_problems(strip: &mut ChildSpawner, error: &LevelError) {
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
        let font = TextFont { font_size: font_size(BODY), ..default() };
        (TextSpan::new(words), font, TextColor(colour))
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
