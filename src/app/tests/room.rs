//! Every screen and dialog, at every size of window and of text, in both languages.

use bevy::{
    prelude::*,
    text::TextLayoutInfo,
    ui::{CalculatedClip, UiGlobalTransform},
    ui_widgets::ScrollArea,
};

use super::{
    game::{Game, Home, named, paused},
    korean::in_korean,
};
use crate::{
    input::{AnyAction, Devices, pointer::presses::Buttons},
    level::{Level, built_in},
    progress::Change,
    route::Trail,
    rules::Direction,
    session::{Go, OpenLevel, Place, Saves, Screen},
    theme::{BODY, Layout, WholeText, column, text},
    view::{Framing, Subject, screen_rect},
};

const PHONE: Devices = Devices { keyboard: false, touch: true };
const DESKTOP: Devices = Devices { keyboard: true, touch: false };
/// The smallest window of each layout at every text size, and then some usual ones.
const SETUPS: [Setup; 14] = [
    Setup(360, 540, DESKTOP, 150),
    Setup(360, 540, DESKTOP, 125),
    Setup(360, 540, DESKTOP, 100),
    Setup(640, 340, DESKTOP, 100),
    Setup(640, 340, DESKTOP, 125),
    Setup(640, 340, DESKTOP, 150),
    Setup(700, 525, DESKTOP, 100),
    Setup(890, 600, DESKTOP, 125),
    Setup(1080, 675, DESKTOP, 150),
    Setup(800, 600, PHONE, 150),
    Setup(800, 600, PHONE, 100),
    Setup(360, 640, PHONE, 100),
    Setup(390, 844, PHONE, 125),
    Setup(844, 390, PHONE, 125),
];
/// Layout rounds to whole pixels.
const SLACK: f32 = 1.5;

/// A window's width and height, what it is used with, and the size of text in percent.
#[derive(Clone, Copy)]
struct Setup(u32, u32, Devices, u8);

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(SLACK);
    outer.contains(inner.min) && outer.contains(inner.max)
}

/// The interface as it is laid out.
struct Shown<'w>(&'w World, &'w Window);

impl Shown<'_> {
    fn place(&self, entity: Entity) -> Rect {
        let place = self.0.get::<UiGlobalTransform>(entity).unwrap();
        screen_rect(self.0.get::<ComputedNode>(entity).unwrap(), place, self.1)
    }

    fn around<C: Component>(&self, entity: Entity) -> Option<Entity> {
        let parent = |&child: &Entity| self.0.get::<ChildOf>(child).map(ChildOf::parent);
        std::iter::successors(parent(&entity), parent).find(|&it| self.0.get::<C>(it).is_some())
    }

    /// What can be scrolled to may be above or below its place, if that has room for a line.
    fn is_whole(&self, entity: Entity, mut place: Rect) -> bool {
        let window = Rect::from_corners(Vec2::ZERO, self.1.size());
        let clip = self.0.get::<CalculatedClip>(entity).map_or(window, |clip| clip.clip);
        if let Some(area) = self.around::<ScrollArea>(entity).map(|area| self.place(area)) {
            place.min.y = area.min.y;
            place.max.y = area.max.y;
            let is_usable = area.height() >= self.place(entity).height().min(20.0) - SLACK;
            return is_usable && holds(area, place) && self.is_whole_area(entity);
        }
        holds(clip.intersect(window), place)
    }

    fn is_whole_area(&self, inside: Entity) -> bool {
        self.around::<ScrollArea>(inside).is_none_or(|area| self.is_whole(area, self.place(area)))
    }
}

