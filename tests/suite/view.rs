//! `ViewPlugin` in someone else's app, with no window and no renderer.

use std::time::Duration;

use baby_shark::{
    Fish, Level, LoadLevel, Playback, Position, Shark, SimulationPlugin, ViewPlugin, advance,
};
use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};

use crate::support::level;

/// Paused, with frames of an eighth of a second.
fn showing(level: Level) -> App {
    let no_renderer = WgpuSettings { backends: None, ..default() };
    let engine = DefaultPlugins
        .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins((engine, SimulationPlugin, ViewPlugin));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(125)));
    app.world_mut().resource_mut::<Playback>().paused = true;
    app.world_mut().trigger(LoadLevel::new(level));
    app.finish();
    app.cleanup();
    frames(&mut app, 4);
    app
}

fn frames(app: &mut App, count: usize) {
    (0..count).for_each(|_| app.update());
}

fn shark_at(app: &mut App) -> Vec2 {
    let world = app.world_mut();
    let mut shark = world.query_filtered::<&Transform, (With<Shark>, With<Sprite>)>();
    shark.single(world).unwrap().translation.truncate()
}

fn shown_time(app: &mut App) -> String {
    let world = app.world_mut();
    let mut words: Vec<_> = world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
    words.sort();
    words.join(" ")
}

fn fish_with_sprites(app: &mut App) -> usize {
    let world = app.world_mut();
    world.query_filtered::<(), (With<Fish>, With<Sprite>)>().iter(world).count()
}

#[test]
fn the_sharks_transform_and_the_time_shown_follow_the_simulation() {
    let mut app = showing(level(&["S.1", "..1"], 2));
    for (place, time, fish) in [
        (Vec2::new(0.5, -0.5), "0 seconds", 2),
        (Vec2::new(1.5, -0.5), "1 second", 2),
        (Vec2::new(2.5, -0.5), "2 seconds", 1),
        (Vec2::new(2.5, -1.5), "3 seconds in all", 0),
    ] {
        assert_eq!((shark_at(&mut app), shown_time(&mut app).as_str()), (place, time));
        assert_eq!(fish_with_sprites(&mut app), fish);
        advance(app.world_mut(), 1);
        frames(&mut app, 4);
    }
}

#[test]
fn within_a_second_the_shark_is_between_two_cells() {
    let mut app = showing(level(&["S.1"], 2));
    app.insert_resource(Playback::at_speed(1.0));
    frames(&mut app, 4);
    assert_eq!(app.world().resource::<Playback>().fraction(), 0.5);
    assert!((0.9..=1.0).contains(&shark_at(&mut app).x), "{}", shark_at(&mut app));
}

#[test]
fn writing_the_sharks_position_does_not_change_the_hunt() {
    let mut app = showing(level(&["S.1"], 2));
    let world = app.world_mut();
    world.query_filtered::<&mut Position, With<Shark>>().single_mut(world).unwrap().0.col = 2;
    advance(world, 1);
    frames(&mut app, 4);
    assert_eq!((shark_at(&mut app).x, shown_time(&mut app).as_str()), (1.5, "1 second"));
}

#[test]
fn fish_that_are_too_small_to_see_have_no_sprites() {
    let mut app = showing(level(&["S11"], 2));
    let mut rows = vec!["1".repeat(200); 200];
    rows[0].replace_range(..1, "S");
    app.world_mut().trigger(LoadLevel::new(level(&rows, 2)));
    frames(&mut app, 4);
    assert_eq!(fish_with_sprites(&mut app), 0);
}
