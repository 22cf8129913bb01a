//! A player at the helm: moves, undo, redo and restart.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Course, Hunt, Pilot, Playback, Search, Shark, movement::Swimmer};
use crate::rules::{Blocked, Cell, Direction, Leg};

/// What a player asks for. Every order is obeyed, in the order given.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Step(Direction),
    /// Swim a shortest path to a cell, at the playback speed.
    SwimTo(Cell),
    /// Swim these moves at the playback speed.
    Follow(Vec<Direction>),
    Undo,
    Redo,
    Restart,
    /// Take the helm from the solver, where the shark is.
    TakeOver,
}

/// A step that the rules refused. It cost nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bumped(pub Blocked);

/// Legs that were taken back, the next to redo last.
#[derive(Resource, Default)]
pub(super) struct Redo {
    legs: Vec<Leg>,
    /// The attempts that restarts cleared away, the latest last.
    restarted: Vec<Vec<Leg>>,
    /// Whether the latest undo brought one of those back, so that redo restarts again.
    restart: bool,
}

/// Restarts further back than this cannot be undone, which keeps memory flat.
const RESTARTS_KEPT: usize = 16;

pub(super) fn obey_orders(
    mut orders: MessageReader<Order>,
    mut bumps: MessageWriter<Bumped>,
    shark: Single<(Entity, Option<&Course>), With<Shark>>,
    mut helm: Helm,
    mut playback: ResMut<Playback>,
) {
    if orders.is_empty() {
        return;
    }
    let (entity, course) = *shark;
    let mut course: Vec<Leg> =
        course.map_or(Vec::new(), |course| course.0.iter().copied().collect());
    for order in orders.read() {
        if *order == Order::TakeOver {
            helm.swimmer.hunt.pilot = Pilot::Player;
            course.clear();
        }
        if helm.swimmer.hunt.pilot != Pilot::Player {
            continue;
        }
        // A path that is still being swum is finished first, so that no order is lost to it.
        helm.swim_all(course.drain(..));
        match order {
            Order::Step(direction) => {
                if let Err(blocked) =
                    helm.swimmer.hunt.sea().leg(*direction).and_then(|leg| helm.swim(leg))
                {
                    bumps.write(Bumped(blocked));
                    continue;
                }
            }
            Order::SwimTo(cell) => {
                let sea = helm.swimmer.hunt.sea();
                course.extend(helm.search.find_path(sea, *cell).into_iter().map(Leg::step));
                if course.is_empty() && *cell != sea.shark().cell {
                    bumps.write(Bumped(Blocked::NoPath(*cell)));
                }
            }
            Order::Follow(directions) => course = helm.legs(directions),
            Order::Undo => helm.undo(),
            Order::Redo => helm.redo(),
            Order::Restart => helm.restart(),
            Order::TakeOver => {}
        }
        if matches!(order, Order::Step(_)) || !course.is_empty() {
            helm.redo.legs.clear();
            helm.redo.restart = false;
        }
    }
    playback.fraction = 0.0;
    let over = helm.swimmer.hunt.ending.is_some();
    let mut shark = helm.swimmer.commands.entity(entity);
    if course.is_empty() || over {
        shark.remove::<Course>();
    } else {
        shark.insert(Course(course.into()));
    }
}

#[derive(SystemParam)]
pub(super) struct Helm<'w, 's> {
    swimmer: Swimmer<'w, 's>,
    search: ResMut<'w, Search>,
    redo: ResMut<'w, Redo>,
}

impl Helm<'_, '_> {
    fn swim(&mut self, leg: Leg) -> Result<(), Blocked> {
        if self.swimmer.hunt.ending.is_none() && self.swimmer.swim(leg)?.eaten.is_some() {
            end_if_no_meal(&mut self.swimmer.hunt, &mut self.search);
        }
        Ok(())
    }

    fn swim_all(&mut self, legs: impl IntoIterator<Item = Leg>) {
        _ = legs.into_iter().try_for_each(|leg| self.swim(leg));
    }

    fn legs(&self, directions: &[Direction]) -> Vec<Leg> {
        let sea = self.swimmer.hunt.sea();
        let advance = |cell: &mut Cell, &direction| {
            *cell = sea.board().size().neighbour(*cell, direction)?;
            Some(Leg::step(*cell))
        };
        directions.iter().scan(sea.shark().cell, advance).collect()
    }

    fn undo(&mut self) {
        if let Some(undone) = self.swimmer.undo() {
            let mut last_step = undone.leg;
            if undone.leg.distance > 1 {
                // The solver swam this leg in one go, but a player undoes it a cell at a time.
                let mut path = self.search.find_path(self.swimmer.hunt.sea(), undone.leg.to);
                last_step = Leg::step(path.pop().unwrap_or(undone.leg.to));
                self.swim_all(path.into_iter().map(Leg::step));
            }
            self.redo.legs.push(last_step);
            self.redo.restart = false;
        } else if let Some(attempt) = self.redo.restarted.pop() {
            attempt.into_iter().for_each(|leg| _ = self.swimmer.swim(leg));
            end_if_no_meal(&mut self.swimmer.hunt, &mut self.search);
            self.redo.legs.clear();
            self.redo.restart = true;
        }
    }

    fn redo(&mut self) {
        if self.redo.restart {
            self.restart();
        } else if let Some(leg) = self.redo.legs.pop() {
            self.swim_all([leg]);
        }
    }

    fn restart(&mut self) {
        let mut attempt: Vec<_> =
            std::iter::from_fn(|| self.swimmer.undo()).map(|undone| undone.leg).collect();
        if attempt.is_empty() {
            return;
        }
        attempt.reverse();
        if self.redo.restarted.len() == RESTARTS_KEPT {
            self.redo.restarted.remove(0);
        }
        self.redo.restarted.push(attempt);
        self.redo.legs.clear();
        self.redo.restart = false;
    }
}

/// Ends a player's hunt after a meal swum to by the movement system, or before the first move.
pub(super) fn notice_end(
    shark: Single<Entity, With<Shark>>,
    mut hunt: ResMut<Hunt>,
    mut search: ResMut<Search>,
    mut checked: Local<u64>,
    mut commands: Commands,
) {
    if hunt.pilot == Pilot::Player
        && std::mem::replace(&mut *checked, hunt.revision) != hunt.revision
    {
        end_if_no_meal(&mut hunt, &mut search);
        if hunt.ending.is_some() {
            commands.entity(*shark).remove::<Course>();
        }
    }
}

fn end_if_no_meal(hunt: &mut Hunt, search: &mut Search) {
    if search.nearest_meal(hunt.sea()).is_none() {
        hunt.finish();
    }
}
