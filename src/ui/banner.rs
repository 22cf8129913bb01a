//! A strip above the board, for a level's errors or a longer explanation.

use bevy::prelude::*;

use super::{
    Ui,
    widgets::{BODY, SMALL, bold, column, text},
};
use crate::{
    LevelError,
    view::{Awake, palette},
    words::{count, cropped},
};

const PROBLEMS_SHOWN: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Banner>().add_systems(Update, show_banner.after(Ui::React));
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
    if !banner.is_changed() && !slot.1.is_added() {
        return;
    }
    awake.keep();
    commands.entity(slot.0).despawn_children();
    let strip = |colour| {
        (
            ChildOf(slot.0),
            Node { padding: UiRect::axes(px(12), px(8)), ..column(2.0) },
            BackgroundColor(colour),
        )
    };
    match &*banner {
        Banner::None => {}
        Banner::Lesson { title, body } => {
            commands.spawn((
                strip(palette::RAISED),
                children![
                    bold(title.clone(), BODY, palette::GHOST),
                    text(body.clone(), BODY, palette::TEXT)
                ],
            ));
        }
        Banner::Error(error) => {
            _ = commands
                .spawn(strip(palette::WINE))
                .with_children(|strip| list_problems(strip, error))
        }
    }
}

fn list_problems(strip: &mut ChildSpawnerCommands, error: &LevelError) {
    let file = cropped(error.origin.rsplit(['/', '\\']).next().unwrap_or_default(), 40);
    for problem in error.problems.iter().take(PROBLEMS_SHOWN) {
        let place = problem
            .places
            .last()
            .map_or(String::new(), |place| format!(":{}:{}", place.line, place.column));
        strip.spawn(bold(
            format!("{file}{place}: {}", quoted(&problem.fault)),
            BODY,
            palette::TEXT,
        ));
        for place in &problem.places {
            let span = |words: &str, colour| {
                (TextSpan::new(words), TextFont::from_font_size(BODY), TextColor(colour))
            };
            strip.spawn((
                text(format!("{}  |  {}", place.line, place.before), BODY, palette::MUTED),
                children![
                    (span(&place.marked, palette::INK), TextBackgroundColor(palette::GOLD)),
                    span(&place.after, palette::MUTED)
                ],
            ));
        }
        strip.spawn(text(format!("Fix: {}", quoted(problem.fault.fix())), SMALL, palette::GOLD));
    }
    if let Some(more @ 1..) = error.problems.len().checked_sub(PROBLEMS_SHOWN) {
        strip.spawn(text(
            format!("…and {}. “baby-shark check” lists them.", count(more, "more mistake")),
            SMALL,
            palette::MUTED,
        ));
    }
}

/// The terminal's backticks look like accents in the window's font.
pub(super) fn quoted(message: impl ToString) -> String {
    let message = message.to_string();
    let mut quotes = ['“', '”'].into_iter().cycle();
    message.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) }).collect()
}
