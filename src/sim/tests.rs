//! Playing, undoing and seeking, through the real systems.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use proptest::prelude::*;

use super::*;
use crate::{
    Level,
    rules::{Blocked, Cell, Direction, Ending, Sea},
    testing::{directions, level, levels, seeded},
};

/// An app in which each frame is one simulated second.
struct Game(App);

impl Game {
    fn new(level: &Level, pilot: Pilot) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin))
            .insert_resource(Playback::at_speed(8.0));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(125)));
        app.world_mut().trigger(LoadLevel { level: Arc::new(level.clone()), pilot });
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
        assert_eq!((*shark, *position), spawn::shark_components(sea.shark()));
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
        self.0.world_mut().write_message_batch(orders);
        self.frame();
    }

    fn type_in(&mut self, letters: &str) {
        self.order(directions(letters).into_iter().map(Order::Step));
    }

    fn seek(&mut self, second: u64) {
        self.0.world_mut().resource_mut::<Playback>().paused = true;
        self.0.insert_resource(Seek::To(second));
        while *self.0.world().resource::<Seek>() != Seek::Idle {
            self.frame();
        }
    }

    fn course(&mut self) -> Vec<crate::rules::Leg> {
        let world = self.0.world_mut();
        world.query::<&Course>().iter(world).flat_map(|course| course.0.clone()).collect()
    }
}

#[test]
fn moves_typed_within_one_frame_are_all_made_until_the_level_ends() {
    let mut game = Game::new(&level(&["S.1", "..1"]), Pilot::Player);
    game.type_in("RRDLL");
    assert_eq!((game.hunt().seconds(), game.hunt().ending()), (3, Some(Ending::AllEaten)));
}

#[test]
fn a_blocked_move_says_why_and_costs_nothing() {
    let mut game = Game::new(&level(&["#S3", ".1."]), Pilot::Player);
    game.type_in("ULR");
    let bumps: Vec<_> =
        game.0.world_mut().resource_mut::<Messages<Bumped>>().drain().map(|bump| bump.0).collect();
    assert!(matches!(bumps[..], [Blocked::Edge, Blocked::Rock(_), Blocked::BiggerFish(..)]));
    assert_eq!(game.hunt().seconds(), 0);
}

#[test]
fn a_level_with_nothing_to_eat_is_over_before_the_first_move() {
    assert_eq!(Game::new(&level(&["S3"]), Pilot::Player).hunt().ending(), Some(Ending::TooBig));
}

#[test]
fn a_clicked_path_is_swum_and_stops_at_the_last_meal() {
    let mut game = Game::new(&level(&["S.1.."]), Pilot::Player);
    game.order([Order::SwimTo(Cell::new(0, 4))]);
    (0..5).for_each(|_| game.frame());
    assert_eq!((game.hunt().seconds(), game.hunt().ending()), (2, Some(Ending::AllEaten)));
}

#[test]
fn undo_redo_and_restart_retrace_the_same_states() {
    let mut game = Game::new(&level(&["S11.1"]), Pilot::Player);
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
    let mut game = Game::new(&level(&["1.S.1"]), Pilot::Player);
    game.order([
        Order::Step(Direction::Left),
        Order::Undo,
        Order::Step(Direction::Right),
        Order::Redo,
    ]);
    assert_eq!((game.sea().shark().cell, game.hunt().seconds()), (Cell::new(0, 3), 1));
}

#[test]
fn a_player_can_take_over_after_a_seek_and_undo_a_cell_at_a_time() {
    let level = level(&["S..1...1..1"]);
    let mut game = Game::new(&level, Pilot::Solver);
    game.seek(8);
    game.order([Order::TakeOver, Order::Step(Direction::Right)]);
    assert_eq!(game.hunt().history.directions(), directions("RRRRRRRRR"));
    game.order(vec![Order::Undo; 4]);
    assert_eq!((game.hunt().seconds(), game.sea().shark().cell), (5, Cell::new(0, 5)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_seek_equals_replaying_from_the_start(level in levels(3..=9, 3..=9), goals in prop::collection::vec(0..120_usize, 8)) {
        let mut replay = Game::new(&level, Pilot::Solver);
        let mut states = vec![(replay.sea(), replay.course(), replay.hunt().ending())];
        while replay.hunt().ending().is_none() {
            replay.frame();
            states.push((replay.sea(), replay.course(), replay.hunt().ending()));
        }
        let mut game = Game::new(&level, Pilot::Solver);
        for goal in goals {
            game.seek(goal as u64);
            prop_assert_eq!(&(game.sea(), game.course(), game.hunt().ending()), &states[goal.min(states.len() - 1)]);
        }
    }
}