fn faults_of_buttons(game: &mut Game) -> Vec<String> {
    let needs_fingers = game.get::<Layout>().needs_fingers(*game.get());
    let world = game.app.world_mut();
    let buttons = world.run_system_cached(|buttons: Buttons| buttons.offered()).unwrap();
    let window = world.query::<&Window>().single(world).unwrap().clone();
    let shown = Shown(world, &window);
    let mut faults = Vec::new();
    for (index, &(button, in_sight)) in buttons.iter().enumerate() {
        let place = shown.place(button);
        let overlaps =
            |other: &(Entity, Rect)| other.1.intersect(in_sight).size().min_element() > SLACK;
        if !shown.is_whole(button, place) || buttons[..index].iter().any(overlaps) {
            faults.push(format!("a button is cut or covered at {place:?}"));
        } else if needs_fingers && place.size().min_element() < 43.0 {
            faults.push(format!("a button is too small for a finger at {place:?}"));
        }
    }
    faults
}

fn faults_of_texts(game: &mut Game) -> Vec<String> {
    let world = game.app.world_mut();
    let mut texts =
        world.query::<(Entity, &Text, &TextFont, &TextLayoutInfo, &InheritedVisibility)>();
    let window = world.query::<&Window>().single(world).unwrap().clone();
    let shown = Shown(world, &window);
    let mut faults = Vec::new();
    for (entity, text, font, laid_out, visible) in texts.iter(world) {
        let node = shown.place(entity);
        if !visible.get() || text.is_empty() || node.size() == Vec2::ZERO {
            continue;
        }
        // The space at which a line breaks counts in its width.
        let space =
            if laid_out.glyphs.iter().any(|glyph| glyph.line_index > 0) { 7.0 } else { 0.0 };
        let needed = (laid_out.size - Vec2::X * space) * world.resource::<UiScale>().0;
        let place = Rect::from_corners(node.min, node.min + needed.max(node.size()));
        let button = shown.around::<AnyAction>(entity);
        if !shown.is_whole(entity, place)
            || button.is_some_and(|button| !holds(shown.place(button), place))
        {
            faults.push(format!("{:?} is cut at {place:?}", text.0));
        }
        if node.is_empty() {
            faults.push(format!("{:?} has no room", text.0));
        }
        if !matches!(font.font_size, FontSize::Rem(_)) {
            faults.push(format!("{:?} keeps its size", text.0));
        }
        // A card's name is whole above the cards, and small print may be cut.
        let is_title = font.weight == FontWeight::BOLD && button.is_none();
        if is_title && world.get::<WholeText>(entity).is_some() && text.ends_with('…') {
            faults.push(format!("the title {:?} is cut", text.0));
        }
    }
    faults
}

fn faults_of_board(game: &Game, window: Vec2) -> Option<String> {
    let framing = game.get::<Framing>();
    let share = framing.area.size().element_product() / window.element_product();
    let least = match game.screen() {
        _ if *game.get::<Subject>() == Subject::Nothing => return None,
        Screen::Menu => {
            let cell = framing.zoom / game.get::<UiScale>().0;
            return (cell < 12.0).then(|| format!("the preview's cells are {cell} pixels"));
        }
        Screen::Play => 0.45,
        Screen::Watch | Screen::Edit => 0.35,
        Screen::Why => 0.2,
    };
    (share < least).then(|| format!("the board has {share} of the window"))
}

fn faults_in(game: &mut Game, Setup(width, height, devices, text): Setup) -> Vec<String> {
    let window = UVec2::new(width, height).as_vec2();
    game.app.insert_resource(devices);
    game.app.world_mut().resource_mut::<Saves>().progress.apply(Change::TextSize(text));
    game.resize(window);
    game.frames(3);
    let board = faults_of_board(game, window);
    let faults = [faults_of_buttons(game), faults_of_texts(game), Vec::from_iter(board)].concat();
    faults.iter().map(|fault| format!("{width}×{height} at {text}%: {fault}")).collect()
}

/// It notes what is wrong wherever it stops, so that one run shows it all.
struct Visit {
    game: Game,
    faults: Vec<String>,
}

