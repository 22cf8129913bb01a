//! A strip above the board, for a level's errors or a longer explanation.

use bevy::prelude::*;

use super::widgets::{BODY, SMALL, Themed, bold, column, text};
use crate::{
    level::{Excerpt, Fault, LevelError},
    text::{Catalogue, level_errors, tr},
    view::{Awake, palette},
    words::cropped,
};

const PROBLEMS_SHOWN: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Banner>().add_systems(PostUpdate, show_banner.in_set(Themed::Content));
}

#[derive(Resource, Default)]
pub(crate) enum Banner {
    #[default]
    None,
    Error(LevelError),
    Lesson {
        title: String,
        body: String,
    },
}

#[derive(Component)]
struct BannerSlot;

pub(super) fn banner_slot() -> impl Bundle {
    (BannerSlot, column(0.0))
}

fn show_banner(
    slot: Single<(Entity, Ref<BannerSlot>)>,
    banner: Res<Banner>,
    mut commands: Commands,
    mut awake: ResMut<Awake>,
) {
    let (slot, marker) = slot.into_inner();
    if !banner.is_changed() && !marker.is_added() {
        return;
    }
    awake.keep();
    commands.entity(slot).despawn_children();
    let strip = |colour| {
        let node = Node { padding: UiRect::axes(px(12), px(8)), ..column(2.0) };
        (ChildOf(slot), node, BackgroundColor(colour))
    };
    match &*banner {
        Banner::None => {}
        Banner::Lesson { title, body } => {
            let words = children![
                bold(title.clone(), BODY, palette::GHOST),
                text(body.clone(), BODY, palette::TEXT)
            ];
            commands.spawn((strip(palette::RAISED), words));
        }
        Banner::Error(error) => {
            commands.spawn(strip(palette::WINE)).with_children(|strip| list_problems(strip, error));
        }
    }
}

fn list_problems(strip: &mut ChildSpawnerCommands, error: &LevelError) {
    let file = cropped(error.origin.rsplit(['/', '\\']).next().unwrap_or_default(), 40);
    for problem in error.problems.iter().take(PROBLEMS_SHOWN) {
        let place = match problem.places.last() {
            Some(Excerpt { line, column, .. }) => format!("{file}:{line}:{column}"),
            None => file.clone(),
        };
        strip.spawn(bold(format!("{place}: {}", cause(&problem.fault)), BODY, palette::TEXT));
        for place in &problem.places {
            strip.spawn(source_line(place));
        }
        let fix = with_quotes(&level_errors::fix(Catalogue::readers(), &problem.fault));
        strip.spawn(text(tr!("banner-fix", fix = fix), SMALL, palette::GOLD));
    }
    if error.problems.len() > PROBLEMS_SHOWN {
        let more = tr!("banner-more", mistakes = error.problems.len() - PROBLEMS_SHOWN);
        strip.spawn(text(more, SMALL, palette::MUTED));
    }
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
    with_quotes(&level_errors::cause(Catalogue::readers(), fault))
}

/// The terminal's backticks look like accents in the window's font.
fn with_quotes(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    message.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) }).collect()
}
