//! A live hunt of the chosen level, wherever it would be large enough to read.

use bevy::prelude::*;

use crate::{
    level::Level,
    rules::Size,
    session::{Screen, Show},
    sim::{Hunt, LoadLevel, Playback, large::gradual::LoadGradually, steering::Seek},
    theme::*,
    view::{Animation, BoardArea, Framing, Subject, palette},
};

/// In interface pixels.
const SMALLEST_CELL: f32 = 12.0;
/// An upright window that is any lower gives the room to the cards.
const LOWEST_WINDOW: f32 = 700.0;
/// No window could show a larger board readably.
const LARGEST_DEMO: usize = 64;
const DEMO_SPEED: f32 = 4.0;
/// Real seconds, after which the menu is at rest.
const LONGEST_DEMO: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demo>();
    app.add_systems(Update, (rewind_demo, show_if_readable).in_set(Show(Screen::Menu)));
}

/// The size of the board that is loaded.
#[derive(Resource, Default)]
struct Demo(Option<Size>);

pub(super) fn preview() -> impl Bundle {
    (BoardArea, Displayed(true), filling(Node::default()))
}

pub(super) fn start_demo(level: Option<Level>, is_still: bool, commands: &mut Commands) {
    let level = level.filter(|level| level.board.size().longest_side() <= LARGEST_DEMO);
    commands.insert_resource(Demo(level.as_ref().map(|level| level.board.size())));
    let level = level.unwrap_or_else(|| Level::lone_shark(""));
    let speed = DEMO_SPEED.max(level.answer() as f32 / LONGEST_DEMO);
    commands.insert_resource(Playback { paused: is_still, ..Playback::at_speed(speed) });
    commands.queue(LoadGradually(LoadLevel::new(level)));
}

fn show_if_readable(
    area: Single<(&mut Displayed, &ChildOf), With<BoardArea>>,
    mut backgrounds: Query<&mut BackgroundColor>,
    demo: Res<Demo>,
    framing: Res<Framing>,
    (layout, scale, text_scale): (Res<Layout>, Res<UiScale>, Res<TextScale>),
    window: Single<&Window>,
    mut subject: ResMut<Subject>,
) {
    let lowest = LOWEST_WINDOW * (1.0 + text_scale.0) / 2.0;
    let has_room = *layout != Layout::Tall || window.height() / scale.0 >= lowest;
    let (mut displayed, parent) = area.into_inner();
    displayed.set_if_neq(Displayed(has_room));
    // The backdrop stays where the area last was, and must not show through.
    if let Ok(mut background) = backgrounds.get_mut(parent.parent()) {
        background.set_if_neq(BackgroundColor(if has_room { Color::NONE } else { palette::PANEL }));
    }
    let is_readable = |board| has_room && framing.zoom_to_fit(board) >= SMALLEST_CELL * scale.0;
    subject.set_if_neq(if demo.0.is_some_and(is_readable) {
        Subject::Hunt
    } else {
        Subject::Nothing
    });
}

/// A finished demo comes to rest on the full board, not on an empty sea.
fn rewind_demo(
    hunt: Res<Hunt>,
    animation: Res<Animation>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    if hunt.ending().is_some() && hunt.seconds() > 0 && animation.still {
        playback.paused = true;
        *seek = Seek::To(0);
    }
}
