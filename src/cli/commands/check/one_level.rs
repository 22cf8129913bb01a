//! Compares one level's expected times with the true ones, or puts those in its file.

use std::path::Path;

use bevy::prelude::{App, Messages};

use super::summary::{Checked, Update, Warning};
use crate::{
    level::{Fault, Level, LevelError, limits::MAX_ENTITY_SIDE, rewrite},
    library::{Source, read_file, replace_text},
    platform::stopwatch,
    route::{USUAL_TIME_LIMIT, best_route},
    sim::{Ate, Hunt, LoadLevel, SimulationPlugin, time::tick::tick},
    steps::finish,
};

pub(super) fn check_level(source: &Source, update: bool) -> Result<Checked, LevelError> {
    let mut level = source.load()?;
    let actual = if level.board.size().longest_side() > MAX_ENTITY_SIDE {
        level.answer()
    } else {
        run_headless(level.clone())
    };
    let route =
        level.expected_best.map(|_| finish(best_route(level.sea(), USUAL_TIME_LIMIT, stopwatch())));
    let best = route.as_ref().filter(|route| route.proved).map(|route| route.seconds);

    let mut checked =
        Checked { path: source.to_string(), actual: Some(actual), best, ..Checked::default() };
    if let (true, Source::File(path)) = (update, source) {
        let before = level.clone();
        let seconds = refresh("expected_seconds", &mut level.expected_seconds, Some(actual));
        let best = refresh("expected_best", &mut level.expected_best, best);
        checked.updated = seconds.into_iter().chain(best).collect();
        if !checked.updated.is_empty() {
            write_times(path, &before, &level)?;
        }
    }
    if let Some(route) = route.filter(|route| !route.proved) {
        checked.fail(LevelError::whole(source, Fault::BestNotProved(route.seconds)));
    }
    let uneaten =
        level.prize.filter(|&prize| level.meals().last().is_none_or(|meal| meal.cell != prize));
    if let Some(prize) = uneaten {
        checked.fail(LevelError::whole(source, Fault::PrizeNeverEaten(prize)));
    }
    if actual == 0 {
        checked.warnings.push(Warning::NothingToEat);
    }
    checked.expected = level.expected_seconds;
    checked.expected_best = level.expected_best;
    checked.ok = checked.expected.is_none_or(|expected| expected == actual)
        && checked.expected_best == best
        && uneaten.is_none();
    Ok(checked)
}

/// The seconds that the systems take to the end of a level, with no frames.
fn run_headless(level: Level) -> u64 {
    let mut app = App::new();
    app.add_plugins(SimulationPlugin);
    app.world_mut().trigger(LoadLevel::new(level));
    app.world_mut().flush();
    while tick(app.world_mut(), u64::MAX) > 0 {
        // Nobody is listening, and no frame comes to clear the meals away.
        app.world_mut().resource_mut::<Messages<Ate>>().clear();
    }
    app.world().resource::<Hunt>().seconds()
}

/// Corrects a time that the level has, if the true one is known.
fn refresh(field: &'static str, expected: &mut Option<u64>, truth: Option<u64>) -> Option<Update> {
    let (from, to) = expected.zip(truth).filter(|(from, to)| from != to)?;
    *expected = Some(to);
    Some(Update { field, from, to })
}

fn write_times(path: &Path, before: &Level, after: &Level) -> Result<(), LevelError> {
    let (text, name, origin) = (read_file(path)?, Level::name_of_file(path), path.display());
    // A proof can take seconds, and the author may have saved since.
    if Level::from_text(&text, &origin.to_string(), &name)? != *before {
        return Err(LevelError::whole(origin, Fault::ChangedMeanwhile));
    }
    replace_text(path, &rewrite(&text, &name, after))
        .map_err(|error| LevelError::whole(origin, Fault::Unwritable(error)))
}
