//! Playing, undoing and seeking, through the real systems.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use proptest::prelude::*;

use super::{
    fish_index::FishIndex,
    steering::{Order, Seek},
    *,
};
use crate::{
    level::Level,
    rules::{Blocked, Cell, Direction, Ending, Sea},
    testing::{directions, level, levels, seeded},
};

const AUTOMATIC: bool = true;
const BY_HAND: bool = false;

/// An app in which each frame is one simulated second.
struct Simulation(App);

impl Simulation {
    fn new(level: &Level, autopilot: bool) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin, steering::plugin))
            .insert_resource(Playback::at_speed(8.0));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(125)));
        app.world_mut().trigger(LoadLevel { level: Arc::new(level.clone()), autopilot });
        let mut game = Self(app);
        game.frame();
        game
    }

    fn hunt(&self) -> &Hunt {
        self.0.world().resource()
    }

    fn sea(&self) -> Sea {
        self.hunt().sea().clone()
    }

    /// Runs a frame and holds the entities equal to the rules' state.
    fn frame(&mut self) {
        self.0.update();
        let (sea, world) = (self.sea(), self.0.world_mut());
        let (shark, position) = world.query::<(&Shark, &Position)>().single(world).unwrap();
        assert_eq!((*shark, *position), (Shark::of(sea.shark()), Position(sea.shark().cell)));
        let mut fish: Vec<_> = world
            .query::<(Entity, &Position, &Fish)>()
            .iter(world)
            .map(|(entity, at, fish)| (at.0, fish.size, entity))
            .collect();
        fish.sort();
        let index = world.resource::<FishIndex>();
        assert_eq!(
            fish,
            sea.board()
                .fish()
                .map(|(cell, size)| (cell, size, index.get(cell).unwrap()))
                .collect::<Vec<_>>()
        );
    }

    fn order(&mut self, orders: impl IntoIterator<Item = Order>) {
        for order in orders {
            order.apply(self.0.world_mut());
        }
        self.frame();
    }

    fn type_in(&mut self, letters: &str) {
        self.order(directions(letters).into_iter().map(step));
    }

    fn seek(&mut self, second: u64) {
        self.0.world_mut().resource_mut::<Playback>().paused = true;
        self.0.insert_resource(Seek::To(second));
        while *self.0.world().resource::<Seek>() != Seek::Idle {
            self.frame();
        }
    }

    fn course(&mut self) -> Vec<Cell> {
        let world = self.0.world_mut();
        world.query::<&Course>().iter(world).flat_map(Course::cells).collect()
    }
}

fn step(direction: Direction) -> Order {
    Order::Steps(vec![direction])
}

#[test]
fn moves_typed_within_one_frame_are_all_made_until_the_level_ends() {
    let mut game = Simulation::new(&level(&["S.1", "..1"]), BY_HAND);
    game.type_in("RRDLL");
    assert_eq!((game.hunt().seconds(), game.hunt().ending()), (3, Some(Ending::AllEaten)));
}

#[test]
fn a_blocked_move_says_why_and_costs_nothing() {
    let mut game = Simulation::new(&level(&["#S3", ".1."]), BY_HAND);
    game.type_in("ULR");
    let bumps: Vec<_> = game
        .0
        .world_mut()
        .resource_mut::<Messages<Refused>>()
        .drain()
        .map(|bump| bump.why)
        .collect();
    assert!(matches!(bumps[..], [Blocked::Edge, Blocked::Rock, Blocked::BiggerFish(..)]));
    assert_eq!(game.hunt().seconds(), 0);
}

#[test]
fn a_level_with_nothing_to_eat_is_over_before_the_first_move() {
    assert_eq!(Simulation::new(&level(&["S3"]), BY_HAND).hunt().ending(), Some(Ending::TooBig));
}

#[test]
fn a_clicked_path_is_swum_and_stops_at_the_last_meal() {
    let mut game = Simulation::new(&level(&["S.1.."]), BY_HAND);
    game.order([Order::SwimTo(Cell::new(0, 4))]);
    (0..5).for_each(|_| game.frame());
    assert_eq!((game.hunt().seconds(), game.hunt().ending()), (2, Some(Ending::AllEaten)));
}

#[test]
fn undo_redo_and_restart_retrace_the_same_states() {
    let mut game = Simulation::new(&level(&["S11.1"]), BY_HAND);
    let mut states = vec![game.sea()];
    for _ in 0..4 {
        game.type_in("R");
        states.push(game.sea());
    }
    for (order, expected) in [
        (Order::Undo, 3),
        (Order::Undo, 2),
        (Order::Undo, 1),
        (Order::Redo, 2),
        (Order::Restart, 0),
        (Order::Restart, 0),
        (Order::Undo, 2),
        (Order::Redo, 0),
        (Order::Undo, 2),
        (Order::Undo, 1),
    ] {
        game.order([order]);
        assert_eq!((&game.sea(), game.hunt().ending()), (&states[expected], None));
    }
}

#[test]
fn a_new_move_clears_what_could_be_redone() {
    let mut game = Simulation::new(&level(&["1.S.1"]), BY_HAND);
    game.order([step(Direction::Left), Order::Undo, step(Direction::Right), Order::Redo]);
    assert_eq!((game.sea().shark().cell, game.hunt().seconds()), (Cell::new(0, 3), 1));
}

#[test]
fn a_player_can_take_over_after_a_seek_and_undo_a_cell_at_a_time() {
    let level = level(&["S..1...1..1"]);
    let mut game = Simulation::new(&level, AUTOMATIC);
    game.seek(8);
    game.order([Order::TakeOver, step(Direction::Right)]);
    assert_eq!(game.hunt().history.directions(), directions("RRRRRRRRR"));
    game.order(vec![Order::Undo; 4]);
    assert_eq!((game.hunt().seconds(), game.sea().shark().cell), (5, Cell::new(0, 5)));
}

#[test]
fn a_click_off_the_board_or_out_of_reach_is_refused() {
    let mut game = Simulation::new(&level(&["1S#."]), BY_HAND);
    game.order([Order::SwimTo(Cell::new(5, 5)), Order::SwimTo(Cell::new(0, 3))]);
    let mut refusals = game.0.world_mut().resource_mut::<Messages<Refused>>();
    let reasons: Vec<_> = refusals.drain().map(|refused| refused.why).collect();
    assert_eq!(reasons, [Blocked::Edge, Blocked::TooFar]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_seek_equals_replaying_from_the_start(level in levels(3..=9, 3..=9), goals in prop::collection::vec(0..120_usize, 8)) {
        let mut replay = Simulation::new(&level, AUTOMATIC);
        let mut states = vec![(replay.sea(), replay.course(), replay.hunt().ending())];
        while replay.hunt().ending().is_none() {
            replay.frame();
            states.push((replay.sea(), replay.course(), replay.hunt().ending()));
        }
        let mut game = Simulation::new(&level, AUTOMATIC);
        for goal in goals {
            game.seek(goal as u64);
            prop_assert_eq!(&(game.sea(), game.course(), game.hunt().ending()), &states[goal.min(states.len() - 1)]);
        }
    }
}
