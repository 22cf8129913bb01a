//! Finds today's puzzle, or another endless one, in the background, and opens it.

use bevy::prelude::*;
use chrono::{Datelike, Local, NaiveDate};

use super::open_level::OpenLevel;
use crate::{
    input::{Acted, InputSystems},
    level::{Level, generate::Dice},
    platform::{Job, Waker},
    puzzle::{Difficulty, PuzzleSpec, USUAL_SIZE, find_puzzle},
    session::{
        navigation::{Start, start},
        requests::PuzzleRequest,
    },
    text::tr,
    theme::frame::status::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Finding>().add_observer(find);
    // Whatever the user does next, they are no longer waiting for it.
    app.add_observer(|_: On<Acted>, mut finding: ResMut<Finding>| finding.0 = None);
    app.add_systems(PreUpdate, open_found.before(InputSystems::Dispatch));
}

#[derive(Resource, Default)]
struct Finding(Option<Job<OpenLevel>>);

fn find(
    request: On<PuzzleRequest>,
    waker: Res<Waker>,
    mut finding: ResMut<Finding>,
    mut notice: ResMut<Notice>,
) {
    notice.say(tr!("puzzle-finding"));
    finding.0 = Some(match *request {
        PuzzleRequest::Today => Job::start(&waker, of_the_day(Local::now().date_naive())),
        PuzzleRequest::Endless(difficulty) => Job::start(&waker, endless(difficulty)),
    });
}

/// Its seed is the date, written as 20261225.
pub(crate) fn of_the_day(date: NaiveDate) -> impl Future<Output = OpenLevel> {
    let seed = u64::from(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day());
    let name = tr!("puzzle-of-the-day", date = date.to_string());
    let level = puzzle(Difficulty::Medium, seed, name, tr!("puzzle-of-the-day-description"));
    async { OpenLevel::new(level.await.into()) }
}

fn endless(difficulty: Difficulty) -> impl Future<Output = OpenLevel> {
    let seed = Dice::fresh_seed() % 1_000_000;
    let name = tr!("puzzle-name", difficulty = difficulty.name(), seed = seed);
    let level = puzzle(difficulty, seed, name, tr!("puzzle-description"));
    async move { OpenLevel { endless: Some(difficulty), ..OpenLevel::new(level.await.into()) } }
}

/// The words are chosen at once, in the language of the request. Only the search waits.
fn puzzle(
    difficulty: Difficulty,
    mut seed: u64,
    name: String,
    description: String,
) -> impl Future<Output = Level> {
    let hint = tr!("puzzle-hint", sacrifices = difficulty.sacrifices());
    async move {
        loop {
            // No seed is known to fail at this size, but nothing proves that none does.
            if let Ok(level) = find_puzzle(PuzzleSpec { difficulty, size: USUAL_SIZE, seed }).await
            {
                return Level { name, description, hint, ..level };
            }
            seed += 1 << 32;
        }
    }
}

fn open_found(mut finding: ResMut<Finding>, mut notice: ResMut<Notice>, mut commands: Commands) {
    if let Some(level) = Job::take_result(&mut finding.0) {
        notice.clear();
        commands.queue(|world: &mut World| start(world, Start::Play(level)));
    }
}
