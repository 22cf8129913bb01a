//! Where each [`Go`] leads. Nothing else changes the screen.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    draft::model::Draft,
    level::{
        analysis::Analysis,
        open_level::{Arrival, OpenLevel},
    },
    opening::Opening,
    requests::{DiscardDraft, Go, PuzzleRequest, SaveDraft, Saving},
    screen::{Inquiry, Screen},
};
use crate::{
    input::{BoardPointer, Fingers, InputQueue, InputSystems, Key},
    level::LevelError,
    library::{Source, folder_of, is_pack_file, levels_beside},
    platform::storage,
    text::{tr, translate_level},
    theme::{
        dialog::{Choice, close_dialogs, question},
        frame::{
            banner::{Banner, refusal},
            status::Notice,
        },
    },
    view::{Awake, Framing, Ghost, Marks, SearchView, SteppedSearch},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenLevel>().init_resource::<FolderToShow>();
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

/// A screen, with what it is to show.
pub(crate) enum Start {
    Menu,
    Folder(PathBuf),
    Watch(OpenLevel),
    Play(OpenLevel),
    Edit(Box<Draft>),
    Why(Inquiry),
}

impl From<Opening> for Start {
    fn from(opening: Opening) -> Self {
        match opening.screen {
            // An opening's level has been read once already.
            Screen::Edit => {
                Draft::open(&opening.source).map(Box::new).map_or(Self::Menu, Self::Edit)
            }
            screen => hunt_on(screen, opening.open_level()),
        }
    }
}

/// A folder for the menu to add as a chapter, and to choose.
#[derive(Resource, Default)]
pub(crate) struct FolderToShow(pub Option<PathBuf>);

/// Chooses an app's first screen.
pub(crate) fn begin(app: &mut App, start: Start) {
    let screen = prepare(app.world_mut(), start);
    app.insert_state(screen);
}

fn navigate(world: &mut World, go: Go) {
    let screen = **world.resource::<State<Screen>>();
    let draft = world.get_resource::<Draft>();
    // While there is a draft, Watch and Play are trying it, and both Edit and Menu lead back to it.
    if draft.is_some() && screen != Screen::Edit && matches!(go, Go::Menu | Go::Edit) {
        world.resource_mut::<Draft>().tried_on = screen;
        return show(world, Screen::Edit);
    }
    // A browser's Back and Forward pass through the draft's own addresses.
    if let (Some(draft), Go::Open(opening)) = (draft, &go)
        && opening.source.load().is_ok_and(|level| level.has_same_design(draft.level()))
    {
        if opening.screen == Screen::Edit {
            return show(world, Screen::Edit);
        }
        world.resource_mut::<Draft>().tried_on = opening.screen;
        return try_draft(world);
    }
    if go.leaves_the_level() {
        if draft.is_some_and(Draft::is_unsaved) {
            return ask_about_edits(world, go);
        }
        world.remove_resource::<Draft>();
    }
    let level = world.resource::<OpenLevel>().level.clone();
    let was_replaying = go == Go::Watch && world.resource_mut::<Analysis>().replay.take().is_some();
    match go {
        Go::Quit => _ = world.write_message(AppExit::Success),
        Go::Menu => start(world, Start::Menu),
        Go::Open(opening) => start(world, opening.into()),
        Go::Dropped(path) if storage::is_folder(&path) => start(world, Start::Folder(path)),
        Go::Dropped(path) if is_pack_file(&path) => {
            start(world, Start::Folder(folder_of(&path).to_owned()))
        }
        Go::Dropped(path) => start(world, hunt_on(screen, OpenLevel::new(Source::File(path)))),
        Go::Level { source, playlist, screen } => {
            start(world, hunt_on(screen, OpenLevel::among(source, playlist)));
        }
        // Whoever is replaying the best route came to play.
        Go::Neighbour(offset) if world.resource::<Analysis>().replay.is_some() => {
            go_to_neighbour(world, offset, Screen::Play)
        }
        Go::Neighbour(offset) => go_to_neighbour(world, offset, screen),
        Go::Watch if screen == Screen::Play || was_replaying => show(world, Screen::Watch),
        Go::Replay if world.resource_mut::<Analysis>().replay_best(&level) => {
            show(world, Screen::Watch)
        }
        Go::Replay => world.resource_mut::<Notice>().say(tr!("best-not-ready")),
        Go::Play if screen == Screen::Watch => show(world, Screen::Play),
        Go::Watch | Go::Play => {}
        Go::TakeOver => {
            world.resource_mut::<OpenLevel>().arrival = Arrival::TakingOver;
            show(world, Screen::Play);
        }
        Go::Edit => edit(world, Draft::open(&world.resource::<OpenLevel>().source), screen),
        Go::EditOther(source) => edit(world, Draft::open(&source), screen),
        Go::EditNew => edit(world, Ok(Draft::blank(None)), screen),
        Go::Try => try_draft(world),
        Go::Why(inquiry) => start(world, Start::Why(inquiry)),
        Go::WatchMistake(mistakes) => {
            world.resource_mut::<OpenLevel>().mistake = Some(mistakes);
            world.insert_resource(Analysis::default());
            show(world, Screen::Watch);
        }
    }
}

fn hunt_on(screen: Screen, level: OpenLevel) -> Start {
    if screen.for_a_hunt() == Screen::Play { Start::Play(level) } else { Start::Watch(level) }
}

fn go_to_neighbour(world: &mut World, offset: isize, screen: Screen) {
    let mut open = world.resource_mut::<OpenLevel>();
    if let (Some(difficulty), 1..) = (open.endless, offset) {
        return world.trigger(PuzzleRequest::Endless(difficulty));
    }
    if let (Source::File(path), true) = (&open.source, open.walks_its_folder) {
        // Files may have come and gone.
        open.playlist = levels_beside(path);
    }
    match open.neighbour(offset).cloned() {
        Some(source) => {
            let playlist = if open.walks_its_folder { Vec::new() } else { open.playlist.clone() };
            navigate(world, Go::Level { source, playlist, screen });
        }
        None if offset < 0 => world.resource_mut::<Notice>().say(tr!("no-level-before")),
        None => world.resource_mut::<Notice>().say(tr!("no-level-after")),
    }
}

fn edit(world: &mut World, draft: Result<Draft, LevelError>, from: Screen) {
    match draft {
        Ok(mut draft) => {
            draft.tried_on = from;
            start(world, Start::Edit(Box::new(draft)));
        }
        Err(error) => _ = world.spawn(refusal(&error)),
    }
}

fn try_draft(world: &mut World) {
    if let Some(mut draft) = world.get_resource_mut::<Draft>().filter(|draft| draft.has_board()) {
        // The file may have been saved a moment ago, too lately for its watcher.
        draft.follow_file(false);
        let level = OpenLevel::new(draft.to_share().into());
        let screen = draft.tried_on;
        start(world, hunt_on(screen, level));
    }
}

fn ask_about_edits(world: &mut World, go: Go) {
    let save = SaveDraft { how: Saving::Carefully, then: Some(go.clone()) };
    let choices = vec![
        Choice::new(tr!("save"), Key::Enter, save),
        Choice::new(tr!("discard"), 'D', DiscardDraft(go)),
    ];
    world.spawn(question(tr!("unsaved-title"), tr!("unsaved-body"), choices));
}

pub(super) fn start(world: &mut World, start: Start) {
    let screen = prepare(world, start);
    show(world, screen);
}

/// Puts in place what a screen is to show, and returns that screen.
fn prepare(world: &mut World, start: Start) -> Screen {
    world.insert_resource(Banner::None);
    match start {
        Start::Menu => Screen::Menu,
        Start::Folder(folder) => {
            world.insert_resource(FolderToShow(Some(folder)));
            Screen::Menu
        }
        Start::Watch(level) => {
            open(world, level);
            Screen::Watch
        }
        Start::Play(level) => {
            open(world, level);
            Screen::Play
        }
        Start::Edit(draft) => {
            world.insert_resource(*draft);
            Screen::Edit
        }
        Start::Why(inquiry) => {
            world.insert_resource(inquiry);
            Screen::Why
        }
    }
}

fn open(world: &mut World, mut level: OpenLevel) {
    translate_level(Arc::make_mut(&mut level.level), &level.source);
    if let Some(error) = level.error.take() {
        world.insert_resource(Banner::Error(error.into()));
    }
    world.insert_resource(level);
    world.insert_resource(Analysis::default());
    world.resource_mut::<Framing>().fit();
}

/// Enters a screen afresh, and clears away what belonged to the last one.
pub(super) fn show(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    _ = world.run_system_cached(close_dialogs);
    world.resource_mut::<InputQueue>().drop_clicks();
    world.resource_mut::<BoardPointer>().let_go();
    world.resource_mut::<Fingers>().let_go();
    world.resource_mut::<Framing>().forget_board();
    world.insert_resource(Marks::default());
    world.insert_resource(SearchView::default());
    world.remove_resource::<SteppedSearch>();
    world.insert_resource(Ghost::default());
    if screen != Screen::Watch {
        world.resource_mut::<Analysis>().replay = None;
    }
    let mut banner = world.resource_mut::<Banner>();
    if matches!(*banner, Banner::Lesson { .. }) {
        *banner = Banner::None;
    }
    world.resource_mut::<Awake>().keep();
}

fn screen_is_staying(next: Res<NextState<Screen>>) -> bool {
    matches!(*next, NextState::Unchanged)
}

fn read_window_requests(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut queue: ResMut<InputQueue>,
) {
    for _ in closes.read() {
        queue.request(Go::Quit);
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            queue.request(Go::Dropped(path_buf.clone()));
        }
    }
}
