//! Finds today's puzzle, or another endless one, in the background, and opens it.

use bevy::prelude::*;

use crate::{
    input::{Acted, InputSystems},
    level::{Level, generate::Dice},
    platform::Background,
    progress::Day,
    puzzle::{Difficulty, PuzzleSpec, Series, USUAL_SIZE, find_puzzle},
    session::{Go, Place, Playlist, PuzzleRequest, Screen},
    text::tr,
    theme::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Puzzle>::plugin).add_observer(find);
    // Whatever the user does next, they are no longer waiting for it.
    app.add_observer(|_: On<Acted>, mut finding: ResMut<Background<Puzzle>>| finding.clear());
    app.add_systems(PreUpdate, open_found.before(InputSystems::Dispatch));
}

pub(crate) struct Puzzle {
    pub level: Level,
    playlist: Playlist,
}

fn find(
    request: On<PuzzleRequest>,
    mut finding: ResMut<Background<Puzzle>>,
    mut notice: ResMut<Notice>,
) {
    notice.say(tr!("puzzle-finding"));
    match *request {
        PuzzleRequest::Today => finding.start(of_the_day(Day::today())),
        PuzzleRequest::Endless(difficulty) => {
            let seed = Dice::fresh_seed() % 1_000_000;
            finding.start(puzzle(difficulty, seed, Series::Endless(difficulty, seed)));
        }
    }
}

pub(crate) async fn of_the_day(Day(seed): Day) -> Puzzle {
    puzzle(Difficulty::Medium, seed, Series::Day(seed)).await
}

async fn puzzle(difficulty: Difficulty, mut seed: u64, series: Series) -> Puzzle {
    loop {
        // No seed is known to fail at this size, but nothing proves that none does.
        if let Ok(level) =
            find_puzzle(PuzzleSpec { difficulty, size: USUAL_SIZE, seed, has_prize: false }).await
        {
            return Puzzle { level, playlist: Playlist::Puzzle(series) };
        }
        seed += 1 << 32;
    }
}

fn open_found(
    mut finding: ResMut<Background<Puzzle>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let Some(Puzzle { mut level, playlist }) = finding.take() {
        notice.clear();
        playlist.name_puzzle(&mut level);
        commands.trigger(Go::from(Place { playlist, ..Place::of(Screen::Play, level) }));
    }
}
