//! Looks ahead on other threads. It feeds the timeline, the goals and the ghost, never the live shark.

use std::sync::{Arc, Weak, atomic::AtomicBool};

use bevy::prelude::*;

use super::{
    Saves, Screen, Session, Ui, in_level,
    job::{Job, still_wanted},
};
use crate::{
    Level,
    judge::{Mistake, MistakenHunt, Parting, parting, shown_model},
    route::{Route, USUAL_TIME_LIMIT, best_route},
    rules::{Bfs, Cell, Leg, Meal, Meals, SharkState},
    sim::Hunt,
    view::{Awake, Ghost, Waker},
};

/// A ghost stops after this many seconds, which bounds its memory.
const LONGEST_GHOST: usize = 2_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(
        Update,
        (analyse.in_set(Ui::Read), move_ghost.in_set(Ui::React)).run_if(in_level),
    );
}

/// The automatic shark's whole hunt.
#[derive(Default)]
pub(super) struct LookAhead {
    pub meals: Vec<Meal>,
    /// The indices of the meals at which it grows.
    pub growths: Vec<usize>,
}

impl LookAhead {
    pub fn seconds(&self) -> u64 {
        self.meals.last().map_or(0, |meal| meal.time)
    }

    pub fn meals_by(&self, second: u64) -> usize {
        self.meals.partition_point(|meal| meal.time <= second)
    }
}

/// A value that is worked out the first time that it is wanted.
pub(super) struct Later<T> {
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<T> Default for Later<T> {
    fn default() -> Self {
        Self { job: None, value: None }
    }
}

impl<T: Send + 'static> Later<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Returns whether the value has just arrived.
    fn want(
        &mut self,
        waker: &Waker,
        level: &Arc<Level>,
        work: impl FnOnce(&Level, &AtomicBool) -> T + Send + 'static,
    ) -> bool {
        if self.value.is_some() {
            return false;
        }
        let level = level.clone();
        self.job.get_or_insert_with(|| Job::start(waker, move |cancelled| work(&level, cancelled)));
        self.value = Job::finish(&mut self.job);
        self.value.is_some()
    }
}

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    level: Weak<Level>,
    pub(super) look_ahead: Later<LookAhead>,
    pub(super) best: Later<Route>,
    pub(super) parting: Later<Option<Parting>>,
    /// A shark's state at each second.
    automatic_track: Later<Vec<SharkState>>,
    mistaken_track: Later<Vec<SharkState>>,
}

impl Analysis {
    /// Whether everything that the Watch screen shows has arrived.
    pub fn is_ready(&self, session: &Session) -> bool {
        self.look_ahead.get().is_some()
            && (session.mistake.is_none()
                || (self.parting.get().is_some() && self.mistaken_track.get().is_some()))
    }

    pub(super) fn automatic_seconds(&self) -> Option<u64> {
        self.look_ahead.get().map(LookAhead::seconds)
    }
}

fn analyse(
    mut changed: ResMut<Analysis>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    waker: Res<Waker>,
    mut awake: ResMut<Awake>,
) {
    let (analysis, level) = (changed.bypass_change_detection(), &session.level);
    let mut news = analysis.level.as_ptr() != Arc::as_ptr(level);
    if news {
        *analysis = Analysis { level: Arc::downgrade(level), ..default() };
    }
    news |= analysis.look_ahead.want(&waker, level, look_ahead);
    if **screen == Screen::Play {
        news |= analysis.best.want(&waker, level, |level, cancelled| {
            best_route(&level.sea(), USUAL_TIME_LIMIT, cancelled)
        });
        news |=
            saves.settings().ghost && analysis.automatic_track.want(&waker, level, automatic_track);
    } else if let Some(mistake) = session.mistake {
        news |= analysis.parting.want(&waker, level, move |level, _| parting(mistake, level));
        news |= analysis
            .mistaken_track
            .want(&waker, level, move |level, cancelled| mistaken_track(mistake, level, cancelled));
    }
    if news {
        changed.set_changed();
        awake.keep();
    }
}

fn look_ahead(level: &Level, cancelled: &AtomicBool) -> LookAhead {
    let (mut hunt, mut ahead) = (Meals::new(level.sea()), LookAhead::default());
    while let Some(meal) = hunt.next().filter(|_| still_wanted(cancelled)) {
        if hunt.sea().shark().eaten == 0 {
            ahead.growths.push(ahead.meals.len());
        }
        ahead.meals.push(meal);
    }
    ahead
}

fn automatic_track(level: &Level, cancelled: &AtomicBool) -> Vec<SharkState> {
    let (mut sea, mut bfs) = (level.sea(), Bfs::default());
    track(level.shark, cancelled, || {
        let leg: Leg = bfs.nearest_meal(&sea)?;
        sea.swim(leg).ok()?;
        Some((bfs.path_to(leg.to), sea.shark()))
    })
}

fn mistaken_track(mistake: Mistake, level: &Level, cancelled: &AtomicBool) -> Vec<SharkState> {
    let mut hunt = MistakenHunt::new(shown_model(mistake, level), level);
    track(hunt.shark, cancelled, || Some((hunt.next()?, hunt.shark)))
}

/// `next_meal` gives the path to a meal and the shark after it.
fn track(
    mut shark: SharkState,
    cancelled: &AtomicBool,
    mut next_meal: impl FnMut() -> Option<(Vec<Cell>, SharkState)>,
) -> Vec<SharkState> {
    let mut track = vec![shark];
    while track.len() < LONGEST_GHOST
        && still_wanted(cancelled)
        && let Some((path, fed)) = next_meal()
    {
        track.extend(
            path.into_iter()
                .map(|cell| if cell == fed.cell { fed } else { SharkState { cell, ..shark } }),
        );
        shark = fed;
    }
    track
}

fn move_ghost(
    analysis: Res<Analysis>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    hunt: Res<Hunt>,
    mut ghost: ResMut<Ghost>,
) {
    let track = match **screen {
        Screen::Play => analysis.automatic_track.get().filter(|_| saves.settings().ghost),
        _ => analysis.mistaken_track.get(),
    };
    let at =
        |second: u64| track.and_then(|track| track.get(second as usize).or(track.last())).copied();
    ghost.0 = at(hunt.seconds()).zip(at(hunt.seconds() + 1).map(|next| next.cell));
}
