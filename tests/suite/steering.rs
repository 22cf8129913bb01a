//! `advance`, courses and messages: the simulation as a library.

use baby_shark::{
    Ate, Autopilot, Cell, Course, Ended, Ending, Fish, Hunt, Level, LoadLevel, Playback, Position,
    Refused, Shark, Simulate, SimulationPlugin, Tick, TickSystems, Tile, advance,
};
use bevy::prelude::*;
use proptest::prelude::*;

use crate::{
    properties::{boards, seeded},
    reference,
    support::{level, plain},
};

struct Sim(App);

impl Sim {
    fn new(load: LoadLevel) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin));
        app.world_mut().trigger(load);
        Self(app)
    }

    fn automatic(rows: &[&str]) -> Self {
        Self::new(LoadLevel::new(level(rows, 2)))
    }

    fn unpiloted(rows: &[&str]) -> Self {
        Self::new(LoadLevel::unpiloted(level(rows, 2)))
    }

    /// Returns the seconds on the clock afterwards.
    fn advance(&mut self, seconds: u64) -> u64 {
        advance(self.0.world_mut(), seconds);
        self.hunt().seconds()
    }

    fn hunt(&self) -> &Hunt {
        self.0.world().resource()
    }

    fn shark(&mut self) -> EntityWorldMut<'_> {
        let world = self.0.world_mut();
        world.flush();
        let shark = world.query_filtered::<Entity, With<Shark>>().single(world).unwrap();
        world.entity_mut(shark)
    }

    fn steer(&mut self, cells: &[(usize, usize)]) {
        self.shark().insert(Course::along(cells.iter().map(|&(row, col)| Cell::new(row, col))));
    }

    fn target(&mut self) -> Option<Cell> {
        self.shark().get::<Course>()?.target()
    }

    fn heard<M: Message>(&mut self) -> Vec<M> {
        self.0.world_mut().resource_mut::<Messages<M>>().drain().collect()
    }
}

#[test]
fn advance_runs_exactly_its_seconds_whatever_the_playback_and_ends_with_a_choice() {
    let mut sim = Sim::automatic(&["1.S...1"]);
    sim.0.world_mut().resource_mut::<Playback>().paused = true;
    assert_eq!((sim.advance(0), sim.target()), (0, Some(Cell::new(0, 0))));
    assert_eq!((sim.advance(2), sim.target()), (2, Some(Cell::new(0, 6))));
    assert_eq!((sim.advance(1), sim.hunt().ending()), (3, None));
    assert_eq!((sim.advance(u64::MAX), sim.target()), (8, None));
}

#[test]
fn advance_does_nothing_without_a_level_or_without_the_plugin() {
    let mut app = App::new();
    advance(app.world_mut(), 5);
    app.add_plugins(SimulationPlugin);
    advance(app.world_mut(), u64::MAX);
    let hunt = app.world().resource::<Hunt>();
    assert_eq!(
        (hunt.seconds(), hunt.ending(), hunt.rows(), hunt.tile(Cell::new(0, 0))),
        (0, None, 0, None)
    );
}

#[test]
fn the_hunt_shows_the_board_as_it_is_now() {
    let mut sim = Sim::automatic(&["S1#", "..3"]);
    sim.advance(0);
    let tiles = |hunt: &Hunt| {
        [(0, 0), (0, 1), (0, 2), (0, 3), (2, 0)].map(|(row, col)| hunt.tile(Cell::new(row, col)))
    };
    assert_eq!((sim.hunt().rows(), sim.hunt().cols()), (2, 3));
    assert!(
        matches!(tiles(sim.hunt()), [Some(Tile::Water), Some(Tile::Fish(size)), Some(Tile::Rock), None, None] if size.get() == 1)
    );
    sim.advance(1);
    assert_eq!(tiles(sim.hunt())[1], Some(Tile::Water));
}

