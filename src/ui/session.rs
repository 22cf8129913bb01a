//! The level that is open, and starting its hunt.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, banner::Banner, reload::Stamp};
use crate::{
    Level, LevelError,
    judge::Mistake,
    level::Source,
    progress::BoardId,
    sim::{LoadLevel, Pilot},
    view::{Framing, Ghost, Marks, NoBoard, SearchView},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextSession>().add_systems(PreUpdate, install_next_session);
    for screen in [Screen::Menu, Screen::Watch, Screen::Play, Screen::Edit] {
        app.add_systems(OnExit(screen), clear_board_marks);
    }
    app.add_systems(OnEnter(Screen::Watch), start_hunt)
        .add_systems(OnEnter(Screen::Play), start_hunt);
}

/// How the next Watch or Play screen begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Arrival {
    #[default]
    FromStart,
    PausedAt(u64),
    /// The hunt goes on as it is, with the player steering.
    TakingOver,
}

#[derive(Resource)]
pub(crate) struct Session {
    pub source: Source,
    /// The last good board from the source, or a lone shark if there has been none.
    pub level: Arc<Level>,
    /// Set once there has been a good board.
    pub board: Option<BoardId>,
    /// The levels that "previous" and "next" go through.
    pub playlist: Vec<Source>,
    pub arrival: Arrival,
    pub mistake: Option<Mistake>,
    /// The source's file as it was just before it was last read.
    pub(super) stamp: Stamp,
    /// An error that is yet to be put in the banner.
    pub error: Option<LevelError>,
}

impl Session {
    pub fn open(source: Source, playlist: Vec<Source>) -> Self {
        let level = Arc::new(Level::lone_shark(source.name()));
        let stamp = Stamp::of(&source);
        let mut session = Self {
            source,
            level,
            board: None,
            playlist,
            arrival: default(),
            mistake: None,
            stamp,
            error: None,
        };
        match session.source.load_for_window() {
            Ok(level) => session.set_level(level),
            Err(error) => session.error = Some(error),
        }
        session
    }

    pub(super) fn set_level(&mut self, level: Level) {
        self.board = Some(BoardId::of(&level));
        self.level = Arc::new(level);
    }

    /// The level so many places on in the playlist, if there is one.
    pub(super) fn neighbour(&self, offset: isize) -> Option<&Source> {
        let place = self.playlist.iter().position(|source| *source == self.source)?;
        self.playlist.get(place.checked_add_signed(offset)?)
    }

    /// Makes this the open level.
    pub fn install(mut self, world: &mut World) {
        world.insert_resource(self.error.take().map_or(Banner::None, Banner::Error));
        world.insert_resource(self);
        world.resource_mut::<Framing>().fit();
    }

    /// Makes this the open level from the next frame on, on `screen`.
    pub fn show(self, screen: Screen, commands: &mut Commands) {
        commands.insert_resource(NextSession(Some(self)));
        commands.set_state(screen);
    }
}

/// Waits for the change of screen, so that no system sees one level's hunt with another's session.
#[derive(Resource, Default)]
struct NextSession(Option<Session>);

fn install_next_session(world: &mut World) {
    if let Some(session) = world.resource_mut::<NextSession>().0.take() {
        session.install(world);
    }
}

pub(super) fn start_hunt(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    commands.insert_resource(NoBoard(session.board.is_none()));
    if session.arrival != Arrival::TakingOver {
        let pilot = if **screen == Screen::Play { Pilot::Player } else { Pilot::Solver };
        commands.trigger(LoadLevel { level: session.level.clone(), pilot });
    }
}

fn clear_board_marks(mut commands: Commands, mut banner: ResMut<Banner>) {
    commands.insert_resource(NoBoard(false));
    commands.insert_resource(Marks::default());
    commands.insert_resource(SearchView::default());
    commands.insert_resource(Ghost::default());
    if matches!(*banner, Banner::Lesson { .. }) {
        *banner = Banner::None;
    }
}
