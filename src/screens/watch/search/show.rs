//! Holds the shark before each meal while its search spreads, and puts the reason in words.

use bevy::{prelude::*, window::RequestRedraw};

use super::drawing::SearchView;
use crate::{
    rules::{Bfs, Ending},
    screens::{hud::description, watch::stepper::drawing::SteppedSearch},
    session::{Analysis, OpenLevel, Present, Saves, Screen},
    sim::{Course, Hunt, LatestSearch, Playback},
    text::tr,
    theme::*,
    view::{Art, ReducedMotion, palette},
};

/// Any faster and the search would only flicker.
const FASTEST_SHOWN: f32 = 8.0;
/// Real seconds at speed 1; they shrink with its square root.
const PER_RING: f32 = 0.25;
const LONGEST_SPREAD: f32 = 2.0;
const LINGER: f32 = 0.3;
const LINGER_ON_TIE: f32 = 1.1;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (search_dead_end.run_if(resource_changed::<Hunt>), spread_search, show_status, show_legend)
            .chain()
            .run_if(in_state(Screen::Watch).and_then(not(resource_exists::<SteppedSearch>)))
            .in_set(Present),
    );
}

#[derive(Default)]
struct Spread {
    /// How long the present search has been on show.
    shown_for: f32,
    /// A search that was stepped to plays out while paused. One that the pause interrupted waits.
    plays_while_paused: bool,
}

/// When food is walled off, the search that failed shows why.
fn search_dead_end(hunt: Res<Hunt>, mut view: ResMut<SearchView>) {
    view.dead_end = (hunt.ending() == Some(Ending::Unreachable)).then(|| {
        let mut search = Bfs::default();
        search.nearest_meal(hunt.sea());
        search
    });
}

fn spread_search(
    course: Option<Single<Ref<Course>>>,
    search: Res<LatestSearch>,
    saves: Res<Saves>,
    analysis: Analysis,
    time: Res<Time>,
    mut spread: Local<Spread>,
    mut playback: ResMut<Playback>,
    mut view: ResMut<SearchView>,
    reduced_motion: Res<ReducedMotion>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    view.rings = None;
    view.spreading = false;
    playback.held = false;
    if !is_shown(&saves, &playback, &analysis) {
        return;
    }
    let (Some(course), Some(distance)) = (course, distance_found(&search)) else {
        view.rings = view.dead_end.is_some().then_some(u32::MAX);
        return;
    };
    if course.is_added() {
        *spread = Spread { shown_for: 0.0, plays_while_paused: playback.paused };
    }
    if !playback.paused {
        spread.plays_while_paused = false;
    }
    let running = !playback.paused || spread.plays_while_paused;
    if course.cells().len() < distance as usize {
        // The shark is on its way, so the search is long over.
        spread.shown_for = f32::INFINITY;
    } else if running && !course.is_added() {
        spread.shown_for += time.delta_secs() * playback.speed.min(FASTEST_SHOWN).sqrt();
    }

    let length = (distance as f32 * PER_RING).min(LONGEST_SPREAD);
    let linger = if search.tied().len() > 1 { LINGER_ON_TIE } else { LINGER };
    if reduced_motion.0 {
        spread.shown_for = spread.shown_for.max(length);
    }
    view.rings = Some(((spread.shown_for / length * distance as f32).ceil() as u32).min(distance));
    view.spreading = spread.shown_for < length;
    playback.held = spread.shown_for < length + linger;
    if playback.held && running {
        redraw.write(RequestRedraw);
    }
}

fn is_shown(saves: &Saves, playback: &Playback, analysis: &Analysis) -> bool {
    let is_slow = playback.speed <= FASTEST_SHOWN || playback.paused;
    saves.settings().search_view && is_slow && analysis.replay().is_none()
}

fn show_legend(view: Res<SearchView>, mut legend: ResMut<Legend>) {
    if view.rings.is_some() {
        legend.add(Art::Tile, palette::AQUA.with_alpha(0.5), tr!("legend-reached"));
        legend.add(Art::Frame, palette::CORAL, tr!("outcome-blocked"));
        legend.add(Art::Frame, palette::AQUA, tr!("legend-tied"));
        legend.add(Art::Target, palette::GOLD, tr!("legend-chosen"));
    }
}

fn distance_found(search: &Bfs) -> Option<u32> {
    search.distance(*search.tied().first()?)
}

fn show_status(
    open: Res<OpenLevel>,
    hunt: Res<Hunt>,
    search: Res<LatestSearch>,
    view: Res<SearchView>,
    analysis: Analysis,
    mut status: ResMut<Status>,
) {
    status.0 = if open.board.is_none() {
        String::new()
    } else if let (Some(_), Some(best)) = (analysis.replay(), analysis.best()) {
        if best.proved {
            tr!("replaying", seconds = best.seconds)
        } else {
            tr!("best-bounds", best = best.seconds, at_least = best.at_least)
        }
    } else if let Some(ending) = hunt.ending() {
        tr!("watch-finished", seconds = hunt.seconds(), ending)
    } else if view.spreading {
        tr!("searching")
    } else if view.rings.is_some() {
        reason(&search)
    } else {
        description(&open).unwrap_or_default()
    };
}

fn reason(search: &Bfs) -> String {
    let (fish, distance) = (search.tied().len(), distance_found(search).unwrap_or(0));
    match search.tied() {
        [] => String::new(),
        [only] => tr!("reason-nearest", distance, cell = only),
        [first, second, ..] if first.row < second.row => {
            tr!("reason-topmost", fish, distance, cell = first)
        }
        [first, .., last] if first.row == last.row => {
            tr!("reason-leftmost", fish, distance, cell = first)
        }
        [first, ..] => tr!("reason-leftmost-of-topmost", fish, distance, cell = first),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reason_names_the_rule_that_decided() {
        for (rows, expected) in [
            (&["S.1"][..], "1 fish at distance 2; (0, 2) is nearest"),
            (&["..S.1", ".1..."], "2 fish at distance 2; (0, 4) is topmost"),
            (&["1S1"], "2 fish at distance 1; (0, 0) is leftmost in their row"),
            (&["1S1", ".1."], "3 fish at distance 1; (0, 0) is leftmost of the topmost"),
        ] {
            let mut search = Bfs::default();
            search.nearest_meal(&crate::testing::level(rows).sea());
            assert_eq!(reason(&search), expected);
        }
    }
}
