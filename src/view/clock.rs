//! The seconds swum, and a plain frame that shows them over the board.

use bevy::{asset::uuid_handle, prelude::*};

use super::{BoardArea, Draw, palette};
use crate::{sim::Hunt, text::tr};

pub(crate) const BOLD: Handle<Font> = uuid_handle!("5d0a6b1e-7c3f-4b8e-9a52-0f4e2d6c8b17");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (add_font, spawn_frame.run_if(not(resource_exists::<OwnFrame>))));
    app.add_systems(Update, show_time.in_set(Draw::Show));
}

/// With it, the app spawns a [`BoardArea`] and a [`Clock`] of its own.
#[derive(Resource)]
pub(crate) struct OwnFrame;

/// It goes on a `Text`.
#[derive(Component)]
pub(crate) enum Clock {
    Seconds,
    Unit,
}

fn add_font(mut fonts: ResMut<Assets<Font>>) {
    _ = fonts.insert(&BOLD, Font::from_bytes(notosans::BOLD_TTF.to_vec()));
}

fn spawn_frame(mut commands: Commands) {
    let words = |part: Clock, size, colour| {
        let font = TextFont { font: BOLD.into(), font_size: FontSize::Px(size), ..default() };
        (part, Text::default(), font, TextColor(colour))
    };
    let bar = Node {
        align_items: AlignItems::Center,
        align_self: AlignSelf::Center,
        column_gap: px(8),
        padding: px(6).all(),
        ..default()
    };
    commands.spawn((
        Node {
            width: percent(100),
            height: percent(100),
            flex_direction: FlexDirection::Column,
            ..default()
        },
        children![
            (
                bar,
                children![
                    words(Clock::Seconds, 38.0, palette::GOLD),
                    words(Clock::Unit, 20.0, palette::MUTED)
                ]
            ),
            (BoardArea, Node { flex_grow: 1.0, ..default() }),
        ],
    ));
}

fn show_time(mut texts: Query<(&Clock, &mut Text)>, hunt: Res<Hunt>) {
    let seconds = hunt.seconds();
    for (part, mut text) in &mut texts {
        text.set_if_neq(Text(match part {
            Clock::Seconds => seconds.to_string(),
            Clock::Unit if seconds >= 100_000 => tr!("clock-unit-short"),
            Clock::Unit if hunt.ending().is_some() => tr!("clock-unit-final", seconds),
            Clock::Unit => tr!("clock-unit", seconds),
        }));
    }
}
