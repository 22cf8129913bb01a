//! Holds the shark before each meal while its search spreads, and puts the reason in words.

use bevy::prelude::*;

use crate::{
    rules::{Bfs, Ending},
    sim::{Course, Hunt, Playback, Search},
    ui::{Saves, Session, hud::description, layout::Status},
    view::{Awake, SearchView},
    words::count,
};

/// Any faster and the search would only flicker.
const FASTEST_SHOWN: f32 = 8.0;
/// Real seconds at speed 1; they shrink with its square root.
const PER_RING: f32 = 0.25;
const LONGEST_SPREAD: f32 = 2.0;
const LINGER: f32 = 0.3;
const LINGER_ON_TIE: f32 = 1.1;

pub(super) fn show_search(
    course: Option<Single<Ref<Course>>>,
    search: Res<Search>,
    hunt: Res<Hunt>,
    saves: Res<Saves>,
    session: Res<Session>,
    time: Res<Time>,
    mut shown_for: Local<f32>,
    mut playback: ResMut<Playback>,
    mut view: ResMut<SearchView>,
    mut status: ResMut<Status>,
    mut awake: ResMut<Awake>,
) {
    let showing =
        saves.settings().search_view && (playback.paused || playback.speed <= FASTEST_SHOWN);
    let distance = search.tied().first().and_then(|&target| search.distance(target));
    (*view, playback.held) = (SearchView::default(), false);
    if session.board.is_none() {
        status.0.clear();
    } else if let Some(ending) = hunt.ending() {
        view.rings = (showing && ending == Ending::Unreachable).then_some(u32::MAX);
        status.0 = format!(
            "The shark calls its mother after {}: {ending}.",
            count(hunt.seconds(), "second")
        );
    } else if let (true, Some(course), Some(distance)) = (showing, course, distance) {
        let at_start = course.0.len() == distance as usize;
        *shown_for = match (at_start, course.is_added()) {
            (false, _) => f32::INFINITY,
            (true, true) => 0.0,
            (true, false) => {
                *shown_for + time.delta_secs() * playback.speed.min(FASTEST_SHOWN).sqrt()
            }
        };
        let spread = (distance as f32 * PER_RING).min(LONGEST_SPREAD);
        let rings = ((*shown_for / spread * distance as f32).ceil() as u32).min(distance);
        *view = SearchView { rings: Some(rings), spreading: *shown_for < spread };
        playback.held =
            *shown_for < spread + if search.tied().len() > 1 { LINGER_ON_TIE } else { LINGER };
        status.0 =
            if view.spreading { "Searching…".to_owned() } else { reason(&search, distance) };
        if playback.held {
            awake.keep();
        }
    } else {
        status.0 = description(&session).unwrap_or_default();
    }
}

fn reason(search: &Bfs, distance: u32) -> String {
    let tied = search.tied();
    let why = match tied {
        [] => return String::new(),
        [only] => return format!("1 fish at distance {distance}; {only} is nearest"),
        [first, second, ..] if first.row < second.row => "topmost",
        [first, .., last] if first.row == last.row => "leftmost in their row",
        _ => "leftmost of the topmost",
    };
    format!("{} fish at distance {distance}; {} is {why}", tied.len(), tied[0])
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
            let leg = search.nearest_meal(&crate::testing::level(rows).sea()).unwrap();
            assert_eq!(reason(&search, leg.distance), expected);
        }
    }
}