impl Visit {
    fn look(&mut self, name: &str) {
        self.game.wait_for_analysis();
        for setup in SETUPS {
            let faults = faults_in(&mut self.game, setup);
            self.faults.extend(faults.iter().map(|fault| format!("{name}, {fault}")));
        }
    }

    /// Each stop is some keys.
    fn walk(&mut self, stops: &[&str]) {
        for keys in stops {
            self.game.press(keys);
            self.look(&format!("{:?} after {keys}", self.game.screen()));
        }
    }

    fn go(&mut self, name: &str, place: Place) {
        self.game.app.world_mut().trigger(Go::from(place));
        self.game.frames(4);
        self.look(name);
    }
}

fn visit(game: Game) {
    let mut visit = Visit { game, faults: Vec::new() };
    visit.look("the menu");
    visit.walk(&["r", "Esc s", "Esc u", "Esc f", "Esc ?", "Esc m", "y", "o"]);
    let mistake = Some("direction-order".parse().unwrap());
    visit.go("a mistake", Place { mistake, ..paused(named("sample-4")) });
    visit.walk(&["o", "Esc s Right", "Esc p 5 0 Enter"]);

    visit.go("the last level", Place { screen: Screen::Play, ..named("cartwheel") });
    let cells = Trail::automatic(visit.game.get::<OpenLevel>().level.sea()).cells;
    let keys = cells.windows(2).map(|step| format!("{:?}", Direction::between(step[0], step[1])));
    visit.game.press(&keys.collect::<Vec<_>>().join(" "));
    visit.game.frames(40);
    visit.look("the result");
    visit.walk(&["Esc", "b", "z r g h", "i", "Esc e 1", "o", "Esc b", "Tab", "Esc ?", "Esc e"]);

    let broken = visit.game.home.write("broken.ron", "(rows: [\"S7\", \"1\", \"x\"])");
    visit.go("a broken file", Place::of(Screen::Watch, broken));
    let long = Level { description: "바다 sea ".repeat(60), ..crate::testing::level(&["S.1"]) };
    visit.go("a long description", Place::of(Screen::Play, long));
    assert!(visit.faults.is_empty(), "{}", visit.faults.join("\n"));
}

#[test]
fn the_board_has_its_share_and_nothing_is_cut_in_english() {
    visit(Game::menu());
}

#[test]
fn the_board_has_its_share_and_nothing_is_cut_in_korean() {
    visit(in_korean(Game::menu()));
}

#[test]
fn every_built_in_name_is_whole_on_the_smallest_phone() {
    let mut game = Game::start(Place::default(), &Home::new());
    let mut names: Vec<_> =
        built_in::chapters().flat_map(|chapter| chapter.levels.clone()).collect();
    names.sort_by_key(|level| level.load().unwrap().name.len());
    for level in names.iter().rev().take(5) {
        game.app
            .world_mut()
            .trigger(Go::from(Place { screen: Screen::Play, ..named(level.name()) }));
        assert_eq!(faults_in(&mut game, SETUPS[0]), [""; 0]);
    }
}

#[test]
fn text_keeps_to_its_height_at_every_fraction_of_a_pixel() {
    let mut game = Game::menu();
    let stretched = |tenths| {
        let world = game.app.world_mut();
        let room = world.spawn(Node { width: px(tenths as f32 / 10.0), ..column(0.0) }).id();
        world.spawn((ChildOf(room), text("a shark eats a fish", BODY, Color::WHITE))).id()
    };
    let texts: Vec<_> = (400..1300).map(stretched).collect();
    game.frames(3);
    let world = game.app.world();
    for entity in texts {
        let node = world.get::<ComputedNode>(entity).unwrap();
        let drawn = world.get::<TextLayoutInfo>(entity).unwrap().size.y;
        let measured = node.size.y * node.inverse_scale_factor;
        assert!(drawn > 0.0 && drawn <= measured + SLACK, "{drawn} in {}", node.unrounded_size);
    }
}
