//! Where each [`Go`] leads. Nothing else changes the screen.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{model::Place, playlist::Playlist, reloader::watch_file, screen::Screen};
use crate::{
    input::{InputQueue, InputSystems, Key, Leaving},
    puzzle::Series,
    session::{
        Draft, Go, OpenLevel, PuzzleRequest, SaveDraft, Saving,
        level::open_level::{levels_around, open_level},
        requests::DiscardDraft,
    },
    text::tr,
    theme::{Choice, Notice, close_dialogs, question, refusal},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Place>().init_resource::<OpenLevel>();
    app.add_observer(|go: On<Go>, mut commands: Commands| {
        let go = go.event().clone();
        commands.queue(|world: &mut World| navigate(world, go));
    });
    app.add_observer(|discard: On<DiscardDraft>, mut commands: Commands| {
        commands.remove_resource::<Draft>();
        commands.trigger(discard.0.clone());
    });
    app.add_systems(
        PreUpdate,
        read_window_requests.after(InputSystems::Collect).before(InputSystems::Dispatch),
    );
    app.configure_sets(PreUpdate, InputSystems::Dispatch.run_if(screen_is_staying));
}

/// Chooses an app's first place.
pub(crate) fn begin(app: &mut App, place: Place) {
    app.init_state::<Screen>();
    go_to(app.world_mut(), place);
    app.world_mut().flush();
    let screen = app.world().resource::<Place>().screen;
    app.insert_state(screen).insert_resource(NextState::<Screen>::Unchanged);
}

fn navigate(world: &mut World, go: Go) {
    let here = world.resource::<Place>().clone();
    match go {
        Go::To(place) => go_to(world, *place),
        // Whoever is trying a draft goes back to it first.
        Go::Screen(Screen::Menu) if here.draft.is_some() && here.screen != Screen::Edit => {
            go_to(world, here.on(Screen::Edit))
        }
        Go::Screen(screen) if screen == here.screen && !here.is_replay() => {}
        Go::Screen(screen) => go_to(world, here.on(screen)),
        Go::Neighbour(offset) => go_to_neighbour(world, &here, offset),
        Go::Quit if may_leave_draft(world, Go::Quit) => _ = world.write_message(AppExit::Success),
        Go::Quit => {}
    }
}

fn go_to_neighbour(world: &mut World, here: &Place, offset: isize) {
    if let (&Playlist::Puzzle(Series::Endless(difficulty, _)), None, 1..) =
        (&here.playlist, here.draft, offset)
    {
        return world.trigger(PuzzleRequest::Endless(difficulty));
    }
    let (levels, number) = levels_around(here);
    match number.and_then(|number| levels.get(number.checked_add_signed(offset)?)) {
        Some(source) => {
            // Whoever is replaying the best route came to play.
            let screen = if here.is_replay() { Screen::Play } else { here.screen };
            let playlist = here.playlist.clone();
            go_to(world, Place { playlist, ..Place::of(screen, source.clone()) });
        }
        None if offset < 0 => world.resource_mut::<Notice>().say(tr!("no-level-before")),
        None => world.resource_mut::<Notice>().say(tr!("no-level-after")),
    }
}

fn go_to(world: &mut World, mut place: Place) {
    let here = world.resource::<Place>().clone();
    if place.has_draft_of(&here) && world.contains_resource::<Draft>() {
        place.source.clone_from(&here.source);
        place.draft = here.draft;
    } else {
        let draft = match place.draft.map(|_| Draft::open(place.source.as_ref())).transpose() {
            Ok(draft) => draft,
            Err(error) => {
                world.spawn(refusal(&error));
                return;
            }
        };
        if !may_leave_draft(world, place.clone().into()) {
            return;
        }
        if let Some(draft) = draft {
            world.insert_resource(draft);
        }
    }
    let is_same_level = place.source == here.source && place.draft == here.draft;
    let keeps_level = is_same_level && here.has_open_level() && place.screen != Screen::Menu;
    world.insert_resource(place);
    if keeps_level { enter_screen(world) } else { enter_place(world) }
}

/// Gives the draft up, unless it has unsaved edits: then it asks, and the answer carries out `then`.
fn may_leave_draft(world: &mut World, then: Go) -> bool {
    if !world.get_resource::<Draft>().is_some_and(Draft::is_unsaved) {
        world.remove_resource::<Draft>();
        return true;
    }
    let save = SaveDraft { how: Saving::Carefully, then: Some(then.clone()) };
    let choices = vec![
        Choice::new(tr!("save"), Key::Enter, save),
        Choice::new(tr!("discard"), 'D', DiscardDraft(then)),
    ];
    _ = world.run_system_cached(close_dialogs);
    world.spawn(question(tr!("unsaved-title"), tr!("unsaved-body"), choices));
    false
}

/// Reads the place's level, and enters its screen.
pub(crate) fn enter_place(world: &mut World) {
    _ = world.run_system_cached(watch_file);
    _ = world.run_system_cached(open_level);
    enter_screen(world);
}

/// Enters the place's screen afresh, even if it is the present one.
pub(crate) fn enter_screen(world: &mut World) {
    let screen = world.resource::<Place>().screen;
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.trigger(Leaving);
    world.flush();
}

fn screen_is_staying(next: Res<NextState<Screen>>) -> bool {
    matches!(*next, NextState::Unchanged)
}

fn read_window_requests(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    place: Res<Place>,
    mut queue: ResMut<InputQueue>,
) {
    for _ in closes.read() {
        queue.request(Go::Quit);
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            queue.request(Go::from(Place::of_path(place.screen.for_a_hunt(), path_buf.clone())));
        }
    }
}
