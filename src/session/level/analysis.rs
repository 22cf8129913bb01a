//! Looks ahead in the background. It feeds the timeline, the goals and the ghost, never the live shark.

use std::sync::Arc;

use bevy::prelude::*;

use super::open_level::OpenLevel;
use crate::{
    judge::{MistakenHunt, Mistakes, Model, Parting, Prediction, parting},
    level::Level,
    platform::{Job, Waker, stopwatch},
    route::{Route, Trail, USUAL_TIME_LIMIT, best_route},
    rules::{Bfs, Cell, Meal, Meals, SharkState},
    session::{
        screen::{Present, Screen, in_level},
        stored::saves::Saves,
    },
    sim::{Hunt, Script},
    steps::pause,
    view::{Awake, GhostPlace},
};

/// A ghost stops after this many seconds, which bounds its memory.
const LONGEST_TRACK: usize = 2_000_000;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_systems(Update, analyse.run_if(in_level).before(Present));
}

/// What is known about the open level. It is marked changed when a part arrives.
#[derive(Resource, Default)]
pub(crate) struct Analysis {
    pub look_ahead: Background<LookAhead>,
    pub best: Background<Route>,
    pub automatic_track: Background<Track>,
    pub lesson: Background<Lesson>,
    /// Set while Watch shows the best route.
    pub replay: Option<Replay>,
}

pub(crate) struct Replay {
    pub script: Script,
    look_ahead: LookAhead,
}

impl Analysis {
    pub fn automatic_seconds(&self) -> Option<u64> {
        self.look_ahead.get().map(LookAhead::seconds)
    }

    /// The hunt that Watch shows.
    pub fn watched(&self) -> Option<&LookAhead> {
        self.replay.as_ref().map(|replay| &replay.look_ahead).or(self.look_ahead.get())
    }

    pub fn watched_seconds(&self) -> Option<u64> {
        self.watched().map(LookAhead::seconds)
    }

    /// Returns whether the best route is there to be replayed.
    pub(crate) fn replay_best(&mut self, level: &Level) -> bool {
        self.replay = self.best.get().map(|best| {
            let Trail { cells, meals, .. } = Trail::of(level.sea(), &best.moves);
            let mut look_ahead = LookAhead::default();
            let mut shark = level.shark;
            meals.into_iter().for_each(|meal| look_ahead.add(meal, &mut shark));
            Replay { script: Script(cells.into()), look_ahead }
        });
        self.replay.is_some()
    }

    /// How many of the fish that are left will be eaten, by any route.
    pub fn meals_left(&self, hunt: &Hunt) -> Option<usize> {
        Some(hunt.history.fish_left().saturating_sub(self.look_ahead.get()?.never_eaten))
    }

    pub fn best_seconds(&self) -> Option<u64> {
        self.best.get().map(|best| best.seconds)
    }

    /// Whether nothing that was asked for is still being worked out.
    pub fn is_complete(&self) -> bool {
        self.look_ahead.get().is_some()
            && self.best.job.is_none()
            && self.automatic_track.job.is_none()
            && self.lesson.job.is_none()
    }
}

/// A value that is worked out in the background, from the first time that it is wanted.
pub(crate) struct Background<T> {
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self { job: None, value: None }
    }
}

impl<T: Send + 'static> Background<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    fn want<W: Future<Output = T> + Send + 'static>(
        &mut self,
        waker: &Waker,
        work: impl FnOnce() -> W,
    ) {
        if self.value.is_none() && self.job.is_none() {
            self.job = Some(Job::start(waker, work()));
        }
    }

    fn has_just_arrived(&mut self) -> bool {
        let Some(value) = Job::take_result(&mut self.job) else {
            return false;
        };
        self.value = Some(value);
        true
    }
}