#[test]
fn an_unpiloted_shark_waits_for_a_course_or_for_the_autopilot() {
    let mut sim = Sim::unpiloted(&["1..S.1"]);
    assert_eq!((sim.advance(u64::MAX), sim.target()), (0, None));
    sim.steer(&[(0, 2), (0, 1)]);
    assert_eq!((sim.advance(9), sim.shark().contains::<Course>()), (2, false));
    sim.shark().insert(Autopilot);
    assert_eq!(sim.advance(99), 2 + 1 + 5);
}

#[test]
fn an_empty_course_is_removed_and_costs_nothing() {
    let mut sim = Sim::automatic(&["S..1"]);
    sim.steer(&[]);
    assert_eq!(sim.advance(2), 2);
}

#[test]
fn a_course_eats_what_it_crosses_and_stops_when_the_hunt_ends() {
    let mut sim = Sim::unpiloted(&["S1.1..6"]);
    sim.steer(&[(0, 1), (0, 2), (0, 3), (0, 4)]);
    assert_eq!((sim.advance(9), sim.target()), (3, None));
    let meals: Vec<_> = sim.heard::<Ate>().into_iter().map(|ate| plain(ate.meal)).collect();
    assert_eq!(meals, [(0, 1, 1, 1, 1), (0, 3, 1, 2, 3)]);

    sim.steer(&[(0, 4)]);
    assert_eq!((sim.advance(9), sim.target()), (3, None));
    assert!(matches!(sim.heard::<Ended>()[..], [Ended { ending: Ending::TooBig, .. }]));
}

#[test]
fn a_level_with_nothing_to_eat_ends_once_whoever_steers() {
    for mut sim in [Sim::automatic(&["S31"]), Sim::unpiloted(&["S31"])] {
        sim.advance(0);
        sim.advance(5);
        assert!(matches!(sim.heard::<Ended>()[..], [Ended { ending: Ending::Unreachable, .. }]));
    }
}

#[test]
fn a_bad_step_is_refused_drops_the_course_and_costs_no_time() {
    let off_the_board = [(0, 4), (usize::MAX, 1), (usize::MAX, usize::MAX)];
    let not_adjacent = [(0, 1), (1, 0), (0, 3)];
    let blocked = [(0, 2), (1, 1)];
    for bad in [&off_the_board[..], &not_adjacent, &blocked].concat() {
        let mut sim = Sim::automatic(&["S.3.", "1#.."]);
        sim.steer(&[(0, 1), bad, (0, 0)]);
        assert_eq!((sim.advance(9), sim.target()), (1, None), "{bad:?}");
        let refused: Vec<_> = sim.heard::<Refused>().iter().map(|refused| refused.cell).collect();
        assert_eq!(refused, [Cell::new(bad.0, bad.1)]);
    }
}

fn always_right(
    shark: Single<(Entity, &Position), (With<Shark>, Without<Course>)>,
    mut commands: Commands,
) {
    let (entity, Position(cell)) = *shark;
    commands.entity(entity).insert(Course::along([Cell::new(cell.row, cell.col + 1)]));
}

#[test]
fn a_solver_of_ones_own_runs_in_ticks_or_before_them() {
    let mut in_ticks = Sim::unpiloted(&["S...1"]);
    in_ticks.0.add_systems(Tick, always_right.in_set(TickSystems::Choose));
    assert_eq!((in_ticks.advance(2), in_ticks.target()), (2, Some(Cell::new(0, 3))));

    let mut in_frames = Sim::unpiloted(&["S...1"]);
    in_frames
        .0
        .insert_resource(Playback::at_speed(1e12))
        .add_systems(Update, always_right.before(Simulate));
    for _ in 0..9 {
        in_frames.0.update();
    }
    assert_eq!(
        (in_frames.hunt().seconds(), in_frames.hunt().ending()),
        (4, Some(Ending::AllEaten))
    );
}

