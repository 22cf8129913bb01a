//! Steering by hand. Every move is a [`Course`], as any solver's would be; undo is the only extra.

use std::ops::Range;

use bevy::prelude::*;

use super::{jump::Jump, script::Script, seek::Seek};
use crate::{
    rules::{Bfs, Cell, Direction, Move},
    sim::{Autopilot, Course, Hunt, Playback, Shark, advance},
};

/// Restarts further back than this cannot be undone, which keeps memory flat.
const RESTARTS_KEPT: usize = 16;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TakenBack>();
    app.add_observer(|_: On<Add, Shark>, mut taken_back: ResMut<TakenBack>| {
        *taken_back = TakenBack::default();
    });
}

/// What a player asks for. It is a command, so every order is obeyed, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Make these moves at once.
    Steps(Vec<Direction>),
    /// Swim a shortest path to a cell, at the playback speed.
    SwimTo(Cell),
    /// These two take a click whole.
    Undo,
    Redo,
    /// Undo as far as this second.
    RewindTo(u64),
    Restart,
    /// Turn the autopilot off, where the shark is.
    TakeOver,
    /// Make what was undone or restarted impossible to bring back.
    Forget,
}

#[derive(Resource, Default)]
struct TakenBack {
    /// Cells that undo took the shark out of, the next to redo last.
    steps: Vec<Cell>,
    /// The seconds that each click took, in order, those that can be redone among them.
    clicks: Vec<Range<u64>>,
    /// The attempts that restarts cleared away, the latest last.
    attempts: Vec<Vec<Direction>>,
    /// Whether the latest undo brought one of those back, so that redo restarts again.
    redo_restarts: bool,
}

impl TakenBack {
    /// Forgets whatever came after a second.
    fn forget_redo(&mut self, second: u64) {
        self.steps.clear();
        self.redo_restarts = false;
        self.clicks.retain(|click| click.start < second);
        if let Some(click) = self.clicks.last_mut() {
            click.end = click.end.min(second);
        }
    }

    /// The click that the move from this second is part of, or else that move alone.
    fn step_from(&self, second: u64) -> Range<u64> {
        let click = self.clicks.iter().rfind(|click| click.contains(&second));
        click.cloned().unwrap_or(second..second + 1)
    }
}

impl Command for Order {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut sharks = world.query_filtered::<Entity, With<Shark>>();
        let Ok(shark) = sharks.single(world) else {
            return;
        };
        if self == Self::TakeOver {
            world.entity_mut(shark).remove::<(Autopilot, Script, Course)>();
            world.insert_resource(Seek::Idle);
        }
        if world.entity(shark).contains::<Autopilot>() {
            return;
        }
        // A course that is still being swum is finished first, so that no order is lost to it.
        advance(world, u64::MAX);
        world.resource_mut::<Playback>().fraction = 0.0;

        match self {
            Self::Steps(moves) => make_moves(world, shark, &moves),
            Self::SwimTo(cell) => swim_to(world, shark, cell),
            Self::Undo => undo(world, shark),
            Self::Redo => redo(world, shark),
            Self::RewindTo(second) => rewind(world, shark, second),
            Self::Restart => restart(world),
            Self::TakeOver => {}
            Self::Forget => world.insert_resource(TakenBack::default()),
        }
    }
}

fn shark_cell(world: &World) -> Cell {
    world.resource::<Hunt>().sea().shark().cell
}

fn now(world: &World) -> u64 {
    world.resource::<Hunt>().seconds()
}

fn path_to(world: &World, cell: Cell) -> Vec<Cell> {
    Bfs::default().find_path(world.resource::<Hunt>().sea(), cell)
}

fn swim_at_once(world: &mut World, shark: Entity, path: Vec<Cell>) {
    world.entity_mut(shark).insert(Course::along(path));
    advance(world, u64::MAX);
}

fn set_out(world: &mut World, shark: Entity, path: Vec<Cell>) {
    let click = now(world)..now(world) + path.len() as u64;
    world.entity_mut(shark).insert(Course::along(path));
    let mut taken_back = world.resource_mut::<TakenBack>();
    taken_back.forget_redo(click.start);
    taken_back.clicks.push(click);
}

fn make_moves(world: &mut World, shark: Entity, moves: &[Direction]) {
    let before = now(world);
    swim_at_once(world, shark, shark_cell(world).path(moves));
    if now(world) != before {
        world.resource_mut::<TakenBack>().forget_redo(before);
    }
}

fn swim_to(world: &mut World, shark: Entity, cell: Cell) {
    let path = path_to(world, cell);
    if !path.is_empty() {
        set_out(world, shark, path);
    } else if cell != shark_cell(world) {
        // The rules refuse it, and say why.
        swim_at_once(world, shark, vec![cell]);
    }
}

fn undo(world: &mut World, shark: Entity) {
    if let Some(before) = now(world).checked_sub(1) {
        rewind(world, shark, world.resource::<TakenBack>().step_from(before).start);
    } else if let Some(attempt) = world.resource_mut::<TakenBack>().attempts.pop() {
        make_moves(world, shark, &attempt);
        world.resource_mut::<TakenBack>().redo_restarts = true;
    }
}

fn rewind(world: &mut World, shark: Entity, second: u64) {
    let undo_one = |mut jump: Jump| {
        jump.begin();
        jump.undo()
    };
    while now(world) > second
        && let Ok(Some(Move { leg, .. })) = world.run_system_cached(undo_one)
    {
        if leg.distance > 1 {
            // The autopilot leapt this leg, but a player undoes it a cell at a time.
            let mut path = path_to(world, leg.to);
            path.pop();
            swim_at_once(world, shark, path);
        }
        let mut taken_back = world.resource_mut::<TakenBack>();
        taken_back.steps.push(leg.to);
        taken_back.redo_restarts = false;
    }
}

fn redo(world: &mut World, shark: Entity) {
    let second = now(world);
    let mut taken_back = world.resource_mut::<TakenBack>();
    if taken_back.redo_restarts {
        return restart(world);
    }
    let moves = taken_back.step_from(second).end - second;
    let path: Vec<_> = (0..moves).map_while(|_| taken_back.steps.pop()).collect();
    swim_at_once(world, shark, path);
}

fn restart(world: &mut World) {
    let attempt = world.resource::<Hunt>().history.directions();
    if attempt.is_empty() {
        return;
    }
    _ = world.run_system_cached(|mut jump: Jump| {
        jump.begin();
        while jump.undo().is_some() {}
    });
    let mut taken_back = world.resource_mut::<TakenBack>();
    if taken_back.attempts.len() == RESTARTS_KEPT {
        taken_back.attempts.remove(0);
    }
    taken_back.attempts.push(attempt);
    taken_back.forget_redo(0);
}