/// Starts what this screen needs, and takes in what is done.
fn analyse(
    mut analysis: ResMut<Analysis>,
    open: Res<OpenLevel>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    waker: Res<Waker>,
    mut awake: ResMut<Awake>,
) {
    let (parts, level) = (analysis.bypass_change_detection(), &open.level);
    parts.look_ahead.want(&waker, || look_ahead(level.clone()));
    if **screen == Screen::Play || parts.replay.is_some() {
        parts.best.want(&waker, || best_route(level.sea(), USUAL_TIME_LIMIT, stopwatch()));
        if saves.settings().ghost {
            parts.automatic_track.want(&waker, || automatic_track(level.clone()));
        }
    } else if let Some(mistake) = &open.mistake {
        parts.lesson.want(&waker, || lesson(mistake.clone(), level.clone()));
    }
    let arrivals = [
        parts.look_ahead.has_just_arrived(),
        parts.best.has_just_arrived(),
        parts.automatic_track.has_just_arrived(),
        parts.lesson.has_just_arrived(),
    ];
    if arrivals.contains(&true) {
        analysis.set_changed();
        awake.keep();
    }
}

/// A whole hunt.
#[derive(Default)]
pub(crate) struct LookAhead {
    pub meals: Vec<Meal>,
    /// The indices of the meals at which it grows.
    pub growths: Vec<usize>,
    never_eaten: usize,
}

impl LookAhead {
    pub fn seconds(&self) -> u64 {
        self.meals.last().map_or(0, |meal| meal.time)
    }

    fn add(&mut self, meal: Meal, shark: &mut SharkState) {
        shark.eat();
        if shark.eaten == 0 {
            self.growths.push(self.meals.len());
        }
        self.meals.push(meal);
    }

    /// How many meals have been eaten at a second.
    pub fn meals_by(&self, second: u64) -> usize {
        self.meals.partition_point(|meal| meal.time <= second)
    }
}

async fn look_ahead(level: Arc<Level>) -> LookAhead {
    let (mut ahead, mut shark) = (LookAhead::default(), level.shark);
    for meal in Meals::new(level.sea()) {
        ahead.add(meal, &mut shark);
        pause().await;
    }
    ahead.never_eaten = level.board.fish_count() - ahead.meals.len();
    ahead
}

/// A shark's state at each second.
pub(crate) struct Track(Vec<SharkState>);

impl Track {
    pub fn at(&self, second: u64) -> Option<GhostPlace> {
        let state = |second: u64| self.0.get(second as usize).or(self.0.last()).copied();
        Some(GhostPlace { now: state(second)?, next: state(second + 1)?.cell })
    }

    /// Adds the way to a meal, after which the shark is `fed`. Returns whether there is room for more.
    fn swim(&mut self, path: Vec<Cell>, fed: SharkState) -> bool {
        let hungry = self.0.last().copied().unwrap_or(fed);
        for cell in path {
            self.0.push(if cell == fed.cell { fed } else { SharkState { cell, ..hungry } });
        }
        self.0.len() < LONGEST_TRACK
    }
}

async fn automatic_track(level: Arc<Level>) -> Track {
    let (mut sea, mut bfs, mut track) = (level.sea(), Bfs::default(), Track(vec![level.shark]));
    while let Some(leg) = bfs.nearest_meal(&sea)
        && sea.swim(leg).is_ok()
        && track.swim(bfs.path_to(leg.to), sea.shark())
    {
        pause().await;
    }
    track
}

/// A mistaken shark's hunt.
pub(crate) struct Lesson {
    pub model: Model,
    pub total: Prediction,
    /// `None` if the mistake makes no difference on this level.
    pub parting: Option<Parting>,
    pub track: Track,
}

async fn lesson(mistakes: Mistakes, level: Arc<Level>) -> Lesson {
    let parting = parting(&mistakes, &level).await;
    let model = parting.as_ref().map_or(&mistakes.models()[0], |parting| &parting.model).clone();
    let mut hunt = MistakenHunt::new(&model, &level);
    let (mut track, mut has_room) = (Track(vec![hunt.shark]), true);
    while let Some(path) = hunt.next_path() {
        has_room = has_room && track.swim(path, hunt.shark);
        pause().await;
    }
    let total = hunt.prediction();
    Lesson { model, parting, track, total }
}