#[test]
fn a_solver_that_is_always_refused_does_not_hang() {
    let mut sim = Sim::unpiloted(&["1S"]);
    sim.0
        .insert_resource(Playback::unlimited())
        .add_systems(Tick, always_right.in_set(TickSystems::Choose));
    assert_eq!((sim.advance(u64::MAX), sim.heard::<Refused>().len()), (0, 1));
    sim.0.update();
    sim.0.update();
    assert_eq!(sim.hunt().seconds(), 0);
}

#[test]
fn despawning_fish_changes_nothing_and_despawning_the_shark_stops_the_hunt() {
    let mut sim = Sim::automatic(&["S1.1.1"]);
    sim.advance(0);
    let world = sim.0.world_mut();
    for fish in world.query_filtered::<Entity, With<Fish>>().iter(world).collect::<Vec<_>>() {
        world.despawn(fish);
    }
    assert_eq!((sim.advance(4), sim.hunt().meals().count()), (4, 2));
    sim.shark().despawn();
    sim.0.update();
    assert_eq!(sim.advance(9), 4);
    sim.0.world_mut().trigger(LoadLevel::new(Level::built_in("sample-3").unwrap()));
    assert_eq!(sim.advance(99), 14);
}

#[test]
fn a_shark_despawned_in_the_middle_of_a_tick_causes_no_panic() {
    for set in [TickSystems::Choose, TickSystems::Swim] {
        let mut sim = Sim::automatic(&["S1.1"]);
        let despawn = |creatures: Query<Entity, With<Position>>, mut commands: Commands| {
            creatures.iter().for_each(|creature| commands.entity(creature).despawn());
        };
        sim.0.add_systems(Tick, despawn.in_set(set));
        assert!(sim.advance(9) <= 1);
    }
}

#[test]
fn the_hunt_is_marked_changed_only_when_the_shark_moves() {
    let mut sim = Sim::unpiloted(&["S.1"]);
    let changed_by = |sim: &mut Sim, course| {
        sim.steer(course);
        sim.0.world_mut().clear_trackers();
        sim.advance(1);
        sim.0.world().is_resource_changed::<Hunt>()
    };
    assert!(!changed_by(&mut sim, &[(5, 5)]));
    assert!(changed_by(&mut sim, &[(0, 1)]));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_target_and_each_message_matches_the_reference(rows in boards()) {
        let expected = reference::meals(&rows, 2);
        let mut sim = Sim::new(LoadLevel::new(level(&rows, 2)));
        sim.advance(0);
        for &(row, col, _, distance, time) in &expected {
            prop_assert_eq!(sim.target(), Some(Cell::new(row, col)));
            prop_assert_eq!(sim.advance(distance.into()), time);
        }
        prop_assert_eq!(sim.heard::<Ate>().into_iter().map(|ate| plain(ate.meal)).collect::<Vec<_>>(), expected);
        prop_assert_eq!(sim.heard::<Ended>().len(), 1);
    }

    #[test]
    fn after_any_courses_the_hunt_is_over_exactly_when_the_reference_finds_no_meal(rows in boards(), steps in prop::collection::vec((-1..=1_isize, -1..=1_isize), 60)) {
        let mut sim = Sim::new(LoadLevel::unpiloted(level(&rows, 2)));
        for (down, right) in steps {
            let Position(cell) = *sim.shark().get().unwrap();
            sim.steer(&[(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))]);
            sim.advance(1);
        }
        let (Position(at), shark) = (*sim.shark().get().unwrap(), *sim.shark().get::<Shark>().unwrap());
        let symbol = |cell| match sim.hunt().tile(cell) {
            _ if cell == at => 'S',
            Some(Tile::Fish(size)) => char::from_digit(size.get(), 10).unwrap(),
            Some(Tile::Rock) => '#',
            _ => '.',
        };
        let now: Vec<String> = (0..rows.len()).map(|row| (0..rows[0].len()).map(|col| symbol(Cell::new(row, col))).collect()).collect();
        prop_assert_eq!(sim.hunt().ending().is_some(), reference::meals(&now, shark.size).is_empty());
    }
}
