//! A game to send input to, and to read the screen of.

use std::{fs, path::PathBuf, rc::Rc, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    text::EditableText,
    time::TimeUpdateStrategy,
    ui::{ComputedStackIndex, UiGlobalTransform},
    window::WindowEvent,
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    app::game::{add_game, engine},
    input::pointer::presses::Buttons,
    level::built_in,
    library::Source,
    platform::{Scratchpad, StandIn, Waker, background::Working},
    progress::{Progress, Store},
    rules::Cell,
    session::{Arrival, Place, Screen},
    sim::Hunt,
    testing::level,
    view::{Framing, centre, screen_rect},
    workarounds::whole_words::WORD_JOINER,
};

const FRAME: Duration = Duration::from_millis(50);
/// Enough for a new screen to be laid out, and for a few keys that each take a frame.
const SETTLING_FRAMES: usize = 4;

/// A temporary folder for level files, with the data folder inside it. Games can share one.
#[derive(Clone)]
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Self {
        Self(Rc::new(tempfile::tempdir().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Source {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        Source::File(self.path(name))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn progress(&self) -> Progress {
        Store::new(self.path("data")).update([]).0
    }
}

pub fn rows(rows: &[&str]) -> Place {
    Place::of(Screen::Watch, level(rows))
}

pub fn named(name: &str) -> Place {
    Place::of(Screen::Watch, Source::BuiltIn(built_in::find(name).unwrap()))
}

pub fn paused(mut level: Place) -> Place {
    level.arrival = Arrival::PausedAt(0);
    level
}

pub struct Game {
    pub app: App,
    pub home: Home,
    window: Entity,
}

impl Game {
    pub fn menu() -> Self {
        Self::start(Place::default(), &Home::new())
    }

    pub fn playing(level: Place) -> Self {
        Self::start(Place { screen: Screen::Play, ..level }, &Home::new())
    }

    pub fn watching(level: Place) -> Self {
        Self::start(Place { screen: Screen::Watch, ..level }, &Home::new())
    }

    /// The editor, on a file called `a.ron`.
    pub fn editing(text: &str) -> Self {
        let home = Home::new();
        Self::start(Place::of(Screen::Edit, home.write("a.ron", text)), &home)
    }

    pub fn start(place: Place, home: &Home) -> Self {
        Self::start_with(place, home, |_| {})
    }

    pub fn start_with(place: Place, home: &Home, prepare: impl FnOnce(&mut App)) -> Self {
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let plugins = engine(Window { resolution: (1120, 720).into(), ..default() })
            .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins).init_resource::<Waker>().init_resource::<Scratchpad>();
        app.init_resource::<StandIn>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        prepare(&mut app);
        add_game(&mut app, place, Some(home.path("data")));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, home: home.clone(), window };
        game.frames(SETTLING_FRAMES);
        game.wait_for_analysis();
        game
    }

    /// Ends the game as closing its window would, and returns what it leaves behind.
    pub fn quit(self) -> Home {
        self.home.clone()
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// The limit only keeps a failure from hanging.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..6000 {
            if done(self) {
                return;
            }
            self.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("gave up waiting, with this on the screen: {:#?}", self.texts());
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|game| game.shows(words));
    }

    pub fn wait_for_analysis(&mut self) {
        if matches!(self.screen(), Screen::Watch | Screen::Play) {
            self.frames(1);
            self.wait_until(|game| !game.get::<Working>().0);
            self.frames(SETTLING_FRAMES);
        }
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn seconds(&self) -> u64 {
        self.get::<Hunt>().seconds()
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    /// Every visible text with where it is, in reading order of the interface's tree.
    pub fn placed_texts(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut query = world.query::<(
            AnyOf<(&Text, &EditableText)>,
            &ComputedNode,
            &UiGlobalTransform,
            &InheritedVisibility,
            &ComputedStackIndex,
        )>();
        let window = world.get::<Window>(self.window).unwrap();
        let mut texts = Vec::new();
        for (text, node, place, visible, order) in query.iter(world) {
            let words = match text {
                (_, Some(field)) => field.editor().raw_text().to_owned(),
                (text, None) => text.map(|text| text.replace(WORD_JOINER, "")).unwrap_or_default(),
            };
            if visible.get() && !node.is_empty() && !words.is_empty() {
                texts.push((order.0, words, screen_rect(node, place, window)));
            }
        }
        texts.sort_by_key(|&(order, ..)| order);
        texts.into_iter().map(|(_, words, place)| (words, place)).collect()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.placed_texts().into_iter().map(|(words, _)| words).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().join(" ").contains(words)
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "{words:?} is not in {:#?}", self.texts());
    }

    /// The buttons that have a name for screen readers, with where they are.
    fn named_buttons(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let buttons = world.run_system_cached(|buttons: Buttons| buttons.in_reach()).unwrap();
        let named =
            |(button, place)| Some((world.get::<AccessibleLabel>(button)?.0.clone(), place));
        buttons.into_iter().filter_map(named).collect()
    }

    pub fn offers(&mut self, name: &str) -> bool {
        self.named_buttons().iter().any(|(its, _)| its == name)
    }

    /// The middle of the button with this name, or else of the frontmost text that is exactly this.
    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let places = [self.placed_texts(), self.named_buttons()].concat();
        let found = places.into_iter().rfind(|(words, _)| words == label);
        found.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.texts())).1.center()
    }

    pub fn place_of_cell(&self, row: usize, col: usize) -> Vec2 {
        let framing = self.get::<Framing>();
        let middle = framing.to_board(framing.area.center());
        framing.area.center() + (centre(Cell::new(row, col)) - middle) * framing.zoom
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Presses chords such as `Right Ctrl+Z ?`, all within one frame, and lets them take effect.
    pub fn press(&mut self, chords: &str) {
        self.send_chords(chords);
        self.frames(chords.split(' ').count() + SETTLING_FRAMES);
    }

    pub fn send_chords(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let mut keys: Vec<_> = chord.split_inclusive('+').collect();
            let last = keys.pop().unwrap();
            let held = keys.iter().map(|modifier| match *modifier {
                "Ctrl+" => Key::Control,
                "Alt+" => Key::Alt,
                _ => Key::Shift,
            });
            self.send_key(&held.collect::<Vec<_>>(), key_called(last), NOWHERE);
        }
    }

    /// One key, at a place on the keyboard, with modifiers held around it.
    pub fn send_key(&mut self, held: &[Key], key: Key, place: KeyCode) {
        let keys: Vec<_> =
            held.iter().map(|key| (key.clone(), NOWHERE)).chain([(key, place)]).collect();
        let presses = keys.iter().map(|key| (key, ButtonState::Pressed));
        for ((key, place), state) in
            presses.chain(keys.iter().map(|key| (key, ButtonState::Released)))
        {
            let text = match key {
                Key::Character(text) => Some(text.clone()),
                Key::Space => Some(" ".into()),
                _ => None,
            };
            let (logical_key, key_code, window) = (key.clone(), *place, self.window);
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
        }
    }

    pub fn send_composing(&mut self, syllable: &str) {
        self.send(Ime::Preedit { window: self.window, value: syllable.into(), cursor: None });
    }

    pub fn send_committed(&mut self, syllable: &str) {
        self.send_composing("");
        self.send(Ime::Commit { window: self.window, value: syllable.into() });
    }

    pub fn send_move(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn send_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { window: self.window, button, state });
    }

    pub fn send_click(&mut self, position: Vec2) {
        self.send_move(position);
        self.send_button(MouseButton::Left, ButtonState::Pressed);
        self.send_button(MouseButton::Left, ButtonState::Released);
    }

    pub fn send_touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn resize(&mut self, size: Vec2) {
        let (world, window) = (self.app.world_mut(), self.window);
        world.get_mut::<Window>(window).unwrap().resolution.set(size.x, size.y);
        world.write_message(bevy::window::WindowResized { window, width: size.x, height: size.y });
        self.frames(SETTLING_FRAMES);
    }

    pub fn drag(&mut self, button: MouseButton, from: Vec2, to: Vec2) {
        self.send_move(from);
        self.frames(1);
        self.send_button(button, ButtonState::Pressed);
        self.frames(1);
        self.send_move(to);
        self.frames(1);
        self.send_button(button, ButtonState::Released);
        self.frames(SETTLING_FRAMES);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let place = self.place_of(label);
        self.drag(MouseButton::Left, place, place);
    }

    pub fn click_cell(&mut self, row: usize, col: usize) {
        let place = self.place_of_cell(row, col);
        self.drag(MouseButton::Left, place, place);
    }

    pub fn drop_file(&mut self, path_buf: PathBuf) {
        let window = self.window;
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(SETTLING_FRAMES);
    }

    /// Asks to close the window, and returns whether the app then exits.
    pub fn close_window(&mut self) -> bool {
        let window = self.window;
        self.app.world_mut().write_message(bevy::window::WindowCloseRequested { window });
        self.frames(1);
        let exits = self.app.should_exit().is_some();
        self.frames(SETTLING_FRAMES);
        exits
    }
}

const NOWHERE: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

fn key_called(name: &str) -> Key {
    match name {
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Backspace" => Key::Backspace,
        "Del" => Key::Delete,
        "End" => Key::End,
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Home" => Key::Home,
        "PgDn" => Key::PageDown,
        "PgUp" => Key::PageUp,
        "Space" => Key::Space,
        "Tab" => Key::Tab,
        character => Key::Character(character.into()),
    }
}
